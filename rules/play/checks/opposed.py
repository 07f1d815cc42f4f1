"""Opposed tests. Both sides roll; then each whom a pool point could help may spend one."""

from abc import abstractmethod

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged, Variant
from rules.core.characters.orders import Defends
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Event
from rules.core.engine.prompts import Question, ask
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Spend, Target, TestResult
from rules.play.checks.flow import (
    ACCEPT,
    Consequence,
    RolledTest,
    TestRolled,
    ask_test,
    roll_check,
    rolled_test,
)
from rules.play.checks.orders import orders_for
from rules.play.checks.tasks import Task, TaskTime
from rules.play.roster.finding import is_own


def winner(first: TestResult, second: TestResult) -> int | None:
    """0 or 1 for the side that wins, or None for a deadlock."""
    one, other = _strength(first), _strength(second)
    return None if one == other else int(other > one)


def _strength(result: TestResult) -> tuple[int, ...]:
    if not result.grade.success:
        return (0,)
    critical = result.grade.critical
    return (1, critical, result.roll, result.target.base.value if critical else 0)


class Opposed(Tagged, Event):
    """Both rolls of an opposed test. While `deciding` is set, that side may yet spend a point."""

    first: TestResult
    second: TestResult
    winner: int | None
    deciding: Target | None = None
    may_improve: Who | None = None  # Whose pool buttons are left, once the winner stands.
    time: TaskTime | None = None

    @property
    def takes(self) -> int:
        return self.time.spent if self.time and not self.deciding else 0

    @property
    def survives_masking(self) -> bool:
        return True


class Prize(Variant):
    """What hangs on an opposed test."""

    __slots__ = ()

    def worth(self, outcome: Opposed, index: int) -> tuple[int, ...] | None:
        """Orders outcomes for one side, where that is not simply by who wins and how well."""
        return None

    def leads_to(self, outcome: Opposed) -> str:
        """What a pool button says of the outcome that it buys. By default, who wins."""
        return ""

    def pending(self, outcome: Opposed) -> Event:
        """How things stand while one side is deciding."""
        return outcome

    @abstractmethod
    async def award(self, table: Table, outcome: Opposed) -> None:
        """Apply the final result, and tell it together with what it led to."""

    async def unopposed(self, table: Table, result: TestResult) -> None:
        """Go on with the first roll alone, when the GM waives the second."""
        table.tell(TestRolled(result))


class Side(Record):
    """One side's test, and whether it has had its say on spending."""

    check: Check
    result: TestResult
    decided: bool = False


class Contest(Record):
    """An opposed test with both dice down."""

    sides: tuple[Side, Side]
    prize: Prize | None
    task: Task | None = None  # The first side's.

    @property
    def outcome(self) -> Opposed:
        first, second = (side.result for side in self.sides)
        won = winner(first, second)
        time = self.task.time(first.grade, won=won == 0) if self.task else None
        return Opposed(first, second, won, time=time)

    def settled_by(self, index: int, result: TestResult) -> "Contest":
        side = Side(self.sides[index].check, result, decided=True)
        return replace(self, sides=(self.sides[0], side) if index else (side, self.sides[1]))


class Opposing(Tagged, Consequence):
    """The second side's test, when another player has to roll it."""

    first: Side
    prize: Prize | None
    task: Task | None = None

    @property
    def stakes(self) -> str:
        return "An opposed test: the higher success wins."

    @property
    def against(self) -> TestResult:
        return self.first.result

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return ()  # Spending comes next, with both rolls in view.

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        await resolve(table, Contest((self.first, Side(check, result)), self.prize, self.task))

    async def waive(self, table: Table, check: Check) -> None:
        if self.prize:
            await self.prize.unopposed(table, self.first.result)
        else:
            result = self.first.result
            table.tell(TestRolled(result, time=self.task.time(result.grade) if self.task else None))


class SideSettles(Tagged, Consequence):
    """One side's choice about spending, after which the contest goes on."""

    contest: Contest
    index: int
    by_degree: bool  # Whether superiors and criticals count, or only who wins.

    @property
    def stakes(self) -> str:
        return ""

    def worth(self, result: TestResult) -> tuple[int, ...]:
        outcome, prize = self.contest.settled_by(self.index, result).outcome, self.contest.prize
        if prize and (worth := prize.worth(outcome, self.index)) is not None:
            return worth
        won = outcome.winner
        standing = 1 if won is None else 2 * (won == self.index)
        degree = result.grade.rank if won == self.index else not result.grade.is_critical_failure
        return (standing, degree if self.by_degree else 0)

    def turns(self, before: TestResult, after: TestResult) -> bool:
        return self.worth(after)[0] > self.worth(before)[0]

    def leads_to(self, result: TestResult) -> str:
        outcome, prize = self.contest.settled_by(self.index, result).outcome, self.contest.prize
        if prize and (words := prize.leads_to(outcome)):
            return words
        if outcome.winner != self.index:
            return "a deadlock" if outcome.winner is None else "still loses"
        return result.grade.label if self.contest.outcome.winner == self.index else "wins"

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        await resolve(table, self.contest.settled_by(self.index, result))


