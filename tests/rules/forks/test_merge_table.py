from fractions import Fraction

import pytest
from icepool import Die, d6, d10

from rules.core.base.durations import DAY, HOUR
from rules.identity.forks.different_egos import DIFFERENT_EGOS
from rules.identity.forks.merge_table import ROWS, Terms, chance_of_stress, row_for


@pytest.mark.parametrize(
    ("first", "last", "modifier", "failure", "success", "loss"),
    [
        (0, 48 * HOUR, 0, "1d6", "", 0),
        (48 * HOUR + 1, 7 * DAY, -10, "1d6", "1d6÷2", 0),
        (7 * DAY + 1, 30 * DAY, -20, "1d10", "1d6", 1),
        (30 * DAY + 1, 180 * DAY - 1, -30, "2d10", "2d6", 2),
        (180 * DAY, 9999 * DAY, -30, "3d10", "3d6", 3),
    ],
)
def test_each_row_at_both_of_its_edges(first, last, modifier, failure, success, loss):
    for row in (row_for(first), row_for(last)):
        assert (row.modifier, row.failure, row.success, row.loss) == (
            modifier,
            failure,
            success,
            loss,
        )


# The table again, as icepool dice: stress on a failure, stress on a success, memory loss.
BOOK = [
    (d6, Die([0]), 0),
    (d6, (d6 + 1) // 2, 0),
    (d10, d6, 1),
    (2 @ d10, 2 @ d6, 2),
    (3 @ d10, 3 @ d6, 3),
]


def by_the_book(row, target, roll, cp):
    failure, success, loss = BOOK[row]
    passed = roll == 0 or (roll != 99 and roll <= target)
    if roll // 10 == roll % 10:
        return (Die([0]) if passed else failure + cp), loss
    if passed:
        return success + cp, max(0, loss - (roll >= 33) - (roll >= 66))
    superiors = (roll <= 66) + (roll <= 33)
    return failure + superiors @ d6 + cp, min(3, loss + superiors)


@pytest.mark.parametrize("row", range(5))
@pytest.mark.parametrize("target", [-10, 0, 20, 40, 66, 85, 120])
@pytest.mark.parametrize("cp", [0, 3])
def test_forecast_odds_equal_an_independent_enumeration(row, target, cp):
    outcomes = [by_the_book(row, target, roll, cp) for roll in range(100)]
    stress, losses = Die([stress for stress, _ in outcomes]), Die([loss for _, loss in outcomes])
    prospects = Terms(ROWS[row], cp=cp).prospects(target)
    for at_least in (1, 4, 6, 12, 30):
        assert chance_of_stress(prospects, at_least) == stress.probability(">=", at_least)
    for loss in range(4):
        chance = sum(prospect.chance for prospect in prospects if prospect.toll.loss == loss)
        assert Fraction(chance, 100) == losses.probability(loss)


@pytest.mark.parametrize("target", [0, 20, 50, 80])
def test_the_odds_for_different_egos_equal_an_independent_enumeration(target):
    passing = [roll for roll in range(99) if roll <= target]
    stress = Die([Die([0]) if roll % 11 == 0 else 5 @ d6 for roll in passing])
    prospects = tuple(p for p in Terms(DIFFERENT_EGOS).prospects(target) if p.grade.success)
    assert sum(prospect.chance for prospect in prospects) == len(passing)
    for at_least in (1, 12, 25):
        expected = stress.probability(">=", at_least) * Fraction(len(passing), 100)
        assert chance_of_stress(prospects, at_least) == expected
