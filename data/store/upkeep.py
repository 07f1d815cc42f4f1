"""What a host does with the database file. All but `served_alone` is safe while the bot runs."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import aiosqlite
import msgspec

from data.store.database import Database, DatabaseUnusable, TooNew, connect, copy, version_of
from data.store.migrations import MIGRATIONS
from rules.core.base.records import decode, document_kind


@dataclass(frozen=True)
class Contents:
    """What a sound database holds."""

    version: int
    servers: int
    characters: int
    shards: str | None


@contextmanager
def served_alone(database: Path) -> Iterator[None]:
    """Keep a second bot off the file. The lock ends with the process, however that ends."""
    real = database.resolve()
    try:
        lock = sqlite3.connect(real.with_name(f"{real.name}-lock"), timeout=0)
    except sqlite3.Error as error:
        raise DatabaseUnusable(
            f"Can't write beside {database} ({error}). Put it in a folder you can write to."
        ) from error
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            raise DatabaseUnusable(
                f"Another ep2bot is running on {database} ({error}). "
                "Stop it, or give this one its own `database`."
            ) from error
        yield


async def back_up(database: Path, target: Path) -> None:
    if target.exists():  # noqa: ASYNC240
        raise DatabaseUnusable(f"{target} exists already. Name a new file.")
    async with _existing(database) as sql:
        await version_of(sql, database)
        await copy(sql, target)


async def restore(backup: Path, database: Path, kept_as: Path) -> bool:
    """Replace the database's contents, in one transaction, with those of an examined backup.

    Returns whether there were any to keep. A running bot holds no state between actions, so
    its next one sees the backup's.
    """
    with TemporaryDirectory(prefix="ep2bot-") as scratch:
        current = Path(scratch, "current.db")
        await back_up(backup, current)
        await (await Database.open(current)).close()  # Migrates it.
        if kept := database.exists():  # noqa: ASYNC240
            await _keep(database, kept_as)
        try:
            async with connect(current) as source, connect(database) as target:
                await source.backup(target)
        except sqlite3.Error as error:
            raise DatabaseUnusable(f"Can't write {database} ({error}).") from error
    return kept


async def examine(database: Path) -> Contents:
    """Check every page, every reference and, at the present version, every document."""
    async with _existing(database) as sql:
        await sql.execute("BEGIN")
        if not (version := await version_of(sql, database)):
            raise DatabaseUnusable(f"{database} is empty, and no ep2bot database.")
        faults = await sql.execute_fetchall(
            """SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok' UNION ALL
               SELECT 'a row of ' || "table" || ' has no campaign' FROM pragma_foreign_key_check"""
        )
        for (fault,) in faults:
            raise _damaged(database, " ".join(fault.split()))
        if version == len(MIGRATIONS):
            await _read_documents(sql, database)
        ((servers, characters, shards),) = await sql.execute_fetchall(
            """SELECT (SELECT count(DISTINCT guild_id) FROM campaigns),
                      (SELECT count(*) FROM documents WHERE listing NOT NULL),
                      (SELECT value FROM settings WHERE name = 'shards')"""
        )
    return Contents(version, servers, characters, shards)


async def _keep(database: Path, kept_as: Path) -> None:
    try:
        await back_up(database, kept_as)
    except TooNew:  # Going back after an upgrade. The newer bot could not use the older schema.
        with served_alone(database):
            async with _existing(database) as sql:
                await copy(sql, kept_as)
    except DatabaseUnusable as problem:
        raise DatabaseUnusable(
            f"Nothing was restored, since the present database could not be kept. {problem} "
            "If it is damaged, stop the bot, move it and its -wal file away, and restore again."
        ) from problem


async def _read_documents(sql: aiosqlite.Connection, database: Path) -> None:
    async with sql.execute("SELECT kind, id, body FROM documents") as rows:
        async for kind, document_id, body in rows:
            try:
                decode(document_kind(kind), body)
            except (msgspec.DecodeError, KeyError) as error:
                raise _damaged(database, f"{kind} {document_id}: {error}") from error


@asynccontextmanager
async def _existing(database: Path) -> AsyncIterator[aiosqlite.Connection]:
    if not database.is_file():  # noqa: ASYNC240
        raise DatabaseUnusable(f"There is no database at {database}.")
    try:
        async with connect(database) as sql:
            yield sql
    except sqlite3.Error as error:
        raise DatabaseUnusable(f"Can't read {database} as a database ({error}).") from error


def _damaged(database: Path, fault: str) -> DatabaseUnusable:
    return DatabaseUnusable(f"{database} is damaged ({fault}). Use an earlier backup.")
