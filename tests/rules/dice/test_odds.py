from fractions import Fraction
from math import floor

import pytest
from icepool import Die, d

from rules.core.base.refusal import Refusal
from rules.core.dice import distribution, parse

HALF = Fraction(1, 2)
PERCENTILE = Die(range(100))


def chances(die):
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items()}


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("7", Die([7])),
        ("0d6", Die([0])),
        ("5d1", Die([5])),
        ("2d10+3", 2 @ d(10) + 3),
        ("100d6", 100 @ d(6)),
        ("2d%", 2 @ PERCENTILE),
        ("3d%kl2", PERCENTILE.lowest(3, 2)),
        ("2d%kh", PERCENTILE.highest(2, 1)),
        ("30d10kh10", d(10).highest(30, 10)),
        ("-(1d6-3)*1d4-1d8", -(d(6) - 3) * d(4) - d(8)),
    ],
)
def test_odds_and_averages_agree_with_icepool(text, die):
    assert list(distribution(parse(text)).items()) == list(chances(die).items())
    assert parse(text).average == floor(die.mean() + HALF)


@pytest.mark.parametrize("sides", [1, 2, 6, 10])
@pytest.mark.parametrize("count", range(1, 7))
def test_every_small_keep_agrees_with_icepool(count, sides):
    for keep in range(1, count + 1):
        for end, pick in (("kh", d(sides).highest), ("kl", d(sides).lowest)):
            expression, die = parse(f"{count}d{sides}{end}{keep}"), pick(count, keep)
            assert distribution(expression) == chances(die)
            assert expression.mean() == die.mean()


def test_division_rounds_each_outcome():
    assert distribution(parse("1d6/2")) == dict.fromkeys((1, 2, 3), Fraction(1, 3))
    assert distribution(parse("5/1d2")) == {3: HALF, 5: HALF}


@pytest.mark.parametrize("text", ["100d1000", "100d1000kh50", "1d1000*1d1000*1d1000"])
def test_odds_that_take_too_long_are_refused(text):
    with pytest.raises(Refusal, match="too many outcomes"):
        distribution(parse(text))


def test_an_average_needs_no_distribution():
    assert parse("100d1000").average == 50050
