"""Conjoin: a merge of memories after which both go on living."""

from msgspec.structs import replace

from rules.core.base.arithmetic import divide_up
from rules.core.base.durations import MONTH, TURN
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.ego import Loss, Trait
from rules.core.characters.terms import Aptitude
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Audience, Button, Event, Notice, Visibility
from rules.core.engine.prompts import Question, ask, withdraw
from rules.core.engine.secrets import CHANNEL
from rules.core.engine.table import Table
from rules.identity.forks.divergence import divergence_of, sync
from rules.identity.forks.merge_table import Prospect, Terms, marked, row_for
from rules.identity.psi.links import insiders
from rules.identity.psi.nearness import cannot_attune, near_to
from rules.identity.psi.sleights import CONJOIN
from rules.play.checks.check import Check, Target, TestResult
from rules.play.checks.flow import Consequence, ask_test, roll_test
from rules.play.checks.preparing import forecast
from rules.play.health.stress import Strain, suffer
from rules.play.health.stress_values import Dose
from rules.play.roster.lineage import known_kin, pair_id

_CONJOIN = Button("conjoin", "Conjoin", "main")
_OPT_OUT = Button("opt-out", "Opt out")


class Outlook(Record):
    """One fork's check, and its odds."""

    target: Target
    prospects: tuple[Prospect, ...]


class ConjoinForecast(Tagged, Event):
    """What syncing could cost each fork. `deciding` may yet opt out."""

    pair: tuple[Who, Who]
    apart: int
    span: str
    outlooks: tuple[Outlook, ...]
    deciding: Who


class Conjoined(Tagged, Event):
    """One fork's share of a Conjoin."""

    other: Who
    test: TestResult
    apart: int
    loss: Loss
    dose: Dose
    strain: Strain
    scar: Trait | None

    @property
    def takes(self) -> int:
        return timeframe(self.apart)

    @property
    def survives_masking(self) -> bool:
        return not self.strain.who.alias


class ConjoinRoll(Tagged, Consequence):
    """The memories cross whatever the roll."""

    other: str
    apart: int
    terms: Terms

    @property
    def stakes(self) -> str:
        return "The memories cross either way; the roll decides the stress and the memory loss."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return self.terms.worth(result)

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        assert check.ego_id is not None
        other, toll = await table.ego(self.other), self.terms.toll(result.grade)
        dose = toll.dose(table.dice)
        fork, scar = marked(await table.character(check.ego_id), toll, (other.public_name,))
        table.save(fork)

        def told_as(strain: Strain) -> Conjoined:
            return Conjoined(other.who, result, self.apart, toll.loss, dose, strain, scar)

        await suffer(table, fork.id, dose.points, None, told_as)


class ConjoinOffer(Tagged, Question):
    """The chance to opt out. Conjoin is automatic, so it goes ahead when nobody does."""

    pair: tuple[str, str]
    undecided: tuple[str, ...]
    apart: int | None = None  # Overrides the clock.

    @property
    def lapses(self) -> bool:
        return True

    @property
    def key(self) -> str:
        return _offer_key(*self.pair)

    async def put(self, table: Table) -> None:
        await ask(table, self, ego_id=self.undecided[0], about=self.pair)

    async def pose(self, table: Table) -> Posed:
        one, other = await _conjoinable(table, *self.pair)
        apart = await self._apart(table)
        outlooks = []
        for fork in (one, other):
            terms = _terms(apart, fork)
            target = await forecast(table, _check(fork, terms), roller=fork)
            outlooks.append(Outlook(target, terms.prospects(target.value)))
        deciding = (await table.ego(self.undecided[0])).who
        span = row_for(apart).span
        shown = ConjoinForecast((one.who, other.who), apart, span, tuple(outlooks), deciding)
        return Posed(shown, (_CONJOIN, _OPT_OUT))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == _OPT_OUT.key:
            who = (await table.ego(self.undecided[0])).who
            line = "The two minds stay apart. /psi conjoin offers it again."
            table.tell(Notice(f"{who.name} opts out of Conjoin", (line,), about=(who,)))
            return
        waiting = [e for e in self.undecided[1:] if not table.controls(await table.ego(e))]
        if waiting:
            await replace(self, undecided=tuple(waiting)).put(table)
        else:
            await self._conjoin(table, at_once=True)

    async def lapse(self, table: Table) -> None:
        if not await _obstacle(table, *self.pair):
            await self._conjoin(table, at_once=False)

    async def _apart(self, table: Table) -> int:
        return await time_apart(table, *self.pair) if self.apart is None else self.apart

    async def _conjoin(self, table: Table, *, at_once: bool) -> None:
        apart = await self._apart(table)
        if await time_apart(table, *self.pair):  # Else a hypermesh may be holding it at zero.
            await sync(table, *self.pair)
        for ego_id, other in (self.pair, self.pair[::-1]):
            fork = await table.character(ego_id)
            terms = _terms(apart, fork)
            call = roll_test if at_once and table.controls(fork.ego) else ask_test
            await call(table, _check(fork, terms), ConjoinRoll(other, apart, terms))


def timeframe(apart: int) -> int:
    """An action turn for each month apart, or part of one."""
    return TURN * max(1, divide_up(apart, MONTH))


async def offer_conjoin(table: Table, first: str, second: str, *, apart: int | None = None) -> None:
    """Begin a Conjoin between two who have come near, if they can and have anything to share."""
    if await _obstacle(table, first, second):
        return
    one, other = await table.character(first), await table.character(second)
    is_known = await known_kin(table, one.ego, other.ego, table.viewer)
    if is_known and (apart or await time_apart(table, first, second)):
        await withdraw_offer(table, first, second)
        with table.addressing(await kin_audience(table, one, other)):
            await ConjoinOffer((first, second), (first, second), apart).put(table)


async def withdraw_offer(table: Table, first: str, second: str) -> None:
    await withdraw(table, _offer_key(first, second))


async def kin_audience(table: Table, one: Character, other: Character) -> Audience:
    if not await known_kin(table, one.ego, other.ego, CHANNEL):
        return Audience(Visibility.BLIND)  # Only a GM can know that these two are kin.
    return await insiders(table, one.id) if other.id in one.ego.swarm_links else table.audience


def unattuned(one: Character, other: Character, sleight: str) -> str:
    reasons = ((fork, cannot_attune(fork, sleight)) for fork in (one, other))
    return next((f"{fork.name} can't use {sleight}: {why}." for fork, why in reasons if why), "")


async def _obstacle(table: Table, first: str, second: str) -> str:
    one, other = [await table.at_home(await table.ego(ego_id)) for ego_id in (first, second)]
    if one.ego.family != other.ego.family or second not in await near_to(table, one.ego):
        return "Conjoin takes two forks of one ego, within 40 m."
    return unattuned(one, other, CONJOIN)


async def _conjoinable(table: Table, first: str, second: str) -> tuple[Character, Character]:
    if reason := await _obstacle(table, first, second):
        raise Refusal(reason)
    return await table.character(first), await table.character(second)


async def time_apart(table: Table, first: str, second: str) -> int:
    divergence = await divergence_of(table, await table.ego(first), await table.ego(second))
    return divergence.seconds if divergence else 0


def _terms(apart: int, fork: Character) -> Terms:
    return Terms.of(row_for(apart, fork), fork)


def _check(fork: Character, terms: Terms) -> Check:
    situations = (Stat.CONJOINING,)
    return Check(fork.id, Aptitude.WIL, None, CONJOIN, terms.modifiers, situations)


def _offer_key(first: str, second: str) -> str:
    return f"conjoin:{pair_id(first, second)}"
