"""The gear shop: a running bill in private, and one receipt for the table."""

from collections import Counter
from typing import ClassVar

from msgspec.structs import replace

from rules.core.base.names import clean
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.differences import tallied
from rules.core.engine.events import Audience, Event, Visibility
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.identity.morphs.bill import FAVOR_POINTS, Bill, Pledge, require_room
from rules.identity.morphs.gear_points import charge_gear_points, share_gear_points
from rules.identity.morphs.spares import require_own
from rules.identity.morphs.visits import BillKey, RunningBill, open_bill
from rules.play.rep.favors import FavorSpent
from rules.play.roster.gathering import party
from rules.table.missions.gear_bill import GearShop, GearVisit, gear_shop_for
from rules.table.missions.gear_menus import SAVE, GearKey, carts, gear_choices, on_show
from rules.table.missions.orders import GearOrder, combined, filled
from rules.table.missions.terms import read_points


class GearShopping(Tagged, Event):
    """The shop's bill as it stands. `found` counts what a search or a shelf has."""

    who: Who
    bill: Bill
    banned: tuple[str, ...]
    over_limit: tuple[Pledge, ...]
    left_out: tuple[str, ...]
    search: str
    found: int
    at_funds: bool
    is_saved: bool


class GearBought(Tagged, Event):
    """A confirmed bill."""

    who: Who
    bill: Bill
    favors: tuple[FavorSpent, ...]


class GearPurchase(Tagged, RunningBill):
    """A character's one open visit to the gear shop."""

    place: ClassVar[str] = "gear shop"
    prefix: ClassVar[str] = "gear-shop"
    visit: GearVisit

    def work(self) -> tuple[str, ...]:
        orders = Counter[str]()
        for order in self.visit.orders:
            orders[order.title] += order.lots
        return (*tallied(orders), *(pledge.label for pledge in self.visit.pledges))

    async def pose(self, table: Table) -> Posed:
        shop, visit = await gear_shop_for(table, self.visit), self.visit
        shown = GearShopping(
            shop.till.character.who,
            shop.bill,
            shop.till.bank.banned,
            shop.till.over_limit,
            visit.left_out,
            visit.search,
            len(on_show(shop)),
            visit.at_funds,
            is_saved=bool(visit.orders) and visit.orders == shop.loadout.saved,
        )
        members = await party(table) if visit.at_funds else []
        return Posed(shown, gear_choices(shop, [e for e in members if e.id != visit.ego_id]))

    async def answer(self, table: Table, answer: Answer) -> None:
        shop = await gear_shop_for(table, replace(self.visit, left_out=()))
        visit = shop.visit
        if answer.key == GearKey.BUY:
            await _confirm(table, shop)
            return
        if answer.key == GearKey.SHARE:
            to, points = await table.character(answer.values[0]), answer.values[1]
            with table.addressing(visit.receipt):
                given = read_points(points, "Gear Points", least=1)
                await share_gear_points(table, shop.till.character, to, given)
        elif answer.key == GearKey.PACK and answer.values == (SAVE,):
            table.store.put(replace(shop.loadout, saved=visit.orders))
        else:
            visit = _shopped(shop, answer)
        await GearPurchase(visit).put(table)


async def shop_for_gear(
    table: Table, character: Character, typed: str | None = None, quantity: int | None = None
) -> None:
    """Open a visit or take up the open one, with any typed items and packs on its bill."""
    purchase = await open_bill(table, GearPurchase, character.id)
    visit = purchase.visit if purchase else GearVisit(character.id)
    visit = replace(visit, receipt=table.audience.for_later, at_funds=False, left_out=())
    visit = (await gear_shop_for(table, visit)).adding_typed(typed or "", quantity)
    with table.addressing(Audience(Visibility.PERSONAL, (table.actor.id,))):
        await GearPurchase(visit).put(table)


def _shopped(shop: GearShop, answer: Answer) -> GearVisit:
    visit, values = shop.visit, answer.values
    match answer.key:
        case GearKey.PACK:
            return shop.adding_what_fits(carts(shop)[values[0]])
        case GearKey.ITEM:
            return shop.adding(map(GearOrder, values))
        case GearKey.TYPE:
            visit, search = shop.adding_typed(values[0]), values[1].strip()
            looking = replace(visit, search=search and clean(search, "search"), filters=(), page=0)
            return looking if search else visit
        case GearKey.FUNDS:
            return replace(visit, at_funds=not visit.at_funds)
        case BillKey.PLEDGE:
            require_room(len(visit.orders) + len(visit.pledges) + 1)
            return replace(visit, pledges=(*visit.pledges, shop.till.pledge_for(values[0])))
        case BillKey.REMOVE:
            return _without(visit, int(values[0]))
        case BillKey.FILTER:
            visit = replace(visit, search="")
    return visit.browsed(answer) or visit


def _without(visit: GearVisit, at: int) -> GearVisit:
    """Without a line of the bill. The pledges come after the orders."""
    orders = tuple(order for place, order in enumerate(visit.orders) if place != at)
    pledges = tuple(p for place, p in enumerate(visit.pledges, len(visit.orders)) if place != at)
    return replace(visit, orders=orders, pledges=pledges)


async def _confirm(table: Table, shop: GearShop) -> None:
    character, visit, bill = shop.till.character, shop.visit, shop.bill
    if not visit.orders:
        raise Refusal("There is nothing on the bill. Add a pack or an item, or press Cancel.")
    shop.require_legal()
    bill.require_funds()
    if any(order.goods(table.catalog).is_ware for order in visit.orders):
        await require_own(table, character.sleeve.morph)
    table.save(filled(character, visit.orders))
    raised = sum(FAVOR_POINTS[pledge.favor] for pledge in visit.pledges)
    await charge_gear_points(table, character.ego, bill.spent, raised)
    mission, loadout = shop.till.bank.mission, shop.loadout
    bought = combined((*loadout.bought * (loadout.mission == mission), *visit.orders))
    table.store.put(replace(loadout, mission=mission, bought=bought))
    with table.addressing(visit.receipt):
        table.tell(GearBought(character.who, bill, await shop.till.call_in(table)))
        await ALTERED.send(table, character.id)
