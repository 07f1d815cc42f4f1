"""Reading a line of gear. It is read once, as it comes in."""

import re
from collections.abc import Iterable
from contextlib import suppress

from msgspec.structs import replace

from rules.core.base.refusal import Refusal
from rules.core.characters.armor import armor_on
from rules.core.characters.catalog import Catalog
from rules.core.gear.dv import NOTATION
from rules.core.gear.entries import HOMEBREW, ArmorEntry, GearEntry, Unit, WeaponEntry
from rules.core.gear.items import MARKS, Item, Place
from rules.play.items.fittings import as_ammo, bracket_of, fitting_named, refitted
from rules.play.items.weapon_lines import is_grenade, weapon_on

_GRENADE_LOT, _STANDARD_LOT = 5, 3
_USES = "doses?|uses?|rounds?|charges?|left"
_TALLIES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?P<label>.+?) ?\([x×]?(?P<count>\d{{1,4}})(?:/\d+)?(?: ?(?:{_USES}))\)",
        r"(?P<label>.+?) ?\([x×]?(?P<count>\d{1,4})\)",
        rf"(?P<label>.+?),? (?:{_USES}):? (?P<count>\d{{1,4}})(?:/\d+)?",
        rf"(?P<label>.+?),? (?P<count>\d{{1,4}})(?:/\d+)? (?:{_USES})",
        r"(?P<label>.+?) [x×] ?(?P<count>\d{1,4})",
        r"(?P<count>\d{1,4}) ?[x×] (?P<label>.+)",
        r"(?P<count>\d{1,4}) (?P<label>.+ (?:mini)?grenades?)",
        r"(?P<count>\d{1,4}) doses? of (?P<label>.+)",
    )
]
_COUNTED_IN = re.compile(rf"(dose)|{_USES}", re.IGNORECASE)
_FIGURES = re.compile(rf" (?:(?:DV ?)?{NOTATION}|\d+/\d+)$", re.IGNORECASE)


def read_gear(lines: Iterable[str], catalog: Catalog) -> tuple[Item, ...]:
    return tuple(read_item(line, catalog) for line in lines)


def read_item(line: str, catalog: Catalog) -> Item:
    """Read "Grin (3 doses)", "Plating 5/10 (worn)" or any other words, which are just a name."""
    place = next((place for place, mark in MARKS.items() if line.endswith(mark)), None)
    text = line.removesuffix(MARKS[place]) if place else line
    label, count = split_count(text)
    item = _identified(label, catalog)
    if (uses := _COUNTED_IN.search(text.replace(label, ""))) and not entry_of(item, catalog):
        item = replace(item, unit=item.unit or (Unit.DOSE if uses[1] else Unit.USE))
    return replace(
        item,
        quantity=item.quantity if count is None else count,
        place=place or item.place,
        spelling="" if label == item.name else label,
        written="" if line == label else line,
    )


def split_count(text: str) -> tuple[str, int | None]:
    """Split "Knife x3" into its label and how many, if it says."""
    tally = next(filter(None, (form.fullmatch(text) for form in _TALLIES)), None)
    return (tally["label"], int(tally["count"])) if tally else (text, None)


def entry_of(item: Item, catalog: Catalog) -> GearEntry | WeaponEntry | ArmorEntry | None:
    """An item's stats, be they typed or the catalog's. One that is only a name has none."""
    name = item.name
    listed = catalog.gear.get(name) or catalog.armor.get(name) or catalog.weapons.get(name)
    return item.armor or item.weapon or listed


def _identified(label: str, catalog: Catalog) -> Item:
    """Find what a label means. Figures after a drug's name make it no weapon or armor."""
    bare = _FIGURES.sub("", label)
    gear = catalog.gear.get(bare) or catalog.gear.get(as_ammo(bare))
    if gear and (bare == label or gear.unit or gear.digital):
        is_one = gear.unit is Unit.MISSILE and bare.lower().endswith("missile")
        return Item(
            gear.name, 1 if is_one else gear.lot, gear.unit, Place.DIGITAL if gear.digital else None
        )
    head, words = bracket_of(label, catalog)
    words = [word for word in words if fitting_named(word, catalog)]
    weapon, armor = weapon_on(head if words else label, catalog), armor_on(label, catalog)
    name = entry.name if (entry := armor or weapon) else label
    item = Item(
        name,
        weapon=None if weapon is catalog.weapons.get(name) else weapon,
        armor=None if armor is catalog.armor.get(name) else armor,
    )
    with suppress(Refusal):  # What doesn't fit stays in the label, as any other note does.
        item = replace(item, fitted=refitted(weapon, words, catalog) if weapon and words else ())
    if weapon and is_grenade(weapon):
        is_one = weapon.book == HOMEBREW or head.lower().endswith("grenade")
        lot = _STANDARD_LOT if weapon.name.startswith("Standard ") else _GRENADE_LOT
        return replace(item, quantity=1 if is_one else lot, unit=Unit.GRENADE)
    return item
