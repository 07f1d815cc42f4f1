"""Giving standing orders, to one character or a group."""

from msgspec.structs import asdict, replace

from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.characters.ego import Ego
from rules.core.characters.orders import Asks, Defends, Spends, StandingOrders
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.play.checks.orders import Orders
from rules.play.roster.finding import acting
from rules.play.roster.gathering import ids_in


class OrdersShown(Tagged, Event):
    """The orders that some characters share, with the defaults filled in."""

    who: tuple[Who, ...]
    defends: Defends
    asks_in_fights: Asks
    asks_elsewhere: Asks
    spends: Spends


async def give_orders(table: Table, who: str | None, given: StandingOrders) -> None:
    """Change the orders that are given, and show them all."""
    egos = [(await acting(table, one)).ego for one in (await ids_in(table, who) if who else [None])]
    changes = {order: value for order, value in asdict(given).items() if value}
    table.answer_privately()
    for ego in egos:
        if changes:
            table.store.put(ego := replace(ego, orders=replace(ego.orders, **changes)))
        table.tell(_shown(ego))


def _shown(ego: Ego) -> OrdersShown:
    orders = Orders(ego, in_fight=True)
    return OrdersShown((ego.who,), orders.defends, orders.asks, Orders(ego).asks, orders.spends)
