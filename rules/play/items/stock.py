"""Keeping stock: finding an item in someone's gear, adding to it and taking from it."""

from msgspec.structs import replace

from rules.core.base.names import did_you_mean, fold, match, unquoted
from rules.core.base.refusal import Refusal, counted, listed
from rules.core.characters.body import Body
from rules.core.characters.catalog import GearPackEntry
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.characters.limits import MAX_COUNT, MAX_ITEMS
from rules.core.characters.terms import MorphKind
from rules.core.gear.items import Item, Place
from rules.play.items.gear_lines import read_item, split_count


def contents_of(pack: GearPackEntry, body: Body | None) -> list[str]:
    """The lines of gear and ware that a pack holds for that kind of morph."""
    if body and body.kind is MorphKind.SYNTH:
        return [*(line for line in pack.gear if line not in pack.synth_drops), *pack.synth_adds]
    return list(pack.gear)


def find_item(
    character: Character, typed: str, *, stashed: bool = False
) -> tuple[Item, int | None]:
    """The item of theirs that is meant, and any count that was typed with it.

    Its label will do, any name that the catalog has for it, or one word that fits nothing else.
    """
    gear, text = character.ego.gear, unquoted(typed.strip())
    label, count = (text, None) if match(text, (i.label for i in gear)) else split_count(text)
    name = read_item(label, character.catalog).name
    found = (
        [item for item in gear if match(label, [item.label])]
        or [item for item in gear if match(label, [item.name])]
        or [item for item in gear if item.name == name and "(" not in label]
        or [item for item in gear if match(label, item.label.split())]
    )
    if not found:
        near = did_you_mean(label, (item.label for item in gear))
        raise Refusal(f"{character.name} has no “{label}”.{near}")
    if len(labels := dict.fromkeys(item.label for item in found)) > 1:
        raise Refusal(f"{character.name} has {listed(labels)}. Say which.")
    return max(found, key=lambda item: (item.is_at_hand is not stashed, item.quantity > 0)), count


def supply_of(ego: Ego, name: str) -> Item | None:
    """Their item of that name that is at hand. Of several, the largest."""
    fitting = (item for item in ego.gear if item.name == name and item.is_at_hand)
    return max(fitting, key=lambda item: item.quantity, default=None)


def with_added(ego: Ego, item: Item) -> Ego:
    """With that item, on top of any like it."""
    twin = next((held for held in ego.gear if _kind(held) == _kind(item)), None)
    if twin is None:
        if len(ego.gear) >= MAX_ITEMS:
            raise Refusal(f"A character holds {MAX_ITEMS} kinds of gear at most.")
        return replace(ego, gear=(*ego.gear, item))
    if (total := twin.quantity + item.quantity) > MAX_COUNT:
        raise Refusal(f"That would make {total} of {item.label}; the limit is {MAX_COUNT}.")
    return ego.with_item(twin, twin.with_quantity(total))


def without(ego: Ego, item: Item, count: int | None = None) -> tuple[Ego, Item]:
    """Without so many of an item, or all of it; and what came out."""
    if count is not None and count != item.quantity:
        return used_up(ego, item, count), replace(item, rounds={}).with_quantity(count)
    at = ego.gear.index(item)
    return replace(ego, gear=ego.gear[:at] + ego.gear[at + 1 :]), item


def used_up(ego: Ego, item: Item, count: int) -> Ego:
    """With so many fewer. An item that runs out stays, so that it is known to be gone."""
    if count < 1:
        raise Refusal("The quantity has to be 1 or more.")
    if not item.quantity:
        raise Refusal(f"There is no {item.label} left.")
    if count > item.quantity:
        has = counted(item.quantity, item.unit) if item.unit else item.quantity
        raise Refusal(f"That takes {count} of {item.label}, with only {has} left.")
    return ego.with_item(item, item.with_quantity(item.quantity - count))


def _kind(item: Item) -> object:
    """What two items share if they go in one pile."""
    note = fold(item.label.removeprefix(item.name).partition("(")[2])
    place = item.place if item.place in (Place.STASHED, Place.DIGITAL) else None
    return fold(item.name), note, place, item.unit, item.weapon, item.armor
