"""One action's use of the database: it reads with no lock, and takes the writer's only to write."""

from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

import aiosqlite

from data.store import chores
from data.store.database import Database, Row, Statement
from data.store.reading import Parameters, Reader

UNSEEN = "abs(random() / 2)"  # A version that no cache or action has.
CHANGED = "UPDATE campaigns SET version = version + 1 WHERE id = ?"
CLAIM = f"{CHANGED} AND version = ?"


class Overtaken(Exception):
    """A campaign changed between an action's reading it and its writing. The action runs again."""


class Session:
    """Queues an action's writes for one short transaction at its end.

    An action that has to read back what it wrote calls `writer`, and holds the lock from then on.
    """

    def __init__(self, database: Database, reader: Reader, ending: AsyncExitStack) -> None:
        self._database = database
        self._reader = reader
        self._ending = ending
        self._writer: aiosqlite.Connection | None = None
        self._queued: list[Statement] = []
        self._versions: dict[int, int] = {}
        self.left_chores = False

    @property
    def has_writes(self) -> bool:
        return bool(self._writer or any(rows for _, rows in self._queued))

    def rely_on(self, campaign_id: int, version: int) -> None:
        """Write nothing unless that campaign is then still at that version."""
        if self._writer is None:
            self._versions.setdefault(campaign_id, version)

    async def execute_fetchall(self, sql: str, parameters: Parameters = (), /) -> Iterable[Any]:
        if self._writer:
            return await (await self.writer()).execute_fetchall(sql, parameters)
        return await self._reader.execute_fetchall(sql, parameters)

    async def give_way(self) -> None:
        if self._writer is None:
            await self._reader.give_way()

    def queue(self, *statements: Statement) -> None:
        self._queued += statements

    def leave(self, *statements: Statement) -> None:
        """Queue statements that store chores."""
        self.queue(*statements)
        self.left_chores = True

    async def finish_chores(self, campaign_id: int) -> None:
        """Bring a campaign up to date with its earlier actions, before reading it."""
        if self._writer is None:
            await chores.finish(self._database, campaign_id)

    async def writer(self) -> aiosqlite.Connection:
        """The connection of the action's transaction, with all that was queued written."""
        if self._writer is None:
            self._writer = await self._ending.enter_async_context(self._database.transaction())
            claims: list[Row] = list(self._versions.items())
            if await self._database.write(CLAIM, claims) < len(claims):
                raise Overtaken
        queued, self._queued = self._queued, []
        for statement in queued:
            await self._database.write(*statement)
        return self._writer


@asynccontextmanager
async def session_of(database: Database) -> AsyncIterator[Session]:
    """A session that commits as it ends, if `writer` was called. Else it keeps nothing."""
    async with database.reading() as reader, AsyncExitStack() as ending:
        yield Session(database, reader, ending)
