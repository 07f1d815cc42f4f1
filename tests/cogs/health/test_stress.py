"""WIL 15 gives a check of 45, Trauma Threshold 6, Lucidity 30 and Insanity Rating 60."""

import pytest

MOXIE = {"model": "Flat", "pools": {"moxie": 1}}


@pytest.fixture
async def amaru(alice):
    await alice.bring("Amaru")
    return alice


async def test_a_passed_test_gives_no_stress_unless_the_value_says_so(amaru):
    seen = await amaru("stress test", 2, sv="Betrayal")
    assert seen.titles == ["Amaru · Stress test passed: no stress"]
    assert "Betrayal · Helplessness · SV 1d6" in seen


async def test_amarus_torture_from_the_book(amaru):
    seen = await amaru("stress test", 95, 4, sv="1d6+2/half", category="helplessness")
    assert seen.titles == [
        "Amaru · Stress test failed: 6 stress, 1 trauma",
        "Amaru · Trauma check: waiting for the roll",
    ]
    for line in ("Stress 0 → 6 of 30", "Traumas 0 → 1", "Hardening to helplessness: 1 of 5"):
        assert line in seen.public_text
    assert "WIL Check 45 · 1 trauma -10" in seen


async def test_half_on_a_success_rolls_the_same_dice(amaru):
    seen = await amaru("stress test", 2, 4, sv="1d6+2/half")
    assert seen.titles == ["Amaru · Stress test passed: 3 stress"]
    assert "halved to 3" in seen


@pytest.mark.parametrize(
    ("dice", "outcome"), [((11,), "passed: 1 stress"), ((99, 3), "failed: 3 stress")]
)
async def test_a_critical_changes_no_stress(amaru, dice, outcome):
    assert outcome in await amaru("stress test", *dice, sv="1d10/1")


async def test_a_test_waits_only_if_a_point_could_change_the_stress(alice):
    await alice.bring("Amaru", morph=MOXIE)
    assert (await alice("stress test", 14, sv="1d6")).buttons == []
    assert (await alice("stress test", 99, 1, sv="1d6")).buttons == []
    assert (await alice("stress test", 81, 1, sv="1d6/1d6")).buttons == []
    waiting = await alice("stress test", 81, sv="1d6")
    assert waiting.buttons == ["Flip to 18 (Moxie)", "Accept"]
    assert "Stress 2 of 30" in await alice("sheet")
    assert "passed: no stress" in await waiting.press("Flip")


async def test_the_stress_dice_are_rolled_on_accepting(alice):
    await alice.bring("Amaru", morph=MOXIE)
    waiting = await alice("stress test", 81, sv="1d6")
    assert "failed: 5 stress" in await waiting.press("Accept", dice=[5])


async def test_a_stress_test_takes_its_modifiers(alice):
    await alice.bring("Amaru", traits=["Stalwart"], morph=MOXIE | {"ware": ["Stress Control"]})
    seen = await alice("stress test", 2, sv="1d6", modifier=-20, fear=True, spend="boost")
    assert "WIL Check 45 · Modifier -20 · Stalwart +10 · Stress Control +10 · Moxie +20" in seen


@pytest.mark.parametrize(("amount", "traumas"), [(5, 0), (6, 1), (11, 1), (12, 2), (18, 3)])
async def test_traumas_are_whole_multiples_of_the_threshold(amaru, amount, traumas):
    await amaru("stress add", amount=amount)
    assert (await amaru.export())["traumas"] == traumas


async def test_stress_from_two_sources_makes_no_trauma_between_them(amaru):
    await amaru("stress add", amount=5)
    assert (await amaru("stress add", amount=5)).titles == ["Amaru takes 5 stress"]


async def test_two_traumas_are_minus_20_to_tests_and_minus_2_to_initiative(amaru):
    await amaru("stress add", amount=12)
    assert "COG Check 45 · 2 traumas -20" in await amaru("test", 12, skill="COG")
    assert "Initiative 6 → 4" in await amaru("sheet")


@pytest.mark.parametrize(
    ("amount", "dice", "reaction"),
    [
        (6, [35], "keeps steady"),
        (6, [36], "disoriented"),
        (12, [25], "disoriented"),
        (12, [26, 1], "acute stress, fight"),
        (12, [26, 2], "acute stress, fight"),
        (12, [26, 3], "acute stress, flight"),
        (12, [26, 4], "acute stress, flight"),
        (12, [26, 5], "acute stress, detachment"),
        (12, [26, 6], "acute stress, detachment"),
    ],
)
async def test_a_trauma_check_counts_the_new_traumas(amaru, amount, dice, reaction):
    asked = await amaru("stress add", amount=amount)
    assert (await asked.press("Roll", dice=dice)).titles == [f"Amaru · Trauma check: {reaction}"]


