"""/drone and the muse, with sample characters as they come."""

import random

import pytest

from tests.benchmarks.fight import WITH_A_DRONE, play_ambush
from tests.support.trackers import Tracker


async def test_a_samples_drone_is_deployed_jammed_and_recalled(alice):
    await alice("character sample", name="Hex")
    (name,) = await alice.suggest("drone deploy", "name")
    deployed = await alice("drone deploy", name=name, weapon="Medium Pistol")
    assert "Hex deploys Guardian Angel" in deployed.public_text
    assert len(deployed.messages) == 1
    assert "99 against 30" in await alice("test", 99, skill="Guns", character=name)
    assert "Guardian Angel: autonomous" in await alice("sheet")
    assert name not in (await alice("me")).options
    assert "DUR 25" in await alice("sheet", character=name)
    assert "Hex jams Guardian Angel" in await alice("drone deploy", 0, name=name, mode="jammed")
    assert "Hex recalls Guardian Angel" in await alice("drone recall")
    assert (await alice("drone recall")).refused


async def test_a_muse_is_suggested_and_rolls_but_is_not_exported(alice):
    await alice("character sample", name="Sava")
    assert "muse" in await alice.suggest("test", "character", "mu")
    assert await alice.suggest("test", "skill", "Inter", character="muse")
    rolled = await alice("test", 47, skill="Interface", character="muse")
    assert "Careza" in rolled.titles[0]
    assert "47 against 60" in rolled
    assert (await alice("character export", character="muse")).refused


async def test_the_turns_card_deploys_a_drone_into_the_fight(group, gm, alice):
    await alice.bring("Ivo", gear=["Gnat"])
    await gm("initiative start")
    await alice("initiative join", 3)
    hangar = await (await gm("initiative next")).press("Drones", by=alice)
    assert "Ivo deploys Gnat" in (await hangar.choose("Deploy Gnat", dice=[2])).public_text
    assert Tracker(group).lines == ["▶ 9 Ivo", "○ 6 Gnat"]


async def test_a_campaign_file_holds_a_packed_drones_damage(group, gm, alice):
    await alice.bring("Ivo", gear=["Guardian Angel"])
    await alice("drone deploy", name="Guardian Angel")
    await alice("damage take", amount=3, character="Guardian Angel")
    await alice("drone recall")
    file = "campaign.json", await (await gm("campaign export")).messages[0].attachments[0].read()
    annex = group.guild.create_text_channel("annex")
    await gm("campaign create", name="Annex", place=annex, gm=gm)
    await gm("campaign import", file=file, channel=annex)
    assert "damage 3 of 25" in await alice("drone deploy", name="Guardian Angel", channel=annex)


@pytest.mark.beyond_undo
async def test_four_and_a_drone_meet_two_headhunters_and_a_whipper_at_a_fights_cost(newcomers, rng):
    rng.randint = random.Random(0).randint
    counts = await play_ambush(newcomers)
    order = "\n".join(Tracker(newcomers).lines)
    assert all(name in order for name in ("Shrike", "Guardian Angel", "Headhunter", "Whipper"))
    assert counts["Attacks"] > 5
    assert all(counts[what] <= most for what, most in WITH_A_DRONE.items()), counts
