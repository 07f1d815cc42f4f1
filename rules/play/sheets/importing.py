"""Bringing in a sheet file, and asking what to do if its character is already here."""

from msgspec.structs import replace

from rules.core.base.names import fold
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.characters.ego import Ego, State
from rules.core.characters.recruit import Recruit
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.differences import Difference, between
from rules.core.engine.events import Button, Event
from rules.core.engine.losses import Estate, compared, estate_of, rehearsal
from rules.core.engine.prompts import CANCEL, Question, ask, settle_open_rolls
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.play.roster.alis import alis_of
from rules.play.sheets.filings import Filings, as_recruit, note_filing
from rules.play.sheets.membership import copy_entries, names_of, recruit, welcome
from rules.play.sheets.reconciling import reconciled
from rules.play.sheets.updating import bring_alis, update_sheet

_UPDATE = Button("update", "Update", "main")
_REPLACE = Button("replace", "Replace", "danger")
_KEEP_BOTH = Button("both", "Keep both")


class ReimportOffered(Tagged, Event):
    """What Update would change, and what it keeps from play that Replace would not."""

    who: Who
    update: tuple[Difference, ...]
    kept: tuple[Difference, ...]


class Reimport(Tagged, Question):
    """A file has the name of a character that its sender already has."""

    ego_id: str
    recruit: Recruit

    @property
    def binding(self) -> bool:
        return True

    async def pose(self, table: Table) -> Posed:
        ego = (await table.character(self.ego_id)).ego
        now = await _estates(table, ego.id)
        updated = await _rehearsed(table, ego, await self._with_play(table))
        replaced = await _rehearsed(table, ego, self.recruit)
        offered = ReimportOffered(ego.who, _changes(now, updated), _changes(updated, replaced))
        return Posed(offered, (_UPDATE, *([_REPLACE] if offered.kept else []), _KEEP_BOTH, CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == _KEEP_BOTH.key:
            await _take_on(table, self.recruit)
            return
        replacing = await self.pose(table) if answer.key == _REPLACE.key else None
        await settle_open_rolls(table, self.ego_id)
        if replacing and replacing != await self.pose(table):
            await ask(table, self, ego_id=self.ego_id)
            return
        new = self.recruit if replacing else await self._with_play(table)
        notes = await update_sheet(table, await table.ego(self.ego_id), new)
        ego = await table.ego(self.ego_id)
        await copy_entries(table, ego.id, self.recruit.diary)
        await note_filing(table, ego, self.recruit)
        await welcome(table, ego, notes, f"{ego.name} is updated")

    async def _with_play(self, table: Table) -> Recruit:
        """The file, with what has happened in play since the filing that is most like it."""
        filings = await table.store.get(Filings, self.ego_id)
        base = min(filings.sheets if filings else (), key=self._distance, default=None)
        return reconciled(base, await as_recruit(table, await table.ego(self.ego_id)), self.recruit)

    def _distance(self, sheet: Recruit) -> int:
        new = self.recruit
        found = [between("", replace(sheet.ego, owner=None), new.ego)]
        if sheet.morph and new.morph:
            found.append(between("", replace(sheet.morph, id=""), new.morph))
        return sum(len(d.changes + d.parts + d.gone + d.gained) for d in found)


async def bring(table: Table, new: Recruit) -> None:
    """As `recruit`, but a character of the same name can be updated instead."""
    table.answer_privately()
    new = replace(new, ego=replace(new.ego, mindless=False))  # Only an NPC can be.
    for other in await names_of(table, table.actor):
        if fold(other.name) == fold(new.ego.name) and other.state is State.ACTIVE:
            await ask(table, Reimport(other.id, new), ego_id=other.id)
            return
    await _take_on(table, new)


async def _take_on(table: Table, new: Recruit) -> None:
    ego = await recruit(table, new)
    if new.drones or new.muse:
        await bring_alis(table, ego.id, new)
        await ALTERED.send(table, ego.id)
    await note_filing(table, ego, new)


async def _rehearsed(table: Table, ego: Ego, new: Recruit) -> dict[str, Estate]:
    with rehearsal(table) as stage:
        await update_sheet(stage, ego, new)
        return await _estates(stage, ego.id)


async def _estates(table: Table, ego_id: str) -> dict[str, Estate]:
    egos = await table.ego(ego_id), *await alis_of(table, ego_id)
    return {ego.id: await estate_of(table, ego) for ego in egos}


def _changes(now: dict[str, Estate], then: dict[str, Estate]) -> tuple[Difference, ...]:
    return tuple(found for key in now if key in then for found in compared(now[key], then[key]))
