"""/gm check, and who may read the GM channel."""

import discord
import pytest

from tests.support.playing import text_of

READS = discord.PermissionOverwrite(view_channel=True)
BARRED = discord.PermissionOverwrite(view_channel=False)


def private(group, name, *readers):
    guild = group.guild
    let_in = dict.fromkeys([group.gm.member, guild.me, *readers], READS)
    return guild.create_text_channel(name, overwrites={guild.default_role: BARRED} | let_in)


def sent(group, method, channel):
    path = f"/channels/{channel.id}/messages"
    return [r for r in group.env.http_requests if r.method == method and r.path.startswith(path)]


@pytest.fixture
async def screen(group, gm):
    channel = private(group, "screen")
    assert "is copied to" in await gm("campaign gm-channel", to=channel)
    return channel


async def test_each_sample_is_posted_edited_and_removed(group, gm, alice, screen):
    before = alice.everything_seen()
    seen = await gm("gm check")
    assert seen.titles == ["This channel: all is well", "GM channel: all is well"]
    assert [len(sent(group, m, group.channel)) for m in ("POST", "PATCH", "DELETE")] == [11] * 3
    assert [len(sent(group, m, screen)) for m in ("POST", "PATCH", "DELETE")] == [1, 1, 1]
    posts = str([request.json for request in sent(group, "POST", group.channel)])
    for part in ("'min_values': 0", "'Next'", "'Reveal'", f"<@{gm.member.id}>", "sample.txt"):
        assert part in posts
    assert "'accessory'" in posts
    assert alice.everything_seen() == before
    assert not screen.history()


async def test_a_host_checks_a_server_that_has_no_gm_yet(newcomers):
    seen = await newcomers.gm("gm check")
    assert seen.titles == ["This channel: all is well", "GM channel: none", "No GM"]
    assert (await newcomers.alice("gm check")).refused


@pytest.mark.parametrize(
    ("method", "path", "verb", "left"),
    [("POST", "", "post", 0), ("PATCH", "/*", "edit", 0), ("DELETE", "/*", "remove", 1)],
)
async def test_a_refused_sample_is_named_and_the_rest_are_tried(
    group, gm, method, path, verb, left
):
    before = len(group.channel.history(viewer=group.alice.member))
    where = f"/channels/{group.channel.id}/messages{path}"
    group.env.inject_error(method, where, status=400, code=50035, times=1)
    seen = await gm("gm check")
    assert "This channel: a sample was refused" in seen.titles
    assert f"Discord refused to {verb} a card: 400" in seen
    assert "Posted, edited and removed: buttons, a menu" in seen
    assert len(group.channel.history(viewer=group.alice.member)) == before + left


@pytest.mark.parametrize(
    ("flag", "name"),
    [
        ("view_channel", "View Channel"),
        ("send_messages", "Send Messages"),
        ("embed_links", "Embed Links"),
    ],
)
async def test_a_missing_permission_is_named_and_nothing_is_posted(group, gm, flag, name):
    denied = {group.guild.me: discord.PermissionOverwrite(**{flag: False})}
    channel = group.guild.create_text_channel("shut", overwrites=denied)
    seen = await gm("gm check", channel=channel)
    assert seen.titles[0] == "This channel: permissions are missing"
    assert f"Grant {name}:" in seen
    assert not sent(group, "POST", channel)


async def test_a_deleted_gm_channel_is_reported(group, gm, screen):
    group.env.backend.delete_channel(screen.id)
    assert "GM channel: deleted" in (await gm("gm check")).titles


async def test_a_channel_that_a_role_or_a_player_reads_is_no_gm_channel(group, gm, alice):
    players = group.guild.create_role("Players")
    seen = await gm("campaign gm-channel", to=private(group, "lounge", players))
    assert seen.refused
    assert "the role Players can read #lounge" in seen
    seen = await gm("campaign gm-channel", to=private(group, "aside", alice.member))
    assert seen.refused
    assert "Alice can read #aside" in seen


async def test_the_gm_role_its_holders_and_administrators_may_read_it(group, gm):
    keepers = group.guild.create_role("Keepers")
    group.guild.create_role("Staff", permissions=discord.Permissions(administrator=True))
    channel = private(group, "screen", keepers, group.seat("Kim", keepers).member)
    assert "/campaign gm-role" in await gm("campaign gm-channel", to=channel)
    await gm("campaign gm-role", role=keepers)
    assert "is copied to" in await gm("campaign gm-channel", to=channel)


async def test_copies_stop_once_someone_who_is_no_gm_can_read_them(group, gm, alice, bob):
    await gm("gm add", user=bob)
    channel = private(group, "screen", bob.member)
    await gm("campaign gm-channel", to=channel)
    await alice("roll", 1, dice="1d20", visibility="blind")
    await gm("gm remove", user=bob)
    assert "can read" not in await alice("roll", 2, dice="1d20", visibility="blind")
    assert "Bob can read #screen" in await gm("roll", 3, dice="1d20", visibility="blind")
    copy, notice = map(text_of, channel.history())
    assert copy.startswith("Alice · 1d20: 1")
    assert notice.startswith("Secret rolls are not copied here. Besides the GMs, Bob can read")
    assert "GM channel: secret rolls are not being copied" in (await gm("gm check")).titles


async def test_gms_who_read_through_an_unnamed_role_are_told_at_a_players_roll(group, gm, alice):
    role = group.guild.create_role("Wardens")
    await gm("campaign gm-role", role=role)
    await gm("campaign gm-channel", to=(channel := private(group, "screen", role)))
    await gm("campaign gm-role")
    await alice("roll", 2, dice="1d20", visibility="blind")
    [notice] = channel.history()
    assert "/campaign gm-role" in text_of(notice)
