"""The check that a fresh trauma calls for."""

from enum import StrEnum

from rules.core.base.durations import HOUR
from rules.core.base.records import Tagged
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat
from rules.core.characters.terms import Aptitude
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.play.checks.check import Check, TestResult
from rules.play.checks.flow import Consequence, call_test


class Reaction(StrEnum):
    """How a character takes a trauma."""

    STEADY = "steady"
    DISORIENTED = "disoriented"
    FIGHT = "fight"
    FLIGHT = "flight"
    DETACHMENT = "detachment"


_ACUTE = (Reaction.FIGHT, Reaction.FLIGHT, Reaction.DETACHMENT)


class TraumaFelt(Tagged, Event):
    """A trauma check, and the d6 if it led to an acute response."""

    test: TestResult
    reaction: Reaction
    die: int | None = None


class TraumaShock(Tagged, Consequence):
    """One trauma can disorient. Two or more at once will, and can do worse."""

    acute: bool

    @property
    def stakes(self) -> str:
        if self.acute:
            return "Disoriented on a success; an acute stress response on a failure."
        return "Disoriented on a failure."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        if result.grade.success or not self.acute:
            steady = result.grade.success and not self.acute
            table.tell(TraumaFelt(result, Reaction.STEADY if steady else Reaction.DISORIENTED))
            return
        die = table.dice.die(6)
        reaction = _ACUTE[(die - 1) // 2]
        if reaction is Reaction.DETACHMENT and check.ego_id:
            detached = Condition("Detachment", until=table.now + HOUR, key="detachment")
            table.save((await table.character(check.ego_id)).with_condition(detached))
        table.tell(TraumaFelt(result, reaction, die))


async def call_trauma_check(table: Table, character: Character, traumas: int) -> None:
    acute = traumas > 1 and not character.having(Stat.NO_ACUTE_STRESS)
    check = Check(character.id, Aptitude.WIL, label="Trauma check", situations=(Stat.STRESS,))
    await call_test(table, check, TraumaShock(acute))
