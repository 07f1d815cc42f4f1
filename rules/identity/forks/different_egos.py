"""Merging two different egos: finding a surgeon who will, the forecast, and the test."""

from msgspec.structs import replace

from rules.core.base.durations import DAY, YEAR
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Loss
from rules.core.characters.terms import Network
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.consent import Proposal, with_consent
from rules.core.engine.events import Button, Choice, Event, Visibility
from rules.core.engine.losses import losses, with_losses
from rules.core.engine.prompts import CANCEL, Question, ask, settle_open_rolls
from rules.core.engine.table import Table
from rules.identity.forks.composites import combine, conclude
from rules.identity.forks.divergence import divergence_of
from rules.identity.forks.merge_table import Prospect, Row, Terms
from rules.identity.forks.psychosurgery import (
    CONDITIONS,
    MERGE,
    Circumstance,
    Surgery,
    Unsettled,
    arrange,
    refuse_if_under_way,
)
from rules.play.checks.check import Check, Modifier, Target, TestResult
from rules.play.checks.flow import Consequence, roll_test
from rules.play.rep.favors import Favor, FavorSpent, is_used_up, rep_check, spend_favor
from rules.play.roster.finding import named
from rules.play.roster.lineage import known_kin

TIMEFRAME = 10 * DAY
DIFFERENT_EGOS = Row("different egos", -60, "", "5d6", Loss.NONE)
_BARRED = Circumstance.ACCELERATED  # Nothing shortens the timeframe.
_SEARCH = Button("search", "Find a surgeon (g-rep)", "main")
_WAIVE = Button("waive", "Waive the favor (GM)", gm_only=True)


class Pairing(Record):
    """Two egos, and whether a surgeon has been found who is willing."""

    first: str
    second: str
    surgery: Surgery
    willing: bool = False

    async def procedure(self, table: Table) -> tuple[Character, Character, Terms, Check]:
        first, second = await table.character(self.first), await table.character(self.second)
        terms = Terms.of(DIFFERENT_EGOS, first, second, unsafe=self.surgery.unsafe)
        modifiers = (Modifier("Different egos", DIFFERENT_EGOS.modifier),)
        return (
            first,
            second,
            terms,
            self.surgery.check(table, "Merging Test", modifiers, first, second),
        )

    async def forecast(self, table: Table) -> Event:
        first, second, terms, check = await self.procedure(table)
        await refuse_if_under_way(table, first.ego, second.ego)
        target = await self.surgery.target(table, check)
        prospects = terms.prospects(target.value, defaulting=target.defaulting)
        odds = EgoMergeForecast(
            first.who, second.who, target, self.surgery.at_clinic, prospects, self.willing
        )
        # The second ego is put away whatever the roll, and the first just so on a failure.
        lost = await losses(table, lambda t: conclude(t, first.id, second.id), second.id)
        risked = await losses(table, lambda t: conclude(t, second.id, first.id), first.id)
        return with_losses(odds, (*lost, *(replace(r, fate="on a failure") for r in risked)))


class EgoMergeForecast(Tagged, Event):
    """The odds of merging two different egos."""

    first: Who
    second: Who
    target: Target
    at_clinic: bool
    prospects: tuple[Prospect, ...]
    willing: bool

    @property
    def takes(self) -> int:
        # Offered beforehand, so that the composite's hard week starts once the surgery is over.
        return TIMEFRAME


class SurgeonSought(Tagged, Event):
    """The g-rep test for a surgeon, and the favor if it was spent."""

    test: TestResult
    favor: FavorSpent | None


class EgoMergeRoll(Tagged, Consequence, Unsettled):
    """A composite on a success, and a gamma fork on a failure."""

    pairing: Pairing
    terms: Terms

    @property
    def stakes(self) -> str:
        return "A composite ego on a success; a shattered gamma fork on a failure."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return (max(-1, result.grade.rank),)

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        await combine(
            table, self.pairing.first, self.pairing.second, result, self.terms.toll(result.grade)
        )


class EgoMerge(Tagged, Proposal):
    """A merge of different egos that its proposer has confirmed."""

    pairing: Pairing

    async def describe(self, table: Table) -> Event:
        return await self.pairing.forecast(table)

    async def carry_out(self, table: Table) -> None:
        pairing = self.pairing
        await settle_open_rolls(table, pairing.first)
        await settle_open_rolls(table, pairing.second)
        _, _, terms, check = await pairing.procedure(table)
        await pairing.surgery.operate(
            table, check, EgoMergeRoll(pairing, terms), pairing.first, pairing.second
        )


