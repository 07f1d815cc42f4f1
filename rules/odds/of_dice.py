"""The chances of a dice expression, in few enough bands to draw."""

from fractions import Fraction
from typing import Self

from rules.dice import distribution, parse
from rules.engine.events import Event
from rules.engine.records import Record, Tagged

MAX_BANDS = 20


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


class Band(Record):
    """The chance of a total from `low` to `high`."""

    low: int
    high: int
    chance: Ratio


class DiceOdds(Tagged, Event):
    """How a roll's totals are spread. `enough` is the chance of the total that was asked about."""

    notation: str
    mean: Ratio
    bands: tuple[Band, ...]
    enough: Band | None = None


def odds_of_dice(text: str, at_least: int | None = None) -> DiceOdds:
    expression = parse(text)
    chances = distribution(expression)

    def band(low: int, high: int) -> Band:
        return Band(low, high, Ratio.of(sum(c for n, c in chances.items() if low <= n <= high)))

    least, most = min(chances), max(chances)
    if len(chances) <= MAX_BANDS:
        bands = [band(total, total) for total in chances]
    else:
        width = -(-(most - least + 1) // MAX_BANDS)
        bands = [band(low, min(most, low + width - 1)) for low in range(least, most + 1, width)]
    mean = Ratio.of(sum(total * chance for total, chance in chances.items()))
    enough = None if at_least is None else band(at_least, most)
    return DiceOdds(expression.notation, mean, tuple(bands), enough)