async def test_detachment_lasts_an_hour(amaru):
    await (await amaru("stress add", amount=12)).press("Roll", dice=[80, 6])
    assert "Detachment · 1 hour left" in await amaru("sheet")


async def test_mental_fortitude_makes_acute_stress_a_disorientation_check(alice):
    await alice.bring("Amaru", traits=["Mental Fortitude"])
    asked = await alice("stress add", amount=12)
    assert "Trauma check: disoriented" in await asked.press("Roll", dice=[80])


async def test_reaching_lucidity_is_a_breakdown_and_one_disorder_a_month(alice, gm):
    await alice.bring("Amaru", stress=28)
    assert (await alice("stress add", amount=1)).titles == ["Amaru takes 1 stress"]
    broken = await alice("stress add", 4, amount=1, category="violence")
    assert "Breakdown: 1d6 = 4 hours.\nGains Mental Disorder (triggered by violence)" in broken
    assert "Breakdown · 4 hours left" in await alice("sheet")
    await gm("clock advance", by="29 days")
    assert "No new disorder" in await alice("stress add", 1, amount=1)
    await gm("clock advance", by="1 day")
    assert "Gains Mental Disorder" in await alice("stress add", 1, amount=1)
    assert len((await alice.export())["traits"]) == 2


async def test_traumas_alone_cause_no_disorder(alice):
    await alice.bring("Amaru", traumas=9)
    await alice("stress add", amount=6)
    assert (await alice.export())["traits"] == []


async def test_reaching_the_insanity_rating_loses_the_ego(alice):
    await alice.bring("Amaru", stress=54)
    seen = await alice("stress add", amount=6)
    assert (seen.titles, seen.buttons) == (["Amaru takes 6 stress, the ego is lost"], [])
    assert "Lost" in await alice("sheet")


async def test_the_fifth_traumatic_event_hardens_to_its_category_alone(alice):
    await alice.bring("Amaru", skills={"Persuade": 50}, hardening={"violence": 3})
    assert "Hardening" not in await alice("stress add", amount=5, category="violence")
    assert "4 of 5" in await alice("stress add", amount=12, category="violence")
    assert "Hardened to violence" in await alice("stress add", amount=6, category="violence")
    await alice("stress heal", amount=23, traumas=3)
    assert "hardened to violence: no stress" in await alice("stress test", sv="Gruesome scene")
    assert "no stress" in await alice("stress add", amount=9, category="violence")
    assert "Hardening (Violence) -10" in await alice("stress test", 2, sv="Betrayal")
    assert "against 40 " in await alice("test", 12, skill="Persuade")


@pytest.mark.parametrize(("traits", "hardens"), [([], False), (["Psi"], True)])
async def test_only_an_async_hardens_to_the_unknown(alice, traits, hardens):
    await alice.bring("Amaru", traits=traits)
    assert ("Hardening" in await alice("stress add", amount=6, category="unknown")) is hardens


async def test_a_disorder_with_that_trigger_is_set_off_and_blocks_hardening(alice):
    await alice.bring("Amaru", traits=["Mental Disorder (PTSD, violence)"])
    seen = await alice("stress add", amount=6, category="violence")
    assert "This sets off Mental Disorder (PTSD, violence)" in seen
    assert "Hardening" not in seen


async def test_healing_stops_at_zero_and_ends_a_breakdown(alice):
    await alice.bring("Amaru", stress=29, traumas=2)
    await alice("stress add", 6, amount=1)
    assert "Give an amount" in await alice("stress heal")
    healed = await alice("stress heal", amount=99, traumas=1)
    assert healed.titles == ["Amaru heals 30 stress and 1 trauma"]
    assert "Breakdown" not in await alice("sheet")
    assert "0 stress and 1 trauma" in await alice("stress heal", amount=1)


async def test_a_bad_stress_value_is_refused_before_the_roll(amaru):
    assert (await amaru("stress test", sv="1d6/hlaf")).refused


async def test_autocomplete_offers_the_named_sources_with_their_values(amaru):
    assert await amaru.suggest("stress test", "sv", "severe") == {
        "Severe torture (helplessness): SV 1d10+2/half": "Severe torture"
    }
    assert await amaru.suggest("stress test", "sv", "1d6/1") == {"1d6/1 · stress value": "1d6/1"}
