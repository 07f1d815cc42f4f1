"""WIL 15 gives a check of 45, Trauma Threshold 6, Lucidity 30 and Insanity Rating 60."""

import pytest

from rules.core.base.durations import HOUR
from rules.core.base.refusal import Refusal
from rules.core.characters.terms import StressKind
from rules.play.checks.check import Spend, Target, Use
from rules.play.checks.flow import TestAsked
from rules.play.health.stress import (
    Strain,
    StressTaken,
    add_stress,
    call_stress_test,
    heal_stress,
)
from rules.play.health.trauma import TraumaFelt
from rules.play.sheets.sheet import Ongoing, show_sheet
from tests.support.fighting import healed, parts, targets, words
from tests.support.moves import advance, roll
from tests.support.tabletop import refused

MOXIE = {"model": "Flat", "pools": {"moxie": 1}}


async def stress_test(table, character, sv, *, kind=None, modifier=0, spend=None, fear=False):
    await call_stress_test(table, character, sv, kind, modifier, spend, fear=fear)


def outcome(told):
    """Whether the test was passed, and the stress that came of it."""
    taken = told.one(StressTaken)
    return taken.test.grade.success, taken.strain.gained


async def timers(player):
    """The time left of each condition on the active character's sheet."""
    sheet = await player(show_sheet, None, share=False)
    return {ongoing.name: ongoing.left for ongoing in sheet.all(Ongoing)}


@pytest.fixture
async def amaru(alice):
    await alice.bring("Amaru")
    return alice


async def test_a_passed_test_gives_no_stress_unless_the_value_says_so(amaru):
    told = await amaru.acts(stress_test, "Betrayal", dice=[2])
    assert outcome(told) == (True, 0)
    value = told.one(StressTaken).value
    assert (value.source, value.kind, value.notation) == ("Betrayal", "helplessness", "1d6")


async def test_amarus_torture_from_the_book(amaru):
    told = await amaru.acts(stress_test, "1d6+2/half", dice=[95, 4], kind=StressKind.HELPLESSNESS)
    assert outcome(told) == (False, 6)
    strain = told.public.one(Strain)
    assert (strain.after.points, strain.after.capacity, strain.after.injuries) == (6, 30, 1)
    assert (strain.kind, strain.hardening) == ("helplessness", 1)
    assert parts(told.one(TestAsked).target) == {"WIL Check": 45, "1 trauma": -10}


async def test_half_on_a_success_rolls_the_same_dice(amaru):
    told = await amaru.acts(stress_test, "1d6+2/half", dice=[2, 4])
    assert outcome(told) == (True, 3)
    assert told.one(StressTaken).dose.halved


@pytest.mark.parametrize(("dice", "expected"), [([11], (True, 1)), ([99, 3], (False, 3))])
async def test_a_critical_changes_no_stress(amaru, dice, expected):
    assert outcome(await amaru.acts(stress_test, "1d10/1", dice=dice)) == expected


async def test_a_test_waits_only_if_a_point_could_change_the_stress(alice):
    await alice.bring("Amaru", morph=MOXIE)
    assert (await alice.acts(stress_test, "1d6", dice=[14])).buttons == []
    assert (await alice.acts(stress_test, "1d6", dice=[99, 1])).buttons == []
    assert (await alice.acts(stress_test, "1d6/1d6", dice=[81, 1])).buttons == []
    waiting = await alice.acts(stress_test, "1d6", dice=[81])
    assert waiting.buttons == ["Flip to 18 (Moxie): success", "Accept"]
    assert (await alice.export())["stress"] == 2
    assert outcome(await waiting.press("Flip")) == (True, 0)


async def test_the_stress_dice_are_rolled_on_accepting(alice):
    await alice.bring("Amaru", morph=MOXIE)
    waiting = await alice.acts(stress_test, "1d6", dice=[81])
    assert outcome(await waiting.press("Accept", dice=[5])) == (False, 5)


async def test_a_stress_test_takes_its_modifiers(alice):
    await alice.bring("Amaru", traits=["Stalwart"], morph=MOXIE | {"ware": ["Stress Control"]})
    told = await alice.acts(
        stress_test, "1d6", dice=[2], modifier=-20, fear=True, spend=Spend(Use.BOOST)
    )
    expected = {"WIL Check": 45, "Modifier": -20, "Stalwart": 10, "Stress Control": 10, "Moxie": 20}
    assert parts(told.one(Target)) == expected


@pytest.mark.parametrize(("amount", "traumas"), [(5, 0), (6, 1), (11, 1), (12, 2), (18, 3)])
async def test_traumas_are_whole_multiples_of_the_threshold(amaru, amount, traumas):
    await amaru.acts(add_stress, amount, None)
    assert (await amaru.export())["traumas"] == traumas


async def test_stress_from_two_sources_makes_no_trauma_between_them(amaru):
    await amaru.acts(add_stress, 5, None)
    after = (await amaru.acts(add_stress, 5, None)).one(Strain).after
    assert (after.points, after.injuries) == (10, 0)


