"""How far apart two versions of one ego have grown."""

from rules.core.base.records import Document, Record
from rules.core.characters.ego import Ego, Lineage, Snapshot
from rules.core.engine.table import Table
from rules.play.roster.lineage import branches, pair_id


class Sync(Document):
    """The last time that two forks shared their memories. While `held`, they still do."""

    at: int
    held: bool
    then: dict[str, Snapshot]  # Filled by release 0.1 alone, and never read.

    @property
    def caption(self) -> str:
        return "Two forks' last sync"


class Divergence(Record):
    """The time between two egos. `ages` is set where neither descends from the other."""

    seconds: int
    baseline: Snapshot  # The first ego as it was when its line left the other's.
    ages: tuple[int, int] | None = None
    synced: bool = False  # Whether the time runs from a sync, which shares memories and no more.


def non_primary(first: int, second: int) -> int:
    """The time apart of two forks.

    Neither descends from the other, so the difference in their ages counts as well.
    """
    return first + second + abs(first - second)


async def divergence_of(table: Table, first: Ego, second: Ego) -> Divergence | None:
    """How long two egos have been apart, or None if they are of different families."""
    if first.family != second.family or first.id == second.id:
        return None
    own, other = await branches(table, first, second)
    line, far = (own, second) if own else (other, first)
    now, parted, shared = table.now, _lineage(line[-1]), await _last_sync(table, line, far)
    synced, left = shared is not None, parted.left_at if shared is None else shared
    if own and other:
        ages = now - left, now - (left if synced else _lineage(other[-1]).left_at)
        return Divergence(non_primary(*ages), parted.then, ages, synced)
    return Divergence(now - left, parted.then, synced=synced)


async def sync(table: Table, first_id: str, second_id: str, *, held: bool = False) -> None:
    """Set two forks' divergence to zero. It runs again from now, unless it is held there."""
    sync_id = pair_id(first_id, second_id)
    await table.store.get(Sync, sync_id)
    table.store.put(Sync(sync_id, table.now, held, {}))


async def _last_sync(table: Table, branch: list[Ego], other: Ego) -> int | None:
    """When a line of forks last shared its memories with another ego, if it ever has."""
    until = table.now
    for ego in branch:
        last = await table.store.get(Sync, pair_id(ego.id, other.id))
        if last and last.at <= until:
            return until if last.held else last.at
        until = _lineage(ego).left_at
    return None


def _lineage(fork: Ego) -> Lineage:
    assert fork.lineage is not None
    return fork.lineage
