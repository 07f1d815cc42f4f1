import discord
import pytest

from tests.support.playing import Player


@pytest.fixture(params=["thread", "forum post"])
async def side(request, group):
    """A thread or a forum post, in which the bot may send no ordinary message."""
    bot = group.env.bot
    if request.param == "thread":
        parent = group.guild.create_text_channel("scenes")
        await bot.get_channel(parent.id).create_thread(
            name="Scene", type=discord.ChannelType.public_thread
        )
    else:
        parent = group.guild.create_forum_channel("scenes")
        await bot.get_channel(parent.id).create_thread(name="Scene", content="It begins.")
    group.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await group.env.settle()
    return parent.threads[0]


async def test_a_thread_has_the_servers_characters_gm_and_buttons(side, alice, gm):
    await alice.bring("Ivo", skills={"Guns": 60}, ego_flex=1)
    missed = await alice("test", 61, skill="Guns", channel=side)
    assert "Ivo · Guns: success" in (await missed.press("Flip")).public_text
    blind = await alice("roll", 3, dice="1d6", visibility="blind", channel=side)
    assert "1d6: 3" in (await blind.press("Reveal", by=gm)).public_text


async def test_a_character_pinned_to_a_channel_plays_there_and_in_its_threads(group, alice):
    other = group.guild.create_text_channel("mars")
    await group.env.bot.get_channel(other.id).create_thread(
        name="Scene", type=discord.ChannelType.public_thread
    )
    await alice.bring("Ivo")
    await alice.bring("Una")
    await alice("character use", character="Ivo", here=True, channel=other)
    for channel, name in [(other, "Ivo"), (other.threads[0], "Ivo"), (group.channel, "Una")]:
        assert (await alice("sheet", channel=channel)).titles == [name]
    await alice("character use", character="Una", channel=other)
    assert (await alice("sheet", channel=other)).titles == ["Una"]


async def test_two_servers_share_nothing(newcomers):
    group, alice, gm = newcomers, newcomers.alice, newcomers.gm
    await gm("gm add", user=gm)
    await alice.bring("Ivo")
    await gm("clock advance", by="1 day")
    guild = group.env.create_guild("Elsewhere")
    channel = guild.create_text_channel("table")
    visitor, former_gm = (Player(group, guild.add_member(p.member.user)) for p in (alice, gm))
    assert "no character called" in await visitor("sheet", character="Ivo", channel=channel)
    assert "Only a GM" in await former_gm("clock advance", by="1 day", channel=channel)
    assert "nothing to undo" in await former_gm("undo", channel=channel)
    assert (await visitor("clock show", channel=channel)).titles == ["Day 1, 00:00"]