async def test_two_traumas_are_minus_20_to_tests_and_minus_2_to_initiative(group, amaru):
    await amaru.acts(add_stress, 12, None)
    assert parts((await amaru(roll, "COG", dice=[12])).one(Target)) == {
        "COG Check": 45,
        "2 traumas": -20,
    }
    shaken = await group.character("Amaru")
    assert (shaken.initiative, shaken.current_initiative) == (6, 4)


@pytest.mark.parametrize(
    ("amount", "dice", "reaction"),
    [
        (6, [35], "steady"),
        (6, [36], "disoriented"),
        (12, [25], "disoriented"),
        (12, [26, 1], "fight"),
        (12, [26, 2], "fight"),
        (12, [26, 3], "flight"),
        (12, [26, 4], "flight"),
        (12, [26, 5], "detachment"),
        (12, [26, 6], "detachment"),
    ],
)
async def test_a_trauma_check_counts_the_new_traumas(amaru, amount, dice, reaction):
    asked = await amaru.acts(add_stress, amount, None)
    assert (await asked.press("Roll", dice=dice)).one(TraumaFelt).reaction == reaction


async def test_detachment_lasts_an_hour(amaru):
    await (await amaru.acts(add_stress, 12, None)).press("Roll", dice=[80, 6])
    assert await timers(amaru) == {"Detachment": HOUR}


async def test_mental_fortitude_makes_acute_stress_a_disorientation_check(alice):
    await alice.bring("Amaru", traits=["Mental Fortitude"])
    asked = await alice.acts(add_stress, 12, None)
    assert (await asked.press("Roll", dice=[80])).one(TraumaFelt).reaction == "disoriented"


async def test_reaching_lucidity_is_a_breakdown_and_one_disorder_a_month(alice, gm):
    await alice.bring("Amaru", stress=28)
    assert (await alice.acts(add_stress, 1, None)).one(Strain).breakdown_hours == 0
    broken = await alice.acts(add_stress, 1, StressKind.VIOLENCE, dice=[4])
    assert broken.one(Strain).disorder.label == "Mental Disorder (triggered by violence)"
    assert await timers(alice) == {"Breakdown": 4 * HOUR}
    await gm(advance, "29 days")
    assert (await alice.acts(add_stress, 1, None, dice=[1])).one(Strain).disorder is None
    await gm(advance, "1 day")
    assert (await alice.acts(add_stress, 1, None, dice=[1])).one(Strain).disorder
    assert len((await alice.export())["traits"]) == 2


async def test_traumas_alone_cause_no_disorder(alice):
    await alice.bring("Amaru", traumas=9)
    await alice.acts(add_stress, 6, None)
    assert (await alice.export())["traits"] == []


async def test_reaching_the_insanity_rating_loses_the_ego(group, alice):
    await alice.bring("Amaru", stress=54)
    told = await alice.acts(add_stress, 6, None)
    assert (told.one(Strain).gained, told.buttons) == (6, [])
    assert (await group.character("Amaru")).is_lost


async def test_the_fifth_traumatic_event_hardens_to_its_category_alone(alice):
    await alice.bring("Amaru", skills={"Persuade": 50}, hardening={"violence": 3})
    for amount, step in [(5, 0), (12, 4), (6, 5)]:
        told = await alice.acts(add_stress, amount, StressKind.VIOLENCE)
        assert told.one(Strain).hardening == step
    await alice.acts(heal_stress, 23, 3)
    assert "hardened to violence" in words(await alice.acts(stress_test, "Gruesome scene"))
    assert Strain not in await alice.acts(add_stress, 9, StressKind.VIOLENCE)
    other = await alice.acts(stress_test, "Betrayal", dice=[2])
    assert parts(other.one(Target))["Hardening (Violence)"] == -10
    assert targets(await alice(roll, "Persuade", dice=[12])) == [40]


@pytest.mark.parametrize(("traits", "hardens"), [([], False), (["Psi"], True)])
async def test_only_an_async_hardens_to_the_unknown(alice, traits, hardens):
    await alice.bring("Amaru", traits=traits)
    told = await alice.acts(add_stress, 6, StressKind.UNKNOWN)
    assert bool(told.one(Strain).hardening) is hardens


async def test_a_disorder_with_that_trigger_is_set_off_and_blocks_hardening(alice):
    await alice.bring("Amaru", traits=["Mental Disorder (PTSD, violence)"])
    told = await alice.acts(add_stress, 6, StressKind.VIOLENCE)
    assert [t.label for t in told.one(Strain).triggered] == ["Mental Disorder (PTSD, violence)"]
    assert told.one(Strain).hardening == 0


async def test_healing_stops_at_zero_and_ends_a_breakdown(alice):
    await alice.bring("Amaru", stress=29, traumas=2)
    await alice.acts(add_stress, 1, None, dice=[6])
    with refused("Give an amount"):
        await alice.acts(heal_stress, 0, 0)
    assert healed(await alice.acts(heal_stress, 99, 1)) == (30, 1)
    assert await timers(alice) == {}
    with refused("0 stress and 1 trauma"):
        await alice.acts(heal_stress, 1, 0)


async def test_a_bad_stress_value_is_refused_before_the_roll(amaru):
    with pytest.raises(Refusal):
        await amaru.acts(stress_test, "1d6/hlaf")
