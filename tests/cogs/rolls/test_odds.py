"""The cards of /odds."""


async def test_a_test_an_opposed_test_and_dice_each_have_their_card(alice):
    await alice.bring("Ivo", skills={"Guns": 45}, ego_flex=1, saved_rolls={"Axe": "1d6+2"})
    test = await alice("odds", of="guns", modifier=-10)
    assert all(part in test for part in ("36%", "64%", "56%", "▰▰▰▱▱▱▱▱▱▱ 30%"))
    assert not test.public_text
    assert "66%" in (await alice("odds", of="Guns", extras="2 helpers", share=True)).public_text
    opposed = await alice("odds", of="49", against="49")
    assert all(part in opposed for part in ("37.3%", "25.5%"))
    assert "75%" in await alice("odds", of="2d2+1", at_least=4)
    many = await alice("odds", of="100d6")
    assert (len(many.titles), "350" in many, "under 0.1%" in many) == (1, True, False)
    assert "Axe" in (await alice.suggest("odds", "of", "ax")).values()
