"""Weapons, ammunition and armor."""

import pytest

from data.catalog import load_catalog
from rules.core.base.refusal import Refusal
from rules.core.engine.events import Change, Notice, Visibility
from rules.play.checks.check import Target
from rules.play.health.shelter import armor_of
from rules.play.sheets.sheet import show_sheet
from rules.table.combat import ammunition
from rules.table.combat.attacks import Wielded
from rules.table.combat.protection import Dressed, dress
from tests.support.fighting import attack, blows, names, parts, targets, words
from tests.support.moves import npc, roll, set_field
from tests.support.tabletop import refused


async def reload(table, weapon=None, character=None):
    await ammunition.reload(table, character, weapon, Visibility.PUBLIC)


async def fired(player, **order):
    """The weapon of an attack that misses, and the shots that it has left."""
    wielded = (await player(attack, dice=[98], **order)).one(Wielded)
    return wielded.weapon, wielded.shots_left


async def test_modes_use_ammunition_and_a_reload_keeps_the_chambered_round(ivo):
    with refused("is full"):
        await ivo(reload)
    for mode, left in [("single", 15), ("burst-hit", 12), ("auto-damage", 2)]:
        assert await fired(ivo, mode=mode) == ("Medium Pistol", left)
    with refused("has 2 shots left, and that takes 3"):
        await ivo(attack, mode="burst-hit")
    sheet = await ivo(show_sheet, None, share=False)
    assert "Medium Pistol · 2d10 · SA/BF/FA · 30 m · 2 shots" in words(sheet)
    assert (await ivo(reload)).one(Change) == Change("Shots", 2, 16)


async def test_an_empty_gun_reloads_without_the_extra_round(ivo):
    assert await fired(ivo, weapon="Holdout 1d10 FA", mode="auto-hit") == ("Holdout", 0)
    with refused("is empty"):
        await ivo(attack)
    assert (await ivo(reload)).one(Change) == Change("Shots", 0, 9)
    with refused("no ammunition"):
        await ivo(reload, "Knife")


async def test_a_group_reloads_in_one_command_less_those_who_are_full(gm, guards):
    await gm(attack, character="Guard 1, Guard 3", mode="auto-hit", dice=[98, 98])
    told = await gm(reload, character="Guard")
    assert [names(notice.about) for notice in told.all(Notice)] == [["Guard 1"], ["Guard 3"]]
    await gm(attack, character="Guard 2", dice=[98])
    await gm(reload, character="Guard 2")
    await gm(reload, character="Guard")  # Tops up the two whose chambers were empty.
    with refused("is full"):
        await gm(reload, character="Guard")


async def test_a_weapons_modes_share_a_battery(ivo):
    await fired(ivo, weapon="Agonizer")
    _, left = await fired(ivo, weapon="MW Agonizer (Roast)")
    assert left == 18


async def test_the_weapon_last_used_stays_in_hand(ivo):
    await fired(ivo, weapon="knife")
    assert await fired(ivo) == ("Knife", None)


async def test_a_grenade_does_not_stay_in_hand(ivo):
    await ivo(attack, weapon="Frag", dice=[12, 1, 1, 1])
    assert await fired(ivo) == ("Medium Pistol", 15)


async def test_one_word_names_a_weapon_that_only_it_fits(alice):
    await alice.bring("Ivo", gear=["Medium Pistol", "Heavy Pistol", "Battle Rifle Railgun"])
    assert await fired(alice, weapon="railgun") == ("Battle Rifle Railgun", 60)
    with refused("Did you mean Heavy Pistol or Medium Pistol?"):
        await alice(attack, weapon="pistol")


async def test_a_sheets_own_weapon_has_the_range_written_there(alice):
    await alice.bring("Ivo", gear=["Harpoon 3d10 SS AP range 40 ammo 2"])
    told = await alice(attack, weapon="harpoon", distance=41, dice=[98])
    assert parts(told.one(Target))["Beyond range (41 m)"] == -20


async def test_an_infomorphs_attack_is_flagged(alice):
    await alice.bring("Ivo", gear=["Medium Pistol"], morph="Digimorph")
    assert "no body to attack with" in words(await alice(attack, dice=[98]))


