"""Weapon traits, called shots and reach. Guard's checks are 45, and he never defends."""

import pytest

from rules.play.checks.check import Target
from rules.play.clock import advance
from rules.play.health.damage import Injury
from rules.play.health.resisting import Affliction, Resisted
from rules.table.combat.attacks import Struck
from tests.support.ailing import give, held, lift
from tests.support.fighting import Board, attack, parts, targets, words
from tests.support.moves import npc
from tests.support.tabletop import refused

OPEN = {"defense": "no defense"}


@pytest.fixture
def hit(ivo, guard):
    async def run(weapon, *dice, target="Guard", **order):
        return await ivo(attack, target, weapon=weapon, dice=dice, **OPEN, **order)

    return run


def lot(told):
    return [(a.name, a.lasts) for a in told.one(Resisted).afflictions]


@pytest.mark.parametrize(
    ("trait", "die", "expected"),
    [
        ("stun", 45, []),
        ("stun", 70, [("Stunned", 3)]),
        ("stun", 60, [("Stunned", 6)]),
        ("stun", 77, [("Incapacitated", 3), ("Stunned", 60)]),
        ("blinding", 70, [("Blinded", 3)]),
        ("blinding", 60, [("Blinded", 6)]),
        ("blinding", 77, [("Blinded", None)]),
        ("pain", 45, [("Impaired (−20)", 3)]),
        ("entangling", 46, [("Grappled", None)]),
    ],
)
async def test_a_trait_is_a_check_that_gives_its_condition(hit, group, trait, die, expected):
    told = await hit(f"Ray 1d6 {trait}", 10, 1, die)
    assert (lot(told), told.buttons, len(told.reports)) == (expected, [], 1)
    assert await held(group, "Guard") == [name for name, _ in expected]


async def test_pain_drives_off_whoever_fails_and_spares_the_tolerant_and_shells(hit, gm, bob):
    assert "flees" in (await hit("MW Agonizer (Pain)", 10, 46)).one(Resisted).upshot
    await bob.bring("Una", traits=["Pain Tolerance 1"])
    await bob.bring("Numb", traits=["Pain Tolerance 2"])
    await bob.bring("Tin", morph="Case")
    agonize = {"weapon": "MW Agonizer (Pain)", "character": "Ivo", **OPEN}
    felt = await gm(attack, "Una", dice=[10, 75], **agonize)
    assert (felt.one(Resisted).test.target.value, lot(felt)) == (75, [("Impaired (−10)", 3)])
    for name in ("Numb", "Tin"):
        assert Resisted not in await gm(attack, name, dice=[10], **agonize)


async def test_anti_glare_keeps_off_a_dazzler(ivo, gm, bob):
    await bob.bring("Una", morph={"model": "Flat", "ware": ["Anti-Glare"]})
    assert Resisted not in await gm(
        attack, "Una", weapon="Dazzler", character="Ivo", dice=[10], **OPEN
    )


async def test_foam_takes_a_som_check_at_minus_30_and_each_superior_adds_10(hit, gm, group):
    assert (await hit("Freezer", 40, 36)).one(Resisted).test.target.value == 35
    stuck = await gm(attack, character="Guard", extras="break free", dice=[6])
    assert (targets(stuck), await held(group, "Guard")) == ([5], ["Grappled"])
    await gm(attack, character="Guard", extras="break free", dice=[5])
    assert await held(group, "Guard") == []


async def test_a_torch_sets_fire_with_a_superior_and_armor_is_no_help(ivo, gm, group):
    await gm(npc, "Guard", durability=200, threat=0, armor="20")
    await ivo(attack, "Guard", weapon="Torch", dice=[10, 1, 1, 1, 1], **OPEN)
    assert await held(group, "Guard") == []
    await ivo(attack, "Guard", weapon="Torch", dice=[40, 1, 1, 1, 1, 1], **OPEN)
    burnt = await gm(advance, 6, dice=[3, 4, 5, 6])
    assert [injury.points for injury in burnt.all(Injury)] == [7, 11]
    await gm(lift, "on fire", who="Guard")
    assert Injury not in await gm(advance, 60)


async def test_a_garrote_breaks_on_a_superior_failure(alice):
    await alice.bring("Ivo", gear=["Monowire Garrote"])
    assert "breaks" not in words(await alice(attack, dice=[70]))
    assert "breaks" in words(await alice(attack, dice=[60]))
    with refused("is broken"):
        await alice(attack)


