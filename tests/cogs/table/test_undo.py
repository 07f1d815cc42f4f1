async def test_undo_says_in_private_what_it_will_restore_and_waits(group, alice, gm):
    await alice.bring("Ivo")
    before = await group.state()
    await alice("damage take", amount=7)
    stale = await alice("pending")
    asked = await alice("undo")
    assert not asked.public_text
    assert all(words in asked for words in ("/damage take", "Alice", "7 → 0"))
    await asked.press("Cancel")
    (action,) = (await gm.suggest("undo", "action", "damage take")).values()
    assert "Undone" in (await (await gm("undo", action=action)).press("Undo")).public_text
    assert await group.state() == before
    assert (await stale.press("Roll")).refused
