"""The turns of those who are passed over. They go by unannounced, and count all the same."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.engine.table import Table
from rules.play.health.countdown import count_turn, counts_turns, end_spent
from rules.table.initiative.fight import AMBUSH_ROUND, Fight, Slot
from rules.table.initiative.order import Fighter, TurnGroup, fitness, places_of, to_come


async def pass_over(table: Table, fight: Fight, round_: int) -> Fight:
    """Count a turn for each fighter who is out, and whose place comes before the next to act."""
    for fighter in _passed(fight, await places_of(table, fight), round_):
        await count_turn(table, fighter.id)
        await end_spent(table, fighter.id)
        noted = fitness(await table.character(fighter.id))
        fight = fight.with_combatant(replace(fighter.combatant, noted=noted, lost_round=round_))
    return fight


def _passed(fight: Fight, places: list[TurnGroup], round_: int) -> Iterator[Fighter]:
    next_up = next(iter(to_come(fight, places, round_)), None)
    if round_ == AMBUSH_ROUND or (next_up and next_up.slot is Slot.FIRST):
        return
    acted = fight.acted(round_)
    for place in places:
        yield from (
            f for f in place.fighters if f.out and f.id not in acted and counts_turns(f.character)
        )
        if next_up and next_up.slot is Slot.USUAL and place.among(next_up.egos):
            return
