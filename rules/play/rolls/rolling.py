"""A free roll of any dice, typed out or saved under a name."""

import re

from rules.core.base.names import clean, did_you_mean, match
from rules.core.base.people import Person, Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Misread, Refusal
from rules.core.characters.character import Character
from rules.core.dice import Roll, parse_repeated
from rules.core.engine.events import Event, Visibility
from rules.core.engine.table import Table
from rules.play.roster.finding import acting, active_ego

MAX_LABEL = 100
_SIGN = re.compile("[-+−*×/÷]")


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
    """Roll dice.

    Plain dice are nobody's unless a character is named. A saved roll is its character's.
    """
    try:
        times, expression = parse_repeated(text)
    except Misread as misread:
        roller = await roller_of(table, character)
        if (saved := saved_dice(text, roller)) is None:
            raise _neither(text, roller, misread) from None
        name, dice = saved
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


def saved_dice(text: str, roller: Character | None) -> tuple[str, str] | None:
    """The name and the dice that "Pistol", "Pistol + 1d6" or "Pistol * 2" means."""
    saved = roller.ego.saved_rolls if roller else {}
    for cut in reversed([sign.start() for sign in _SIGN.finditer(f"{text}+")]):
        head, rest = text[:cut], text[cut:]
        # Names match without their punctuation, but "Pistol-2" is not the roll "Pistol 2".
        alike = (name for name in saved if len(_SIGN.findall(name)) >= len(_SIGN.findall(head)))
        if name := match(head, alike):
            times, repeat, dice = saved[name].rpartition("#")
            whole = f"({dice})" if re.match("[*×/÷]", rest) else dice
            return name, times + repeat + whole + rest
    return None


def _neither(text: str, roller: Character | None, misread: Misread) -> Refusal:
    near = did_you_mean(text, roller.ego.saved_rolls) if roller else ""
    if near and text.lstrip()[:1].isalpha():
        return Refusal(f"“{text}” is neither dice nor a saved roll.{near}")
    return misread
