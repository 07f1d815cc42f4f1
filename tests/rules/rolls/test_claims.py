"""Modifiers that depend on the story are offered, and cost no press when they are not wanted."""

import pytest

from rules.play.checks.check import Target, TestResult
from rules.play.checks.flow import ask_test
from rules.play.checks.opposed import Opposed
from rules.play.health.stress import stress_check
from tests.support.moves import roll
from tests.support.tabletop import refused


@pytest.fixture
async def ivo(alice):
    morph = {"model": "Flat", "traits": ["Striking Looks"]}
    await alice.bring(
        "Ivo", skills={"Persuade": 50, "Guns": 50}, traits=["Stalwart 2"], morph=morph
    )
    return alice


def offered(told):
    return {claim.modifier.name: claim.modifier.value for claim in told.one(Target).claims}


async def test_a_bonus_is_offered_only_on_the_tests_that_it_could_touch(ivo):
    told = await ivo(roll, "Persuade", dice=[12])
    assert (told.one(Target).value, offered(told)) == (50, {"Striking Looks": 10})
    assert offered(await ivo(roll, "Guns", dice=[12])) == {}


async def test_it_has_a_button_only_where_it_would_change_the_result(ivo):
    assert (await ivo(roll, "Persuade", dice=[12])).buttons == []
    told = await ivo(roll, "Persuade", dice=[57])
    assert told.buttons == ["Apply Striking Looks +10"]
    assert "Nothing is waiting" in repr(await ivo.pending())
    result = (await told.press("Apply")).one(TestResult)
    assert (result.roll, result.target.value, result.grade.superior_successes) == (57, 60, 1)


async def test_it_stays_within_the_cap(ivo):
    assert (await ivo(roll, "Persuade", modifier=-80, dice=[2])).buttons == []
    told = await ivo(roll, "Persuade", modifier=60, extras="with Striking Looks", dice=[12])
    assert told.one(Target).value == 110


@pytest.mark.parametrize(
    "typed", ["with striking looks", "with Striking Looks +10", "Striking Looks +10"]
)
async def test_it_can_be_typed_and_is_then_offered_no_more(ivo, typed):
    told = await ivo(roll, "Persuade", extras=typed, dice=[12])
    assert (told.one(Target).value, offered(told)) == (60, {})


async def test_one_that_does_not_touch_the_test_is_refused(ivo):
    with refused("On offer: Stalwart 2"):
        await ivo(roll, "WIL", extras="with Striking Looks")


async def test_a_test_that_is_asked_for_offers_it_before_the_roll(ivo, group):
    asked = await ivo(ask_test, stress_check((await group.character("Ivo")).id))
    told = await asked.press("Roll with Stalwart 2 +20", dice=[12])
    assert told.one(Target).value == 65


async def test_it_is_not_offered_where_it_counts_already(ivo):
    told = await ivo(roll, "WIL", extras="against fear", dice=[12])
    assert (told.one(Target).value, offered(told)) == (65, {})


async def test_it_can_turn_an_opposed_test(ivo):
    told = await ivo(roll, "Persuade", against="40", dice=[57, 31])
    assert told.one(Opposed).winner == 1
    assert (await told.press("Apply Striking Looks")).one(Opposed).winner == 0
