"""Against the rules restated here and tried roll by roll, and against icepool."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise, product

import pytest
from icepool import d

from rules.play.checks.check import Check, Modifier, Use
from rules.play.checks.preparing import PreparedTest
from rules.play.rolls.check_odds import odds_of_opposed, odds_of_test
from rules.play.rolls.dice_odds import MAX_BANDS, odds_of_dice

ROLLS = [f"{n:02}" for n in range(100)]
TESTS = [(0, -30), (32, 0), (45, -10), (66, 0), (50, 50), (80, -70), (98, 0), (100, 20)]


def side(base, modifier=0):
    return PreparedTest(Check(None, base=base, modifiers=(Modifier("Modifier", modifier),)), None)


def target(base, modifier):
    return base + max(-60, min(60, modifier))


def succeeds(roll, at):
    return roll == "00" or (roll != "99" and int(roll) <= at)


def graded(roll, at):
    success = succeeds(roll, at)
    if roll[0] == roll[1]:
        return success, True, 0
    thresholds = (roll > "33", roll > "66") if success else (roll < "66", roll < "33")
    return success, False, sum(thresholds)


def beats(roll, at, skill, other, other_at, other_skill):
    if not (succeeds(roll, at) and succeeds(other, other_at)):
        return succeeds(roll, at)
    critical, other_critical = roll[0] == roll[1], other[0] == other[1]
    if critical != other_critical:
        return critical
    return roll > other or (roll == other and critical and skill > other_skill)


def with_a_point(base, modifier, count):
    """`count` takes a target, and the ways in which each roll may be read."""
    counts = {
        Use.BOOST: count(target(base, modifier + 20), lambda roll: [roll]),
        Use.FLIP: count(target(base, modifier), lambda roll: [roll, roll[::-1]]),
    }
    return counts | ({Use.IGNORE: count(base, lambda roll: [roll])} if modifier < 0 else {})


@pytest.mark.parametrize(("base", "modifier"), TESTS)
def test_a_test(base, modifier):
    def successes(at, readings):
        return sum(any(succeeds(read, at) for read in readings(roll)) for roll in ROLLS)

    odds = odds_of_test(side(base, modifier))
    found = {(c.grade.success, c.grade.critical, c.grade.superiors): c.rolls for c in odds.grades}
    assert found == Counter(graded(roll, target(base, modifier)) for roll in ROLLS)
    assert odds.with_point == with_a_point(base, modifier, successes)


@pytest.mark.parametrize("other", [10, 66, 120])
@pytest.mark.parametrize(("base", "modifier"), TESTS)
def test_an_opposed_test(base, modifier, other):
    pairs, at = list(product(ROLLS, ROLLS)), target(base, modifier)

    def wins(at, readings):
        return sum(
            any(beats(read, at, base, theirs, other, other) for read in readings(own))
            for own, theirs in pairs
        )

    odds = odds_of_opposed(side(base, modifier), side(other))
    won = wins(at, lambda roll: [roll])
    lost = sum(beats(theirs, other, other, own, at, base) for own, theirs in pairs)
    assert (odds.wins, odds.losses, odds.deadlocks) == (won, lost, 10_000 - won - lost)
    assert odds.with_point == with_a_point(base, modifier, wins)


@pytest.mark.parametrize(
    ("text", "die", "enough"),
    [
        ("2d10+3", 2 @ d(10) + 3, 15),
        ("1d6-1d6", d(6) - d(6), -2),
        ("4d6kh3", d(6).highest(4, 3), 19),
        ("d100", d(100) - 1, 0),
        ("(3d10+2)*2", (3 @ d(10) + 2) * 2, 41),
        ("40d10", 40 @ d(10), 250),
    ],
    ids=lambda part: part if isinstance(part, str) else "",
)
def test_dice(text, die, enough):
    def chance(low, high):
        return Fraction(
            sum(n for total, n in die.items() if low <= total <= high), die.denominator()
        )

    odds = odds_of_dice(text, enough)
    assert len(odds.bands) <= MAX_BANDS
    assert all(one.high < following.low for one, following in pairwise(odds.bands))
    assert [band.chance.value for band in odds.bands] == [chance(b.low, b.high) for b in odds.bands]
    assert sum(band.chance.value for band in odds.bands) == 1
    assert odds.mean.value == die.mean()
    assert odds.enough.chance.value == chance(enough, die.max_outcome())
