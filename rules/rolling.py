"""A free roll of any dice."""

from rules.dice import Roll, parse_repeated
from rules.engine.events import Event, Visibility
from rules.engine.names import clean
from rules.engine.people import Person
from rules.engine.records import Tagged
from rules.engine.table import Table

MAX_LABEL = 100


class DiceRolled(Tagged, Event):
    """An expression, rolled once or several times."""

    roller: Person
    label: str
    rolls: tuple[Roll, ...]


async def roll_dice(table: Table, text: str, label: str, visibility: Visibility) -> None:
    times, expression = parse_repeated(text)
    label = clean(label, "label", MAX_LABEL) if label.strip() else ""
    table.set_visibility(visibility)
    rolls = tuple(expression.roll(table.dice) for _ in range(times))
    table.tell(DiceRolled(table.actor, label, rolls))
