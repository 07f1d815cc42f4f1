"""The menus and buttons of the gear shop."""

from collections.abc import Iterator
from enum import StrEnum, auto

from rules.core.base.names import fold
from rules.core.characters.ego import Ego
from rules.core.engine.events import Blank, Button, Choice, Form, Menu, Option
from rules.core.engine.menus import on_page, paged_menu
from rules.core.engine.prompts import CANCEL
from rules.identity.morphs.bill import GP
from rules.identity.morphs.visits import (
    arranged,
    filter_menu,
    funds_button,
    pledge_menu,
    removal_menu,
)
from rules.identity.morphs.ware import ware_for
from rules.table.missions.gear_bill import GearShop
from rules.table.missions.merchandise import SHELVES, Merchandise, sold_by
from rules.table.missions.orders import Cart

SAVE, SAVED, LAST = "Save this bill as my loadout", "My loadout", "What I bought last"


class GearKey(StrEnum):
    """What a press does."""

    PACK = auto()
    ITEM = auto()
    TYPE = auto()
    FUNDS = auto()
    SHARE = auto()
    BUY = auto()


def gear_choices(shop: GearShop, others: list[Ego]) -> tuple[Choice, ...]:
    return arranged(_funds(shop, others) if shop.visit.at_funds else _shelves(shop))


def carts(shop: GearShop) -> dict[str, Cart]:
    """The loadouts and packs by name, with the buyer's career's pack first among those."""
    career = shop.till.character.ego.profile.get("career")
    packs = sorted(shop.catalog.gear_packs, key=lambda pack: pack.name != career)
    own = {SAVED: shop.loadout.saved, LAST: shop.loadout.bought}
    return {name: cart for name, cart in own.items() if cart} | {
        f"{pack.name} pack": shop.pack(pack) for pack in packs
    }


def on_show(shop: GearShop) -> list[Merchandise]:
    """What is on the chosen shelves and has the words searched for, if it can be had."""
    visit, body = shop.visit, shop.till.character.body
    if not (visit.filters or visit.search):
        return []
    fitting = {ware.name for ware in ware_for(body)} if body else set()
    words = [fold(word) for word in visit.search.split()]
    found = [
        goods
        for goods in sold_by(shop.till.bank, shop.catalog)
        if (not visit.filters or goods.shelf in visit.filters)
        and all(word in _words_for(goods) for word in words)
        and (not goods.is_ware or goods.name in fitting)
    ]
    return sorted(found, key=lambda goods: not all(word in fold(goods.name) for word in words))


def _words_for(goods: Merchandise) -> str:
    words = (goods.name, *goods.entry.aliases, goods.shelf, *goods.entry.summary.split())
    return " ".join(map(fold, words))


def _shelves(shop: GearShop) -> Iterator[Choice]:
    visit, left = shop.visit, shop.bill.left
    packs = [_cart_option(shop, name, cart) for name, cart in carts(shop).items()]
    packs += [Option(SAVE, SAVE)] * bool(visit.orders)
    yield Menu(GearKey.PACK, "Add a pack or a loadout", on_page(packs, 0))
    yield filter_menu(visit, {shelf: shelf for shelf in _open_shelves(shop)}, "Browse a shelf")
    options = [_option(goods) for goods in on_show(shop)]
    label = f"Add one or several ({len(options)})"
    yield from paged_menu(GearKey.ITEM, label, options, visit.page, several=True)
    yield _removals(shop)
    blanks = (
        Blank("items", "Add by name", "As in: Heavy Pistol, Grin x10, Medic pack, Specs blueprint"),
        Blank("search", "Or search", "Words from a name or a description, as in: climb"),
    )
    yield Form(GearKey.TYPE, "Type or search", blanks)
    yield funds_button(GearKey.FUNDS, GP, left)
    yield Button(GearKey.BUY, "Confirm", "main" if left >= 0 else "plain")
    yield CANCEL


def _open_shelves(shop: GearShop) -> list[str]:
    """Those on which the GM's limits have left anything."""
    stocked = {goods.shelf for goods in sold_by(shop.till.bank, shop.catalog)}
    return [shelf for shelf in SHELVES if shelf in stocked or shelf in shop.visit.filters]


def _funds(shop: GearShop, others: list[Ego]) -> Iterator[Choice]:
    yield pledge_menu(shop.till, GP)
    yield _removals(shop)
    if others and shop.till.bank.sharing:
        people = on_page([Option(ego.id, ego.name) for ego in others], 0)
        blanks = (
            Blank("to", "To whom", required=True, options=people),
            Blank("points", "How many Gear Points", required=True),
        )
        yield Form(GearKey.SHARE, "Give GP away", blanks)
    yield Button(GearKey.FUNDS, "Done", "main")


def _removals(shop: GearShop) -> Menu:
    orders = (order.label(shop.catalog) for order in shop.visit.orders)
    return removal_menu([*orders, *(pledge.label for pledge in shop.visit.pledges)])


def _cart_option(shop: GearShop, name: str, cart: Cart) -> Option:
    price = sum(order.charge(shop.catalog).points for order in cart)
    return Option(name, f"{name} · {price} {GP}", ", ".join(order.name for order in cart))


def _option(goods: Merchandise) -> Option:
    lot = f" ×{goods.lot}" * (goods.lot > 1)
    label = f"{goods.name}{lot} · {goods.price} {GP}" + " · restricted" * goods.entry.restricted
    return Option(goods.name, label, goods.entry.summary)
