"""A free roll of any dice, typed out or saved under a name."""

import dataclasses
import re
from contextlib import suppress

from msgspec.structs import replace

from rules.core.base.names import clean, did_you_mean, match
from rules.core.base.people import Person, Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Misread, Refusal
from rules.core.characters.character import Character
from rules.core.dice import Roll, parse_repeated
from rules.core.dice.lines import COMPARISONS, RollOrder, read_order, rolls_in
from rules.core.engine.events import Event, Visibility
from rules.core.engine.table import Table
from rules.play.checks.calling import make_test, read_test
from rules.play.checks.formulas import number_in
from rules.play.roster.finding import acting, active_ego

MAX_LABEL = 100
_SIGN = re.compile("[-+−*×/÷]")


class DiceRolled(Tagged, Event):
    """An expression, rolled once or several times, and the character that it was for, if any."""

    roller: Person
    label: str
    rolls: tuple[Roll, ...]
    who: Who | None = None
    goal: str = ""  # Such as "≥ 12".
    reached: tuple[bool, ...] = ()  # For each roll, if there is a goal.

    @property
    def survives_masking(self) -> bool:
        return True


async def roll_dice(
    table: Table, text: str, label: str, visibility: Visibility, character: str | None = None
) -> None:
    """Roll each of a line's rolls. A d100 under a target is a test, and is graded as one.

    Plain dice are nobody's unless a character is named. A saved roll is its character's.
    """
    for typed in rolls_in(text):
        order, roller = await _order(table, typed, character)
        words = label.strip() or order.label
        named = clean(words, "label", MAX_LABEL) if words else ""
        if not order.test_target:
            table.set_visibility(visibility, *([roller.ego] if roller else []))
            table.tell(_rolled(table, order, named, roller))
            continue
        for _ in range(order.times):
            draft = await read_test(
                table, order.test_target, character=character, visibility=visibility
            )
            draft.check = replace(draft.check, label=named)
            await make_test(table, draft)


async def _order(
    table: Table, text: str, character: str | None
) -> tuple[RollOrder, Character | None]:
    """Bare dice come first, then a saved roll, and then dice with words around them."""
    with suppress(Misread):
        order = RollOrder(*parse_repeated(text))
        return order, await roller_of(table, character) if character else None
    roller = await roller_of(table, character)
    if saved := saved_dice(text, roller):
        name, dice = saved
        order = read_order(dice)
        return dataclasses.replace(order, label=f"{name} {order.label}".strip()), roller
    try:
        return read_order(text), roller if character else None
    except Misread as misread:
        raise _neither(text, roller, misread) from None


def _rolled(table: Table, order: RollOrder, label: str, roller: Character | None) -> DiceRolled:
    goal = number_in(order.goal) if order.sign else None
    if order.sign and goal is None:
        raise Refusal(f"“{order.goal}” is no number. Only a d100 is rolled under a skill.")
    rolls = tuple(order.expression.roll(table.dice) for _ in range(order.times))
    rolled = DiceRolled(table.actor, label, rolls, roller.who if roller else None)
    if goal is None:
        return rolled
    reached = tuple(COMPARISONS[order.sign](roll.total, goal) for roll in rolls)
    return replace(rolled, goal=f"{order.sign} {goal}", reached=reached)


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