class ConfirmEgoMerge(Tagged, Question):
    """The forecast. Until a surgeon is found or the GM waives that, only a GM can go ahead."""

    pairing: Pairing
    user_id: int

    @property
    def binding(self) -> bool:
        return True

    async def put(self, table: Table, **changes: object) -> None:
        pairing = replace(self.pairing, **changes)
        await ask(
            table,
            replace(self, pairing=pairing),
            user_id=self.user_id,
            about=(pairing.first, pairing.second),
        )

    async def pose(self, table: Table) -> Posed:
        pairing = self.pairing
        buttons: list[Choice] = [_SEARCH, _WAIVE, replace(MERGE, gm_only=True)]
        if pairing.willing:
            *_, check = await pairing.procedure(table)
            buttons = [*await pairing.surgery.merge_buttons(table, check)]
        menu = pairing.surgery.menu(_BARRED)
        return Posed(await pairing.forecast(table), (menu, *buttons, CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        pairing, surgery = self.pairing, self.pairing.surgery
        egos = pairing.first, pairing.second
        if answer.key == CONDITIONS:
            await self.put(table, surgery=surgery.under(answer.values))
        elif answer.key == _WAIVE.key:
            await self.put(table, willing=True)
        elif answer.key == _SEARCH.key:
            own = [c for c in [await table.character(e) for e in egos] if table.controls(c.ego)]
            asker = max(own, key=lambda character: character.ego.rep.get(Network.GUANXI, 0))
            await roll_test(
                table,
                rep_check(asker, Network.GUANXI, Favor.MAJOR),
                SurgeonSearch(self),
                about=egos,
            )
        else:
            surgery = replace(surgery, spend=await surgery.spend_for(table, answer.key))
            await with_consent(
                table, EgoMerge(replace(pairing, surgery=surgery, willing=True)), egos
            )


class SurgeonSearch(Tagged, Consequence):
    """The Rep Test for a Major favor. A failure spends the favor only if it is critical."""

    then: ConfirmEgoMerge

    @property
    def stakes(self) -> str:
        return "A Major favor, for a surgeon who will merge two egos."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return result.grade.success, not result.grade.is_critical_failure

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        assert check.ego_id is not None
        spends = is_used_up(result.grade)
        favor = (
            await spend_favor(table, check.ego_id, Network.GUANXI, Favor.MAJOR) if spends else None
        )
        table.tell(SurgeonSought(result, favor))
        if result.grade.success:
            await self.then.put(table, willing=True)


async def call_ego_merge(
    table: Table,
    first: str,
    second: str,
    *,
    surgeon: str | None = None,
    surgeon_skill: int | None = None,
    modifier: int = 0,
    visibility: Visibility = Visibility.PUBLIC,
) -> None:
    one, other = await named(table, first), await named(table, second)
    refuse_unless_a_pair(table, one, other)
    divergence = await divergence_of(table, one.ego, other.ego)
    close = divergence is not None and divergence.seconds <= YEAR
    if close and not table.is_gm and await known_kin(table, one.ego, other.ego, table.viewer):
        raise Refusal(
            f"{one.name} and {other.name} are forks, a year or less apart. Use /merge fork."
        )
    surgery = await arrange(table, surgeon, surgeon_skill, modifier, one.id, other.id)
    table.set_visibility(visibility, one.ego, other.ego)
    await offer_ego_merge(table, one.id, other.id, surgery)


async def offer_ego_merge(table: Table, first: str, second: str, surgery: Surgery) -> None:
    surgery = surgery.under(tuple(c for c in surgery.circumstances if c is not _BARRED))
    await ConfirmEgoMerge(Pairing(first, second, surgery), table.actor.id).put(table)


def refuse_unless_a_pair(table: Table, one: Character, other: Character) -> None:
    if one.id == other.id:
        raise Refusal(f"{one.name} can't merge with themself. Name two different characters.")
    if not (table.controls(one.ego) or table.controls(other.ego)):
        raise Refusal(f"Neither {one.name} nor {other.name} is your character.")
