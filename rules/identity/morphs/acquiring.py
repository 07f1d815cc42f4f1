"""Acquiring morphs: one guided message, in which only dice and their favors are final at once."""

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal, counted
from rules.core.characters.catalog import MorphEntry
from rules.core.characters.character import Character
from rules.core.characters.morph import Morph
from rules.core.engine.events import Event, Notice
from rules.core.engine.menus import MORE
from rules.core.engine.prompts import (
    Answer,
    Posed,
    Prompt,
    Question,
    ask,
    settle_open_rolls,
    withdraw,
)
from rules.core.engine.table import Table
from rules.identity.morphs.allowance import MorphPoints, close_account
from rules.identity.morphs.availability import FAVOR_BONUS, pull_strings, put_in_stock, search
from rules.identity.morphs.bank import parse_morph_trait
from rules.identity.morphs.bill import Basket, Bill, Pledge, require_legal, with_what_fits
from rules.identity.morphs.resleeving import resleeve
from rules.identity.morphs.shop_menus import Key, choices, pledge_for
from rules.identity.morphs.shopping import Aisle, Shop, ShopVisit, shop_for, shown
from rules.identity.morphs.spares import shelve_new
from rules.identity.morphs.waking import WAKING
from rules.play.checks.check import Check, TestResult
from rules.play.checks.flow import Consequence, roll_test
from rules.play.rep.favors import FavorSpent, is_used_up, rep_check, spend_favor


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


class Acquisition(Tagged, Question):
    """A character's one open visit to the body bank."""

    visit: ShopVisit

    @property
    def key(self) -> str:
        return _key(self.visit.ego_id)

    @property
    def binding(self) -> bool:
        return self.visit.aisle is Aisle.BILL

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

    async def cancel(self, table: Table) -> None:
        who = (await table.ego(self.visit.ego_id)).who
        kept = "Nothing is bought. Availability rolls, and the favors spent on them, still stand."
        table.tell(Notice(f"{who.name} leaves the body bank", (kept,), about=(who,)))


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
            who = (await table.ego(visit.ego_id)).who
            table.tell(Notice(f"{who.name} leaves the body bank", (str(refusal),), about=(who,)))


async def acquire(table: Table, character: Character, wishes: Wishes) -> None:
    """Open a visit, or take up the open one in a new message."""
    await settle_open_rolls(table, character.id)
    visit = replace(await _take_up(table, character.id), search=None, pulled=None)
    shop, basket, catalog = await shop_for(table, visit), visit.basket, table.catalog
    if wishes.morph:
        model = catalog.morphs[wishes.morph].name
        adds = shop.aisle is Aisle.MORPHS or not basket.outfits
        basket = basket.with_another(model) if adds else basket.turned_to(model)
        if basket.models != visit.basket.models:
            basket = with_what_fits(basket, character, shop.bank)
    if wishes.ware:
        basket = basket.with_ware(wishes.ware, catalog, geared=wishes.with_gear_points)
    if wishes.trait:
        trait = parse_morph_trait(wishes.trait, catalog)
        basket = basket.with_trait(replace(trait, name=catalog.traits[trait.name].name))
    if basket != visit.basket:
        visit = _in_aisle(_holding(shop, basket), Aisle.BILL)
    await _resume(table, visit)


async def open_visit(table: Table, ego_id: str) -> ShopVisit | None:
    prompts = await table.store.find(Prompt, _key(ego_id))
    return next((p.question.visit for p in prompts if isinstance(p.question, Acquisition)), None)


async def _take_up(table: Table, ego_id: str) -> ShopVisit:
    visit = await open_visit(table, ego_id)
    await withdraw(table, _key(ego_id))
    return visit or ShopVisit(ego_id)


async def _resume(table: Table, visit: ShopVisit) -> None:
    await ask(table, Acquisition(visit), ego_id=visit.ego_id)


