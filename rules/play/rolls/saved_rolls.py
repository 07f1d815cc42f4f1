"""Dice that a character rolls often, kept under a name."""

from rules.core.base.names import clean, match, pick
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Misread, Refusal
from rules.core.characters.character import Character
from rules.core.characters.limits import MAX_SAVED_ROLLS
from rules.core.dice import parse_repeated
from rules.core.engine.events import Event, Notice
from rules.core.engine.table import Table

MAX_ROLL_NAME = 40


class RollsListed(Tagged, Event):
    """A character's saved rolls: the dice, by name."""

    who: Who
    rolls: dict[str, str]


def saved_roll(name: str, dice: str) -> tuple[str, str]:
    """A name and its dice, as they are kept. The name must never be mistaken for dice."""
    name = clean(name, "saved roll's name", MAX_ROLL_NAME)
    times, expression = parse_repeated(dice)
    if reads_as_dice(name):
        raise Refusal(f"“{name}” reads as dice. Give the roll a name in words, such as Pistol.")
    return name, (f"{times}#" if times > 1 else "") + expression.notation


def reads_as_dice(text: str) -> bool:
    try:
        parse_repeated(text)
    except Misread:
        return False
    return True


async def save_roll(table: Table, character: Character, name: str, dice: str) -> None:
    """Save dice under a name, in place of any others of that name."""
    name, dice = saved_roll(name, dice)
    rolls = dict(character.ego.saved_rolls)
    replaced = rolls.pop(match(name, rolls) or "", None)
    if len(rolls) >= MAX_SAVED_ROLLS:
        raise Refusal(
            f"{character.name} has {MAX_SAVED_ROLLS} saved rolls, which is the limit. "
            "Make room with /saved delete."
        )
    table.save(character.with_ego(saved_rolls=rolls | {name: dice}))
    lines = (f"It was {replaced}." if replaced else "", f"Roll it with /roll dice:{name}.")
    table.answer_privately()
    table.tell(Notice(f"{character.name} · {name} is {dice}", lines, about=(character.who,)))


async def delete_roll(table: Table, character: Character, name: str) -> None:
    rolls = dict(character.ego.saved_rolls)
    name = pick(name, rolls, "saved roll")
    dice = rolls.pop(name)
    table.save(character.with_ego(saved_rolls=rolls))
    table.answer_privately()
    title = f"{character.name} · {name} is deleted"
    table.tell(Notice(title, (f"It was {dice}.",), about=(character.who,)))


async def list_rolls(table: Table, character: Character) -> None:
    table.answer_privately()
    table.tell(RollsListed(character.who, character.ego.saved_rolls))
