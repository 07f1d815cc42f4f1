"""Paying for a purchase: with Rez and downtime or, on the GM's word, with a debt."""

from rules.core.base.durations import WEEK
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Change, Event, Notice
from rules.core.engine.prompts import Question, ask
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.play.rep.families import save_with_rep
from rules.play.training.downtime import (
    Downtime,
    TrainingProgress,
    courses,
    downtime_owed,
    start_course,
)
from rules.play.training.orders import Goods, PurchaseOrder, Quote
from rules.table.rez.purchases import quote

_ALLOW = Button("allow", "Allow (GM)", "main", gm_only=True)
_DECLINE = Button("decline", "Decline")


class RezSpent(Tagged, Event):
    """A purchase. `backlog` is the downtime that earlier ones still call for."""

    who: Who
    what: str
    before: int
    after: int
    changes: tuple[Change, ...] = ()
    courses: tuple[TrainingProgress, ...] = ()
    downtime: int = 0
    backlog: int = 0

    @property
    def takes(self) -> int:
        return max([self.backlog + self.downtime, *(course.ends_in for course in self.courses)])


class DebtAsked(Tagged, Event):
    """A trait gained in play, which waits for the GM's word."""

    who: Who
    what: str
    before: int
    after: int


class RezShown(Tagged, Event):
    """A character's Rez, and the training that is under way."""

    who: Who
    rez: int
    courses: tuple[TrainingProgress, ...]
    downtime: int


class DebtRequest(Tagged, Question):
    """Asks the GM whether a trait may be had on credit. Its player may withdraw it."""

    ego_id: str
    order: PurchaseOrder

    @property
    def binding(self) -> bool:
        return True

    async def pose(self, table: Table) -> Posed:
        character = await table.character(self.ego_id)
        price, rez = quote(character, self.order, {}), character.ego.rez
        return Posed(
            DebtAsked(character.who, price.what, rez, rez - price.cost), (_ALLOW, _DECLINE)
        )

    async def answer(self, table: Table, answer: Answer) -> None:
        character = await table.character(self.ego_id)
        price = quote(character, self.order, {})
        if answer.key == _ALLOW.key:
            await _pay(table, price)
        else:
            title = f"{character.name} does not gain {price.what}"
            table.tell(Notice(title, about=(character.who,)))


async def spend_rez(table: Table, character: Character, order: PurchaseOrder) -> None:
    """Spend Rez.

    A Rez takes a week of downtime. Spending faster than that is flagged, and not refused.
    """
    price = quote(character, order, await courses(table, character.id))
    if price.cost > (rez := character.ego.rez):
        held = f"owes {-rez}" if rez < 0 else f"has {rez}"
        hint = " For a trait gained in play, set debt to True." * (order.goods is Goods.TRAIT)
        raise Refusal(f"That costs {price.cost} Rez, and {character.name} {held}.{hint}")
    backlog, downtime = await downtime_owed(table, character.id), price.cost * WEEK
    table.store.put(Downtime(character.id, table.now + backlog + downtime))
    for course in price.courses:
        await start_course(table, character.id, course)
    await _pay(table, price, downtime, backlog)


async def gain_in_play(table: Table, character: Character, order: PurchaseOrder) -> None:
    """Gain a trait from the story.

    A trait that the story gave takes no downtime, and what cannot be paid is owed.
    """
    if order.goods is not Goods.TRAIT:
        raise Refusal("Only a positive trait that was gained in play can be bought on debt.")
    if table.is_gm or not table.campaign.has_gms:
        table.require_gm("allow a debt")
        await _pay(table, quote(character, order, {}))
    else:
        request = DebtRequest(character.id, order)
        await ask(table, request, user_id=table.actor.id, about=(character.id,))


async def show_rez(table: Table, character: Character) -> None:
    table.answer_privately()
    under_way = tuple((await courses(table, character.id)).values())
    owed = await downtime_owed(table, character.id)
    table.tell(RezShown(character.who, character.ego.rez, under_way, owed))


async def _pay(table: Table, price: Quote, downtime: int = 0, backlog: int = 0) -> None:
    who, before = price.after.who, price.after.ego.rez
    after = before - price.cost
    await save_with_rep(table, price.after.with_ego(rez=after))
    table.tell(
        RezSpent(who, price.what, before, after, price.changes, price.courses, downtime, backlog)
    )
    await ALTERED.send(table, who.id)
