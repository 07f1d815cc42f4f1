"""Ivo has Melee 60. Guard has Melee 50, and checks of 45."""

import pytest

from rules.play.checks.check import Target
from rules.play.health.damage import Injury
from rules.play.health.resisting import Resisted
from tests.support.ailing import give, held, lift
from tests.support.fighting import attack, parts, targets
from tests.support.tabletop import refused


@pytest.fixture
async def hold(ivo, guard):
    await ivo(attack, "Guard", extras="grapple", dice=[40, 90])


@pytest.fixture
def both(group):
    async def read():
        return await held(group, "Ivo"), await held(group, "Guard")

    return read


async def test_a_grapple_takes_a_superior_and_does_no_damage(ivo, guard, both):
    assert Injury not in await ivo(attack, "Guard", extras="grapple", dice=[10, 90])
    assert await both() == ([], [])
    assert Injury not in await ivo(attack, "Guard", extras="grapple", dice=[40, 90])
    assert await both() == (["Grappling"], ["Grappled"])


@pytest.mark.parametrize(
    ("morph", "target"), [("Neotenic", 70), ("Bruiser", 50), ("Neo-Octopus", 40), ("Flat", 60)]
)
async def test_size_and_limbs_are_20_each_and_reach_is_nothing(ivo, bob, morph, target):
    await bob.bring("Una", morph=morph)
    assert targets(await ivo(attack, "Una", weapon="Club", extras="grapple", dice=[98])) == [target]


@pytest.mark.parametrize(("morph", "cause"), [("Surya", "too large"), ("Swarmanoid", "A swarm")])
async def test_some_bodies_cannot_be_grappled(ivo, bob, morph, cause):
    await bob.bring("Una", morph=morph)
    with refused(cause):
        await ivo(attack, "Una", extras="grapple")


async def test_both_defend_at_minus_30_against_outsiders_only(hold, ivo, una, gm):
    def defense(told):
        return parts(told.all(Target)[1])

    assert defense(await una(attack, "Guard", dice=[10, 90, 1]))["Grappled"] == -30
    assert defense(await una(attack, "Ivo", dice=[10]))["Grappling"] == -30
    assert "Grappled" not in defense(await ivo(attack, "Guard", weapon="Knife", dice=[10, 90, 1]))


async def test_a_grappler_crushes_throws_and_chokes(hold, ivo, both):
    assert (await ivo(attack, extras="crush", dice=[5])).one(Injury).points == 5
    assert (await ivo(attack, extras="throw", dice=[21])).one(Resisted).test.target.value == 20
    await ivo(attack, "Guard", extras="choke", dice=[46])
    assert await both() == (["Grappling"], ["Grappled", "Prone", "Unconscious"])


async def test_a_move_needs_a_hold(ivo, guard):
    with refused("takes a hold"):
        await ivo(attack, "Guard", extras="choke")
    with refused("Only someone who is grappled"):
        await ivo(attack, extras="break free")


@pytest.mark.parametrize(
    ("move", "dice", "after"),
    [
        ("break free", (20, 30), (["Grappling"], ["Grappled"])),
        ("break free", (90, 90), (["Grappling"], ["Grappled"])),
        ("break free", (40, 30), ([], [])),
        ("reverse the hold", (30, 20), ([], [])),
        ("reverse the hold", (40, 30), (["Grappled"], ["Grappling"])),
    ],
)
async def test_breaking_free_is_opposed(hold, gm, ivo, both, move, dice, after):
    asked = await gm(attack, character="Guard", extras=move, dice=dice[:1])
    assert targets(await asked.press("Roll", by=ivo, dice=dice[1:])) == [50, 60]
    assert await both() == after


async def test_a_hold_ends_when_it_is_let_go(hold, ivo, both):
    await ivo(attack, extras="let go")
    assert await both() == ([], [])


async def test_a_hold_ends_with_either_condition(hold, gm, both):
    await gm(lift, "Grappled", who="Guard")
    assert await both() == ([], [])


async def test_a_helpless_grappler_loses_hold(hold, ivo, both):
    await ivo(give, "Incapacitated")
    assert await both() == (["Incapacitated"], [])
