"""The tracker: the one message that shows a channel's fight and holds its buttons."""

from collections.abc import Iterator
from itertools import takewhile

from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.boards import Board, put_up, restate
from rules.core.engine.events import Button, Event, Notice, Report
from rules.core.engine.glances import glancing
from rules.core.engine.panels import show_panel
from rules.core.engine.secrets import CHANNEL, view
from rules.core.engine.signals import Signal
from rules.core.engine.table import Table
from rules.play.pools.orders import open_orders
from rules.play.roster.finding import controlled, is_own
from rules.table.initiative.ambush import plan_ambush
from rules.table.initiative.fight import Fight, fight_here, fight_in
from rules.table.initiative.fighter_buttons import FighterAction, act_for_fighter
from rules.table.initiative.order import (
    TurnGroup,
    fighters_of,
    places_of,
)
from rules.table.initiative.rungs import order_shown
from rules.table.initiative.turn_card import take_down, turn_offer
from rules.table.initiative.turns import (
    TurnEnding,
    can_delay,
    delay,
    finish_round,
    go_back,
    step_button,
)
from rules.table.initiative.unfinished import Unfinished, end_turn, known_questions, turn_word

FIGHT_LEFT: Signal[str] = Signal()
"""The fight is over for the ego of that id."""

_AMBUSH = Button("ambush", "Ambush (GM)", gm_only=True)
_BURIED = 6  # Messages below the tracker, at which a change of turn brings it down.
_LOOK_BACK = 40  # Journal entries.
_ORDERS = Button("orders", "Orders")
_END = Button("end", "End (GM)", "danger", gm_only=True)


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
        return Posed(await order_shown(table, fight, places), tuple(_buttons(fight, places)))

    async def answer(self, table: Table, answer: Answer) -> None:
        rules = {
            TurnEnding.NEXT: end_turn,
            _ORDERS.key: _open_orders,
            TurnEnding.DELAY: delay,
            TurnEnding.BACK: go_back,
            _AMBUSH.key: plan_ambush,
            _END.key: offer_to_end,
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


class UnfinishedFight(Unfinished):
    """Stands between a fight and its end."""

    @property
    def ending(self) -> str:
        return "fight"

    async def go_ahead(self, table: Table) -> None:
        await end(table)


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


@glancing
async def show(table: Table) -> None:
    """Move the tracker to the foot of the channel."""
    await put_up(table, (await fight_here(table)).board_id, Tracker(table.channels[0]))


async def keep_near(table: Table, fight: Fight) -> None:
    """Bring the tracker down if the bot's own messages have buried it."""
    logged = await table.store.journal.log(_LOOK_BACK)
    told = (r for entry in logged if entry.channel_id == int(fight.id) for r in entry.reports[::-1])
    since = takewhile(lambda r: not (r.offer and r.offer.prompt_id == fight.board_id), told)
    if sum(map(_adds_a_message, since)) >= _BURIED:
        await show(table)


async def offer_to_end(table: Table) -> None:
    """End the fight, unless something is open that the GM should hear of first."""
    table.require_gm("end a fight")
    fight = await fight_here(table)
    if await known_questions(table, fight):
        await show_panel(table, UnfinishedFight(turn_word(fight)))
    else:
        await end(table)


@glancing
async def end(table: Table) -> None:
    table.require_gm("end a fight")
    await end_fight(table, await fight_here(table))


@glancing
async def end_fight(table: Table, fight: Fight) -> None:
    """Let its last round run out, and close it. Another channel's says so on its tracker alone."""
    if await _rounds_fought(table, fight) == (fight.pace and fight.pace.round):
        await finish_round(table, fight)
    outcome = await _close(table, fight, channel := int(fight.id))
    if channel == table.channels[0]:
        table.tell(outcome)


async def _close(table: Table, fight: Fight, channel: int) -> FightOver:
    outcome = FightOver(await _rounds_fought(table, fight))
    for fighter in await fighters_of(table, fight):
        await FIGHT_LEFT.send(table, fighter.id)
    table.store.remove(fight)
    await restate(table, fight.board_id, Tracker(channel, outcome))
    await take_down(table, fight)
    return outcome


async def _rounds_fought(table: Table, fight: Fight) -> int:
    """How many rounds a fight took.

    A later round counts once someone has attacked in it, or ended a turn.
    """
    furthest = fight.pace.round if fight.pace else 0
    is_fresh = furthest > 1 and len(fight.taken(furthest)) < 2
    return furthest - (is_fresh and not (await turn_offer(table, fight)).has_acted)


def _adds_a_message(report: Report) -> bool:
    is_only_a_board = report.offer and report.offer.standing and not report.events[1:]
    is_shown = not report.audience.quiet and view(report, CHANNEL) is not None
    return is_shown and not (report.follows or is_only_a_board)


async def _open_orders(table: Table) -> None:
    fighters = [f.character.ego for f in await fighters_of(table, await fight_here(table))]
    own = next((ego for ego in fighters if is_own(table.viewer, ego)), None)
    await open_orders(table, own or await controlled(table, None))


def _buttons(fight: Fight, places: list[TurnGroup]) -> Iterator[Button]:
    yield step_button(fight, TurnEnding.NEXT, "Next" if fight.current else "Begin (GM)")
    yield Button(FighterAction.JOIN, "Join")
    if can_delay(fight.current):
        yield step_button(fight, TurnEnding.DELAY, "Delay")
    if any(place.among(fight.delaying) for place in places):
        yield Button(FighterAction.NOW, "Act now")
    yield Button(FighterAction.FIRST, "Act first")
    yield Button(FighterAction.EXTRA, "Extra action")
    yield _ORDERS
    yield step_button(fight, TurnEnding.BACK, "Back (GM)") if fight.current else _AMBUSH
    yield _END
