"""NPCs in groups. "Guard" is the group of "Guard 1", "Guard 2" and so on."""

from collections import Counter
from collections.abc import Collection
from itertools import count, islice

from rules.core.base.names import MAX_NAME, fold
from rules.core.characters.ego import Listing
from rules.core.engine.table import Table
from rules.play.roster.finding import visible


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


async def members_of(table: Table, typed: str) -> list[str]:
    """The ids of the NPCs in the group of that name, in order. "Guards" will do for "Guard"."""
    npcs = await known_npcs(table)
    members = [npc for npc in npcs if fold(group_of(npc.name)) == fold(typed)]
    numbered = (npc for npc in npcs if group_of(npc.name) != npc.name)
    members = members or [npc for npc in numbered if fold(f"{group_of(npc.name)}s") == fold(typed)]
    return [npc.id for npc in sorted(members, key=lambda npc: in_order(npc.name))]
