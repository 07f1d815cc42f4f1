"""What a player means to buy with Morph Points, and what it comes to."""

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from typing import Self

from msgspec.structs import replace

from rules.core.base.names import clean
from rules.core.base.records import Record
from rules.core.base.refusal import Refusal
from rules.core.characters.body import Body
from rules.core.characters.catalog import Catalog
from rules.core.characters.character import Character
from rules.core.characters.ego import Trait
from rules.core.characters.homebrew import spelled
from rules.core.characters.morph import Morph
from rules.core.characters.requirements import OVERRULE, morph_trait_bar
from rules.core.characters.traits import is_negative, trait_points, with_trait
from rules.identity.morphs.bank import WARE, BodyBank
from rules.identity.morphs.bill import Bill, Charge, Pledge, Till, require_backed, require_room
from rules.identity.morphs.ware import require_fit, require_for_sale, ware_cost

MAX_FROM_TRAITS = 6
FLEX_COST = 2
MAX_FLEX_BOUGHT = 3


class MorphOrder(Record):
    """A model, and what is to go into it. `geared` is the ware paid for with Gear Points."""

    model: str
    ware: tuple[str, ...] = ()
    geared: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()

    def morph(self, bank: BodyBank) -> Morph:
        traits = with_trait(self.traits, bank.trait) if bank.trait else self.traits
        return Morph("", self.model, self.ware + self.geared, traits)

    @property
    def label(self) -> str:
        """What is to go into the model."""
        return ", ".join((*self.ware, *self.geared, *(trait.label for trait in self.traits)))

    def extras(self) -> Iterator["MorphOrder"]:
        """Each piece of ware and each trait, as an order of its own with no model."""
        yield from (MorphOrder("", ware=(name,)) for name in self.ware)
        yield from (MorphOrder("", geared=(name,)) for name in self.geared)
        yield from (MorphOrder("", traits=(trait,)) for trait in self.traits)

    def plus(self, other: "MorphOrder") -> "MorphOrder":
        traits = reduce(with_trait, other.traits, self.traits)
        return MorphOrder(self.model, self.ware + other.ware, self.geared + other.geared, traits)


class Basket(Record):
    """All that is on the bill. The first morph is the one to wear."""

    outfits: tuple[MorphOrder, ...] = ()
    pledges: tuple[Pledge, ...] = ()
    flex: int = 0
    fitted: int = 0  # The place of the outfit that ware and traits go into.
    aside: tuple[MorphOrder, ...] = ()  # The extras of morphs that have left the bill.

    @property
    def fitting(self) -> MorphOrder:
        if not self.outfits:
            raise Refusal("Pick a morph first, to put that in.")
        return self.outfits[self.fitted]

    @property
    def models(self) -> tuple[str, ...]:
        return tuple(outfit.model for outfit in self.outfits)

    def with_another(self, model: str) -> Self:
        return replace(self, outfits=(*self.outfits, MorphOrder(model)), fitted=len(self.outfits))

    def turned_to(self, model: str) -> Self:
        """Turn to that model. If it is not on the bill, it replaces the one being fitted."""
        if self.fitting.model == model:
            return self
        if model in self.models:
            return replace(self, fitted=self.models.index(model))
        return self._set_aside(self.fitting).refitted(MorphOrder(model))

    def without(self, at: int) -> Self:
        outfits = self.outfits[:at] + self.outfits[at + 1 :]
        rest = replace(self, outfits=outfits, fitted=max(0, len(outfits) - 1))
        return rest._set_aside(self.outfits[at])

    def refitted(self, outfit: MorphOrder) -> Self:
        at = self.fitted
        return replace(self, outfits=(*self.outfits[:at], outfit, *self.outfits[at + 1 :]))

    def with_ware(self, typed: str, catalog: Catalog, *, geared: bool) -> Self:
        outfit = self.fitting
        require_for_sale(catalog.ware[typed])
        name = spelled(clean(typed, "ware"), catalog.ware)
        if geared:
            return self.refitted(replace(outfit, geared=(*outfit.geared, name)))
        return self.refitted(replace(outfit, ware=(*outfit.ware, name)))

    def with_trait(self, trait: Trait) -> Self:
        return self.refitted(replace(self.fitting, traits=with_trait(self.fitting.traits, trait)))

    def removals(self) -> Iterator[tuple[str, Self]]:
        """Each thing that can be taken off the bill, and the basket without it."""
        for at, outfit in enumerate(self.outfits):
            yield outfit.model, self.without(at)
            for field in ("ware", "geared", "traits"):
                items = getattr(outfit, field)
                for place, item in enumerate(items):
                    less = replace(outfit, **{field: items[:place] + items[place + 1 :]})
                    name = item.label if isinstance(item, Trait) else item
                    yield f"{name} ({outfit.model})", replace(self, fitted=at).refitted(less)
        for at, pledge in enumerate(self.pledges):
            yield pledge.label, replace(self, pledges=self.pledges[:at] + self.pledges[at + 1 :])

    def _set_aside(self, outfit: MorphOrder) -> Self:
        return replace(self, aside=(*self.aside, *outfit.extras()))


