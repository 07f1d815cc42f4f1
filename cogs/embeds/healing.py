"""Cards for bleeding, treatment and recovery."""

from collections.abc import Iterator

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.conditions import check_card
from cogs.embeds.damage import healed_lines
from cogs.embeds.health import healed_summary, track_lines
from cogs.embeds.wording import graded_lines, rolled, whose
from rules.core.base.durations import spoken
from rules.core.base.refusal import counted
from rules.identity.morphs.death import AFTER_DEATH
from rules.play.health.bleeding import Bled, StabilizingTried
from rules.play.health.minds import GOAL_BONUS, MindRested, Relief
from rules.play.health.rates import Conditions, Rate
from rules.play.health.recovery import Convalescence, Recovered
from rules.play.health.resting import Prognosis
from rules.play.health.treatment import Treated

_DICE_LISTED = 24


@render.register
def bled(event: Bled) -> Card:
    after, name = event.after, event.who.name
    if after.is_gone and not event.is_played:
        return Card(f"{name} bleeds to death", tone=Tone.GRAVE)
    lines = [
        f"{counted(after.injuries, 'wound')} for {counted(event.turns, 'turn')}",
        f"Damage {event.before.points} → **{after.points}**. The Death Rating is {after.limit}.",
        AFTER_DEATH if after.is_gone else "",
    ]
    lost = after.points - event.before.points
    title = f"{name} bleeds to death" if after.is_gone else f"{name} bleeds: {lost} damage"
    return Card(title, lines, tone=Tone.GRAVE)


@render.register
def stabilizing_tried(event: StabilizingTried) -> Card:
    test, name = event.test, event.who.name
    is_own, left = test.target.who == event.who, counted(event.turns, "turn")
    lines = ["" if is_own else f"**{whose(test.target)}**", *graded_lines(test)]
    outcome = f"still bleeding, dead in {left}" if event.turns else "no longer bleeding"
    rider = check_card(test, outcome).rider if is_own else ""
    if not event.turns:
        return Card(f"{name} is {outcome}", lines, tone=Tone.GOOD, rider=rider)
    warning = f"Dead in **{left}**, unless /heal stabilize succeeds."
    return Card(f"{name} is still bleeding", [*lines, warning], tone=Tone.GRAVE, rider=rider)


@render.register
def treated(event: Treated) -> Card:
    result, time, body = event.test.result, event.test.time, event.body
    lines = [f"**{whose(result.target)}**", *graded_lines(result)]
    if time:
        lines.append(f"{'Takes' if time.finished else 'Time lost:'} {spoken(time.spent)}")
    if body:
        dice = f"Healed {rolled(event.roll)}" if event.roll else ""
        outcome = healed_summary("damage", "wound", body.before, body.after)
        fields = [Field("Body", [dice, *healed_lines(body)])]
    elif event.mind:
        outcome, fields = _eased(event.mind), [_mind(event.mind)]
    else:
        return Card(
            f"{result.target.title} does not help {event.patient.name}", lines, tone=Tone.BAD
        )
    return Card(f"{event.patient.name} heals {outcome or 'nothing more'}", lines, fields, Tone.GOOD)


@render.register
def mind_rested(event: MindRested) -> Card:
    name, relief = event.who.name, event.relief
    lines = graded_lines(event.test) if event.test else []
    if relief:
        cause = "rests" if event.test else "meets a goal"
        return Card(f"{name} {cause} and heals {_eased(relief)}", lines, [_mind(relief)], Tone.GOOD)
    if event.test:
        return Card(f"{name} is no better yet", lines, tone=Tone.BAD)
    bonus = f"The next test to heal a disorder is at +{GOAL_BONUS}."
    return Card(f"{name} meets a goal", [bonus], tone=Tone.GOOD)


def _eased(relief: Relief) -> str:
    healed = relief.healed
    return (
        "a disorder"
        if relief.disorder
        else healed_summary("stress", "trauma", healed.before, healed.after)
    )


def _mind(relief: Relief) -> Field:
    if relief.disorder:
        return Field("Mind", [f"{relief.disorder.label} is gone."])
    dice = f"Healed {rolled(relief.roll)}" if relief.roll else ""
    return Field(
        "Mind", [dice, *track_lines("Stress", "Traumas", relief.healed.after, relief.healed.before)]
    )


@render.register
def recovered(event: Recovered) -> list[Card]:
    return [_convalescence(patient) for patient in event.patients]


def _convalescence(patient: Convalescence) -> Card:
    healed = patient.healed
    summary = healed_summary("damage", "wound", healed.before, healed.after)
    lines = [*_sources(patient), *healed_lines(healed)]
    return Card(f"{healed.who.name} heals {summary}", lines, tone=Tone.GOOD)


def _sources(patient: Convalescence) -> Iterator[str]:
    for source in dict.fromkeys(step.source for step in patient.steps):
        steps = [step for step in patient.steps if step.source == source]
        if faces := [face for step in steps for face in step.faces]:
            shown = f": {faces}" if 1 < len(faces) <= _DICE_LISTED else ""
            yield f"{source}, {len(faces)}d10{shown} = {sum(faces)}"
        if points := sum(step.points for step in steps):
            yield f"{source}, {points} damage"
        if wounds := sum(not step.damage for step in steps):
            yield f"{source}, {counted(wounds, 'wound')}"


@render.register
def prognosis(event: Prognosis) -> Card:
    fields = []
    if event.body:
        lines = track_lines("Damage", "Wounds", event.body)
        lines += map(_rate, event.rates) if event.rates else ["This morph does not heal by itself."]
        if event.conditions is not Conditions.DECENT:
            lines.append(
                f"{event.conditions.name.title()} conditions: times are ×{event.conditions}."
            )
        fields.append(Field("Body", lines))
    if event.burden:
        when = f"in {spoken(event.check_in)}" if event.check_in else "now"
        check = f"With no new stress, an INT Check {when} can heal {event.burden.cure}."
        fields.append(Field("Mind", [check]))
    return Card(
        f"{event.who.name} rests", fields=fields, footer="Healing comes as the GM moves the clock."
    )


def _rate(rate: Rate) -> str:
    wounds = f", then a wound per {_span(rate.wound_every)}" if rate.wound_every else ""
    left = f" ({spoken(rate.lasts)} left)" if rate.lasts else ""
    amount = rate.points or f"{rate.dice}d10"
    return f"**{rate.name}**: {amount} per {_span(rate.damage_every)}{wounds}{left}"


def _span(seconds: int) -> str:
    words = spoken(seconds)
    return words.removeprefix("1 ") if words.count(" ") == 1 else words
