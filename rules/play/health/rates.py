"""How fast a morph heals, and what a stretch of time does for it."""

from collections.abc import Iterator
from enum import IntEnum

from msgspec.structs import replace

from rules.core.base.durations import DAY, HOUR, MINUTE, TURN, WEEK
from rules.core.base.records import Record
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.terms import MorphKind
from rules.core.dice import Dice

_BIO, _SYNTH = (MorphKind.BIO,), (MorphKind.SYNTH,)


class Rate(Record):
    """One source of healing: so many d10 of damage at a time, and after that a wound at a time."""

    name: str
    heals: tuple[MorphKind, ...]
    damage_every: int
    wound_every: int | None
    lasts: int | None = None
    dice: int = 1
    ware: str = ""  # What a morph needs to have it at all times.
    points: int = 0  # What it heals with no dice.

    def scaled(self, times: int, by: int = 1) -> "Rate":
        wound_every = self.wound_every and self.wound_every * times // by
        return replace(self, damage_every=self.damage_every * times // by, wound_every=wound_every)


# The first of these that a morph has is its own rate.
NATURAL = (
    Rate("Biomods", _BIO, 12 * HOUR, 3 * DAY, ware="Biomods"),
    Rate("Natural healing", _BIO, DAY, WEEK),
    Rate("Self-repair", (MorphKind.INFO,), MINUTE, MINUTE),
)
IMPLANTED = (Rate("Medichines", _BIO + _SYNTH, HOUR, DAY, ware="Medichines"),)
TREATMENTS = {
    rate.name: rate
    for rate in (
        Rate("Meds", _BIO, HOUR, DAY, lasts=DAY),
        Rate("Healing spray", _BIO, HOUR, None, lasts=12 * HOUR),
        Rate("Healing vat", _BIO, HOUR, 2 * HOUR, dice=2),
        Rate("Fixers", _SYNTH, HOUR, DAY, lasts=5 * DAY),
        Rate("Repair spray", _SYNTH, HOUR, None, lasts=12 * HOUR),
        Rate("Nanofabber", _SYNTH, HOUR, 2 * HOUR, dice=2),
    )
}


class Conditions(IntEnum):
    """Where a patient rests, as the factor on every healing time."""

    DECENT = 1
    POOR = 2
    HARSH = 3


class HealingSource(Record):
    """A rate, and the stretch of time for which a morph has it."""

    rate: Rate
    since: int = 0
    until: int | None = None


class HealingState(Record):
    """A morph's harm, and when its natural and its aided healing each last did something."""

    damage: int
    wounds: int
    natural_at: int
    aided_at: int


class HealingDose(Record):
    """One dose of healing: its dice or its points, or with neither a wound."""

    source: str
    aided: bool
    faces: tuple[int, ...]
    points: int = 0

    @property
    def damage(self) -> int:
        return sum(self.faces) + self.points


def own_rates(character: Character) -> tuple[list[Rate], list[Rate]]:
    """A morph's natural rate, if it has one, and those of its implants and its stat block."""
    body = character.sleeve
    natural, implanted = (
        [r for r in rates if body.kind in r.heals and (not r.ware or body.has(r.ware))]
        for rates in (NATURAL, IMPLANTED)
    )
    by = 2 if character.having(Stat.NATURAL_HEALING_HALVED) else 1
    return [rate.scaled(1, by) for rate in natural[:1]], [*implanted, *_regeneration(character)]


def _regeneration(character: Character) -> Iterator[Rate]:
    body = character.sleeve
    if points := character.bonus(Stat.REGENERATION):
        yield Rate("Regeneration", (body.kind,), TURN, None, dice=0, points=points)
    if minutes := character.bonus(Stat.SELF_REPAIR_MINUTES):
        yield Rate("Self-repair", (body.kind,), minutes * MINUTE, None if body.is_swarm else HOUR)


def heal_between(
    start: int,
    end: int,
    progress: HealingState,
    natural: list[HealingSource],
    aids: list[HealingSource],
    dice: Dice,
) -> tuple[HealingState, list[HealingDose]]:
    """Heal for a span of time.

    Natural healing and the fastest aid run side by side. All damage goes before any wound.
    """
    steps = []
    while progress.damage or progress.wounds:
        doses = [
            # Nothing is owed from before the start: the morph may have lain in storage.
            (max(start, at), not aided, -supply.rate.dice, supply.rate.name, supply.rate.points)
            for supplies, aided in ((aids, True), (natural, False))
            for supply in supplies
            if (at := _next_dose(supply, progress, aided=aided)) is not None and at <= end
        ]
        if not doses:
            break
        at, unaided, fewer, source, points = min(doses)
        faces = tuple(dice.die(10) for _ in range(-fewer if progress.damage else 0))
        steps.append(dose := HealingDose(source, not unaided, faces, points))
        progress = replace(progress, **{"natural_at" if unaided else "aided_at": at})
        if not dose.damage:
            progress = replace(progress, wounds=progress.wounds - 1)
        elif dose.damage < progress.damage:
            progress = replace(progress, damage=progress.damage - dose.damage)
        else:
            progress = HealingState(0, progress.wounds, at, at)
    return progress, steps


def _next_dose(supply: HealingSource, progress: HealingState, *, aided: bool) -> int | None:
    every = supply.rate.damage_every if progress.damage else supply.rate.wound_every
    if every is None:
        return None
    at = max(supply.since, progress.aided_at if aided else progress.natural_at) + every
    return at if supply.until is None or at <= supply.until else None
