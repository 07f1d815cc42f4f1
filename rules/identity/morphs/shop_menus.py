"""The menus and buttons of each step of an acquisition."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum, auto

from rules.core.characters.body import Body
from rules.core.characters.catalog import MorphEntry, WareEntry
from rules.core.characters.effects import Effects, effect_label
from rules.core.characters.ego import Trait
from rules.core.characters.morph import Morph
from rules.core.characters.requirements import morph_trait_bar
from rules.core.characters.traits import is_negative, trait_points
from rules.core.engine.events import Button, Choice, Menu, Option
from rules.core.engine.menus import paged_menu
from rules.core.engine.prompts import CANCEL
from rules.identity.morphs.availability import FAVOR_BONUS, StockStatus
from rules.identity.morphs.bank import groups, stock_group
from rules.identity.morphs.basket import (
    FLEX_COST,
    MAX_FLEX_BOUGHT,
    MAX_FROM_TRAITS,
    MorphOrder,
    morph_cost,
)
from rules.identity.morphs.bill import GP, MP, Pledge
from rules.identity.morphs.resleeving import stills_psi
from rules.identity.morphs.shopping import Shop, ShopPage
from rules.identity.morphs.visits import (
    arranged,
    favors_note,
    filter_menu,
    funds_button,
    pledge_menu,
    removal_menu,
)
from rules.identity.morphs.waking import waking_menu
from rules.identity.morphs.ware import ware_cost, ware_for
from rules.play.checks.grading import chance
from rules.play.rep.scores import score

DEARER = "dearer"


class Key(StrEnum):
    """What a press does. A button that only goes to an aisle has that aisle for its key."""

    MODEL = auto()
    ROLL = auto()
    STRINGS = auto()
    GRANT = auto()
    DROP = auto()
    IMPLANT = auto()
    FIT = auto()
    CURRENCY = auto()
    TRAIT = auto()
    FLEX = auto()
    SLEEVE = auto()
    STORE = auto()


_DONE = Button(ShopPage.BILL, "Done", "main")


def choices(shop: Shop) -> tuple[Choice, ...]:
    """The shop's menus, then its buttons.

    A side aisle has no Cancel, which would be taken for the way back.
    """
    return arranged(_PAGES[shop.aisle](shop))


def _morphs(shop: Shop) -> Iterator[Choice]:
    visit, catalog = shop.visit, shop.character.catalog
    filters = {group: group for group in groups(catalog)}
    yield filter_menu(visit, filters | {DEARER: "Also those I can't afford yet"})
    wanted = set(visit.filters) - {DEARER}
    models = [
        model
        for model in catalog.morphs
        if shop.supply(model) in (StockStatus.IN_STOCK, StockStatus.UNROLLED)
        and (not wanted or stock_group(model.category) in wanted)
        and (DEARER in visit.filters or _cost(shop, model) <= shop.bill.left)
    ]
    models.sort(key=lambda model: (-model.cost_mp, -_odds(shop, model), model.name))
    options = [_model_option(shop, model) for model in models]
    yield from paged_menu(Key.MODEL, f"Pick a morph ({len(models)})", options, visit.page)
    if visit.basket.outfits:
        yield Button(ShopPage.BILL, "Back to the bill")
    yield funds_button(ShopPage.FUNDS, MP, 0)
    yield CANCEL


def _cost(shop: Shop, model: MorphEntry) -> int:
    return morph_cost(model.name, shop.character.catalog, is_extra=bool(shop.visit.basket.outfits))


def _odds(shop: Shop, model: MorphEntry) -> int:
    return 100 if shop.supply(model) is StockStatus.IN_STOCK else chance(shop.target(model).value)


def _model_option(shop: Shop, model: MorphEntry) -> Option:
    stock = "in stock" if (odds := _odds(shop, model)) == 100 else f"{odds}%"
    pools = (f"{pool.label} {points}" for pool, points in model.pools.items())
    no_psi = ["no Psi"] * stills_psi(shop.character, Morph("", model.name))
    detail = " · ".join([model.category, *no_psi, f"DUR {model.durability}", *pools])
    return Option(model.name, f"{model.name} · {_cost(shop, model)} MP · {stock}", detail)


def _enquiry(shop: Shop) -> Iterator[Choice]:
    assert shop.wanted is not None
    if shop.supply(shop.wanted) is StockStatus.UNROLLED:
        if shop.wanted.name not in shop.account.favors:
            options = (_strings_option(shop, pledge) for pledge in shop.till.favors_left)
            yield Menu(Key.STRINGS, "Call in a favor first (a Rep Test)", tuple(options))
        yield Button(Key.ROLL, "Roll Availability", "main")
    yield Button(Key.DROP, "Pick another")
    yield Button(Key.GRANT, "In stock (GM)", gm_only=True)
    yield CANCEL


def _strings_option(shop: Shop, pledge: Pledge) -> Option:
    character = shop.character
    target = score(character, pledge.network) + pledge.favor.modifier
    label = f"{pledge.label} · +{FAVOR_BONUS[pledge.favor]}"
    return Option(pledge.label, label, f"Rep Test at {target} · {favors_note(shop.till, pledge)}")


def _bill(shop: Shop) -> Iterator[Choice]:
    basket, left = shop.visit.basket, shop.bill.left
    yield from waking_menu(shop.wakings, shop.visit.waking)
    flex = (
        Option(str(n), f"{n} Flex · {n * FLEX_COST} MP" if n else "No extra Flex")
        for n in range(MAX_FLEX_BOUGHT + 1)
        if n != basket.flex and (n - basket.flex) * FLEX_COST <= max(0, left)
    )
    yield Menu(Key.FLEX, "Buy Flex", tuple(flex))
    yield _removals(shop)
    yield Button(ShopPage.WARE, "Ware")
    yield Button(ShopPage.TRAITS, "Traits")
    yield funds_button(ShopPage.FUNDS, MP, left)
    yield Button(ShopPage.MORPHS, "Add a morph")
    yield Button(Key.SLEEVE, "Confirm and resleeve", "main" if left >= 0 else "plain")
    if not shop.character.is_dead:
        yield Button(Key.STORE, "Confirm and store")
    yield CANCEL


def _which_morph(shop: Shop) -> Iterator[Menu]:
    basket = shop.visit.basket
    if len(basket.outfits) > 1:
        options = (
            Option(str(at), f"For morph {at + 1}: {model}", chosen=at == basket.fitted)
            for at, model in enumerate(basket.models)
        )
        yield Menu(Key.FIT, "For which morph", tuple(options))


def _removals(shop: Shop) -> Menu:
    return removal_menu(label for label, _ in shop.visit.basket.removals())


def _ware(shop: Shop) -> Iterator[Choice]:
    visit, for_sale = shop.visit, ware_for(shop.fitting)
    kinds = sorted({ware.category for ware in for_sale})
    yield from _which_morph(shop)
    yield filter_menu(visit, {kind: kind.title() for kind in kinds})
    paying, other = (GP, "Morph") if visit.with_gear_points else (MP, "Gear")
    options = [
        _ware_option(ware, paying)
        for ware in sorted(for_sale, key=lambda ware: ware.name)
        if not visit.filters or ware.category in visit.filters
    ]
    label = f"Add ware for {paying} ({len(options)})"
    yield from paged_menu(Key.IMPLANT, label, options, visit.page)
    yield Button(Key.CURRENCY, f"Pay with {other} Points")
    yield _DONE


def _ware_option(ware: WareEntry, paying: str) -> Option:
    notes = [ware.category, *(["restricted"] if ware.restricted else []), *_effects(ware.effects)]
    label = f"{ware.name} · {ware_cost(ware)} {paying}"
    return Option(ware.name, label, " · ".join(notes))


def _traits(shop: Shop) -> Iterator[Choice]:
    options = list(_trait_options(shop, positive=True))
    yield from _which_morph(shop)
    yield from paged_menu(Key.TRAIT, "Add a positive trait", options, shop.visit.page)
    yield _DONE


def _funds(shop: Shop) -> Iterator[Choice]:
    yield pledge_menu(shop.till, MP)
    if len(shop.visit.basket.outfits) == 1:
        flaws = list(_trait_options(shop, positive=False))
        yield from paged_menu(Key.TRAIT, "Take a negative trait", flaws, shop.visit.page)
    yield _removals(shop)
    yield _DONE


def _trait_options(shop: Shop, *, positive: bool) -> Iterator[Option]:
    outfit, catalog = shop.visit.basket.fitting, shop.character.catalog
    given = {t.identity for t in Body(MorphOrder(outfit.model).morph(shop.bank), catalog).traits}
    taken = sum(trait_points(t, catalog) for t in outfit.traits if is_negative(t, catalog))
    for entry in sorted(catalog.traits, key=lambda entry: entry.name):
        if not entry.morph or entry.positive != positive or Trait(entry.name).identity in given:
            continue
        for level, points in enumerate(entry.points, 1):
            trait = Trait(entry.name, level)
            if morph_trait_bar(trait, shop.fitting):
                continue
            if trait not in outfit.traits and (positive or taken + points <= MAX_FROM_TRAITS):
                effects = entry.effects_at(level)
                label = f"{trait.label} · {'' if positive else '+'}{points} MP"
                yield Option(trait.label, label, " · ".join(_effects(effects)))


def _effects(effects: Effects) -> list[str]:
    return [f"{effect_label(effect)} {value:+}" for effect, value in effects.items()]


_PAGES: dict[ShopPage, Callable[[Shop], Iterable[Choice]]] = {
    ShopPage.MORPHS: _morphs,
    ShopPage.ENQUIRY: _enquiry,
    ShopPage.BILL: _bill,
    ShopPage.WARE: _ware,
    ShopPage.TRAITS: _traits,
    ShopPage.FUNDS: _funds,
}
