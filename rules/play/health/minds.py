"""What heals a mind, in the order that it must go: stress, then traumas, then disorders."""

from enum import StrEnum, auto

from rules.core.base.durations import DAY, MONTH, spoken
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat
from rules.core.characters.ego import UNDER_STRESS, Ego, Trait
from rules.core.characters.terms import Aptitude
from rules.core.dice import Roll, roll
from rules.core.engine.events import Audience, Event, Visibility
from rules.core.engine.prompts import prompts_about
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Modifier, TestResult
from rules.play.checks.flow import AskedTest, Consequence, RolledTest, ask_test
from rules.play.clock import Happening, book, booked
from rules.play.health.stress import DISORDER, StressHealed, soothe

GOAL_MET = Condition("Goal met", key="goal-met")
GOAL_BONUS = 20
_CALM = "calm"


class Burden(StrEnum):
    """What weighs on a mind."""

    STRESS = auto()
    TRAUMA = auto()
    DISORDER = auto()

    @property
    def cure(self) -> str:
        """What one step of healing takes off."""
        return "1d6 stress" if self is Burden.STRESS else f"a {self}"


CALM_NEEDED = {Burden.STRESS: MONTH, Burden.TRAUMA: MONTH, Burden.DISORDER: 3 * MONTH}


class Relief(Record):
    """One step of mental healing."""

    healed: StressHealed
    roll: Roll | None = None
    disorder: Trait | None = None


class MindRested(Tagged, Event):
    """The INT Check after a time with no new stress, or with no test a goal that was met."""

    who: Who
    relief: Relief | None
    test: TestResult | None = None


class CalmSpell(Tagged, Happening):
    """Enough time may have passed since the last stress, or the last check."""

    since: int

    async def happen(self, table: Table, ego_id: str) -> None:
        await _count_calm(table, ego_id, self.since)


class WorkingThrough(Tagged, Consequence):
    """What a mind can mend by itself, in the calm that ended `at`."""

    burden: Burden
    at: int
    calm: int = 0  # How long that was, if not the usual time.

    @property
    def stakes(self) -> str:
        calm = spoken(self.calm or CALM_NEEDED[self.burden])
        return f"After {calm} with no stress, a success heals {self.burden.cure}."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        assert check.ego_id is not None
        relief = await treat(table, check.ego_id, self.burden, success=result.grade.success)
        table.tell(MindRested((await table.ego(check.ego_id)).who, relief, result))
        if not await booked(table, check.ego_id, _CALM):
            await _count_calm(table, check.ego_id, self.at)

    async def waive(self, table: Table, check: Check) -> None:
        assert check.ego_id is not None
        await start_calm(table, check.ego_id)


def disorders_of(character: Character) -> list[Trait]:
    return [trait for trait in character.ego.traits if trait.name == DISORDER]


def burden_of(character: Character) -> Burden | None:
    """What has to heal next."""
    if character.ego.stress:
        return Burden.STRESS
    if character.ego.traumas:
        return Burden.TRAUMA
    return Burden.DISORDER if disorders_of(character) else None


def require_burden(character: Character) -> Burden:
    if character.is_lost:
        raise Refusal(f"{character.name} is lost to stress. Only a backup brings them back.")
    if (burden := burden_of(character)) is None:
        raise Refusal(f"{character.name} has no stress, traumas or disorders.")
    return burden


def time_to_heal(character: Character, usual: int) -> int:
    return usual // 2 if character.having(Stat.MENTAL_HEALING_HALVED) else usual


def goal_bonus(character: Character, burden: Burden) -> tuple[Modifier, ...]:
    helps = burden is Burden.DISORDER and character.condition(GOAL_MET.key)
    return (Modifier(GOAL_MET.name, GOAL_BONUS),) if helps else ()


async def treat(
    table: Table,
    ego_id: str,
    burden: Burden,
    *,
    success: bool,
    disorder: Trait | None = None,
    d6: int = 1,
) -> Relief | None:
    """Apply a test against a burden. Of disorders, the one named goes, or else the newest."""
    character = await table.character(ego_id)
    if burden is Burden.DISORDER:
        character = character.without_condition(GOAL_MET.key)
        table.save(character)
    if not success or burden_of(character) is not burden:
        return None
    if burden is Burden.STRESS:
        rolled = roll(f"{d6}d6", table.dice)
        return Relief(soothe(table, character, rolled.total, 0), rolled)
    if burden is Burden.TRAUMA:
        return Relief(soothe(table, character, 0, 1))
    disorders = disorders_of(character)
    gone = disorder if disorder in disorders else disorders[-1]
    character = character.with_ego(traits=tuple(t for t in character.ego.traits if t != gone))
    return Relief(soothe(table, character, 0, 0), disorder=gone)


async def meet_goal(table: Table, character: Character) -> None:
    """Reach a motivation's goal, which heals stress or a trauma, and helps against a disorder."""
    burden = require_burden(character)
    if disorders_of(character):
        table.save(character.with_condition(GOAL_MET))
    heals = burden is not Burden.DISORDER
    d6 = 1 + character.bonus(Stat.GOAL_HEALING_D6)
    relief = await treat(table, character.id, burden, success=True, d6=d6) if heals else None
    table.tell(MindRested(character.who, relief))


async def start_calm(table: Table, ego_id: str) -> int | None:
    """Count calm days from now, unless they are being counted. Returns when the check is due."""
    if not await booked(table, ego_id, _CALM):
        await _count_calm(table, ego_id, table.now)
    return next((appointment.at for appointment in await booked(table, ego_id, _CALM)), None)


async def heal_minds(table: Table, start: int) -> None:
    """Let time work on every stressed mind.

    Stress that was written on the sheet, and not dealt, counts as taken at the `start`.
    """
    days = table.now // DAY - start // DAY
    for ego in await table.store.find(Ego, UNDER_STRESS):
        if days and ego.stress:
            await _stabilize(table, await table.at_home(ego), days)
        if not (await booked(table, ego.id, _CALM) or await _is_working_through(table, ego.id)):
            with table.addressing(Audience(Visibility.BLIND) if ego.alias else Audience()):
                await _count_calm(table, ego.id, start)


async def _stabilize(table: Table, character: Character, days: int) -> None:
    if (daily := character.bonus(Stat.DAILY_STRESS_HEALED)) and not character.is_lost:
        table.tell(soothe(table, character, daily * days, 0))


async def _is_working_through(table: Table, ego_id: str) -> bool:
    questions = (prompt.question for prompt in await prompts_about(table, ego_id))
    tests = (question for question in questions if isinstance(question, AskedTest | RolledTest))
    return any(isinstance(test.consequence, WorkingThrough) for test in tests)


async def restart_healing(table: Table, ego_id: str) -> None:
    await _count_calm(table, ego_id, table.now)


async def _count_calm(table: Table, ego_id: str, since: int) -> None:
    """Count the calm months toward healing.

    Checks that are owed are asked one by one, since each result decides what the next heals.
    """
    character = await table.character(ego_id)
    burden = burden_of(character)
    if burden is None or character.is_lost:
        return
    due = since + time_to_heal(character, CALM_NEEDED[burden])
    if due > table.now:
        await book(table, due, ego_id, _CALM, CalmSpell(since))
    else:
        check = Check(ego_id, Aptitude.INT, None, "Recovery check", goal_bonus(character, burden))
        await ask_test(table, check, WorkingThrough(burden, due, due - since))
