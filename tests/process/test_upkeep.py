"""`ep2bot check`, `backup`, `restore` and `prune`."""

import pytest

from rules.core.base.durations import DAY
from tests.standin.table import Server

SERVER, PLAYER = 100, 2


@pytest.fixture
async def run(host, discord):
    run = await host.connect()
    await discord.answer(SERVER, PLAYER, "character sample", name="Sava")
    return run


async def cast(discord):
    text = (await discord.answer(SERVER, PLAYER, "character list")).text
    return [name for name in ("Sava", "Hex") if name in text]


async def test_backup_and_restore_while_the_bot_runs(host, discord, run):
    del host.environment["DISCORD_TOKEN"]
    assert "Saved first.db" in await host.output_of("backup", "first.db")
    await discord.answer(SERVER, PLAYER, "character sample", name="Hex")

    said = await host.output_of("restore", "first.db")
    assert await cast(discord) == ["Sava"]

    (kept,) = host.folder.glob("ep2bot-before-restore-*.db")
    assert kept.name in said
    await host.output_of("restore", kept.rename(host.folder / "second.db").name)
    assert await cast(discord) == ["Sava", "Hex"]
    assert await run.stop() == 0


async def test_a_backup_starts_a_new_host(host, discord, run):
    (host.folder / "backups").mkdir()
    await host.output_of("backup", "backups")
    await run.stop()
    host.database.unlink()
    (backup,) = (host.folder / "backups").iterdir()
    await host.output_of("restore", str(backup))
    await host.connect()
    assert await cast(discord) == ["Sava"]


async def test_a_backup_overwrites_nothing(host, discord, run):
    assert "exists already" in await host.complaint("backup", "ep2bot.db")
    assert "Can't write the backup" in await host.complaint("backup", "absent/a.db")
    assert await cast(discord) == ["Sava"]


async def test_a_bad_backup_restores_nothing(host, discord, run):
    await host.output_of("backup", "whole.db")
    whole = (host.folder / "whole.db").read_bytes()
    for content, cause in [(whole[: len(whole) // 2], "malformed"), (b"", "empty")]:
        (host.folder / "bad.db").write_bytes(content)
        assert cause in await host.complaint("restore", "bad.db")
    assert "no database at absent.db" in await host.complaint("restore", "absent.db")
    assert await cast(discord) == ["Sava"]


async def test_check_before_the_first_start_makes_no_file(host):
    assert "will be made on the first start" in await host.output_of("check")
    assert not list(host.folder.iterdir())


async def test_check_reads_the_config_and_every_document(host, run):
    assert "1 server and 1 character" in await host.output_of("check")
    await run.stop()
    host.configure("shard_ids: [1]\nshard_count: 2")
    assert "holds every shard" in await host.complaint("check")
    host.configure("")
    host.sql("UPDATE documents SET body = json_set(body, '$.stress', 'much') WHERE kind = 'Ego'")
    assert "is damaged (Ego" in await host.complaint("check")


async def test_check_with_no_token_still_reports_on_the_database(host, run):
    del host.environment["DISCORD_TOKEN"]
    check = await host.start("check")
    assert await check.exit_code() == 1
    assert "1 server and 1 character" in check.output
    assert "There is no bot token" in check.output


async def test_an_older_bot_goes_back_to_the_copy_from_before_an_upgrade(host, discord, run):
    await host.output_of("backup", "ep2bot.db.v1.bak")
    await discord.answer(SERVER, PLAYER, "character sample", name="Hex")
    host.sql("PRAGMA user_version = 999")
    assert "Another ep2bot is running" in await host.complaint("restore", "ep2bot.db.v1.bak")
    await run.stop()
    assert "What it held until now" in await host.output_of("restore", "ep2bot.db.v1.bak")
    await host.connect()
    assert await cast(discord) == ["Sava"]


async def test_play_goes_on_after_pruning_beside_the_bot(host, discord):
    run = await host.connect()
    discord.clock_error = -100 * DAY  # An action is as old as its interaction's id says.
    server = await Server(host).seated()
    tracker = await server.fight()
    await server.player("damage take", amount=1)
    secret = await server.player("roll", dice="1d1", label="Long ago", visibility="private")
    await secret.until(lambda: secret.button("View"), 20)
    waiting = await server.gm("gm request", skill="Perceive")
    stale = await server.gm("undo")
    discord.clock_error = 0
    await server.player("damage take", amount=2)

    assert "Dropped 0 steps" in await host.output_of("prune", "--older-than", "101")
    assert "Dropped 0" not in await host.output_of("prune", "--older-than", "99")
    assert "Long ago" not in (await server.gm("history")).text
    assert "not part of this campaign's record" in (await server.press(secret, "View")).text
    assert "no such action" in (await server.press(stale, "Undo")).text

    await server.press(await server.gm("undo"), "Undo")
    assert server.damage == 1
    assert "nothing to undo" in (await server.gm("undo")).text

    await (await server.press(waiting, "Roll", by=server.player_id)).shows("Sava")
    await server.press(tracker, "Begin")
    await discord.rest.until(lambda: "Round 1" in str(server.trackers), 20)
    await server.player("damage take", amount=3)
    await discord.rest.until(lambda: "4/" in str(server.trackers), 20)
    assert "is sound" in await host.output_of("check")
    assert await run.stop() == 0
    assert "Traceback" not in run.output


async def test_prune_wants_a_database_and_a_number_of_days(host):
    assert "no database at" in await host.complaint("prune", "--older-than", "30")
    refused = await host.start("prune", "--older-than", "0")
    assert await refused.exit_code() == 2
    assert "number of days from 1" in refused.output


async def test_check_counts_a_stored_ego_but_no_deleted_or_merged_one(host, discord):
    await host.connect()
    server = await Server(host).seated()
    await server.gm("gm options", frequent_merging=True)
    for name in ("Merged", "Deleted"):
        await server.player("fork create", name=name)
    await server.player("fork store")
    assert "4 characters" in await host.output_of("check")
    await server.press(await server.player("merge fork", fork="Merged"), "Merge")
    await server.press(await server.player("fork delete", fork="Deleted"), "Delete")
    assert "2 characters" in await host.output_of("check")
