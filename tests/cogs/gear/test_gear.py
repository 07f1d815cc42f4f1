"""The commands, menus and cards of gear."""


async def test_each_command(alice, bob):
    await alice.bring("Ivo")
    await bob.bring("Una")
    assert "Knife, Medium Pistol" in await alice.suggest("gear add", "item", "Knife, medium p")
    assert '"Lucky coin"' in await alice.suggest("gear add", "item", "Lucky coin")
    assert (await alice("gear add", item="Lucky coin")).refused
    assert "Ivo gets 9 items" in await alice("gear add", item="Firewall pack, Grin, Specs")
    assert "Grin" in await alice.suggest("gear use", "item")
    assert "Ivo is on Grin for 3 hours" in await alice("gear use", item="Grin")
    assert "Grin (2 doses) to Una" in await alice("gear give", item="Grin", to="Una", quantity=2)
    assert "takes off Specs" in await alice("gear wear", item="Specs", off=True)
    assert "stashes Specs" in await alice("gear stash", item="Specs")
    assert list(await alice.suggest("gear stash", "item", back=True)) == ["Specs"]
    assert "loses Anonymizer" in await alice("gear remove", item="Anonymizer")
    assert (await bob("gear list", character="Ivo")).refused


async def test_the_inventory_is_private_and_a_drug_is_one_press(group, alice, bob):
    gear = ["MRDR", "Twitch", "Knife", "Holdout (Silencer)", "Armor Coat"]
    await alice.bring("Ivo", gear=gear)
    await bob.bring("Una")
    page = await alice("gear list")
    assert "3 energy, 6 kinetic" in page
    assert not page.public_text
    await group.restart()
    page = await page.choose("MRDR")
    assert "Ivo is on MRDR for 1 hour" in page.public_text
    page = await page.choose("Take off Armor Coat")
    assert "energy" not in page
    page = await page.choose("Stash Armor Coat")
    page = await page.choose("Take the accessories off")
    assert "Stashed" in page
    assert not page.public_text
    page = await (await page.choose("Twitch")).choose("Knife")
    page = await (await page.choose("Give MRDR")).choose("Una", menu="Give one")
    assert (await bob.export())["gear"] == ["MRDR (1 dose)"]
    assert (await alice.export())["gear"] == [
        "MRDR (3 doses)",
        "Twitch (4 doses)",
        "Knife (Twitch)",
        "Holdout",
        "Armor Coat (stashed)",
        "Silencer",
    ]


async def test_the_cards_of_toxins_and_habits(gm, alice):
    await alice.bring("Ivo", gear=["Grin"], morph={"model": "Flat", "ware": ["Medichines"]})
    asked = await gm("gear use", item="Twitch", on="Ivo")
    assert "Halved by Medichines" in asked
    assert "incapacitated" in await asked.press("Roll", by=alice, dice=[98])
    assert "does nothing" in await gm("gear use", item="DDR", on="Ivo")
    assert "after 15 minutes" in await alice("gear use", item="Grin", application="oral")
    await gm("clock advance", by="15 minutes")
    hooked = await (await alice("gear use", item="Grin")).press("Roll", dice=[98])
    assert "Addiction (Grin)" in hooked
