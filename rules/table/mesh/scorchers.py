"""The two scorchers that their victim resists with a WIL Check."""

from enum import StrEnum

from rules.core.base.durations import MINUTE, TURN, spoken
from rules.core.base.records import Tagged
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.characters.terms import Aptitude
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.play.checks.check import Check, TestResult
from rules.play.checks.flow import Consequence, call_test
from rules.play.checks.grading import Grade
from rules.play.health.conditions import Ailment, condition_named
from rules.play.health.damage import afflict
from rules.play.health.stress import take_stress
from rules.play.health.stress_values import StressValue


class Scorcher(StrEnum):
    """Each is the name of its app."""

    NIGHTMARE = "Nightmare"
    SPASM = "Spasm"


class Scorched(Tagged, Event):
    """A check against a scorcher, and what it left its victim with."""

    test: TestResult
    suffers: tuple[str, ...]


class Scorching(Tagged, Consequence):
    """What hangs on the check."""

    scorcher: Scorcher

    @property
    def stakes(self) -> str:
        if self.scorcher is Scorcher.SPASM:
            return "Stunned either way; on a failure, for longer, and incapacitated too."
        return "Shaken on a success; SV 1d6 and panic on a failure."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        assert check.ego_id is not None
        is_spasm = self.scorcher is Scorcher.SPASM
        conditions = (_spasm if is_spasm else _nightmare)(table, result.grade)
        await afflict(table, check, *conditions)
        suffers = (
            f"{c.name} for {spoken(c.until - table.now)}" if c.until else c.name for c in conditions
        )
        table.tell(Scorched(result, tuple(suffers)))
        if not (is_spasm or result.grade.success):
            await take_stress(table, check.ego_id, StressValue("1d6", source=self.scorcher.value))


async def scorch(table: Table, victim: Character, scorcher: Scorcher) -> None:
    check = Check(victim.id, Aptitude.WIL, label=f"Against {scorcher}", at_home=True)
    await call_test(table, check, Scorching(scorcher))


def _spasm(table: Table, grade: Grade) -> list[Condition]:
    if grade.success:
        return [condition_named(table, Ailment.STUNNED, 3 * TURN)]
    return [
        condition_named(table, Ailment.PRONE),
        condition_named(table, Ailment.INCAPACITATED, (1 + 2 * grade.superiors) * TURN),
        condition_named(table, Ailment.STUNNED, 3 * MINUTE),
    ]


def _nightmare(table: Table, grade: Grade) -> list[Condition]:
    if grade.success:
        return [condition_named(table, Ailment.IMPAIRED, 2 * TURN)]
    minutes = table.dice.die(6) + grade.superiors
    return [Condition("Acute stress response", key="panic").lasting(minutes * MINUTE, table.now)]
