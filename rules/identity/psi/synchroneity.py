"""Synchroneity: forks who are near, and linked Swarm asyncs, act as one."""

from rules.core.characters.ego import Ego
from rules.core.engine.table import Table
from rules.identity.psi.nearness import cannot_attune, near_to
from rules.identity.psi.sleights import SYNCHRONEITY, cannot_use


async def partners(table: Table, ego: Ego) -> list[Ego]:
    """Those whom an ego is attuned to directly."""
    if not ego.psi.sleights:
        return []
    found = []
    for other in [await table.ego(ego_id) for ego_id in await near_to(table, ego)]:
        # A Swarm link needs no biomorph, only a biological brain.
        obstacle = cannot_use if other.id in ego.swarm_links else cannot_attune
        if not any([obstacle(await table.at_home(e), SYNCHRONEITY) for e in (ego, other)]):
            found.append(other)
    return found


async def synchronized_with(table: Table, ego: Ego) -> tuple[str, ...]:
    """The ids of the other egos that act on this one's Initiative: partners, and theirs."""
    group = [ego]
    for member in group:
        known = {each.id for each in group}
        group += [other for other in await partners(table, member) if other.id not in known]
    return tuple(other.id for other in group[1:])
