"""Frequent merging: merges take no test, and the ego owes one for each month of them."""

from msgspec.structs import replace

from rules.core.base.durations import MONTH
from rules.core.base.names import MAX_NAME
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.character import Character
from rules.core.characters.ego import Loss, Trait
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Event, Menu, Option
from rules.core.engine.prompts import Question, ask
from rules.core.engine.table import Table
from rules.identity.forks.merge_plan import Assessment
from rules.identity.forks.merge_table import Prospect, Terms, marked, row_for
from rules.identity.forks.psychosurgery import Surgery
from rules.play import clock
from rules.play.checks.check import Check, Modifier, Target, TestResult
from rules.play.checks.flow import ROLL, Consequence
from rules.play.health.stress import Strain, suffer
from rules.play.health.stress_values import Dose

PENALTY = -10
_KEY = "monthly-merging"
_PENALTIES = range(PENALTY, -70, -10)


class MonthOfMerges(Tagged, clock.Happening):
    """The forks that an ego has merged untested, and the longest that any was away."""

    forks: tuple[str, ...]
    longest: int
    surgery: Surgery

    async def happen(self, table: Table, ego_id: str) -> None:
        await ask(table, MonthlyTest(ego_id, self), ego_id=ego_id)


class MonthlyTestDue(Tagged, Event):
    """The month's Merging Test, before its roll."""

    who: Who
    month: MonthOfMerges
    terms: Terms
    target: Target
    prospects: tuple[Prospect, ...]


class MonthReckoned(Tagged, Event):
    """The month's Merging Test, and its toll."""

    month: MonthOfMerges
    test: TestResult
    loss: Loss
    dose: Dose
    strain: Strain
    scar: Trait | None


class MonthlyRoll(Tagged, Consequence):
    """The toll of a month of merges."""

    ego_id: str
    month: MonthOfMerges
    terms: Terms

    @property
    def stakes(self) -> str:
        return "The stress and memory loss of this month's merges."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return self.terms.worth(result)

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        toll, forks = self.terms.toll(result.grade), self.month.forks
        dose = toll.dose(table.dice)
        spread = listed(forks) if len(listed(forks)) <= MAX_NAME else f"{len(forks)} forks"
        character, scar = marked(await table.character(self.ego_id), toll, (spread,))
        table.save(character)
        await suffer(
            table,
            self.ego_id,
            dose.points,
            None,
            lambda strain: MonthReckoned(self.month, result, toll.loss, dose, strain, scar),
        )


class MonthlyTest(Tagged, Question):
    """Waits for the roll. Until then the GM can raise the penalty."""

    ego_id: str
    month: MonthOfMerges
    penalty: int = PENALTY

    async def pose(self, table: Table) -> Posed:
        character = await table.character(self.ego_id)
        terms, surgery, check = await self._procedure(table, character)
        target = await surgery.target(table, check)
        prospects = terms.prospects(target.value, defaulting=target.defaulting)
        options = tuple(
            Option(str(p), f"Frequent merging {p}", chosen=p == self.penalty) for p in _PENALTIES
        )
        menu = Menu("penalty", "Penalty (GM)", options, gm_only=True)
        month = replace(self.month, surgery=surgery)
        return Posed(MonthlyTestDue(character.who, month, terms, target, prospects), (menu, ROLL))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.values:
            await ask(table, replace(self, penalty=int(answer.values[0])), ego_id=self.ego_id)
            return
        terms, surgery, check = await self._procedure(table, await table.character(self.ego_id))
        await surgery.operate(
            table, check, MonthlyRoll(self.ego_id, self.month, terms), self.ego_id
        )

    async def _procedure(self, table: Table, character: Character) -> tuple[Terms, Surgery, Check]:
        terms, surgery = (
            Terms.of(row_for(self.month.longest, character), character),
            self.month.surgery,
        )
        surgeon = await table.ego(surgery.surgeon_id) if surgery.surgeon_id else None
        if surgeon and (surgeon.id == character.id or not surgeon.is_active):
            surgery = Surgery()
        modifiers = (*terms.modifiers, Modifier("Frequent merging", self.penalty))
        return terms, surgery, surgery.check(table, "Monthly Merging Test", modifiers, character)


async def tally(table: Table, merge: Assessment) -> int | None:
    """Add an untested merge, and any that the fork itself owes for, to the survivor's month.

    Returns how long it is until the test falls due, if this merge added to it.
    """
    inherited = await clock.booked(table, merge.fork.id, _KEY)
    if not (merge.plan.untested or inherited):
        return None
    booked = [*await clock.booked(table, merge.into.id, _KEY), *inherited]
    months = [
        appointment.what for appointment in booked if isinstance(appointment.what, MonthOfMerges)
    ]
    if merge.plan.untested:
        name = merge.fork.ego.public_name
        months.append(MonthOfMerges((name,), merge.separation.seconds, merge.plan.surgery))
    month = MonthOfMerges(
        tuple(name for month in months for name in month.forks),
        max(month.longest for month in months),
        months[-1].surgery,
    )
    at = min((appointment.at for appointment in booked), default=table.now + MONTH)
    await clock.book(table, at, merge.into.id, _KEY, month)
    return at - table.now


async def call_monthly_test(table: Table, character: Character) -> None:
    """Bring the month's test forward, for a group that does not move the clock."""
    booked = await clock.booked(table, character.id, _KEY)
    if not booked:
        raise Refusal(
            f"{character.name} owes no monthly Merging Test. One that is due is in /pending."
        )
    await clock.unbook(table, character.id, _KEY)
    await booked[0].what.happen(table, character.id)
