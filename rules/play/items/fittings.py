"""What is in or on a weapon, as its bracket says: "Medium Pistol (RAP, Silencer)"."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.core.base.lists import items_in
from rules.core.base.names import did_you_mean, match
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.catalog import Catalog
from rules.core.gear.entries import GearEntry, Unit, WeaponEntry
from rules.core.gear.items import Item
from rules.core.gear.substances import Application

STANDARD = "Standard Ammo"
_AMMO = " Ammo"
_COATING = (Application.INJECTED, Application.DERMAL)
_BRACKET = re.compile(r"(.+?) ?\(([^()]*)\)")
_ROUNDS = re.compile(r" (?:ammo|ammunition|rounds?|bullets?)$", re.IGNORECASE)


class Fittings(NamedTuple):
    """A weapon's kind of round, the dose that it carries, and its accessories."""

    ammo: GearEntry | None
    dose: GearEntry | None
    accessories: list[GearEntry]


def fittings_of(fitted: Iterable[str], catalog: Catalog) -> Fittings:
    """Sort names by what they are. Of two rounds or two doses, the later counts."""
    entries = [entry for name in dict.fromkeys(fitted) if (entry := catalog.gear.get(name))]
    return Fittings(
        next((entry for entry in reversed(entries) if entry.ammo), None),
        next((entry for entry in reversed(entries) if entry.unit is Unit.DOSE), None),
        [entry for entry in entries if entry.accessory],
    )


def bracket_of(label: str, catalog: Catalog) -> tuple[str, list[str]]:
    """Split the words in a last bracket off a label, unless they are part of a weapon's name."""
    found, weapon = _BRACKET.fullmatch(label), catalog.weapons.get(label)
    if found is None or (weapon and match(label, (weapon.name, *weapon.aliases))):
        return label, []
    return found[1], items_in(found[2])


def as_ammo(words: str) -> str:
    """Spell rounds or bullets as the catalog does."""
    return _ROUNDS.sub(_AMMO, words)


def fitting_named(word: str, catalog: Catalog) -> GearEntry | None:
    entry = catalog.gear.get(_ROUNDS.sub("", word) + _AMMO) or catalog.gear.get(word)
    return entry if entry and is_fitting(entry) else None


def is_fitting(entry: GearEntry) -> bool:
    return bool(entry.ammo or entry.accessory) or entry.unit is Unit.DOSE


def short_name(name: str) -> str:
    return name.removesuffix(_AMMO)


def titled(name: str, fitted: Iterable[str]) -> str:
    words = ", ".join(map(short_name, fitted))
    return f"{name} ({words})" if words else name


def ways_in(weapon: WeaponEntry, fittings: Fittings) -> list[Application]:
    """The ways in which that weapon can get its dose into a target."""
    ammo, dose = fittings.ammo and fittings.ammo.ammo, fittings.dose
    ways = _COATING if weapon.skill == "Melee" else weapon.delivers
    ways = (ammo.delivers,) if ammo and ammo.delivers else ways
    substance = dose.substance if dose else None
    return [way for way in ways if substance is None or way in substance.applied]


def refitted(weapon: WeaponEntry, words: Iterable[str], catalog: Catalog) -> tuple[str, ...]:
    """What a weapon has once those are added. New rounds put out the old, and any dose in them."""
    added = [(fitting_named(word, catalog) or _unknown(word, catalog)).name for word in words]
    new, old = fittings_of(added, catalog), fittings_of(weapon.fitted, catalog)
    if len({*added}) > bool(new.ammo) + bool(new.dose) + len(new.accessories):
        raise Refusal("A weapon takes one kind of round and one dose at a time.")
    kept = [name for name in weapon.fitted if not (new.ammo and old.dose and name == old.dose.name)]
    fittings = fittings_of([*(name for name in kept if name not in added), *added], catalog)
    if why := next(_misfits(weapon, fittings), ""):
        raise Refusal(why)
    entries = (fittings.ammo, fittings.dose, *fittings.accessories)
    return tuple(entry.name for entry in entries if entry)


def with_fittings(item: Item, fitted: tuple[str, ...], catalog: Catalog) -> Item:
    """With those in its bracket, after whatever else its owner wrote there."""
    head, words = bracket_of(item.label, catalog)
    notes = [word for word in words if not fitting_named(word, catalog)]
    fitted = tuple(name for name in fitted if name != STANDARD)
    return item.with_fitted(fitted, titled(head, [*notes, *fitted]))


def _unknown(word: str, catalog: Catalog) -> GearEntry:
    names = (short_name(entry.name) for entry in catalog.gear if is_fitting(entry))
    near = did_you_mean(word, names)
    raise Refusal(f"“{word}” is no ammunition, accessory, drug or toxin.{near}")


def _misfits(weapon: WeaponEntry, fittings: Fittings) -> Iterator[str]:
    ammo, dose, accessories = fittings
    if ammo and ammo.ammo and ammo.ammo.gun != weapon.category:
        guns = "railguns" if ammo.ammo.gun == "railgun" else "firearms"
        yield f"{ammo.name} is for {guns}, and the {weapon.name} is not one."
    for entry in accessories:
        if entry.accessory and weapon.category not in entry.accessory.fits:
            yield f"The {entry.name} doesn't fit the {weapon.name}."
    if dose and not ways_in(weapon, fittings._replace(dose=None)):
        advice = " It takes Capsule or Splash Ammo." if weapon.category == "kinetic" else ""
        yield f"The {weapon.name} can't carry {dose.name}.{advice}"
    if dose and dose.substance and not ways_in(weapon, fittings):
        ways = listed(dose.substance.applied, "or")
        yield f"The {weapon.name} can't deliver {dose.name}, whose application is {ways}."
