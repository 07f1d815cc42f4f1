import discord
import pytest

from tests.support.playing import Player, text_of

READS = discord.PermissionOverwrite(view_channel=True)
BARRED = discord.PermissionOverwrite(view_channel=False)


async def campaign_at(player, channel):
    seen = await player("campaign list", channel=channel)
    (name,) = (f.name for f in seen.messages[0].embeds[0].fields if f.name.endswith(" (here)"))
    return name.removesuffix(" (here)")


async def press_elsewhere(group, player, seen, channel):
    """Press, in another channel, a copy of a message's first button."""
    view = discord.ui.View.from_message(seen.messages[-1], timeout=None)
    view.stop()
    copy = await group.env.bot.get_channel(channel.id).send("A copy", view=view)
    return await player.act(
        player.member.click(copy, custom_id=view.children[0].custom_id), channel
    )


@pytest.fixture
async def mars(group, gm, cara):
    """The channel of a second campaign, whose GM is Cara."""
    channel = group.guild.create_text_channel("mars")
    await gm("campaign create", name="Red Sands", gm=cara, channel=channel)
    return channel


@pytest.fixture
async def screen(group, gm):
    """The GM channel."""
    guild = group.guild
    overwrites = {guild.default_role: BARRED, gm.member: READS, guild.me: READS}
    channel = guild.create_text_channel("screen", overwrites=overwrites)
    assert "is copied to" in await gm("campaign gm-channel", to=channel)
    return channel


async def test_a_thread_follows_its_channel_and_a_channel_its_category(group, gm):
    guild = group.guild
    category = guild.create_category("Outer system")
    titan, europa = (guild.create_text_channel(n, category=category) for n in ("titan", "europa"))
    for channel in (titan, europa):
        await group.env.bot.get_channel(channel.id).create_thread(
            name="Scene", type=discord.ChannelType.public_thread
        )
    await gm("campaign create", name="Rimward", place=category)
    await gm("campaign create", name="Deep Ice", channel=europa.threads[0])
    places = (titan, titan.threads[0], europa, europa.threads[0], group.channel)
    assert [await campaign_at(gm, place) for place in places] == [
        *["Rimward"] * 2,
        *["Deep Ice"] * 2,
        "Main campaign",
    ]


async def test_a_forums_posts_follow_it(group, mars, gm):
    forum = group.guild.create_forum_channel("scenes")
    await group.env.bot.get_channel(forum.id).create_thread(name="Scene", content="It begins.")
    await gm("campaign tie", campaign="red sands", place=forum)
    assert await campaign_at(gm, forum.threads[0]) == "Red Sands"


async def test_a_campaign_keeps_all_it_holds_when_it_moves(group, mars, gm, alice):
    await alice("character sample", name="Sava", channel=mars)
    await gm("campaign untie", place=mars)
    assert await campaign_at(gm, mars) == "Main campaign"
    assert "No channel" in await gm("campaign list")
    luna = group.guild.create_text_channel("luna")
    assert list(await gm.suggest("campaign tie", "campaign", "red")) == ["Red Sands"]
    await gm("campaign tie", campaign="Red Sands", channel=luna)
    await gm("campaign rename", name="Grey Dust", channel=luna)
    await group.restart()
    assert await campaign_at(gm, luna) == "Grey Dust"
    assert (await alice("sheet", channel=luna)).titles[0] == "Sava"


async def test_a_gm_role_makes_its_holders_gms_of_one_campaign(group, mars, gm, alice):
    role = group.guild.create_role("Narrators")
    mara = group.seat("Mara", role)
    blind = await alice("roll", 17, dice="1d20", visibility="blind")
    assert (await blind.press("View", by=mara)).refused
    assert role.mention in (await gm("campaign gm-role", role=role)).public_text
    assert "1d20: 17" in await blind.press("View", by=mara)
    assert "Only a GM" in await mara("clock advance", by="1 day", channel=mars)
    await gm("campaign gm-role")
    assert (await blind.press("View", by=mara)).refused


async def test_everyone_cannot_be_the_gm_role(group, gm):
    assert "every secret" in await gm("campaign gm-role", role=group.guild.default_role)


async def test_the_gm_channel_gets_each_secret_roll_of_its_own_campaign(screen, mars, gm, alice):
    await alice("roll", 1, dice="1d20")
    await alice("roll", 2, dice="1d20", visibility="private")
    await alice("roll", 3, dice="1d20", visibility="blind")
    await alice("roll", 4, dice="1d20", visibility="blind", channel=mars)
    await gm("campaign gm-channel")
    await alice("roll", 5, dice="1d20", visibility="blind")
    copies = [text_of(message).splitlines()[0] for message in screen.history()]
    assert copies == ["Alice · 1d20: 2", "Alice · 1d20: 3"]


@pytest.mark.logs_errors
@pytest.mark.parametrize(("status", "code"), [(403, 50013), (404, 10003)])
async def test_a_roll_that_cannot_be_copied_is_safe_behind_view(
    group, screen, gm, alice, status, code
):
    group.env.inject_error("POST", f"/channels/{screen.id}/messages", status=status, code=code)
    blind = await alice("roll", 17, dice="1d20", visibility="blind")
    assert not screen.history()
    assert blind.public_text == "Alice rolls blind\nOnly a GM can view it."
    assert "GM channel" not in blind
    assert "can't copy" not in blind
    assert "1d20: 17" in await blind.press("View", by=gm)


async def test_the_gm_channel_is_private_open_to_the_bot_and_a_gms_choice(group, screen, gm, alice):
    guild = group.guild
    mute = discord.PermissionOverwrite(view_channel=True, send_messages=False)
    rights = {guild.default_role: BARRED, gm.member: READS, guild.me: mute}
    shut = guild.create_text_channel("shut", overwrites=rights)
    assert "Everyone can read #table" in await gm("campaign gm-channel", to=group.channel)
    assert "can't post in #shut" in await gm("campaign gm-channel", to=shut)
    assert "Only a GM" in await alice("campaign gm-channel")
    await alice("roll", 2, dice="1d20", visibility="blind")
    assert len(screen.history()) == 1


@pytest.mark.parametrize("where", ["campaign", "server"])
async def test_ids_from_another_campaign_or_server_are_refused(group, mars, gm, alice, cara, where):
    await alice.bring("Ivo", skills={"Guns": 60}, ego_flex=1)
    blind = await alice("roll", 17, dice="1d20", visibility="blind")
    missed = await alice("test", 61, skill="Guns")
    tracker = await gm("initiative start")
    outsider, channel = cara, mars
    if where == "server":
        guild = group.env.create_guild("Elsewhere")
        manager = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        channel = guild.create_text_channel("table")
        outsider = Player(group, guild.add_member(gm.member.user, roles=[manager]))
        await outsider("gm add", user=outsider, channel=channel)
    before = await group.state()
    for seen in (blind, missed, tracker):
        assert (await press_elsewhere(group, outsider, seen, channel)).refused
    assert await group.state() == before
    assert "success" in await missed.press("Flip")
