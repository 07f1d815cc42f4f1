"""The card for standing orders."""

from cogs.embeds.cards import Card, render
from cogs.embeds.wording import roll_call
from rules.core.characters.orders import Asks, Defends, Spends
from rules.play.pools.orders import OrdersShown

_DEFENDS = {Defends.ASKED: "when asked", Defends.UNASKED: "unasked"}
_ASKS = {
    Asks.ALWAYS: "always",
    Asks.TURNING: "only if it turns the result",
    Asks.NEVER: "never",
}
_SPENDS = {
    Spends.NEVER: "never",
    Spends.DEFENDING: "to turn a defense or a check",
    Spends.TURNING: "to turn any result",
}


@render.register
def orders_shown(event: OrdersShown) -> Card:
    asks, spends = _ASKS[event.asks_in_fights], _SPENDS[event.spends]
    if event.asks_elsewhere is not event.asks_in_fights:
        asks = f"in a fight, {asks}; elsewhere, {_ASKS[event.asks_elsewhere]}"
    if event.asks_in_fights is not Asks.NEVER and event.spends is not Spends.NEVER:
        spends = f"not while set to be asked; if away in play by post, {spends}"
    lines = [
        f"**Defends:** {_DEFENDS[event.defends]}",
        f"**Is asked about a point:** {asks}",
        f"**Spends one unasked:** {spends}",
    ]
    return Card(f"Standing orders: {roll_call(event.who)}", lines)
