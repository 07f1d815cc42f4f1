"""What the bot remembers between starts: the commands that it published, and its shards."""

import asyncio

import discord
import pytest
import simcord

from bot import create_bot
from data.config import Shards
from rules.core.base.refusal import Refusal


@pytest.fixture
def restart(simcord_env, tmp_path, rng):
    """Start the bot again on the same file, and give the paths that it published commands to."""

    async def again(**options):
        old, seen = simcord_env.bot, len(simcord_env.http_requests)
        new = create_bot(tmp_path / "game.db", rng=rng, shards=Shards(count=1), **options)
        await simcord_env.restart_bot(new)
        await old.close()
        puts = (r.path for r in simcord_env.http_requests[seen:] if r.method == "PUT")
        return [path.split(f"{new.application_id}/")[1] for path in puts]

    return again


async def start_once(database, shards):
    bot = create_bot(database, shards=shards)
    try:
        async with simcord.run(bot, shard_count=shards.count):
            return {command.name for command in await bot.tree.fetch_commands()}
    finally:
        await bot.close()


async def test_commands_that_another_version_published_are_replaced(newcomers, restart):
    tree = newcomers.env.bot.tree
    typed = tree.get_commands(type=discord.AppCommandType.chat_input)
    ours = [command.to_dict(tree) | {"description": "Newer"} for command in typed]
    await tree._http.bulk_upsert_global_commands(newcomers.env.bot.application_id, ours)
    assert await restart() == ["commands"]
    assert "Newer" not in {c.description for c in await newcomers.env.bot.tree.fetch_commands()}
    assert not (await newcomers.alice("roll", 4, dice="1d6")).refused


async def test_commands_that_discord_has_lost_are_published_again(tmp_path):
    for _ in range(2):
        assert "roll" in await start_once(tmp_path / "game.db", Shards(count=1))


async def test_a_dev_guild_gets_the_commands_and_gives_them_up(newcomers, restart):
    guild = discord.Object(newcomers.guild.id)
    assert await restart(dev_guild=guild.id) == [f"guilds/{guild.id}/commands"]
    assert await newcomers.env.bot.tree.fetch_commands(guild=guild)
    assert await restart() == [f"guilds/{guild.id}/commands", "commands"]
    assert not await newcomers.env.bot.tree.fetch_commands(guild=guild)


@pytest.mark.parametrize("other", [Shards((1,), 2), Shards((0,), 4), Shards(count=2)])
async def test_a_file_refuses_other_shards(tmp_path, other):
    await start_once(tmp_path / "game.db", Shards((0,), 2))
    with pytest.raises(Refusal, match=r"holds shard_ids \[0\] of shard_count 2"):
        await start_once(tmp_path / "game.db", other)
    await start_once(tmp_path / "game.db", Shards((0,), 2))


async def test_a_file_with_every_shard_takes_any_number_of_them(tmp_path):
    for shards in (Shards(count=1), Shards(count=3), Shards((0, 1), 2)):
        assert "roll" in await start_once(tmp_path / "game.db", shards)


async def test_a_stop_that_comes_as_a_shard_connects_is_not_lost(tmp_path, monkeypatch):
    async def connect(*_):
        async def identify():
            asyncio.get_running_loop().call_soon(launching.cancel)

        await asyncio.wait_for(asyncio.create_task(identify()), 5)

    monkeypatch.setattr(discord.AutoShardedClient, "launch_shard", connect)
    launching = asyncio.create_task(create_bot(tmp_path / "game.db").launch_shard(None, 0))
    await asyncio.wait([launching])
    assert launching.cancelled()
