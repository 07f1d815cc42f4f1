"""The Infection Rating, its thresholds, and influence effects."""

import pytest

MISS = 98
QUIET = 98  # An Infection Test that the virus fails.
STIRS = 10  # One that it passes, with no superior.


async def rating(player):
    return (await player.export())["psi"].get("infection")


async def test_a_rating_of_30_and_a_mod_of_6_then_a_short_recharge(awaken, gm, alice):
    await awaken(alice, "Hex", "Pain", infection=30)
    seen = await alice("psi use", 20, MISS, 35, 3, 2, sleight="Pain", target="40")
    assert "Infection Rating 30 → 36" in seen
    assert "Influence: 1d6 [3] + 1 = 4" in seen
    assert "Cooperation with Allies" in seen
    await gm("clock advance", by="2 minutes")
    assert "Infection Rating 36 → 26" in await alice("recharge short", 1)


@pytest.mark.parametrize(("before", "length", "dice"), [(25, "short", [1]), (60, "long", [])])
async def test_a_recharge_goes_no_lower_than_the_base(awaken, alice, before, length, dice):
    await awaken(alice, "Hex", infection=before)
    assert f"{before} → 20" in await alice(f"recharge {length}", *dice)


async def test_an_influence_at_work_holds_the_rating_until_the_gm_says(awaken, gm, alice):
    await awaken(alice, "Hex", infection=30)
    await alice("psi infection", STIRS, 3, 6)
    held = await alice("recharge long")
    assert "infection holds" in held
    assert await rating(alice) == 30
    assert (await held.press("The influence was over")).refused
    assert "30 → 20" in await held.press("The influence was over", by=gm)


async def test_the_rating_stops_at_99_and_no_pool_alters_its_test(awaken, alice):
    await awaken(alice, "Hex", infection=95, moxie=2, level=1)
    seen = await alice("psi infection", STIRS, 1, 1, rise=10)
    assert "95 → 99" in seen
    assert not seen.buttons


@pytest.mark.parametrize(
    ("push", "moxie", "dice", "after"),
    [(None, 1, [], 26), ("power", 1, [QUIET], 32), ("power", 2, [], 32)],
)
async def test_moxie_skips_the_test_or_the_damage_and_the_rating_still_rises(
    awaken, alice, push, moxie, dice, after
):
    await awaken(alice, "Hex", "Pain", moxie=moxie)
    pushing = {"push": push} if push else {}
    await alice("psi use", 20, MISS, *dice, sleight="Pain", target="40", moxie=moxie, **pushing)
    sheet = await alice.export()
    assert sheet["psi"]["infection"] == after
    assert sheet["morph"]["spent"] == {"moxie": moxie}
    assert not sheet["morph"].get("damage")


async def test_a_critical_failure_quiets_the_virus_until_a_recharge(awaken, alice):
    await awaken(alice, "Hex")
    assert "goes dormant" in await alice("psi infection", 88)
    assert "still dormant" in await alice("psi infection", rise=4)
    await alice("recharge short", 1)
    assert "stays quiet" in await alice("psi infection", QUIET)


@pytest.fixture
async def taken(awaken, alice):
    await awaken(alice, "Hex")
    return await alice("psi infection", 11)


async def test_on_a_critical_success_the_gm_picks_the_effect(taken, gm, alice):
    assert (await taken.choose("Motivation (Spread Infection)")).refused
    seen = await taken.choose("Motivation (Spread Infection)", by=gm, dice=[4])
    assert "For 4 hours" in seen


async def test_the_effect_of_a_critical_success_can_be_rolled_instead(taken):
    assert "Paramnesia" in await taken.press("Roll 1d6", dice=[2, 1])


@pytest.mark.parametrize(("wil", "verdict"), [(30, "the virus wins"), (45, "shaken off")])
async def test_interference_is_a_wil_check_against_the_rating_plus_30(
    taken, gm, alice, wil, verdict
):
    await taken.press("Interference", by=gm)
    assert "hangs over" not in alice.everything_seen()
    assert "Interference" not in await alice("sheet")
    asked = await gm("psi interfere", 40, character="Hex")
    seen = await asked.press("Roll", by=alice, dice=[wil])
    assert verdict in seen
    assert "Rolled 40 against 50" in seen
    assert "No Interference" in await gm("psi interfere", character="Hex")


async def test_checkout_time_comes_with_the_next_long_recharge(taken, gm, alice):
    await taken.press("Checkout Time", by=gm)
    assert "Checkout" not in await alice("recharge long")
    seen = await gm("pending")
    assert "the virus had Hex's body" in seen
    await seen.press("Noted")
    assert "the virus had Hex's body" not in await gm("pending")


@pytest.mark.parametrize(("infection", "bonus", "insight"), [(32, 10, 1), (33, 20, 2)])
async def test_psi_chi_doubles_at_33(awaken, alice, infection, bonus, insight):
    await awaken(
        alice, "Hex", "Heightened Awareness", "Qualia", "Pattern Recognition", infection=infection
    )
    seen = await alice("test", MISS, skill="Perceive", extras="sleight Pattern Recognition")
    assert f"Heightened Awareness +{bonus}" in seen
    assert f"Pattern Recognition +{bonus}" in seen
    assert (await alice.export())["derived"]["pools"]["insight"] == insight


