"""Hurt morphs heal as the clock moves."""

from collections import defaultdict

from msgspec.structs import replace

from rules.core.base.durations import spoken
from rules.core.base.records import Document, Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.ego import Ego
from rules.core.characters.morph import INJURED, Morph
from rules.core.characters.terms import MorphKind
from rules.core.engine.events import Audience, Event, Visibility
from rules.core.engine.table import Table
from rules.play.health.damage import DamageHealed, Injury, mend, occupant
from rules.play.health.rates import (
    TREATMENTS,
    Conditions,
    HealingDose,
    HealingSource,
    HealingState,
    Rate,
    heal_between,
    own_rates,
)
from rules.play.sheets.sheet import Remark

NO_TREATMENT = "None"


class Recovery(Document):
    """How a hurt morph is getting on, kept under its id."""

    hurt_at: int
    natural_at: int
    aided_at: int
    left: tuple[int, int]  # Its damage and wounds when last seen.
    treated: bool = False  # First aid does nothing more for these injuries.
    treatment: HealingSource | None = None
    conditions: Conditions = Conditions.DECENT
    audience: Audience = Audience()
    ego_id: str = ""  # Whose secret it is, if they are hidden.

    @property
    def caption(self) -> str:
        return ""

    def treatment_at(self, now: int) -> HealingSource | None:
        over = self.treatment and self.treatment.until is not None and self.treatment.until <= now
        return None if over else self.treatment


class Convalescence(Record):
    """What time did for one morph."""

    healed: DamageHealed
    steps: tuple[HealingDose, ...]


class Recovered(Tagged, Event):
    """The healing that a move of the clock brought."""

    patients: tuple[Convalescence, ...]

    @property
    def stands_alone(self) -> bool:
        return True


async def recovery_of(table: Table, morph: Morph, now: int) -> Recovery:
    """A morph's recovery.

    Harm that was written on the sheet, and not dealt, counts as taken `now`.
    """
    known = await table.store.get(Recovery, morph.id)
    left = morph.damage, morph.wounds
    if known and morph.damage <= known.left[0] and morph.wounds <= known.left[1]:
        return known
    return _begun(known, morph.id, left, now)


def require_harm(character: Character) -> Morph:
    """A morph that needs healing, and can be healed."""
    morph = character.sleeve.morph
    if character.is_dead:
        raise Refusal(f"{character.name}'s morph is past healing.")
    if not (morph.damage or morph.wounds):
        raise Refusal(f"{character.name} has no damage and no wounds.")
    return morph


async def is_medicated(table: Table, morph_id: str) -> bool:
    recovery = await table.store.get(Recovery, morph_id)
    return recovery is not None and recovery.treatment_at(table.now) is not None


async def arrange_care(
    table: Table, character: Character, treatment: str | None, conditions: Conditions | None
) -> None:
    """Start or end a treatment, or change the conditions that a morph rests in."""
    body, now = character.sleeve, table.now
    recovery = await recovery_of(table, require_harm(character), now)
    if treatment == NO_TREATMENT:
        recovery = replace(recovery, treatment=None)
    elif treatment:
        rate = TREATMENTS[treatment]
        if body.kind not in rate.heals:
            raise Refusal(
                f"{rate.name} can't heal {character.name}: it is for a {rate.heals[0].label}."
            )
        if rate.name == "Fixers" and (barring := character.having(Stat.NO_FIXERS)):
            raise Refusal(f"Fixers can't mend a morph with {barring[0].name}.")
        recovery = replace(
            recovery, treatment=HealingSource(rate, now, rate.lasts and now + rate.lasts)
        )
    table.store.put(replace(recovery, conditions=conditions or recovery.conditions))


def rates_of(character: Character, recovery: Recovery, now: int) -> list[Rate]:
    """All that is healing a morph now. Each `lasts` for as long as it has left."""
    natural, aids = _supplies(character, replace(recovery, treatment=recovery.treatment_at(now)))
    return [replace(s.rate, lasts=s.until and s.until - now) for s in (*natural, *aids)]


def _supplies(
    character: Character, recovery: Recovery
) -> tuple[list[HealingSource], list[HealingSource]]:
    natural, aids = ([HealingSource(rate) for rate in rates] for rates in own_rates(character))
    aids += [recovery.treatment] if recovery.treatment else []

    if character.sleeve.kind is MorphKind.INFO:
        return natural, aids  # Software has no sickbed.

    def slowed(supplies: list[HealingSource]) -> list[HealingSource]:
        return [replace(s, rate=s.rate.scaled(recovery.conditions)) for s in supplies]

    return slowed(natural), slowed(aids)


def _begun(known: Recovery | None, morph_id: str, left: tuple[int, int], now: int) -> Recovery:
    """A fresh start, under any treatment that has not worn off."""
    treatment = known.treatment_at(now) if known else None
    return Recovery(morph_id, now, now, now, left, treatment=treatment)


async def note_the_injury(table: Table, injury: Injury) -> None:
    known, left = await table.store.get(Recovery, injury.morph_id), injury.after
    recovery = _begun(known, injury.morph_id, (left.points, left.injuries), table.now)
    if known and known.left[0] and injury.before.points:
        recovery = replace(recovery, natural_at=known.natural_at, aided_at=known.aided_at)
    if known and (injury.before.points or injury.before.injuries):
        recovery = replace(recovery, conditions=known.conditions)
    elif recovery.treatment and recovery.treatment.until is None:
        recovery = replace(recovery, treatment=None)  # Nobody stays in a vat once healed.
    audience = table.audience.for_later
    table.store.put(replace(recovery, audience=audience, ego_id=injury.who.id))


async def heal_all(table: Table, start: int) -> None:
    told: dict[Audience, list[Convalescence]] = defaultdict(list)
    for morph in await table.store.find(Morph, INJURED):
        patient = await occupant(table, morph.id)
        if patient is None or patient.is_dead:
            continue
        recovery = await recovery_of(table, morph, start)
        if convalescence := await _heal(table, patient, recovery, start):
            audience = recovery.audience if patient.ego.owner else Audience(Visibility.BLIND)
            told[audience].append(convalescence)
    for audience, patients in told.items():
        with table.addressing(audience):
            table.tell(Recovered(tuple(patients)))


async def _heal(
    table: Table, patient: Character, recovery: Recovery, start: int
) -> Convalescence | None:
    morph = patient.sleeve.morph
    before = HealingState(morph.damage, morph.wounds, recovery.natural_at, recovery.aided_at)
    after, steps = heal_between(start, table.now, before, *_supplies(patient, recovery), table.dice)
    table.store.put(
        replace(
            recovery,
            ego_id=patient.id,
            natural_at=after.natural_at,
            aided_at=after.aided_at,
            left=(after.damage, after.wounds),
            treated=recovery.treated or any(step.aided for step in steps),
        )
    )
    if not steps:
        return None
    healed = await mend(table, patient, before.damage - after.damage, before.wounds - after.wounds)
    return Convalescence(healed, tuple(steps))


async def note_on_sheet(table: Table, drawn: tuple[Ego, list[Remark]]) -> None:
    ego, remarks = drawn
    morph, now = (await table.sleeved(ego)).morph, table.campaign.now
    if morph and (morph.damage or morph.wounds):
        treatment = (await recovery_of(table, morph, now)).treatment_at(now)
        if treatment:
            left = f", for {spoken(treatment.until - now)} more" if treatment.until else ""
            remarks.append(Remark("Treatment", treatment.rate.name + left))
