"""Moving through a fight: on, back, delaying, and the game time that each round takes."""

from enum import StrEnum, auto

from msgspec.structs import replace

from rules.core.base.durations import TURN
from rules.core.base.refusal import Refusal
from rules.core.engine.events import Audience, Button
from rules.core.engine.glances import glancing
from rules.core.engine.signals import Signal
from rules.core.engine.table import Table
from rules.play import clock
from rules.play.health.countdown import hold_back
from rules.play.roster.aliases import meet
from rules.table.initiative.fight import (
    AMBUSH_ROUND,
    Fight,
    RoundClock,
    Slot,
    Turn,
    VisibleState,
    acting_key,
    fight_here,
)
from rules.table.initiative.lost_turns import pass_over
from rules.table.initiative.order import (
    Fighter,
    TurnGroup,
    fighters_of,
    fitness,
    opening_round,
    places_of,
    to_come,
    visible_state,
)

TURN_TAKEN: Signal[str] = Signal()
"""The turn has come to the ego of that id."""

TURN_CALLED: Signal[Fight] = Signal()
"""This channel's fight has come to a new turn, which is to be shown."""

TURN_ENDED: Signal[str] = Signal()
"""The ego of that id has finished a turn. One that is delayed is not finished."""


class TurnEnding(StrEnum):
    """A way of leaving the turn that is under way."""

    NEXT = auto()
    DELAY = auto()
    BACK = auto()


def step_button(fight: Fight, step: TurnEnding, label: str) -> Button:
    """The button that ends a turn. Its key names the turn, so two presses move on only once."""
    return Button(f"{step}-{fight.stamp}", label, "main" if step is TurnEnding.NEXT else "plain")


def can_delay(turn: Turn | None) -> bool:
    return turn is not None and bool(turn.egos) and turn.slot in (Slot.FIRST, Slot.USUAL)


async def next_turn(table: Table) -> None:
    fight = await fight_here(table)
    await require_turn(table, fight)
    if fight.current is None and not await fighters_of(table, fight):
        raise Refusal("Nobody has joined yet. Press Join, or use /initiative join.")
    await announce(table, await advanced(table, fight))


async def delay(table: Table) -> None:
    fight = await fight_here(table)
    turn = fight.current
    if turn is None or not can_delay(turn):
        raise Refusal("Only an ordinary turn can be delayed, while it is under way.")
    await require_turn(table, fight)
    held = replace(fight, turns=(*fight.turns[:-1], replace(turn, delayed=True)))
    await announce(table, await advanced(table, held))


async def act_now(table: Table, ego_id: str) -> None:
    """Use a held action ahead of whoever is acting, and keep that place from then on."""
    fight = await fight_here(table)
    interrupted, places = fight.current, await places_of(table, fight)
    assert interrupted is not None
    stepping_in = next(p for p in places if p.among([ego_id])).among(fight.delaying)
    anchor = _place_at(interrupted, places)
    for fighter in stepping_in:
        fight = _recount(fight, fighter, anchor, ahead=interrupted.slot is not Slot.EXTRA)
    egos = tuple(fighter.id for fighter in stepping_in)
    earlier = [
        replace(t, egos=tuple(e for e in t.egos if e not in egos)) if t.delayed else t
        for t in fight.turns[:-1]
    ]
    turns = (
        *(t for t in earlier if t.egos),
        Turn(interrupted.round, Slot.USUAL, egos, cut_in=True),
    )
    await announce(table, replace(fight, turns=turns))


async def go_back(table: Table) -> None:
    """Return to the turn before. Only the marker moves: time and spent points stay as they are."""
    table.require_gm("go back a turn")
    fight = await fight_here(table)
    if fight.current is None:
        raise Refusal("The fight has not begun.")
    if len(fight.turns) > 1:
        *earlier, last, _ = fight.turns
        await announce(table, replace(fight, turns=(*earlier, replace(last, delayed=False))))
    elif fight.current.round <= 1:
        table.store.put(replace(fight, turns=()))
    else:
        raise Refusal("Back reaches no further than the round before. /undo goes further.")


