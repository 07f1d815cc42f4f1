"""Stress tests, and what stress does: traumas, breakdowns, disorders and hardening."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.core.base.durations import HOUR, MONTH
from rules.core.base.names import fold
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat
from rules.core.characters.ego import Trait
from rules.core.characters.limits import MAX_COUNT
from rules.core.characters.terms import Aptitude, StressKind
from rules.core.characters.tracks import BREAKDOWN, Track, nothing_healed, stress_track
from rules.core.characters.traits import with_trait
from rules.core.engine.events import Event, Notice
from rules.core.engine.signals import ALTERED, Signal
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Modifier, Spend, TestResult, situational
from rules.play.checks.flow import Consequence, ask_test, roll_test
from rules.play.health.stress_values import HALF, Dose, StressValue, stress_value
from rules.play.health.trauma import call_trauma_check

HARDENS_AT = 5
DISORDER = "Mental Disorder"

STRESSED: Signal[str] = Signal()
"""The ego of that id has gained stress."""


class Strain(Record):
    """What one source of stress did to one ego."""

    who: Who
    points: int
    before: Track
    after: Track
    traumas: int = 0  # Those that `points` caused.
    kind: StressKind | None = None
    breakdown_hours: int = 0
    disorder: Trait | None = None
    triggered: tuple[Trait, ...] = ()
    hardening: int = 0  # The steps taken toward it, if this was one.

    @property
    def gained(self) -> int:
        """All the stress that was added, counting any that was carried in."""
        return self.after.points - self.before.points


class StressTaken(Tagged, Event):
    """Stress, with the test that led to it if there was one."""

    strain: Strain
    dose: Dose
    value: StressValue
    test: TestResult | None = None


class StressHealed(Tagged, Event):
    """Stress and traumas taken off."""

    who: Who
    before: Track
    after: Track


class Stress(Tagged, Consequence):
    """The stress that hangs on a check."""

    value: StressValue

    @property
    def stakes(self) -> str:
        source = f"{self.value.source}: " if self.value.source else ""
        return f"{source}SV {self.value.notation}."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return (result.grade.success and self.value.success != self.value.failure,)

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        assert check.ego_id is not None
        await take_stress(table, check.ego_id, self.value, result)


def stress_check(ego_id: str, modifiers: tuple[Modifier, ...] = (), *situations: str) -> Check:
    return Check(ego_id, Aptitude.WIL, None, "Stress test", modifiers, (Stat.STRESS, *situations))


def is_hardened(character: Character, kind: StressKind | None) -> bool:
    return any(_concerns(source.detail, kind) for source in character.having(Stat.STRESS_IMMUNITY))


def is_immune(character: Character, value: StressValue) -> bool:
    named = _names_source(character, Stat.IMMUNE_TO_SOURCE, value)
    return named or character.ego.mindless or is_hardened(character, value.kind)


def as_felt(character: Character, value: StressValue) -> StressValue:
    """A stress value, doubled for one who is vulnerable to its source."""
    if not _names_source(character, Stat.VULNERABLE_TO_SOURCE, value):
        return value
    success = value.success if value.success in ("", HALF) else f"2*({value.success})"
    return replace(value, failure=f"2*({value.failure})", success=success)


def _names_source(character: Character, effect: Stat, value: StressValue) -> bool:
    """Whether a trait's detail is the source's name, as "Isolation" is of "Isolation, per week"."""
    names = {fold(value.source), fold(value.source.partition(",")[0])} - {""}
    return any(fold(source.detail) in names for source in character.having(effect))


async def call_stress_test(
    table: Table,
    character: Character,
    typed: str,
    kind: StressKind | None,
    modifier: int,
    spend: Spend | None,
    *,
    fear: bool,
) -> None:
    """Roll a stress test as a player calls it."""
    value = stress_value(typed)
    check = stress_check(character.id, situational(modifier), *([Stat.FEAR] if fear else []))
    await stress_test(table, check, replace(value, kind=kind or value.kind), spend)


async def add_stress(
    table: Table, character: Character, points: int, kind: StressKind | None
) -> None:
    value = StressValue(str(points), kind=kind)
    if not await _shrugs_off(table, character.id, value):
        await take_stress(table, character.id, value)


async def stress_test(
    table: Table, check: Check, value: StressValue, spend: Spend | None = None
) -> None:
    """Roll a check against a stress value now."""
    if check.ego_id and not await _shrugs_off(table, check.ego_id, value):
        await roll_test(table, check, Stress(value), spend)


async def ask_stress_test(table: Table, check: Check, value: StressValue) -> None:
    """Call for a check against a stress value, which its owner then rolls."""
    if check.ego_id and not await _shrugs_off(table, check.ego_id, value):
        await ask_test(table, check, Stress(value))


async def take_stress(
    table: Table, ego_id: str, value: StressValue, test: TestResult | None = None
) -> None:
    """Roll a stress value and apply it. With no test it counts as failed."""
    value = as_felt(await table.character(ego_id), value)
    dose = value.dose(table.dice, success=test is not None and test.grade.success)
    await suffer(
        table, ego_id, dose.points, value.kind, lambda s: StressTaken(s, dose, value, test)
    )


async def suffer(
    table: Table,
    ego_id: str,
    points: int,
    kind: StressKind | None,
    told_as: Callable[[Strain], Event],
    *,
    carried: tuple[int, int] = (0, 0),
) -> None:
    """Apply stress from one source, tell it as the caller words it, and call for any check.

    `carried` is the stress and the traumas that a merged fork brings. They call for no check.
    """
    character = await table.character(ego_id)
    before = stress_track(character)
    if character.ego.mindless:
        points, carried = 0, (0, 0)
    points = min(points, MAX_COUNT - before.points)
    traumas = before.injuries_from(points)
    carried_stress, carried_traumas = carried
    character = character.with_ego(
        stress=before.points + carried_stress + points,
        traumas=before.injuries + carried_traumas + traumas,
    )
    triggered = _disorders_keyed_to(character, kind) if traumas else ()
    strain = Strain(
        character.who, points, before, stress_track(character), traumas, kind, triggered=triggered
    )
    if strain.gained and strain.after.is_down and not strain.after.is_gone:
        character, strain = _break_down(table, character, strain)
    if traumas and kind and not strain.after.is_gone:
        character, strain = _harden(character, strain, kind)
    table.save(character)
    table.tell(told_as(strain))
    if strain.gained:
        await STRESSED.send(table, ego_id)
    if strain.after.is_gone:
        await ALTERED.send(table, ego_id)
    elif traumas:
        await call_trauma_check(table, character, traumas)


async def heal_stress(table: Table, character: Character, points: int, traumas: int) -> None:
    healed = soothe(table, character, points, traumas)
    if healed.after == healed.before:
        raise nothing_healed(character.name, healed.before, "stress", "trauma")
    table.tell(healed)


def soothe(table: Table, character: Character, points: int, traumas: int) -> StressHealed:
    """Take stress and traumas off, and leave the telling to the caller."""
    ego = character.ego
    healed = character.with_ego(
        stress=max(0, ego.stress - points), traumas=max(0, ego.traumas - traumas)
    )
    if not stress_track(healed).is_down:
        healed = healed.without_condition(BREAKDOWN)
    table.save(healed)
    return StressHealed(ego.who, stress_track(character), stress_track(healed))


async def _shrugs_off(table: Table, ego_id: str, value: StressValue) -> bool:
    character = await table.character(ego_id)
    if character.ego.mindless:
        table.tell(Notice(f"{character.name} has no Lucidity: no stress", about=(character.who,)))
        return True
    if immune := is_immune(character, value):
        to = value.kind if is_hardened(character, value.kind) else value.source.lower()
        table.tell(
            Notice(f"{character.name} is hardened to {to}: no stress", about=(character.who,))
        )
    return immune


def _break_down(table: Table, character: Character, strain: Strain) -> tuple[Character, Strain]:
    hours, now, disorder = table.dice.die(6), table.now, None
    character = character.with_condition(
        Condition("Breakdown", until=now + hours * HOUR, key=BREAKDOWN)
    )
    last = character.ego.disordered_at
    if last is None or now - last >= MONTH:
        detail = f"triggered by {strain.kind}" if strain.kind else "from a breakdown"
        character = character.with_ego(disordered_at=now)
        character, disorder = character.with_another_trait(DISORDER, detail)
    return character, replace(strain, breakdown_hours=hours, disorder=disorder)


def _harden(character: Character, strain: Strain, kind: StressKind) -> tuple[Character, Strain]:
    unknowable = kind is StressKind.UNKNOWN and not character.psi_level
    if unknowable or _disorders_keyed_to(character, kind) or is_hardened(character, kind):
        return character, strain
    ego = character.ego
    steps = ego.hardening.get(kind, 0) + 1
    if steps < HARDENS_AT:
        character = character.with_ego(hardening=ego.hardening | {kind: steps})
    else:
        character = character.with_ego(
            hardening={other: n for other, n in ego.hardening.items() if other != kind},
            traits=with_trait(ego.traits, Trait("Hardening", detail=kind.title())),
        )
    return character, replace(strain, hardening=steps)


def _disorders_keyed_to(character: Character, kind: StressKind | None) -> tuple[Trait, ...]:
    return tuple(
        t for t in character.ego.traits if t.name == DISORDER and _concerns(t.detail, kind)
    )


def _concerns(detail: str, kind: StressKind | None) -> bool:
    return kind is not None and kind.name.lower() in fold(detail)
