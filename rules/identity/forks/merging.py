"""Merging a fork: from the forecast, by consent and the surgeon's test, to one ego."""

from msgspec.structs import replace

from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.consent import Proposal, with_consent
from rules.core.engine.events import Button, Choice, Event, Menu, Option, Visibility
from rules.core.engine.losses import forewarned
from rules.core.engine.menus import MENU_SIZE, MORE, on_page, paged_menu
from rules.core.engine.prompts import CANCEL, Question, ask, settle_open_rolls
from rules.core.engine.secrets import CHANNEL
from rules.core.engine.table import Table
from rules.core.engine.timing import read_duration
from rules.identity.forks.different_egos import offer_ego_merge, refuse_unless_a_pair
from rules.identity.forks.merge_plan import Assessment, MergePlan, Separation, assess, forecast
from rules.identity.forks.merge_table import Terms
from rules.identity.forks.psychosurgery import CONDITIONS, Unsettled, arrange
from rules.identity.forks.uniting import unite
from rules.play.checks.check import Check, TestResult
from rules.play.checks.flow import Consequence
from rules.play.roster.finding import active_ego, named
from rules.play.roster.lineage import home_of, known_kin, line_of

_KEEP = "keep"
_DROP = "drop"
_ROLL_ANYWAY = Button("roll", "Roll it as normal")
_AS_STRANGERS = Button("strangers", "Treat as different egos")


class MergeRoll(Tagged, Consequence, Unsettled):
    """The egos unite whatever the roll, on the terms that held when it was called for."""

    plan: MergePlan
    terms: Terms
    separation: Separation

    @property
    def stakes(self) -> str:
        return "The egos unite either way; the roll decides the stress and the memory loss."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return self.terms.worth(result)

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        await unite(table, await assess(table, self.plan), self.separation, self.terms, result)

    async def waive(self, table: Table, check: Check) -> None:
        await unite(table, await assess(table, self.plan), self.separation, self.terms, None)


class ForkMerge(Tagged, Proposal):
    """A merge that its proposer has confirmed."""

    plan: MergePlan

    async def describe(self, table: Table) -> Event:
        return await _foreseen(table, await assess(table, self.plan))

    async def carry_out(self, table: Table) -> None:
        plan = self.plan
        await settle_open_rolls(table, plan.fork)
        await settle_open_rolls(table, plan.into)
        merge = await assess(table, plan)
        if plan.untested:
            await unite(table, merge, merge.separation, merge.terms, None)
        else:
            roll = MergeRoll(plan, merge.terms, merge.separation)
            await plan.surgery.operate(table, merge.check(table), roll, plan.fork, plan.into)


