"""Chores, pruning, and what is not stored at all."""

import asyncio
import itertools
import random
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from discord.utils import time_snowflake

from data.catalog import load_catalog
from data.sheets.samples import load_sample
from data.store import chores, pruning, upkeep
from data.store.database import Database
from data.store.requests import Request
from data.store.unit_of_work import Game
from rules.core.base.people import Person
from rules.core.characters.ego import State
from rules.core.engine.answers import Answer
from rules.core.engine.events import Notice
from rules.core.engine.prompts import answer_prompt
from rules.core.engine.undo import undoable
from rules.play.sheets.membership import recruit, retire
from rules.table.campaign.erasure import Extent, erase_actor, offer_erasure
from rules.wiring import wire
from tests.support import crowds

MARA, IVO = Person(10**17, "Mara"), Person(10**17 + 1, "Ivo")
NOW = datetime.now(UTC)
SERIALS = itertools.count()


@pytest.fixture
async def game(tmp_path, monkeypatch):
    wire()
    monkeypatch.setattr(chores, "BATCH", 2)
    database = await Database.open(tmp_path / "game.db")
    yield Game(database, load_catalog(), random.Random(0))
    await database.close()


@pytest.fixture
def read(tmp_path):
    def rows(query):
        with closing(sqlite3.connect(tmp_path / "game.db")) as sql:
            return [row[0] for row in sql.execute(query)]

    return rows


def by(person, server=1, days_ago=0):
    at = time_snowflake(NOW - timedelta(days=days_ago)) + next(SERIALS)
    return Request(at, server, (1,), person, "/tick", manages_server=True)


async def tick(table):
    table.change_campaign(now=table.now + 1)
    table.tell(Notice("Tick"))


async def actors(table):
    return [logged.actor.name for logged in await table.store.journal.log(100)]


async def erase_campaign(table):
    table.off_the_record = True
    await table.server.erase(table.campaign_id)


async def cut_short(game, monkeypatch, request, rule):
    """Act as a process does that is killed just after the action's own commit."""

    async def killed(_database, campaign_id=None, **_):
        assert campaign_id is not None, "killed"

    with monkeypatch.context() as patch:
        patch.setattr(chores, "finish", killed)
        with pytest.raises(AssertionError, match="killed"):
            await game.act(request, rule)


async def test_another_server_writes_between_the_batches_of_an_erasure(game, read):
    for _ in range(20):
        await game.act(by(MARA), tick)
    await game.act(by(IVO, 2), tick)
    erasing, left = asyncio.create_task(game.act(by(MARA), erase_campaign)), set()
    while not erasing.done():
        await game.act(by(IVO, 2), tick)
        left.update(read("SELECT count(*) FROM journal WHERE campaign_id = 1"))
    assert left - {0, 20}
    assert read("SELECT id FROM campaigns") == [2]
    assert read("SELECT DISTINCT campaign_id FROM reports") == [2]


async def test_an_erasure_that_is_cut_short_is_finished_before_the_next_look(
    game, read, monkeypatch
):
    for person in (MARA, IVO, MARA, MARA, IVO):
        await game.act(by(person), tick)
    await cut_short(game, monkeypatch, by(MARA), erase_actor)
    assert len(read("SELECT 1 FROM journal")) == 5
    assert await game.look(by(IVO), actors) == ["Ivo", "Ivo"]
    assert read("SELECT state || earlier FROM journal") == ["sealed[]"] * 2
    assert not read("SELECT 1 FROM chores")


async def test_a_long_save_that_is_cut_short_is_seen_whole(game, read, monkeypatch):
    async def names(table):
        return [listing.name for listing in await table.store.roster()]

    await game.act(by(MARA), tick)
    assert await game.look(by(MARA), names) == []
    await cut_short(game, monkeypatch, by(MARA), lambda table: crowds.npcs(table, "Guard", 3))
    assert not read("SELECT 1 FROM documents WHERE kind = 'Ego'")
    assert await game.look(by(MARA), names) == ["Guard 1", "Guard 2", "Guard 3"]


async def test_a_campaign_is_gone_before_its_rows_are(game, read, monkeypatch, tmp_path):
    await game.act(by(MARA), lambda table: recruit(table, load_sample("Sava")))
    await cut_short(game, monkeypatch, by(MARA), erase_campaign)
    assert await game.look(by(MARA), actors) == []
    found = await upkeep.examine(tmp_path / "game.db")
    assert (found.servers, found.characters) == (0, 0)
    await chores.finish(game.database)
    assert not read("SELECT 1 FROM documents UNION SELECT 1 FROM reports")


async def test_the_check_counts_no_deleted_character(game, tmp_path):
    async def delete_one(table):
        await retire(table, (await table.store.roster())[0].id, State.DELETED)

    for name in ("Sava", "Hex"):
        await game.act(by(MARA), lambda table, name=name: recruit(table, load_sample(name)))
    await game.act(by(MARA), delete_one)
    assert (await upkeep.examine(tmp_path / "game.db")).characters == 1


async def test_pruning_drops_old_steps_and_keeps_the_game_and_its_open_prompts(game, read):
    async def clock(table):
        return table.now, len(await undoable(table, 10))

    for days_ago in (400, 300, 200):
        await game.act(by(MARA, days_ago=days_ago), tick)
    asked = await game.act(by(IVO, days_ago=150), lambda t: offer_erasure(t, Extent.ME))
    await game.act(by(IVO, days_ago=99), tick)
    assert await pruning.prune(game.database, NOW - timedelta(days=100)) == 3
    assert await game.look(by(IVO), actors) == ["Ivo"]
    assert await game.look(by(IVO), clock) == (4, 1)
    assert len(read("SELECT 1 FROM reports")) == 2
    prompt_id = asked.reports[0].offer.prompt_id
    cancelled = await game.act(by(IVO), lambda t: answer_prompt(t, prompt_id, Answer("cancel")))
    assert cancelled.reports[0].events == (Notice("Cancelled"),)
