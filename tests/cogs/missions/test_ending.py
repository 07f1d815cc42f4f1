"""What `/mission end` does with all that is still under way."""

import pytest

from tests.support.trackers import Tracker

SMOOTH = [10, 10]  # Both resleeving tests passed.


@pytest.fixture(autouse=True)
async def _on_a_mission(gm, alice):
    await alice.bring("Sava", skills={"Infosec": 80})
    await (await gm("mission start")).fill()


async def asked_to_end(gm):
    return await (await gm("mission end")).fill(rez="2")


async def test_the_teams_fight_is_named_and_then_ended(group, gm, alice):
    await gm("initiative start")
    await alice("initiative join", 3)
    await gm("initiative next")
    asked = await asked_to_end(gm)
    assert ("fight" in asked, asked.public_text) == (True, "")
    await asked.press("Cancel")
    assert Tracker(group).lines

    ended = await (await asked_to_end(gm)).press("Go ahead")
    assert "Rez 0 → 2" in ended.public_text
    assert "no tracker" in await gm("initiative next")
    assert Tracker(group).time == 3


async def test_a_fight_elsewhere_ends_only_if_one_of_the_team_is_in_it(group, gm, alice):
    theirs, others = map(group.guild.create_text_channel, ["docks", "rivals"])
    await gm("npc create", name="Guard")
    for channel, who in [(theirs, "Sava"), (others, "Guard")]:
        await gm("initiative start", channel=channel)
        await gm("initiative add", 3, who=who, channel=channel)
    ended = await (await asked_to_end(gm)).press("Go ahead")
    assert "fight" not in ended.public_text.lower()
    assert "no tracker" in await gm("initiative next", channel=theirs)
    assert "Guard" in await gm("initiative next", channel=others)


@pytest.mark.parametrize("private", [False, True])
async def test_the_teams_hacker_logs_off(gm, alice, bob, private):
    await gm("hack system", name="Vault")
    await alice("hack intrude", 47, 83, system="Vault", private=private)
    asked = await asked_to_end(gm)
    assert "Sava's hack of Vault" in asked
    await asked.press("Go ahead")
    assert (await alice("hack status", system="Vault")).titles == ["Sava is out of Vault"]
    assert ("Vault" in bob.everything_seen()) is not private


async def test_a_hack_that_waits_on_a_pool_point_waits_no_more(gm, alice):
    await alice("character set", field="Morph", value="Menton")
    await gm("hack system", name="Vault")
    card = await alice("hack intrude", 91, 83, system="Vault")
    assert any(label.startswith("Flip") for label in card.buttons)
    await (await asked_to_end(gm)).press("Go ahead")
    assert (await alice("hack status", system="Vault")).titles == ["Sava is out of Vault"]
    assert not (await alice("pending")).buttons


async def test_an_npcs_hack_is_left_to_the_gm(gm):
    await gm("npc create", name="Rival", threat=0)
    await gm("hack system", name="Vault")
    await gm("hack intrude", 47, 83, system="Vault", character="Rival")
    assert "Rez 0 → 2" in (await asked_to_end(gm)).public_text
    assert "Rival is in Vault" in await gm("hack status", system="Vault")


async def test_one_who_jams_a_drone_comes_home_without_it(gm, alice):
    await alice("egocast")
    await alice("character set", field="Morph", value="Splicer")
    await alice("gear add", item="Gnat")
    await alice("drone deploy", 0, name="Gnat", mode="jammed")
    ended = await (await gm("mission end")).fill(dice=SMOOTH)
    assert "egocasts home" in ended
    assert "Gnat: stashed" in await alice("sheet")


async def test_drones_are_recalled_unasked(gm, alice):
    await alice("gear add", item="Gnat")
    await alice("drone deploy", name="Gnat")
    assert "Sava recalls Gnat" in (await asked_to_end(gm)).public_text
    assert "Gnat: not deployed" in await alice("sheet")
