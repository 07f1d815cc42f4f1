"""Rounds, accessories, coatings and gas. The guard has 10 kinetic armor and never defends."""

import pytest

from rules.core.engine.events import Visibility
from rules.play.checks.check import Target
from rules.table.combat.ammunition import reload
from rules.table.combat.attacks import Struck, Wielded
from tests.support.fighting import attack, blows
from tests.support.moves import npc
from tests.support.outfitting import get, lines, states, use
from tests.support.tabletop import refused


async def hit(player, weapon, *dice, target="Guard", **order):
    return await player(attack, target, weapon=weapon, defense="none", dice=dice, **order)


@pytest.mark.parametrize(
    ("rounds", "dice", "through"),
    [
        ("Standard", [9, 9], 8),
        ("RAP", [4, 6], 5),
        ("armor-piercing rounds", [9], 4),
        ("Biter", [9, 9, 3], 11),
        ("Hollow-Point", [9, 9, 3], 11),
        ("Proximity", [9, 9, 3], 11),
        ("Bug", [9, 9], 8),
        ("Smart", [9, 9], 8),
        ("Capsule", [10, 10], 0),
        ("Jammer", [], None),
        ("Splash", [], None),
    ],
)
async def test_what_each_round_gets_through(ivo, guard, rounds, dice, through):
    told = await hit(ivo, f"Medium Pistol ({rounds})", 12, *dice)
    assert blows(told) == [("Guard", "hit", through)]


@pytest.mark.parametrize("rounds", ["Zap", "Plastic"])
async def test_zap_and_plastic_do_half_and_stun(group, ivo, guard, rounds):
    told = await hit(ivo, f"Medium Pistol ({rounds})", 12, 9, 9, 87)
    assert told.one(Struck).value == 9
    assert "Stunned" in await states(group, "Guard")


async def test_hollow_points_add_nothing_against_a_shell(ivo, bob):
    await bob.bring("Tin", morph={"model": "Case", "durability": 200})
    asked = await ivo(attack, "Tin", weapon="Medium Pistol (Hollow-Point)", dice=[12])
    assert (await asked.press("No defense", by=bob, dice=[9, 9])).one(Struck).value == 18


async def test_proximity_rounds_burst_on_a_plain_miss_only(group, ivo, una):
    await ivo(attack, "Una", weapon="Holdout (Proximity)", dice=[70, 4])
    await ivo(attack, "Una", extras="full move", dice=[41])
    assert (await group.character("Una")).morph.damage == 4


async def test_accushot_ignores_range_and_a_gyromount_movement(ivo, guard):
    order = {"distance": 80, "extras": "full move"}
    assert (await hit(ivo, "Medium Pistol", 98, **order)).one(Target).value == 60 - 30 - 20
    fitted = await hit(ivo, "Medium Pistol (Accushot, Gyromount)", 98, **order)
    assert fitted.one(Target).value == 60


async def test_homing_rounds_need_an_aim_or_an_earlier_shot(ivo, guard):
    shots = [await hit(ivo, "Holdout (Homing)", 98) for _ in range(2)]
    aimed = await hit(ivo, "Holdout (Homing)", 98, target="", extras="quick aim")
    assert [told.one(Target).value for told in (*shots, aimed)] == [60, 70, 80]


@pytest.mark.parametrize(
    ("weapon", "cause"),
    [
        ("Medium Pistol (RAPP)", "“RAPP” is no ammunition"),
        ("Medium Pistol Railgun (RAP)", "is for firearms"),
        ("Medium Pistol (RAP, Zap)", "one kind of round"),
        ("Medium Pistol (Twitch)", "takes Capsule or Splash"),
        ("Knife (Flight)", "whose application is inhaled"),
        ("Stunner (Silencer)", "doesn't fit"),
    ],
)
async def test_a_bracket_is_never_dropped(ivo, guard, weapon, cause):
    with refused(cause):
        await hit(ivo, weapon)


async def test_loaded_rounds_are_fired_unasked_and_run_out(group, ivo, guard):
    await ivo(get, "Medium Pistol, RAP Ammo x4")
    await ivo(use, "RAP Ammo")
    assert blows(await hit(ivo, None, 12, 4, 6, mode="burst-hit")) == [("Guard", "hit", 5)]
    with refused("has 1 round of Reactive Armor-Piercing Ammo left, and that takes 3"):
        await hit(ivo, None, mode="burst-hit")
    await ivo(reload, None, "Medium Pistol (Standard)", Visibility.PUBLIC)
    assert blows(await hit(ivo, None, 12, 4, 6)) == [("Guard", "hit", 0)]
    assert await lines(group) == ["Medium Pistol", "Reactive Armor-Piercing Ammo (1 round)"]


