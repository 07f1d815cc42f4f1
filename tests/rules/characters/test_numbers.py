"""The fixed numbers of traits and ware, at the book's values. Aptitudes are 15."""

import pytest

from rules.core.base.durations import HOUR, MINUTE
from rules.play.checks.check import Spend, Target, TestResult, Use
from rules.play.checks.flow import ask_test
from rules.play.checks.tasks import TaskTime
from rules.play.health.stress import add_stress, call_stress_test, stress_check
from rules.play.pools.recharge import recharge
from tests.support.moves import roll
from tests.support.tabletop import refused


def flat(*traits, ware=(), model="Flat", **more):
    return {"morph": {"model": model, "traits": list(traits), "ware": list(ware), **more}}


def ego(*traits):
    return {"traits": list(traits)}


@pytest.mark.parametrize(
    ("sheet", "skill", "extras", "net"),
    [
        (flat("Age"), "Athletics", "", -10),
        (flat("Age"), "REF", "", -10),
        (flat("Age"), "Persuade", "", 0),
        (ego("Situational Awareness"), "Perceive", "passive", 0),
        (ego("Situational Awareness"), "Perceive", "", 0),
        (ego("Obliviousness"), "Perceive", "passive", -30),
        (ego("Obliviousness"), "Perceive", "against surprise", -10),
        (ego("Danger Sense"), "Perceive", "against surprise", 10),
        (flat(ware=["Oracles"]), "Perceive", "passive", 10),
        (flat(ware=["Oracles"]) | ego("Situational Awareness"), "Perceive", "passive", 10),
        (flat(ware=["Oracles"]) | ego("Obliviousness"), "Perceive", "passive", 10),
        (ego("Psi 1") | {"psi": {"sleights": ["Heightened Awareness"]}}, "Perceive", "passive", 10),
        (flat("Skill Artifact 2 (Guns)"), "Guns", "", 20),
        (flat("Skill Artifact 2 (Guns)"), "Melee", "", 0),
        (flat("Skill Glitch (Pilot: Air)"), "Pilot: Air", "", -10),
        (ego("Morph Attunement (Flat, Fray)"), "Fray", "", 10),
        (ego("Morph Attunement (Fury, Fray)"), "Fray", "", 0),
        (flat("Impaired Proprioception"), "Fray", "", -10),
        (flat(ware=["Cyberlimb"]), "SOM", "", 5),
        (flat(ware=["Mimicry Module"]), "Deceive", "", 10),
        (flat(ware=["Mimicry Module"]), "Deceive", "with Mimicry", 30),
        (flat(ware=["Chameleon Skin"]), "Infiltrate", "with Chameleon Skin +30", 30),
        (ego("Superior Numeracy 2"), "Program", "with Superior Numeracy", 20),
        (ego("Black Mark 3 (Jovians)"), "c-rep", "with Black Mark", -30),
        (ego("Addiction 2 (Grin)"), "Guns", "with Addiction", -20),
        (ego("Uncooperative Tendencies"), "Athletics", "2 helpers", 0),
    ],
)
async def test_a_modifier_has_the_books_value(alice, sheet, skill, extras, net):
    await alice.bring("Ivo", **sheet)
    target = (await alice(roll, skill, extras=extras, dice=[12])).one(Target)
    assert target.value - target.base.value == net


async def test_several_bonuses_are_picked_from_one_menu(alice):
    body = flat("Striking Looks", ware=["Enhanced Pheromones"])
    await alice.bring("Ivo", skills={"Persuade": 40}, **body)
    told = await alice(roll, "Persuade", dice=[57])
    result = (await told.choose("Striking", "Enhanced")).one(TestResult)
    assert (result.target.value, result.grade.success) == (60, True)


async def test_what_could_touch_any_test_stays_off_the_card(alice):
    await alice.bring("Ivo", **ego("Addiction 2 (Grin)"))
    told = await alice(roll, "WIL", dice=[41])
    assert (told.one(Target).claims, told.buttons) == ((), [])


async def test_a_rules_own_check_offers_only_what_is_meant_for_it(alice, group):
    await alice.bring("Ivo", **ego("Pack Security", "Submissiveness"))
    asked = await alice(ask_test, stress_check((await group.character("Ivo")).id))
    assert [claim.modifier.name for claim in asked.one(Target).claims] == ["Pack Security"]


async def test_a_modifier_on_others_is_offered_to_whoever_opposes_its_holder(alice, bob):
    await alice.bring("Ivo")
    await bob.bring("Hex", **flat("Innocuous Looks", model="Splicer"))
    told = await alice(roll, "Perceive", against="Hex: Infiltrate", extras="with Innoc", dice=[12])
    assert {target.title: target.value for target in told.all(Target)}["Perceive"] == 20


async def test_digital_speed_takes_a_quarter_off_a_task_on_the_mesh(alice):
    await alice.bring("Ivo", **flat(model="Digimorph"))
    for skill, time in (("Research", 45 * MINUTE), ("Persuade", HOUR)):
        told = await alice(roll, skill, extras="task 1 hour", dice=[12])
        assert told.one(TaskTime).spent == time


async def test_mesh_naivete_bars_pool_points_on_its_skills(alice):
    await alice.bring("Ivo", ego_flex=1, **ego("Mesh Naiveté"))
    with refused("With Mesh Naiveté"):
        await alice(roll, "Research", spend=Spend(Use.BOOST))


@pytest.mark.parametrize(
    ("trait", "dice", "stress"),
    [("Stress Immunity (Betrayal)", [], 0), ("Stress Vulnerability (Betrayal)", [80, 2], 4)],
)
async def test_one_source_of_stress_is_shrugged_off_or_doubled(alice, group, trait, dice, stress):
    await alice.bring("Ivo", **ego(trait))
    await alice.acts(call_stress_test, "Betrayal", None, 0, None, fear=False, dice=dice)
    assert (await group.character("Ivo")).ego.stress == stress


@pytest.mark.parametrize(("use", "modifier"), [(Use.IGNORE, 0), (Use.IGNORE, 10), (Use.BOOST, 60)])
async def test_a_point_that_would_buy_nothing_is_kept(alice, use, modifier):
    await alice.bring("Ivo", ego_flex=1)
    told = await alice(roll, "WIL", modifier=modifier, spend=Spend(use), dice=[11])
    assert (told.one(TestResult).spent, told.one(Target).value) == (None, 45 + modifier)
    assert (await alice(roll, "WIL", spend=Spend(Use.BOOST), dice=[11])).one(Target).value == 65


async def test_a_short_recharge_with_full_pools_is_not_used_up(alice, group):
    await alice.bring("Ivo", ego_flex=1)
    told = await alice(recharge, (await group.character("Ivo")).id, long=False)
    assert (told.takes, (await group.character("Ivo")).ego.recharges) == (0, ())


async def test_a_test_in_a_breakdown_is_flagged(alice):
    await alice.bring("Ivo", stress=29)
    await alice.acts(add_stress, 1, None, dice=[3])
    assert "breakdown" in (await alice(roll, "WIL", dice=[12])).one(Target).remarks[0]
