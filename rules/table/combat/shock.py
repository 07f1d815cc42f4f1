"""A shock, and the calling of the checks that a hit forces."""

from msgspec.structs import replace

from rules.core.base.durations import MINUTE, TURN
from rules.core.base.records import Tagged
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.play.checks.check import Check, TestResult
from rules.play.checks.flow import Consequence, call_test
from rules.play.health.conditions import Ailment, condition_named
from rules.play.health.damage import Bodily, afflict


class ShockFelt(Tagged, Event):
    """The SOM Check against a shock, and for how long it leaves them out and then stunned."""

    test: TestResult
    out_for: int
    stunned_for: int


class Shock(Bodily):
    """Even a success leaves the target stunned."""

    @property
    def stakes(self) -> str:
        return "Stunned for 3 turns on a success. On a failure, prone and incapacitated as well."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return result.grade.success, -result.grade.superior_failures

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        grade = result.grade
        out = 0 if grade.success else (1 + 2 * grade.superiors) * TURN
        dazed = 3 * (TURN if grade.success else MINUTE)
        table.tell(ShockFelt(result, out, dazed))
        conditions = [condition_named(table, Ailment.STUNNED, out + dazed)]
        if out:
            conditions.append(condition_named(table, Ailment.INCAPACITATED, out))
            conditions.append(condition_named(table, Ailment.PRONE))
        await afflict(table, check, *conditions)


async def call_briskly(table: Table, check: Check, consequence: Consequence) -> None:
    """Call a check that an attack has brought on."""
    await call_test(table, replace(check, in_fight=True), consequence)
