"""A test's life: asked, rolled, settled.

A test with a consequence waits for its owner only while a pool point could change that
consequence, and their standing orders say to ask. So the choice is made before any stress or
damage dice, and nothing is unwound.
"""

from abc import abstractmethod

from msgspec.structs import replace

from rules.core.base.records import Tagged, Variant
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.orders import Asks
from rules.core.characters.terms import Pool
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Choice, Event, Notice, Visibility
from rules.core.engine.prompts import Question, ask, settle_open_rolls
from rules.core.engine.secrets import goes_unnoticed
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Spend, Spent, Target, TestResult, Use
from rules.play.checks.claims import CLAIM, chosen, claim_choices, extremes, with_claimed
from rules.play.checks.offering import spends_on_offer
from rules.play.checks.orders import orders_for
from rules.play.checks.preparing import PreparedTest, forecast, prepare, roller_of
from rules.play.checks.spends import alterations, pay, payers, spend_key, spend_of
from rules.play.checks.tasks import Task, TaskTime

ROLL = Button("roll", "Roll", "main")
ACCEPT = Button("accept", "Accept", "main")
_DISCARD = Button("discard", "Discard", gm_only=True)
_WAIVE = Button("waive", "Waive (GM)", gm_only=True)
_POINT_KEPT = "No point was spent: it would not have raised the target."


class Consequence(Variant):
    """What hangs on a test."""

    __slots__ = ()

    @property
    @abstractmethod
    def stakes(self) -> str:
        """One sentence on what is at risk, naming nobody."""

    @property
    def against(self) -> TestResult | None:
        """The roll that the test is to beat, if there is one."""
        return None

    @property
    def is_slight(self) -> bool:
        """Whether so little is at stake that only those who are always asked are asked."""
        return False

    def worth(self, result: TestResult) -> tuple[int, ...]:
        """Order results by what they lead to. A pool point is offered only if it raises this."""
        return (result.grade.success,)

    def turns(self, before: TestResult, after: TestResult) -> bool:
        """Whether a better result turns the outcome, and does not just improve on it."""
        return after.grade.success and not before.grade.success

    def pending(self, result: TestResult) -> Event:
        """How things stand while the roller is deciding."""
        return TestRolled(result, self.stakes)

    def leads_to(self, result: TestResult) -> str:
        """What a pool button says of the result that it buys. By default, its grade."""
        return ""

    async def require_possible(self, table: Table) -> None:
        """Refuse if what is at stake has gone since the test was called."""

    @abstractmethod
    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        """Apply the final result, and tell it together with what it led to."""

    async def waive(self, table: Table, check: Check) -> None:
        """Go on without the test, on the GM's word. By default nothing comes of it."""


class TestAsked(Tagged, Event):
    """A test that waits to be rolled."""

    target: Target
    stakes: str = ""
    against: TestResult | None = None

    @property
    def survives_masking(self) -> bool:
        return self.against is not None and not (self.target.who and self.target.who.alias)


class TestRolled(Tagged, Event):
    """A test's result. With `stakes`, what hangs on it has not happened yet."""

    result: TestResult
    stakes: str = ""
    time: TaskTime | None = None
    hastens: bool = False  # Any superior successes have been spent on time.

    @property
    def takes(self) -> int:
        return self.time.spent if self.time else 0

    @property
    def survives_masking(self) -> bool:
        return not self.stakes


class AskedTest(Tagged, Question):
    """Waits for the roll, and offers the spends that come before it."""

    check: Check
    consequence: Consequence | None
    about: tuple[str, ...] = ()

    @property
    def absent_answer(self) -> Button | None:
        return ROLL

    async def pose(self, table: Table) -> Posed:
        if self.consequence:
            await self.consequence.require_possible(table)
        stakes = self.consequence.stakes if self.consequence else ""
        against = self.consequence.against if self.consequence else None
        asked = TestAsked(await forecast(table, self.check), stakes, against)
        spends = await spends_on_offer(table, self.check)
        claims = claim_choices(asked.target.claims, "Roll with")
        return Posed(asked, (ROLL, *spends, *claims, _WAIVE))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key.startswith(CLAIM):
            claimed = chosen((await forecast(table, self.check)).claims, answer)
            check = replace(self.check, modifiers=(*self.check.modifiers, *claimed))
            await replace(self, check=check).roll(table, None)
            return
        if answer.key != _WAIVE.key:
            spend = None if answer.key == ROLL.key else spend_of(answer.key)
            await self.roll(table, spend)
            return
        target = await forecast(table, self.check)
        about = (target.who,) if target.who else ()
        whose = f"{target.who.name}'s " if target.who else ""
        table.tell(Notice(f"The GM waives {whose}{target.title}", about=about))
        if self.consequence:
            await self.consequence.waive(table, self.check)

    async def roll(self, table: Table, spend: Spend | None) -> None:
        await roll_test(table, self.check, self.consequence, spend, about=self.about)


