"""NPCs in groups. "Guard" is the group of "Guard 1", "Guard 2" and so on."""

from collections import Counter
from collections.abc import Collection
from itertools import count, islice

from rules.core.base.names import MAX_NAME, fold
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import Listing
from rules.core.engine.table import Table
from rules.play.roster.finding import find_ego, is_name, visible


def group_of(name: str) -> str:
    stem, _, number = name.rpartition(" ")
    return stem if stem and number.isdecimal() else name


def in_order(name: str) -> tuple[str, int, str]:
    """Sorts a group together, with "Guard 9" before "Guard 10"."""
    return fold(group_of(name)), len(name), name


def member_names(name: str, size: int, taken: Collection[str]) -> list[str]:
    """Names for new NPCs, numbered on from any that their group has already."""
    used = [other for other in taken if fold(name) in (fold(other), fold(group_of(other)))]
    if size == 1 and not used:
        return [name]
    # An NPC with no number is its group's first.
    first = 2 if fold(name) in map(fold, used) else 1
    held = set(map(fold, taken))
    names = (f"{name[: MAX_NAME - 5].rstrip()} {number}" for number in count(first))
    return list(islice((free for free in names if fold(free) not in held), size))


async def known_npcs(table: Table) -> list[Listing]:
    return [listing for listing in await visible(table) if listing.owner is None]


async def group_names(table: Table) -> list[str]:
    sizes = Counter(group_of(npc.name) for npc in await known_npcs(table))
    return [name for name, size in sizes.items() if size > 1]


async def ids_named(table: Table, typed: str) -> list[str]:
    """The character of that name or, failing that, the members of that group."""
    if not await is_name(table, typed):
        members = [
            npc for npc in await known_npcs(table) if fold(group_of(npc.name)) == fold(typed)
        ]
        if members:
            return [npc.id for npc in sorted(members, key=lambda npc: in_order(npc.name))]
    return [(await find_ego(table, typed)).id]


async def npc_ids(table: Table, typed: str) -> list[str]:
    """The NPCs that a GM means by a name, a group's name, or several with commas between."""
    found = await ids_in(table, typed)
    for ego_id in found:
        ego = (await table.character(ego_id)).ego
        if ego.owner:
            raise Refusal(f"{ego.name} is {ego.owner.name}'s. /fork take makes them an NPC.")
    return found


async def ids_in(table: Table, typed: str) -> list[str]:
    """The characters in a list of names and groups."""
    names = await names_in(table, typed)
    return list(dict.fromkeys([ego_id for n in names for ego_id in await ids_named(table, n)]))


async def names_in(table: Table, typed: str) -> list[str]:
    """The items of a list with commas. A name with a comma of its own is read whole."""
    names = [name.strip() for name in typed.split(",") if name.strip()]
    if not names or await is_name(table, typed):
        return [typed]
    return names
