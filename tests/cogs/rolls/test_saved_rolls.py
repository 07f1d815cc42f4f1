"""The commands and suggestions of /saved."""


async def test_a_roll_is_saved_listed_suggested_rolled_and_deleted(alice, bob):
    await alice.bring("Ivo")
    assert "no saved rolls" in await alice("saved list")
    assert not (await alice("saved add", name="Volley", dice="2#1d6")).public_text
    assert "2d\n" in await alice("saved add", name="Axe", dice="2d")
    assert "2#1d6" in await alice("saved list")
    for command, option in [("roll", "dice"), ("saved delete", "name")]:
        assert await alice.suggest(command, option, "vol") == {"Volley · 2#1d6": "Volley"}
    assert next(iter(await alice.suggest("roll", "dice", "2"))) == "2"
    assert await bob.suggest("roll", "dice", "Vol", character="Ivo") == {"Vol": "Vol"}
    assert "Volley" in (await alice("roll", 2, 5, dice="volley", character="Ivo")).public_text
    await alice("saved delete", name="Volley")
    assert (await alice("roll", dice="volley")).refused


async def test_the_fullest_list_shows_in_pages(alice):
    rolls = {f"Roll {n:02} {'x' * 32}": "1d6" for n in range(50)}
    await alice.bring("Ivo", saved_rolls=rolls)
    seen = await alice("saved list")
    text = seen.text
    while "Roll 49" not in text:
        seen = await seen.press("Next")
        text += seen.text
    assert all(name in text for name in rolls)
