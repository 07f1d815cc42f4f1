"""The one path to state: load what a rule asks for, run it, save, journal, commit."""

import random
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

import aiosqlite

from data.store.database import Database
from data.store.documents import Documents, address_of
from rules.characters.catalog import Catalog
from rules.dice import Dice
from rules.engine.campaign import CAMPAIGN_ID, Campaign
from rules.engine.events import Report
from rules.engine.people import Person
from rules.engine.secrets import Viewer
from rules.engine.table import Table

T = TypeVar("T")
Rule = Callable[[Table], Awaitable[T]]

_NOWHERE = 0  # No campaign has this id, so it reads as an empty one.


@dataclass(frozen=True)
class Request:
    """Who is acting, and where. With no guild, nothing is stored."""

    interaction_id: int
    guild_id: int | None
    channels: tuple[int, ...]
    actor: Person
    command: str


@dataclass(frozen=True)
class Outcome:
    """What a committed action said, and who the actor is to it."""

    reports: list[Report]
    viewer: Viewer
    stored: bool = True


@dataclass(frozen=True)
class Game:
    """Runs rules against the database, each in a transaction of its own."""

    database: Database
    catalog: Catalog
    rng: random.Random

    async def act(self, request: Request, rule: Rule[object]) -> Outcome:
        """Run a rule and keep all it did, or nothing if it raises. An interaction acts once."""
        async with self.database.transaction(keep=request.guild_id is not None) as sql:
            table, documents = await self._set_table(sql, request, create=True)
            if said := await documents.journal.answered(request.interaction_id):
                return Outcome(said, table.viewer)
            root = table.root
            await rule(table)
            if request.guild_id is None:
                return Outcome(table.reports, table.viewer, stored=False)
            earlier = await documents.flush()
            await documents.journal.record(request, table, earlier, opens_root=table.root == root)
            return Outcome(table.reports, table.viewer)

    async def look(self, request: Request, rule: Rule[T]) -> T:
        """Run a rule for what it returns, and keep nothing."""
        async with self.database.transaction(keep=False) as sql:
            table, _ = await self._set_table(sql, request, create=False)
            return await rule(table)

    async def _set_table(
        self, sql: aiosqlite.Connection, request: Request, *, create: bool
    ) -> tuple[Table, Documents]:
        documents = Documents(sql, await _campaign_id(sql, request.guild_id, create=create))
        campaign = await documents.get(Campaign, CAMPAIGN_ID) or Campaign(CAMPAIGN_ID)
        # Every action reads the campaign; only one that reads its clock depends on it.
        documents.read.remove(address_of(campaign))
        dice, root = Dice(self.rng), documents.new_id()
        table = Table(
            documents,
            campaign,
            self.catalog,
            dice,
            request.actor,
            request.channels,
            root,
            request.guild_id is not None,
        )
        return table, documents


async def _campaign_id(sql: aiosqlite.Connection, guild_id: int | None, *, create: bool) -> int:
    if guild_id is None:
        return _NOWHERE
    rows = await sql.execute_fetchall("SELECT id FROM campaigns WHERE guild_id = ?", (guild_id,))
    if not rows and create:
        rows = await sql.execute_fetchall(
            "INSERT INTO campaigns (guild_id) VALUES (?) RETURNING id", (guild_id,)
        )
        # Stored from the start, so that undo can compare it with a later version.
        ((campaign_id,),) = rows
        documents = Documents(sql, campaign_id)
        documents.put(Campaign(CAMPAIGN_ID))
        await documents.flush()
    return next((int(campaign_id) for (campaign_id,) in rows), _NOWHERE)