class RolledTest(Tagged, Question):
    """Offers the spends that come after the roll."""

    check: Check
    result: TestResult
    consequence: Consequence | None = None
    task: Task | None = None
    blind: bool = False

    @property
    def lapses(self) -> bool:
        return True

    @property
    def waits(self) -> bool:
        return self.consequence is not None

    @property
    def absent_answer(self) -> Button | None:
        return None if self.blind else ACCEPT

    async def pose(self, table: Table) -> Posed:
        buttons: list[Choice] = [
            Button(spend_key(use, pool), f"{_verb(use, after)} ({pool.label}): {self._lead(after)}")
            for (use, pool), after in (await self.improvements(table)).items()
        ]
        buttons += self.claims
        if self.consequence is None:
            return Posed(self._shown(self.result), tuple(buttons))
        await self.consequence.require_possible(table)
        closing = (ACCEPT, _DISCARD) if self.blind else (ACCEPT,)
        return Posed(self.consequence.pending(self.result), (*buttons, *closing))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == _DISCARD.key:
            table.tell(Notice("Discarded: nothing comes of that roll"))
        elif answer.key == ACCEPT.key:
            is_absent = self.check.ego_id in table.absent
            ordered = await self.ordered_spend(table) if is_absent else None
            await (self.spend(table, ordered) if ordered else self.settle(table, self.result))
        elif answer.key.startswith(CLAIM):
            claimed = chosen(self.result.target.claims, answer)
            await self.settle(table, with_claimed(self.result, claimed))
        else:
            await self.spend(table, spend_of(answer.key))

    async def spend(self, table: Table, spend: Spend) -> None:
        character = await roller_of(table, self.check)
        assert character is not None
        after = dict(alterations(self.result, character))[spend.use]
        spent = _pay(table, self.check, character, spend)
        await self.settle(table, replace(after, spent=spent, spent_first=self.result.spent))

    async def is_to_be_asked(self, table: Table) -> bool:
        """Whether there is a point to offer. If anything would wait on it, the orders decide."""
        offered = await self.improvements(table)
        if not (offered and self.consequence):
            return bool(offered)
        turning = any(self.consequence.turns(self.result, after) for after in offered.values())
        orders = await orders_for(table, self.check)
        return orders.asks_about(turning=turning and not self.consequence.is_slight)

    async def ordered_spend(self, table: Table) -> Spend | None:
        """The point that standing orders spend unasked."""
        for (use, pool), after in (await self.improvements(table)).items():
            if self.consequence and self.consequence.turns(self.result, after):
                is_ordered = (await orders_for(table, self.check)).spends_on(self.check)
                return Spend(use, pool) if is_ordered else None
        return None

    async def lapse(self, table: Table) -> None:
        if self.consequence:
            await self.consequence.require_possible(table)
            await self.settle(table, self.result)

    async def settle(self, table: Table, result: TestResult) -> None:
        if self.consequence:
            await self.consequence.settle(table, self.check, result)
        else:
            table.tell(self._shown(result))

    async def improvements(self, table: Table) -> dict[tuple[Use, Pool], TestResult]:
        character = await roller_of(table, self.check)
        # A point spent on a blind roll would show on the player's sheet.
        if character is None or self.blind:
            return {}
        better = [
            (use, after)
            for use, after in alterations(self.result, character)
            if self._worth(after) > self._worth(self.result)
        ]
        pools = payers(self.check, character) if better else []
        if first := self.result.spent:
            pools = [pool for pool in pools if pool is first.pool]
        return {(use, pool): after for use, after in better for pool in pools}

    @property
    def claims(self) -> tuple[Choice, ...]:
        """The way to take up a claim, where that could change what the roll comes to."""
        claims, worth = self.result.target.claims, self._worth(self.result)
        outcomes = (with_claimed(self.result, each) for each in extremes(claims) if each)
        matters = any(self._worth(outcome) != worth for outcome in outcomes)
        return claim_choices(claims, "Apply") if matters else ()

    def _worth(self, result: TestResult) -> tuple[int, ...]:
        return self.consequence.worth(result) if self.consequence else (result.grade.rank,)

    def _lead(self, after: TestResult) -> str:
        grade = after.grade.label if after.grade.success else "still fails"
        return (self.consequence and self.consequence.leads_to(after)) or grade

    def _shown(self, result: TestResult) -> TestRolled:
        return TestRolled(result, time=self.task.time(result.grade) if self.task else None)


