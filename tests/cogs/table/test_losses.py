"""The cards that say what would be lost."""


async def test_an_update_shows_its_changes_and_keeps_what_was_gained_since_the_export(alice):
    await alice.bring("Ivo", skills={"Guns": 40})
    await alice("character export")
    await alice("character set", field="Gear", value="Rope")
    asked = await alice.bring("Ivo", skills={"Guns": 50})
    assert all(words in asked for words in ("Guns 40 → 50", "Replace", "loses Rope"))
    await asked.press("Update")
    assert (await alice.export())["gear"] == ["Rope"]


async def test_a_morph_is_named_before_it_is_left_or_given_up(gm, alice):
    await alice.bring("Ivo", morph={"model": "Exalt", "ware": ["Claws"]})
    offer = await (await alice("morph store")).choose("Leave the old")
    assert "loses Exalt (Claws)" in offer
    await (await offer.choose("Keep the old")).press("Resleeve", dice=[10, 10])
    asked = await alice("morph discard", morph="Exalt")
    assert "loses Exalt (Claws)" in asked
    assert "gives up their Exalt" in await asked.press("Go ahead")


async def test_the_gm_is_asked_before_the_clock_kills(gm, alice):
    await alice.bring("Ivo")
    await alice("damage take", amount=30)
    asked = await gm("clock advance", by="1 hour")
    assert "Ivo bleeds to death" in asked
    assert not asked.public_text
    assert "Ivo bleeds to death" in (await asked.press("Advance", dice=[98])).public_text


async def test_an_egocast_hands_no_shared_morph_to_its_guest(alice, bob):
    await alice.bring("Host", morph={"model": "Exalt", "ware": ["Multiple Personalities"]})
    await bob.bring("Guest")
    await (await bob("body join", host="Host", resleeving_tests=False)).press("Agree", by=alice)
    assert "shares a morph" in await alice("egocast")
    await bob("body leave")
    assert "Leaves the Exalt in storage" in await alice("egocast")
