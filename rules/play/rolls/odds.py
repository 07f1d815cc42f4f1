"""From what was typed to the odds of a test or of dice."""

import re
from functools import partial

from msgspec.structs import replace

from rules.core.base.names import match
from rules.core.base.refusal import Refusal
from rules.core.dice.lines import read_order
from rules.core.engine.table import Table
from rules.play.checks.calling import read_test, testable
from rules.play.checks.check import Check, Spend
from rules.play.checks.preparing import PreparedTest, prepare
from rules.play.rolls.check_odds import odds_of_opposed, odds_of_test
from rules.play.rolls.dice_odds import odds_of_dice
from rules.play.rolls.rolling import roller_of, saved_dice

_DICE = re.compile(r"(?:\b|(?<=\d))d ?[\d%]", re.IGNORECASE)


def looks_like_dice(text: str) -> bool:
    return _DICE.search(text) is not None


async def show_odds(
    table: Table,
    typed: str,
    *,
    modifier: int = 0,
    extras: str = "",
    against: str | None = None,
    at_least: int | None = None,
    character: str | None = None,
    share: bool = False,
) -> None:
    """Show a test's odds. Nothing is rolled, spent or settled."""
    if not share:
        table.answer_privately()
    dice = await _dice_meant(table, typed, character)
    order = read_order(dice) if dice else None
    if order and not order.test_target:
        if order.sign:
            raise Refusal("Give the dice alone, and a total to reach in at_least.")
        if modifier or extras or against:
            raise Refusal(
                "Dice take no modifier, extras or opposition. Write a bonus in, as in 2d10+3, "
                "and give a total to reach in at_least."
            )
        table.tell(
            await table.store.apart(partial(odds_of_dice, order.expression.notation, at_least))
        )
        return
    if at_least is not None:
        raise Refusal("at_least is for dice, such as 2d10+3. For a test, use against.")
    draft = await read_test(
        table,
        order.test_target if order else typed,
        modifier=modifier,
        character=character,
        extras=extras,
        against=against,
    )
    side = await _side(table, draft.check, draft.spend, draft.opposition)
    may_spend = draft.spend is None
    if draft.opposition:
        table.tell(odds_of_opposed(side, await _side(table, draft.opposition), may_spend=may_spend))
    else:
        table.tell(odds_of_test(side, may_spend=may_spend))


async def _dice_meant(table: Table, typed: str, character: str | None) -> str | None:
    """The dice that were typed or named. A skill comes before a saved roll of the same name."""
    roller = await roller_of(table, character)
    if match(typed, testable(roller, table)):
        return None
    if saved := saved_dice(typed, roller):
        return saved[1]
    return typed if looks_like_dice(typed) else None


async def _side(
    table: Table, check: Check, spend: Spend | None = None, against: Check | None = None
) -> PreparedTest:
    """A test as far as its audience knows it, since odds would give away whatever they counted."""
    test = await prepare(table, check, spend, against=against)
    check, character = test.check, test.roller
    if character and not table.controls(character.ego):
        raise Refusal(
            f"You can't see {character.ego.public_name}'s skills. "
            "Give your guess as a number, as in against:50."
        )
    if table.audience.is_public or not table.is_gm:
        check = replace(check, modifiers=tuple(m for m in check.modifiers if not m.secret))
        character = character and character.without_secrets()
    return PreparedTest(check, character)