async def test_pushing_psi_chi_costs_5_and_doubles_it_for_minutes(awaken, gm, alice):
    await awaken(alice, "Hex", "Heightened Awareness")
    assert "always on" in await alice("psi use", sleight="Heightened Awareness")
    push = {"sleight": "Heightened Awareness", "push": "effect"}
    assert "20 → 25" in await alice("psi use", QUIET, **push)
    assert "already" in await alice("psi use", **push)
    assert "Awareness +20" in await alice("test", MISS, skill="Perceive")
    await gm("clock advance", by="3 minutes")
    assert "Awareness +10" in await alice("test", MISS, skill="Perceive")


async def test_a_rating_of_66_gives_one_free_push_while_it_lasts(awaken, alice):
    await awaken(alice, "Hex", "Mindlink", infection=65)
    await (await alice("psi infection", QUIET, rise=1)).press("Halve their WIL")
    seen = await alice("psi use", MISS, MISS, QUIET, sleight="Mindlink", target="40")
    assert "Half WIL Check 20" in seen
    assert "66 → 68" in seen
    assert "for free" in await alice("psi use", sleight="Mindlink", target="40", push="power")
    await alice("recharge short", 1)
    seen = await alice("psi use", MISS, MISS, QUIET, sleight="Mindlink", target="40")
    assert "Rolled 98 against 40" in seen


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
async def test_each_sub_strains_table(awaken, alice, strain):
    await awaken(alice, "Hex", strain=strain)
    await alice("psi infection", STIRS, 1, 4)
    assert (await alice.export())["morph"]["damage"] == 4
    for die, effect in enumerate(TABLES[strain].split("; "), 2):
        duration = [3] if "(" in effect else []
        seen = await alice("psi infection", STIRS, die, *duration)
        assert f"Hex · {effect}" in seen.titles
        if duration:
            assert ("3 hours" if "Motivation" in effect else "3 minutes") in seen


async def test_a_total_above_6_reads_as_6(awaken, alice):
    await awaken(alice, "Hex", infection=40)
    assert "Control Territory" in await alice("psi infection", 35, 6, 1)


@pytest.mark.parametrize(("infection", "penalty"), [(32, -10), (33, -20), (65, -20), (66, -30)])
async def test_a_behavior_is_stronger_at_each_threshold(awaken, gm, alice, infection, penalty):
    await awaken(alice, "Hex", infection=infection, level=1)
    await gm("psi influence", 2, character="Hex", effect="Grooming")
    assert f"(Grooming) {penalty}" in await alice("test", MISS, skill="Fray", extras="thwarted")
    assert "Grooming" not in await alice("test", MISS, skill="Fray")
    await gm("clock advance", by="2 minutes")
    assert (await alice("test", skill="Fray", extras="thwarted")).refused


@pytest.fixture
async def driven(awaken, alice):
    """Hex, with 2 stress, must control territory for 2 hours."""
    await awaken(alice, "Hex", stress=2)
    return await alice("psi infection", STIRS, 6, 2)


@pytest.mark.parametrize(("button", "stress"), [("Fulfilled", 1), ("Given up", 3)])
async def test_a_motivation_heals_or_costs_1d6_once(driven, gm, alice, button, stress):
    await driven.press(button, dice=[1])
    await gm("clock advance", by="1 day")
    assert (await alice.export())["stress"] == stress


async def test_a_motivation_that_runs_out_costs_1d6(driven, gm, alice):
    await gm("clock advance", by="119 minutes")
    await gm("clock advance", 3, by="1 minute")
    assert (await alice.export())["stress"] == 5
    assert "Nothing is waiting" in await alice("pending")


async def test_a_frenzy_breaks_out_on_a_failed_wil_check(awaken, gm, alice):
    await awaken(alice, "Hex", strain="Beast", morph={"model": "Flat", "damage": 6, "wounds": 1})
    seen = await (await alice("psi infection", STIRS, 6)).press("Bloodshed", dice=[MISS, 2])
    assert "it breaks out" in seen
    assert "against 25" in await alice("test", MISS, skill="Melee")
    await gm("clock advance", by="2 minutes")
    assert "against 5" in await alice("test", MISS, skill="Melee")


async def test_an_int_check_sees_through_a_hallucination(awaken, alice):
    await awaken(alice, "Hex", strain="Haunter", aptitudes={"int": 20})
    seen = await (await alice("psi infection", STIRS, 6)).press("It comes", dice=[50])
    assert "seen through" in seen


async def test_the_swarm_brings_its_trait_its_sleight_and_more_influences(gm, alice):
    await alice.bring("Hex")
    assert "Infection Rating 10" in await alice("psi infect", strain="Swarm")
    sheet = await alice.export()
    assert sheet["psi"]["sleights"] == ["Swarm Mind"]
    assert "Enhanced Behavior 2 (Swarm Unity)" in sheet["traits"]
    assert "Unity) -20" in await alice("test", MISS, skill="Fray", extras="thwarted unity")
    offered = " ".join(await gm.suggest("psi influence", "effect", character="Hex"))
    others = "Avoidance Cliquishness Grooming Hoard Socialize Eradicate Transform Spread"
    assert all(word in offered for word in others.split())
    assert "A GM can change that" in await alice("psi infect", strain="Beast")
    assert "Only a GM" in await alice("psi influence", character="Hex")
