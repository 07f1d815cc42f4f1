async def go(seen, title):
    label = next(o for o in seen.options if o.startswith("Step") and f": {title}" in o)
    return await seen.choose(label)


async def test_the_guide_is_one_private_message_that_outlives_a_restart(group, alice, bob):
    first = await alice("new guided")
    seen = await first.choose("Colonist")
    await group.restart()
    seen = await (await seen.choose("Soldier")).press("Next")
    assert [m.id for m in seen.messages] == [m.id for m in first.messages]
    assert "Colonist · Soldier" in seen
    assert "Colonist" not in bob.everything_seen()
    assert "Step 1 of" in await seen.press("Back")


async def test_the_card_stays_on_one_page_whatever_is_typed(alice):
    await go(await alice("new guided"), "Review")
    for number in range(6):
        for field in ("Language", "Motivation"):
            await alice("new set", field=field, value=f"{number}" + "*" * 199)
        await alice("new set", field="Trait", value=f"Enemy ({number}{'*' * 130})")
        seen = await alice("new set", field=f"Know: {number}{'_' * 59}", value="90")
    assert len(seen.titles) == 1
    assert len((await go(seen, "Motivations")).titles) == 1


async def test_a_character_is_typed_rolled_and_finished(group, alice):
    group.rng.free = True
    await (await alice("new guided", name="Ada")).choose("Indenture")
    assert "Background: Fray or Melee 20" in await alice.suggest("new set", "field")
    offered = await alice.suggest("new set", "value", field="Background: Fray or Melee 20")
    assert list(offered) == ["Fray", "Melee"]
    assert "Resources" in await alice.suggest("new set", "value", "res", field="Trait")
    wrong = await go(await alice("new set", field="SOM", value="4"), "Review")
    assert all(words in wrong for words in ("5 or more", "career", "CP 20"))
    asked = await wrong.press("Cancel")
    assert all(words in asked for words in ("Ada in the making", "loses Indenture"))
    await asked.press("Discard")
    seen = await (await alice("new guided", name="Una")).press("Roll the rest")
    assert "Una" in await seen.press("Finish")
    rolled = await alice("new random", name="Njál", career="MEDIC", faction="lunar orbital")
    assert all(words in rolled for words in ("Njál", "Medic", "Lunar/Orbital"))
