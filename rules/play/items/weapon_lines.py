"""Reading a weapon: its name in the catalog, or stats such as "Harpoon 3d10 SA range 40"."""

import re
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from rules.core.base.names import clean, fold
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog
from rules.core.characters.skills import skill_name
from rules.core.gear.dv import NOTATION, Dv, read_dv, summed
from rules.core.gear.entries import HOMEBREW, THROWN, WeaponEntry

_MODES = ("SS", "SA", "BF", "FA")
_STATS = re.compile(rf"(?:(.*?) )??(?:DV ?)?(?=\d+d\d)({NOTATION})(?: (.*))?", re.IGNORECASE)
_STATIC = re.compile(r"()(?:DV ?)?(\d{1,3})(?: (.*))?", re.IGNORECASE)
_PROPERTY = re.compile(r"(?:range|ammo|reach|radius) \+?\d{1,4}\b ?m?\b|skill .+|[^ /,]+")
_GRENADE = re.compile(r"(standard )?(.+?) (?:mini)?grenades?\b.*", re.IGNORECASE)
_TRAITS = {"ap": "armor_piercing", "two-handed": "two_handed"} | {
    trait: trait
    for trait in (
        "long",
        "shock",
        "knockdown",
        "stun",
        "pain",
        "blinding",
        "entangling",
        "fire",
        "ignites",
        "fragile",
    )
}
_KINDS: dict[str, dict[str, Any]] = {
    "melee": {"category": "melee", "skill": "Melee", "modes": ()},
    "thrown": {"category": THROWN, "skill": "Athletics", "modes": ()},
    "energy": {"armor_used": "energy"},
    "kinetic": {"armor_used": "kinetic"},
    "cone": {"area": "cone"},
    "blast": {"area": "centered"},
}
_NUMBERS = {"range": "range_m", "ammo": "ammo", "reach": "reach_bonus", "radius": "radius_m"}


def weapon_on(line: str, catalog: Catalog) -> WeaponEntry | None:
    """The weapon that a line of gear or ware is, if it is one."""
    line = line.removeprefix("Weapon Mount (")
    with suppress(Refusal):  # Dice with other words after them, as in "Rations 2d6 days".
        typed = typed_weapon(line, catalog) if _STATS.fullmatch(line) else None
        return typed or listed_weapon(line, catalog)
    return None


def listed_weapon(name: str, catalog: Catalog) -> WeaponEntry | None:
    """Find a weapon in the catalog. A plain grenade is a mini one, as its figures are."""
    grenade = _GRENADE.fullmatch(name)
    weapon = catalog.weapons.get(grenade[2] if grenade else name)
    if weapon and grenade and grenade[1]:
        return replace(enlarged(weapon, "mini"), name=f"Standard {weapon.name} Grenade")
    return weapon


def is_grenade(weapon: WeaponEntry) -> bool:
    """Whether it has a blast, or settings that have. HEAP has neither, and is only a missile."""
    return weapon.category == THROWN and bool(weapon.area or not weapon.damage)


def enlarged(missile: WeaponEntry, size: str) -> WeaponEntry:
    """A missile at that size: one larger than a micromissile reaches further, or hits harder."""
    if size != "micro" and missile.area == "uniform" and missile.radius_m:
        return replace(missile, radius_m=2 * missile.radius_m)
    if size != "micro" and missile.area == "centered" and missile.damage:
        damage = read_dv(missile.damage)
        more = Dv(d10=1) if size == "mini" else damage
        return replace(missile, damage=str(summed([damage, more])))
    return missile


def typed_weapon(line: str, catalog: Catalog) -> WeaponEntry | None:
    """Read a name, a DV and properties. A name from the catalog brings all that is not typed."""
    text = " ".join(line.replace("−", "-").split())
    found = _STATS.fullmatch(text) or _STATIC.fullmatch(text)
    if found is None:
        return None
    damage = str(read_dv(found[2]))
    name = clean(found[1]) if found[1] else f"DV {damage}"
    plain = WeaponEntry(
        name=name,
        book=HOMEBREW,
        category="kinetic",
        skill="Guns",
        armor_used="kinetic",
        modes=_MODES[1:],
    )
    listed = catalog.weapons.get(name)
    weapon = replace(listed or plain, damage=damage, adds_to_unarmed=None)
    words = _PROPERTY.findall((found[3] or "").lower())
    for word in words:
        weapon = _with_property(weapon, word.strip(), catalog)
    if modes := tuple(mode for mode in _MODES if fold(mode) in words):
        weapon = replace(weapon, modes=modes)
    if weapon.category == "kinetic" and weapon.armor_used == "energy":
        weapon = replace(weapon, category="beam")
    return weapon


def _with_property(weapon: WeaponEntry, words: str, catalog: Catalog) -> WeaponEntry:
    word, _, rest = words.partition(" ")
    if word in _TRAITS:
        return replace(weapon, traits=(*weapon.traits, _TRAITS[word]))
    if word in _KINDS:
        return replace(weapon, **_KINDS[word])
    if word in _NUMBERS and rest:
        sized = replace(weapon, **{_NUMBERS[word]: int(rest.strip(" m"))})
        return replace(sized, area="uniform") if word == "radius" else sized
    if word == "skill" and rest:
        return replace(weapon, skill=skill_name(rest, catalog))
    if word.upper() in _MODES:
        return weapon
    known = [*_KINDS, "SA/BF/FA", "AP", *list(_TRAITS)[1:], *(f"{n} 10" for n in _NUMBERS)]
    raise Refusal(f"A weapon has no “{words}”. After its DV it takes: {', '.join(known)}.")
