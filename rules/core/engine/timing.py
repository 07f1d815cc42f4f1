"""A length of time as it is typed at the table, where it may be dice."""

from rules.core.base.durations import parse_duration
from rules.core.base.records import Tagged
from rules.core.dice import Roll, roll
from rules.core.engine.events import Event
from rules.core.engine.table import Table


class TimeRolled(Tagged, Event):
    """A length of time that the dice decided."""

    typed: str
    rolls: tuple[Roll, ...]
    seconds: int


def read_duration(table: Table, typed: str) -> int:
    """The seconds in "3 turns" or "1d6 hours". Dice are rolled and told to the present audience."""
    rolls: list[Roll] = []

    def total(dice: str) -> int:
        rolls.append(roll(dice, table.dice))
        return rolls[-1].total

    seconds = parse_duration(typed, total)
    if rolls:
        table.tell(TimeRolled(" ".join(typed.split()), tuple(rolls), seconds))
    return seconds
