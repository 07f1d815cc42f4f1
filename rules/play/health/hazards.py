"""Falls, and the hazards that hurt as the clock moves: fire, bad air and the cold of space.

One lasts as long as its condition is on the body, so removing that ends it.
"""

from enum import StrEnum

from msgspec.structs import replace

from rules.core.base.arithmetic import half
from rules.core.base.durations import MINUTE, TURN
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.terms import MorphKind
from rules.core.dice import roll
from rules.core.engine.events import Event, Visibility
from rules.core.engine.table import Table
from rules.core.engine.timing import read_duration
from rules.play.checks.flow import roll_test
from rules.play.clock import Happening, book
from rules.play.health.breath import hold_breath
from rules.play.health.conditions import condition_named, suffers
from rules.play.health.damage import HarmFelt, in_person, injure, occupant
from rules.play.health.marking import bearers_named
from rules.play.health.shelter import against_fire, armor_of, is_sealed

_GROWING_FIRE = ("1d6", "1d10", "2d10", "3d10")
_TURNS_TO_GROW = 5
_FALL_DICE = {2: "1d10", 5: "2d10", 8: "3d10"}  # Up to so many meters.
_MASS = {"large": 2, "very large": 3}


class Hazard(StrEnum):
    """What can harm a body with no attack behind it."""

    FALL = "fall"
    FIRE = "fire"
    CHEMICAL_FIRE = "chemical fire"
    ASPHYXIATION = "asphyxiation"
    VACUUM = "vacuum"
    TOXIC_AIR = "toxic air"
    CORROSIVE_AIR = "corrosive air"


class Gravity(StrEnum):
    """How hard a fall pulls."""

    LOW = "low"
    STANDARD = "standard"
    HIGH = "high"


_MARKS = {
    Hazard.FIRE: "Burning",
    Hazard.CHEMICAL_FIRE: "Burning",
    Hazard.ASPHYXIATION: "Asphyxiating",
    Hazard.VACUUM: "In vacuum",
    Hazard.TOXIC_AIR: "In toxic air",
    Hazard.CORROSIVE_AIR: "In corrosive air",
}
_STEADY = {
    Hazard.CHEMICAL_FIRE: "2d10",
    Hazard.VACUUM: "2",
    Hazard.TOXIC_AIR: "2d10",
    Hazard.CORROSIVE_AIR: "1d10",
}
_FIRES = (Hazard.FIRE, Hazard.CHEMICAL_FIRE)
_AIRLESS = (Hazard.ASPHYXIATION, Hazard.VACUUM)


class HazardOrder(Record):
    """A hazard as it was typed."""

    hazard: Hazard
    meters: int | None = None
    gravity: Gravity = Gravity.STANDARD
    lasts: str | None = None


class HazardMet(Tagged, Event):
    """Someone has come into a hazard that lasts."""

    who: Who
    mark: str
    summary: str
    lasts: int | None = None

    @property
    def takes(self) -> int:
        return self.lasts or 0


class HazardBites(Tagged, Happening):
    """One turn of a hazard, or one minute of the cold."""

    hazard: Hazard
    morph_id: str
    bites: int = 0  # So far.

    async def happen(self, table: Table, ego_id: str) -> None:
        victim = await occupant(table, self.morph_id)
        if victim is None or not suffers(victim, _MARKS[self.hazard]) or victim.is_dead:
            return
        await replace(self, bites=self.bites + 1).book(table, victim)
        dice, armor = roll(self._dv, table.dice), 0
        if self.hazard in _FIRES:
            armor = against_fire(victim) + armor_of(victim).energy * (self.hazard is Hazard.FIRE)
        value = half(dice.total) if victim.sleeve.is_swarm else dice.total
        cause = "cold" if self.hazard is Hazard.VACUUM else self.hazard.value
        await injure(table, victim, value, armor, lambda i: HarmFelt(i, cause, dice), roll_test)

    async def book(self, table: Table, victim: Character) -> None:
        at = table.now + (MINUTE if self.hazard is Hazard.VACUUM else TURN)
        await book(table, at, victim.id, f"hazard:{_MARKS[self.hazard]}", self)

    @property
    def _dv(self) -> str:
        if self.hazard in _STEADY:
            return _STEADY[self.hazard]
        stage = self.bites // _TURNS_TO_GROW
        beyond = stage - len(_GROWING_FIRE) + 1
        return f"{_GROWING_FIRE[-1]}+{5 * beyond}" if beyond > 0 else _GROWING_FIRE[stage]


