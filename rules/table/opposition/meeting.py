"""The party meets NPCs: the stress of seeing them, and the fight."""

from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.characters.recruit import Recruit
from rules.core.characters.terms import StressKind
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Audience, Button, Event
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.table import Table
from rules.play.npcs.mustering import Muster, muster
from rules.play.npcs.printed import attack_line
from rules.play.roster.gathering import gather
from rules.play.roster.groups import group_of, members_of
from rules.table.initiative import joining, tracker
from rules.table.initiative.fight import fight_in
from rules.table.party.asking import Wording, request_test
from rules.table.party.requests import Secrecy

_FIGHT = Button("fight", "Fight the party", "main")


class Briefing(Tagged, Event):
    """What a GM needs at hand to run an NPC of a stat block."""

    who: Who
    attacks: tuple[str, ...]
    rules: tuple[str, ...]


class Foes(Panel):
    """A new NPC's attacks and special rules, and the buttons that bring its group into play."""

    ego_id: str

    async def pose(self, table: Table) -> Posed:
        table.require_gm("run an NPC")
        npc = await table.character(self.ego_id)
        block = npc.morph.block if npc.morph else None
        attacks, rules = (block.attacks, block.rules) if block else ((), ())
        briefing = Briefing(npc.who, tuple(map(attack_line, attacks)), rules)
        sv = stress_of(npc)
        return Posed(briefing, (stress_button(sv), _FIGHT) if sv else (_FIGHT,))

    async def answer(self, table: Table, answer: Answer) -> Panel:
        npc = await table.character(self.ego_id)
        if answer.key != _FIGHT.key:
            await call_stress_test(table, stress_of(npc))
        else:
            group = await members_of(table, group_of(npc.ego.name))
            await start_fight(table, [await table.character(ego_id) for ego_id in group])
        return self


async def bring_on(table: Table, new: Recruit, order: Muster, name: str | None = None) -> None:
    """Muster NPCs, and for those of a stat block add how to run them."""
    first, *_ = await muster(table, new, order, name)
    if new.morph and new.morph.block:
        await show_panel(table, Foes(first.id))


def stress_of(npc: Character | Recruit) -> str:
    """The stress value of meeting it, if its stat block has one."""
    return npc.morph.block.stress if npc.morph and npc.morph.block else ""


def stress_button(sv: str) -> Button:
    """The button that calls that test. Its key is the stress value."""
    return Button(sv, f"Stress test (SV {sv})")


async def call_stress_test(table: Table, sv: str) -> None:
    """Ask the party for a test against the unknown. It names nobody, so a hidden NPC stays so."""
    with table.addressing(Audience()):
        wording = Wording(None, sv, 0, "", StressKind.UNKNOWN, "")
        await request_test(table, wording, None, Secrecy.PUBLIC)


async def start_fight(table: Table, npcs: list[Character]) -> None:
    """Roll NPCs who can fight into this channel's fight. A new one takes in the party too."""
    table.require_gm("start a fight")
    egos: list[Ego] = [npc.ego for npc in npcs if not npc.is_down]
    if not egos:
        raise Refusal("None of them is in a state to fight.")
    with table.addressing(Audience()):
        if await fight_in(table, table.channels[0]) is None:
            await tracker.start(table)
            egos += (member.ego for member in await gather(table, None))
        await joining.join(table, egos)
