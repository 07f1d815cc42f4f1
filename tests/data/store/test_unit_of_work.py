import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from data.store.database import Database, DatabaseUnusable
from data.store.unit_of_work import Game
from rules.core.base.refusal import Refusal
from rules.core.characters.morph import Morph, keeper_key
from tests.support.ticking import clock, request, tick


def dump(path):
    with closing(sqlite3.connect(path / "game.db")) as connection:
        return list(connection.iterdump())


@pytest.mark.parametrize("error", [Refusal("No."), RuntimeError(), asyncio.CancelledError()])
async def test_a_rule_that_raises_leaves_nothing_behind(game, tmp_path, error):
    async def fail(table):
        await tick(table)
        raise error

    before = dump(tmp_path)
    with pytest.raises(type(error)):
        await game.act(request(), fail)
    assert dump(tmp_path) == before
    await game.act(request(), tick)
    assert await game.look(request(), clock) == 1


async def test_documents_are_rolled_back_if_the_journal_cannot_be_written(game, tmp_path):
    await game.act(request(), tick)
    async with game.database.transaction() as sql:
        await sql.execute(
            "CREATE TRIGGER full BEFORE INSERT ON reports BEGIN SELECT RAISE(ABORT, 'full'); END"
        )
    before = dump(tmp_path)
    with pytest.raises(sqlite3.Error):
        await game.act(request(), tick)
    assert dump(tmp_path) == before


async def test_actions_at_the_same_time_lose_no_update(game):
    await asyncio.gather(*(game.act(request(), tick) for _ in range(50)))
    assert await game.look(request(), clock) == 50


@pytest.mark.parametrize("other", ["server", "campaign"])
async def test_no_campaign_waits_for_anothers_action(game, other):
    async def found(table):
        await table.server.tie(2, await table.server.create_campaign("Side", table.campaign))

    async def slow(table):
        await tick(table)
        await done.wait()

    await game.act(request(), found)
    done = asyncio.Event()
    held = asyncio.create_task(game.act(request(), slow))
    await asyncio.sleep(0.01)
    elsewhere = request(guild=2) if other == "server" else replace(request(), channels=(2,))
    await asyncio.wait_for(game.act(elsewhere, tick), timeout=30)
    assert not held.done()
    done.set()
    await held
    assert [await game.look(where, clock) for where in (request(), elsewhere)] == [1, 1]


async def test_an_action_that_another_process_overtakes_runs_again(game, tmp_path):
    await game.act(request(), tick)
    second = await Database.open(tmp_path / "game.db")
    runs = []

    async def overtaken(table):
        runs.append(table.now)
        if len(runs) == 1:
            await Game(second, game.catalog, game.rng).act(request(), tick)
        await tick(table)

    await game.act(request(), overtaken)
    await second.close()
    assert (runs, await game.look(request(), clock)) == ([1, 2], 3)


async def test_actions_that_queue_on_a_locked_file_share_one_wait(game, tmp_path, monkeypatch):
    monkeypatch.setattr("data.store.database._WAITING", wait := "PRAGMA busy_timeout = 50")
    begun = []
    async with game.database.transaction() as sql:
        await sql.set_trace_callback(begun.append)
    with closing(sqlite3.connect(tmp_path / "game.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        acts = [game.act(request(guild), tick) for guild in range(1, 6)]
        ends = await asyncio.gather(*acts, return_exceptions=True)
    assert [type(end) for end in ends] == [DatabaseUnusable] * 5
    assert begun.count(wait) == 1
    await game.act(request(), tick)


async def test_a_repeated_interaction_acts_once_and_gets_the_same_answer(game):
    repeated = request()
    first, second = await asyncio.gather(game.act(repeated, tick), game.act(repeated, tick))
    assert first.reports == second.reports
    assert await game.look(request(), clock) == 1


async def test_looking_and_acting_outside_a_server_store_nothing(game, tmp_path):
    before = dump(tmp_path)
    await game.look(request(), tick)
    assert not (await game.act(request(guild=None), tick)).stored
    assert dump(tmp_path) == before


async def test_each_server_has_its_own_campaign(game):
    await game.act(request(guild=1), tick)
    assert await game.look(request(guild=2), clock) == 0


async def test_a_search_sees_what_the_action_has_written(game):
    async def kept(table):
        return [morph.id for morph in await table.store.find(Morph, keeper_key("e"))]

    async def store_two(table):
        for name in "ab":
            table.store.put(Morph(name, "Flat", keeper="e"))

    async def swap_one(table):
        await table.store.get(Morph, "a")
        table.store.put(Morph("a", "Flat"))
        table.store.put(Morph("c", "Flat", keeper="e"))
        assert await kept(table) == ["b", "c"]

    await game.act(request(), store_two)
    await game.act(request(), swap_one)
    assert await game.look(request(), kept) == ["b", "c"]


async def test_a_file_from_a_newer_version_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "game.db")) as connection:
        connection.execute("PRAGMA user_version = 999")
    with pytest.raises(DatabaseUnusable, match="newer"):
        await Database.open(tmp_path / "game.db")


async def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("Session notes. " * 100)
    with pytest.raises(DatabaseUnusable, match="as the database"):
        await Database.open(path)
    assert path.read_text() == "Session notes. " * 100
