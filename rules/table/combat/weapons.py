"""Weapons: those on a sheet, those in the catalog, and those that are typed out."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.base.names import did_you_mean, match
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.body import Body
from rules.core.characters.catalog import Catalog
from rules.core.characters.character import Character
from rules.core.characters.terms import MorphKind
from rules.core.gear.dv import Dv
from rules.core.gear.entries import HOMEBREW, THROWN, WeaponEntry
from rules.core.gear.items import Item
from rules.play.items.fittings import bracket_of, refitted, titled
from rules.play.items.weapon_lines import enlarged, listed_weapon, typed_weapon, weapon_on

UNARMED = "Unarmed"
NATURAL = "natural"
TYPED_EXAMPLE = "Harpoon 3d10 SA AP range 40 ammo 6"
_USUAL_LIMBS = 4
_MELEE = ("melee", "improvised", NATURAL)
_LOADED = re.compile(r"(.+) with (.+)", re.IGNORECASE)
_MISSILE = re.compile(r" (?:micro|mini)?missiles?$", re.IGNORECASE)
_PAIRS = re.compile(r"Extra Limbs(?: \((\d))?", re.IGNORECASE)


def is_melee(weapon: WeaponEntry) -> bool:
    return weapon.category in _MELEE


def is_blast(weapon: WeaponEntry) -> bool:
    return weapon.area in ("centered", "uniform")


def is_disposable(weapon: WeaponEntry) -> bool:
    return "single_use" in weapon.traits


def is_bare_handed(weapon: WeaponEntry) -> bool:
    return weapon.adds_to_unarmed is not None


def extra_pairs_of_limbs(body: Body) -> int:
    added = sum(int(found[1] or 1) for ware in body.ware if (found := _PAIRS.match(ware)))
    return added + max(0, body.model.limbs - _USUAL_LIMBS) // 2


def weapons_of(character: Character) -> dict[str, WeaponEntry]:
    """All that a sheet lists, by name: a stat block's attacks, gear, implants, and the body.

    Grenades, and two of one weapon that are fitted differently, have their fittings in the name.
    """
    block = character.morph.block if character.morph else None
    printed = {weapon.name: weapon for weapon in block.weapons} if block else {}
    found = dict(printed)
    held = list(_on_the_sheet(character))
    for weapon in held:
        has_twin = any(w.name == weapon.name and w.fitted != weapon.fitted for w in held)
        modes = (w for w in character.catalog.weapons if w.mode_of == weapon.name)
        for usable in filter(
            _has_stats, (weapon, *(replace(w, fitted=weapon.fitted) for w in modes))
        ):
            is_titled = has_twin or usable.category == THROWN
            name = titled(usable.name, usable.fitted) if is_titled else usable.name
            found[name] = _in_hand(usable, character)
    return found | printed


def weapon_named(character: Character, typed: str) -> WeaponEntry:
    """A weapon, with what its item has fitted and whatever a bracket after its name adds."""
    catalog, own = character.catalog, weapons_of(character)
    if name := match(typed, own):
        return own[name]
    for item in character.gear:
        weapon = next(_uses_of(item, catalog), None) if match(typed, [item.label]) else None
        if weapon and item.is_at_hand and _has_stats(weapon):
            return _in_hand(weapon, character)
    head, words = bracket_of(typed, catalog)
    weapon = _plain_weapon(character, head, own)
    return replace(weapon, fitted=refitted(weapon, words, catalog)) if words else weapon


def _plain_weapon(character: Character, typed: str, own: dict[str, WeaponEntry]) -> WeaponEntry:
    """A weapon on the sheet, any in the catalog, a launcher "with" a missile, or typed stats."""
    catalog = character.catalog
    if name := match(typed, own):
        return own[name]
    if (loaded := _LOADED.fullmatch(typed)) and (launcher := listed_weapon(loaded[1], catalog)):
        wanted = _loaded(_as_carried(launcher, own), loaded[2], catalog)
        if (packed := _packed(launcher, own)) and wanted.name not in own:
            raise Refusal(
                f"{character.name} has no {wanted.name}, but has a {listed(packed, 'or')}."
            )
        return wanted
    weapon = typed_weapon(typed, catalog) or listed_weapon(typed, catalog)
    if weapon is None:
        if carried := _only_one_with(typed, own):
            return carried
        near = did_you_mean(typed, own) or did_you_mean(typed, catalog.weapons.names)
        raise Refusal(
            f"There is no weapon called “{typed}”.{near} "
            f"For one of your own, give its stats, as in “{TYPED_EXAMPLE}”."
        )
    tubes = [own[name] for name in _packed(weapon, own)]
    if tubes and all(item_behind(character, w) == item_behind(character, tubes[0]) for w in tubes):
        return tubes[0]
    if not _has_stats(weapon):
        raise Refusal(f"A {weapon.name} takes several forms. Name the weapon that it is now.")
    return _in_hand(_as_carried(weapon, own), character)


def _packed(launcher: WeaponEntry, own: dict[str, WeaponEntry]) -> list[str]:
    """The names by which a sheet has that launcher, unless it has one that takes any missile."""
    if launcher.name in own:
        return []
    return [name for name, w in own.items() if is_disposable(w) and w.mode_of == launcher.name]


def _as_carried(weapon: WeaponEntry, own: dict[str, WeaponEntry]) -> WeaponEntry:
    """With what is fitted to the one of that name on the sheet."""
    carried = (w.fitted for w in own.values() if w.name == weapon.name)
    return replace(weapon, fitted=next(carried, ()))


def item_behind(character: Character, weapon: WeaponEntry) -> Item | None:
    """The gear that a weapon is, or is a mode of. Of several, one so fitted and not run out."""
    fitting = [
        item
        for item in character.gear
        if item.is_at_hand
        and any(
            own.name in (weapon.name, weapon.mode_of) or _can_be_set_to(own, weapon)
            for own in _uses_of(item, character.catalog)
        )
    ]
    return max(
        fitting,
        key=lambda item: (
            item.fitted == weapon.fitted,
            item.quantity > 0,
            item.name == weapon.name,
            not item.fitted,
        ),
        default=None,
    )


def _can_be_set_to(grenade: WeaponEntry, weapon: WeaponEntry) -> bool:
    """Whether a grenade that is listed by one of its settings has that other."""
    return grenade.category == THROWN and grenade.mode_of == _kind(weapon)


def missiles(catalog: Catalog) -> list[str]:
    return [w.name for w in catalog.weapons if w.category == THROWN and _has_stats(w)]


def weapon_of(item: Item, catalog: Catalog) -> WeaponEntry | None:
    weapon = item.weapon or catalog.weapons.get(item.name)
    return replace(weapon, fitted=item.fitted) if weapon and item.fitted else weapon


def _uses_of(item: Item, catalog: Catalog) -> Iterator[WeaponEntry]:
    """The weapon that an item is or, for a launcher with a missile in it, each setting of that."""
    if (weapon := weapon_of(item, catalog)) is None:
        return
    words = bracket_of(item.label, catalog)[1] if is_disposable(weapon) else []
    named = filter(None, (listed_weapon(_MISSILE.sub("", word), catalog) for word in words))
    if (payload := next((w for w in named if w.category == THROWN), None)) is None:
        yield weapon
        return
    settings = [
        name for name in missiles(catalog) if _kind(catalog.weapons[name]) == _kind(payload)
    ]
    for name in sorted(settings, key=lambda name: name != payload.name):
        yield _loaded(weapon, name, catalog)


def _kind(missile: WeaponEntry) -> str:
    return missile.mode_of or missile.name


def _on_the_sheet(character: Character) -> Iterator[WeaponEntry]:
    catalog, body = character.catalog, character.body
    carried = (w for item in character.gear if item.is_at_hand for w in _uses_of(item, catalog))
    implanted = (weapon_on(line, catalog) for line in (body.ware if body else ()))
    yield from (w for w in (*carried, *implanted) if w and w.category != "improvised")
    if body and body.kind is not MorphKind.INFO:
        bare = WeaponEntry(
            name=UNARMED, book=HOMEBREW, category="melee", skill="Melee", armor_used="kinetic"
        )
        traits = ("swarm", "blinding") if body.is_swarm else ()
        for name, damage in body.model.natural_attacks.items():
            yield replace(bare, name=name, category=NATURAL, damage=damage, traits=traits)
        yield replace(bare, adds_to_unarmed=0)


def _only_one_with(word: str, own: dict[str, WeaponEntry]) -> WeaponEntry | None:
    """The one weapon with that word in its name, so that "pistol" will do."""
    fitting = [weapon for name, weapon in own.items() if match(word, name.split())]
    return fitting[0] if len(fitting) == 1 else None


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
    missile = listed_weapon(_MISSILE.sub("", typed), catalog)
    if missile is None or missile.name not in missiles(catalog):
        raise Refusal(f"“{typed}” is no missile.{did_you_mean(typed, missiles(catalog))}")
    supply = catalog.gear.get(f"{missile.name} {launcher.missile_size}missiles")
    missile = enlarged(missile, launcher.missile_size)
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
        delivers=missile.delivers,
        doses=missile.doses,
        missiles=supply.name if supply else "",
    )
