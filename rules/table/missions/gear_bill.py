"""A visit to the gear shop: what is on its bill, and what may be."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from rules.core.base.lists import items_in
from rules.core.base.records import Document
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog, GearPackEntry
from rules.core.engine.events import Audience
from rules.core.engine.table import Table
from rules.identity.morphs.bill import (
    GP,
    Bill,
    Charge,
    Pledge,
    Till,
    require_backed,
    require_room,
    till_for,
)
from rules.identity.morphs.gear_points import GearAccount, gear_account, scrounged
from rules.identity.morphs.resleeving import in_own_morph
from rules.identity.morphs.visits import Visit
from rules.play.items.stock import contents_of, supply_of
from rules.table.gear.keeping import counted_list, one_pack
from rules.table.missions.merchandise import APPS
from rules.table.missions.orders import Cart, GearOrder, combined, filled, read_order


class GearVisit(Visit):
    """All that the shop keeps between presses. `receipt` is who hears of the purchase."""

    orders: Cart = ()
    pledges: tuple[Pledge, ...] = ()
    search: str = ""
    at_funds: bool = False
    left_out: tuple[str, ...] = ()  # Why the last pack or loadout is not all there.
    receipt: Audience = Audience()


class Loadout(Document):
    """What an ego bought on the last mission that it shopped for, and a bill that it saved."""

    mission: int = -1
    bought: Cart = ()
    saved: Cart = ()

    @property
    def caption(self) -> str:
        return "Saved loadouts"


@dataclass(frozen=True)
class GearShop:
    """A visit, read together with the game as it stands."""

    visit: GearVisit
    till: Till
    account: GearAccount
    loadout: Loadout

    @property
    def catalog(self) -> Catalog:
        return self.till.character.catalog

    @cached_property
    def bill(self) -> Bill:
        account = self.account
        earlier = {"Shared": account.shared, "Spent already": account.raised - account.spent}
        boosts = (
            *self.till.boosts,
            *scrounged(self.till.character, account),
            *(Charge(name, n) for name, n in earlier.items() if n),
        )
        costs = tuple(order.charge(self.catalog) for order in self.visit.orders)
        return Bill(self.till.bank.gear_allowance, boosts, costs, (), GP)

    def pack(self, pack: GearPackEntry) -> Cart:
        lines = contents_of(pack, self.till.character.body)
        return tuple(read_order(line, self.catalog) for line in lines)

    def adding(self, orders: Iterable[GearOrder]) -> GearVisit:
        """The visit with those on its bill, or a refusal of the first that can't be."""
        visit = replace(self.visit, orders=combined((*self.visit.orders, *orders)))
        self._require_sold(visit.orders)
        require_room(len(visit.orders) + len(visit.pledges))
        return visit

    def adding_what_fits(self, orders: Cart) -> GearVisit:
        """The visit with as much of a pack or a loadout as can be had here."""
        kept, left_out = list[GearOrder](), list(self.visit.left_out)
        self._require_sold(self.visit.orders)
        for order in orders:
            try:
                self._require_sold((*self.visit.orders, *kept, order))
                self._require_needed(order, (*self.visit.orders, *kept))
            except Refusal as refusal:
                left_out.append(str(refusal))
            else:
                kept.append(order)
        return replace(self.adding(kept), left_out=tuple(left_out))

    def adding_typed(self, typed: str, quantity: int | None = None) -> GearVisit:
        """The visit with a typed list of items and packs."""
        shop = self
        for text in counted_list(typed, quantity) if quantity else items_in(typed):
            if pack := one_pack(text, quantity, self.catalog):
                visit = shop.adding_what_fits(self.pack(pack))
            else:
                visit = shop.adding([read_order(text, self.catalog, quantity)])
            shop = GearShop(visit, self.till, self.account, self.loadout)
        return shop.visit

    def require_legal(self) -> None:
        """Refuse a bill that no number of Gear Points would allow."""
        self._require_sold(self.visit.orders)
        require_backed(self.visit.pledges, self.till.character, self.till.bank)

    def _require_needed(self, order: GearOrder, others: Cart) -> None:
        """Refuse a second copy of an app."""
        is_held = order in others or supply_of(self.till.character.ego, order.name)
        if is_held and order.goods(self.catalog).shelf == APPS:
            raise Refusal(f"One {order.name} is enough.")

    def _require_sold(self, orders: Cart) -> None:
        character = self.till.character
        for order in orders:
            goods = order.goods(self.catalog)
            entry = replace(goods.entry, complexity=order.complexity(self.catalog))
            self.till.bank.require_sold(entry, *goods.kinds)
            if goods.is_ware and character.body is None:
                raise Refusal(f"{character.name} has no morph to put {goods.name} in.")
        filled(character, tuple(order for order in orders if order.goods(self.catalog).is_ware))


async def gear_shop_for(table: Table, visit: GearVisit) -> GearShop:
    character = await in_own_morph(table, visit.ego_id)
    till = await till_for(table, character, visit.pledges)
    if till.bank.is_over:
        raise Refusal(
            "The mission is over, and its Gear Points with it. /gear get finds gear meanwhile, "
            "and a GM hands out more with /mission start or /bank change."
        )
    account = await gear_account(table, character.ego)
    return GearShop(visit, till, account, await loadout_of(table, character.id))


async def loadout_of(table: Table, ego_id: str) -> Loadout:
    return await table.store.get(Loadout, ego_id) or Loadout(ego_id)
