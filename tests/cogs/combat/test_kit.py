"""Weapons, ammunition and armor."""

import pytest

from data.catalog import load_catalog


async def test_modes_use_ammunition_and_a_reload_keeps_the_chambered_round(ivo):
    assert "is full" in await ivo("reload")
    for mode, left in [("single", 15), ("burst-hit", 12), ("auto-damage", 2)]:
        assert f"{left} shots left" in await ivo("attack", 98, mode=mode)
    assert "has 2 shots left, and that takes 3" in await ivo("attack", mode="burst-hit")
    assert "Medium Pistol · 2d10 · SA/BF/FA · 30 m · 2 shots" in await ivo("sheet")
    assert "Shots 2 → 16" in await ivo("reload")


async def test_an_empty_gun_reloads_without_the_extra_round(ivo):
    assert "Empty" in await ivo("attack", 98, weapon="Holdout 1d10 FA", mode="auto-hit")
    assert "is empty" in await ivo("attack")
    assert "Shots 0 → 9" in await ivo("reload")
    assert "no ammunition" in await ivo("reload", weapon="Knife")


async def test_a_weapons_modes_share_a_battery(ivo):
    await ivo("attack", 98, weapon="Agonizer")
    assert "18 shots left" in await ivo("attack", 98, weapon="MW Agonizer (Roast)")


async def test_the_weapon_last_used_stays_in_hand(ivo):
    await ivo("attack", 98, weapon="knife")
    assert "Knife\nIvo · Attack" in await ivo("attack", 98)


async def test_a_grenade_does_not_stay_in_hand(ivo):
    await ivo("attack", 12, 1, 1, 1, weapon="Frag")
    assert "Medium Pistol · 15 shots left" in await ivo("attack", 98)


async def test_one_word_names_a_weapon_that_only_it_fits(alice):
    await alice.bring("Ivo", gear=["Medium Pistol", "Heavy Pistol", "Battle Rifle Railgun"])
    assert "Battle Rifle Railgun · 60 shots" in await alice("attack", 98, weapon="railgun")
    assert "Did you mean Heavy Pistol or Medium Pistol?" in await alice("attack", weapon="pistol")


async def test_an_infomorphs_attack_is_flagged(alice):
    await alice.bring("Ivo", gear=["Medium Pistol"], morph="Digimorph")
    assert "no body to attack with" in await alice("attack", 98)


async def test_every_weapon_in_the_catalog_attacks_or_says_why_not(group, ivo, guard):
    group.rng.free = True
    refused = set()
    for weapon in load_catalog().weapons:
        name = weapon.name + (" with Frag" if weapon.missile_size else "")
        if (await ivo("attack", target="Guard", weapon=name, modifier=60)).refused:
            refused.add(name)
    assert refused == {"Polygun Pistol", "Polygun Rifle", "Tactical Multipurpose"}


async def test_a_sheets_weapons_are_suggested_with_their_stats(alice):
    gear = ["Harpoon 3d10 SS AP range 40 ammo 2", "Grin (5 doses)", "Frag Grenade (3)", "Helmet"]
    morph = {"model": "Neo-Octopus", "ware": ["Weapon Mount (Stunner)"]}
    await alice.bring("Ivo", gear=gear, morph=morph)
    assert await alice.suggest("attack", "weapon") == {
        "Harpoon · 3d10 AP · SS · 40 m · 2 shots": "Harpoon",
        "Frag · 3d10+6": "Frag",
        "Stunner · 1d6 · SA · 50 m · 12 shots": "Stunner",
        "Beak · 1d10": "Beak",
        "Unarmed · 1d6": "Unarmed",
    }
    assert "Seeker Pistol with Frag" in await alice.suggest("attack", "weapon", "seeker pistol")
    assert await alice.suggest("attack", "weapon", "2d10+3") == {"2d10+3": "2d10+3"}
    assert "Beyond range (41 m) -20" in await alice("attack", 98, weapon="harpoon", distance=41)


