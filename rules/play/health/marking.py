"""Conditions by hand: putting one on, taking one off, and standing up."""

from msgspec.structs import replace

from rules.core.base.names import match, pick
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.engine.events import Event, Notice, Visibility
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.core.engine.timing import read_duration
from rules.play.health.conditions import (
    Ailment,
    ailments,
    can_stand_up,
    condition_named,
    cured,
    is_immune,
    suffers,
    veiled,
)
from rules.play.health.damage import alter_all_aboard
from rules.play.roster.finding import acting
from rules.play.roster.gathering import gather
from rules.play.sheets.sheet import Ongoing, ongoing


class ConditionGiven(Tagged, Event):
    """Characters have come under one of the book's conditions."""

    bearers: tuple[Who, ...]
    ongoing: Ongoing
    summary: str


async def add_condition(
    table: Table, who: str | None, name: str, lasts: str | None, visibility: Visibility
) -> None:
    """Give a condition, in place of any of the same name, however long that had to run."""
    characters = await bearers_named(table, who, visibility)
    seconds = read_duration(table, lasts) if lasts else None
    if seconds == 0:
        raise Refusal("Give a length of time, such as 3 turns or 10 minutes, or leave it out.")
    condition = condition_named(table, name, seconds)
    entry = table.catalog.conditions[condition.name]
    if entry.comes_from:
        raise Refusal(f"{entry.name} comes from {entry.comes_from}.")
    if immune := [c.name for c in characters if is_immune(c, condition.name)]:
        raise Refusal(f"{listed(immune)} can't be {condition.name.lower()}.")
    given = veiled(table, condition)
    for ego_id in [character.id for character in characters]:
        character = await table.character(ego_id)
        bodily = given.bodily and character.morph is not None
        table.save(character.with_condition(replace(given, bodily=bodily)))
    for hidden in (False, True):  # Players get nothing of an event that names a hidden NPC.
        if side := tuple(c.who for c in characters if bool(c.ego.alias) is hidden):
            table.tell(ConditionGiven(side, ongoing(condition, table.campaign.now), entry.summary))
    for character in characters:
        await _alter(table, character)


async def remove_condition(
    table: Table, who: str | None, name: str, visibility: Visibility
) -> None:
    characters = await bearers_named(table, who, visibility)
    held = {c.name for character in characters for c in removable(table, character)}
    entry = table.catalog.conditions.get(name)
    if exact := match(name, held):
        names = {exact}
    elif entry is None:
        names = {pick(name, held, f"condition on {listed(c.name for c in characters)}")}
    elif not (names := {n for n in held if table.catalog.conditions.get(n) is entry}):
        raise Refusal(f"{listed(c.name for c in characters)}: not {entry.name.lower()}.")
    for ego_id in [character.id for character in characters]:
        character = await table.character(ego_id)
        if ending := [c for c in removable(table, character) if c.name in names]:
            table.save(character.without_conditions(ending.__contains__))
            if any(c.secret or c.discreet for c in ending) and table.audience.is_public:
                table.set_visibility(Visibility.BLIND if table.is_gm else Visibility.PRIVATE)
            ended = listed(dict.fromkeys(c.name.lower() for c in ending))
            table.tell(Notice(f"{character.name} is no longer {ended}", about=(character.who,)))
            await _alter(table, character)


def removable(table: Table, character: Character) -> list[Condition]:
    """The catalog's conditions that a character has, and that the actor knows of."""
    return [held for held, _ in ailments(character) if table.is_gm or not held.secret]


async def stand_up(table: Table, character: Character) -> None:
    if not suffers(character, Ailment.PRONE):
        raise Refusal(f"{character.name} is not prone.")
    if not can_stand_up(character):
        raise Refusal(f"{character.name} is in no state to get up.")
    table.save(cured(character, Ailment.PRONE))
    cost = ("A quick action, and half their movement this turn.",)
    table.tell(Notice(f"{character.name} gets up", cost, about=(character.who,)))


async def bearers_named(table: Table, who: str | None, visibility: Visibility) -> list[Character]:
    """The actor's characters that are named, or their active one. It sets the audience too."""
    named = [character.id for character in await gather(table, who)] if who else [None]
    characters = [await acting(table, ego_id) for ego_id in named]
    table.set_visibility(visibility, *(character.ego for character in characters))
    return characters


async def _alter(table: Table, character: Character) -> None:
    if character.morph:
        await alter_all_aboard(table, character)
    else:
        await ALTERED.send(table, character.id)
