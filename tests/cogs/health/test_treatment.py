"""First aid, repair and therapy. Una has each skill at 70."""

import pytest


async def test_first_aid_heals_a_wound_and_1d10_with_1d6_a_superior(patient, alice, medic, harm):
    await patient(20, 2)
    asked = await medic("heal first-aid", patient="Ivo")
    healed = await asked.press("Agree", by=alice, dice=[69, 4, 2, 3])
    assert healed.titles == ["Ivo heals 9 damage and 1 wound"]
    assert "Takes 30 minutes" in healed
    assert await harm() == (11, 1)


async def test_first_aid_works_once_for_a_set_of_injuries(patient, alice):
    await patient(20, 2)
    assert "does not help" in await alice("heal first-aid", 98, healer_skill=60)
    await alice("heal first-aid", 12, 4, healer_skill=60)
    assert "already" in await alice("heal first-aid", healer_skill=60)
    await alice("damage take", amount=2)
    assert "heals 4 damage" in await alice("heal first-aid", 12, 4, healer_skill=60)


async def test_a_critical_failure_at_first_aid_does_1d10(patient, alice, harm):
    await patient(10, 0)
    await alice("heal first-aid", 88, 5, healer_skill=60)
    assert await harm() == (15, 0)


async def test_first_aid_is_late_after_a_day_and_useless_after_tech(patient, alice, gm):
    await patient(20, 0)
    await gm("clock advance", 1, by="24 hours")
    assert "Too late" not in await alice("heal first-aid", 98, healer_skill=60)
    await gm("clock advance", by="1 hour")
    assert "Too late" in await alice("heal first-aid", 98, healer_skill=60)
    await alice("heal rest", treatment="meds")
    await gm("clock advance", 1, by="1 hour")
    assert "healing tech already" in await alice("heal first-aid", healer_skill=60)


async def test_repair_takes_an_hour_for_5_damage_and_8_for_a_wound(patient, gm, medic, harm):
    await patient(15, 2, "Synth")
    await gm("clock advance", by="1 month")
    assert await harm() == (15, 2)
    repaired = await gm("heal repair", 12, patient="Ivo", character="Una")
    assert "Hardware: Robotics 70" in repaired
    assert "Takes 19 hours" in repaired
    assert await harm() == (0, 0)
    assert "19 hours" in await repaired.press("Advance clock")


async def test_care_that_cannot_help_is_refused(patient, alice, medic):
    await patient(5, 0, "Synth")
    for person, command, options, cause in [
        (alice, "first-aid", {}, "needs /heal repair"),
        (alice, "rest", {"treatment": "meds"}, "it is for a biomorph"),
        (alice, "repair", {"healer_skill": 50, "character": "Ivo"}, "not both"),
        (medic, "first-aid", {}, "no damage and no wounds"),
        (medic, "rest", {}, "nothing that rest would heal"),
        (medic, "therapy", {"patient": "Ivo"}, "no stress, traumas or disorders"),
        (medic, "goal", {}, "no stress, traumas or disorders"),
    ]:
        seen = await person(f"heal {command}", **options)
        assert seen.refused
        assert cause in seen


async def test_therapy_heals_stress_then_traumas_then_disorders(alice, gm, medic):
    disorders = ["Mental Disorder (Anxiety)", "Mental Disorder (Insomnia)"]
    await alice.bring("Ivo", stress=4, traumas=1, traits=disorders)
    session = {"patient": "Ivo", "character": "Una"}
    assert "their own therapist" in await alice("heal therapy")
    first = await gm("heal therapy", 12, 4, **session)
    assert "70 · Patient's 1 trauma -10 · Patient's 2 disorders -20" in first
    assert (first.titles, "Takes 1 hour" in first) == (["Ivo heals 4 stress"], True)
    second = await gm("heal therapy", 12, **session)
    assert "this is 1 day early" in second
    # Eight hours, at one a day.
    assert (second.titles, "Takes 7 days 1 hour" in second) == (["Ivo heals 1 trauma"], True)
    assert list(await alice.suggest("heal therapy", "disorder")) == disorders
    third = await gm("heal therapy", 12, disorder=disorders[0], **session)
    assert "Mental Disorder (Anxiety) is gone" in third
    assert (await alice.export())["traits"] == disorders[1:]


async def test_a_goal_heals_and_helps_the_next_test_against_a_disorder(alice):
    await alice.bring("Ivo", stress=3, traumas=1, traits=["Mental Disorder (Anxiety)"])
    assert "heals 3 stress" in await alice("heal goal", 6)
    assert "heals 1 trauma" in await alice("heal goal")
    assert "against 70 " in await alice("heal therapy", 98, healer_skill=60)
    assert "against 50 " in await alice("heal therapy", 98, healer_skill=60)


async def test_a_month_of_calm_earns_an_int_check_and_new_stress_restarts_it(alice, gm):
    await alice.bring("Ivo")
    await alice("stress add", amount=3)
    await gm("clock advance", by="29 days")
    await alice("stress add", amount=2)
    assert "Roll" not in (await gm("clock advance", by="29 days")).buttons
    due = await gm("clock advance", by="1 day")
    assert "Ivo rests and heals 4 stress" in await due.press("Roll", by=alice, dice=[45, 4])


@pytest.mark.parametrize("steps", [["5 months"], ["1 month"] * 5])
async def test_calm_months_add_up_however_the_clock_moves(alice, gm, steps):
    await alice.bring("Ivo", stress=2, traumas=1, traits=["Mental Disorder (Anxiety)"])
    assert "INT Check in 1 month" in await alice("heal rest")
    for step in steps:
        await gm("clock advance", by=step)
    for dice, healed in [([12, 2], "2 stress"), ([12], "1 trauma"), ([12], "a disorder")]:
        assert f"heals {healed}" in await (await alice("pending")).press("Roll", dice=dice)
    assert "Nothing is waiting" in await alice("pending")


async def test_an_unconscious_patient_is_not_asked(patient, medic, harm):
    await patient(30, 0)
    await medic("heal first-aid", 12, 4, patient="Ivo")
    assert await harm() == (26, 0)
