"""A family of forks: who descends from whom."""

from itertools import pairwise

from msgspec.structs import replace

from rules.characters.ego import Ego, State, family_key, parent_key
from rules.engine.secrets import Viewer, access
from rules.engine.table import Table


async def family_of(table: Table, ego: Ego) -> list[Ego]:
    return await table.store.find(Ego, family_key(ego.family))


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


async def known_as(table: Table, ego: Ego) -> Ego:
    """The first of an ego's line, as far up as no secret of the GM's stands in the way."""
    while ego.lineage and not (ego.lineage.secret or ego.alias):
        ego = await table.ego(ego.lineage.parent)
    return ego


async def known_kin(table: Table, first: Ego, second: Ego, viewer: Viewer) -> bool:
    """Whether two egos are of one family, as far as that viewer may know."""
    if first.family != second.family:
        return False
    lines = [await line_of(table, ego) for ego in (first, second)]
    shared = {ego.id for ego in lines[0]} & {ego.id for ego in lines[1]}
    between = [ego for line in lines for ego in line if ego.id not in shared]
    return bool(access(viewer, first) and access(viewer, second)) and (
        viewer.is_gm or not any(ego.lineage and ego.lineage.secret for ego in between)
    )


async def adopt_forks(table: Table, merged: Ego, survivor: Ego) -> None:
    """The living forks of a merged fork become its survivor's, and no less of a secret."""
    secret = bool(merged.lineage and merged.lineage.secret)
    for ego in await table.store.find(Ego, parent_key(merged.id)):
        if ego.lineage:
            lineage = replace(ego.lineage, parent=survivor.id, secret=secret or ego.lineage.secret)
            table.store.put(replace(ego, lineage=lineage))
