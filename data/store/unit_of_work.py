"""The one path to state: load what a rule asks for, run it, save, journal, commit."""

import asyncio
import logging
import random
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from data.store import boards, chores, waits
from data.store.caches import Cache, Caches
from data.store.campaigns import SqlServer
from data.store.database import Database, DatabaseUnusable, Statement
from data.store.documents import Documents
from data.store.reading import Readable
from data.store.requests import Request
from data.store.session import CHANGED, Overtaken, Session, session_of
from rules.core.base.records import Address, Document
from rules.core.characters.catalog import Catalog
from rules.core.dice import Dice
from rules.core.engine.campaign import CAMPAIGN_ID, Campaign
from rules.core.engine.events import Event, Report
from rules.core.engine.prompts import Prompt
from rules.core.engine.readers import has_secret_options, settle_readers
from rules.core.engine.recall import addressed, bookmarked, is_for_looking
from rules.core.engine.secrets import Viewer
from rules.core.engine.sequels import drop_dead_questions, events_above
from rules.core.engine.table import Table

log = logging.getLogger(__name__)

T = TypeVar("T")
Rule = Callable[[Table], Awaitable[T]]

NOWHERE = 0  # No campaign has this id, so it reads as an empty one.
FIRST_NAME = "Main campaign"
_AN_HOUR = 3_600_000 << 22  # Between two of Discord's ids.
_USED = "UPDATE campaigns SET used = max(used, ?) WHERE id = ?"

# The campaign tied to the nearest of the places, or else the server's first. The other columns
# spare an action its look-ups of what is not there.
_TIED = "(SELECT campaign_id FROM places WHERE guild_id = ?1 AND place_id = ?{})"
_ARRIVAL = f"""
    SELECT id, version, used,
        EXISTS (SELECT 1 FROM chores WHERE campaign_id = id),
        EXISTS (SELECT 1 FROM journal WHERE interaction_id = ?2),
        EXISTS (SELECT 1 FROM boards WHERE campaign_id = id)
    FROM campaigns WHERE id = coalesce(
        (SELECT id FROM campaigns WHERE id = ?3 AND guild_id = ?1),
        {_TIED.format(4)}, {_TIED.format(5)}, {_TIED.format(6)},
        (SELECT min(id) FROM campaigns WHERE guild_id = ?1))"""


@dataclass(frozen=True)
class Outcome:
    """What a committed action said, and who the actor is to it."""

    reports: list[Report]
    viewer: Viewer
    stored: bool = True
    campaign: Campaign | None = None  # Only where the action is on the record.
    boards: Sequence[str] = ()  # Those whose messages may be out of date now.
    opened: frozenset[str] = frozenset()  # The ids of new prompts.
    closed: Mapping[str, bool] = field(default_factory=dict)  # Prompts, and whether each waited.
    above: Mapping[str, tuple[Event, ...]] = field(default_factory=dict)  # By report.
    has_secret_options: bool = False
    moves_timer: bool = False  # A wait in real time has begun or ended.
    unkept: frozenset[str] = frozenset()  # Reports that can't be read back before `Game.keep`.
    keeping: Callable[[], list[Statement]] = list


class _Arrival(NamedTuple):
    campaign_id: int = NOWHERE
    version: int = 0
    used: int = 0
    has_chores: bool = False
    is_repeat: bool = False
    has_boards: bool = False


class _Turn(NamedTuple):
    sql: Session
    arrival: _Arrival
    cache: Cache


