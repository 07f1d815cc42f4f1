"""Orders for gear and its blueprints: reading them, pricing them and filling them."""

import re
from collections.abc import Iterable
from enum import StrEnum

from msgspec.structs import replace

from rules.core.base.arithmetic import divide_up
from rules.core.base.names import clean
from rules.core.base.records import Record
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog
from rules.core.characters.character import Character
from rules.core.characters.limits import MAX_ITEMS, MAX_LINE
from rules.core.gear.entries import Complexity, Unit
from rules.core.gear.items import Item, Place
from rules.identity.morphs.bill import Charge
from rules.identity.morphs.ware import WARE_COSTS, require_fit
from rules.play.items.gear_lines import read_item, split_count
from rules.play.items.stock import with_added
from rules.table.missions.merchandise import Merchandise, merchandise_named, on_sale

_BLUEPRINT = re.compile(r"(.+?) (single.use |multi.use )?blueprints?", re.IGNORECASE)
_COMPLEXITIES = {cost: complexity for complexity, cost in WARE_COSTS.items()}


class Blueprint(StrEnum):
    """What is ordered in place of a thing itself."""

    SINGLE_USE = "blueprint"
    MULTI_USE = "multi-use blueprint"  # A step harder to get, and it comes with one copy.


class GearOrder(Record):
    """So many lots of one thing."""

    name: str
    lots: int = 1
    blueprint: Blueprint | None = None

    def goods(self, catalog: Catalog) -> Merchandise:
        return on_sale(catalog).get(self.name) or merchandise_named(self.name, catalog)

    def complexity(self, catalog: Catalog) -> Complexity:
        return _COMPLEXITIES[self.goods(catalog).price + (self.blueprint is Blueprint.MULTI_USE)]

    @property
    def title(self) -> str:
        return f"{self.name} {self.blueprint}" if self.blueprint else self.name

    def label(self, catalog: Catalog) -> str:
        name = self.title
        count = self.lots * (1 if self.blueprint else self.goods(catalog).lot)
        return f"{name} (×{count})" if count > 1 else name

    def charge(self, catalog: Catalog) -> Charge:
        points = self.lots * WARE_COSTS[self.complexity(catalog)]
        return Charge(self.label(catalog), points, self.goods(catalog).entry.restricted)


Cart = tuple[GearOrder, ...]


def read_order(typed: str, catalog: Catalog, quantity: int | None = None) -> GearOrder:
    """Read "Knife x2", "Grin (10 doses)" or "Specs blueprint". A count rounds up to whole lots."""
    name, count = split_count(clean(typed, "item", MAX_LINE))
    count = quantity or count
    if count == 0:
        raise Refusal("The quantity has to be 1 or more.")
    if (found := _BLUEPRINT.fullmatch(name)) is None:
        goods = merchandise_named(name, catalog)
        if goods.is_ware and (count or 1) > MAX_ITEMS:
            raise Refusal(f"A morph holds {MAX_ITEMS} pieces of added ware at most.")
        return GearOrder(goods.name, divide_up(count or 1, goods.lot))
    goods, is_multi = merchandise_named(found[1], catalog), (found[2] or "")[:1] in ("m", "M")
    if not goods.can_be_printed:
        raise Refusal(f"{goods.name} can't be printed, and so has no blueprint.")
    if is_multi and goods.price + 1 not in _COMPLEXITIES:
        raise Refusal(f"{goods.name} is Major, so its multi-use blueprint is Rare and not sold.")
    return GearOrder(goods.name, count or 1, list(Blueprint)[is_multi])


def combined(orders: Iterable[GearOrder]) -> Cart:
    """With the orders for one thing made one."""
    lots: dict[GearOrder, int] = {}
    for order in orders:
        one = replace(order, lots=1)
        lots[one] = lots.get(one, 0) + order.lots
    return tuple(replace(order, lots=count) for order, count in lots.items())


def blueprint_for(name: str, uses: int | None = None) -> Item:
    """A blueprint as an item. With no `uses` it never runs out."""
    item = Item(f"Blueprint for {name}", uses or 1, Unit.USE if uses else None)
    return item.at(Place.DIGITAL)


def filled(character: Character, orders: Cart) -> Character:
    """With all that was ordered, and its ware installed. Refuses ware that doesn't fit."""
    for order in orders:
        goods = order.goods(character.catalog)
        for _ in range(order.lots if goods.is_ware else 0):
            require_fit(goods.name, character.sleeve)
            character = character.with_morph(ware=(*character.sleeve.morph.ware, goods.name))
        for item in () if goods.is_ware else _items(order, goods, character.catalog):
            character = character.with_ego(gear=with_added(character.ego, item).gear)
    return character


def _items(order: GearOrder, goods: Merchandise, catalog: Catalog) -> list[Item]:
    if order.blueprint is Blueprint.SINGLE_USE:
        return [blueprint_for(goods.name, order.lots)]
    copies = read_item(goods.name, catalog).with_quantity(order.lots * goods.lot)
    return [copies, blueprint_for(goods.name)] if order.blueprint else [copies]
