"""An exalt has Wound Threshold 7, Durability 35 and Death Rating 53. SOM 15 is a check of 45."""

import pytest

from rules.play.checks.check import Modifier, Target
from rules.play.checks.flow import TestAsked
from rules.play.health.conditions import is_helpless
from rules.play.health.damage import DamageHealed, Injury, WoundFelt, heal_damage, injure
from tests.support.moves import roll
from tests.support.tabletop import refused


@pytest.fixture
async def jinx(alice):
    await alice.bring("Jinx", morph={"model": "Exalt", "pools": {"vigor": 0}})
    return alice


@pytest.mark.parametrize(("amount", "wounds"), [(6, 0), (7, 1), (13, 1), (14, 2), (21, 3)])
async def test_wounds_are_whole_multiples_of_the_threshold(group, jinx, amount, wounds):
    told = await jinx.acts(injure, amount)
    assert (TestAsked in told) is (wounds > 0)
    morph = (await group.character("Jinx")).morph
    assert (morph.damage, morph.wounds) == (amount, wounds)


async def test_armor_comes_off_first_and_never_heals(group, jinx):
    hit = (await jinx.acts(injure, 21, armor=10)).one(Injury)
    assert (hit.points, hit.wounds) == (11, 1)
    assert (await jinx.acts(injure, 5, armor=10)).one(Injury).points == 0
    assert (await group.character("Jinx")).morph.damage == 11


async def test_three_wounds_are_minus_30_to_tests_and_minus_3_to_initiative(group, jinx):
    await jinx.acts(injure, 21)
    target = (await jinx(roll, "REF", dice=[12])).one(Target)
    assert (target.base.value, target.modifiers) == (45, (Modifier("3 wounds", -30),))
    hurt = await group.character("Jinx")
    assert (hurt.initiative, hurt.current_initiative) == (6, 3)


async def test_wounds_and_traumas_stack(alice):
    await alice.bring("Jinx", traumas=1, morph={"model": "Flat", "wounds": 2})
    assert (await alice(roll, "REF", dice=[12])).one(Target).value == 15


@pytest.mark.parametrize(("wounds", "penalty"), [(1, -20), (2, -40), (3, -60)])
async def test_low_pain_tolerance_doubles_the_penalty(alice, wounds, penalty):
    morph = {"model": "Flat", "wounds": wounds}
    await alice.bring("Jinx", skills={"Guns": 80}, traits=["Low Pain Tolerance"], morph=morph)
    assert (await alice(roll, "Guns", dice=[12])).one(Target).value == 80 + penalty


@pytest.mark.parametrize(
    ("amount", "die", "passed", "knocked_out"),
    [(7, 35, True, False), (7, 36, False, False), (14, 25, True, False), (14, 26, False, True)],
)
async def test_a_wound_check_counts_the_new_wounds(group, jinx, amount, die, passed, knocked_out):
    asked = await jinx.acts(injure, amount)
    felt = (await asked.press("Roll", dice=[die])).one(WoundFelt)
    assert (felt.test.grade.success, felt.several) == (passed, amount == 14)
    assert is_helpless(await group.character("Jinx")) is knocked_out


@pytest.mark.parametrize(
    ("model", "amount", "dead", "bleeding"),
    [
        ("Exalt", 35, False, True),
        ("Exalt", 52, False, True),
        ("Exalt", 53, True, False),
        ("Case", 49, False, False),
        ("Case", 50, True, False),
    ],
)
async def test_durability_puts_down_and_the_death_rating_kills(
    alice, model, amount, dead, bleeding
):
    await alice.bring("Jinx", morph=model)
    hit = (await alice.acts(injure, amount)).one(Injury)
    assert (hit.after.is_down, hit.after.is_gone, hit.bleeding) == (True, dead, bleeding)


async def test_medichines_stop_bleeding(alice):
    await alice.bring("Jinx", morph={"model": "Exalt", "ware": ["Medichines"]})
    assert not (await alice.acts(injure, 35)).one(Injury).bleeding


@pytest.mark.parametrize(
    ("model", "amount", "wounds"), [("Digimorph", 10, 2), ("Swarmanoid", 30, 0)]
)
async def test_an_infomorph_is_never_knocked_down_and_a_swarm_never_wounded(
    alice, model, amount, wounds
):
    await alice.bring("Jinx", morph=model)
    told = await alice.acts(injure, amount)
    assert (told.one(Injury).points, told.one(Injury).wounds) == (amount, wounds)
    assert TestAsked not in told


async def test_an_ego_with_no_morph_takes_no_damage(alice):
    await alice.bring("Jinx", morph=None)
    with refused("has no morph"):
        await alice.acts(injure, 5)


async def test_healing_below_durability_wakes(group, jinx):
    await jinx.acts(injure, 36)
    assert not (await jinx.acts(heal_damage, 1, 0)).one(DamageHealed).woke
    assert (await group.character("Jinx")).is_down
    healed = (await jinx.acts(heal_damage, 1, 9)).one(DamageHealed)
    assert (healed.after.points, healed.before.injuries, healed.after.injuries) == (34, 5, 0)
    assert healed.woke
    with refused("heals nothing"):
        await jinx.acts(heal_damage, 0, 1)


async def test_healing_wakes_one_who_was_knocked_out(group, jinx):
    await (await jinx.acts(injure, 14)).press("Roll", dice=[80])
    await jinx.acts(heal_damage, 0, 1)
    assert not is_helpless(await group.character("Jinx"))
