"""Opening, migrating and filling the file."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from data.store import database as module
from data.store.database import Database, DatabaseUnusable
from data.store.migrations import MIGRATIONS


def read(path, query):
    with closing(sqlite3.connect(path)) as sql:
        return sql.execute(query).fetchall()


@pytest.fixture
async def path(tmp_path):
    database = await Database.open(tmp_path / "game.db")
    await database.set_setting("kept", "yes")
    await database.close()
    return tmp_path / "game.db"


async def test_a_migration_is_preceded_by_a_backup(path, monkeypatch):
    monkeypatch.setattr(module, "MIGRATIONS", (*MIGRATIONS, ("DELETE FROM settings",)))
    await (await Database.open(path)).close()
    backup = path.with_name(f"game.db.v{len(MIGRATIONS)}.bak")
    assert read(backup, "SELECT * FROM settings") == [("kept", "yes")]
    assert read(backup, "PRAGMA user_version") == [(len(MIGRATIONS),)]
    assert read(path, "SELECT * FROM settings") == []
    assert read(path, "PRAGMA user_version") == [(len(MIGRATIONS) + 1,)]


async def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    monkeypatch.setattr(module, "MIGRATIONS", (*MIGRATIONS, ("DELETE FROM settings", "NONSENSE")))
    with pytest.raises(DatabaseUnusable):
        await Database.open(path)
    assert read(path, "SELECT * FROM settings") == [("kept", "yes")]
    assert read(path, "PRAGMA user_version") == [(len(MIGRATIONS),)]


async def test_no_migration_runs_without_its_backup(path, monkeypatch):
    monkeypatch.setattr(module, "MIGRATIONS", (*MIGRATIONS, ("DELETE FROM settings",)))
    path.with_name(f"game.db.v{len(MIGRATIONS)}.bak").mkdir()
    with pytest.raises(DatabaseUnusable, match="Can't write the backup"):
        await Database.open(path)
    assert read(path, "SELECT * FROM settings") == [("kept", "yes")]


async def test_a_start_with_nothing_to_migrate_makes_no_backup(path):
    await (await Database.open(path)).close()
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.logs_errors
async def test_a_full_disk_is_named_and_loses_nothing(newcomers):
    alice, database = newcomers.alice, newcomers.env.bot.runner.game.database
    await alice.bring("Sava")
    before = await newcomers.state()
    async with database.transaction() as sql:
        await sql.execute_fetchall("PRAGMA max_page_count = 1")  # It can grow no further.
    sheet = b"name: Hex\naptitudes: {cog: 15, int: 15, ref: 15, sav: 15, som: 15, wil: 15}\nnotes: "
    seen = await alice("character import", file=("a.yaml", sheet + b"x" * 4000))
    assert "on a full disk, so nothing was done" in seen
    assert await newcomers.state() == before


async def at_once(path, *scripts):
    """Run each list of statements as a transaction. Which of them ended well, and what is kept?"""
    database = await Database.open(path)

    async def run(name, statements):
        async with database.transaction() as sql:
            await sql.execute("INSERT INTO settings VALUES (?, 'new')", (name,))
            for statement in statements:
                await sql.execute(statement)
        assert (name,) in read(path, "SELECT name FROM settings"), "It ended before its commit"

    ends = await asyncio.gather(*map(run, "abc", scripts), return_exceptions=True)
    await database.set_setting("later", "yes")
    await database.close()
    kept = read(path, "SELECT name FROM settings WHERE value = 'new'")
    return [type(end) if end else None for end in ends], "".join(name for (name,) in kept)


@pytest.mark.parametrize(("failing", "kept"), [(0, "bc"), (1, "ac"), (2, "ab")])
async def test_of_queued_transactions_only_the_one_that_fails_is_lost(path, failing, kept):
    ends = [sqlite3.OperationalError if n == failing else None for n in range(3)]
    assert await at_once(path, *(["NONSENSE"] if end else [] for end in ends)) == (ends, kept)


async def test_a_shared_commit_that_fails_fails_them_all(path):
    orphan = ["PRAGMA defer_foreign_keys = ON", "INSERT INTO places VALUES (1, 1, 99)"]
    assert await at_once(path, [], orphan, []) == ([sqlite3.IntegrityError] * 3, "")


async def test_when_sqlite_drops_a_shared_transaction_the_earlier_ones_fail_too(path):
    drop_all = ["INSERT OR ROLLBACK INTO settings VALUES ('kept', 'twice')"]
    assert await at_once(path, [], drop_all, []) == ([sqlite3.IntegrityError] * 2 + [None], "c")


async def test_a_file_that_cannot_be_opened_starts_no_thread_to_outlive_the_loop(
    tmp_path, monkeypatch
):
    started, start = [], threading.Thread.start
    monkeypatch.setattr(threading.Thread, "start", lambda t: (started.append(t), start(t)))
    with pytest.raises(DatabaseUnusable, match="a folder you can write to"):
        await Database.open(tmp_path / "absent" / "a.db")
    assert not started
