"""`ep2bot run` and `ep2bot demo`: starting, failing to start, and stopping."""

import asyncio
import signal
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import aiohttp
import pytest
from yarl import URL

from bot import __version__
from tests.standin.payloads import APPLICATION


async def test_version_and_help(host):
    assert (await host.output_of("--version")).strip() == f"ep2bot {__version__}"
    assert "{run,check,backup,restore,erase,prune,demo}" in await host.output_of("--help")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_it_logs_in_syncs_answers_and_closes_cleanly(host, discord, stop):
    host.configure("log_level: debug")
    run = await host.connect()
    assert "1d1: 1" in (await discord.answer(100, 1, "roll", dice="1d1")).text
    await run.line_with("Ready as")
    run.process.send_signal(stop)
    assert await run.exit_code() == 0

    invite = await run.line_with("Invite")
    # View Channel, Send Messages, Embed Links, Attach Files and Send Messages in Threads.
    assert invite.endswith(f"permissions={sum(1 << bit for bit in (10, 11, 14, 15, 38))}")
    assert f"client_id={APPLICATION}" in invite
    assert ("PUT", f"/applications/{APPLICATION}/commands") in discord.rest.requests
    assert [identity["intents"] for identity in discord.identified] == [1]  # Guilds alone.
    assert "WARNING" not in run.output
    await asyncio.wait_for(discord.hung_up.wait(), 10)
    assert not list(host.folder.glob("*-wal"))


async def test_a_process_takes_only_its_shards(host, discord):
    host.configure("shard_ids: [2]\nshard_count: 4")
    await host.connect()
    assert [identity["shard"] for identity in discord.identified] == [[2, 4]]


async def test_no_token(host):
    del host.environment["DISCORD_TOKEN"]
    assert "Set DISCORD_TOKEN" in await host.complaint("run")


@pytest.mark.parametrize(
    ("config", "failures", "advice"),
    [
        ("", {"/users/@me": [(401, 0)]}, "refused the bot token"),
        ("", {"/users/@me": [(503, 0)]}, "HTTP status 503"),
        ("dev_guild: 99", {"/99/commands": [(403, 50001)]}, "not in the dev_guild server"),
        ("databse: a.db", {}, "databse is not a known key"),
        ("database: absent/a.db", {}, "a folder you can write to"),
        ("database: config.yaml", {}, "Can't use config.yaml as the database"),
    ],
)
async def test_a_failed_start_is_one_line(host, discord, config, failures, advice):
    host.configure(config)
    discord.rest.failures = failures
    assert advice in await host.complaint("run")


async def test_a_token_that_the_gateway_refuses(host, discord):
    discord.close_code = 4004
    assert "refused the bot token" in await host.complaint("run")


async def test_no_network(host, discord):
    await discord.stop_listening()
    assert "Cannot reach Discord" in await host.complaint("run")


async def test_a_database_from_a_newer_version_is_left_as_it_is(host):
    await (await host.connect()).stop()
    host.sql("PRAGMA user_version = 999")
    before = host.database.read_bytes()
    assert "newer ep2bot" in await host.complaint("run")
    assert host.database.read_bytes() == before


async def test_another_programs_database_is_left_as_it_is(host):
    with closing(sqlite3.connect(host.database)) as sql:
        sql.execute("CREATE TABLE recipes (name)")
    before = host.database.read_bytes()
    assert "another program's database" in await host.complaint("run")
    assert host.database.read_bytes() == before


async def test_a_second_process_on_one_file_is_turned_away(host, discord):
    await host.connect()
    assert "Another ep2bot is running" in await host.complaint("run")
    assert len(discord.identified) == 1
    assert "1d1: 1" in (await discord.answer(100, 1, "roll", dice="1d1")).text


@pytest.mark.parametrize("module", ["simcord", "markdown_it"])
async def test_the_demo_without_its_extra(host, module):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    (extra,) = project["optional-dependencies"]["demo"]
    complaint = await host.complaint("demo", "--no-browser", missing=[module])
    assert f'-m pip install "{extra}"' in complaint


async def test_the_demo_on_a_taken_port(host, discord):
    port = str(URL(discord.url).port)
    assert f"Cannot use port {port}" in await host.complaint("demo", "--no-browser", "--port", port)


async def test_the_demo_keeps_a_new_database_and_reopens_it(host):
    host.environment["PYTHONIOENCODING"] = "ascii"
    assert "/swarm link" in await host.output_of("demo", "--transcript", "--database", "kept.db")
    assert "Whisper" in await host.output_of("demo", "--transcript", "--database", "kept.db")


async def test_the_demo_with_an_unwritable_database(host):
    complaint = await host.complaint("demo", "--transcript", "--database", "absent/a.db")
    assert "a folder you can write to" in complaint


async def test_the_demo_serves_a_page_and_leaves_nothing_behind(host):
    host.environment["TMPDIR"] = str(host.folder)
    run = await host.start("demo", "--no-browser")
    async with aiohttp.request("GET", await run.line_with("http://127.0.0.1:")) as page:
        assert page.status == 200
    run.process.send_signal(signal.SIGINT)
    assert await run.exit_code() == 0
    assert "press Tab" in run.output
    assert not list(host.folder.iterdir())
