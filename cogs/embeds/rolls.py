"""Cards for free rolls and for tests."""

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.wording import (
    GM_CHOOSES,
    dotted,
    graded_lines,
    number,
    short_roll,
    target_lines,
    test_lines,
    whose,
    working,
)
from rules.core.base.durations import spoken
from rules.core.base.refusal import counted
from rules.core.dice import Roll, Throw
from rules.core.engine.timing import TimeRolled
from rules.play.checks.check import TestResult
from rules.play.checks.flow import TestAsked, TestRolled
from rules.play.checks.grading import Grade
from rules.play.checks.opposed import Opposed
from rules.play.checks.tasks import TaskTime
from rules.play.rolls.rolling import DiceRolled

_WORKING_ROOM = 1200  # Characters, so that the largest roll still fits one card.


@render.register
def dice_rolled(event: DiceRolled) -> Card:
    first, *others = event.rolls
    what = dotted([(event.who or event.roller).name, event.label or first.notation[:60]])
    room = _WORKING_ROOM // len(event.rolls)
    verdicts = [f" · {event.goal}: {'yes' if met else 'no'}" for met in event.reached]
    verdicts = verdicts or [""] * len(event.rolls)
    if not others:
        # The total is said twice, since a long label can push it out of the title.
        line = f"{first.notation}: {_working(first, room)} = **{_total(first)}**"
        return Card(f"{what}: {_total(first)}", [line + verdicts[0]])
    lines = [
        f"**{_total(roll)}** from {_working(roll, room)}{verdict}"
        for roll, verdict in zip(event.rolls, verdicts, strict=True)
    ]
    return Card(
        f"{what}, {len(event.rolls)} times", [first.notation if event.label else "", *lines]
    )


@render.register
def time_rolled(event: TimeRolled) -> Card:
    room = _WORKING_ROOM // len(event.rolls)
    lines = [f"{r.notation}: {_working(r, room)} = **{_total(r)}**" for r in event.rolls]
    return Card(f"{event.typed[:60]}: {spoken(event.seconds)}", lines)


def _total(roll: Roll) -> str:
    alone = roll.working[0] if len(roll.working) == 1 else None
    return (
        f"{roll.total:02}" if isinstance(alone, Throw) and alone.percentile else number(roll.total)
    )


def _working(roll: Roll, room: int) -> str:
    shown = (working(roll, most) for most in (100, 50, 20, 5, 1))
    return next((text for text in shown if len(text) <= room), "too many dice to list")


def tone_of(grade: Grade) -> Tone:
    if grade.success:
        return Tone.GOOD
    return Tone.GRAVE if grade.critical else Tone.BAD


@render.register
def test_asked(event: TestAsked) -> list[Card]:
    target, against = event.target, event.against
    title = f"{whose(target)}: waiting for the roll"
    odds, *working = target_lines(target)
    at_stake = short_roll(f"To beat: {whose(against.target)}", against) if against else event.stakes
    fields = [side_field(against)] if against else []
    return [
        Card(title, [dotted([odds, at_stake]), *target.remarks], tone=Tone.WAITING),
        Card(title, [odds, *working, event.stakes], fields, Tone.WAITING, details=True),
    ]


@render.register
def test_rolled(event: TestRolled) -> list[Card]:
    if not event.stakes:
        return [settled_card(event)]
    result = event.result
    title = f"{whose(result.target)}: {result.grade.label} so far"
    line = dotted([short_roll("Rolled", result), event.stakes])
    return [
        Card(title, [line, *result.target.remarks], tone=Tone.WAITING),
        Card(title, test_lines(result), tone=Tone.WAITING, details=True),
    ]


def settled_card(event: TestRolled) -> Card:
    result = event.result
    title = f"{whose(result.target)}: {result.grade.label}"
    time = _time(event.time) if event.time else ""
    advice = _advice(result.grade, hastens=event.hastens)
    return Card(title, [*test_lines(result), time], tone=tone_of(result.grade), footer=advice)


def _time(time: TaskTime) -> str:
    if not time.finished:
        return f"Time lost: {spoken(time.spent)}"
    quicker = f", or {spoken(time.quickest)} with superiors spent on time" if time.quickest else ""
    return f"Takes {spoken(time.spent)}{quicker}"


def _advice(grade: Grade, *, hastens: bool = False) -> str:
    if grade.critical:
        return "What a critical does is the GM's call."
    if grade.superiors and grade.success and hastens:
        return f"{counted(grade.superiors, 'superior')} spent on time."
    if grade.superiors:
        who = "Pick" if grade.success else "The GM picks"
        picks = "quality, quantity, detail, time, covertness or damage"
        return f"{who} {counted(grade.superiors, 'result')}: {picks}."
    return ""


@render.register
def opposed(event: Opposed) -> Card:
    sides = (event.first, event.second)
    fields = [side_field(side) for side in sides]
    leader = None if event.winner is None else _side(sides[event.winner])
    if event.deciding:
        standing = f"{leader} is ahead" if leader else "a deadlock so far"
        decider = event.deciding.who.name if event.deciding.who else event.deciding.title
        is_hidden = event.deciding.who and event.deciding.concealed
        line = GM_CHOOSES if is_hidden else f"{decider} may spend a point, or accept."
        return Card(f"Opposed test: {standing}", [line], fields, Tone.WAITING, "Not settled yet")
    time = _time(event.time) if event.time else ""
    if leader is None:
        return Card(
            "Opposed test: a deadlock",
            ["The GM may let it stand, or give it to the higher roll or skill.", time],
            fields,
        )
    better = f"{event.may_improve.name} may still spend a point." if event.may_improve else ""
    return Card(
        f"Opposed test: {leader} wins",
        [better, time],
        fields,
        Tone.BAD if event.winner else Tone.GOOD,
    )


def side_field(result: TestResult) -> Field:
    if result.target.concealed:
        return Field(whose(result.target), graded_lines(result))
    return Field(f"{whose(result.target)}: {result.grade.label}", test_lines(result))


def _side(result: TestResult) -> str:
    if who := result.target.who:
        return who.name
    return "the opposition" if result.target.title == "Opposition" else "the roller"
