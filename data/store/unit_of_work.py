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
from data.store.campaigns import SqlServer
from data.store.database import Database, DatabaseUnusable, Statement
from data.store.documents import Documents
from data.store.reading import Readable
from data.store.requests import Request
from data.store.session import Overtaken, Session, session_of
from rules.core.base.records import Address, Document, encode
from rules.core.characters.catalog import Catalog
from rules.core.dice import Dice
from rules.core.engine.campaign import CAMPAIGN_ID, Campaign, Seat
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
_CHANGED = "UPDATE campaigns SET version = version + 1 WHERE id = ?"

# The campaign tied to the nearest of the places, or else the server's first. The other columns
# spare an action its look-ups of what is not there.
_ARRIVAL = """
    SELECT here, (SELECT version FROM campaigns WHERE id = here),
        (SELECT used FROM campaigns WHERE id = here),
        EXISTS (SELECT 1 FROM chores WHERE campaign_id = here),
        EXISTS (SELECT 1 FROM journal WHERE interaction_id = ?3),
        EXISTS (SELECT 1 FROM boards WHERE campaign_id = here),
        (WITH RECURSIVE kinds (name) AS (
            SELECT '' UNION ALL
            SELECT (SELECT min(kind) FROM documents WHERE campaign_id = here AND kind > name)
            FROM kinds WHERE name NOT NULL)
         SELECT group_concat(name) FROM kinds)
    FROM (SELECT coalesce(
        (SELECT id FROM campaigns WHERE id = ?4 AND guild_id = ?1),
        (SELECT campaign_id FROM json_each(?2) CROSS JOIN places
         WHERE place_id = value AND guild_id = ?1 ORDER BY key LIMIT 1),
        (SELECT min(id) FROM campaigns WHERE guild_id = ?1)) AS here)"""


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
    campaign_id: int
    version: int
    used: int
    has_chores: bool
    is_repeat: bool
    has_boards: bool
    kinds: frozenset[str]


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

    async def act(self, request: Request, rule: Rule[object]) -> Outcome:
        """Run a rule and keep all it did, or nothing if it raises. An interaction acts once."""
        while True:
            with suppress(Overtaken):
                async with self._in_turn(request) as (sql, arrival):
                    outcome = await self._act(sql, arrival, request, rule)
                break
        if sql.left_chores:
            try:
                await chores.finish(self.database, rest=self.rest)
            except DatabaseUnusable as problem:  # The action counts, and the rest is only put off.
                log.warning("%s", problem)
        if request.guild_id is not None and not outcome.stored:
            await self.database.empty_log()  # It still holds what was erased.
        return outcome

    async def look(self, request: Request, rule: Rule[T]) -> T:
        """Run a rule for what it returns, and keep nothing."""
        async with self._in_turn(request) as (sql, arrival):
            table, _ = await self._set_table(sql, request, arrival)
            return await rule(table)

    async def trace(self, request: Request, rule: Rule[T]) -> tuple[T, boards.Footprint]:
        """As `look`, and say what the result depends on."""
        async with self._in_turn(request) as (sql, arrival):
            table, documents = await self._set_table(sql, request, arrival)
            return await rule(table), boards.Footprint(documents.footprint(), arrival.version)

    async def keep(self, outcome: Outcome) -> None:
        """Store a view after all, since one of its buttons will read it back."""
        await self.database.note(*outcome.keeping())

    @asynccontextmanager
    async def _in_turn(self, request: Request) -> AsyncIterator[tuple[Session, _Arrival]]:
        """Wait for the campaign's earlier actions, and hold up its later ones until the commit."""
        async with self.database.reading() as reader:
            arrival = await _arrive(reader, request)
        place = arrival.campaign_id or (request.guild_id, request.guild_id or request.actor.id)
        turn = self._turns.get(place)
        async with (
            self._turns.setdefault(place, asyncio.Lock()),
            session_of(self.database) as sql,
        ):
            arrival = await _arrive(sql, request) if turn else arrival
            if arrival.has_chores:
                await sql.finish_chores(arrival.campaign_id)
            yield sql, arrival

    async def _act(
        self, sql: Session, arrival: _Arrival, request: Request, rule: Rule[object]
    ) -> Outcome:
        stored = request.guild_id is not None
        if stored and arrival.campaign_id == NOWHERE:
            await SqlServer(sql, request.guild_id).create_campaign(
                FIRST_NAME, Campaign(CAMPAIGN_ID)
            )
            arrival = await _arrive(sql, request)
        sql.rely_on(arrival.campaign_id, arrival.version)
        table, documents = await self._set_table(sql, request, arrival)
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
        sql.queue(await documents.writes(earlier), used)
        if not table.off_the_record:
            opens_root = table.root == root
            sql.queue(
                *documents.journal.record(
                    request, table, table.reports, earlier, documents.read, opens_root=opens_root
                )
            )
            outcome = await _outcome(sql, table, documents, earlier, has_boards=arrival.has_boards)
            is_secret = has_secret_options(table, request.typed, documents.egos())
            outcome = replace(outcome, has_secret_options=is_secret)
        timed = await waits.changes(table, request, earlier)
        sql.queue(*timed)
        await sql.writer()
        return replace(outcome, moves_timer=True) if timed else outcome

    async def _set_table(
        self, sql: Session, request: Request, arrival: _Arrival
    ) -> tuple[Table, Documents]:
        documents = Documents(sql, arrival.campaign_id, arrival.kinds)
        await documents.load(
            Campaign.address_of(CAMPAIGN_ID), Seat.address_of(str(request.actor.id))
        )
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
        )
        return table, documents


def _view(request: Request, table: Table, documents: Documents) -> Outcome:
    """The outcome of an action that only shows its actor something. Nothing is stored for it."""
    reports = [addressed(report) for report in table.reports]
    unkept = [new for new, told in zip(reports, table.reports, strict=True) if new is told]

    def keeping() -> list[Statement]:
        kept = map(bookmarked, unkept)
        record = documents.journal.record(request, table, kept, {}, set(), opens_root=True)
        # An erasure that is under way has to start again, or it would miss this.
        return [*record, (_CHANGED, [(table.campaign_id,)])]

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
    where = request.guild_id, encode(request.channels), request.interaction_id
    ((campaign_id, version, used, *flags, kinds),) = await sql.execute_fetchall(
        _ARRIVAL, (*where, request.campaign_id)
    )
    stored = frozenset(kinds.split(","))
    return _Arrival._make([campaign_id or NOWHERE, version or 0, used or 0, *flags, stored])
