"""The SQLite file: one connection that writes, its transactions, and one that reads."""

import asyncio
import itertools
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import aiosqlite

from data.store.migrations import APPLICATION_ID, MIGRATIONS
from data.store.reading import Reader
from data.upgrades import upgraded

Row = tuple[object, ...]
Statement = tuple[str, list[Row]]

_READERS_WAIT = 0.1  # Seconds, on the event loop. Only another program's lock makes a reader wait.
_FEW = 20  # Rows that take less time to write than a trip to the writer's thread.
# Settings under which a write waits for nothing, and the usual ones.
_HASTY = "PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0"
_DURABLE = "PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 1000"
_WAITING, _NOT_WAITING = "PRAGMA busy_timeout = 5000", "PRAGMA busy_timeout = 0"
_TELL_THE_HOST = "Tell the bot's host."
# By SQLite's primary result code: what is wrong, and what the host and the players should do.
_FAULTS = {
    sqlite3.SQLITE_BUSY: ("is locked by another program", "Close it.", "Try again in a minute."),
    sqlite3.SQLITE_FULL: ("is on a full disk", "Free some space.", _TELL_THE_HOST),
    sqlite3.SQLITE_IOERR: ("is on a disk that is full or failing", "Check it.", _TELL_THE_HOST),
}


def connect(path: Path | str) -> aiosqlite.Connection:
    """Open the file at once. Where aiosqlite's own attempt fails, its thread outlives the loop."""
    return _threaded(_opened(path))


def _opened(path: Path | str) -> sqlite3.Connection:
    uri = isinstance(path, str)
    return sqlite3.connect(path, isolation_level=None, check_same_thread=False, uri=uri)


def _threaded(opened: sqlite3.Connection) -> aiosqlite.Connection:
    return aiosqlite.Connection(lambda: opened, iter_chunk_size=64)


