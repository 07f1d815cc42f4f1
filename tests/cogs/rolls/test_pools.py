"""The commands, buttons and cards of pool points."""


async def test_points_are_spent_in_each_way_and_come_back(alice):
    morph = {"model": "Flat", "pools": {"vigor": 6, "insight": 2}}
    await alice.bring("Ivo", skills={"Guns": 70}, ego_flex=2, morph=morph)
    for die, button in [(71, "Flip to 17"), (51, "Upgrade"), (88, "Downgrade")]:
        await (await alice("test", die, skill="Guns")).press(button)
    for spend in ("boost-flex", "ignore-flex", "boost"):
        await alice("test", 12, skill="Guns", modifier=-10, spend=spend)
    assert "Vigor" in (await alice("pool spend", on="vigor-action", points=2)).public_text
    assert "+10" in await alice("pool ongoing", aptitude="COG", points=2)
    assert await alice.pools() == "Insight 0/2 · Moxie 0/0 · Vigor 0/6 · Flex 0/2"
    split = await (await alice("recharge short", 3)).press("+1 Vigor")
    assert (await split.press("Fill in order")).buttons == ["Advance clock 10 minutes (GM)"]
    assert "over the limit" not in await alice("recharge long")
    assert "over the limit" in await alice("recharge long")
    assert await alice.pools() == "Insight 2/2 · Moxie 0/0 · Vigor 6/6 · Flex 2/2"
