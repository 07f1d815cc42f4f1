"""What a host does with the database file. All but `served_alone` is safe while the bot runs."""

import random
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, nullcontext
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import aiosqlite
import msgspec

from data.catalog import load_catalog
from data.store import chores, pruning, removals
from data.store.database import Database, DatabaseUnusable, TooNew, connect, copy, version_of
from data.store.migrations import MIGRATIONS
from data.store.requests import Request
from data.store.session import UNSEEN
from data.store.unit_of_work import Game
from rules.core.base.people import Person
from rules.core.base.records import decode, document_kind, encode
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import KEPT, State
from rules.table.campaign.erasure import erase_actor

_REST = 0.02  # Seconds between batches, in which a running bot can have the writer.

# The servers where a user has acted, has a seat, or is named as a `Person`.
_SERVERS_OF_USER = """
    SELECT DISTINCT guild_id FROM campaigns WHERE guild_id != :nowhere AND id IN (
        SELECT campaign_id FROM journal WHERE user_id = :id
        UNION SELECT campaign_id FROM documents WHERE id = :id OR instr(body, :person)
        UNION SELECT campaign_id FROM reports WHERE instr(body, :person))"""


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

    Returns whether there were any to keep. A running bot's next action sees the backup's.
    """
    with TemporaryDirectory(prefix="ep2bot-") as scratch:
        current = Path(scratch, "current.db")
        await back_up(backup, current)
        async with _opened(current) as migrated, migrated.transaction() as sql:
            # So that a running bot can't take the backup for what it has read.
            await sql.execute(f"UPDATE campaigns SET version = {UNSEEN}")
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
            """SELECT (SELECT count(DISTINCT guild_id) FROM campaigns WHERE guild_id != ?1),
                (SELECT count(*) FROM documents JOIN campaigns ON campaigns.id = campaign_id
                 WHERE listing NOT NULL AND guild_id != ?1
                    AND coalesce(json_extract(listing, '$.state'), ?2) IN
                        (SELECT value FROM json_each(?3))),
                (SELECT value FROM settings WHERE name = 'shards')""",
            (chores.NO_SERVER, State.ACTIVE.value, encode(KEPT)),
        )
    return Contents(version, servers, characters, shards)


async def erase_server(path: Path, server: int) -> int:
    """Do what /erase server does, and count the campaigns."""
    async with _opened(path) as database:
        if server not in await removals.stored_servers(database):
            raise Refusal(f"{path} holds nothing of server {server}, so nothing was erased.")
        return await removals.erase_server(database, server, rest=_REST)


async def prune(path: Path, before: datetime) -> int:
    """Drop the history from before then, and count its entries."""
    async with _opened(path) as database:
        return await pruning.prune(database, before, rest=_REST)


async def erase_user(path: Path, user: int) -> int:
    """Do what /erase me does, on every server that knows the user, and count those."""
    async with _opened(path) as database:
        async with database.reading() as sql:
            wanted = {"nowhere": chores.NO_SERVER, "id": user, "person": f'{{"id":{user},'}
            servers = [server for (server,) in await sql.execute_fetchall(_SERVERS_OF_USER, wanted)]
        if not servers:
            raise Refusal(f"{path} holds nothing of user {user}, so nothing was erased.")
        game = Game(database, load_catalog(), random.SystemRandom(), rest=_REST)
        for server in servers:
            await game.act(Request(0, server, (0,), Person(user, ""), "ep2bot erase"), erase_actor)
    return len(servers)


@asynccontextmanager
async def _opened(path: Path) -> AsyncIterator[Database]:
    """Opening a file migrates it, which an older bot that is running on it could not survive."""
    async with _existing(path) as sql:
        is_current = await version_of(sql, path) == len(MIGRATIONS)
    with nullcontext() if is_current else served_alone(path):
        database = await Database.open(path)
        try:
            await chores.finish(database, rest=_REST)
            yield database
        finally:
            await database.close()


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