async def endanger(table: Table, who: str | None, order: HazardOrder, seen: Visibility) -> None:
    """Put characters in harm's way. Those whom it can't touch are left out."""
    named = [await in_person(table, c.id) for c in await bearers_named(table, who, seen)]
    hazard, lasts = order.hazard, read_duration(table, order.lasts) if order.lasts else None
    if (hazard is Hazard.FALL) != (order.meters is not None):
        raise Refusal("Give the meters for a fall, and for nothing else.")
    if lasts is not None and (hazard is Hazard.FALL or not lasts):
        raise Refusal("Only a hazard that goes on has a length, such as 3 turns or 2 minutes.")
    bodies = {character.sleeve.morph.id: character for character in named}.values()
    if not (exposed := [character for character in bodies if not _safety(character, hazard)]):
        raise Refusal(f"{named[0].name} {_safety(named[0], hazard)}.")
    for victim in exposed:
        if order.meters is not None:
            await _fall(table, victim, order.meters, order.gravity)
        else:
            await _expose(table, victim, hazard, lasts)


async def set_alight(table: Table, victim: Character) -> None:
    """Start a weapon's fire, which first hurts a turn from now."""
    _mark(table, victim, Hazard.CHEMICAL_FIRE, None)
    await HazardBites(Hazard.CHEMICAL_FIRE, victim.sleeve.morph.id).book(table, victim)


def _safety(character: Character, hazard: Hazard) -> str:
    """Why a hazard can't touch them, if it can't."""
    kind = character.sleeve.kind
    if kind is MorphKind.INFO:
        return "has no body to harm"
    if hazard is Hazard.FALL or hazard in _FIRES:
        return ""
    if kind is not MorphKind.BIO and hazard is not Hazard.CORROSIVE_AIR:
        return "does not breathe"
    return "wears a sealed suit. /armor remove takes it off" if is_sealed(character) else ""


def _mark(table: Table, victim: Character, hazard: Hazard, lasts: int | None) -> str:
    mark = condition_named(table, _MARKS[hazard])
    chill = {Stat.ALL_TESTS.value: -10} if _freezes(victim, hazard) else {}
    until = table.now + lasts if lasts else None
    table.save(victim.with_condition(replace(mark, effects=chill, until=until)))
    return mark.name


def _freezes(victim: Character, hazard: Hazard) -> bool:
    return hazard is Hazard.VACUUM and not victim.having(Stat.COLD_PROOF)


async def _expose(table: Table, victim: Character, hazard: Hazard, lasts: int | None) -> None:
    mark, bite = _mark(table, victim, hazard, lasts), HazardBites(hazard, victim.sleeve.morph.id)
    table.tell(HazardMet(victim.who, mark, table.catalog.conditions[mark].summary, lasts))
    if hazard not in _AIRLESS:
        await bite.happen(table, victim.id)
        return
    await hold_breath(table, victim, in_vacuum=hazard is Hazard.VACUUM)
    if _freezes(victim, hazard):
        await bite.book(table, victim)


async def _fall(table: Table, victim: Character, meters: int, gravity: Gravity) -> None:
    felt = {Gravity.LOW: half(meters), Gravity.STANDARD: meters, Gravity.HIGH: 2 * meters}[gravity]
    highest = max(_FALL_DICE)
    beyond = f"{_FALL_DICE[highest]}+{felt - highest}"
    dice = roll(next((dv for most, dv in _FALL_DICE.items() if felt <= most), beyond), table.dice)
    body = victim.sleeve
    is_light = body.is_swarm or body.size == "very small"
    value = half(dice.total) if is_light else dice.total * _MASS.get(body.size, 1)
    armor, cause = half(armor_of(victim).kinetic), f"a fall of {meters} m"
    await injure(table, victim, value, armor, lambda injury: HarmFelt(injury, cause, dice))
