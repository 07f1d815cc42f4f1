"""Reading a line of gear. It is read once, as it comes in."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from rules.core.characters.armor import armor_on
from rules.core.characters.catalog import Catalog
from rules.core.gear.dv import NOTATION
from rules.core.gear.entries import HOMEBREW, THROWN, Unit
from rules.core.gear.items import MARKS, Item, Place
from rules.play.items.weapon_lines import weapon_on

PER_PURCHASE = 5  # Grenades are priced by the five.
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
_FIGURES = re.compile(rf" (?:(?:DV ?)?{NOTATION}|\d+/\d+)$", re.IGNORECASE)


def read_gear(lines: Iterable[str], catalog: Catalog) -> tuple[Item, ...]:
    return tuple(read_item(line, catalog) for line in lines)


def read_item(line: str, catalog: Catalog) -> Item:
    """Read "Grin (3 doses)", "Plating 5/10 (worn)" or any other words, which are just a name."""
    place = next((place for place, mark in MARKS.items() if line.endswith(mark)), None)
    text = line.removesuffix(MARKS[place]) if place else line
    tally = next(filter(None, (form.fullmatch(text) for form in _TALLIES)), None)
    label = tally["label"] if tally else text
    item = _identified(label, catalog)
    return replace(
        item,
        quantity=int(tally["count"]) if tally else item.quantity,
        place=place or item.place,
        spelling="" if label == item.name else label,
        written="" if line == label else line,
    )


def _identified(label: str, catalog: Catalog) -> Item:
    """Find what a label means. Figures after a drug's name make it no weapon or armor."""
    bare = _FIGURES.sub("", label)
    if (gear := catalog.gear.get(bare)) and (bare == label or gear.unit or gear.digital):
        return Item(gear.name, gear.lot, gear.unit, Place.DIGITAL if gear.digital else None)
    weapon, armor = weapon_on(label, catalog), armor_on(label, catalog)
    name = entry.name if (entry := armor or weapon) else label
    item = Item(
        name,
        weapon=None if weapon is catalog.weapons.get(name) else weapon,
        armor=None if armor is catalog.armor.get(name) else armor,
    )
    if weapon and weapon.category == THROWN and weapon.area:
        is_one = weapon.book == HOMEBREW or label.lower().endswith("grenade")
        return replace(item, quantity=1 if is_one else PER_PURCHASE, unit=Unit.GRENADE)
    return item
