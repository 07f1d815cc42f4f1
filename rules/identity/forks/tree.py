"""A family at a glance, and the clock's warning when one of its forks has drifted further."""

from collections.abc import AsyncIterator

from rules.core.base.people import Person, Who
from rules.core.base.records import Record, Tagged
from rules.core.characters.ego import FORKS, KEPT, Ego, State, as_known
from rules.core.characters.terms import ForkKind
from rules.core.engine.events import Audience, Event, Visibility
from rules.core.engine.recall import View
from rules.core.engine.secrets import CHANNEL, Viewer
from rules.core.engine.table import Table
from rules.identity.forks.divergence import divergence_of
from rules.identity.forks.merge_table import Row, row_for
from rules.play.roster.lineage import home_of, known_kin, whole_family


class Distance(Record):
    """How far a fork is from the ancestor that it would merge into."""

    fork: Who
    home: Who
    apart: int
    row: Row


class Branch(Record):
    """One ego of a family, `depth` generations below the first."""

    who: Who
    depth: int
    kind: ForkKind
    owner: Person | None
    state: State
    distance: Distance | None = None
    secret: bool = False
    left_at: int = 0  # The first has none: that it left anyone may be a secret.


class FamilyTree(Tagged, View):
    """A family, each ego followed by its forks."""

    of: str
    branches: tuple[Branch, ...]
    now: int = 0

    @property
    def subject(self) -> str:
        return self.of

    @classmethod
    async def drawn(cls, table: Table, subject: str, leaf: int) -> Event:
        return await _tree(table, await table.ego(subject), table.viewer)


class Drifted(Tagged, Event):
    """Forks that have crossed into a worse row of the merging table."""

    forks: tuple[Distance, ...]


async def show_tree(table: Table, ego: Ego, *, share: bool) -> None:
    if not share or ego.alias:
        table.answer_privately()
    table.tell(await _tree(table, ego, CHANNEL if table.audience.is_public else table.viewer))


async def _tree(table: Table, ego: Ego, viewer: Viewer) -> FamilyTree:
    family = await whole_family(table, ego)
    known = {kin.id for kin in family if await known_kin(table, ego, kin, viewer)}
    forks: dict[str | None, list[Ego]] = {}
    for kin in family:
        forks.setdefault(kin.lineage.parent if kin.lineage else None, []).append(kin)

    async def branches() -> AsyncIterator[Branch]:
        # The forks of an ego that the viewer may not know of hang from the next one up.
        unvisited: list[tuple[Ego, int]] = [(first, 0) for first in forks[None]]
        while unvisited:
            kin, depth = unvisited.pop()
            if kin.id in known:
                yield await _branch(table, kin, depth, known, viewer)
            unvisited += ((f, depth + (kin.id in known)) for f in reversed(forks.get(kin.id, [])))

    return FamilyTree(ego.id, tuple([branch async for branch in branches()]), table.campaign.now)


async def _branch(table: Table, ego: Ego, depth: int, known: set[str], viewer: Viewer) -> Branch:
    distance = await _distance(table, ego) if ego.state in KEPT else None
    secret = ego.is_secret_fork
    return Branch(
        ego.who,
        depth,
        ego.kind if viewer.is_gm else as_known(ego).kind,
        ego.owner,
        ego.state,
        distance if distance and distance.home.id in known else None,
        secret and viewer.is_gm,
        ego.lineage.left_at if ego.lineage and depth else 0,
    )


async def _distance(table: Table, fork: Ego, ago: int = 0) -> Distance | None:
    home = await home_of(table, fork)
    divergence = home and await divergence_of(table, fork, home)
    if not (home and divergence):
        return None
    apart = max(0, divergence.seconds - ago)
    return Distance(
        fork.who,
        home.who,
        apart,
        row_for(apart, await table.sleeved(fork), await table.sleeved(home)),
    )


async def warn_of_drift(table: Table, since: int) -> None:
    drifted: dict[Visibility, list[Distance]] = {}
    for fork in await table.store.find(Ego, FORKS):
        before, now = await _distance(table, fork, table.now - since), await _distance(table, fork)
        if before and now and now.row != before.row:
            known = await known_kin(table, fork, await table.ego(now.home.id), CHANNEL)
            known = known and fork.owner is not None
            drifted.setdefault(Visibility.PUBLIC if known else Visibility.BLIND, []).append(now)
    for visibility, forks in drifted.items():
        with table.addressing(Audience(visibility)):
            table.tell(Drifted(tuple(forks)))