async def test_every_weapon_in_the_catalog_attacks_or_says_why_not(group, ivo, guard):
    group.rng.free = True
    unusable = set()
    for weapon in load_catalog().weapons:
        name = weapon.name + (" with Frag" if weapon.missile_size else "")
        try:
            await ivo(attack, "Guard", weapon=name, modifier=60)
        except Refusal:
            unusable.add(name)
    assert unusable == {"Polygun Pistol", "Polygun Rifle", "Tactical Multipurpose"}


@pytest.mark.parametrize(
    ("options", "die", "damage"),
    [
        ({"weapon": "30"}, 12, 19),
        ({"weapon": "30 AP"}, 12, 24),
        ({"weapon": "30", "extras": "called shot at armor"}, 12, 19),
        ({"weapon": "30", "extras": "called shot at armor"}, 45, 24),
        ({"weapon": "30 AP", "extras": "called shot at armor"}, 45, 24),
        ({"weapon": "15"}, 44, 19),
        ({"weapon": "30", "defense": "armor 1/2"}, 12, 28),
        ({"weapon": "9"}, 12, 0),
    ],
)
async def test_armor_of_11_is_halved_once_at_most(ivo, gm, options, die, damage):
    await gm(npc, "Guard", armor="11", durability=200, threat=0)
    assert blows(await ivo(attack, "Guard", dice=[die, 90], **options)) == [
        ("Guard", "hit", damage)
    ]


@pytest.mark.parametrize(
    ("morph", "gear", "rating"),
    [
        ("Flat", ["Armor Vest (Light)", "Helmet", "Second Skin"], (8, 15)),
        ("Flat", ["Armor Coat", "Body Armor"], (8, 14)),
        ("Flat", ["Plating 5/10", "Pads +1/+2"], (6, 12)),
        ({"model": "Synth", "ware": ["Industrial Armor"]}, ["Armor Coat"], (12, 8)),
        ({"model": "Flat", "ware": ["Bioweave", "Refractive Coating"]}, [], (12, 3)),
    ],
)
async def test_one_layer_and_all_that_stacks_count_unasked(group, alice, morph, gear, rating):
    await alice.bring("Ivo", skills={"Guns": 60}, gear=gear, morph=morph)
    armor = armor_of(await group.character("Ivo"))
    assert (armor.energy, armor.kinetic) == rating
    assert targets(await alice(roll, "Guns", dice=[98])) == [60]


async def test_layers_add_up_and_weigh_down(alice):
    async def dressed(armor, *, on):
        return (await alice.acts(dress, armor, on=on)).one(Dressed)

    gear = ["Armor Coat", "Vacsuit (Standard)", "Battlesuit (stowed)"]
    await alice.bring("Ivo", skills={"Guns": 80, "Perceive": 50}, gear=gear)
    two = await dressed("Armor Coat", on=True)
    assert (two.rating.energy, two.rating.kinetic) == (11, 12)
    assert parts((await alice(roll, "Guns", dice=[98])).one(Target)) == {
        "Guns": 80,
        "Layered armor": -20,
    }
    assert targets(await alice(roll, "Perceive", dice=[98])) == [50]
    three = await dressed("Battlesuit", on=True)
    assert (three.hindrance, three.immobile) == (-60, True)
    await dressed("Vacsuit (Standard)", on=False)
    await alice(set_field, "Durability", "31")
    await dressed("Armor Coat", on=False)
    heavy = await dressed("Armor Coat", on=True)
    assert (heavy.hindrance, heavy.slowed, heavy.immobile) == (-40, True, False)
    await dressed("Armor Coat", on=False)
    bare = await dressed("Battlesuit", on=False)
    assert (bare.rating.energy, bare.rating.kinetic) == (0, 0)
    assert (await alice.export())["gear"][0] == "Armor Coat (stowed)"
    with refused("wears no armor"):
        await dressed("Battlesuit", on=False)


async def test_a_plasma_torch_meets_energy_armor(ivo, una):
    """A light vest is 4/10, and the torch pierces armor."""
    asked = await ivo(attack, "Una", weapon="Plasma Torch", dice=[12])
    told = await asked.press("Defend", by=una, dice=[98, 1, 1])
    assert blows(told) == [("Una", "hit", 10 - 2)]


async def test_only_a_beam_sweeps_onto_its_target_for_10(ivo, guard):
    told = await ivo(attack, "Guard", weapon="Stunner", extras="sweeping fire", dice=[97])
    assert told.all(Target)[0].value == 60 + 10
    with pytest.raises(Refusal, match="Only a beam"):
        await ivo(attack, "Guard", weapon="Medium Pistol", extras="sweeping fire")
