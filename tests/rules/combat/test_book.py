"""The core book's examples of pools and combat, and faults that users of other bots met."""

import pytest

from rules.play.checks.check import Spend, Target, Use
from rules.play.checks.grading import Grade
from rules.play.health.damage import Injury, WoundFelt
from rules.play.pools.recharge import recharge
from rules.table.combat.attacks import DefenseAsked, Struck
from rules.table.combat.damage_values import Damage
from rules.table.initiative.tracker import end
from tests.support.fighting import Board, attack, blows, join, parts, pools, targets
from tests.support.moves import npc, roll, sample, set_field, spend


async def short_recharge(table, character):
    await recharge(table, character.id, long=False)


async def test_jinxs_fight(alice, gm):
    await alice(sample, "Jinx")
    foe = {"ratings": "Fray 60, Melee 80, SOM 25", "durability": 40, "armor": "5/10", "threat": 0}
    await gm(npc, "Raider", gear="Club", **foe)

    shot = await alice(attack, "Raider", mode="burst-damage", distance=10, dice=[96])
    assert targets(shot) == [70]
    hit = await shot.press("Flip to 69 (Flex)", dice=[7, 7, 5, 5, 1, 3, 9])
    struck, felt = hit.one(Struck), hit.one(WoundFelt).test
    assert struck.result.grade == Grade(True, superiors=2)
    assert (struck.defense.roll, struck.defense.target.value, struck.defense.grade) == (
        7,
        30,
        Grade(True),
    )
    assert (struck.damage.roll.notation, struck.value) == ("3d10+2d6", 21)
    assert (struck.protection.kind, struck.protection.rating) == ("kinetic", 10)
    assert (struck.injury.points, struck.injury.wounds) == (11, 1)
    assert (parts(felt.target), felt.grade.success) == ({"SOM Check": 75, "1 wound": -10}, True)

    # The book counts neither reach nor Jinx's small morph here.
    charge = {"extras": "charge, medium target, no reach", "defense": "superior position"}
    asked = await gm(attack, "Jinx", character="Raider", dice=[7], **charge)
    assert targets(asked) == [60, 80]
    assert parts(asked.one(DefenseAsked).defense) == {"Fray": 60, "Superior position": 20}
    dodged = (await asked.press("Defend", by=alice, dice=[0])).one(Struck)
    assert (dodged.verdict, dodged.defense.grade.is_critical_success) == ("defended", True)


async def test_zahiris_pools_through_a_fight(group, alice, gm):
    morph = {"model": "Arachnoid", "ware": ["Neurachem"]}
    await alice.bring("Zahiri", skills={"Free Fall": 60, "Perceive": 50}, ego_flex=1, morph=morph)
    await gm(npc, "Guard", threat=0)
    full = {"insight": 1, "vigor": 5, "flex": 1}
    assert await pools(group, "Zahiri") == full
    boosted = await alice(roll, "Perceive", spend=Spend(Use.BOOST), dice=[60])
    assert parts(boosted.one(Target))["Insight"] == 20
    for die, flip in [(71, "Flip to 17 (Vigor)"), (85, "Flip to 58 (Vigor)")]:
        flipped = await (await alice(roll, "Free Fall", dice=[die])).press(flip)
        assert flipped.one(Grade).success
    assert await pools(group, "Zahiri") == {"insight": 0, "vigor": 3, "flex": 1}
    await alice.acts(short_recharge, dice=[6])
    assert await pools(group, "Zahiri") == full

    tracker = await Board.start(gm)
    await alice(join, dice=[1])
    await alice(spend, "vigor-first")
    await tracker.press("Begin")
    await alice(spend, "vigor-action", 2)
    await tracker.next(3)
    await alice(spend, "vigor-action", 2)
    assert await pools(group, "Zahiri") == full | {"vigor": 0}
    await gm(end)
    await alice.acts(short_recharge, dice=[2])
    assert await pools(group, "Zahiri") == full | {"vigor": 2}

    # An arachnoid has a Wound Threshold of 11, and a frame that stops 6 kinetic.
    hit = await gm(attack, "Zahiri", character="Guard", weapon="39", defense="none", dice=[12, 0])
    assert (hit.one(Injury).points, hit.one(Injury).wounds) == (33, 3)
    await alice(spend, "ignore-wound", 2)
    assert targets(await alice(roll, "Free Fall", dice=[98])) == [60]
    assert await pools(group, "Zahiri") == full | {"vigor": 0}


@pytest.mark.parametrize(("damage", "wounds"), [(7, 1), (14, 2), (21, 3)])
async def test_a_hit_gives_a_wound_for_each_threshold(ivo, gm, damage, wounds):
    await gm(npc, "Guard", durability=35, threat=0)
    hit = (await ivo(attack, "Guard", weapon=str(damage), dice=[12, 90, 1])).one(Injury)
    assert (hit.points, hit.wounds) == (damage, wounds)


