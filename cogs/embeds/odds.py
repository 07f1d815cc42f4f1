"""Cards that draw chances as bars."""

from fractions import Fraction

from cogs.embeds.cards import Card, Field, render
from cogs.embeds.wording import bar, number, percent, sum_of, whose
from rules.play.checks.check import BOOST, Use
from rules.play.checks.grading import ROLLS, Grade
from rules.play.rolls.check_odds import OpposedOdds, TestOdds
from rules.play.rolls.dice_odds import DiceOdds, TotalRange

# Short, so that a row fits one line of a phone.
_USES = {Use.BOOST: f"with +{BOOST}", Use.IGNORE: "unmodified", Use.FLIP: "with a flip"}
_SUPERIORS = ("ordinary", "superior", "superior ×2")
_PAIRS = len(ROLLS) ** 2


@render.register
def test_odds(event: TestOdds) -> Card:
    target, rolls = event.target, len(ROLLS)

    def grades(*, success: bool) -> list[str]:
        counts = (count for count in event.grades if count.grade.success is success)
        return [_row(count.rolls, rolls, _degree(count.grade)) for count in counts]

    return Card(
        f"{whose(target)}: {event.successes}% to succeed",
        [f"Target **{number(target.value)}**", sum_of(target)],
        [
            Field(f"Success {event.successes}%", grades(success=True)),
            Field(f"Failure {rolls - event.successes}%", grades(success=False)),
            _with_a_point("Success", event.with_point, rolls),
        ],
    )


def _degree(grade: Grade) -> str:
    return "critical" if grade.critical else _SUPERIORS[grade.superiors]


@render.register
def opposed_odds(event: OpposedOdds) -> Card:
    sides = [
        line
        for target in (event.target, event.opposition)
        for line in (f"{whose(target)}: target **{number(target.value)}**", sum_of(target))
    ]
    counts = {"win": event.wins, "deadlock": event.deadlocks, "lose": event.losses}
    return Card(
        f"{whose(event.target)}: {percent(Fraction(event.wins, _PAIRS))} to win",
        sides,
        [
            Field("With no pool point", [_row(n, _PAIRS, word) for word, n in counts.items()]),
            _with_a_point("A win", event.with_point, _PAIRS),
        ],
        footer="If the other side spends no point.",
    )


def _with_a_point(what: str, counts: dict[Use, int], of: int) -> Field:
    rows = [_row(count, of, _USES[use]) for use, count in counts.items()]
    return Field(f"{what} with a pool point", rows or ["There is none to spend on this test."])


def _row(count: int, of: int, label: str) -> str:
    return f"{bar(count, of)} **{percent(Fraction(count, of))}** {label}"


@render.register
def dice_odds(event: DiceOdds) -> Card:
    bands, mean = event.bands, f"{float(event.mean.value):.2f}".rstrip("0").rstrip(".")
    spread = f"From {number(bands[0].low)} to {number(bands[-1].high)}"
    outcome = f"{mean.replace('-', '−')} on average"
    if event.enough:
        spread = f"{spread}, {outcome}"
        outcome = f"{percent(event.enough.chance.value)} for {number(event.enough.low)} or more"
    tallest, width = max(b.chance.value for b in bands), max(len(_totals(b)) for b in bands)
    rows = [
        f"`{_totals(band):>{width}}` {bar(band.chance.value / tallest, 1)} "
        + percent(band.chance.value)
        for band in bands
    ]
    return Card(f"{event.notation[:60]}: {outcome}", [spread, *rows])


def _totals(band: TotalRange) -> str:
    return number(band.low) + (f" to {number(band.high)}" if band.high > band.low else "")
