"""Ivo's Guns and Melee are 60. A roll of 98 shows the target and misses; 12 hits plainly."""

import pytest

from rules.play.checks.check import Spend, Target, Use
from rules.table.combat.attacks import Struck, Wielded
from rules.table.combat.damage_values import Damage
from tests.support.fighting import attack, parts, targets, words
from tests.support.moves import npc
from tests.support.tabletop import refused

RIFLE = {"weapon": "Assault Rifle"}
KNIFE = {"weapon": "Knife"}


async def test_each_modifier_to_a_shot(ivo):
    for options, modifier in [
        ({"distance": 2}, 10),
        ({"distance": 2, **RIFLE}, 0),
        ({"distance": 3}, 0),
        ({"distance": 10}, 0),
        ({"distance": 11}, -10),
        ({"distance": 30}, -10),
        ({"distance": 31}, -20),
        ({"distance": 900, "extras": "zero g", **RIFLE}, -10),
        ({"distance": 150, "extras": "0.5 g", "weapon": "Hand Laser"}, -20),
        ({"distance": 900, "extras": "vacuum", "weapon": "Hand Laser"}, -10),
        ({"distance": 9, "extras": "prone"}, 0),
        ({"extras": "in melee"}, -10),
        ({"extras": "in melee", **RIFLE}, -30),
        ({"mode": "burst-hit", **RIFLE}, 10),
        ({"mode": "auto-hit", **RIFLE}, 30),
        ({"modifier": -5, "extras": "smoke -7", **RIFLE}, -12),
    ]:
        told = await ivo(attack, dice=[98], **{"weapon": "Medium Pistol"} | options)
        assert targets(told) == [60 + modifier], options


@pytest.mark.parametrize(
    ("weapon", "modifiers"),
    [
        (
            "Assault Rifle",
            {"quick aim": 10, "full aim": 30, "minor cover": -10, "moderate cover": -20}
            | {"major cover": -30, "from cover": -10, "no smartlink": -10, "indirect fire": -20}
            | {"unbraced": -20, "one-handed": -20, "full move": -20, "superior position": 20},
        ),
        (
            "Knife",
            {"charge": -10, "aggressive": 10, "touch": 20, "reach": 10, "reach 20": 20}
            # Each size above the target is 10 of reach.
            | {"called shot": -10, "very small target": -10, "small target": 0, "large": 10}
            | {"very large target": 30, "poor visibility": -10, "very poor visibility": -20}
            | {"blind": -30, "2 helpers": 20},
        ),
        ("Piston Spear", {"no reach": 0, "full move": 0}),
    ],
)
async def test_each_extra(ivo, weapon, modifiers):
    for extra, modifier in modifiers.items():
        told = await ivo(attack, weapon=weapon, extras=extra, dice=[98])
        assert targets(told) == [60 + modifier], extra


@pytest.mark.parametrize(
    ("options", "dice", "notation", "value"),
    [
        ({}, [12, 4, 5], "2d10", 9),
        ({}, [45, 4, 5, 6], "2d10+1d6", 15),
        ({"mode": "auto-damage"}, [12, 1, 2, 3, 4], "4d10", 10),
        ({"mode": "burst-damage"}, [44, 1, 2, 3], "3d10", 12),
        ({"distance": 31}, [12, 4], "1d10", 4),
        ({"distance": 31, "extras": "vacuum"}, [12, 4, 5], "2d10", 9),
        ({"distance": 80, "weapon": "Hand Laser"}, [12, 4, 5], "1d10+1d6", 9),
        ({"weapon": "Shredder"}, [12, 1, 2, 3], "3d10+6", 12),
        ({"weapon": "Shredder", "distance": 11}, [12, 1, 2], "2d10+6", 9),
        ({"extras": "DV +1d6+1"}, [12, 4, 5, 2], "2d10+1d6+1", 12),
        ({"extras": "called shot"}, [45, 4, 5], "2d10", 9),
        ({"extras": "charge", **KNIFE}, [12, 4, 5], "1d10+1d6+2", 11),
        ({"extras": "aggressive damage", **KNIFE}, [12, 4, 5], "2d10+2", 11),
        ({"extras": "5 extra weapons", **KNIFE}, [12, 4, 1, 1, 1], "1d10+3d6+2", 9),
        ({"weapon": "Unarmed"}, [12, 4], "1d6", 4),
        ({"weapon": "Densiplast Gloves"}, [12, 4], "1d6+2", 6),
        ({"weapon": "Seeker Rifle with HEAP"}, [12, 1, 1, 1], "3d10+12", 15),
        ({"weapon": "Seeker Rifle (Minimissile) with Frag"}, [12, 1, 1, 1, 1], "4d10+6", 10),
        ({"weapon": "Disposable Launcher with Frag"}, [12, *[1] * 6], "6d10+12", 18),
        ({"mode": "suppression", **RIFLE}, [44, 4, 5], "2d10+2", 11),
    ],
)
async def test_damage_values(ivo, options, dice, notation, value):
    damage = (await ivo(attack, dice=dice, **options)).one(Damage)
    assert (damage.roll.notation, damage.value) == (notation, value)


