"""kill -9 at random moments in mixed play. Set KILLS for more than a few."""

import asyncio
import json
import os
import random
from collections import Counter

from tests.standin.payloads import User

KILLS = int(os.environ.get("KILLS", "3"))
GM, PLAYER = 1, 2
IN_FLIGHT = 8


def next_command(chooser):
    name = f"Fork {chooser.getrandbits(32)}"
    return chooser.choice(
        [
            (PLAYER, "test", {"skill": "Guns"}),
            (PLAYER, "roll", {"dice": "2d10+3"}),
            (PLAYER, "stress test", {"sv": "1"}),
            (PLAYER, "fork create", {"name": name}),
            (GM, "rez award", {"amount": 1}),
            (GM, "clock advance", {"by": "1 minute"}),
        ]
    )


async def play(discord, server, chooser, exchanges):
    while True:
        user, path, options = next_command(chooser)
        exchanges.append(exchange := await discord.command(server, user, path, **options))
        await exchange.wait()


def check_nothing_is_half_applied(host, server):
    """The documents must add up to exactly the actions that the journal holds."""
    here = f"campaign_id = (SELECT id FROM campaigns WHERE guild_id = {server})"
    done = Counter(command for (command,) in host.sql(f"SELECT command FROM journal WHERE {here}"))
    documents = {}
    for kind, body in host.sql(f"SELECT kind, body FROM documents WHERE {here} ORDER BY number"):
        documents.setdefault(kind, []).append(json.loads(body))
    egos = documents["Ego"]
    assert len(egos) == 1 + done["/fork create"]
    assert {ego["morph_id"] for ego in egos} == {morph["id"] for morph in documents["Morph"]}
    assert egos[0].get("rez", 0) == done["/rez award"]
    assert documents["Campaign"][0].get("now", 0) == 60 * done["/clock advance"]


async def test_every_answered_action_survives_whole(host, discord):
    chooser, exchanges = random.Random(9), []
    discord.guilds = range(100, 100 + KILLS)
    host.configure("commands_per_minute: 100000")
    for server in discord.guilds:
        run = await host.connect()
        await discord.answer(server, GM, "gm add", user=User(GM))
        await discord.answer(server, PLAYER, "character sample", name="Sava")
        await discord.answer(server, PLAYER, "fork create", name="First")
        players = [
            asyncio.create_task(play(discord, server, chooser, exchanges)) for _ in range(IN_FLIGHT)
        ]
        await asyncio.sleep(chooser.uniform(0.05, 0.6))
        await run.kill()
        for player in players:
            player.cancel()
        await asyncio.gather(*players, return_exceptions=True)

        assert "Traceback" not in run.output
        assert host.sql("PRAGMA integrity_check") == [("ok",)]
        answered = {
            exchange.interaction["id"] for exchange in exchanges if "title" in exchange.text
        }
        journalled = set(host.sql("SELECT interaction_id FROM journal"))
        assert {(interaction,) for interaction in answered} <= journalled
        assert set(host.sql("SELECT interaction_id FROM reports")) == journalled
        check_nothing_is_half_applied(host, server)
    assert 0 < len(answered) < len(exchanges)
    assert "is sound" in await host.output_of("check")
    print(f"{KILLS} kills, {len(answered)} actions answered of {len(exchanges)}")  # noqa: T201
