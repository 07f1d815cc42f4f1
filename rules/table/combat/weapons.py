"""Weapons: those on a sheet, those in the catalog, and those that are typed out."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from rules.core.base.names import clean, did_you_mean, fold, match
from rules.core.base.refusal import Refusal
from rules.core.characters.body import Body
from rules.core.characters.catalog import Catalog, WeaponEntry
from rules.core.characters.character import Character
from rules.core.characters.skills import skill_name
from rules.core.characters.terms import MorphKind
from rules.table.combat.damage_values import NOTATION, Dv, read_dv, summed

UNARMED = "Unarmed"
NATURAL = "natural"
THROWN = "explosive"
TYPED_EXAMPLE = "Harpoon 3d10 SA AP range 40 ammo 6"
_HOMEBREW = "homebrew"
_MELEE = ("melee", "improvised", NATURAL)
_MODES = ("SS", "SA", "BF", "FA")
_STATS = re.compile(rf"(?:(.*?) )??(?:DV ?)?(?=\d+d\d)({NOTATION})(?: (.*))?", re.IGNORECASE)
_STATIC = re.compile(r"()(?:DV ?)?(\d{1,3})(?: (.*))?", re.IGNORECASE)
_PROPERTY = re.compile(r"(?:range|ammo|reach|radius) \+?\d{1,4}\b ?m?\b|skill .+|[^ /,]+")
_LOADED = re.compile(r"(.+) with (.+)", re.IGNORECASE)
_GRENADE = re.compile(r"(standard )?(.+?) (?:mini)?grenades?\b.*", re.IGNORECASE)
_PAIRS = re.compile(r"Extra Limbs(?: \((\d))?", re.IGNORECASE)
_TRAITS = {"ap": "armor_piercing", "two-handed": "two_handed"} | {
    trait: trait for trait in ("long", "shock", "knockdown")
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


def is_melee(weapon: WeaponEntry) -> bool:
    return weapon.category in _MELEE


def is_blast(weapon: WeaponEntry) -> bool:
    return weapon.area in ("centered", "uniform")


def is_bare_handed(weapon: WeaponEntry) -> bool:
    return weapon.adds_to_unarmed is not None


def extra_pairs_of_limbs(body: Body) -> int:
    return sum(int(found[1] or 1) for ware in body.ware if (found := _PAIRS.match(ware)))


def weapons_of(character: Character) -> dict[str, WeaponEntry]:
    """All that a sheet lists, by name: gear, then implants, then the body itself."""
    found = {}
    for weapon in _on_the_sheet(character):
        other_modes = [w for w in character.catalog.weapons if w.mode_of == weapon.name]
        for usable in filter(_has_stats, (weapon, *other_modes)):
            found[usable.name] = _in_hand(usable, character)
    return found


def weapon_named(character: Character, typed: str) -> WeaponEntry:
    """A weapon on the sheet, any in the catalog, a launcher "with" a missile, or typed stats."""
    catalog, own = character.catalog, weapons_of(character)
    if name := match(typed, own):
        return own[name]
    if (loaded := _LOADED.fullmatch(typed)) and (launcher := _listed(loaded[1], catalog)):
        return _loaded(launcher, loaded[2], catalog)
    weapon = _typed_out(typed, catalog) or _listed(typed, catalog)
    if weapon is None:
        if carried := _only_one_with(typed, own):
            return carried
        near = did_you_mean(typed, own) or did_you_mean(typed, catalog.weapons.names)
        raise Refusal(
            f"There is no weapon called “{typed}”.{near} "
            f"For one of your own, give its stats, as in “{TYPED_EXAMPLE}”."
        )
    if not _has_stats(weapon):
        raise Refusal(f"A {weapon.name} takes several forms. Name the weapon that it is now.")
    return _in_hand(weapon, character)


def missiles(catalog: Catalog) -> list[str]:
    return [w.name for w in catalog.weapons if w.category == THROWN and _has_stats(w)]


def _on_the_sheet(character: Character) -> Iterator[WeaponEntry]:
    catalog, body = character.catalog, character.body
    lines = [*character.ego.gear, *(body.ware if body else ())]
    for line in (line.removeprefix("Weapon Mount (") for line in lines):
        with suppress(Refusal):  # Gear is free text, and most of it is no weapon.
            typed = _typed_out(line, catalog) if _STATS.fullmatch(line) else None
            weapon = typed or _listed(line, catalog)
            if weapon and weapon.category != "improvised":
                yield weapon
    if body and body.kind is not MorphKind.INFO:
        bare = WeaponEntry(
            name=UNARMED, book=_HOMEBREW, category="melee", skill="Melee", armor_used="kinetic"
        )
        for name, damage in body.model.natural_attacks.items():
            yield replace(bare, name=name, category=NATURAL, damage=damage)
        yield replace(bare, adds_to_unarmed=0)


def _listed(name: str, catalog: Catalog) -> WeaponEntry | None:
    """The catalog's figures are a minigrenade's, and a standard one's are a minimissile's."""
    grenade = _GRENADE.fullmatch(name)
    weapon = catalog.weapons.get(grenade[2] if grenade else name)
    if weapon and grenade and grenade[1]:
        return replace(_enlarged(weapon, "mini"), name=f"Standard {weapon.name} Grenade")
    return weapon


def _only_one_with(word: str, own: dict[str, WeaponEntry]) -> WeaponEntry | None:
    """So that "pistol" will do for a character who carries one."""
    fitting = [weapon for name, weapon in own.items() if match(word, name.split())]
    return fitting[0] if len(fitting) == 1 else None


def _enlarged(missile: WeaponEntry, size: str) -> WeaponEntry:
    """A larger missile than a micromissile reaches further, or hits harder."""
    if size != "micro" and missile.area == "uniform" and missile.radius_m:
        return replace(missile, radius_m=2 * missile.radius_m)
    if size != "micro" and missile.area == "centered" and missile.damage:
        damage = read_dv(missile.damage)
        more = Dv(d10=1) if size == "mini" else damage
        return replace(missile, damage=str(summed([damage, more])))
    return missile


def _has_stats(weapon: WeaponEntry) -> bool:
    return bool(weapon.damage or weapon.modes or weapon.area) or is_bare_handed(weapon)


def _in_hand(weapon: WeaponEntry, character: Character) -> WeaponEntry:
    """With the skill and the damage that the catalog leaves to its user."""
    if weapon.adds_to_unarmed is not None:
        is_shell = character.body is not None and character.body.kind is MorphKind.SYNTH
        return replace(weapon, damage=str(Dv(d6=1 + is_shell, flat=weapon.adds_to_unarmed)))
    return weapon if weapon.skill else replace(weapon, skill="Athletics")


def _loaded(launcher: WeaponEntry, typed: str, catalog: Catalog) -> WeaponEntry:
    if not launcher.missile_size:
        raise Refusal(f"A {launcher.name} fires no missiles.")
    missile = _listed(typed, catalog)
    if missile is None or missile.name not in missiles(catalog):
        raise Refusal(f"“{typed}” is no missile.{did_you_mean(typed, missiles(catalog))}")
    missile = _enlarged(missile, launcher.missile_size)
    return replace(
        launcher,
        name=f"{launcher.name} with {missile.name}",
        mode_of=launcher.name,
        missile_size=None,
        damage=missile.damage,
        armor_used=missile.armor_used,
        area=missile.area,
        radius_m=missile.radius_m,
        traits=launcher.traits + missile.traits,
    )


def _typed_out(line: str, catalog: Catalog) -> WeaponEntry | None:
    """A name, a DV and properties. A name from the catalog brings all that is not typed."""
    text = " ".join(line.replace("−", "-").split())
    found = _STATS.fullmatch(text) or _STATIC.fullmatch(text)
    if found is None:
        return None
    damage = str(read_dv(found[2]))
    name = clean(found[1]) if found[1] else f"DV {damage}"
    plain = WeaponEntry(
        name=name,
        book=_HOMEBREW,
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
