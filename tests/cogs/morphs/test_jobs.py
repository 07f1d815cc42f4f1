"""The commands and cards for modifying and making morphs."""


async def test_ware_goes_in_by_the_clock_and_outlasts_a_restart(group, gm, alice, bob):
    await bob.bring("Doc", skills={"Medicine: Biotech": 80})
    assert "Claws" in (await alice.suggest("morph modify", "ware", "claw")).values()
    seen = await alice("morph modify", ware="Hypermesh Link")
    assert "black-market" in seen
    await seen.press("Cancel")
    seen = await alice("morph modify", ware="Third Eye", complexity="moderate", technician="Doc")
    seen = await (await seen.press("Roll")).press("Roll", by=bob, dice=[79])
    assert "Third Eye" in await alice("sheet")
    await group.restart()
    assert "Third Eye" in await seen.press("Advance clock 4 hours", by=gm)
    assert list(await alice.suggest("morph modify", "ware", remove=True)) == ["Third Eye"]
    await (await alice("morph modify", ware="Third Eye", remove=True, complexity="minor")).press(
        "Arranged", by=gm
    )
    await gm("morph finish", character="Sava")
    assert not (await alice.export())["morph"].get("ware")


async def test_making_is_told_in_the_recipes_own_units_and_can_be_abandoned(gm, alice, bob):
    await bob.bring("Coder", skills={"Program": 70})
    seen = await alice("morph make", morph="Exalt")
    assert "2 months (25%)" in seen
    await seen.press("Roll", dice=[21])
    seen = await alice("morph make", morph="Worker Pod", blueprints=False, programmer="Coder")
    assert all(time in seen for time in ("20 months", "20 weeks", "Coder"))
    assert "32 weeks" in await seen.choose("8 times", by=gm)
    assert "8 months" in await alice("morph list")
    jobs = await alice.suggest("morph abandon", "job")
    assert list(jobs) == ["Making the Exalt · 8 months"]
    assert "Exalt" in await alice("morph abandon", job=next(iter(jobs.values())))
