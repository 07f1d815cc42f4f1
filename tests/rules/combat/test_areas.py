"""Several targets, blasts and cones. A guard's Fray against them is 25."""

import pytest

from rules.play.checks.check import Target
from rules.play.health.damage import WoundFelt
from rules.table.combat.attacks import AttackRolled
from rules.table.combat.damage_values import Damage
from rules.table.combat.shock import ShockFelt
from tests.support.fighting import attack, blows, orders, parts, words
from tests.support.moves import npc, roll
from tests.support.tabletop import refused


async def test_a_spread_is_one_roll_against_each_defense(ivo, guards):
    told = await ivo(attack, "Guard", mode="auto-spread", dice=[12, 4, 5, 90, 13, 5])
    assert blows(told) == [
        ("Guard 1", "hit", 9),
        ("Guard 2", "defended", None),
        ("Guard 3", "hit", 9),
    ]
    assert told.one(AttackRolled).by.shots_left == 6


async def test_players_defend_against_one_roll_in_any_order(gm, guard, ivo, una):
    await gm(attack, "Ivo, Una", character="Guard", mode="burst-spread", dice=[12, 9, 9])
    assert blows(await (await una.pending()).press("Defend", dice=[90])) == [("Una", "hit", 10)]
    assert blows(await (await ivo.pending()).press("Defend", dice=[90])) == [("Ivo", "hit", 20)]


async def test_a_shared_roll_is_settled_before_anyone_defends(alice, guards):
    await alice.bring("Ivo", skills={"Guns": 60}, gear=["Medium Pistol"], ego_flex=1)
    await alice(orders, asks="always")
    rolled = await alice(attack, "Guard 1, Guard 2", mode="burst-spread", dice=[14])
    told = await rolled.press("Flip to 41", dice=[1, 2, 3, 24, 90])
    assert blows(told) == [("Guard 1", "hit", 6), ("Guard 2", "hit", 6)]


async def test_each_swing_of_several_keeps_its_own_spend(alice, guards):
    await alice.bring("Ivo", skills={"Melee": 60}, morph={"model": "Flat", "pools": {"vigor": 2}})
    first = await alice(attack, "Guard 1, Guard 2", dice=[71])
    second = await first.press("Flip to 17", dice=[90, 3, 81])
    assert blows(second) == [("Guard 1", "hit", 3), ("Guard 2", "missed", None)]
    assert blows(await second.press("Flip to 18", dice=[90, 4])) == [("Guard 2", "hit", 4)]


async def test_a_centered_blast_weakens_by_2_a_meter_and_a_dodge_halves_it(ivo, guards):
    placed = "Guard 1, Guard 2 at 3 m, Guard 3 at 20 m"
    told = await ivo(attack, placed, weapon="Plasmaburst", dice=[23, 5, 5, 5, 90, 1])
    assert parts(told.all(Target)[0]) == {"Athletics": 50}
    assert blows(told) == [
        ("Guard 1", "hit", 25),
        ("Guard 2", "grazed", 10),
        ("Guard 3", "missed", None),
    ]


async def test_a_dodge_near_cover_escapes_a_blast(ivo, guard):
    told = await ivo(
        attack, "Guard", weapon="Plasmaburst", defense="near cover", dice=[23, 5, 5, 5, 1]
    )
    assert blows(told) == [("Guard", "defended", None)]


@pytest.mark.parametrize(
    ("weapon", "placed", "dice", "near", "far"),
    [
        ("Thermobaric grenade", "Guard 1 at 10 m, Guard 2 at 12 m", [5, 5], 16, 12),
        ("Frag", "Guard 1 at 5 m, Guard 2 at 6 m", [5, 5, 5], 11, 9),
    ],
)
async def test_a_blast_knocks_down_and_a_uniform_one_is_whole_only_within_its_radius(
    ivo, guards, weapon, placed, dice, near, far
):
    told = await ivo(attack, placed, weapon=weapon, dice=[12, *dice, 90, 46, 90])
    assert blows(told) == [("Guard 1", "hit", near), ("Guard 2", "hit", far)]
    felt = told.one(WoundFelt)
    assert (felt.test.target.who.name, felt.test.grade.success, felt.several) == (
        "Guard 1",
        False,
        False,
    )


async def test_a_standard_grenade_is_1d10_stronger_or_twice_as_wide(ivo, guard):
    strong = await ivo(attack, weapon="Standard Frag Grenade", dice=[12, 1, 1, 1, 1])
    assert strong.one(Damage).roll.notation == "4d10+6"
    wide = await ivo(
        attack, "Guard at 20 m", weapon="standard thermobaric grenade", dice=[12, 5, 5, 90, 1]
    )
    assert blows(wide) == [("Guard", "hit", 16)]


@pytest.mark.parametrize(("die", "meters"), [(98, 3), (60, 6)])
async def test_a_missed_blast_scatters(ivo, guard, die, meters):
    told = await ivo(attack, "Guard", weapon="Plasmaburst", dice=[die, 3, 5, 5, 5, 90])
    assert told.one(AttackRolled).scatter == meters
    assert blows(told) == [("Guard", "hit", 25 - 2 * meters)]


async def test_a_cone_widens_with_the_distance(ivo, guards):
    with refused("reaches 1 target"):
        await ivo(attack, "Guard 1, Guard 2", weapon="Shredder")
    told = await ivo(
        attack, "Guard 1, Guard 2", weapon="Shredder", distance=11, dice=[12, 5, 5, 90, 1]
    )
    assert blows(told) == [("Guard 1", "hit", 16), ("Guard 2", "grazed", 8)]


async def test_an_emp_harms_only_swarms(ivo, gm, guard):
    await gm(npc, "Cloud", morph="Swarmanoid", threat=0)
    told = await ivo(attack, "Guard, Cloud", weapon="EMP", dice=[12, 5, 5, 5, 90, 90])
    assert blows(told) == [("Guard", "hit", None), ("Cloud", "hit", 15)]


@pytest.mark.parametrize(("distance", "flagged"), [(10, True), (11, False)])
async def test_a_seeker_fired_too_near_is_flagged(ivo, distance, flagged):
    told = await ivo(attack, weapon="Seeker Rifle with HEAP", distance=distance, dice=[98])
    assert ("Too near" in words(told)) is flagged


@pytest.mark.parametrize(("die", "stunned_for", "defends"), [(49, 9, True), (50, 180, False)])
async def test_a_shock_is_a_som_check_with_energy_armor(ivo, una, die, stunned_for, defends):
    asked = await ivo(attack, "Una", weapon="Shock Glove", extras="touch", dice=[12])
    touched = await asked.press("No defense", by=una, dice=[die])
    assert blows(touched) == [("Una", "hit", None)]
    felt = touched.one(ShockFelt)
    assert (felt.stunned_for, felt.out_for == 0) == (stunned_for, defends)
    assert parts((await una(roll, "Guns", dice=[98])).one(Target))["Stunned"] == -30
    assert ("Defend" in (await ivo(attack, "Una", weapon="1", dice=[12])).buttons) is defends


async def test_a_synthmorph_feels_no_shock(ivo, gm):
    await gm(npc, "Bot", morph="Synthmorph", threat=0)
    told = await ivo(attack, "Bot", weapon="Stunner", dice=[12, 90, 3])
    assert blows(told) == [("Bot", "hit", 3)]
    assert ShockFelt not in told