async def test_suggestions_fit_the_weapon_and_carry_on_a_list(ivo, guards):
    assert "quick aim" in await ivo.suggest("attack", "extras")
    in_melee = await ivo.suggest("attack", "extras", weapon="Knife")
    assert "charge" in in_melee
    assert "quick aim" not in in_melee
    assert "quick aim, minor cover" in await ivo.suggest("attack", "extras", "quick aim, min")
    assert "no defense" in await ivo.suggest("attack", "defense")
    assert "Guard 1, Guard 2" in await ivo.suggest("attack", "target", "Guard 1, gu")


@pytest.mark.parametrize(
    ("options", "roll", "damage"),
    [
        ({"weapon": "30"}, 12, 19),
        ({"weapon": "30 AP"}, 12, 24),
        ({"weapon": "30", "extras": "called shot at armor"}, 12, 19),
        ({"weapon": "30", "extras": "called shot at armor"}, 45, 24),
        ({"weapon": "30 AP", "extras": "called shot at armor"}, 45, 24),
        ({"weapon": "15"}, 44, 19),
        ({"weapon": "30", "defense": "armor 1/2"}, 12, 28),
        ({"weapon": "9"}, 12, "no"),
    ],
)
async def test_armor_of_11_is_halved_once_at_most(ivo, gm, options, roll, damage):
    await gm("npc create", name="Guard", armor="11", durability=200, threat=0)
    hit = await ivo("attack", roll, 90, target="Guard", **options)
    assert hit.titles == [f"Ivo hits Guard: {damage} damage"]


@pytest.mark.parametrize(
    ("morph", "gear", "rating"),
    [
        ("Flat", ["Armor Vest (Light)", "Helmet", "Second Skin"], "8 energy, 15 kinetic"),
        ("Flat", ["Armor Coat", "Body Armor"], "8 energy, 14 kinetic"),
        ("Flat", ["Plating 5/10", "Pads +1/+2"], "6 energy, 12 kinetic"),
        ({"model": "Synth", "ware": ["Industrial Armor"]}, ["Armor Coat"], "12 energy, 8 kinetic"),
        ({"model": "Flat", "ware": ["Bioweave", "Refractive Coating"]}, [], "12 energy, 3 kinetic"),
    ],
)
async def test_one_layer_and_all_that_stacks_count_unasked(alice, morph, gear, rating):
    await alice.bring("Ivo", skills={"Guns": 60}, gear=gear, morph=morph)
    assert f"Armor\n{rating}" in await alice("sheet")
    assert "against 60 " in await alice("test", 98, skill="Guns")


async def test_layers_add_up_and_weigh_down(alice):
    gear = ["Armor Coat", "Vacsuit (Standard)", "Battlesuit (stowed)"]
    await alice.bring("Ivo", skills={"Guns": 80, "Perceive": 50}, gear=gear)
    assert list(await alice.suggest("armor wear", "armor")) == ["Armor Coat", "Battlesuit"]
    two = await alice("armor wear", armor="Armor Coat")
    assert two.titles == ["Ivo's armor: 11 energy, 12 kinetic"]
    assert "Guns 80 · Layered armor -20" in await alice("test", 98, skill="Guns")
    assert "against 50 " in await alice("test", 98, skill="Perceive")
    three = await alice("armor wear", armor="Battlesuit")
    assert "-60 to physical actions.\nToo heavy to move in." in three
    await alice("armor remove", armor="Vacsuit (Standard)")
    await alice("character set", field="Durability", value="31")
    await alice("armor remove", armor="Armor Coat")
    assert "-40 to physical actions.\nMovement is halved." in await alice(
        "armor wear", armor="Armor Coat"
    )
    await alice("armor remove", armor="Armor Coat")
    assert "0 energy, 0 kinetic" in await alice("armor remove", armor="Battlesuit")
    assert (await alice.export())["gear"][0] == "Armor Coat (stowed)"
    assert "wears no armor" in await alice("armor remove", armor="Battlesuit")
