"""The exact chance of every total that an expression can give."""

from collections import defaultdict
from fractions import Fraction
from itertools import accumulate
from math import comb

from rules.core.base.refusal import Refusal
from rules.core.dice.expression import (
    OPERATIONS,
    Brackets,
    DiceGroup,
    Expression,
    Negative,
    Operation,
)

# In steps of about one multiplication, which keeps the longest count to a fraction of a second.
MAX_WORK = 1_000_000
_STEPS_PER_FRACTION = 20

# For each total, the number of ways in which the dice can give it.
Ways = dict[int, int]


def distribution(expression: Expression) -> dict[int, Fraction]:
    """Each possible total, lowest first, with its chance. Past `MAX_WORK` it is refused at once."""
    totals, steps = _estimate(expression)
    if steps + totals * _STEPS_PER_FRACTION > MAX_WORK:
        raise Refusal("That roll has too many outcomes to count. Try fewer or smaller dice.")
    ways = _ways(expression)
    outcomes = sum(ways.values())
    return {total: Fraction(ways[total], outcomes) for total in sorted(ways)}


def _estimate(expression: Expression) -> tuple[int, int]:
    """At most how many totals there are, and about how many steps counting them takes."""
    span = expression.high - expression.low + 1
    match expression:
        case DiceGroup(count=count, sides=sides, keep=keep) if keep < count:
            return span, sides * keep * (count + sides * (keep**2 - 1) // 6)
        case DiceGroup(count=count):
            return span, span * count
        case Negative(inner=inner) | Brackets(inner=inner):
            totals, steps = _estimate(inner)
            return totals, steps + totals
        case Operation(left=left, right=right):
            left_totals, left_steps = _estimate(left)
            right_totals, right_steps = _estimate(right)
            pairs = left_totals * right_totals
            return min(span, pairs), left_steps + right_steps + pairs
        case _:
            return 1, 0


def _ways(expression: Expression) -> Ways:
    match expression:
        case DiceGroup():
            return _pool(expression)
        case Negative(inner=inner):
            return {-total: ways for total, ways in _ways(inner).items()}
        case Brackets(inner=inner):
            return _ways(inner)
        case Operation(left=left, sign=sign, right=right):
            return _combined(_ways(left), sign, _ways(right))
        case _:
            return {expression.low: 1}


def _combined(left: Ways, sign: str, right: Ways) -> Ways:
    apply = OPERATIONS[sign]
    ways: Ways = defaultdict(int)
    for left_total, left_ways in left.items():
        for right_total, right_ways in right.items():
            ways[apply(left_total, right_total)] += left_ways * right_ways
    return ways


def _pool(pool: DiceGroup) -> Ways:
    if pool.keep == pool.count:
        return dict(enumerate(_sums(pool.count, pool.sides), pool.low))
    highest = _highest(pool.count, pool.sides, pool.keep)
    if pool.lowest:
        # The lowest dice are the highest ones with their faces numbered backwards.
        return {pool.high - total: ways for total, ways in highest.items()}
    return {pool.low + total: ways for total, ways in highest.items()}


def _sums(count: int, sides: int) -> list[int]:
    """The ways to each total of all the dice, lowest first."""
    ways = [1]
    padding = [0] * (sides - 1)
    for _ in range(count):
        running = [0, *accumulate(padding + ways + padding)]
        ways = [upper - lower for lower, upper in zip(running, running[sides:], strict=False)]
    return ways


def _highest(count: int, sides: int, keep: int) -> Ways:
    """The ways to each total of the highest dice, with faces numbered from 0.

    Goes down the faces, choosing how many dice show each. Once `keep` dice are placed the
    total is settled, and the rest may show anything lower.
    """
    settled: Ways = defaultdict(int)
    by_placed: list[Ways] = [defaultdict(int) for _ in range(keep)]
    by_placed[0][0] = 1
    for face in reversed(range(sides)):
        # Fullest first, so that dice placed on this face are not built upon until the next.
        for placed in reversed(range(keep)):
            free, wanted = count - placed, keep - placed
            choices = [comb(free, showing) for showing in range(wanted)]
            too_few = sum(n * face ** (free - showing) for showing, n in enumerate(choices))
            enough = (face + 1) ** free - too_few
            for total, ways in by_placed[placed].items():
                settled[total + wanted * face] += ways * enough
                for showing in range(1, wanted):
                    by_placed[placed + showing][total + showing * face] += ways * choices[showing]
    return settled
