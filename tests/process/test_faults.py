"""The real process, while Discord, the disk and other programs misbehave."""

import asyncio
import re
import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.standin.payloads import User

SERVER, OTHER, GM, PLAYER = 100, 200, 1, 2
DEFERRED, EPHEMERAL = 5, 64


@pytest.fixture
async def run(host, discord):
    """The bot, in a server with a GM and a player who has Sava."""
    run = await host.connect()
    await discord.answer(SERVER, GM, "gm add", user=User(GM))
    await discord.answer(SERVER, PLAYER, "character sample", name="Sava")
    return run


def damage(host):
    ((taken,),) = host.sql("SELECT body ->> 'damage' FROM documents WHERE kind = 'Morph'")
    return taken or 0


@contextmanager
def locked(host):
    with closing(sqlite3.connect(host.database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


async def test_it_resumes_after_a_dropped_socket(host, discord, run):
    await discord.drop()
    await asyncio.wait_for(discord.connected.wait(), 60)
    await discord.answer(SERVER, PLAYER, "damage take", amount=2)
    assert (len(discord.identified), len(discord.resumed), damage(host)) == (1, 1, 2)


async def test_an_interaction_that_is_delivered_twice_acts_once(host, discord, run):
    first = await discord.answer(SERVER, PLAYER, "damage take", amount=2)
    assert (await (await discord.redeliver(first)).wait()).text == first.text
    assert damage(host) == 2


async def test_sigterm_finishes_the_actions_in_flight_and_takes_no_more(host, discord, run):
    with locked(host):
        flying = [await discord.command(SERVER, PLAYER, "damage take", amount=1) for _ in range(3)]
        await asyncio.gather(*(exchange.wait() for exchange in flying))
        run.process.terminate()
        await run.line_with("Stopping")
        late = await discord.answer(SERVER, PLAYER, "damage take", amount=1)
    assert await run.exit_code() == 0
    assert "restarting, so nothing was done" in late.text
    assert ["Sava takes" in exchange.text for exchange in flying] == [True] * 3
    assert damage(host) == 3


@pytest.mark.parametrize(
    ("failure", "arrives"),
    [((429, 0), True), ((500, 0), True), ((404, 10062), False), ((403, 50001), False)],
    ids=["rate limit", "server error", "unknown interaction", "missing access"],
)
async def test_a_reply_that_fails_after_the_commit(host, discord, run, failure, arrives):
    discord.failures = {"/callback": [failure]}
    exchange = await discord.command(SERVER, PLAYER, "damage take", amount=2)
    if arrives:
        assert "Sava takes 2" in (await exchange.wait()).text
    else:
        await run.line_with("Discord refused a reply")
    history = await discord.answer(SERVER, PLAYER, "history")
    assert (history.text.count("Sava takes 2"), damage(host)) == (1, 2)
    assert await run.stop() == 0
    assert exchange.interaction["token"] not in run.output


@pytest.mark.parametrize(
    ("roller", "visibility", "in_public"),
    [
        (GM, "blind", None),
        (PLAYER, "private", "acts in private"),
        (PLAYER, "public", "1d1+776: 777"),
    ],
)
async def test_a_slow_action_defers_in_private(host, discord, run, roller, visibility, in_public):
    with locked(host):
        exchange = await discord.answer(
            SERVER, roller, "roll", dice="1d1+776", visibility=visibility
        )
    assert exchange.response == {"type": DEFERRED, "data": {"flags": EPHEMERAL}}
    assert await run.stop() == 0
    assert "777" in exchange.text
    assert in_public in exchange.public_text if in_public else not exchange.public_text
    assert ("777" in exchange.public_text) == (visibility == "public")


async def test_a_locked_database_says_so_and_recovers(host, discord, run):
    with locked(host):
        exchange = await discord.command(SERVER, PLAYER, "damage take", amount=1)
        await run.line_with("is locked by another program")
    await discord.answer(SERVER, PLAYER, "damage take", amount=2)
    assert await run.stop() == 0
    assert "locked by another program, so nothing was done" in exchange.text
    assert damage(host) == 2


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux limits another process")
async def test_a_disk_that_takes_no_more_says_so_and_recovers(host, discord, run):
    limits = resource.prlimit(run.process.pid, resource.RLIMIT_FSIZE)
    size = (host.folder / "ep2bot.db-wal").stat().st_size
    resource.prlimit(run.process.pid, resource.RLIMIT_FSIZE, (size + 5000, limits[1]))
    refused = await discord.answer(SERVER, PLAYER, "damage take", amount=1)
    assert "full or failing, so nothing was done" in refused.text
    resource.prlimit(run.process.pid, resource.RLIMIT_FSIZE, limits)
    await discord.answer(SERVER, PLAYER, "damage take", amount=2)
    assert await run.stop() == 0
    assert (damage(host), host.sql("PRAGMA integrity_check")) == (2, [("ok",)])


async def test_of_two_presses_at_once_one_wins(host, discord, run):
    await discord.answer(SERVER, PLAYER, "fork create", name="Echo")
    forecast = await discord.answer(SERVER, PLAYER, "merge fork", fork="Echo")
    presses = [await discord.press(forecast, "Merge", user_id=user) for user in (PLAYER, GM)]
    texts = [(await press.wait()).text for press in presses]
    assert sorted("settled already" in text for text in texts) == [False, True]


async def test_of_two_spends_of_the_last_point_one_wins(host, discord, run):
    await discord.answer(SERVER, PLAYER, "character create", name="Plain", morph="Flat")
    options = {"skill": "COG", "spend": "boost-flex", "character": "Plain"}
    spends = [await discord.command(SERVER, user, "test", **options) for user in (PLAYER, GM)]
    texts = [(await spend.wait()).text for spend in spends]
    assert sorted('"title"' in text for text in texts) == [False, True]
    assert host.sql("SELECT body -> 'spent' FROM documents WHERE listing LIKE '%Plain%'") == [
        ('{"flex":1}',)
    ]


async def test_a_prompts_id_means_nothing_in_another_server(host, discord, run):
    await discord.answer(OTHER, GM, "gm add", user=User(GM))
    asked = await discord.answer(SERVER, PLAYER, "character delete", character="Sava")
    pressed = await (await discord.press(asked, "Delete", guild_id=OTHER, user_id=GM)).wait()
    assert "settled already" in pressed.text
    assert "Sava" in (await discord.answer(SERVER, PLAYER, "sheet")).text


async def test_one_users_flood_is_refused_and_slows_nobody_else(host, discord):
    host.configure("commands_per_minute: 3")
    await host.connect()
    flood = [await discord.answer(SERVER, PLAYER, "roll", dice="1d1") for _ in range(5)]
    refusal = r"more than 3 commands in a minute, so nothing was done\. Try again in \d+ s"
    assert [bool(re.search(refusal, e.text)) for e in flood] == [False] * 3 + [True] * 2
    assert "1d1: 1" in (await discord.answer(SERVER, GM, "roll", dice="1d1")).text
    discord.skip(60)
    assert "1d1: 1" in (await discord.answer(SERVER, PLAYER, "roll", dice="1d1")).text