@dataclass(frozen=True)
class Game:
    """Runs rules against the database, one at a time in each campaign.

    A rule runs without the writer's lock, so no campaign waits for another's. What can still
    change a campaign meanwhile, such as an erasure or a restore, makes the action run again.
    """

    database: Database
    catalog: Catalog
    rng: random.Random
    rest: float = 0  # Seconds between the batches of a chore, for a process that is not the bot.
    _turns: WeakValueDictionary[Hashable, asyncio.Lock] = field(default_factory=WeakValueDictionary)
    _caches: Caches = field(default_factory=Caches)

    async def act(self, request: Request, rule: Rule[object]) -> Outcome:
        """Run a rule and keep all it did, or nothing if it raises. An interaction acts once."""
        while True:
            with suppress(Overtaken):
                async with self._in_turn(request) as turn:
                    outcome = await self._act(turn, request, rule)
                break
        if turn.sql.left_chores:
            try:
                await chores.finish(self.database, rest=self.rest)
            except DatabaseUnusable as problem:  # The action counts, and the rest is only put off.
                log.warning("%s", problem)
        if request.guild_id is not None and not outcome.stored:
            await self.database.empty_log()  # It still holds what was erased.
        return outcome

    async def look(self, request: Request, rule: Rule[T]) -> T:
        """Run a rule for what it returns, and keep nothing."""
        async with self._in_turn(request) as turn:
            table, _ = await self._set_table(turn, request)
            return await rule(table)

    async def trace(self, request: Request, rule: Rule[T]) -> tuple[T, boards.Footprint]:
        """As `look`, and say what the result depends on."""
        async with self._in_turn(request) as turn:
            table, documents = await self._set_table(turn, request)
            return await rule(table), boards.Footprint(documents.footprint(), turn.arrival.version)

    async def keep(self, outcome: Outcome) -> None:
        """Store a view after all, since one of its buttons will read it back."""
        await self.database.note(*outcome.keeping())

    @asynccontextmanager
    async def _in_turn(self, request: Request) -> AsyncIterator[_Turn]:
        """Wait for the campaign's earlier actions, and hold up its later ones until the commit."""
        async with self.database.reading() as reader:
            arrival = await _arrive(reader, request)
        place = arrival.campaign_id or (request.guild_id, request.guild_id or request.actor.id)
        has_to_wait = place in self._turns
        async with self._turns.setdefault(place, asyncio.Lock()):
            async with session_of(self.database) as sql:
                arrival = await _arrive(sql, request) if has_to_wait else arrival
                if arrival.has_chores:
                    await sql.finish_chores(arrival.campaign_id)
                cache = self._caches.take(arrival.campaign_id, arrival.version)
                yield _Turn(sql, arrival, cache)
            self._caches.keep(cache)

    async def _act(self, turn: _Turn, request: Request, rule: Rule[object]) -> Outcome:
        sql, stored = turn.sql, request.guild_id is not None
        if stored and turn.arrival.campaign_id == NOWHERE:
            server = SqlServer(sql, request.guild_id)
            first = await server.create_campaign(FIRST_NAME, Campaign(CAMPAIGN_ID))
            turn = _Turn(sql, await _arrive(sql, request), Cache(first))
        arrival = turn.arrival
        sql.rely_on(arrival.campaign_id, arrival.version)
        table, documents = await self._set_table(turn, request)
        if arrival.is_repeat:
            return Outcome(await documents.journal.answered(request.interaction_id), table.viewer)
        root = table.root
        await rule(table)
        await drop_dead_questions(table)
        outcome = Outcome(table.reports, table.viewer, stored=False)
        if not stored:
            return outcome
        earlier = await documents.earlier()
        await settle_readers(table, earlier)
        used: Statement = _USED, [(request.interaction_id, arrival.campaign_id)]
        if not (earlier or sql.has_writes) and is_for_looking(table):
            if request.interaction_id > arrival.used + _AN_HOUR:
                await self.database.note(used)
            return _view(request, table, documents)
        await documents.save(earlier)
        sql.queue(used)
        if not table.off_the_record:
            opens_root = table.root == root
            kept, shown = _without_panels(table.reports)
            sql.queue(
                *documents.journal.record(
                    request, table, kept, earlier, documents.read, opens_root=opens_root
                )
            )
            outcome = await _outcome(sql, table, documents, earlier, has_boards=arrival.has_boards)
            is_secret = has_secret_options(table, request.typed, documents.egos())
            outcome = replace(outcome, reports=shown, has_secret_options=is_secret)
        timed = await waits.changes(table, request, earlier)
        sql.queue(*timed)
        await sql.writer()
        turn.cache.advance(earlier)
        return replace(outcome, moves_timer=True) if timed else outcome

    async def _set_table(self, turn: _Turn, request: Request) -> tuple[Table, Documents]:
        sql, arrival, cache = turn
        documents = Documents(sql, cache)
        campaign = await documents.get(Campaign, CAMPAIGN_ID) or Campaign(CAMPAIGN_ID)
        # Every action reads the campaign; only one that reads its clock depends on it.
        documents.read.remove(campaign.address)
        table = Table(
            store=documents,
            server=SqlServer(sql, request.guild_id),
            campaign_id=arrival.campaign_id,
            campaign=campaign,
            catalog=self.catalog,
            dice=Dice(self.rng),
            actor=request.actor,
            channels=request.channels,
            root=documents.new_id(),
            in_server=request.guild_id is not None,
            roles=request.roles,
            manages_server=request.manages_server,
            characters=cache.characters,
        )
        return table, documents


def _without_panels(reports: list[Report]) -> tuple[list[Report], list[Report]]:
    """An action's reports to store, and to show. A panel is drawn again from its address.

    It is stored only where nothing else would tell undo what the action was.
    """
    shown = [addressed(report) if report.offer else report for report in reports]
    kept = [told for told, new in zip(reports, shown, strict=True) if new is told]
    return kept or reports, shown


def _view(request: Request, table: Table, documents: Documents) -> Outcome:
    """The outcome of an action that only shows its actor something. Nothing is stored for it."""
    reports = [addressed(report) for report in table.reports]
    unkept = [new for new, told in zip(reports, table.reports, strict=True) if new is told]

    def keeping() -> list[Statement]:
        kept = map(bookmarked, unkept)
        record = documents.journal.record(request, table, kept, {}, set(), opens_root=True)
        # An erasure that is under way has to start again, or it would miss this.
        return [*record, (CHANGED, [(table.campaign_id,)])]

    return Outcome(
        reports,
        table.viewer,
        campaign=table.campaign,
        has_secret_options=has_secret_options(table, request.typed, documents.egos()),
        unkept=frozenset(report.id for report in unkept),
        keeping=keeping,
    )


async def _outcome(
    sql: Session,
    table: Table,
    documents: Documents,
    earlier: dict[Address, Document | None],
    *,
    has_boards: bool,
) -> Outcome:
    """What an action said, and the earlier messages that it has left out of date."""
    opened = frozenset(
        at[1] for at, was in earlier.items() if at[0] == Prompt.stored_as and not was
    )
    closed = {
        prompt.id: prompt.question.waits
        for prompt in earlier.values()
        if isinstance(prompt, Prompt)
        and not prompt.question.standing
        and await table.store.get(Prompt, prompt.id) is None
    }
    stale = []
    if has_boards and earlier:
        changed, marks = (at[1] for at in earlier), documents.footprint_of(earlier)
        stale = await boards.affected(sql, table.campaign_id, changed, marks)
    above = {r.id: await events_above(table, r) for r in table.reports if r.above}
    return Outcome(table.reports, table.viewer, True, table.campaign, stale, opened, closed, above)


async def _arrive(sql: Readable, request: Request) -> _Arrival:
    thread, channel, category = (*request.channels, None, None)[:3]
    where = request.guild_id, request.interaction_id, request.campaign_id, thread, channel, category
    return next(map(_Arrival._make, await sql.execute_fetchall(_ARRIVAL, where)), _Arrival())