@pytest.mark.parametrize(
    ("traits", "wounds", "target"),
    [([], 3, 50), *((["Low Pain Tolerance"], n, 80 - 20 * n) for n in (1, 2, 3))],
)
async def test_wounds_hinder_an_attack(group, alice, traits, wounds, target):
    morph = {"model": "Flat", "wounds": wounds}
    await alice.bring("Ivo", skills={"Guns": 80}, traits=traits, morph=morph)
    assert targets(await alice(attack, weapon="Holdout", dice=[98])) == [target]
    hurt = await group.character("Ivo")
    assert (hurt.initiative, hurt.current_initiative) == (6, 6 - wounds)


async def test_four_times_the_range_is_minus_40(ivo):
    told = await ivo(attack, weapon="SMG", distance=200, dice=[98])
    assert parts(told.one(Target))["Beyond range (200 m)"] == -40


@pytest.mark.parametrize(("gravity", "reach"), [("0.5 g", 200), ("2 g", 50)])
async def test_gravity_divides_a_range_of_100(ivo, gravity, reach):
    rifle = {"weapon": "Assault Rifle", "extras": gravity, "dice": [98]}
    assert targets(await ivo(attack, distance=reach, **rifle)) == [50]
    assert targets(await ivo(attack, distance=reach + 1, **rifle)) == [40]


async def test_melee_against_three_is_minus_40_on_each(ivo, guards):
    told = await ivo(attack, "Guard", weapon="Knife", dice=[98, 12, 90, 4, 97])
    assert [parts(s.result.target) for s in told.all(Struck)] == 3 * [
        {"Melee": 60, "3 targets": -40}
    ]
    assert blows(told) == [
        ("Guard 1", "missed", None),
        ("Guard 2", "hit", 6),
        ("Guard 3", "missed", None),
    ]


async def test_three_guns_at_once(ivo):
    for extras, target in [("", 60), ("second gun", 40), ("third gun", 20)]:
        assert targets(await ivo(attack, extras=extras, dice=[98])) == [target]


async def test_an_extra_pair_of_arms_punches_for_2d6(alice):
    await alice.bring("Ivo", morph={"model": "Flat", "ware": ["Extra Limbs (1 pair)"]})
    punch = (await alice(attack, dice=[12, 3, 4])).one(Damage)
    assert (punch.roll.notation, punch.value) == ("2d6", 7)


@pytest.mark.parametrize(("weapon", "left"), [("20 energy", 15), ("20", 10)])
async def test_armor_is_energy_and_then_kinetic(ivo, gm, weapon, left):
    await gm(npc, "Guard", armor="5/10", durability=200, threat=0)
    assert blows(await ivo(attack, "Guard", weapon=weapon, dice=[12, 90])) == [
        ("Guard", "hit", left)
    ]


async def test_deceive_is_savvy_and_a_know_specialization_rolls(alice):
    chemistry = {"total": 50, "specialization": "Explosives"}
    await alice.bring(
        "Ivo",
        aptitudes={"sav": 20, "som": 10},
        skills={"Know: Chemistry": chemistry},
        morph={"model": "Flat", "pools": {"moxie": 1, "vigor": 1}},
    )
    untrained = (await alice(roll, "Deceive", dice=[98])).one(Target)
    assert (untrained.value, untrained.defaulting) == (20, True)
    await alice(set_field, "Deceive", "+30")
    missed = await alice(roll, "Deceive", dice=[61])
    assert (targets(missed), missed.buttons) == ([50], ["Flip to 16 (Moxie): success"])
    assert targets(await alice(roll, "Know: Chemistry", extras="specialization", dice=[98])) == [60]


async def test_an_npcs_pistol_uses_guns(gm):
    await gm(npc, "Guard", ratings="Guns 70, Melee 20", gear="Heavy Pistol", threat=0)
    assert parts((await gm(attack, character="Guard", dice=[98])).one(Target)) == {"Guns": 70}


async def test_a_melee_bonus_adds_to_a_blade_and_not_to_a_pistol(alice):
    await alice.bring("Ivo", morph={"model": "Flat", "ware": ["Muscle Augmentation"]})
    blade = (await alice(attack, weapon="Blade 2d10 melee", dice=[12, 4, 5, 2])).one(Damage)
    assert (blade.parts[-1].name, blade.parts[-1].d6, blade.value) == ("Muscle Augmentation", 1, 11)
    assert (await alice(attack, weapon="Medium Pistol", dice=[12, 4, 5])).one(Damage).value == 9


async def test_no_penalty_comes_unasked_or_stays_behind(ivo):
    for options, modifiers in [
        ({"distance": 20}, {"Range (20 m)": -10}),
        ({"distance": 20, "extras": "prone"}, {"Prone target": -10, "Range (20 m)": -10}),
        ({}, {}),
    ]:
        assert (
            parts((await ivo(attack, dice=[98], **options)).one(Target)) == {"Guns": 60} | modifiers
        )
