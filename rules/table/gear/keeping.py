"""Gear coming and going: added, removed, handed over, put on and stashed."""

from enum import StrEnum, auto
from functools import cache

from msgspec.structs import replace

from rules.core.base.lists import items_in
from rules.core.base.names import clean, did_you_mean, match, unquoted
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.armor import piece_of
from rules.core.characters.catalog import Catalog, GearPackEntry
from rules.core.characters.character import Character
from rules.core.characters.limits import MAX_LINE
from rules.core.engine.events import Event
from rules.core.engine.signals import ALTERED, GEAR_GIVEN
from rules.core.engine.table import Table
from rules.core.gear.entries import THROWN, WeaponEntry
from rules.core.gear.items import Item, Place
from rules.identity.morphs.ware import fits
from rules.play.health.damage import in_person
from rules.play.items.fittings import bracket_of, fitting_named, refitted
from rules.play.items.gear_lines import entry_of, read_item, split_count
from rules.play.items.stock import contents_of, find_item, with_added, without
from rules.play.items.weapon_lines import is_grenade
from rules.table.combat.protection import dress, removable
from rules.table.gear.stashes import flag_a_far_fetch, restash, within_reach

_PACK = " pack"
_LONGEST = MAX_LINE - 30  # Leaves room for a count and a place.

Picked = tuple[Item, int | None]  # An item, and how many of it if not all.


class Handling(StrEnum):
    """What is done with gear."""

    GETS = auto()
    LOSES = auto()
    GIVES = auto()
    STASHES = auto()
    FETCHES = auto()
    PUTS_ON = auto()
    TAKES_OFF = auto()
    USES = auto()


class GearHandled(Tagged, Event):
    """Items that a character has done something with."""

    who: Who
    handling: Handling
    items: tuple[str, ...]
    other: Who | None = None
    notes: tuple[str, ...] = ()

    @property
    def survives_masking(self) -> bool:
        return not self.who.alias


@cache
def names_on_offer(catalog: Catalog) -> list[str]:
    """All that can be added by name: gear, weapons and armor that are no implants, and packs."""
    entries = (*catalog.gear, *catalog.weapons, *catalog.armor)
    names = (
        f"{e.name} Grenades" if isinstance(e, WeaponEntry) and e.category == THROWN else e.name
        for e in entries
        if not e.ware_types and e.category != "improvised" and not e.name.startswith("Unarmed")
        if not isinstance(e, WeaponEntry) or e.category != THROWN or is_grenade(e)
    )
    return [*names, *(pack.name + _PACK for pack in catalog.gear_packs)]


async def add_gear(table: Table, character: Character, typed: str, quantity: int | None) -> None:
    """Add a list of items and packs. A pack's ware is installed where it fits."""
    character, catalog = await in_person(table, character.id), table.catalog
    got, notes = list[str](), list[str]()
    for text in counted_list(typed, quantity):
        pack = one_pack(text, quantity, catalog)
        for line in contents_of(pack, character.body) if pack else [text]:
            ware, body = pack and catalog.ware.get(line), character.body
            if not ware:
                item = _new_item(line, quantity, catalog)
                character = character.with_ego(gear=with_added(character.ego, item).gear)
                got.append(item.tallied)
            elif body and fits(ware, body) and not body.has(ware.name):
                character = character.with_morph(ware=(*body.morph.ware, ware.name))
                got.append(f"{ware.name} (installed)")
            else:
                notes.append(f"Left out: {ware.name}, which the morph has or can't take.")
    table.save(character)
    table.tell(GearHandled(character.who, Handling.GETS, tuple(got), notes=tuple(notes)))
    await ALTERED.send(table, character.id)


async def remove_gear(table: Table, character: Character, typed: str, quantity: int | None) -> None:
    gone = []
    for text in counted_list(typed, quantity):
        ego, item = without(character.ego, *pick_item(character, text, quantity))
        character = character.with_ego(gear=ego.gear)
        gone.append(item.tallied)
    table.store.put(character.ego)
    table.tell(GearHandled(character.who, Handling.LOSES, tuple(gone)))
    await ALTERED.send(table, character.id)


async def give_gear(
    table: Table, character: Character, typed: str, quantity: int | None, to: Character
) -> None:
    given = []
    for text in counted_list(typed, quantity):
        character = await table.character(character.id)
        given.append(await _hand_over(table, character, pick_item(character, text, quantity), to))
    table.tell(GearHandled(character.who, Handling.GIVES, tuple(given), to.who))
    await GEAR_GIVEN.send(table, (character.id, to.id))


async def give_item(table: Table, character: Character, picked: Picked, to: Character) -> None:
    given = await _hand_over(table, character, picked, to)
    table.tell(GearHandled(character.who, Handling.GIVES, (given,), to.who))
    await GEAR_GIVEN.send(table, (character.id, to.id))


async def stash_gear(
    table: Table, character: Character, typed: str, quantity: int | None, *, back: bool = False
) -> None:
    moved = []
    for text in counted_list(typed, quantity):
        character = await table.character(character.id)
        picked = pick_item(character, text, quantity, stashed=back)
        moved.append(await stash_item(table, character, picked, back=back))
    handling = Handling.FETCHES if back else Handling.STASHES
    table.tell(GearHandled(character.who, handling, tuple(moved)))
    await ALTERED.send(table, character.id)