def _moved(shop: Shop, answer: Answer) -> ShopVisit | None:
    """The visit after a press that leaves the bill as it is."""
    visit = shop.visit
    if answer.key in list(Aisle):
        return _in_aisle(visit, Aisle(answer.key))
    if answer.key == MORE:
        return replace(visit, page=visit.page + 1)
    if answer.key == Key.FILTER:
        return replace(visit, filters=answer.values, page=0)
    if answer.key == Key.FIT:
        basket = replace(visit.basket, fitted=int(answer.values[0]))
        return _in_aisle(replace(visit, basket=basket), visit.aisle)
    if answer.key == Key.CURRENCY:
        return replace(visit, with_gear_points=not visit.with_gear_points)
    return replace(visit, waking=answer.values[0]) if answer.key == WAKING else None


def _shopped(shop: Shop, answer: Answer) -> ShopVisit:
    """The visit after a pick that changes the bill."""
    visit, catalog, (value,) = shop.visit, shop.character.catalog, answer.values
    basket = visit.basket
    match answer.key:
        case Key.MODEL:
            basket = with_what_fits(basket.with_another(value), shop.character, shop.bank)
            return _in_aisle(_holding(shop, basket), Aisle.BILL)
        case Key.REMOVE:  # Always allowed: it is how a bill that the GM has outlawed is mended.
            return replace(visit, basket=list(basket.removals())[int(value)][1])
        case Key.IMPLANT:
            basket = basket.with_ware(value, catalog, geared=visit.with_gear_points)
        case Key.TRAIT:
            basket = basket.with_trait(parse_morph_trait(value, catalog))
        case Key.PLEDGE:
            basket = replace(basket, pledges=(*basket.pledges, pledge_for(shop, value)))
        case Key.FLEX:
            basket = replace(basket, flex=int(value))
    return _holding(shop, basket)


def _holding(shop: Shop, basket: Basket) -> ShopVisit:
    require_legal(basket, shop.character, shop.bank)
    return replace(shop.visit, basket=basket)


def _in_aisle(visit: ShopVisit, aisle: Aisle) -> ShopVisit:
    return replace(visit, aisle=aisle, page=0, filters=())


async def _enquire(table: Table, shop: Shop, model: MorphEntry, answer: Answer) -> None:
    visit, basket = shop.visit, shop.visit.basket
    others = basket.without(basket.models.index(model.name))
    without = _in_aisle(replace(visit, basket=others), Aisle.MORPHS)
    match answer.key:
        case Key.STRINGS:
            pledge = pledge_for(shop, answer.values[0])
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
    _require_funds(bill, shop.bank.gear_points)
    favors = [await spend_favor(table, character.id, p.network, p.favor) for p in basket.pledges]
    first, *rest = (outfit.morph(shop.bank) for outfit in basket.outfits)
    first = replace(first, extra_flex=basket.flex)
    bought = [shelve_new(table, morph, character.id) for morph in (first, *rest)]
    models = tuple(morph.model for morph in bought)
    stored = models[1:] if sleeve else models
    table.tell(MorphsAcquired(character.who, models, stored, shop.due, bill, tuple(favors)))
    if sleeve:
        await resleeve(table, character.id, bought[0], shop.visit.waking)
    replaced = shop.due.replaces and await table.store.get(Morph, shop.due.replaces.id)
    if replaced and replaced.keeper:
        table.store.remove(replaced)
    await close_account(table, character.id, shop.due, bought)


def _require_funds(bill: Bill, gear_points: int | None) -> None:
    if bill.left < 0:
        raise Refusal(
            f"The bill is {-bill.left} MP short. Press Raise MP, or take something off the bill."
        )
    if gear_points is not None and bill.gear_points > gear_points:
        raise Refusal(
            f"That ware takes {counted(bill.gear_points, 'Gear Point')}, and this mission "
            f"allows {gear_points}. Take some off the bill."
        )


def _key(ego_id: str) -> str:
    return f"acquisition:{ego_id}"
