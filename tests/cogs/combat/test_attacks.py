"""The commands, buttons and cards of an attack."""

VIGOROUS = {"model": "Flat", "durability": 200, "pools": {"vigor": 2}}


async def test_a_defense_outlives_a_restart_and_each_of_its_buttons_works(group, ivo, una):
    asked = await ivo("attack", 23, target="Una", distance=5, extras="quick aim", modifier=-10)
    assert asked.pinged == ["Bob"]
    await group.restart()
    assert "17" in await (await una("pending")).press("Defend", dice=[21, 9, 8])
    await (await ivo("attack", 12, target="Una")).press("No defense", by=una, dice=[9, 8])
    assert (await una.export())["morph"]["damage"] == 14
    asked = await ivo("attack", 45, target="Una")
    assert "Athletics" in await asked.press("Full defense", by=una, dice=[69])
    assert "full defense" in (await una("defend")).text.lower()


async def test_points_are_spent_before_and_after_the_rolls(alice, bob):
    await alice.bring("Ivo", skills={"Guns": 60}, gear=["Medium Pistol"], morph=VIGOROUS)
    await bob.bring("Una", skills={"Fray": 60}, morph=VIGOROUS)
    losing = await (await alice("attack", 14, target="Una")).press("Defend", by=bob, dice=[82])
    await (await losing.press("Flip to 28")).press("Flip to 41", by=alice, dice=[1, 2, 3])
    asked = await alice("attack", 14, target="Una", spend="boost")
    assert "80" in await asked.press("+20", by=bob, dice=[49])
    assert (await bob.export())["morph"]["damage"] == 6


async def test_spreads_blasts_and_shocks(ivo, una, guards):
    spread = await ivo("attack", 12, 4, 5, 90, 13, 5, target="Guard", mode="auto-spread")
    assert all(f"Guard {n}" in spread for n in (1, 2, 3))
    blast = {"target": "Guard 1", "weapon": "Plasmaburst", "defense": "mud -5"}
    assert "3 m" in await ivo("attack", 98, 3, 5, 5, 5, 1, **blast)
    asked = await ivo("attack", 12, target="Una", weapon="Shock Glove", extras="touch")
    assert "stunned" in (await asked.press("No defense", by=una, dice=[50])).text.lower()


async def test_reloading_and_armor(alice):
    await alice.bring(
        "Ivo", gear=["Medium Pistol", "Armor Coat", "Vacsuit (Standard)", "Battlesuit (stowed)"]
    )
    assert "Pistol" not in (await alice("attack", 98, visibility="private")).public_text
    assert "16" in await alice("reload", weapon="Medium Pistol")
    assert list(await alice.suggest("armor wear", "armor")) == ["Armor Coat", "Battlesuit"]
    assert "-20" in await alice("armor wear", armor="Armor Coat")
    assert "11 energy, 12 kinetic" in await alice("sheet")
    assert "Armor Coat" in await alice.suggest("armor remove", "armor")
    assert "Vacsuit" in await alice("armor remove", armor="Armor Coat")


async def test_the_last_grenade_is_not_called_an_empty_weapon(group, alice):
    group.rng.free = True
    await alice.bring("Ivo", gear=["Frag Grenade"])
    assert "That was the last one." in await alice("attack", weapon="Frag")
