"""One player against another: neither reads what their character would not know."""

import pytest

from tests.support.playing import text_of


@pytest.fixture(autouse=True)
async def _rivals(gm, alice, bob):
    await alice.bring("Ivo", skills={"Infosec": 80})
    morph = {"model": "Flat", "pools": {"insight": 1}}
    await bob.bring("Una", morph=morph, skills={"Infosec": 63, "Research": 70})
    await gm("hack system", name="Una", firewall=57)


async def test_the_hacker_reads_nothing_of_the_defense(group, alice, bob):
    alarm = await alice("hack intrude", 12, 90, system="Una", method="brute force")
    assert alarm.pinged == ["Bob"]
    await group.restart()
    panel = await alarm.press("Defend", by=bob)
    assert ("Firewall 57" in panel, panel.public_text) == (True, "")
    assert "Traced to Ivo" in await panel.choose("Trace the intruder", dice=[66])
    for secret in ("Firewall 57", "Infosec 63", "Trace"):
        assert secret not in alice.everything_seen()


async def test_the_victim_is_not_told_who_typed(gm, alice, bob):
    told = await alice("hack intrude", 12, 90, system="Una", method="brute force")
    assert [message.flags.ephemeral for message in told.messages] == [True, False]
    record = await bob("history")
    assert "active alert" in record
    assert "Alice" not in record
    assert "active alert" not in await bob("history", user=alice)
    assert "/hack intrude by Alice" in await gm("history")


async def test_a_quick_hack_of_a_player_is_private(alice, bob):
    assert "every objective" in await alice("hack quick", 12, system="Una", objectives="mail")
    assert "Ivo hacks" not in bob.everything_seen()
    assert "own system" in await alice("hack quick", system="Ivo", objectives="mail")


async def test_a_defender_whose_point_holds_up_a_move_is_called(gm, alice, bob):
    await gm("hack system", name="Una", orders="active defense only")
    told = await alice("hack intrude", 12, 82, system="Una")
    assert ("Waiting on the other side" in told, told.pinged) == (True, ["Bob"])
    await (await told.press("Defend: your roll waits", by=bob)).press("Accept")
    assert "Ivo is in Una's PAN" in await told.press("Refresh")


async def test_a_secret_hacker_whose_point_holds_up_a_move_is_told_by_dm(gm, cara, bob):
    morph = {"model": "Flat", "pools": {"insight": 1}}
    await cara.bring("Kit", morph=morph, skills={"Infosec": 80})
    await gm("hack system", name="Vault", defender="60", orders="wait to be told")
    await (await cara("hack intrude", 12, 98, system="Vault", private=True)).press("Accept")
    truth = await (await gm("hack status", system="Vault")).choose("Trigger a passive")
    searched = await truth.press("Zero in", dice=[20, 95])
    (told,) = map(text_of, cara.member.user.dm_channel.history())
    assert "waiting on you" in told
    assert (searched.public_text, searched.pinged) == ("", [])
    assert "Flip to 59" in repr(await cara("pending"))
    assert "Kit" in await cara("me")