def _code_of(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


class DatabaseUnusable(Exception):
    """The file can't serve as the database. The message tells the host what to fix."""

    def __init__(self, message: str, for_players: str = "") -> None:
        super().__init__(message)
        self.for_players = for_players


class TooNew(DatabaseUnusable):
    """A later version of ep2bot has migrated the file."""


async def version_of(sql: aiosqlite.Connection, path: Path) -> int:
    """How many migrations a file has had. It is refused unless it is ours, or empty."""
    ((version, application, tables),) = await sql.execute_fetchall(
        """SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)
           FROM pragma_user_version, pragma_application_id"""
    )
    if tables and application != APPLICATION_ID:
        raise DatabaseUnusable(f"{path} is another program's database. Name an ep2bot database.")
    if version > len(MIGRATIONS):
        raise TooNew(f"{path} was written by a newer ep2bot. Upgrade this one.")
    return int(version)


async def copy(sql: aiosqlite.Connection, target: Path) -> None:
    """Write a consistent copy, which takes its name only once it is whole."""
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        await sql.execute("VACUUM INTO ?", (str(partial),))
        with partial.open("r+b") as written:
            os.fsync(written)
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        raise DatabaseUnusable(f"Can't write the backup {target} ({error}).") from error
    finally:
        partial.unlink(missing_ok=True)


class Database:
    """A migrated database, written by one transaction at a time.

    Transactions that queue up behind one another share a commit, since waiting for the disk is
    the slowest part of each. None of them ends before that commit has.
    """

    def __init__(
        self, connection: aiosqlite.Connection, raw: sqlite3.Connection, path: Path
    ) -> None:
        self._connection = connection
        self._raw = raw  # The same, for whoever holds the lock to use with no thread.
        self._reader: Reader | None = None
        self._locked_out: sqlite3.Error | None = None  # The last time another program held it.
        self._path = path
        self._lock = asyncio.Lock()
        self._commit: asyncio.Future[None] | None = None  # What the unsaved transactions wait for.
        self._savepoints = itertools.count()

    @classmethod
    async def in_memory(cls) -> "Database":
        """A database with no file. It can't be read while it is being written."""
        return await cls.open(Path("memory"), f"file:/{uuid4().hex}?vfs=memdb")

    @classmethod
    async def open(cls, path: Path, uri: str = "") -> "Database":
        try:
            raw = _opened(uri or path)
            database = cls(await _threaded(raw), raw, path)
            try:
                await database._prepare()
                reading = sqlite3.connect(
                    uri or path, timeout=_READERS_WAIT, isolation_level=None, uri=bool(uri)
                )
                database._reader = Reader(reading)
                reading.execute("PRAGMA query_only = ON")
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
            await self._save()
            if self._reader:
                self._reader.close()
            await self._connection.close()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Reader]:
        """Read what has been committed."""
        assert self._reader is not None
        with self._naming_faults():
            yield self._reader

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        """Write all or nothing."""
        with self._naming_faults():
            locked_out = self._locked_out
            async with self._lock:
                if self._locked_out and self._locked_out is not locked_out:
                    raise self._locked_out  # It has waited out that timeout, and needs no second.
                leads = self._commit is None
                async with self._begun() if leads else self._nested():
                    yield self._connection
                commit = self._commit = self._commit or asyncio.Future()
            await asyncio.shield(self._save_in_turn(commit) if leads else commit)

    async def write(self, text: str, rows: list[Row]) -> int:
        """Inside a transaction, run a statement for each row, and count what that changed."""
        if len(rows) > _FEW:
            return (await self._connection.executemany(text, rows)).rowcount
        return self._raw.executemany(text, rows).rowcount if rows else 0

    async def note(self, *statements: Statement) -> None:
        """Write a little that is no action's, such as where a message is, and wait for no disk.

        It outlasts the process at once, and a power cut from the next action on.
        """
        if not self._lock.locked() and self._commit is None and self._hastily(statements):
            return
        async with self.transaction():
            for statement in statements:
                await self.write(*statement)

    def _hastily(self, statements: tuple[Statement, ...]) -> bool:
        """Commit there and then. Whatever stands in the way is left for a transaction to meet."""
        try:
            with self._raw:
                self._raw.executescript(f"{_HASTY}; BEGIN IMMEDIATE")
                for text, rows in statements:
                    self._raw.executemany(text, rows)
        except sqlite3.OperationalError:
            return False
        finally:
            self._raw.executescript(_DURABLE)
        return True

    async def empty_log(self) -> None:
        """Drop the earlier pages that the write-ahead log holds. Failing that, closing does."""
        async with self._lock:
            await self._save()
            with suppress(sqlite3.OperationalError):
                await self._patiently("PRAGMA wal_checkpoint(TRUNCATE)")

    async def setting(self, name: str) -> str | None:
        async with self.reading() as sql:
            rows = await sql.execute_fetchall("SELECT value FROM settings WHERE name = ?", (name,))
        return next((str(value) for (value,) in rows), None)

    async def set_setting(self, name: str, value: str) -> None:
        async with self.transaction() as sql:
            await sql.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            if fault := _FAULTS.get(_code_of(error)):
                cause, for_host, for_players = fault
                raise DatabaseUnusable(
                    f"The database {self._path} {cause} ({error}). {for_host}",
                    f"The bot's database {cause}, so nothing was done. {for_players}",
                ) from error
            raise

    @asynccontextmanager
    async def _begun(self) -> AsyncIterator[None]:
        try:
            try:
                self._raw.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError:  # Another program is writing.
                await self._patiently("BEGIN IMMEDIATE")
            yield
        except BaseException as error:  # Cancellation too, or the transaction would stay open.
            if isinstance(error, sqlite3.Error) and _code_of(error) == sqlite3.SQLITE_BUSY:
                self._locked_out = error
            await self._connection.rollback()
            raise

    async def _patiently(self, statement: str) -> None:
        """Wait for another program, in the writer's thread. On the loop nothing may wait."""
        await self._connection.execute_fetchall(_WAITING)
        try:
            await self._connection.execute_fetchall(statement)
        finally:
            await self._connection.execute_fetchall(_NOT_WAITING)

    @asynccontextmanager
    async def _nested(self) -> AsyncIterator[None]:
        savepoint = f"s{next(self._savepoints)}"
        try:
            self._raw.execute(f"SAVEPOINT {savepoint}")
            yield
        except BaseException as error:
            try:
                await self._connection.execute(f"ROLLBACK TO {savepoint}")
            except sqlite3.Error as lost:  # A full disk can make SQLite drop the earlier ones too.
                await self._abandon(error if isinstance(error, sqlite3.Error) else lost)
            raise

    async def _save_in_turn(self, commit: asyncio.Future[None]) -> None:
        async with self._lock:
            if commit is self._commit:
                await self._save()
        await commit

    async def _save(self) -> None:
        if self._commit:
            try:
                await self._connection.commit()
            except sqlite3.Error as error:
                await self._abandon(error)
            else:
                self._commit.set_result(None)
                self._commit = None

    async def _abandon(self, error: sqlite3.Error) -> None:
        assert self._commit
        self._commit.set_exception(error)
        self._commit = None
        await self._connection.rollback()

    async def _prepare(self) -> None:
        version = await version_of(self._connection, self._path)
        if 0 < version < len(MIGRATIONS):
            await copy(self._connection, self._path.with_name(f"{self._path.name}.v{version}.bak"))
        await self._connection.executescript(
            f"""PRAGMA journal_mode = WAL; {_DURABLE}; PRAGMA foreign_keys = ON;
               PRAGMA secure_delete = ON"""
        )
        await self._connection.execute_fetchall(_NOT_WAITING)
        await self._connection.create_function("upgraded", 1, upgraded)
        async with self.transaction() as sql:
            for migration in MIGRATIONS[version:]:
                for statement in migration:
                    await sql.execute(statement)
            await sql.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