async def stash_item(table: Table, character: Character, picked: Picked, *, back: bool) -> str:
    """Leave an item somewhere or fetch it, and say what moved."""
    item, count = picked
    _require_physical(item)
    if item.is_at_hand is back:
        raise Refusal(f"{item.label} is {'not stashed' if back else 'stashed already'}.")
    ego, part = without(character.ego, item, count)
    near = await within_reach(table, character.ego)
    near[item.label] += -part.quantity if back else part.quantity
    await restash(table, with_added(ego, part.at(None if back else Place.STASHED)), +near)
    if near[item.label] < 0:
        await flag_a_far_fetch(table, ego, item.label)
    return part.tallied


async def wear_gear(table: Table, character: Character, typed: str, *, off: bool = False) -> None:
    for text in counted_list(typed, None):
        character = await table.character(character.id)
        await wear_item(table, character, find_item(character, text)[0], off=off)


async def wear_item(table: Table, character: Character, item: Item, *, off: bool) -> None:
    """Put an item on or take it off. What is on counts, and armor may hinder."""
    _require_physical(item)
    require_at_hand(item)
    if is_on(character, item) is not off and (item.place or off):
        raise Refusal(f"{item.label} is {'not on' if off else 'on already'}.")
    if piece_of(item, table.catalog) and item.name in removable(character, worn=off):
        await dress(table, character, item.name, on=not off)
        return
    table.store.put(character.ego.with_item(item, item.at(Place.CARRIED if off else Place.WORN)))
    handling = Handling.TAKES_OFF if off else Handling.PUTS_ON
    table.tell(GearHandled(character.who, handling, (item.label,)))


def is_on(character: Character, item: Item) -> bool:
    """Whether an item counts as worn. Until its owner says, all does but a second layer."""
    return item.is_in_use and item.name not in removable(character, worn=False)


def pick_item(
    character: Character, typed: str, quantity: int | None, *, stashed: bool = False
) -> Picked:
    item, count = find_item(character, typed, stashed=stashed)
    return item, quantity or count


def require_at_hand(item: Item) -> None:
    if not item.is_at_hand:
        raise Refusal(f"{item.label} is stashed. Fetch it with /gear stash back:True.")


async def _hand_over(table: Table, character: Character, picked: Picked, to: Character) -> str:
    if to.id == character.id:
        raise Refusal(f"{character.name} has it already. Name someone else.")
    require_at_hand(picked[0])
    ego, part = without(character.ego, *picked)
    if not part.quantity:
        raise Refusal(f"There is no {part.label} left.")
    table.store.put(ego)
    handed = part if part.place in (None, Place.DIGITAL) else part.at(None)
    table.store.put(with_added(await table.ego(to.id), handed))
    return part.tallied


def _require_physical(item: Item) -> None:
    if item.place is Place.DIGITAL:
        raise Refusal(f"{item.label} is digital, and goes wherever its ego does.")


def counted_list(typed: str, quantity: int | None) -> list[str]:
    """The items of a list, which may have only one if a quantity is given."""
    texts = items_in(typed)
    if not texts:
        raise Refusal("Name an item.")
    if quantity and len(texts) > 1:
        raise Refusal("With several items, give each its own count, as in: Knife x2, Grin x3.")
    return texts


def pack_named(typed: str, catalog: Catalog) -> GearPackEntry | None:
    """The pack of that name. "Sled" or "Rocket Pack" is gear, and "Soldier" a pack."""
    names = {pack.name + end: pack for pack in catalog.gear_packs for end in ("", _PACK)}
    names |= {word + _PACK: p for p in catalog.gear_packs for word in p.name.split(" or ")}
    return names.get(match(typed, names) or "")


def one_pack(typed: str, quantity: int | None, catalog: Catalog) -> GearPackEntry | None:
    """As `pack_named`, where a quantity may have been given."""
    if (pack := pack_named(typed, catalog)) and quantity:
        raise Refusal("A pack comes one at a time. Leave out the quantity.")
    return pack


def _new_item(typed: str, quantity: int | None, catalog: Catalog) -> Item:
    """Read an item. A name that the catalog lacks needs quotes, so that a slip is caught."""
    label, _ = split_count(clean(typed, "item", _LONGEST))
    is_own = unquoted(label) != label
    item = read_item(clean(typed.replace(label, unquoted(label)), "item", _LONGEST), catalog)
    entry = entry_of(item, catalog)
    if not is_own:
        if catalog.ware.get(item.name) and not (item.weapon or item.armor):
            raise Refusal(f"{item.name} is ware. /morph modify installs it.")
        if entry is None:
            raise Refusal(
                f"There is no gear called “{item.label}”."
                f"{did_you_mean(item.label, names_on_offer(catalog))} "
                f'For gear of your own, put its name in quotes, as in "{item.label}".'
            )
    if isinstance(entry, WeaponEntry):
        words = bracket_of(item.label, catalog)[1]
        refitted(entry, (word for word in words if fitting_named(word, catalog)), catalog)
    if entry and not item.weapon and match(item.label, (entry.name, *entry.aliases)):
        item = replace(item, spelling="")
    if not (quantity or item.quantity):
        raise Refusal("The quantity has to be 1 or more.")
    return item.with_quantity(quantity or item.quantity)
