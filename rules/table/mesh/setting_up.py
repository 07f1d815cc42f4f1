"""Making a system, and the page on which its GM or its owner sees to its defenses."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict, replace

from rules.core.base.lists import items_in
from rules.core.base.names import fold, match, pick, pick_or_new, unquoted
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Blank, Button, Choice, Event, Form, Menu, Notice, Option
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.prompts import CANCEL, Question, ask
from rules.core.engine.table import Table
from rules.play.roster.finding import is_name, named
from rules.table.mesh.audits import audit
from rules.table.mesh.defenders import alis_in
from rules.table.mesh.records import MADE, Backdoor, Harm, Mark, System, intrusions_into
from rules.table.mesh.showing import Defenses, SystemState, defenses_of, state_of
from rules.table.mesh.sites import Site, site_of
from rules.table.mesh.systems import known_system, system_at, system_names
from rules.table.mesh.terms import (
    ALI,
    MUSE,
    SECURITY_ALI,
    Alert,
    Ali,
    Countermeasure,
    Device,
    Tactic,
)
from rules.table.mesh.upkeep import put_right

MAX_SYSTEMS = 200
MAX_RATING = 100
NOBODY = "none"

_DEFENDER = Form(
    "defender",
    "Name a defender…",
    (Blank("who", "Who defends it", "A character, Muse, or none", required=True),),
)
_AUDIT = Button("audit", "Audit")
_RESET = Button("reset", "Put everything right", gm_only=True)
_DELETE = Button("delete", "Delete", "danger", gm_only=True)


class SystemOrder(Record):
    """What the GM says of a system. What is None stays as it is."""

    device: Device | None = None
    firewall: int | None = None
    armor: int | None = None
    tactic: Tactic | None = None
    glitches: bool | None = None
    hidden: bool | None = None
    defender: str | None = None
    countermeasures: str | None = None


class Visitor(Record):
    """A hacker who has a way into a system, or is in it."""

    who: Who
    is_inside: bool
    has_exploit: bool
    backdoor: Backdoor | None


class SystemShown(Tagged, Event):
    """A system and its defenses. Only a GM is shown its visitors, and tampering that is unfelt."""

    system: SystemState
    defenses: Defenses
    in_effect: tuple[str, ...]
    visitors: tuple[Visitor, ...]
    glitches: bool
    hidden: bool

    @property
    def survives_masking(self) -> bool:
        return True


class SystemPanel(Panel):
    """The settings of one system."""

    system_id: str

    async def pose(self, table: Table) -> Posed:
        site = await self._site(table)
        system = site.system
        left = (each.label for each in system.tampering if table.is_gm or each.is_felt)
        visitors = await _visitors(table, system) if table.is_gm else ()
        state, defenses = state_of(site), defenses_of(site)
        shown = SystemShown(state, defenses, tuple(left), visitors, system.glitches, system.hidden)
        return Posed(shown, tuple(_choices(site)))

    async def answer(self, table: Table, answer: Answer) -> Panel | None:
        site = await self._site(table)
        match answer.key:
            case "automatic":
                site.change(automatic=tuple(c for c in Countermeasure if c in answer.values))
            case "tactic":
                site.change(tactic=Tactic(answer.values[0]))
            case _DEFENDER.key:
                site.change(defender=await _defender_named(table, answer.values[0]))
            case _RESET.key:
                await _reset(site)
            case _AUDIT.key:
                await audit(site)
                return self
            case _:
                table.answer_privately()
                await ask(table, SystemDeletion(self.system_id))
                return None
        site.save()
        return self

    async def _site(self, table: Table) -> Site:
        site = await site_of(table, await system_at(table, self.system_id))
        if not site.is_actors:
            raise Refusal("Only the system's owner, its defender or a GM can do that.")
        return site


class SystemDeletion(Tagged, Question):
    """Asks before a system is deleted."""

    system_id: str

    async def pose(self, table: Table) -> Posed:
        name = (await system_at(table, self.system_id)).name
        lost = "Every hack of it ends, and its backdoors go."
        return Posed(Notice(f"Delete {name}?", (lost,)), (_DELETE, CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        system = await system_at(table, self.system_id)
        for document in (system, *await intrusions_into(table, system.id)):
            table.store.remove(document)
        table.tell(Notice(f"{system.name} is deleted", ("/undo brings it back.",)))


async def set_system(table: Table, name: str, order: SystemOrder) -> None:
    """Make a system, or change one. A character's name means their PAN."""
    table.require_gm("set up a system")
    system = await known_system(table, unquoted(name)) or await _new_system(table, name)
    changes: dict[str, Any] = {k: value for k, value in asdict(order).items() if value is not None}
    if order.defender is not None:
        changes["defender"] = await _defender_named(table, order.defender)
    if (typed := changes.pop("countermeasures", None)) is not None:
        changes["automatic"] = _countermeasures_in(typed)
    if order.hidden and system.morph_id:
        raise Refusal("A character's system is as hidden as they are. /npc hide hides an NPC.")
    table.store.put(replace(system, **changes))
    await show_panel(table, SystemPanel(system.id))


