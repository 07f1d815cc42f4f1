"""First aid, repair and therapy. Una has each skill at 70."""

import pytest

from rules.core.base.durations import DAY, HOUR, MINUTE, MONTH
from rules.play.checks.check import Modifier, Target
from rules.play.health.damage import injure
from rules.play.health.minds import Relief, meet_goal
from rules.play.health.resting import Prognosis, rest
from rules.play.health.stress import add_stress
from rules.play.health.tending import Care
from rules.play.health.treatment import Treated
from tests.support.fighting import (
    heal,
    healed,
    parts,
    targets,
    words,
)
from tests.support.moves import advance
from tests.support.tabletop import refused


async def test_first_aid_heals_a_wound_and_1d10_with_1d6_a_superior(patient, alice, medic, harm):
    await patient(20, 2)
    asked = await medic(heal, Care.FIRST_AID, "Ivo")
    told = await asked.press("Agree", by=alice, dice=[69, 4, 2, 3])
    assert (healed(told), told.takes) == ((9, 1), 30 * MINUTE)
    assert await harm() == (11, 1)


async def test_first_aid_works_once_for_a_set_of_injuries(patient, alice):
    await patient(20, 2)
    assert (await alice(heal, Care.FIRST_AID, dice=[98], skill=60)).one(Treated).body is None
    await alice(heal, Care.FIRST_AID, dice=[12, 4], skill=60)
    with refused("already"):
        await alice(heal, Care.FIRST_AID, skill=60)
    await alice.acts(injure, 2)
    assert healed(await alice(heal, Care.FIRST_AID, dice=[12, 4], skill=60)) == (4, 1)


async def test_a_critical_failure_at_first_aid_does_1d10(patient, alice, harm):
    await patient(10, 0)
    await alice(heal, Care.FIRST_AID, dice=[88, 5], skill=60)
    assert await harm() == (15, 0)


async def test_first_aid_is_late_after_a_day_and_useless_after_tech(patient, alice, gm):
    await patient(20, 0)
    await gm(advance, "24 hours", dice=[1])
    assert "Too late" not in words(await alice(heal, Care.FIRST_AID, dice=[98], skill=60))
    await gm(advance, "1 hour")
    assert "Too late" in words(await alice(heal, Care.FIRST_AID, dice=[98], skill=60))
    await alice.acts(rest, "Meds", None)
    await gm(advance, "1 hour", dice=[1])
    with refused("healing tech already"):
        await alice(heal, Care.FIRST_AID, skill=60)


async def test_repair_takes_an_hour_for_5_damage_and_8_for_a_wound(patient, gm, medic, harm):
    await patient(15, 2, "Synth")
    await gm(advance, "1 month")
    assert await harm() == (15, 2)
    repaired = await gm(heal, Care.REPAIR, "Ivo", dice=[12], character="Una")
    assert repaired.one(Target).base == Modifier("Hardware: Robotics", 70)
    assert repaired.takes == 19 * HOUR
    assert await harm() == (0, 0)


async def test_care_that_cannot_help_is_refused(patient, alice, medic):
    await patient(5, 0, "Synth")
    with refused("needs /heal repair"):
        await alice(heal, Care.FIRST_AID)
    with refused("it is for a biomorph"):
        await alice.acts(rest, "Meds", None)
    with refused("not both"):
        await alice(heal, Care.REPAIR, skill=50, character="Ivo")
    with refused("no damage and no wounds"):
        await medic(heal, Care.FIRST_AID)
    with refused("nothing that rest would heal"):
        await medic.acts(rest, None, None)
    with refused("no stress, traumas or disorders"):
        await medic(heal, Care.THERAPY, "Ivo")
    with refused("no stress, traumas or disorders"):
        await medic.acts(meet_goal)


async def test_therapy_heals_stress_then_traumas_then_disorders(alice, gm, medic):
    disorders = ["Mental Disorder (Anxiety)", "Mental Disorder (Insomnia)"]
    await alice.bring("Ivo", stress=4, traumas=1, traits=disorders)
    session = {"patient": "Ivo", "character": "Una"}
    with refused("their own therapist"):
        await alice(heal, Care.THERAPY)
    first = await gm(heal, Care.THERAPY, dice=[12, 4], **session)
    assert parts(first.one(Target)) == {
        "Medicine: Psychosurgery": 70,
        "Patient's 1 trauma": -10,
        "Patient's 2 disorders": -20,
    }
    assert (healed(first), first.takes) == ((4, 0), HOUR)
    second = await gm(heal, Care.THERAPY, dice=[12], **session)
    assert "this is 1 day early" in words(second)
    # Eight hours, at one a day.
    assert (healed(second), second.takes) == ((0, 1), 7 * DAY + HOUR)
    third = await gm(heal, Care.THERAPY, dice=[12], disorder=disorders[0], **session)
    assert third.one(Relief).disorder.label == disorders[0]
    assert (await alice.export())["traits"] == disorders[1:]


async def test_a_goal_heals_and_helps_the_next_test_against_a_disorder(alice):
    await alice.bring("Ivo", stress=3, traumas=1, traits=["Mental Disorder (Anxiety)"])
    assert healed(await alice.acts(meet_goal, dice=[6])) == (3, 0)
    assert healed(await alice.acts(meet_goal)) == (0, 1)
    assert targets(await alice(heal, Care.THERAPY, dice=[98], skill=60)) == [70]
    assert targets(await alice(heal, Care.THERAPY, dice=[98], skill=60)) == [50]


async def test_a_month_of_calm_earns_an_int_check_and_new_stress_restarts_it(alice, gm):
    await alice.bring("Ivo")
    await alice.acts(add_stress, 3, None)
    await gm(advance, "29 days")
    await alice.acts(add_stress, 2, None)
    assert "Roll" not in (await gm(advance, "29 days")).buttons
    due = await gm(advance, "1 day")
    assert healed(await due.press("Roll", by=alice, dice=[45, 4])) == (4, 0)


@pytest.mark.parametrize("steps", [["5 months"], ["1 month"] * 5])
async def test_calm_months_add_up_however_the_clock_moves(alice, gm, steps):
    await alice.bring("Ivo", stress=2, traumas=1, traits=["Mental Disorder (Anxiety)"])
    assert (await alice.acts(rest, None, None)).one(Prognosis).check_in == MONTH
    for step in steps:
        await gm(advance, step)
    for dice, relief in [([12, 2], (2, 0)), ([12], (0, 1)), ([12], (0, 0))]:
        assert healed(await (await alice.pending()).press("Roll", dice=dice)) == relief
    assert (await alice.export())["traits"] == []
    assert (await alice.pending()).buttons == []


async def test_an_unconscious_patient_is_not_asked(patient, medic, harm):
    await patient(30, 0)
    await medic(heal, Care.FIRST_AID, "Ivo", dice=[12, 4])
    assert await harm() == (26, 0)
