"""Databases of a given size: one campaign that was played, copied to many servers."""

import itertools
import random
import sqlite3
from contextlib import closing
from dataclasses import astuple, dataclass

from msgspec.structs import replace

from data.catalog import load_catalog
from data.sheets.samples import SAMPLES, load_sample
from data.store.database import Database
from data.store.requests import Request
from data.store.unit_of_work import Game
from rules.core.base.people import Person
from rules.play.checks.calling import make_test, read_test
from rules.play.sheets.membership import enrol, recruit
from rules.table.campaign.gms import appoint
from rules.wiring import wire
from tests.support import crowds

GM, PLAYER = Person(1, "GM"), Person(2, "Player")
BUSY = 1  # The server whose campaign has all the characters and the long journal.


@dataclass(frozen=True)
class Size:
    servers: int
    characters: int
    journal: int

    @property
    def guilds(self):
        return range(BUSY, BUSY + self.servers)

    def scaled(self, share):
        least = (min(self.servers, 10), 50, 100)
        return Size(
            *(max(low, int(n * share)) for low, n in zip(least, astuple(self), strict=True))
        )


async def start_fight(discord, server, guards):
    """A tracker of the party and that many NPCs, at its first turn."""
    for command, options in (
        ("npc create", {"name": "Guard", "count": guards, "durability": 80, "threat": 0}),
        ("initiative start", {}),
        ("initiative add", {"who": "party, Guard"}),
        ("initiative next", {}),
    ):
        exchange = await discord.answer(server, GM.id, command, **options)
        assert '"title"' in exchange.text, f"/{command} was refused: {exchange.text}"


async def build(path, size):
    wire()
    database = await Database.open(path)
    game, numbers = Game(database, load_catalog(), random.Random(0)), itertools.count(1)

    async def act(person, rule):
        request = Request(next(numbers), BUSY, (BUSY,), person, "/setup", manages_server=True)
        await game.act(request, rule)

    async def test(table):
        await make_test(table, await read_test(table, "Guns"))

    async def crowd(table):
        samples = [load_sample(name) for name in SAMPLES]
        for number, new in zip(range(size.characters // 2), itertools.cycle(samples)):
            await enrol(table, replace(new.ego, name=f"{new.ego.name} {number + 2}"), new.morph)
        linked, meshed = size.characters // 20, size.characters // 5
        await crowds.swarm(table, linked)
        await crowds.mesh(table, meshed)
        rest = size.characters - size.characters // 2 - linked - meshed - 2
        await crowds.train(table, await crowds.npcs(table, "Cadet", rest), 12)

    await act(GM, lambda table: appoint(table, GM))
    await act(GM, lambda table: recruit(table, load_sample("Shrike")))
    await act(PLAYER, lambda table: recruit(table, load_sample("Sava")))
    _run(path, _COPY_CAMPAIGN.format(servers=size.servers))
    await act(GM, crowd)
    await act(PLAYER, test)
    _run(path, _COPY_ENTRY.format(rows=size.journal, last=next(numbers) - 1))
    await database.close()


def _run(path, script):
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(f"BEGIN; {script}; COMMIT")


_COPY_CAMPAIGN = """
    WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {servers})
    INSERT INTO campaigns (id, guild_id, name) SELECT i, i, 'Copy' FROM n;
    INSERT INTO documents (campaign_id, kind, id, listing, body)
    SELECT c.id, kind, d.id, listing, body FROM campaigns c, documents d WHERE c.id > 1;
    INSERT INTO document_keys
    SELECT c.id, kind, key, k.id FROM campaigns c, document_keys k WHERE c.id > 1"""

_COPY_ENTRY = """
    CREATE TEMP TABLE n AS
    WITH RECURSIVE n(i) AS (SELECT {last} + 1 UNION ALL SELECT i + 1 FROM n WHERE i < {rows})
    SELECT i, lower(hex(randomblob(8))) AS new_root FROM n;
    INSERT INTO journal
    SELECT NULL, campaign_id, i, channel_id, new_root, opens_root, user_id, user_name, as_gm,
        command, rolled, state, changed, read, earlier
    FROM n, journal WHERE interaction_id = {last};
    INSERT INTO reports
    SELECT NULL, campaign_id, i, lower(hex(randomblob(8))), new_root, body
    FROM n, reports WHERE interaction_id = {last}"""
