"""Influence effects."""

import pytest

from rules.core.base.durations import HOUR, MINUTE
from rules.identity.psi.influence import Influenced, Outburst, impose_influence
from rules.identity.psi.onset import become_async
from rules.identity.psi.strains import Influence, Urge, influences_of
from tests.support.asyncs import STIRS, awaken, stir
from tests.support.minds import MISS, target, terms
from tests.support.moves import advance, roll
from tests.support.tabletop import refused

TABLES = {
    "Architect": "Enhanced Behavior (Arrogance); Restricted Behavior (Relaxation); "
    "Motivation (Hoard); Motivation (Expose Inner Workings); Motivation (Create)",
    "Beast": "Enhanced Behavior (Aggression); Restricted Behavior (Remorse); "
    "Motivation (Domination); Motivation (No Quarter); Frenzy",
    "Haunter": "Enhanced Behavior (Avoidance); Enhanced Behavior (Mistrust); "
    "Motivation (Cut Ties); Motivation (Isolation); Hallucination",
    "Stranger": "Enhanced Behavior (Deceit); Enhanced Behavior (Self-Sabotage); "
    "Motivation (Foil Plans); Motivation (Manipulation); Motivation (Test Limits)",
    "Xenomorph": "Enhanced Behavior (Non-verbal Communication); Enhanced Behavior (Cliquishness); "
    "Motivation (Transform Environment); Motivation (Control Territory); "
    "Motivation (Express True Form)",
    "Swarm": "Mental Disorder (Paramnesia); Restricted Behavior (Physical Communication); "
    "Enhanced Behavior (Cooperation with Allies); Enhanced Behavior (Specialized Role); "
    "Motivation (Control Territory)",
}


@pytest.mark.parametrize("strain", TABLES)
async def test_each_sub_strains_table(alice, strain):
    await awaken(alice, "Hex", strain=strain)
    await stir(alice, STIRS, 1, 4)
    assert (await alice.export())["morph"]["damage"] == 4
    for die, effect in enumerate(TABLES[strain].split("; "), 2):
        duration = [3] if "(" in effect else []
        felt = (await stir(alice, STIRS, die, *duration)).one(Influenced)
        assert felt.influence.label == effect
        if duration:
            assert felt.lasts == 3 * (HOUR if "Motivation" in effect else MINUTE)


async def test_a_total_above_6_reads_as_6(alice):
    await awaken(alice, "Hex", infection=40)
    assert (await stir(alice, 35, 6, 1)).one(Influence).detail == "Control Territory"


@pytest.mark.parametrize(("infection", "penalty"), [(32, -10), (33, -20), (65, -20), (66, -30)])
async def test_a_behavior_is_stronger_at_each_threshold(gm, alice, infection, penalty):
    await awaken(alice, "Hex", infection=infection, level=1)
    await gm.acts(impose_influence, "Grooming", character="Hex", dice=[2])
    (thwarted,) = (await target(alice, "Fray", extras="thwarted")).modifiers
    assert "(Grooming)" in thwarted.name
    assert thwarted.value == penalty
    assert not await terms(alice, "Fray")
    await gm(advance, "2 minutes")
    with refused("no Enhanced or Restricted Behavior"):
        await alice(roll, "Fray", extras="thwarted")


@pytest.fixture
async def driven(alice):
    """Hex, with 2 stress, must control territory for 2 hours."""
    await awaken(alice, "Hex", stress=2)
    return await stir(alice, STIRS, 6, 2)


@pytest.mark.parametrize(("button", "stress"), [("Fulfilled", 1), ("Given up", 3)])
async def test_a_motivation_heals_or_costs_1d6_once(driven, gm, alice, button, stress):
    await driven.press(button, dice=[1])
    await gm(advance, "1 day")
    assert (await alice.export())["stress"] == stress


async def test_a_motivation_that_runs_out_costs_1d6(driven, gm, alice):
    await gm(advance, "119 minutes")
    await gm(advance, "1 minute", dice=[3])
    assert (await alice.export())["stress"] == 5
    assert not (await alice.pending()).buttons


async def test_a_frenzy_breaks_out_on_a_failed_wil_check(gm, alice):
    await awaken(alice, "Hex", strain="Beast", morph={"model": "Flat", "damage": 6, "wounds": 1})
    told = await (await stir(alice, STIRS, 6)).press("Bloodshed", dice=[MISS, 2])
    assert told.one(Outburst).lasts == 2 * MINUTE
    assert (await target(alice, "Melee")).value == 25
    await gm(advance, "2 minutes")
    assert (await target(alice, "Melee")).value == 5


async def test_an_int_check_sees_through_a_hallucination(alice):
    await awaken(alice, "Hex", strain="Haunter", aptitudes={"int": 20})
    outburst = (await (await stir(alice, STIRS, 6)).press("It comes", dice=[50])).one(Outburst)
    assert (outburst.kind, outburst.test.grade.success) == (Urge.HALLUCINATION, True)


async def test_the_swarm_brings_its_trait_its_sleight_and_more_influences(group, alice):
    await alice.bring("Hex")
    await alice.acts(become_async, "Swarm", None)
    assert (await group.character("Hex")).infection == 10
    sheet, unity = await alice.export(), "Enhanced Behavior 2 (Swarm Unity)"
    assert sheet["psi"]["sleights"] == ["Swarm Mind"]
    assert unity in sheet["traits"]
    assert list((await terms(alice, "Fray", extras="thwarted unity")).values()) == [-20]
    others = "Avoidance Cliquishness Grooming Hoard Socialize Eradicate Transform Spread"
    assert all(word in " ".join(influences_of("Swarm")) for word in others.split())
    with refused("A GM can change that"):
        await alice.acts(become_async, "Beast", None)
    with refused("Only a GM"):
        await alice.acts(impose_influence, None)
