"""The real process, while the disk and the host misbehave. Each test needs a process of its own."""

import asyncio
import re
import resource
import time

import pytest

from tests.standin.table import Server


@pytest.fixture
async def run(host):
    return await host.connect()


@pytest.fixture
async def server(host, run):
    return await Server(host).seated()


async def test_sigterm_finishes_the_actions_in_flight_and_takes_no_more(server, run):
    with server.locked():
        flying = [await server.send("damage take", amount=1) for _ in range(3)]
        await asyncio.gather(*(exchange.wait() for exchange in flying))
        run.process.terminate()
        await run.line_with("Stopping")
        late = await server.player("damage take", amount=1)
    assert await run.exit_code() == 0
    assert "restarting, so nothing was done" in late.text
    assert ["Sava takes" in exchange.text for exchange in flying] == [True] * 3
    assert server.damage == 3


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux limits another process")
async def test_a_disk_that_takes_no_more_says_so_and_recovers(host, server, run):
    limits = resource.prlimit(run.process.pid, resource.RLIMIT_FSIZE)
    size = (host.folder / "ep2bot.db-wal").stat().st_size
    resource.prlimit(run.process.pid, resource.RLIMIT_FSIZE, (size + 5000, limits[1]))
    refused = await server.player("damage take", amount=1)
    assert "full or failing, so nothing was done" in refused.text
    resource.prlimit(run.process.pid, resource.RLIMIT_FSIZE, limits)
    await server.player("damage take", amount=2)
    assert await run.stop() == 0
    assert (server.damage, host.sql("PRAGMA integrity_check")) == (2, [("ok",)])


async def test_one_users_flood_is_refused_and_slows_nobody_else(host, discord):
    host.configure("commands_per_minute: 3")
    await host.connect()
    server = Server(host)
    discord.clock_error = -(time.time() % 60)  # A minute begins.
    flood = [await server.player("roll", dice="1d1") for _ in range(5)]
    refusal = r"more than 3 commands in a minute, so nothing was done\. Try again in \d+ s"
    assert [bool(re.search(refusal, e.text)) for e in flood] == [False] * 3 + [True] * 2
    await (await server.gm("roll", dice="1d1")).shows("1d1: 1")
    discord.clock_error += 60
    await (await server.player("roll", dice="1d1")).shows("1d1: 1")