async def test_a_sheets_bracket_loads_the_gun_and_keeps_its_notes(group, alice, guard):
    await alice.bring(
        "Ivo", skills={"Guns": 60}, gear=["Medium Pistol (engraved, RAP)", "Silencer"]
    )
    assert blows(await hit(alice, "pistol", 12, 4, 6)) == [("Guard", "hit", 5)]
    await alice(use, "Silencer")
    assert await lines(group) == ["Medium Pistol (engraved, Reactive Armor-Piercing, Silencer)"]


async def test_smart_rounds_stand_in_for_their_forms(group, ivo, guard):
    await ivo(get, "Holdout (Smart), Smart Ammo")
    await hit(ivo, "Holdout (Accushot)", 98)
    assert (await lines(group))[1] == "Smart Ammo (99 rounds)"


@pytest.mark.parametrize(
    ("fitted", "holds"),
    [("Extended Magazine", 23), ("Smart Magazine", 8), ("Extended Magazine, Smart Magazine", 15)],
)
async def test_magazines_change_a_capacity_of_15(ivo, fitted, holds):
    await ivo(get, f"Medium Pistol ({fitted})")
    assert (await ivo(attack, dice=[98])).one(Wielded).shots_left == holds  # And one was chambered.


async def test_a_coating_waits_for_the_first_blood_and_is_then_gone(group, ivo, guard):
    await ivo(get, "Knife, Twitch")
    await ivo(use, "Twitch", on="Knife")
    await hit(ivo, "Knife", 12, 8)
    assert await lines(group) == ["Knife (Twitch)", "Twitch (4 doses)"]
    await hit(ivo, "Knife", 12, 9, 98)
    assert await states(group, "Guard") == ["Twitch", "Incapacitated"]
    assert await lines(group) == ["Knife", "Twitch (4 doses)"]


async def test_a_critical_failure_doses_the_wielder(group, ivo, guard):
    await hit(ivo, "Knife (Oxytocin-A)", 99)
    assert await states(group) == ["Oxytocin-A"]


async def test_a_capsule_delivers_what_gets_through(group, ivo, gm):
    await gm(npc, "Guard", durability=200, threat=0)
    await ivo(get, "Holdout, Buzz")
    await hit(ivo, "Holdout (Capsule, Buzz)", 12, 4, 4)
    assert await states(group, "Guard") == ["Buzz"]
    assert (await lines(group))[1] == "Buzz (4 doses)"


async def test_gas_doses_all_in_the_cloud_who_are_not_sealed(group, ivo, guard, gm):
    await gm(npc, "Marine", threat=0, gear="Combat Armor")
    await gm(npc, "Sniper", threat=0)
    await ivo(get, "Gas Grenades x2, CR Gas")
    await ivo(use, "CR Gas", on="Gas Grenades")
    await hit(ivo, "Gas Grenade", 12, 3, target="Guard, Marine, Sniper at 25 m")
    assert [await states(group, name) for name in ("Guard", "Marine", "Sniper")] == [
        ["CR Gas"],
        [],
        [],
    ]
    assert await lines(group) == ["Gas Grenades (CR Gas) (1)", "CR Gas (3 doses)"]


async def test_missiles_run_out_whichever_way_they_are_set(group, ivo):
    await ivo(get, "Seeker Pistol, Frag Micromissiles x2, Frag Minimissiles, HEAP missile")
    await ivo(attack, weapon="Seeker Pistol with Frag micromissiles", dice=[12, 1, 1, 1])
    await ivo(attack, weapon="Seeker Pistol with High-Explosive", dice=[12, 1, 1, 1])
    with refused("no Tactical Multipurpose Micromissiles left"):
        await ivo(attack, weapon="Seeker Pistol with Frag")
    await ivo(attack, weapon="Seeker Rifle (Minimissile) with Frag", dice=[12, 1, 1, 1, 1])
    assert [item.quantity for item in (await group.character("Ivo")).gear] == [1, 0, 2, 1]


@pytest.mark.parametrize("bought", ["Tactical Multipurpose", "Frag"])
async def test_a_multipurpose_grenade_is_used_up_on_either_setting(group, ivo, bought):
    await ivo(get, f"{bought} Grenades")
    await ivo(attack, weapon="Frag", dice=[12, 1, 1, 1])
    await ivo(attack, weapon="High-Explosive", dice=[12, 1, 1, 1])
    assert await lines(group) == [f"{bought} Grenades (3)"]


@pytest.mark.parametrize("typed", ["RAP", "RAP rounds", "reactive armor-piercing bullets"])
async def test_rounds_go_by_the_names_that_a_bracket_takes(group, ivo, typed):
    await ivo(get, f"Holdout, {typed}")
    await ivo(use, "RAP")
    gun, rounds = (await group.character("Ivo")).gear
    assert (gun.fitted, rounds.quantity) == (("Reactive Armor-Piercing Ammo",), 100)
