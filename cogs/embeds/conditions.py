"""Cards for conditions, and for the checks that keep them off."""

from cogs.embeds.cards import Card, Tone, render
from cogs.embeds.wording import graded_lines, lasting, number, roll_call, whose
from rules.play.checks.check import TestResult
from rules.play.health.confusion import WitsGathered
from rules.play.health.hazards import HazardMet
from rules.play.health.marking import ConditionGiven
from rules.play.health.resisting import Resisted
from rules.table.combat.grappling import Struggled
from rules.table.combat.shock import ShockFelt


def check_card(test: TestResult, outcome: str) -> Card:
    """A check that something else forced. It is one line of that thing's card, where it can be."""
    title, tone = whose(test.target), Tone.GOOD if test.grade.success else Tone.BAD
    rider = f"{_brief(test)}: **{outcome}**"
    return Card(f"{title}: {outcome}", graded_lines(test), tone=tone, rider=rider)


@render.register
def condition_given(event: ConditionGiven) -> Card:
    left = event.ongoing.left
    title = f"{roll_call(event.bearers)}: {event.ongoing.name}"
    return Card(f"{title} for {lasting(left)}" if left else title, [event.summary])


@render.register
def wits_gathered(event: WitsGathered) -> Card:
    return check_card(event.test, event.impulse or "acts as usual")


@render.register
def shock_felt(event: ShockFelt) -> Card:
    out = f"prone, out for {lasting(event.out_for)}, then " if event.out_for else ""
    return check_card(event.test, f"{out}stunned for {lasting(event.stunned_for)}")


@render.register
def resisted(event: Resisted) -> Card:
    lot = [
        a.name.lower() + (f" for {lasting(a.lasts)}" if a.lasts else "") for a in event.afflictions
    ]
    return check_card(event.test, ", ".join(filter(None, [event.upshot, *lot])) or "resists")


@render.register
def struggled(event: Struggled) -> Card:
    outcome, who, holder = event.outcome, event.who.name, event.holder.name
    rolls = [_brief(side) for side in (outcome.first, outcome.second)]
    if outcome.winner != 0:
        return Card(f"{holder} keeps hold of {who}", rolls, tone=Tone.BAD)
    title = (
        f"{who} turns the hold on {holder}" if event.turned else f"{who} breaks free of {holder}"
    )
    return Card(title, rolls, tone=Tone.GOOD)


@render.register
def hazard_met(event: HazardMet) -> Card:
    title = f"{event.who.name} is {event.mark.lower()}"
    if event.lasts:
        return Card(f"{title} for {lasting(event.lasts)}", [event.summary], tone=Tone.BAD)
    ending = f"It goes on as the clock moves, until /condition remove {event.mark}."
    return Card(title, [event.summary, ending], tone=Tone.BAD)


def _brief(test: TestResult) -> str:
    if test.target.concealed:
        return f"{whose(test.target)}: {test.grade.label}"
    return f"{whose(test.target)} {test.roll:02}/{number(test.target.value)}"