async def ask_test(
    table: Table,
    check: Check,
    consequence: Consequence | None = None,
    *,
    about: tuple[str, ...] = (),
) -> None:
    """Call for a test, which its character's owner then rolls."""
    await ask(table, AskedTest(check, consequence, about), ego_id=check.ego_id, about=about)


async def roll_test(
    table: Table,
    check: Check,
    consequence: Consequence | None = None,
    spend: Spend | None = None,
    *,
    task: Task | None = None,
    about: tuple[str, ...] = (),
) -> None:
    """Roll a test now. `about` names the other egos that its consequence needs."""
    result = await roll_check(table, check, spend)
    await follow_roll(table, check, result, consequence, task=task, about=about)


async def call_test(
    table: Table, check: Check, consequence: Consequence, *, about: tuple[str, ...] = ()
) -> None:
    """Call for a test that something has brought on, and roll it unless the orders say to ask.

    In a fight, nobody is asked who has no point to spend before the roll.
    """
    check = replace(check, is_forced=True)
    orders = await orders_for(table, check)
    has_a_say = not orders.in_fight or await spends_on_offer(table, check)
    asks = orders.asks is Asks.ALWAYS and has_a_say
    await (ask_test if asks else roll_test)(table, check, consequence, about=about)


async def follow_roll(
    table: Table,
    check: Check,
    result: TestResult,
    consequence: Consequence | None,
    *,
    task: Task | None = None,
    about: tuple[str, ...] = (),
) -> None:
    """Offer what could change a roll, or else settle it. No consequence waits for a claim."""
    test = await rolled_test(table, check, result, consequence, task, about)
    if (test.blind if consequence else test.claims) or await test.is_to_be_asked(table):
        await ask(table, test, ego_id=check.ego_id, about=about)
    elif spend := await test.ordered_spend(table):
        await test.spend(table, spend)
    else:
        await test.settle(table, result)


async def roll_check(
    table: Table,
    check: Check,
    spend: Spend | None = None,
    *,
    against: Check | None = None,
    unasked: bool = False,
) -> TestResult:
    """Prepare a test, pay for any spend and roll, for a rule that sees to the rest itself.

    It settles what its character left lying, unless it is rolled for them `unasked`.
    """
    if check.ego_id and not unasked and not goes_unnoticed(table.audience, check.ego_id):
        await settle_open_rolls(table, check.ego_id)
    test, spent = await prepare(table, check, spend, against=against), None
    if spend:
        if test.roller is None:
            raise Refusal("Only a character has pool points. Name one with the character option.")
        payer, spent = pay(test.check, test.roller, spend)
        if test.gains_by(Spend(spent.use, spent.pool)):
            table.save(payer)
        else:
            kept = replace(test.check, remarks=(*test.check.remarks, _POINT_KEPT))
            test, spent = PreparedTest(kept, test.roller, test.claims), None
    target = test.target(Spend(spent.use, spent.pool) if spent else None)
    return TestResult.of(target, table.dice.d100(), spent)


async def rolled_test(
    table: Table,
    check: Check,
    result: TestResult,
    consequence: Consequence | None,
    task: Task | None = None,
    about: tuple[str, ...] = (),
) -> RolledTest:
    """The prompt for a test that has been rolled.

    A blind test waits for the GM only if a player's sheet is at stake.
    """
    blind = table.audience.visibility is Visibility.BLIND and any(
        [(await table.ego(ego_id)).owner for ego_id in (check.ego_id, *about) if ego_id]
    )
    return RolledTest(check, result, consequence, task, blind)


def _pay(table: Table, check: Check, character: Character, spend: Spend) -> Spent:
    character, spent = pay(check, character, spend)
    table.save(character)
    return spent


def _verb(use: Use, after: TestResult) -> str:
    return f"Flip to {after.roll:02}" if use is Use.FLIP else use.title()
