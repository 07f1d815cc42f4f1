"""Acquiring morphs: one guided message, in which only dice and their favors are final at once."""

from typing import ClassVar

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal, counted
from rules.core.characters.catalog import MorphEntry
from rules.core.characters.character import Character
from rules.core.characters.morph import Morph
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Event
from rules.core.engine.prompts import settle_open_rolls, withdraw
from rules.core.engine.signals import Awakening, Signal
from rules.core.engine.table import Table
from rules.identity.morphs.allowance import MorphPoints, close_account
from rules.identity.morphs.availability import FAVOR_BONUS, pull_strings, put_in_stock, search
from rules.identity.morphs.bank import parse_morph_trait
from rules.identity.morphs.basket import Basket, require_legal, with_what_fits
from rules.identity.morphs.bill import Bill, Pledge
from rules.identity.morphs.gear_points import charge_gear_points, charge_scrounged, gear_points_left
from rules.identity.morphs.resleeving import resleeve
from rules.identity.morphs.shop_menus import Key, choices
from rules.identity.morphs.shopping import Shop, ShopPage, ShopVisit, shop_for, shown
from rules.identity.morphs.spares import shelve_new
from rules.identity.morphs.visits import BillKey, RunningBill, open_bill
from rules.identity.morphs.waking import WAKING
from rules.play.checks.check import Check, TestResult
from rules.play.checks.flow import Consequence, roll_test
from rules.play.rep.favors import FavorSpent, is_used_up, rep_check

OUTFITTED: Signal[str] = Signal()
"""An ego has moved into a morph from the body bank."""


class Wishes(Record):
    """What was typed into the command, to save looking for it in a menu."""

    morph: str | None = None
    ware: str | None = None
    trait: str | None = None
    with_gear_points: bool = False


class MorphsAcquired(Tagged, Event):
    """A confirmed bill. `stored` are the models that nobody is moving into."""

    who: Who
    models: tuple[str, ...]
    stored: tuple[str, ...]
    due: MorphPoints
    bill: Bill
    favors: tuple[FavorSpent, ...]


class Acquisition(Tagged, RunningBill):
    """A character's one open visit to the body bank."""

    place: ClassVar[str] = "body bank"
    prefix: ClassVar[str] = "acquisition"
    on_leaving: ClassVar[str] = (
        "Nothing is bought. Availability rolls, and the favors spent on them, still stand."
    )
    visit: ShopVisit

    @property
    def binding(self) -> bool:
        return self.visit.aisle is ShopPage.BILL

    def work(self) -> tuple[str, ...]:
        """A bill of one bare model is only a look at it."""
        basket = self.visit.basket
        lines = (
            *(f"{o.model} ({o.label})" if o.label else o.model for o in basket.outfits),
            *(pledge.label for pledge in basket.pledges),
            *[f"{basket.flex} Flex"] * bool(basket.flex),
        )
        return () if lines == basket.models[:1] else lines

    async def pose(self, table: Table) -> Posed:
        shop = await shop_for(table, self.visit)
        return Posed(await shown(table, shop), choices(shop))

    async def answer(self, table: Table, answer: Answer) -> None:
        shop = await shop_for(table, replace(self.visit, search=None, pulled=None))
        if answer.key in (Key.SLEEVE, Key.STORE):
            await _confirm(table, shop, sleeve=answer.key == Key.SLEEVE)
        elif shop.wanted:
            await _enquire(table, shop, shop.wanted, answer)
        else:
            await _resume(table, _moved(shop, answer) or _shopped(shop, answer))


class AvailabilityFavor(Tagged, Consequence):
    """The bonus that hangs on a Rep Test. The visit goes on after it."""

    visit: ShopVisit
    model: str
    pledge: Pledge

    @property
    def stakes(self) -> str:
        bonus = FAVOR_BONUS[self.pledge.favor]
        return f"A success uses the favor, for +{bonus} to the {self.model}'s Availability."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return result.grade.success, not is_used_up(result.grade)

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        pulled = await pull_strings(table, self.visit.ego_id, self.model, self.pledge, result)
        visit = replace(self.visit, pulled=pulled)
        try:
            await _resume(table, visit)
        except Refusal as refusal:  # The roll may be lapsing, which nothing must hold up.
            await Acquisition(visit).leave(table, str(refusal))


async def acquire(table: Table, character: Character, wishes: Wishes) -> None:
    """Open a visit, or take up the open one in a new message."""
    await settle_open_rolls(table, character.id)
    visit = await open_visit(table, character.id) or ShopVisit(character.id)
    visit = replace(visit, search=None, pulled=None)
    shop, basket, catalog = await shop_for(table, visit), visit.basket, table.catalog
    if wishes.morph:
        model = catalog.morphs[wishes.morph].name
        adds = shop.aisle is ShopPage.MORPHS or not basket.outfits
        basket = basket.with_another(model) if adds else basket.turned_to(model)
        if basket.models != visit.basket.models:
            basket = with_what_fits(basket, character, shop.bank)
    if wishes.ware:
        basket = basket.with_ware(wishes.ware, catalog, geared=wishes.with_gear_points)
    if wishes.trait:
        trait = parse_morph_trait(wishes.trait, catalog)
        basket = basket.with_trait(replace(trait, name=catalog.traits[trait.name].name))
    if basket != visit.basket:
        visit = _at_page(_holding(shop, basket), ShopPage.BILL)
    await _resume(table, visit)