async def test_a_knockdown_does_damage_only_without_a_superior_or_with_two(hit, gm, group):
    assert (await hit("Knife", 10, 4, extras="knockdown")).one(Injury).points == 6
    assert await held(group, "Guard") == []
    assert Injury not in await hit("Knife", 40, extras="knockdown")
    assert await held(group, "Guard") == ["Prone"]
    assert (await hit("Knife", 67, 4, extras="called shot to knock down")).one(Injury).points == 6


async def test_a_redirect_moves_in_place_of_damage(hit):
    moved = await hit("Knife", 40, extras="redirect")
    assert (Injury in moved, "Moved 2 m" in words(moved)) == (False, True)


@pytest.mark.parametrize(("die", "grip"), [(40, 15), (67, -15)])
async def test_disarming_is_half_damage_and_a_som_check(hit, gm, die, grip):
    told = await hit("Knife", die, 6, 70, 3, extras="disarm", modifier=20)
    assert (told.one(Injury).points, told.one(Resisted).test.target.value) == (4, grip)
    assert (await gm(attack, character="Guard", dice=[98])).one(Struck).by.weapon == "Unarmed"


@pytest.mark.parametrize(("die", "lasts"), [(45, 9), (46, None)])
async def test_a_laser_in_the_eyes_blinds_for_3_turns_or_for_good(hit, die, lasts):
    told = await hit("Hand Laser", 40, 1, 1, die, extras="called shot at eyes")
    assert told.one(Resisted).afflictions == (Affliction("Blinded", lasts),)


async def test_a_cone_takes_a_called_shot_only_at_point_blank(hit):
    assert targets(await hit("Shredder", 98, extras="disarm", distance=2)) == [60]
    with refused("can't be a called shot"):
        await hit("Shredder", extras="disarm", distance=3)


async def test_a_killing_blow_kills_or_does_the_most_that_it_can(ivo, guard, gm, group):
    blow = {"weapon": "Medium Pistol", "extras": "killing blow"}
    with refused("needs a helpless target"):
        await ivo(attack, "Guard", **blow)
    await gm(give, "Unconscious", who="Guard")
    assert (await ivo(attack, "Guard", dice=[61], **blow)).one(Injury).points == 20
    await ivo(attack, "Guard", dice=[60], **blow)
    assert (await group.character("Guard")).is_dead


async def test_a_fight_leaves_no_time_for_a_killing_blow(ivo, guard, gm):
    board = await Board.start(gm)
    await board.press("Join", ivo, 1)
    await board.press("Begin")
    await gm(give, "Unconscious", who="Guard")
    with refused("no time for a killing blow"):
        await ivo(attack, "Guard", extras="coup de grace")


@pytest.mark.parametrize(
    ("own", "other", "morph", "edges"),
    [
        ("Club", "Knife", "Flat", [10, None]),
        ("Club", "Club", "Flat", [None, None]),
        ("Knife", "Piston Spear", "Flat", [None, 20]),
        ("Knife", "Knife", "Neotenic", [10, None]),
        ("Knife", "Knife", "Bruiser", [None, 10]),
        ("Knife", "Piston Spear", "Surya", [None, 30]),
    ],
)
async def test_reach_goes_to_whoever_has_more(ivo, bob, own, other, morph, edges):
    await bob.bring("Una", gear=[other], morph=morph)
    asked = await ivo(attack, "Una", weapon=own, dice=[10])
    assert [parts(target).get("Reach") for target in asked.all(Target)] == edges


async def test_an_octopuss_eight_arms_add_two_dice(alice):
    await alice.bring("Ivo", morph={"model": "Neo-Octopus", "pools": {"vigor": 0, "flex": 0}})
    assert (await alice(attack, weapon="Unarmed", dice=[10, 1, 2, 3])).one(Struck).value == 6


async def test_two_hands_are_too_few_for_the_small_and_more_than_the_large_need(alice):
    rifle = {"weapon": "Assault Rifle", "dice": [98]}
    await alice.bring("Kid", skills={"Guns": 60}, morph="Neotenic")
    assert targets(await alice(attack, **rifle)) == [40]
    assert targets(await alice(attack, extras="fitted", **rifle)) == [60]
    await alice.bring("Ox", skills={"Guns": 60}, morph="Bruiser")
    assert targets(await alice(attack, extras="one-handed", **rifle)) == [60]


async def test_an_infomorph_cannot_be_shot(ivo, bob):
    await bob.bring("Una", morph="Digimorph")
    with refused("no body to hit"):
        await ivo(attack, "Una")
