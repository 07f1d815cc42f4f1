"""The commands and cards of /body."""


async def test_a_crew_shares_out_a_fenrir(group, gm, alice, bob, cara):
    await alice.bring("Sava", morph={"model": "Fenrir"})
    for player, name in ((bob, "Hex"), (cara, "Io")):
        await player.bring(name)
        await (await player("body join", host="Sava")).press("Agree", by=alice)
    await gm.bring("Mole")
    await group.alter("Mole", owner=None, alias="A stranger")
    await gm("body join", host="Sava", character="Mole")
    status = await alice("body status")
    assert all(words in status for words in ("3 of 6", "Battle Laser", "Vigor 4/4"))
    assert list(await bob.suggest("body assign", "to")) == ["Sava", "Io"]
    passed = await alice("body assign", function="movement", to="Hex")
    assert "Hex takes Movement" in passed
    await passed.press("Advance clock", by=gm)
    await bob("body assign", function="radar")
    assert list(await bob.suggest("body assign", "function", "Radar")) == ["Radar"]
    assert "Hex (primary)" in await alice("body primary", other="Hex")
    asked = await bob("body eject", other="Sava")
    assert "loses Fenrir" in asked
    assert "Digimorph" in await asked.press("Go ahead", by=alice)
    assert "Fenrir is dead" in await bob("damage take", amount=200)
    assert "Flat" in await cara("body leave")
    assert "Mole" not in alice.everything_seen()


async def test_personalities_contest_and_yield_the_fore(alice, bob):
    await alice.bring("Sava", morph={"model": "Flat", "ware": ["Multiple Personalities"]})
    await bob.bring("Hex")
    asked = await bob("body join", host="Sava", resleeving_tests=True)
    assert "Integration" in await asked.press("Agree", by=alice, dice=[5, 5])
    asked = await bob("body fore", 30)
    assert "Hex comes to the fore" in await asked.press("Roll", by=alice, dice=[10])
    assert "Sava comes to the fore" in await bob("body yield", to="Sava")
    assert "room" in await alice(
        "character set", field="Ware", value="remove Multiple Personalities"
    )
