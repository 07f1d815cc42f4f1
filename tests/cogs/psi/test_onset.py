"""Becoming an async in play, and what a sheet may then hold."""

import pytest


async def test_a_new_async_picks_a_free_sleight_and_a_negative_trait(alice, bob):
    await alice.bring("Hex")
    offer = await alice("psi infect", strain="Beast", level=2)
    assert offer.options == [
        "High Pain Threshold", "Burst of Adrenaline", "Psychic Stab",
        "Mental Disorder (ADHD)", "Mental Disorder (Anxiety)", "Mental Disorder (PTSD)",
    ]  # fmt: skip
    assert (await offer.choose("Psychic Stab", by=bob)).refused
    rest = await offer.choose("Psychic Stab")
    assert "Hex picks a negative trait" in rest
    assert not (await rest.choose("Mental Disorder (PTSD)")).options
    sheet = await alice.export()
    assert sheet["psi"]["sleights"] == ["Psychic Stab"]
    assert sheet["traits"] == ["Psi 2", "Mental Disorder (PTSD)"]


async def test_level_1_takes_the_psi_chi_sleight_and_level_2_gives_no_second(gm, alice):
    await alice.bring("Hex")
    offer = await alice("psi infect", strain="Beast")
    assert "Gains Psi and High Pain Threshold." in offer
    await offer.choose("Mental Disorder (ADHD)")
    raised = await gm("psi infect", character="Hex", strain="Beast", level=2)
    assert "Gains Psi 2." in raised
    assert not raised.options


async def test_a_new_sub_strain_replaces_the_open_choice_and_says_what_is_left_over(gm, alice):
    await alice.bring("Hex")
    offer = await alice("psi infect", strain="Beast", level=2)
    await gm("psi infect", character="Hex", strain="Swarm")
    assert (await offer.choose("Psychic Stab")).refused
    seen = await gm("psi infect", character="Hex", strain="Haunter")
    assert "Keeps Enhanced Behavior 2 (Swarm Unity)" in seen
    assert "Swarm Mind is only for the Swarm sub-strain" in seen


async def test_a_sheet_refuses_the_swarms_sleights_to_another_sub_strain(awaken, alice):
    await awaken(alice, "Hex", strain="Beast")
    seen = await alice("character set", field="Sleight", value="Swarm Aid")
    assert seen.refused
    assert "Swarm Aid is only for the Swarm sub-strain" in seen
    assert "Sleight added" in await alice("character set", field="Sleight", value="Conjoin")
    assert "Beast → Swarm" in await alice("character set", field="Strain", value="the swarm")
    assert "Sleight added" in await alice("character set", field="Sleight", value="Swarm Mind")
    assert "Swarm Mind is only for" in await alice("character set", field="Strain", value="Beast")
    assert "removed" in await alice("character set", field="Sleight", value="remove Swarm Mind")


@pytest.mark.parametrize(
    ("sleight", "note"),
    [("Swarm Aid", "does nothing without Swarm Mind"), ("Pain", "needs Psi 2")],
)
async def test_a_sleight_that_cannot_be_used_yet_gets_a_note(awaken, alice, bob, sleight, note):
    assert note in await awaken(alice, "Ana", sleight, level=1)
    await awaken(bob, "Bo", level=1)
    assert note in await bob("character set", field="Sleight", value=sleight)