class ConfirmMerge(Tagged, Question):
    """The forecast, with all that can still be changed about the merge."""

    plan: MergePlan
    user_id: int
    page: int = 0

    @property
    def binding(self) -> bool:
        return True

    async def put(self, table: Table) -> None:
        await ask(table, self, user_id=self.user_id, about=(self.plan.fork, self.plan.into))

    async def pose(self, table: Table) -> Posed:
        plan = self.plan
        merge = await assess(table, plan)
        choices: list[Choice] = [] if plan.untested else [plan.surgery.menu()]
        if merge.droppable:
            options = [Option(t, t, chosen=t in plan.dropped) for t in merge.droppable[:MENU_SIZE]]
            label = "Traits to leave behind (GM)"
            choices.append(Menu(_DROP, label, tuple(options), 0, len(options), gm_only=True))
        choices += paged_menu(
            _KEEP, "Advancements to keep", _options(merge), self.page, several=True
        )
        buttons = await plan.surgery.merge_buttons(table, merge.check(table))
        choices += [buttons[0], _ROLL_ANYWAY] if plan.untested else buttons
        if merge.is_estranged:
            choices.append(_AS_STRANGERS)
        return Posed(await _foreseen(table, merge), (*choices, CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        plan = self.plan
        if answer.key == MORE:
            await replace(self, page=self.page + 1).put(table)
        elif answer.key == _AS_STRANGERS.key:
            await offer_ego_merge(table, plan.into, plan.fork, plan.surgery)
        elif answer.key in (CONDITIONS, _KEEP, _DROP, _ROLL_ANYWAY.key):
            await replace(self, plan=await self._amended(table, answer)).put(table)
        else:
            surgery = replace(plan.surgery, spend=await plan.surgery.spend_for(table, answer.key))
            await with_consent(
                table, ForkMerge(replace(plan, surgery=surgery)), (plan.fork, plan.into)
            )

    async def _amended(self, table: Table, answer: Answer) -> MergePlan:
        plan = self.plan
        if answer.key == _DROP:
            return replace(plan, dropped=answer.values)
        if answer.key == CONDITIONS:
            return replace(plan, surgery=plan.surgery.under(answer.values))
        if answer.key == _KEEP:
            shown = {
                option.value for option in on_page(_options(await assess(table, plan)), self.page)
            }
            plan = replace(
                plan, keep=(*(key for key in plan.keep if key not in shown), *answer.values)
            )
        # Advancements come across only by a test.
        return replace(plan, untested=plan.untested and answer.key == _KEEP and not plan.keep)


async def offer_merge(
    table: Table,
    fork: str,
    into: str | None = None,
    *,
    surgeon: str | None = None,
    surgeon_skill: int | None = None,
    apart: str | None = None,
    modifier: int = 0,
    visibility: Visibility = Visibility.PUBLIC,
) -> None:
    """Show the forecast for merging a fork: by default into its nearest ancestor in play."""
    merging = await named(table, fork)
    survivor = await named(table, into) if into else await _default_survivor(table, merging)
    await _refuse_unless_mergeable(table, merging, survivor)
    surgery = await arrange(table, surgeon, surgeon_skill, modifier, merging.id, survivor.id)
    table.set_visibility(visibility, merging.ego, survivor.ego)
    if not await known_kin(table, merging.ego, survivor.ego, CHANNEL) and table.audience.is_public:
        table.set_visibility(Visibility.PRIVATE)
    time = read_duration(table, apart) if apart else None
    plan = MergePlan(
        merging.id, survivor.id, surgery, time, untested=table.campaign.frequent_merging
    )
    await ConfirmMerge(plan, table.actor.id).put(table)


async def _default_survivor(table: Table, fork: Character) -> Character:
    for ego in (await home_of(table, fork.ego), await active_ego(table)):
        if ego and ego.id != fork.id and await known_kin(table, fork.ego, ego, table.viewer):
            return await table.character(ego.id)
    raise Refusal(
        f"{fork.name} has no parent in play to merge into. Name another fork of the same ego "
        "with the into option, or use /merge egos for two different egos."
    )


async def _refuse_unless_mergeable(table: Table, fork: Character, into: Character) -> None:
    refuse_unless_a_pair(table, fork, into)
    if not await known_kin(table, fork.ego, into.ego, table.viewer):
        raise Refusal(f"{fork.name} and {into.name} are not forks of one ego. Use /merge egos.")
    if any(ancestor.id == fork.id for ancestor in await line_of(table, into.ego)):
        raise Refusal(f"{into.name} is a fork of {fork.name}. Merge them the other way round.")


async def _foreseen(table: Table, merge: Assessment) -> Event:
    """The forecast, and what the fork's player would part with whatever the roll."""

    async def untested(stage: Table) -> None:
        await unite(stage, merge, merge.separation, merge.terms, None)

    return await forewarned(table, await forecast(table, merge), untested, merge.fork.id)


def _options(merge: Assessment) -> list[Option]:
    return [
        Option(gain.key, gain.label, f"{gain.cp} CP", chosen=gain.key in merge.plan.keep)
        for gain in merge.offered
    ]
