"""The chances of a dice expression, in few enough bands to draw."""

from fractions import Fraction
from itertools import accumulate
from typing import Self

from rules.core.base.arithmetic import divide_up
from rules.core.base.records import Record, Tagged
from rules.core.dice import distribution, parse_repeated
from rules.core.engine.events import Event

MAX_BANDS = 20
_TAIL = Fraction(1, 2000)


class Ratio(Record):
    """A fraction as it is stored."""

    numerator: int
    denominator: int

    @classmethod
    def of(cls, value: Fraction | int) -> Self:
        return cls(value.numerator, value.denominator)

    @property
    def value(self) -> Fraction:
        return Fraction(self.numerator, self.denominator)


class TotalRange(Record):
    """The chance of a total from `low` to `high`."""

    low: int
    high: int
    chance: Ratio


class DiceOdds(Tagged, Event):
    """How a roll's totals are spread. `enough` is the chance of the total that was asked about."""

    notation: str
    mean: Ratio
    bands: tuple[TotalRange, ...]
    enough: TotalRange | None = None


def odds_of_dice(text: str, at_least: int | None = None) -> DiceOdds:
    """The odds of an expression or, if it repeats, of each roll."""
    _, expression = parse_repeated(text)
    chances = distribution(expression)

    def band(low: int, high: int) -> TotalRange:
        return TotalRange(
            low, high, Ratio.of(sum(c for n, c in chances.items() if low <= n <= high))
        )

    bands = tuple(band(low, high) for low, high in _spans(chances))
    mean = Ratio.of(sum(total * chance for total, chance in chances.items()))
    enough = None if at_least is None else band(at_least, max(chances))
    return DiceOdds(expression.notation, mean, bands, enough)


def _spans(chances: dict[int, Fraction]) -> list[tuple[int, int]]:
    """Each total alone, or else even spans, with the long tails joined to the outermost two."""
    if len(chances) <= MAX_BANDS:
        return [(total, total) for total in chances]
    up_to = dict(zip(chances, accumulate(chances.values()), strict=True))
    first, last = (next(n for n in up_to if up_to[n] > share) for share in (_TAIL, 1 - _TAIL))
    width = divide_up(last - first + 1, MAX_BANDS)
    lows = [min(chances), *range(first + width, last + 1, width)]
    return list(zip(lows, [*(low - 1 for low in lows[1:]), max(chances)], strict=True))
