"""Giving standing orders, to one character or a group: by a command, or on their panel."""

from msgspec.structs import asdict, replace

from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.characters.ego import Ego, Listing
from rules.core.characters.orders import Asks, Defends, Spends, StandingOrders
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Event, Menu, Option
from rules.core.engine.menus import MENU_SIZE
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.table import Table
from rules.play.checks.orders import Orders
from rules.play.roster.finding import acting, is_own, visible
from rules.play.roster.gathering import ids_in
from rules.play.roster.groups import group_of, members_of

DEFENDS = {Defends.ASKED: "Ask me to defend", Defends.UNASKED: "Defend without asking"}
ASKS = {
    Asks.ALWAYS: "Always ask about a point",
    Asks.TURNING: "Ask if a point turns the result",
    Asks.NEVER: "Never ask about a point",
}
SPENDS = {
    Spends.NEVER: "Spend nothing unasked",
    Spends.DEFENDING: "Spend to turn a defense or a check",
    Spends.TURNING: "Spend to turn any result",
}
_USUAL = Option("usual", "Ask less in fights", "There if it turns the result; elsewhere always")
_GROUP = "group"


class OrdersShown(Tagged, Event):
    """The orders that some characters share, with the defaults filled in."""

    who: tuple[Who, ...]
    defends: Defends
    asks_in_fights: Asks
    asks_elsewhere: Asks
    spends: Spends


class OrdersPanel(Panel):
    """One character's orders, or with a `scope` those of their whole group."""

    ego_id: str
    scope: str = ""

    async def pose(self, table: Table) -> Posed:
        egos = await self.egos(table)
        shown, first = _shown(egos), egos[0]
        asks = [Option(order, label) for order, label in ASKS.items()]
        asks_now = _USUAL.value if shown.asks_in_fights != shown.asks_elsewhere else None
        menus = [
            _menu("defends", [Option(*pair) for pair in DEFENDS.items()], shown.defends),
            _menu("asks", [*asks, *[_USUAL] * bool(first.owner)], asks_now or shown.asks_in_fights),
        ]
        if shown.asks_in_fights is Asks.NEVER or (first.owner and table.campaign.roll_after):
            menus.append(_menu("spends", [Option(*pair) for pair in SPENDS.items()], shown.spends))
        if len(others := await _subjects(table)) > 1:
            menus.append(Menu("who", "Someone else's orders", others))
        return Posed(shown, tuple(menus))

    async def answer(self, table: Table, answer: Answer) -> Panel:
        (picked,) = answer.values
        if answer.key == "who":
            return OrdersPanel(*picked.split())
        kind = {"defends": Defends, "asks": Asks, "spends": Spends}[answer.key]
        order = None if picked == _USUAL.value else kind(picked)
        _amend(table, await self.egos(table), {answer.key: order})
        return self

    async def egos(self, table: Table) -> list[Ego]:
        first = (await acting(table, self.ego_id)).ego
        members = await members_of(table, group_of(first.name)) if self.scope else []
        return [await table.ego(ego_id) for ego_id in members] or [first]


async def give_orders(table: Table, who: str | None, given: StandingOrders) -> None:
    """Change the orders that are given, and show them all."""
    egos = [(await acting(table, one)).ego for one in (await ids_in(table, who) if who else [None])]
    egos = _amend(table, egos, {name: order for name, order in asdict(given).items() if order})
    panel = OrdersPanel(egos[0].id, _GROUP if egos[1:] and not egos[0].owner else "")
    if await panel.egos(table) == egos:
        await show_panel(table, panel)
        return
    table.answer_privately()
    for ego in egos:
        table.tell(_shown([ego]))


async def open_orders(table: Table, ego: Ego) -> None:
    """Show the orders of a character, or of an NPC's whole group."""
    await show_panel(table, OrdersPanel(ego.id, "" if ego.owner else _GROUP))


def _amend(table: Table, egos: list[Ego], changes: dict[str, object]) -> list[Ego]:
    amended = [replace(ego, orders=replace(ego.orders, **changes)) for ego in egos]
    for ego in amended:
        table.store.put(ego)
    return amended


def _shown(egos: list[Ego]) -> OrdersShown:
    """The first one's orders, under the names of all who have the same."""
    first = egos[0]
    orders, alike = Orders(first, in_fight=True), (e.who for e in egos if e.orders == first.orders)
    return OrdersShown(tuple(alike), orders.defends, orders.asks, Orders(first).asks, orders.spends)


def _menu(key: str, options: list[Option], chosen: str) -> Menu:
    marked = (Option(str(o.value), o.label, o.detail, o.value == chosen) for o in options)
    return Menu(key, "Choose an order", tuple(marked))


async def _subjects(table: Table) -> tuple[Option, ...]:
    """The actor's latest characters and groups of NPCs."""
    firsts: dict[str, Listing] = {}
    for own in (c for c in await visible(table) if is_own(table.viewer, c)):
        firsts.setdefault(own.name if own.owner else group_of(own.name), own)
    options = [Option(c.id if c.owner else f"{c.id} {_GROUP}", name) for name, c in firsts.items()]
    return tuple(options[-MENU_SIZE:])
