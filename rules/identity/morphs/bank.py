"""A mission's body bank: what the GM hands out, and what is on the shelves."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from rules.core.base.lists import items_in
from rules.core.base.names import clean, fold, match, pick
from rules.core.base.records import Document, Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog, MorphEntry
from rules.core.characters.character import Character
from rules.core.characters.ego import PLAYING, Ego, Trait
from rules.core.characters.terms import Network
from rules.core.characters.traits import parse_trait
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.core.gear.entries import Complexity, Priced
from rules.play.sheets.membership import stored_morphs

DEFAULT_POINTS = 6
DEFAULT_GEAR_POINTS = 20
WARE, RESTRICTED = "Ware", "Restricted"
EVERYTHING = "Everything"
ALL, NONE = "all", "none"
_BANK_ID = "bank"


class BodyBank(Document):
    """The terms on which morphs and gear are had. `always` and `never` hold models and groups."""

    mission: int = 0  # Counts the banks that have been opened.
    points: int = DEFAULT_POINTS
    gear_points: int | None = None
    modifier: int = 0
    places: tuple[str, ...] = ()
    resources: bool = True
    networks: tuple[Network, ...] = tuple(Network)
    always: tuple[str, ...] = ()
    never: tuple[str, ...] = ()
    trait: Trait | None = None
    fallen: tuple[str, ...] = ()  # The morphs that were dead before this mission began.
    banned: tuple[str, ...] = ()  # Gear, kinds of it, Restricted, or a complexity and all above.
    sharing: bool = True  # Of Gear Points.
    is_over: bool = False  # The mission has ended, and its Gear Points with it.

    @property
    def caption(self) -> str:
        return "The body bank"

    @property
    def gear_allowance(self) -> int:
        return DEFAULT_GEAR_POINTS if self.gear_points is None else self.gear_points

    def ban_on(self, entry: Priced, *kinds: str) -> str:
        """The GM's word that keeps Gear Points from buying that, if there is one."""
        ranks = list(Complexity)
        reached = ranks[: ranks.index(entry.complexity) + 1] if entry.complexity else []
        words = (entry.name, *kinds, RESTRICTED * entry.restricted, *(c.title() for c in reached))
        return next((word for word in words if word in self.banned), "")

    def require_sold(self, entry: Priced, *kinds: str) -> None:
        if ban := self.ban_on(entry, *kinds):
            raise Refusal(f"Gear Points don't buy {entry.name} here: the GM has ruled out {ban}.")

    def stocks(self, model: MorphEntry) -> bool | None:
        """The GM's word on a model, if there is one. The narrowest that covers it holds."""
        for name in (
            model.name,
            stock_group(model.category),
            stock_group(model.kind.label),
            EVERYTHING,
        ):
            if name in self.never:
                return False
            # A morph with no Availability is never in stock by the group.
            if name in self.always and (model.availability is not None or name == model.name):
                return True
        return None

    def is_home_to(self, model: MorphEntry) -> bool:
        return any(match(place, self.places) for place in _homes(model))

    def availability(self, model: MorphEntry) -> int | None:
        local = model.local_availability
        return local.value if local and self.is_home_to(model) else model.availability


class BankTerms(Record):
    """What a GM typed. A term that is None stays as it is."""

    points: int | None = None
    gear_points: int | None = None
    modifier: int | None = None
    places: str | None = None
    resources: bool | None = None
    networks: str | None = None
    always: str | None = None
    never: str | None = None
    trait: str | None = None
    banned: tuple[str, ...] | None = None
    sharing: bool | None = None


class BankShown(Tagged, Event):
    """The body bank's terms, with the models that are commoner at its place."""

    bank: BodyBank
    locals: tuple[str, ...]
    opened: bool = False


def stock_group(category: str) -> str:
    return f"{category.title()}s"


def groups(catalog: Catalog) -> list[str]:
    return list(dict.fromkeys(stock_group(model.category) for model in catalog.morphs))


def stock_names(catalog: Catalog) -> list[str]:
    """All that can be always, or never, in stock."""
    return [EVERYTHING, *groups(catalog), *catalog.morphs.names]


def known_places(catalog: Catalog) -> list[str]:
    return sorted({place for model in catalog.morphs for place in _homes(model)}, key=fold)


