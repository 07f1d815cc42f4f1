async def test_the_gm_lays_an_effect_looks_at_the_party_and_rests_it(party, gm, alice, bob, cara):
    await alice("pool spend", on="clue")
    await bob("damage take", amount=7)
    await cara("fork create", name="Echo")
    await cara("fork store")
    laid = await gm("gm effect", name="Smoke", modifier=-20, on="perceive", lasts="2 turns")
    assert "Smoke" in laid.public_text
    await gm("gm effect", name="Virus", modifier=-10, who="Ivo", secret=True)
    page = await gm("gm party")
    assert not page.public_text
    for words in ("Insight 0/1", "Virus", "1 wound", "fork of Kit", "storage", "Wound check"):
        assert words in page
    await gm("gm end-effect", who="party", effect="Virus")
    assert "Virus" not in alice.everything_seen()
    rested = await gm("gm recharge", length="long")
    assert len(rested.messages) == 1
    assert "08:00" in await rested.press("Advance clock")


async def test_autocomplete(party, gm, alice):
    await gm("npc create", name="Guard", count=2)
    await gm("gm effect", name="Smoke", who="Una")
    whom = ["party", "everyone", "Ivo", "Kit", "Una", "Guard", "Guard 1", "Guard 2"]
    assert list(await gm.suggest("gm effect", "who")) == whom
    assert "3 turns" in await gm.suggest("gm effect", "lasts", "3")
    assert list(await gm.suggest("gm effect", "lasts", "rech")) == ["until a recharge"]
    assert list(await gm.suggest("gm end-effect", "effect", who="party")) == ["Smoke"]
    assert not await alice.suggest("gm end-effect", "effect", who="party")
