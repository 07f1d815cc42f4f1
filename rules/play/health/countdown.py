"""Durations in turns. In a fight the clock stands still for them, and their bearer's turns count.

A turn is counted as it begins, so a condition that comes during a turn has all its own ahead.
"""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from rules.core.base.durations import TURN
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.characters.ego import Ego
from rules.core.characters.morph import Morph
from rules.core.engine.table import Table
from rules.play.clock import expire


def counts_turns(character: Character) -> bool:
    return any(condition.by_turns for condition in character.conditions)


async def count_turn(table: Table, ego_id: str) -> None:
    """Take a turn off each, once a round: an extra action or a step back takes no more."""

    def counted(condition: Condition) -> Condition:
        if condition.until is None or condition.counted_at == table.now:
            return condition
        return replace(condition, until=condition.until - TURN, counted_at=table.now)

    _retime(table, [await table.sleeved(await table.ego(ego_id))], counted)


async def end_spent(table: Table, ego_id: str) -> None:
    """End those whose last turn this was."""
    character = await table.sleeved(await table.ego(ego_id))
    if counts_turns(character):
        await expire(table, [(bearer, character.ego) for bearer in _bearers(character)])


def hold_back(table: Table, fighters: Iterable[Character], seconds: int) -> None:
    """Keep so much of the clock's time from counting against those who are in a fight."""
    _retime(
        table, fighters, lambda c: c if c.until is None else replace(c, until=c.until + seconds)
    )


def _bearers(character: Character) -> list[Ego | Morph]:
    return [character.ego, character.morph] if character.morph else [character.ego]


def _retime(
    table: Table, characters: Iterable[Character], change: Callable[[Condition], Condition]
) -> None:
    for bearer in {b.id: b for character in characters for b in _bearers(character)}.values():
        conditions = tuple(change(c) if c.by_turns else c for c in bearer.conditions)
        if conditions != bearer.conditions:
            table.store.put(replace(bearer, conditions=conditions))
