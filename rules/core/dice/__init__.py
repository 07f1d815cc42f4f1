"""Dice, the expressions that people type for them, and their exact odds."""

from rules.core.dice.expression import Expression, Roll, Throw
from rules.core.dice.odds import MAX_WORK, distribution
from rules.core.dice.parser import (
    MAX_DEPTH,
    MAX_DICE,
    MAX_LENGTH,
    MAX_NUMBER,
    MAX_REPEATS,
    MAX_SIDES,
    MAX_TOTAL,
    parse,
    parse_repeated,
    roll,
)
from rules.core.dice.source import Dice

__all__ = [
    "MAX_DEPTH",
    "MAX_DICE",
    "MAX_LENGTH",
    "MAX_NUMBER",
    "MAX_REPEATS",
    "MAX_SIDES",
    "MAX_TOTAL",
    "MAX_WORK",
    "Dice",
    "Expression",
    "Roll",
    "Throw",
    "distribution",
    "parse",
    "parse_repeated",
    "roll",
]
