"""All that has a price in Gear Points, by shelf."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from rules.core.base.names import did_you_mean, fold, match
from rules.core.base.records import Record
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog, WareEntry
from rules.core.gear.entries import THROWN, GearEntry, Priced, WeaponEntry
from rules.identity.morphs.bank import WARE, BodyBank
from rules.identity.morphs.ware import WARE_COSTS, ware_cost
from rules.play.items.gear_lines import entry_of, read_item
from rules.play.items.weapon_lines import is_grenade

WEAPONS, APPS, MISSION_GEAR, CREATURES = "Weapons", "Apps", "Mission gear", "Creatures"
SPLASH, LAUNCHER = "Splash", "Disposable Launcher"
SPLASH_GRENADES, MISSILES = "Splash grenades", "Missiles"
_WEAPON_SHELVES = {
    "Melee weapons": ("melee",),
    "Firearms": ("kinetic",),
    "Railguns": ("railgun",),
    "Beam and spray weapons": ("beam", "spray"),
    "Seekers and grenades": ("seeker", THROWN),
    SPLASH_GRENADES: (),
    MISSILES: ("missile",),
    "Ammunition": ("ammunition",),
    "Weapon accessories": ("accessory",),
}
SHELVES = _WEAPON_SHELVES | {
    "Armor": ("gear",),
    "Armor mods": ("mod",),
    "Drugs": ("drug", "narcoalgorithm"),
    "Toxins and chemicals": ("toxin", "chemical"),
    APPS: ("app", "scorcher"),
    "ALIs": ("ALI",),
    "Services": ("service", "mesh service"),
    "Everyday things": ("everyday",),
    "Comms": ("comms", "mesh hardware"),
    "Espionage": ("espionage",),
    MISSION_GEAR: (),  # All that is on no other.
    "Nanotech": ("nanotech", "fabber", "swarm"),
    "Bots": ("bot",),
    CREATURES: ("creature",),
    "Vehicles": ("vehicle", "vehicle hardware", "spacecraft"),
    WARE: (),
}
"""The catalog's categories that are on each shelf."""

_SHELF_OF = {category: shelf for shelf, categories in SHELVES.items() for category in categories}


class Merchandise(Record):
    """One thing on a shelf. Its price buys a `lot` of them."""

    name: str
    shelf: str
    entry: Priced
    price: int
    lot: int = 1
    holds: tuple[str, ...] = ()  # The words for a payload that sets its price.

    @property
    def kinds(self) -> tuple[str, ...]:
        """The words for it, by which a GM can rule it out."""
        return (self.name, self.shelf, *self.holds, *[WEAPONS] * (self.shelf in _WEAPON_SHELVES))

    @property
    def is_ware(self) -> bool:
        return isinstance(self.entry, WareEntry)

    @property
    def is_digital(self) -> bool:
        return isinstance(self.entry, GearEntry) and self.entry.digital

    @property
    def is_a_file(self) -> bool:
        """Whether it comes over the mesh. A service that people render does not."""
        return (
            isinstance(self.entry, GearEntry)
            and self.entry.digital
            and self.entry.category != "service"
        )

    @property
    def can_be_printed(self) -> bool:
        is_barred = isinstance(self.entry, GearEntry) and not self.entry.printable
        return not (self.is_ware or self.is_digital or self.shelf == CREATURES or is_barred)


@cache
def on_sale(catalog: Catalog) -> dict[str, Merchandise]:
    """By name, in alphabetical order."""
    return {goods.name: goods for goods in sorted(_priced(catalog), key=lambda g: fold(g.name))}


def sold_by(bank: BodyBank, catalog: Catalog) -> list[Merchandise]:
    """What the GM's limits leave for Gear Points to buy."""
    stock = on_sale(catalog).values()
    return [g for g in stock if not (bank.banned and bank.ban_on(g.entry, *g.kinds))]


def merchandise_named(typed: str, catalog: Catalog) -> Merchandise:
    """What a name means, as a sheet would read it, or a refusal that says why it is not sold."""
    item, stock = read_item(typed, catalog), on_sale(catalog)
    if name := match(typed, stock):
        return stock[name]
    entry: Priced | None = catalog.ware.get(typed) or entry_of(item, catalog)
    if entry is None:
        raise Refusal(f"There is no gear called “{typed}”.{did_you_mean(typed, stock)}")
    kind = entry.name.removeprefix("Standard ").removesuffix(" Grenade")
    if loaded := [name for name, goods in stock.items() if goods.holds[:1] == (kind,)]:
        near = did_you_mean(typed, loaded)
        raise Refusal(f"That costs what it holds. Name it as in “{loaded[0]}”.{near}")
    if item.fitted:
        raise Refusal(f"List the {entry.name} and what goes in it apart, with commas between.")
    if found := next((goods for goods in stock.values() if goods.entry == entry), None):
        return found
    raise Refusal(f"{typed} is Rare, or has no price. With the GM's word, /gear add adds it.")


def _priced(catalog: Catalog) -> Iterator[Merchandise]:
    for ware in catalog.ware:
        if ware.complexity in WARE_COSTS:
            yield Merchandise(ware.name, WARE, ware, ware_cost(ware))
    weapons = (w for w in catalog.weapons if not w.mode_of or w.category == THROWN)
    for entry in (*weapons, *catalog.armor, *catalog.gear):
        if entry.gp and not entry.ware_types:
            shelf = _SHELF_OF.get(entry.category, MISSION_GEAR)
            if isinstance(entry, GearEntry):
                yield Merchandise(entry.name, shelf, entry, entry.gp, entry.lot)
            elif isinstance(entry, WeaponEntry) and entry.category == THROWN:
                for name in _grenades_of(entry):
                    item = read_item(name, catalog)
                    yield Merchandise(name, shelf, item.weapon or entry, entry.gp, item.quantity)
            else:
                yield Merchandise(entry.name, shelf, entry, entry.gp)
    yield from _splash_grenades(catalog)
    yield from _launchers(catalog)


def _splash_grenades(catalog: Catalog) -> Iterator[Merchandise]:
    """Filled with each substance that a splash can deliver."""
    splash = catalog.weapons[SPLASH]
    for dose in catalog.gear:
        if dose.gp and dose.substance and set(dose.substance.applied) & set(splash.delivers):
            holds = SPLASH, dose.name, _SHELF_OF.get(dose.category, MISSION_GEAR)
            for grenades in _grenades_of(splash):
                name, entry = f"{grenades} ({dose.name})", _priced_as(splash, dose)
                lot = read_item(grenades, catalog).quantity
                yield Merchandise(name, SPLASH_GRENADES, entry, dose.gp, lot, holds)


def _launchers(catalog: Catalog) -> Iterator[Merchandise]:
    """Packed with each kind of missile."""
    for missile in catalog.weapons:
        if missile.gp and missile.category == THROWN and (missile.area or missile.damage):
            entry, holds = _priced_as(catalog.weapons[LAUNCHER], missile), (LAUNCHER, missile.name)
            yield Merchandise(f"{LAUNCHER} ({missile.name})", MISSILES, entry, missile.gp, 1, holds)


def _priced_as(weapon: WeaponEntry, payload: Priced) -> WeaponEntry:
    return replace(
        weapon, complexity=payload.complexity, gp=payload.gp, restricted=payload.restricted
    )


def _grenades_of(entry: WeaponEntry) -> Iterator[str]:
    if is_grenade(entry):
        yield f"{entry.name} Grenades"
    if entry.area:
        yield f"Standard {entry.name} Grenades"
