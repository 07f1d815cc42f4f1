"""A dice expression as a tree of terms, and what rolling it gives."""

import operator
from collections.abc import Callable
from fractions import Fraction
from math import comb

from rules.core.base.arithmetic import divide
from rules.core.base.records import Record
from rules.core.dice.source import Dice

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "÷": divide,
}


class Throw(Record):
    """The dice of one term as they fell. `dropped` holds indexes into `faces`."""

    sides: int
    faces: tuple[int, ...]
    dropped: tuple[int, ...] = ()
    percentile: bool = False


class Roll(Record):
    """A rolled expression. `working` is the expression in reading order, with its dice thrown."""

    notation: str
    total: int
    working: tuple[str | Throw, ...]


class Expression(Record):
    """Something to roll, already within every limit. No total lies outside `low` to `high`."""

    notation: str
    low: int
    high: int

    @property
    def average(self) -> int:
        """The book's static value: the mean, with halves going up.

        A division is worked out from the means of its two sides and rounded where it stands.
        """
        return _rounded(self.mean())

    def roll(self, dice: Dice) -> Roll:
        working: list[str | Throw] = []
        total = self.work_out(dice, working)
        return Roll(self.notation, total, tuple(working))

    def mean(self) -> Fraction:
        raise NotImplementedError

    def work_out(self, dice: Dice, working: list[str | Throw]) -> int:
        """Roll from left to right, adding each piece to `working`, and give the total."""
        raise NotImplementedError


class Number(Expression):
    """A plain number, which is both its `low` and its `high`."""

    def mean(self) -> Fraction:
        return Fraction(self.low)

    def work_out(self, dice: Dice, working: list[str | Throw]) -> int:
        working.append(self.notation)
        return self.low


class DiceGroup(Expression):
    """Dice of one kind, of which the `keep` highest, or lowest, are added up."""

    count: int
    sides: int
    keep: int
    lowest: bool

    @property
    def percentile(self) -> bool:
        return self.sides == 100

    def mean(self) -> Fraction:
        if self.keep == self.count:
            return Fraction(self.low + self.high, 2)
        # Each step up from the lowest face is worth one for every kept die that reaches it.
        steps = sum(
            min(reaching, self.keep)
            * comb(self.count, reaching)
            * sum(
                (self.sides - below) ** reaching * below ** (self.count - reaching)
                for below in range(1, self.sides)
            )
            for reaching in range(1, self.count + 1)
        )
        gain = Fraction(steps, self.sides**self.count)
        return self.high - gain if self.lowest else self.low + gain

    def work_out(self, dice: Dice, working: list[str | Throw]) -> int:
        percentile = self.percentile
        faces = [dice.d100() if percentile else dice.die(self.sides) for _ in range(self.count)]
        total = sum(faces)
        dropped: list[int] = []
        if self.keep < self.count:
            ranked = sorted(range(self.count), key=faces.__getitem__, reverse=not self.lowest)
            dropped = sorted(ranked[self.keep :])
            total -= sum(map(faces.__getitem__, dropped))
        working.append(Throw(self.sides, tuple(faces), tuple(dropped), percentile))
        return total


class Negative(Expression):
    """A term with a minus sign in front."""

    inner: Expression

    def mean(self) -> Fraction:
        return -self.inner.mean()

    def work_out(self, dice: Dice, working: list[str | Throw]) -> int:
        working.append("-")
        return -self.inner.work_out(dice, working)


class Brackets(Expression):
    """Brackets, kept so that the working reads as it was typed."""

    inner: Expression

    def mean(self) -> Fraction:
        return self.inner.mean()

    def work_out(self, dice: Dice, working: list[str | Throw]) -> int:
        working.append("(")
        total = self.inner.work_out(dice, working)
        working.append(")")
        return total


class Operation(Expression):
    """Two terms joined by one of the `OPERATIONS`."""

    left: Expression
    sign: str
    right: Expression

    def mean(self) -> Fraction:
        left, right = self.left.mean(), self.right.mean()
        match self.sign:
            case "+":
                return left + right
            case "-":
                return left - right
            case "×":
                return left * right
            case _:
                return Fraction(_rounded(left / right))

    def work_out(self, dice: Dice, working: list[str | Throw]) -> int:
        left = self.left.work_out(dice, working)
        working.append(f" {self.sign} ")
        return OPERATIONS[self.sign](left, self.right.work_out(dice, working))


def _rounded(value: Fraction) -> int:
    return divide(value.numerator, value.denominator)