async def _new_system(table: Table, name: str) -> System:
    if len(await table.store.find(System, MADE)) >= MAX_SYSTEMS:
        raise Refusal(f"A campaign holds {MAX_SYSTEMS} systems at most. Delete some first.")
    return System(table.store.new_id(), pick_or_new(name, await system_names(table), "system"))


async def _defender_named(table: Table, typed: str) -> Ali | str | None:
    """Read an ALI's name, an ALI's Infosec, a character, or "none"."""
    alis = alis_in(table.catalog)
    alis[ALI] = alis[SECURITY_ALI]
    if fold(typed) in (NOBODY, "nobody"):
        return None
    if name := match(typed, alis):
        if not (table.is_gm or name == MUSE):
            raise Refusal(f"Only a GM can put a {alis[name].name} on a system.")
        return alis[name]
    block = table.catalog.stat_blocks.get(typed)
    if block and block.category == ALI and not await is_name(table, typed):
        raise Refusal(f"A {block.name} has no Infosec, and so can't defend a system.")
    if typed.strip().isdecimal() and len(typed.strip()) <= len(str(MAX_RATING)):
        table.require_gm("give a system an ALI of its own")
        if int(typed) > MAX_RATING:
            raise Refusal(f"An ALI's Infosec is {MAX_RATING} at most.")
        return replace(alis[SECURITY_ALI], infosec=int(typed))
    defender = await named(table, typed)
    if not (table.is_gm or defender.ego.owner):
        raise Refusal(f"Only a GM can have {defender.name} defend a system.")
    return defender.id


def _countermeasures_in(typed: str) -> tuple[Countermeasure, ...]:
    items = (item for item in items_in(typed) if fold(item) != NOBODY)
    named_ = {pick(item, Countermeasure, "automatic countermeasure") for item in items}
    return tuple(each for each in Countermeasure if each in named_)


def _choices(site: Site) -> Iterator[Choice]:
    system = site.system
    automatic = tuple(
        Option(each.value, each.capitalize(), chosen=each in system.countermeasures)
        for each in Countermeasure
    )
    yield Menu("automatic", "Automatic countermeasures", automatic, 0, len(automatic))
    tactics = tuple(
        Option(each.value, f"Defender's orders: {each}", chosen=each is system.tactic)
        for each in Tactic
    )
    yield Menu("tactic", "Defender's orders", tactics)
    yield from (_DEFENDER, _AUDIT)
    if site.table.is_gm:
        yield from (_RESET, _DELETE) if system.name else (_RESET,)


async def _visitors(table: Table, system: System) -> tuple[Visitor, ...]:
    return tuple(
        [
            Visitor(ego.who, i.foothold is not None, Mark.EXPLOIT in i.marks, i.backdoor)
            for i in await intrusions_into(table, system.id)
            if (i.foothold or i.backdoor or Mark.EXPLOIT in i.marks)
            and (ego := await table.ego(i.hacker_id)).is_active
        ]
    )


async def _reset(site: Site) -> None:
    """Throw everyone out, and mend all. Exploits and backdoors are for an audit to find."""
    await site.drop_everyone("The connection is lost.")
    await put_right(site)
    for software in tuple(site.system.harm):
        site.set_harm(software, Harm())
    site.set_alert(Alert.NONE)
    site.change(down_at=None, up_at=None)