async def open_visit(table: Table, ego_id: str) -> ShopVisit | None:
    acquisition = await open_bill(table, Acquisition, ego_id)
    return acquisition.visit if acquisition else None


async def stop_browsing(table: Table, woken: Awakening) -> None:
    """Close a visit with nothing on its bill, once its ego has a morph from elsewhere."""
    bill = await open_bill(table, Acquisition, woken.ego_id)
    if bill and not bill.work():
        await withdraw(table, bill.key)


async def _resume(table: Table, visit: ShopVisit) -> None:
    await Acquisition(visit).put(table)


def _moved(shop: Shop, answer: Answer) -> ShopVisit | None:
    """The visit after a press that leaves the bill as it is."""
    visit = shop.visit
    if answer.key in list(ShopPage):
        return _at_page(visit, ShopPage(answer.key))
    if answer.key == Key.FIT:
        basket = replace(visit.basket, fitted=int(answer.values[0]))
        return _at_page(replace(visit, basket=basket), visit.aisle)
    if answer.key == Key.CURRENCY:
        return replace(visit, with_gear_points=not visit.with_gear_points)
    if answer.key == WAKING:
        return replace(visit, waking=answer.values[0])
    return visit.browsed(answer)


def _shopped(shop: Shop, answer: Answer) -> ShopVisit:
    """The visit after a pick that changes the bill."""
    visit, catalog, (value,) = shop.visit, shop.character.catalog, answer.values
    basket = visit.basket
    match answer.key:
        case Key.MODEL:
            basket = with_what_fits(basket.with_another(value), shop.character, shop.bank)
            return _at_page(_holding(shop, basket), ShopPage.BILL)
        case BillKey.REMOVE:  # Always allowed: it is how a bill that the GM has outlawed is mended.
            return replace(visit, basket=list(basket.removals())[int(value)][1])
        case Key.IMPLANT:
            basket = basket.with_ware(value, catalog, geared=visit.with_gear_points)
        case Key.TRAIT:
            basket = basket.with_trait(parse_morph_trait(value, catalog))
        case BillKey.PLEDGE:
            basket = replace(basket, pledges=(*basket.pledges, shop.till.pledge_for(value)))
        case Key.FLEX:
            basket = replace(basket, flex=int(value))
    return _holding(shop, basket)


def _holding(shop: Shop, basket: Basket) -> ShopVisit:
    require_legal(basket, shop.character, shop.bank)
    return replace(shop.visit, basket=basket)


def _at_page(visit: ShopVisit, aisle: ShopPage) -> ShopVisit:
    return replace(visit, aisle=aisle, page=0, filters=())


async def _enquire(table: Table, shop: Shop, model: MorphEntry, answer: Answer) -> None:
    visit, basket = shop.visit, shop.visit.basket
    others = basket.without(basket.models.index(model.name))
    without = _at_page(replace(visit, basket=others), ShopPage.MORPHS)
    match answer.key:
        case Key.STRINGS:
            pledge = shop.till.pledge_for(answer.values[0])
            check = rep_check(shop.character, pledge.network, pledge.favor)
            await roll_test(table, check, AvailabilityFavor(visit, model.name, pledge))
        case Key.ROLL:
            found = await search(table, visit.ego_id, model)
            after = visit if found.test.grade.success else without
            await _resume(table, replace(after, search=found))
        case Key.GRANT:
            await put_in_stock(table, visit.ego_id, model)
            await _resume(table, visit)
        case Key.DROP:
            await _resume(table, without)


async def _confirm(table: Table, shop: Shop, *, sleeve: bool) -> None:
    character, basket, bill = shop.character, shop.visit.basket, shop.bill
    require_legal(basket, character, shop.bank)
    bill.require_funds()
    await charge_scrounged(table, character, bill)
    if bill.gear_points:
        await _pay_for_ware(table, shop)
    favors = await shop.till.call_in(table)
    first, *rest = (outfit.morph(shop.bank) for outfit in basket.outfits)
    first = replace(first, extra_flex=basket.flex)
    bought = [shelve_new(table, morph, character.id) for morph in (first, *rest)]
    models = tuple(morph.model for morph in bought)
    stored = models[1:] if sleeve else models
    table.tell(MorphsAcquired(character.who, models, stored, shop.due, bill, favors))
    if sleeve:
        await resleeve(table, character.id, bought[0], shop.visit.waking)
    replaced = shop.due.replaces and await table.store.get(Morph, shop.due.replaces.id)
    if replaced and replaced.keeper:
        table.store.remove(replaced)
    await close_account(table, character.id, shop.due, bought)
    if sleeve:
        await OUTFITTED.send(table, character.id)


async def _pay_for_ware(table: Table, shop: Shop) -> None:
    """Charge the ware that Gear Points buy. Only a GM's own figure for them sets a limit here."""
    due, left = shop.bill.gear_points, await gear_points_left(table, shop.character)
    if shop.bank.gear_points is not None and due > left:
        raise Refusal(
            f"That ware takes {counted(due, 'Gear Point')}, and {shop.character.name} has "
            f"{max(0, left)} left on this mission. Take some off the bill."
        )
    await charge_gear_points(table, shop.character.ego, due)