class ContestSpend(Tagged, Question):
    """A rolled test, shown beside the roll that opposes it."""

    test: RolledTest
    so_far: Opposed
    final: bool = False  # The winner stands, whatever is spent.
    prize: Prize | None = None

    @property
    def waits(self) -> bool:
        return not self.final

    @property
    def absent_answer(self) -> Button | None:
        return self.test.absent_answer

    @property
    def lapses(self) -> bool:
        return True

    async def pose(self, table: Table) -> Posed:
        choices = (await self.test.pose(table)).choices
        if self.final:
            who = self.test.result.target.who if await self.test.improvements(table) else None
            shown = replace(self.so_far, may_improve=who)
            return Posed(shown, tuple(choice for choice in choices if choice != ACCEPT))
        shown = replace(self.so_far, deciding=self.test.result.target)
        return Posed(self.prize.pending(shown) if self.prize else shown, choices)

    async def answer(self, table: Table, answer: Answer) -> None:
        await self.test.answer(table, answer)

    async def lapse(self, table: Table) -> None:
        if not self.final:
            await self.test.lapse(table)


async def oppose(
    table: Table,
    check: Check,
    against: Check,
    prize: Prize | None = None,
    spend: Spend | None = None,
    *,
    covert: bool = False,
    task: Task | None = None,
) -> None:
    """Roll one test against another."""
    first = Side(check, await roll_check(table, check, spend, against=against))
    await meet(table, first, against, prize, covert=covert, task=task)


async def meet(
    table: Table,
    first: Side,
    against: Check,
    prize: Prize | None,
    *,
    covert: bool = False,
    task: Task | None = None,
) -> None:
    """Oppose a roll that has been made.

    Someone else's character is asked if their orders say so, and the attempt is not `covert`.
    """
    check = first.check
    against = replace(against, opponent=check.ego_id)
    against = replace(against, is_forced=True)
    if not covert and await _is_asked_to_resist(table, against, check):
        about = (check.ego_id,) if check.ego_id else ()
        await ask_test(table, against, Opposing(first, prize, task), about=about)
    else:
        second = Side(against, await roll_check(table, against, unasked=True))
        await resolve(table, Contest((first, second), prize, task))


async def resolve(table: Table, contest: Contest) -> None:
    """With both dice down, let each side have its say on spending, and then give the prize."""
    outcome, prized = contest.outcome, contest.prize is not None
    egos = tuple(side.check.ego_id for side in contest.sides if side.check.ego_id)
    loser, leader = (1, 0) if outcome.winner == 0 else (0, 1)
    turns = [(loser, False), (leader, False)] + ([] if prized else [(leader, True), (loser, True)])
    for index, final in turns:
        side = contest.sides[index]
        if side.decided or not await _in_play(table, side.check):
            continue
        settles = SideSettles(contest, index, by_degree=prized or final)
        test = await rolled_test(table, side.check, side.result, settles, about=egos)
        awaits_gm = test.blind and prized and not any(s.decided for s in contest.sides)
        if awaits_gm or (final and test.claims) or await test.is_to_be_asked(table):
            spending = ContestSpend(test, outcome, final, contest.prize)
            await ask(table, spending, ego_id=side.check.ego_id, about=egos)
            return
        if spend := await test.ordered_spend(table):
            await test.spend(table, spend)
            return
    if contest.prize:
        await contest.prize.award(table, outcome)
    else:
        table.tell(outcome)


async def _is_asked_to_resist(table: Table, check: Check, first: Check) -> bool:
    """Whether the second side rolls for itself.

    A GM does not ask in a secret test, which would tell of it, or while standing in for a player.
    """
    if check.ego_id is None:
        return False
    if table.is_gm:
        is_standing_in = first.ego_id and not is_own(table.viewer, await table.ego(first.ego_id))
        if is_standing_in or table.audience.is_secret:
            return False
    orders = await orders_for(table, check)
    return orders.defends is Defends.ASKED and not is_own(table.viewer, orders.ego)


async def _in_play(table: Table, check: Check) -> bool:
    return check.ego_id is not None and (await table.ego(check.ego_id)).is_active
