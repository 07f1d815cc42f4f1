"""The tracker: the one message that shows a channel's fight and holds its buttons."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Self

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.engine.boards import Board, put_up, restate
from rules.core.engine.events import Button, Concealable, Event, Notice
from rules.core.engine.prompts import Answer, Posed
from rules.core.engine.signals import Signal
from rules.core.engine.table import Table
from rules.table.initiative.ambush import plan_ambush
from rules.table.initiative.fight import Fight, Slot, Turn, fight_here, fight_in
from rules.table.initiative.fighter_buttons import FighterAction, act_for_fighter
from rules.table.initiative.order import (
    Fighter,
    Rank,
    fighters_of,
    opening_round,
    places_of,
    to_come,
)
from rules.table.initiative.turns import (
    TurnEnding,
    can_delay,
    delay,
    finish_round,
    go_back,
    next_turn,
    step_button,
)

FIGHT_LEFT: Signal[str] = Signal()
"""The fight is over for the ego of that id."""

_AMBUSH = Button("ambush", "Ambush (GM)", gm_only=True)
_END = Button("end", "End (GM)", "danger", gm_only=True)


class TurnStatus(StrEnum):
    """Where a line of the tracker stands in the round."""

    OVER = auto()
    NOW = auto()
    COMING = auto()
    IDLE = auto()  # Has no turn in it.


class Rung(Record, Concealable):
    """One line of the tracker."""

    who: tuple[Who, ...]
    count: int | None
    progress: TurnStatus
    slot: Slot = Slot.USUAL
    mental: bool = False
    notes: tuple[str, ...] = ()
    secret: bool = False

    def masked(self, user_id: int | None) -> Self:
        return replace(self, count=None) if self.secret else self


class OrderShown(Tagged, Event):
    """A round from top to bottom. Before the fight begins, it is the round that will open it."""

    round: int
    begun: bool
    rungs: tuple[Rung, ...]

    @property
    def survives_masking(self) -> bool:
        return True


class FightOver(Tagged, Event):
    """A fight has ended."""

    rounds: int


class Tracker(Tagged, Board):
    """The board of the fight in a channel."""

    channel: int
    outcome: FightOver | None = None

    async def pose(self, table: Table) -> Posed:
        fight = None if self.outcome else await fight_in(table, self.channel)
        if fight is None:
            return Posed(self.outcome or FightOver(0), ())
        places = await places_of(table, fight)
        round_ = fight.current.round if fight.current else opening_round(fight)
        shown = OrderShown(round_, bool(fight.current), tuple(_rungs(fight, places, round_)))
        return Posed(shown, tuple(_buttons(fight, places)))

    async def answer(self, table: Table, answer: Answer) -> None:
        rules = {
            TurnEnding.NEXT: next_turn,
            TurnEnding.DELAY: delay,
            TurnEnding.BACK: go_back,
            _AMBUSH.key: plan_ambush,
            _END.key: end,
        }
        action, _, _ = answer.key.partition("-")
        await (
            rules[action](table)
            if action in rules
            else act_for_fighter(table, FighterAction(action))
        )

    async def abandon(self, table: Table) -> None:
        if not self.outcome and (fight := await fight_in(table, self.channel)):
            await _close(table, fight, self.channel)
            table.tell(Notice("A fight has ended, because its channel was deleted"))


async def start(table: Table) -> None:
    table.require_gm("start a fight")
    channel = table.channels[0]
    if await fight_in(table, channel):
        raise Refusal(
            "This channel has a tracker already. /initiative show brings it down here, "
            "and /initiative end closes it."
        )
    fight = Fight(str(channel), table.store.new_id())
    table.store.put(fight)
    await put_up(table, fight.board_id, Tracker(channel))


async def show(table: Table) -> None:
    """Move the tracker to the foot of the channel."""
    await put_up(table, (await fight_here(table)).board_id, Tracker(table.channels[0]))


async def end(table: Table) -> None:
    table.require_gm("end a fight")
    fight = await fight_here(table)
    await finish_round(table, fight)
    table.tell(await _close(table, fight, table.channels[0]))


async def _close(table: Table, fight: Fight, channel: int) -> FightOver:
    outcome = FightOver(fight.pace.round if fight.pace else 0)
    for fighter in await fighters_of(table, fight):
        await FIGHT_LEFT.send(table, fighter.id)
    table.store.remove(fight)
    await restate(table, fight.board_id, Tracker(channel, outcome))
    return outcome


def _buttons(fight: Fight, places: list[Rank]) -> Iterator[Button]:
    yield step_button(fight, TurnEnding.NEXT, "Next" if fight.current else "Begin (GM)")
    yield Button(FighterAction.JOIN, "Join")
    if can_delay(fight.current):
        yield step_button(fight, TurnEnding.DELAY, "Delay")
    if any(place.among(fight.delaying) for place in places):
        yield Button(FighterAction.NOW, "Act now")
    yield Button(FighterAction.FIRST, "Act first")
    yield Button(FighterAction.EXTRA, "Extra action")
    yield step_button(fight, TurnEnding.BACK, "Back (GM)") if fight.current else _AMBUSH
    yield _END


def _rungs(fight: Fight, places: list[Rank], round_: int) -> Iterator[Rung]:
    taken = fight.taken(round_)
    turns = [
        *((turn, TurnStatus.OVER) for turn in taken[:-1]),
        *((turn, TurnStatus.NOW) for turn in taken[-1:]),
        *((turn, TurnStatus.COMING) for turn in to_come(fight, places, round_)),
    ]
    idle = fight.present.keys() - {ego for turn, _ in turns for ego in turn.egos}
    turns.append((Turn(round_, Slot.USUAL, tuple(idle)), TurnStatus.IDLE))
    for turn, progress in turns:
        for place in places:
            alike: dict[tuple[str, ...], list[Who]] = {}
            for fighter in place.among(turn.egos):
                notes = () if turn.slot is Slot.EXTRA else _notes(fight, fighter, round_)
                alike.setdefault(notes, []).append(fighter.character.who)
            for notes, who in alike.items():
                count, secret = place.leader.count, place.is_secret
                yield Rung(tuple(who), count, progress, turn.slot, turn.mental, notes, secret)


def _notes(fight: Fight, fighter: Fighter, round_: int) -> tuple[str, ...]:
    if fighter.out:
        return (fighter.out,)
    holding = {
        "delaying": fighter.id in fight.delaying,
        "surprised": fighter.id in fight.surprised,
        "first next round": bool(fight.bought(round_ + 1, Slot.FIRST, fighter.id)),
    }
    return tuple(note for note, holds in holding.items() if holds)
