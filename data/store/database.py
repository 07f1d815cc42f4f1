"""The one connection to the SQLite file, and its transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

from data.store.migrations import MIGRATIONS

Row = tuple[object, ...]
Statement = tuple[str, list[Row]]


async def write(sql: aiosqlite.Connection, statements: Iterable[Statement]) -> None:
    for text, rows in statements:
        if rows:
            await sql.executemany(text, rows)


class DatabaseUnusable(Exception):
    """The file can't serve as the database. The message says what to fix."""


class Database:
    """A migrated database, used by one transaction at a time."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._lock = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "Database":
        try:
            database = cls(await aiosqlite.connect(path, isolation_level=None))
            try:
                await database._prepare(path)
            except BaseException:
                await database.close()
                raise
        except sqlite3.Error as error:
            raise DatabaseUnusable(
                f"Can't use {path} as the database ({error}). "
                "Set `database` to an ep2bot database, or a new file, in a folder you can write to."
            ) from error
        return database

    async def close(self) -> None:
        """Close, once the transactions that are under way or queued have ended."""
        async with self._lock:
            await self._connection.close()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[aiosqlite.Connection]:
        """Reads take the lock too, or they would see another's unsaved writes."""
        async with self._lock:
            yield self._connection

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        """All or nothing."""
        async with self._lock:
            try:
                await self._connection.execute("BEGIN IMMEDIATE")
                yield self._connection
                await self._connection.commit()
            except BaseException:  # Cancellation too, or the transaction would stay open.
                await self._connection.rollback()
                raise

    async def setting(self, name: str) -> str | None:
        async with self.reading() as sql:
            rows = await sql.execute_fetchall("SELECT value FROM settings WHERE name = ?", (name,))
        return next((str(value) for (value,) in rows), None)

    async def set_setting(self, name: str, value: str) -> None:
        async with self.transaction() as sql:
            await sql.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))

    async def _prepare(self, path: Path) -> None:
        await self._connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
        )
        async with self.transaction() as sql:
            ((version,),) = await sql.execute_fetchall("PRAGMA user_version")
            if version > len(MIGRATIONS):
                raise DatabaseUnusable(f"{path} was written by a newer ep2bot. Upgrade this one.")
            for migration in MIGRATIONS[version:]:
                for statement in migration:
                    await sql.execute(statement)
            await sql.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
