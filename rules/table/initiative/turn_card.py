"""The turn's card: it calls whoever is to act, holds their buttons, and follows what they do."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.boards import Board, put_up, restate
from rules.core.engine.events import Button, Event, Menu, Notice
from rules.core.engine.glances import glancing
from rules.core.engine.prompts import Prompt, prompts_about
from rules.core.engine.secrets import CHANNEL, view
from rules.core.engine.signals import Signal
from rules.core.engine.table import Table
from rules.play.health.conditions import hindrance
from rules.table.initiative.fight import Fight, Slot, fight_in
from rules.table.initiative.order import fighters_of, places_of, to_come
from rules.table.initiative.turns import TurnEnding, can_delay, delay
from rules.table.initiative.unfinished import end_turn

TurnAction = Callable[[Table], Awaitable[None]]
TurnPick = Callable[[Table, tuple[str, ...]], Awaitable[None]]


class TurnBegun(Tagged, Event):
    """Whose turn it is, and who is on deck."""

    round: int
    slot: Slot
    who: tuple[Who, ...]
    mental: bool = False
    then: tuple[Who, ...] = ()
    delayed: tuple[Who, ...] = ()  # Those who have just put off their own.
    cut_in: bool = False
    hindrances: tuple[str, ...] = ()  # Why some of the usual buttons are missing.

    @property
    def survives_masking(self) -> bool:
        return True


@dataclass
class TurnOffer:
    """What those who have the turn can do with it."""

    fight: Fight
    able: list[Character]
    actions: dict[Button, TurnAction] = field(default_factory=dict)
    picks: dict[Menu, TurnPick] = field(default_factory=dict)
    has_acted: bool = False

    def add(self, key: str, label: str, action: TurnAction, *, main: bool = False) -> None:
        """Offer an action. Its key names the turn, so a late press does nothing in the next."""
        self.actions[Button(f"{key}-{self.fight.stamp}", label, "main" if main else "plain")] = (
            action
        )

    def add_menu(self, menu: Menu, pick: TurnPick) -> None:
        self.picks[replace(menu, key=f"{menu.key}-{self.fight.stamp}")] = pick


TURN_OFFERED: Signal[TurnOffer] = Signal()
"""A turn's card is being drawn, and a rule may add a button that anyone may see."""


class TurnCard(Tagged, Board):
    """The board of the turn that is under way in a channel."""

    channel: int
    over: bool = False

    @property
    def trails(self) -> bool:
        return True

    async def calls_on(self, table: Table) -> list[Ego]:
        fight = None if self.over else await fight_in(table, self.channel)
        return [
            character.ego
            for character in (await _able(table, fight) if fight else ())
            if not any(p.question.waits for p in await prompts_about(table, character.id))
        ]

    async def pose(self, table: Table) -> Posed:
        fight = await fight_in(table, self.channel)
        if self.over or fight is None or fight.current is None:
            return Posed(Notice("Nobody's turn"), ())
        offer = await turn_offer(table, fight)
        return Posed(await _begun(table, fight), (*offer.picks, *offer.actions))

    async def answer(self, table: Table, answer: Answer) -> None:
        fight = await fight_in(table, self.channel)
        assert fight is not None
        offer = await turn_offer(table, fight)
        if pick := {menu.key: pick for menu, pick in offer.picks.items()}.get(answer.key):
            await pick(table, answer.values)
        else:
            await {button.key: action for button, action in offer.actions.items()}[answer.key](
                table
            )


@glancing
async def turn_offer(table: Table, fight: Fight) -> TurnOffer:
    offer = TurnOffer(fight, await _able(table, fight))
    if offer.able:
        await TURN_OFFERED.send(table, offer)
    offer.add(TurnEnding.NEXT, "End turn", end_turn, main=offer.has_acted or not offer.able)
    if can_delay(fight.current) and not offer.has_acted:
        offer.add(TurnEnding.DELAY, "Delay", delay)
    return offer


@glancing
async def own_fighters(table: Table, fight: Fight) -> list[Character]:
    """Those who have the turn, can act, and are the actor's to play."""
    if own := [one for one in await _able(table, fight) if table.controls(one.ego)]:
        return own
    raise Refusal("It is not your turn. Only its player, or a GM, can use its buttons.")


async def call_turn(table: Table, fight: Fight) -> None:
    """Post the card anew, since only a new message pings."""
    await put_up(table, _card_id(fight), TurnCard(int(fight.id)))
    owners = [character.ego.owner for character in await _able(table, fight)]
    gms = table.campaign.gms if None in owners and not table.is_gm else ()
    table.ping(*(person.id for person in (*owners, *gms) if person))


@glancing
async def go_on(table: Table, fight: Fight) -> None:
    """Bring the card under what was just done, unless that is a secret or waits on someone."""
    last = table.reports[-1]
    if last.root == table.root and not (last.offer or last.audience.unsent) and view(last, CHANNEL):
        await put_up(table, _card_id(fight), TurnCard(int(fight.id)))


async def take_down(table: Table, fight: Fight) -> None:
    if await table.store.get(Prompt, _card_id(fight)):
        await restate(table, _card_id(fight), TurnCard(int(fight.id), over=True))


def _card_id(fight: Fight) -> str:
    return f"{fight.board_id}t"


async def _able(table: Table, fight: Fight) -> list[Character]:
    acting = fight.current.egos if fight.current else ()
    return [f.character for f in await fighters_of(table, fight) if f.id in acting and not f.out]


async def _begun(table: Table, fight: Fight) -> TurnBegun:
    *earlier, turn = fight.turns
    places = await places_of(table, fight)

    def who(egos: tuple[str, ...]) -> tuple[Who, ...]:
        return tuple(f.character.who for place in places for f in place.among(egos))

    coming = to_come(fight, places, turn.round) or to_come(fight, places, turn.round + 1)
    then = who(coming[0].egos) if coming else ()
    delayed = who(earlier[-1].egos) if earlier and earlier[-1].delayed and not turn.cut_in else ()
    known = (
        hindrance(one, physical=True) for one in await _able(table, fight) if not one.ego.alias
    )
    hindrances = tuple(dict.fromkeys(filter(None, known)))
    return TurnBegun(
        turn.round, turn.slot, who(turn.egos), turn.mental, then, delayed, turn.cut_in, hindrances
    )
