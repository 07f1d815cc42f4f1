"""What the options of an attack suggest."""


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


async def test_suggestions_fit_the_weapon_and_carry_on_a_list(ivo, gm, guards):
    assert "quick aim" in await ivo.suggest("attack", "extras")
    in_melee = await ivo.suggest("attack", "extras", weapon="Knife")
    assert "charge" in in_melee
    assert "quick aim" not in in_melee
    assert "quick aim, minor cover" in await ivo.suggest("attack", "extras", "quick aim, min")
    assert "no defense" in await ivo.suggest("attack", "defense")
    assert "Guard 1, Guard 2" in await ivo.suggest("attack", "target", "Guard 1, gu")
    assert "Guard" in await gm.suggest("attack", "character")
