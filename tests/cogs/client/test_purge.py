"""The timer, and the purge of a server that has removed the bot."""

import asyncio
from datetime import timedelta

import pytest
from simcord.backend.serializers import guild_create_payload

from bot import create_bot
from cogs.client.timer import Due, Timer

DAY = 24 * 60 * 60


@pytest.fixture
async def played(newcomers):
    """Quillon is on the group's server, and Berk on another, which keeps the bot."""
    await newcomers.alice.bring("Quillon")
    other = newcomers.env.create_guild()
    member = other.add_member(newcomers.env.create_user("Dee"))
    await member.slash(other.create_text_channel("table"), "character sample", name="Berk")
    return newcomers


async def announce(group, event, **more):
    group.env.backend.emit(event, {"id": str(group.guild.id)} | more)
    await group.env.advance_time(1)


async def wait(group, days):
    """Pass that long, at a stroke."""
    group.env.backend.advance_clock(days * DAY)
    await group.env.advance_time(1)


def cast(group):
    rows = group.sql("SELECT json_extract(body, '$.name') FROM documents WHERE kind = 'Ego'")
    return [name for (name,) in rows]


async def test_a_removed_server_is_erased_after_30_days_and_no_other_is(played):
    await announce(played, "GUILD_DELETE")
    await wait(played, 29.9)
    assert cast(played) == ["Quillon", "Berk"]
    await wait(played, 0.2)
    assert cast(played) == ["Berk"]
    files = b"".join(file.read_bytes() for file in played.path.parent.iterdir())
    assert b"Quillon" not in files
    assert str(played.guild.id).encode() not in files


async def test_an_outage_is_no_removal(played):
    await announce(played, "GUILD_DELETE", unavailable=True)
    await wait(played, 40)
    assert cast(played) == ["Quillon", "Berk"]


async def test_coming_back_cancels_the_purge_and_leaving_again_starts_afresh(played):
    await announce(played, "GUILD_DELETE")
    await wait(played, 20)
    backend = played.env.backend
    await announce(
        played, "GUILD_CREATE", **guild_create_payload(backend, backend.guilds[played.guild.id])
    )
    await announce(played, "GUILD_DELETE")
    await wait(played, 20)
    assert cast(played) == ["Quillon", "Berk"]
    await wait(played, 11)
    assert cast(played) == ["Berk"]


async def test_a_server_that_plays_on_without_the_bot_as_a_member_is_kept(played):
    await announce(played, "GUILD_DELETE")
    await wait(played, 20)
    await played.alice("roll", 3, dice="1d6")
    await wait(played, 29)
    assert cast(played) == ["Quillon", "Berk"]
    await wait(played, 2)
    assert cast(played) == ["Berk"]


async def test_a_start_catches_up_on_a_removal_and_a_purge_by_the_configs_period(played):
    async def start_after(days):
        old, new = played.env.bot, create_bot(played.path, purge_after_days=7)
        new.shard_count = 1
        played.env.backend.advance_clock(days * DAY)
        await played.env.restart_bot(new)
        await old.close()

    del played.env.backend.guilds[played.guild.id]  # Unannounced, as when the bot is off.
    await start_after(100)
    assert cast(played) == ["Quillon", "Berk"]
    await start_after(8)
    assert cast(played) == ["Berk"]


@pytest.mark.logs_errors
async def test_a_failure_stops_no_other_step_or_duty(caplog):
    done = asyncio.Event()

    async def fail():
        raise KeyError

    async def finish():
        done.set()

    class Broken:
        async def agenda(self, now):
            raise KeyError

    class Mixed:
        async def agenda(self, now):
            return [Due(now + timedelta(hours=1), fail), Due(now, fail), Due(now, finish)]

    timer = Timer(Broken(), Mixed())
    timer.wake()
    await asyncio.wait_for(done.wait(), 5)
    timer.stop()
    assert caplog.messages == ["Error in the timer's Broken", "Error in the timer's Mixed"]
