"""The GM's private pages of encounters: the list, and one with its Launch button."""

from rules.core.base.names import MAX_NAME
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal, counted
from rules.core.characters.character import Character
from rules.core.characters.recruit import Recruit
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.consent import Proposal, with_warning
from rules.core.engine.differences import Difference, tallied
from rules.core.engine.events import Button, Event, Menu, Notice, Option
from rules.core.engine.losses import with_losses
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.shortcuts import Shortcut
from rules.core.engine.table import Table
from rules.play.npcs.printed import attack_line
from rules.table.opposition.encounters import (
    Bestiary,
    Encounter,
    encounter_named,
    encounters,
    foes_in,
    launch,
    read_encounter,
    standing_cast,
)
from rules.table.opposition.meeting import call_stress_test, stress_button, stress_of

_LAUNCH = Button("launch", "Launch", "main")
_DELETE = Button("delete", "Delete", "danger")
_ALL = Button("all", "All encounters")
_NEW = Shortcut("npc encounter", asks=("name", "npcs", "hidden")).button("Prepare one…")
_NONE_YET = Notice("No encounters yet", ("Prepare a fight's NPCs now, and launch it in play.",))


class Foe(Record):
    """One kind of NPC in an encounter. With no `count` it is in the campaign already."""

    name: str
    count: int | None
    level: str = ""
    attacks: tuple[str, ...] = ()


class EncounterShown(Tagged, Event):
    """An encounter, as it is saved or as it has just been launched."""

    name: str
    foes: tuple[Foe, ...]
    hidden: bool
    launched: bool


class EncounterList(Panel):
    """All that are saved."""

    async def pose(self, table: Table) -> Posed:
        saved = await encounters(table)
        if not saved:
            return Posed(_NONE_YET, (_NEW,))
        options = tuple(Option(encounter.id, encounter.name) for encounter in saved)
        notice = Notice(counted(len(saved), "encounter"), tuple(e.name for e in saved))
        return Posed(notice, (Menu("open", "Open one", options), _NEW))

    async def answer(self, table: Table, answer: Answer) -> Panel:
        return EncounterPage(answer.values[0])


class EncounterPage(Panel):
    """One encounter. Once launched, its stress tests take the place of its other buttons."""

    encounter_id: str
    launched: str = ""

    async def pose(self, table: Table) -> Posed:
        encounter = await self._encounter(table)
        cast = await standing_cast(table, encounter)
        foes = [_foe(c.recruit, c.count) for c in encounter.contingents]
        foes += (_foe(npc, None) for npc in cast)
        shown = EncounterShown(encounter.name, tuple(foes), encounter.hidden, bool(self.launched))
        if not self.launched:
            return Posed(shown, (_LAUNCH, _DELETE, _ALL))
        sheets: list[Recruit | Character] = [*(c.recruit for c in encounter.contingents), *cast]
        values = dict.fromkeys(filter(None, map(stress_of, sheets)))
        return Posed(shown, (*map(stress_button, values), _ALL))

    async def answer(self, table: Table, answer: Answer) -> Panel:
        encounter = await self._encounter(table)
        if answer.key == _LAUNCH.key:
            await launch(table, encounter)
            return EncounterPage(encounter.id, "launched")
        if answer.key == _DELETE.key:
            table.store.remove(encounter)
        elif answer.key != _ALL.key:
            await call_stress_test(table, answer.key)
            return self
        return EncounterList()

    async def _encounter(self, table: Table) -> Encounter:
        for encounter in await encounters(table):
            if encounter.id == self.encounter_id:
                return encounter
        raise Refusal("That encounter has been deleted.")


class EncounterSaving(Tagged, Proposal):
    """An encounter to be saved, in place of any namesake."""

    encounter: Encounter

    async def describe(self, table: Table) -> Event:
        asked = Notice(f"Replace {self.encounter.name}?")
        if (old := await table.store.get(Encounter, self.encounter.id)) is None:
            return asked
        had, has = await foes_in(table, old), await foes_in(table, self.encounter)
        lost = Difference(old.name, gone=tallied(had - has), gained=tallied(has - had))
        return with_losses(asked, (lost,) * bool(lost.gone))

    async def carry_out(self, table: Table) -> None:
        table.store.put(self.encounter)
        await show_panel(table, EncounterPage(self.encounter.id))


async def prepare_encounter(
    table: Table, name: str | None, npcs: str | None, bestiary: Bestiary, *, hidden: bool = False
) -> None:
    """Save an encounter and show it. With no NPCs it is only shown, and with no name all are."""
    table.answer_privately()
    if npcs:
        name = name or npcs[:MAX_NAME]
        encounter = await read_encounter(table, name, npcs, bestiary, hidden=hidden)
        await with_warning(table, EncounterSaving(encounter), None)
    elif name:
        await show_panel(table, EncounterPage((await encounter_named(table, name)).id))
    else:
        await show_panel(table, EncounterList())


def _foe(sheet: Recruit | Character, count: int | None) -> Foe:
    block = sheet.morph.block if sheet.morph else None
    if block is None:
        return Foe(sheet.ego.name, count)
    return Foe(sheet.ego.name, count, block.level, tuple(map(attack_line, block.attacks)))
