"""The exact chances of an intrusion."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import product

from rules.core.base.records import Record
from rules.play.checks.check import Modifier, Target, TestResult
from rules.play.checks.grading import ROLLS
from rules.table.mesh.entering import Method, entrance
from rules.table.mesh.moves import Trial


class IntrusionOdds(Record):
    """Of every 10,000 pairs of dice, how many get in by a method, and how many with no alert."""

    method: Method
    target: int
    gets_in: int
    unnoticed: int

    @staticmethod
    def share(pairs: int) -> Fraction:
        return Fraction(pairs, len(ROLLS) ** 2)


def prospect(method: Method, hacker: Target, firewall: Target | None) -> IntrusionOdds:
    return _prospect(method, _bare(hacker), firewall and _bare(firewall))


def _bare(target: Target) -> Target:
    """Only what decides a contest, so that the count can be kept."""
    net = Modifier("", target.value - target.base.value)
    return Target(None, "", Modifier("", target.base.value), (net,), target.defaulting)


@lru_cache(maxsize=256)
def _prospect(method: Method, hacker: Target, firewall: Target | None) -> IntrusionOdds:
    own = [TestResult.of(hacker, die) for die in ROLLS]
    other = [TestResult.of(firewall, die) if firewall else None for die in ROLLS]
    ways = Counter(entrance(method, Trial(*pair)) for pair in product(own, other))
    inside = {came_to: n for came_to, n in ways.items() if came_to.status is not None}
    unnoticed = sum(n for came_to, n in inside.items() if not came_to.alert)
    return IntrusionOdds(method, hacker.value, sum(inside.values()), unnoticed)
