"""The commands and cards of /heal, and of bleeding and recovery by the clock."""


async def test_bleeding_is_stopped_treated_and_slept_off(patient, alice, medic, gm, harm):
    await patient(18, 0)
    bleeding = await alice("damage take", amount=12)
    assert "8 turns" in await bleeding.press("Roll", dice=[26])
    assert "6 damage" in await gm("clock advance", by="3 turns")
    await medic("heal stabilize", 50, patient="Ivo")
    assert "9 damage" in await medic("heal first-aid", 69, 4, 2, 3, patient="Ivo")
    assert "Healing spray" in await alice("heal rest", treatment="healing spray", conditions="poor")
    assert "2d10" in await gm("clock advance", 2, 2, by="4 hours")
    assert await harm() == (23, 1)


async def test_bleeding_to_death_points_to_a_new_morph(patient, alice, gm):
    await patient(18, 0)
    await alice("damage take", amount=12)
    warned = await gm("clock advance", by="1 week")
    assert "/restore" in await warned.press("Advance", dice=[98])


async def test_a_repair_is_agreed_to_and_offers_the_clock(patient, alice, gm, medic, harm):
    await patient(15, 2, "Synth")
    assert "not help" in await alice("heal repair", 98, healer_skill=60, modifier=-10)
    repaired = await (await medic("heal repair", patient="Ivo")).press("Agree", by=alice, dice=[12])
    assert await harm() == (0, 0)
    assert "19 hours" in await repaired.press("Advance clock", by=gm)


async def test_a_mind_heals_by_rest_a_goal_and_therapy(alice, gm):
    disorders = ["Mental Disorder (Anxiety)", "Mental Disorder (Insomnia)"]
    await alice.bring("Ivo", stress=4, traumas=1, traits=disorders)
    assert "1 month" in await alice("heal rest")
    due = await gm("clock advance", by="1 month")
    assert "4 stress" in await due.press("Roll", by=alice, dice=[12, 4])
    assert "1 trauma" in await alice("heal goal")
    assert list(await alice.suggest("heal therapy", "disorder")) == disorders
    assert disorders[0] in await alice("heal therapy", 12, healer_skill=60, disorder=disorders[0])
