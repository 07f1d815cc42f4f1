"""Stored forks and backups: inactive egos, which a copy is woken from."""

from msgspec.structs import replace

from rules.core.base.durations import DAY
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import Ego, State, as_known
from rules.core.characters.terms import ForkKind
from rules.core.engine.consent import Proposal, with_warning
from rules.core.engine.events import Event, Notice
from rules.core.engine.losses import forewarned
from rules.core.engine.prompts import settle_open_rolls
from rules.core.engine.recall import View
from rules.core.engine.secrets import CHANNEL, Access
from rules.core.engine.table import Table
from rules.identity.forks.forking import ForkOrder, copy_of, is_pruned, shows_anyway, source_of
from rules.identity.forks.pruning import prune
from rules.identity.forks.psychosurgery import refuse_if_under_way
from rules.identity.morphs.spares import vacate
from rules.play.roster.finding import visible
from rules.play.roster.lineage import home_of, known_kin
from rules.play.sheets.membership import enrol, free_name, numbered_name, retire


class Stored(Tagged, Event):
    """An ego has gone into storage: a copy of `original`, or else a fork that was running."""

    who: Who
    kind: ForkKind
    original: Who | None = None
    limits: tuple[str, ...] = ()
    morph: str = ""
    shows_anyway: bool = False


class Shelved(Record):
    """One stored ego, and how long it has lain."""

    who: Who
    kind: ForkKind
    age: int


class Storage(Tagged, View):
    """The stored egos that one person controls."""

    egos: tuple[Shelved, ...]

    @classmethod
    async def drawn(cls, table: Table, subject: str, leaf: int) -> Event:
        return await _storage(table)


class Storing(Tagged, Proposal):
    """A running fork is put away, and its morphs go to its player's nearest ancestor of it."""

    ego_id: str

    async def describe(self, table: Table) -> Event:
        who = (await table.character(self.ego_id)).who
        asked = Notice(f"Store {who.name}?", about=(who,))
        return await forewarned(table, asked, self.carry_out, self.ego_id)

    async def carry_out(self, table: Table) -> None:
        await settle_open_rolls(table, self.ego_id)
        ego = await table.ego(self.ego_id)
        await refuse_if_under_way(table, ego)
        home = await home_of(table, ego) or ego
        is_own = home.owner_id == ego.owner_id and await known_kin(table, ego, home, CHANNEL)
        morph = await vacate(table, ego.id, home.id if is_own else ego.id)
        table.tell(Stored(ego.who, as_known(ego).kind, morph=morph))
        await shelve(table, ego.id)


async def store_copy(table: Table, original: Ego, name: str | None, order: ForkOrder) -> None:
    """Store a copy of an ego, which runs on."""
    source, now = await source_of(table, original), table.now
    if name:
        name = await free_name(table, name, original.owner)
    else:
        wanted = f"{original.name[:36]} (backup, day {now // DAY + 1})"
        name = await numbered_name(table, wanted, original.owner)
    mind, limits = copy_of(source, order.kind, now, secret=False)
    copy = await enrol(table, replace(mind, name=name, state=State.STORED, stored_at=now), None)
    shows = shows_anyway(table, copy)
    table.tell(Stored(copy.who, copy.ego.kind, original.who, limits, shows_anyway=shows))
    if is_pruned(original, order.kind):
        await prune(table, copy, order.pruning, order.surgery)


async def store_fork(table: Table, ego: Ego) -> None:
    """Put a running fork away. Its time apart runs on."""
    if ego.lineage is None or (ego.lineage.secret and not table.is_gm):
        raise Refusal(
            f"{ego.name} is not a fork. Leave out the fork option to store a copy of them."
        )
    await settle_open_rolls(table, ego.id)
    await with_warning(table, Storing(ego.id), ego.id)


async def shelve(table: Table, ego_id: str, merged_into: str | None = None) -> None:
    ego = await table.ego(ego_id)
    table.store.put(replace(ego, stored_at=table.now, conditions=(), has_run=True))
    await retire(table, ego_id, State.STORED, merged_into)


async def list_stored(table: Table) -> None:
    table.answer_privately()
    table.tell(await _storage(table))


async def _storage(table: Table) -> Storage:
    egos = [await table.ego(c.id) for c in await visible(table, (State.STORED,), Access.CONTROL)]
    known, now = egos if table.is_gm else map(as_known, egos), table.campaign.now
    return Storage(tuple(Shelved(e.who, e.kind, now - e.stored_at) for e in known))