@glancing
async def advanced(table: Table, fight: Fight) -> Fight:
    """The fight at its next turn, which may be in the next round."""
    round_ = fight.current.round if fight.current else opening_round(fight)
    for ego_id in fight.current.egos if fight.current and not fight.current.delayed else ():
        await TURN_ENDED.send(table, ego_id)
    fight = await _take_note(table, fight)
    if fight.current:
        fight = await pass_over(table, fight, round_)
    coming = to_come(fight, await places_of(table, fight), round_)
    if not coming and (fight.current or round_ == AMBUSH_ROUND):
        round_ += 1
    if round_ > (fight.pace.round if fight.pace else AMBUSH_ROUND):
        fight = await pass_over(table, await _begin_round(table, fight, round_), round_)
    # With everyone down, a round still passes: they may be bleeding.
    coming = to_come(fight, await places_of(table, fight), round_) or [Turn(round_, Slot.USUAL, ())]
    return replace(fight, turns=(*fight.turns, coming[0]))


async def finish_round(table: Table, fight: Fight) -> None:
    """Pass what is left of the round's time. Another channel's fight may have passed it already."""
    if fight.pace and fight.pace.ends_at > table.now:
        await clock.pass_time(table, fight.pace.ends_at - table.now)


@glancing
async def announce(table: Table, fight: Fight) -> None:
    """Save the fight, and call on whoever has the turn."""
    table.store.put(fight)
    assert fight.current is not None
    for ego_id in fight.current.egos:
        await TURN_TAKEN.send(table, ego_id)
    if fight.id == str(table.channels[0]):
        await TURN_CALLED.send(table, fight)


@glancing
async def pass_on_the_turn(table: Table, ego_id: str) -> None:
    """Move a fight on when the last of those whose turn it is has left play."""
    if (await table.ego(ego_id)).is_active:
        return
    for fight in await table.store.find(Fight, acting_key(ego_id)):
        staying = {fighter.id for fighter in await fighters_of(table, fight)}
        if staying and fight.current and staying.isdisjoint(fight.current.egos):
            with table.addressing(Audience()):
                await announce(table, await advanced(table, fight))


async def require_turn(table: Table, fight: Fight) -> None:
    if fight.current is None:
        table.require_gm("begin the fight")
    elif not table.is_gm and not any(
        fighter.id in fight.current.egos and table.controls(fighter.character.ego)
        for fighter in await fighters_of(table, fight)
    ):
        raise Refusal("It is not your turn. Only its player, or a GM, can move it on.")


async def _begin_round(table: Table, fight: Fight, round_: int) -> Fight:
    if fight.pace and (left := fight.pace.ends_at - table.now) > 0:
        hold_back(table, (fighter.character for fighter in await fighters_of(table, fight)), left)
    await finish_round(table, fight)
    return replace(
        await _take_note(table, fight),
        pace=RoundClock(round_, table.now + TURN),
        turns=tuple(turn for turn in fight.turns if turn.round >= round_ - 1),
        purchases=tuple(p for p in fight.purchases if p.round >= round_ - 1),
    )


async def _take_note(table: Table, fight: Fight) -> Fight:
    """Catch up with what has befallen the hidden NPCs since the turn last changed."""
    for fighter in await fighters_of(table, fight):
        await meet(table, fighter.id)
        ego, noted = fighter.character.ego, fitness(fighter.character)
        seen = await visible_state(table, ego) if ego.alias else VisibleState()
        fight = fight.with_combatant(replace(fighter.combatant, noted=noted, seen=seen))
    return fight


def _place_at(turn: Turn, places: list[TurnGroup]) -> TurnGroup:
    """The place whose count a turn falls on. Bought turns fall on the highest or the lowest."""
    if turn.slot is Slot.FIRST:
        return places[0]
    ordinary = (p for p in places if turn.slot is Slot.USUAL and p.among(turn.egos))
    return next(ordinary, places[-1])


def _recount(fight: Fight, fighter: Fighter, anchor: TurnGroup, *, ahead: bool) -> Fight:
    moved = replace(
        fighter.combatant,
        adjustment=fighter.combatant.adjustment + anchor.leader.count - fighter.count,
        precedence=anchor.leader.combatant.precedence + (1 if ahead else -1),
        veiled=anchor.is_secret,
    )
    return fight.with_combatant(moved)
