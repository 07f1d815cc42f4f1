"""Becoming an async in play, and what a sheet may then hold."""

import pytest

from rules.core.base.refusal import Refusal
from rules.core.engine.events import Change
from rules.identity.psi.onset import become_async
from tests.support.asyncs import awaken
from tests.support.minds import notices, words
from tests.support.moves import set_field
from tests.support.tabletop import refused


async def test_a_new_async_picks_a_free_sleight_and_a_negative_trait(alice, bob):
    await alice.bring("Hex")
    offer = await alice.acts(become_async, "Beast", 2)
    assert offer.options == [
        "High Pain Threshold", "Burst of Adrenaline", "Psychic Stab",
        "Mental Disorder (ADHD)", "Mental Disorder (Anxiety)", "Mental Disorder (PTSD)",
    ]  # fmt: skip
    with pytest.raises(Refusal):
        await offer.choose("Psychic Stab", by=bob)
    left = await offer.choose("Psychic Stab")
    assert left.options == offer.options[3:]
    assert not (await left.choose("Mental Disorder (PTSD)")).options
    sheet = await alice.export()
    assert sheet["psi"]["sleights"] == ["Psychic Stab"]
    assert sheet["traits"] == ["Psi 2", "Mental Disorder (PTSD)"]


async def test_level_1_takes_the_psi_chi_sleight_and_level_2_gives_no_second(gm, alice):
    await alice.bring("Hex")
    await (await alice.acts(become_async, "Beast", None)).choose("Mental Disorder (ADHD)")
    first = await alice.export()
    assert not (await gm.acts(become_async, "Beast", 2, character="Hex")).options
    raised = await alice.export()
    assert first["psi"]["sleights"] == raised["psi"]["sleights"] == ["High Pain Threshold"]
    assert set(first["traits"]) ^ set(raised["traits"]) == {"Psi", "Psi 2"}


async def test_a_new_sub_strain_replaces_the_open_choice_and_says_what_is_left_over(gm, alice):
    await alice.bring("Hex")
    offer = await alice.acts(become_async, "Beast", 2)
    await gm.acts(become_async, "Swarm", None, character="Hex")
    with pytest.raises(Refusal):
        await offer.choose("Psychic Stab")
    said = notices(await gm.acts(become_async, "Haunter", None, character="Hex"))
    assert "Keeps Enhanced Behavior 2 (Swarm Unity)" in said
    assert "Swarm Mind is only for the Swarm sub-strain" in said


async def test_a_sheet_refuses_the_swarms_sleights_to_another_sub_strain(alice):
    await awaken(alice, "Hex", strain="Beast")
    with refused("Swarm Aid is only for the Swarm sub-strain"):
        await alice(set_field, "Sleight", "Swarm Aid")
    await alice(set_field, "Sleight", "Conjoin")
    change = (await alice(set_field, "Strain", "the swarm")).one(Change)
    assert (change.before, change.after) == ("Beast", "Swarm")
    await alice(set_field, "Sleight", "Swarm Mind")
    assert (await alice.export())["psi"]["sleights"] == ["Conjoin", "Swarm Mind"]
    assert "swarm mind is only for" in words(await alice(set_field, "Strain", "Beast"))
    await alice(set_field, "Sleight", "remove Swarm Mind")
    assert (await alice.export())["psi"]["sleights"] == ["Conjoin"]


@pytest.mark.parametrize(
    ("sleight", "note"),
    [("Swarm Aid", "does nothing without Swarm Mind"), ("Pain", "needs Psi 2")],
)
async def test_a_sleight_that_cannot_be_used_yet_gets_a_note(alice, bob, sleight, note):
    assert note.lower() in words(await awaken(alice, "Ana", sleight, level=1))
    await awaken(bob, "Bo", level=1)
    assert note in notices(await bob(set_field, "Sleight", sleight))
