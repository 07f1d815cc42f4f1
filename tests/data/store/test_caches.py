"""What is remembered between actions never outlives what is stored."""

import asyncio
import sqlite3
import time
from dataclasses import replace

import pytest

from data.store import caches, upkeep
from rules.core.characters.ego import Ego
from rules.core.characters.morph import Morph, keeper_key
from tests.support.ticking import clock, request, tick


@pytest.fixture
def decoded(monkeypatch):
    """The documents read from the file."""
    bodies, decode = [], caches.decode
    monkeypatch.setattr(caches, "decode", lambda k, body: bodies.append(body) or decode(k, body))
    return bodies


async def kept(table):
    return [morph.id for morph in await table.store.find(Morph, keeper_key("ivo"))]


def store(name, keeper="ivo"):
    async def rule(table):
        table.store.put(Morph(name, "Splicer", keeper=keeper))

    return rule


async def test_only_what_has_changed_is_read_again(game, decoded):
    await game.act(request(), store("a"))
    assert await game.look(request(), kept) == ["a"]
    decoded.clear()
    await game.act(request(), store("b"))
    assert await game.look(request(), kept) == ["a", "b"]
    assert ['"id":"b"' in body for body in decoded] == [True]
    await game.act(request(), store("a", keeper="una"))
    assert await game.look(request(), kept) == ["b"]


async def test_a_commit_that_fails_is_not_remembered(game):
    await game.act(request(), tick)
    async with game.database.transaction() as sql:
        await sql.execute(
            "CREATE TRIGGER full BEFORE INSERT ON reports BEGIN SELECT RAISE(ABORT, 'full'); END"
        )
    with pytest.raises(sqlite3.Error):
        await game.act(request(), tick)
    assert await game.look(request(), clock) == 1


async def test_a_change_made_from_another_campaign_is_seen(game):
    async def found(table):
        await table.server.tie(2, await table.server.create_campaign("Side", table.campaign))

    async def visit(table):
        await table.server.rename(table.campaign_id, "It holds the writer from here on")
        async with table.visiting(2) as other:
            await store("a")(other)

    def side():
        return replace(request(), channels=(2,))

    await game.act(request(), found)
    assert await game.look(side(), kept) == []
    await game.act(request(), visit)
    assert await game.look(side(), kept) == ["a"]


async def test_a_campaign_that_a_restore_lost_leaves_nothing_to_the_next_with_its_id(
    game, tmp_path
):
    await upkeep.back_up(tmp_path / "game.db", tmp_path / "empty.db")
    await game.act(request(guild=1), store("secret"))
    assert await game.look(request(guild=1), kept) == ["secret"]
    await upkeep.restore(tmp_path / "empty.db", tmp_path / "game.db", tmp_path / "before.db")
    await game.act(request(guild=2), tick)
    assert await game.look(request(guild=2), kept) == []


async def test_the_longest_unused_is_forgotten_first(game, decoded, monkeypatch):
    monkeypatch.setattr(caches, "MAX_HELD", 4)  # Two campaigns, each with its one document.
    for guild in (1, 2, 3):
        await game.act(request(guild), tick)
    read_again = []
    for guild in (1, 2, 1, 3, 1, 2):
        decoded.clear()
        await game.look(request(guild), clock)
        read_again.append(bool(decoded))
    assert read_again == [True, True, False, True, False, True]


async def test_work_that_is_made_of_many_short_looks_gives_way(game, monkeypatch):
    async def glance(table):
        now[0] += 0.001

    async def search():
        for _ in range(100):
            await game.look(request(), glance)

    now = [0.0]
    monkeypatch.setattr(time, "perf_counter", lambda: now[0])
    searching = asyncio.create_task(search())
    seen = set()
    while not searching.done():
        seen.add(now[0])
        await asyncio.sleep(0)
    assert len(seen) > 5  # A tenth of a second, in spells of 15 ms.


async def test_a_long_document_counts_for_its_length(game, decoded, monkeypatch):
    monkeypatch.setattr(caches, "MAX_HELD", 20)
    read_again = []
    for guild, name in enumerate(("a", "a" * 100_000), 1):
        await game.act(request(guild), store(name))
        await game.look(request(guild), kept)
        decoded.clear()
        await game.look(request(guild), kept)
        read_again.append(bool(decoded))
    assert read_again == [False, True]


async def test_a_character_that_was_never_stored_is_not_kept(game):
    async def imagine(table):
        await table.at_home(Ego(table.store.new_id(), "Ivo", {}))
        return len(table.characters)

    await game.act(request(), tick)
    assert [await game.look(request(), imagine) for _ in range(3)] == [1, 1, 1]
