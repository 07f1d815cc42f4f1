"""Parsing and rolling, against the d20 library. Neither side caches."""

import random
import timeit

import d20

from rules.core.dice import Dice, roll

EXPRESSIONS = ("1d100", "2d10+6", "4d6kh3+2")


def rows():
    dice, roller = Dice(random.Random(0)), d20.Roller()

    def theirs(text):
        roller._parse_cache.clear()
        roller.roll(text)

    for text in EXPRESSIONS:
        ours, other = _micros(lambda t=text: roll(t, dice)), _micros(lambda t=text: theirs(t))
        yield (
            f"Roll `{text}`",
            f"{ours:.0f} µs",
            f"d20: {other:.0f} µs",
            f"{other / ours:.1f}× faster",
            "3× faster",
        )


def _micros(work):
    return min(timeit.repeat(work, number=1000, repeat=5)) * 1000
