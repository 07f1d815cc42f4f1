"""A family of forks: who descends from whom."""

from itertools import pairwise

from msgspec.structs import replace

from rules.core.characters.ego import Ego, State, family_key, parent_key
from rules.core.engine.secrets import Viewer, access
from rules.core.engine.table import Table


async def whole_family(table: Table, ego: Ego) -> list[Ego]:
    return await table.store.find(Ego, family_key(ego.family))


async def backups_of(table: Table, ego: Ego) -> list[Ego]:
    """The stored copies made of an ego, oldest first."""
    return [
        other
        for other in await whole_family(table, ego)
        if other.state is State.STORED and other.lineage and other.lineage.parent == ego.id
    ]


def owns_its_rez(stored: Ego) -> bool:
    """Whether a stored ego once ran. The Rez of one that never did is its original's."""
    # Release 0.1 did not mark them, but a backup is stored at the moment that it is made.
    is_copy = stored.lineage and stored.lineage.left_at == stored.stored_at
    return stored.has_run or bool(stored.merged_into or stored.gear) or not is_copy


async def line_of(table: Table, ego: Ego) -> list[Ego]:
    """An ego, its parent, and so on up to the first of its family."""
    line = [ego]
    while lineage := line[-1].lineage:
        line.append(await table.ego(lineage.parent))
    return line


async def origin_of(table: Table, ego: Ego) -> tuple[Ego, int] | None:
    """The nearest ancestor that is not a stored copy, and when the line left it."""
    line = await line_of(table, ego)
    for child, parent in pairwise(line):
        if child.lineage and (parent.state is not State.STORED or parent is line[-1]):
            return parent, child.lineage.left_at
    return None


async def home_of(table: Table, ego: Ego) -> Ego | None:
    """The nearest ancestor in play: whom a fork would merge back into."""
    return next((older for older in (await line_of(table, ego))[1:] if older.is_active), None)


async def known_root(table: Table, ego: Ego) -> Ego:
    """The first of an ego's line, as far up as no secret of the GM's stands in the way."""
    while ego.lineage and not (ego.lineage.secret or ego.alias):
        ego = await table.ego(ego.lineage.parent)
    return ego


async def branches(table: Table, first: Ego, second: Ego) -> tuple[list[Ego], list[Ego]]:
    """The lines of two egos of one family, each up to where they part."""
    one, other = await line_of(table, first), await line_of(table, second)
    shared = {ego.id for ego in one} & {ego.id for ego in other}
    return [e for e in one if e.id not in shared], [e for e in other if e.id not in shared]


async def secretly_kin(table: Table, first: Ego, second: Ego) -> bool:
    """Whether a secret origin lies anywhere between two egos of one family."""
    return any(ego.is_secret_fork for line in await branches(table, first, second) for ego in line)


async def known_kin(table: Table, first: Ego, second: Ego, viewer: Viewer) -> bool:
    """Whether two egos are of one family, as far as that viewer may know."""
    if first.family != second.family:
        return False
    is_known = viewer.is_gm or not await secretly_kin(table, first, second)
    return is_known and bool(access(viewer, first) and access(viewer, second))


async def adopt_forks(table: Table, merged: Ego, survivor: Ego) -> None:
    """Give the survivor of a merge the other's forks, which stay as secret as they were."""
    secret = merged.is_secret_fork
    for ego in await table.store.find(Ego, parent_key(merged.id)):
        if ego.lineage:
            lineage = replace(ego.lineage, parent=survivor.id, secret=secret or ego.lineage.secret)
            table.store.put(replace(ego, lineage=lineage))


def pair_id(*ego_ids: str) -> str:
    """The id of a document about two egos, whichever is named first."""
    return "-".join(sorted(ego_ids))
