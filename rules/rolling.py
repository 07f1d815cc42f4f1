"""A free roll of any dice, typed out or saved under a name."""

import re

from rules.cast.finding import acting, active_ego
from rules.characters.character import Character
from rules.dice import MAX_LENGTH, Roll, parse_repeated
from rules.engine.events import Event, Visibility
from rules.engine.names import clean, did_you_mean, match
from rules.engine.people import Person, Who
from rules.engine.records import Tagged
from rules.engine.refusal import Misread, Refusal
from rules.engine.table import Table

MAX_LABEL = 100


class DiceRolled(Tagged, Event):
    """An expression, rolled once or several times, and the character that it was for, if any."""

    roller: Person
    label: str
    rolls: tuple[Roll, ...]
    who: Who | None = None

    @property
    def survives_masking(self) -> bool:
        return True


async def roll_dice(
    table: Table, text: str, label: str, visibility: Visibility, character: str | None = None
) -> None:
    """Plain dice are nobody's unless a character is named. A saved roll is its character's."""
    try:
        times, expression = parse_repeated(text)
    except Misread as misread:
        roller = await roller_of(table, character)
        name, dice = _saved(text, roller.ego.saved_rolls if roller else {}, misread)
        times, expression = parse_repeated(dice)
    else:
        roller, name = await roller_of(table, character) if character else None, ""
    label = clean(label, "label", MAX_LABEL) if label.strip() else name
    table.set_visibility(visibility, *([roller.ego] if roller else []))
    rolls = tuple(expression.roll(table.dice) for _ in range(times))
    table.tell(DiceRolled(table.actor, label, rolls, roller.who if roller else None))


async def roller_of(table: Table, typed: str | None) -> Character | None:
    """The character that is named, else the active one, if there is one."""
    if typed:
        if not table.in_server:
            raise Refusal("Characters are kept by server. Here, leave out the character.")
        return await acting(table, typed)
    ego = await active_ego(table)
    return await table.sleeved(ego) if ego else None


def _saved(text: str, saved: dict[str, str], misread: Misread) -> tuple[str, str]:
    """The name and the dice that "Pistol" or "Pistol + 1d6" means."""
    if len(text) > MAX_LENGTH:
        raise misread
    for cut in reversed([sign.start() for sign in re.finditer(r"[-+−]|$", text)]):
        if name := match(text[:cut], saved):
            return name, saved[name] + text[cut:]
    if text.lstrip()[:1].isalpha() and (near := did_you_mean(text, saved)):
        raise Refusal(f"“{text}” is neither dice nor a saved roll.{near}")
    raise misread