def parse_morph_trait(typed: str, catalog: Catalog) -> Trait:
    trait = parse_trait(typed, catalog)
    entry = catalog.traits.get(trait.name)
    if entry and not entry.morph:
        raise Refusal(f"{entry.name} is an ego trait, and no morph can have it.")
    return trait


async def bank_of(table: Table) -> BodyBank:
    return await table.store.get(BodyBank, _BANK_ID) or BodyBank(_BANK_ID)


async def open_bank(table: Table, terms: BankTerms) -> None:
    """Begin a mission: everyone has their full Morph Points, and may roll for any morph."""
    table.require_gm("open a body bank")
    fresh = BodyBank(_BANK_ID, (await bank_of(table)).mission + 1, fallen=await _dead_morphs(table))
    _put(table, _on_terms(fresh, terms, table.catalog), opened=True)


async def change_bank(table: Table, terms: BankTerms) -> None:
    table.require_gm("change the body bank")
    if terms == BankTerms():
        raise Refusal("Give an option to change. /bank show lists the present terms.")
    _put(table, _on_terms(await bank_of(table), terms, table.catalog), opened=False)


async def show_bank(table: Table) -> None:
    table.answer_privately()
    table.tell(_shown(await bank_of(table), table.catalog, opened=False))


def _put(table: Table, bank: BodyBank, *, opened: bool) -> None:
    table.store.put(bank)
    table.tell(_shown(bank, table.catalog, opened=opened))


def _shown(bank: BodyBank, catalog: Catalog, *, opened: bool) -> BankShown:
    commoner = tuple(model.name for model in catalog.morphs if bank.is_home_to(model))
    return BankShown(replace(bank, fallen=()), commoner, opened)


def _on_terms(bank: BodyBank, terms: BankTerms, catalog: Catalog) -> BodyBank:
    plain = ("points", "gear_points", "modifier", "resources", "banned", "sharing")
    changes: dict[str, Any] = {t: v for t in plain if (v := getattr(terms, t)) is not None}
    if terms.gear_points is not None:
        changes["is_over"] = False
    if terms.places is not None:
        known = known_places(catalog)
        changes["places"] = tuple(match(p, known) or p for p in _items(terms.places))
    if terms.networks is not None:
        changes["networks"] = _networks(terms.networks)
    if terms.trait is not None:
        dropped = fold(terms.trait) == NONE
        changes["trait"] = None if dropped else parse_morph_trait(terms.trait, catalog)
    always, never = _stock(terms.always, catalog), _stock(terms.never, catalog)
    if both := next((name for name in always if name in never), None):
        raise Refusal(f"{both} can't be both always and never in stock.")
    if terms.always is None:
        always = tuple(name for name in bank.always if name not in never)
    if terms.never is None:
        never = tuple(name for name in bank.never if name not in always)
    return replace(bank, always=always, never=never, **changes)


def _items(typed: str) -> list[str]:
    parts = map(clean, items_in(typed))
    return [part for part in dict.fromkeys(parts) if fold(part) != NONE]


def _networks(typed: str) -> tuple[Network, ...]:
    if ALL in map(fold, _items(typed)):
        return tuple(Network)
    named = {match(f"{n}-rep", Network) or pick(n, Network, "rep network") for n in _items(typed)}
    return tuple(network for network in Network if network in named)


def _stock(typed: str | None, catalog: Catalog) -> tuple[str, ...]:
    names = stock_names(catalog)

    def meant(item: str) -> str:
        # "Reapers" is the Reaper, and "pod" is all Pods.
        spellings = (match(item, names), match(f"{item}s", names), match(item.rstrip("s"), names))
        return next(filter(None, spellings), None) or pick(item, names, "morph or category")

    return tuple(dict.fromkeys(map(meant, _items(typed or ""))))


def _homes(model: MorphEntry) -> Iterable[str]:
    return model.local_availability.where.split("/") if model.local_availability else ()


async def _dead_morphs(table: Table) -> tuple[str, ...]:
    dead: list[str] = []
    for ego in await table.store.find(Ego, PLAYING):
        worn = (await table.at_home(ego)).morph
        held = (worn, *await stored_morphs(table, ego.id))
        dead += (m.id for m in held if m and Character(ego, m, table.catalog).is_dead)
    return tuple(dead)