async def test_a_damage_value_is_never_below_zero(ivo):
    told = await ivo(attack, weapon="Shard Pistol", distance=16, dice=[12, 1, 1, 10])
    assert told.one(Struck).value == 0


async def test_a_called_shot_comes_off_with_a_superior_success(ivo):
    assert "comes off" in words(await ivo(attack, extras="called shot", dice=[45, 4, 5]))


@pytest.mark.parametrize(
    ("model", "weapon", "dice", "value"),
    [
        ("Synth", "Unarmed", [3, 4], 7),
        ("Neotenic", "Knife", [5], 4),
        ("Novacrab", "Claw", [3, 4], 7),
        ("Neo-Dolphin", "Knife", [3, 4], 9),
        ("Neo-Whale", "Knife", [3, 4, 5], 14),
    ],
)
async def test_the_attackers_body_counts_in_melee(alice, model, weapon, dice, value):
    await alice.bring("Ivo", morph={"model": model, "pools": {"vigor": 0, "flex": 0}})
    assert (await alice(attack, weapon=weapon, dice=[12, *dice])).one(Struck).value == value


async def test_a_targets_size_comes_from_its_morph(ivo, gm):
    await gm(npc, "Child", morph="Neotenic")
    assert parts((await ivo(attack, "Child", dice=[98])).one(Target)) == {
        "Guns": 60,
        "Small target": -10,
    }


@pytest.mark.parametrize(("dice", "outcome"), [([49], "missed"), ([50, 90, 1, 1], "hit")])
async def test_half_of_blind_guesses_miss(ivo, guard, dice, outcome):
    told = await ivo(attack, "Guard", extras="50% miss", dice=[12, *dice])
    assert told.one(Struck).verdict == outcome


async def test_suppression_counts_only_range_and_wounds(alice):
    await alice.bring("Ivo", skills={"Guns": 60}, traumas=2, morph={"model": "Flat", "wounds": 1})
    told = await alice(attack, mode="suppression", distance=20, dice=[98], **RIFLE)
    assert (targets(told), told.one(Wielded).shots_left) == ([40], 26)


async def test_bad_orders_are_refused_by_name_and_cost_nothing(ivo, guards):
    for options, cause in [
        ({"weapon": "Medium Pistl"}, "Did you mean Medium Pistol"),
        ({"weapon": "Zap 2d8"}, "d10s, d6s"),
        ({"weapon": "Zap 99d10"}, "30 dice at most"),
        ({"weapon": "Zap 2d10 sparkly"}, "no “sparkly”"),
        ({"weapon": "Polygun Rifle"}, "several forms"),
        ({"weapon": "Seeker Rifle"}, "with Frag"),
        ({"weapon": "Seeker Rifle with Knife"}, "no missile"),
        ({"weapon": "Holdout with Frag"}, "fires no missiles"),
        ({"weapon": "Sniper Rifle", "mode": "burst-hit"}, "fires SA"),
        ({"mode": "single", **KNIFE}, "no firing modes"),
        ({"mode": "burst-hit", "extras": "quick aim"}, "only a single shot"),
        ({"mode": "suppression", "extras": "full aim"}, "Only range and wounds"),
        ({"extras": "charge"}, "“charge” is for a melee attack"),
        ({"extras": "quick aim", **KNIFE}, "is for a ranged attack, and this one is with Knife"),
        ({"extras": "task 1 hour"}, "complex action"),
        ({"extras": "called shot", "weapon": "Frag"}, "area attack"),
        ({"defense": "Know: Guns"}, "is not an extra"),
        ({"target": "Guard"}, "reaches 1 target, not 3"),
        ({"target": "Guard", "mode": "burst-spread"}, "reaches 2 targets, not 3"),
        ({"target": "Guard 1 at 5 m"}, "distance option"),
        ({"target": "Nobody"}, "no character called"),
        ({"target": "Ivo"}, "own body"),
        ({"character": "Guard"}, "not your character"),
        ({"spend": Spend(Use.BOOST)}, "no Vigor or Flex left"),
    ]:
        with refused(cause):
            await ivo(attack, **options)
    wielded = (await ivo(attack, dice=[98])).one(Wielded)
    assert (wielded.weapon, wielded.shots_left) == ("Medium Pistol", 15)
