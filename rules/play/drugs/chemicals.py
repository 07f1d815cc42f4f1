"""Chemicals that are put on a body of any kind: gels that burn, and what puts out a fire."""

from msgspec.structs import replace

from rules.core.base.durations import TURN
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.characters.terms import MorphKind
from rules.core.dice import roll
from rules.core.engine.events import Notice
from rules.core.engine.table import Table
from rules.core.gear.entries import GearEntry
from rules.play.checks.flow import roll_test
from rules.play.clock import Happening, book
from rules.play.drugs.doses import dose_key
from rules.play.health.conditions import condition_named, veiled
from rules.play.health.damage import HarmFelt, injure, occupant
from rules.play.health.shelter import armor_of


class GelBurns(Tagged, Happening):
    """One turn of a gel. It lasts while its condition is on the body."""

    name: str
    dv: str
    morph_id: str
    more: int
    melted: int = 0  # Of the armor, so far.
    dealt: int = 0  # To the body, so far.

    async def happen(self, table: Table, ego_id: str) -> None:
        victim, key = await occupant(table, self.morph_id), dose_key(self.name)
        if victim is None or victim.is_dead or not victim.condition(key):
            return
        dice, armor = roll(self.dv, table.dice), max(0, armor_of(victim).energy - self.melted)
        soaked = min(armor, dice.total)
        melted, dealt = self.melted + soaked, self.dealt + dice.total - soaked
        if self.more:
            later = replace(self, more=self.more - 1, melted=melted, dealt=dealt)
            await book(table, table.now + TURN, victim.id, key, later)
        cause = self.name + f", which melts {soaked} armor" * bool(soaked)
        await injure(
            table,
            victim,
            dice.total,
            armor,
            lambda injury: HarmFelt(injury, cause, dice),
            roll_test,
            on_top_of=self.dealt,
        )


async def smear(table: Table, patient: Character, entry: GearEntry) -> None:
    """Put a chemical on a morph, and set it off."""
    chemical = entry.chemical
    assert chemical is not None
    if patient.sleeve.kind is MorphKind.INFO:
        raise Refusal(f"{patient.name} has no body to put {entry.name} on.")
    if chemical.ends and patient.condition(key := condition_named(table, chemical.ends).key):
        table.save(patient.without_condition(key))
        title = f"{patient.ego.name} stops {chemical.ends.lower()}"
        table.tell(Notice(title, about=(patient.who,)))
    if chemical.burns:
        until = table.now + chemical.turns * TURN
        mark = Condition(entry.name, until=until, key=dose_key(entry.name), bodily=True)
        table.save(patient.with_condition(veiled(table, mark)))
        first = GelBurns(entry.name, chemical.burns, patient.sleeve.morph.id, chemical.turns - 1)
        await first.happen(table, patient.id)
