"""Cards for conditions, and for the checks that keep them off."""

from cogs.embeds.cards import Card, Tone, render
from cogs.embeds.wording import graded_lines, lasting, number, roll_call, whose
from rules.play.checks.check import TestResult
from rules.play.health.confusion import WitsGathered
from rules.play.health.marking import ConditionGiven
from rules.table.combat.shock import ShockFelt


def check_card(test: TestResult, outcome: str) -> Card:
    """A check that something else forced. It is one line of that thing's card, where it can be."""
    title, tone = whose(test.target), Tone.GOOD if test.grade.success else Tone.BAD
    rider = f"{title} {test.roll:02}/{number(test.target.value)}: **{outcome}**"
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