def bill_of(basket: Basket, allowance: int, till: Till) -> Bill:
    catalog, boosts = till.character.catalog, list(till.boosts)
    costs, geared = list[Charge](), list[Charge]()
    for at, outfit in enumerate(basket.outfits):
        costs.append(Charge(outfit.model, morph_cost(outfit.model, catalog, is_extra=at > 0)))
        costs += (_ware_item(name, catalog) for name in outfit.ware)
        geared += (_ware_item(name, catalog) for name in outfit.geared)
        for trait in outfit.traits:
            side = boosts if is_negative(trait, catalog) else costs
            side.append(Charge(trait.label, trait_points(trait, catalog)))
    if basket.flex:
        costs.append(Charge(f"{basket.flex} Flex", FLEX_COST * basket.flex))
    return Bill(allowance, tuple(boosts), tuple(costs), tuple(geared))


def morph_cost(model: str, catalog: Catalog, *, is_extra: bool) -> int:
    """What a morph costs in Morph Points. After the first, no morph is free."""
    return max(catalog.morphs[model].cost_mp, int(is_extra))


def with_what_fits(basket: Basket, character: Character, bank: BodyBank) -> Basket:
    """Put what was set aside into the morph that is being fitted, as far as it may have it."""
    for extra in basket.aside:
        at = basket.aside.index(extra)
        tried = replace(basket, aside=basket.aside[:at] + basket.aside[at + 1 :])
        tried = tried.refitted(basket.fitting.plus(extra))
        with suppress(Refusal):
            require_legal(tried, character, bank)
            basket = tried
    return basket


def require_legal(basket: Basket, character: Character, bank: BodyBank) -> None:
    """Refuse a basket that no number of Morph Points would allow."""
    catalog = character.catalog
    require_room(len(list(basket.removals())))
    for outfit in basket.outfits:
        _require_sound(outfit, catalog, bank)
        for name in outfit.geared:
            bank.require_sold(catalog.ware[name], WARE)
    _require_traits_and_extras(basket, catalog)
    require_backed(basket.pledges, character, bank)


def _require_traits_and_extras(basket: Basket, catalog: Catalog) -> None:
    flaws = [t for outfit in basket.outfits for t in outfit.traits if is_negative(t, catalog)]
    if (bonus := sum(trait_points(trait, catalog) for trait in flaws)) > MAX_FROM_TRAITS:
        raise Refusal(f"Negative traits give {MAX_FROM_TRAITS} MP at most, and that makes {bonus}.")
    if len(basket.outfits) > 1:
        if flaws:
            raise Refusal("With several morphs, none of them can take negative traits.")
        if not catalog.morphs[first := basket.outfits[0].model].cost_mp:
            raise Refusal(
                f"With several morphs the first must cost 1 MP or more, and the {first} is free."
            )


def _require_sound(outfit: MorphOrder, catalog: Catalog, bank: BodyBank) -> None:
    morph = outfit.morph(bank)
    ware = morph.ware
    for at, name in enumerate(ware):
        require_fit(name, Body(replace(morph, ware=ware[:at] + ware[at + 1 :]), catalog))
    given = {trait.identity for trait in Body(MorphOrder(outfit.model).morph(bank), catalog).traits}
    for trait in outfit.traits:
        if trait.identity in given:
            raise Refusal(f"The {outfit.model} comes with {trait.name} already.")
        if bar := morph_trait_bar(trait, Body(morph, catalog)):
            raise Refusal(f"{bar} {OVERRULE}")


def _ware_item(name: str, catalog: Catalog) -> Charge:
    entry = catalog.ware[name]
    return Charge(name, ware_cost(entry), entry.restricted)
