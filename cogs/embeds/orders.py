"""The card for standing orders."""

from cogs.embeds.cards import Card, render
from cogs.embeds.wording import roll_call
from rules.play.pools.orders import OrdersShown


@render.register
def orders_shown(event: OrdersShown) -> Card:
    lines = [event.defends, event.asks_in_fights, event.spends]
    return Card(f"Standing orders: {roll_call(event.who)}", lines)
