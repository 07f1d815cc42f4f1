"""The chances of a d100 test, alone or opposed, with and without a pool point."""

from collections import Counter
from collections.abc import Iterator

from rules.core.base.records import Record, Tagged
from rules.core.characters.effects import Stat
from rules.core.characters.terms import Pool
from rules.core.engine.events import Event
from rules.play.checks.check import Spend, Target, TestResult, Use
from rules.play.checks.grading import ROLLS, Grade, flipped
from rules.play.checks.opposed import winner
from rules.play.checks.preparing import PreparedTest
from rules.play.checks.spends import payers


class GradeCount(Record):
    """How many of the 100 rolls give a grade."""

    grade: Grade
    rolls: int


class TestOdds(Tagged, Event):
    """Counts of the 100 rolls. `with_point` holds the successes for each use of a pool point."""

    target: Target
    grades: tuple[GradeCount, ...]
    with_point: dict[Use, int]

    @property
    def successes(self) -> int:
        return sum(count.rolls for count in self.grades if count.grade.success)


class OpposedOdds(Tagged, Event):
    """Counts of the 10,000 pairs of rolls. `with_point` holds the wins if only `target` spends."""

    target: Target
    opposition: Target
    wins: int
    losses: int
    deadlocks: int
    with_point: dict[Use, int]


def odds_of_test(side: PreparedTest, *, may_spend: bool = True) -> TestOdds:
    grades = Counter(result.grade for result in _results(side.target()))
    with_point = {
        use: sum(any(result.grade.success for result in options) for options in rolls)
        for use, rolls in _with_a_point(side)
        if may_spend
    }
    best_first = sorted(grades, key=lambda grade: -grade.rank)
    return TestOdds(side.target(), tuple(GradeCount(g, grades[g]) for g in best_first), with_point)


def odds_of_opposed(
    side: PreparedTest, opposition: PreparedTest, *, may_spend: bool = True
) -> OpposedOdds:
    theirs = _results(opposition.target())
    tally = Counter(winner(own, other) for own in _results(side.target()) for other in theirs)
    with_point = {
        use: sum(len(set().union(*(_beaten(own, theirs) for own in options))) for options in rolls)
        for use, rolls in _with_a_point(side)
        if may_spend
    }
    return OpposedOdds(
        side.target(), opposition.target(), tally[0], tally[1], tally[None], with_point
    )


def _results(target: Target) -> list[TestResult]:
    return [TestResult.of(target, roll) for roll in ROLLS]


def _beaten(own: TestResult, theirs: list[TestResult]) -> list[int]:
    return [other.roll for other in theirs if winner(own, other) == 0] if own.grade.success else []


def _with_a_point(side: PreparedTest) -> Iterator[tuple[Use, list[tuple[TestResult, ...]]]]:
    """Each use that can turn a failure, with the results to choose among after each roll.

    A bare number is nobody's, so it is shown what a point would do.
    """
    check, character = side.check, side.roller
    pools = payers(check, character) if character else [Pool.FLEX]
    if not pools:
        return
    for use in (Use.BOOST, Use.IGNORE):
        target = side.target(Spend(use, pools[0]))
        if use is Use.BOOST or target.value > side.target().value:
            yield use, [(result,) for result in _results(target)]
    if not (character and character.having(Stat.NO_FLIP)):
        plain = _results(side.target())
        yield Use.FLIP, [(plain[roll], plain[flipped(roll)]) for roll in ROLLS]
