"""Dice, the expressions that people type for them, and their exact odds."""

from rules.dice.expression import Expression, Roll, Throw
from rules.dice.odds import MAX_WORK, distribution
from rules.dice.parser import (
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
from rules.dice.source import Dice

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
