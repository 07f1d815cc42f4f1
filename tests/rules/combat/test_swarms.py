"""Swarm bodies. A swarmanoid has Durability 50."""

import pytest

from rules.play.checks.check import Target
from rules.play.checks.check import TestResult as Result
from rules.play.health.damage import Injury, WoundFelt, heal_damage
from rules.play.health.resisting import Resisted
from tests.support.ailing import give, held
from tests.support.fighting import attack, parts
from tests.support.moves import npc, roll
from tests.support.tabletop import refused


@pytest.fixture
async def cloud(gm):
    await gm(npc, "Cloud", morph="Swarmanoid", threat=0, armor="0")


@pytest.mark.parametrize(
    ("weapon", "dice", "points"),
    [
        ("Sniper Rifle", [10, 10, 10], 1),
        ("Stunner", [6], 1),
        ("Frag", [10, 10, 10], 18),
        ("Plasma Torch", [10, 10], 14),
        ("EMP", [10, 10, 10], 30),
        ("Freezer", [10, 10, 10], 30),
    ],
)
async def test_what_a_hit_does_to_a_swarm(ivo, cloud, weapon, dice, points):
    told = await ivo(attack, "Cloud", weapon=weapon, defense="no defense", dice=[10, *dice])
    assert (told.one(Injury).points, told.one(Injury).wounds) == (points, 0)
    assert WoundFelt not in told
    assert Resisted not in told


async def test_each_pulse_is_minus_10_until_the_swarm_is_whole(ivo, cloud, gm, group):
    for _ in range(2):
        await ivo(attack, "Cloud", weapon="EMP", defense="no defense", dice=[10, 1, 1, 1])
    await gm.acts(heal_damage, 5, 0, character="Cloud")
    assert (
        parts((await gm(roll, "Fray", character="Cloud", dice=[98])).one(Target))["Disrupted"]
        == -20
    )
    await gm.acts(heal_damage, 1, 0, character="Cloud")
    assert await held(group, "Cloud") == []


async def test_a_swarm_has_no_weak_spot_and_cannot_fall(ivo, cloud, gm):
    with refused("no spot for a called shot"):
        await ivo(attack, "Cloud", extras="called shot at armor")
    with refused("can't be prone"):
        await gm(give, "Prone", who="Cloud")


async def test_a_swarm_hits_with_no_roll_through_armor_that_is_not_sealed(cloud, gm, group):
    await gm(npc, "Vest", threat=0, armor="0", gear="Body Armor")
    await gm(npc, "Suit", threat=0, armor="0", gear="Combat Armor")
    told = await gm(attack, "Vest, Suit", character="Cloud", dice=[4, 70, 4, 10])
    assert [(i.who.name, i.points) for i in told.all(Injury)] == [
        ("Vest", 4),
        ("Suit", 0),
        ("Cloud", 2),
    ]
    assert [result.target.title for result in told.all(Result)] == ["Blinding check"] * 2
    assert await held(group, "Vest") == ["Blinded"]
