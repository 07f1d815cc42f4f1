"""Stashed gear that an egocast has put out of reach. Fetching it is flagged, and not refused."""

from collections import Counter

from msgspec.structs import replace

from rules.core.base.records import Document
from rules.core.characters.ego import Ego
from rules.core.engine.events import Notice
from rules.core.engine.table import Table
from rules.identity.morphs.departures import departure_of


class FarStash(Document):
    """How many of each label an ego has stashed where it is not. Its id is the ego's."""

    counts: dict[str, int] = {}

    @property
    def caption(self) -> str:
        return ""


async def within_reach(table: Table, ego: Ego) -> Counter[str]:
    """How many of each label an ego has stashed where it is."""
    return _stashed(ego) - Counter((await _far_stash(table, ego)).counts)


async def restash(table: Table, ego: Ego, near: Counter[str]) -> None:
    """Save an ego, all of whose stash is out of reach but for what is `near`."""
    table.store.put(ego)
    far, counts = await _far_stash(table, ego), dict(_stashed(ego) - near)
    if counts != far.counts:
        table.store.put(replace(far, counts=counts))


async def flag_a_far_fetch(table: Table, ego: Ego, label: str) -> None:
    departure = await departure_of(table, ego.id)
    where = "at home" if departure and departure.has_left(label) else "in the field"
    title = f"⚠ {ego.who.name} left {label} {where}"
    table.tell(Notice(title, ("Whether it can reach them is the GM's call.",), about=(ego.who,)))


async def _far_stash(table: Table, ego: Ego) -> FarStash:
    return await table.store.get(FarStash, ego.id) or FarStash(ego.id)


def _stashed(ego: Ego) -> Counter[str]:
    counts = Counter[str]()
    for item in ego.gear:
        counts[item.label] += 0 if item.is_at_hand else item.quantity
    return counts
