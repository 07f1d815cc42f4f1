"""A visit to the body bank: where it has got to, and how that is shown."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.characters.body import Body
from rules.core.characters.catalog import MorphEntry
from rules.core.characters.character import Character
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.identity.morphs.allowance import BankAccount, MorphPoints, account_of, points_due
from rules.identity.morphs.availability import (
    Search,
    StockStatus,
    StringsPulled,
    availability_check,
    supply_of,
)
from rules.identity.morphs.bank import BodyBank
from rules.identity.morphs.basket import Basket, bill_of
from rules.identity.morphs.bill import Bill, Charge, Pledge, Till, till_for
from rules.identity.morphs.gear_points import scrounged_for_morphs
from rules.identity.morphs.resleeving import ResleevePlan, foreseen, in_own_morph, stills_psi
from rules.identity.morphs.specs import Specs, specs_of
from rules.identity.morphs.visits import Visit
from rules.identity.morphs.waking import Waking, chosen, wakings
from rules.play.checks.check import Target
from rules.play.checks.preparing import PreparedTest


class ShopPage(StrEnum):
    """What a visit is looking at."""

    MORPHS = auto()
    ENQUIRY = auto()  # A morph on the bill that is not known to be in stock.
    BILL = auto()
    WARE = auto()
    TRAITS = auto()
    FUNDS = auto()


class ShopVisit(Visit):
    """All that an acquisition keeps between presses, with the roll that the last one made."""

    basket: Basket = Basket()
    aisle: ShopPage = ShopPage.MORPHS
    with_gear_points: bool = False
    waking: str = ""
    search: Search | None = None
    pulled: StringsPulled | None = None


class Enquiry(Record):
    """How a model's stock stands, and the roll that would find it."""

    supply: StockStatus
    target: Target


class Shopping(Tagged, Event):
    """An acquisition under way. `morph` is the one being asked after or fitted."""

    who: Who
    aisle: ShopPage
    due: MorphPoints
    bill: Bill
    morph: Specs | None
    over_limit: tuple[Pledge, ...]
    search: Search | None
    pulled: StringsPulled | None
    enquiry: Enquiry | None
    move: ResleevePlan | None
    aside: tuple[str, ...] = ()
    stills_psi: bool = False


@dataclass(frozen=True)
class Shop:
    """A visit, read together with the game as it stands."""

    visit: ShopVisit
    till: Till
    account: BankAccount
    due: MorphPoints
    wakings: list[Waking]
    scrounged: tuple[Charge, ...]

    @property
    def character(self) -> Character:
        return self.till.character

    @property
    def bank(self) -> BodyBank:
        return self.till.bank

    @cached_property
    def bill(self) -> Bill:
        bill = bill_of(self.visit.basket, self.due.points, self.till)
        return replace(bill, boosts=(*bill.boosts, *self.scrounged))

    @cached_property
    def wanted(self) -> MorphEntry | None:
        """The first model on the bill that has yet to be found."""
        models = (self.character.catalog.morphs[name] for name in self.visit.basket.models)
        return next((m for m in models if self.supply(m) is not StockStatus.IN_STOCK), None)

    @property
    def aisle(self) -> ShopPage:
        if self.wanted:
            return ShopPage.ENQUIRY
        if self.visit.basket.outfits or self.visit.aisle is ShopPage.FUNDS:
            return self.visit.aisle
        return ShopPage.MORPHS

    @cached_property
    def fitting(self) -> Body:
        return Body(self.visit.basket.fitting.morph(self.bank), self.character.catalog)

    def supply(self, model: MorphEntry) -> StockStatus:
        return supply_of(model, self.bank, self.account)

    def target(self, model: MorphEntry) -> Target:
        return PreparedTest(
            availability_check(model, self.bank, self.account, self.character)
        ).target()


async def shop_for(table: Table, visit: ShopVisit) -> Shop:
    character = await in_own_morph(table, visit.ego_id)
    till = await till_for(table, character, visit.basket.pledges)
    account, due = await account_of(table, character.id), await points_due(table, character)
    scrounged = await scrounged_for_morphs(table, character)
    return Shop(visit, till, account, due, await wakings(table, character), scrounged)


async def shown(table: Table, shop: Shop) -> Shopping:
    visit, basket, wanted = shop.visit, shop.visit.basket, shop.wanted
    morph = move = None
    stills = False
    if basket.outfits:
        outfit = (basket.turned_to(wanted.name) if wanted else basket).fitting
        morph = specs_of(outfit.morph(shop.bank), table.catalog)
        stills = stills_psi(shop.character, outfit.morph(shop.bank))
    if shop.aisle is ShopPage.BILL:
        worn, waking = basket.outfits[0].morph(shop.bank), chosen(shop.wakings, visit.waking)
        move = await foreseen(table, shop.character, worn, waking)
    return Shopping(
        shop.character.who,
        shop.aisle,
        shop.due,
        shop.bill,
        morph,
        shop.till.over_limit,
        visit.search,
        visit.pulled,
        Enquiry(shop.supply(wanted), shop.target(wanted)) if wanted else None,
        move,
        tuple(extra.label for extra in basket.aside),
        stills,
    )
