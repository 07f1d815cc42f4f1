import pytest


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", saved_rolls={"Pistol": "2d10+3", "Pistol 2": "1d6", "Volley": "2#1d6"})
    return alice


async def test_a_roll_is_saved_privately_listed_rolled_and_deleted(alice):
    await alice.bring("Ivo")
    assert "Ivo has no saved rolls" in await alice("saved list")
    saved = await alice("saved add", name="Épée", dice="DV 1D10 + 2")
    assert saved.titles == ["Ivo · Épée is 1d10+2"]
    assert not saved.public_text
    assert "Épée 1d10+2" in await alice("saved list")
    assert "Ivo · Épée: 9" in (await alice("roll", 7, dice="epee")).public_text
    assert "It was 1d10+2" in await alice("saved delete", name="EPEE")
    assert (await alice("roll", dice="epee")).refused


@pytest.mark.parametrize(
    ("typed", "dice", "title"),
    [
        ("Pistol + 1d6", [5, 3, 6], "Pistol: 17"),
        ("Pistol-2", [5, 3], "Pistol: 9"),
        ("Pistol*2", [5, 3], "Pistol: 22"),
        ("Pistol / 2", [5, 3], "Pistol: 6"),
        ("pistol2", [4], "Pistol 2: 4"),
        ("Pistol 2+1", [4], "Pistol 2: 5"),
    ],
)
async def test_a_saved_roll_takes_arithmetic(ivo, typed, dice, title):
    assert (await ivo("roll", *dice, dice=typed)).titles == [f"Ivo · {title}"]


async def test_a_saved_repeat_repeats_what_is_added(ivo):
    seen = await ivo("roll", 2, 5, dice="Volley*2")
    assert "4 from" in seen
    assert "10 from" in seen


async def test_a_name_that_is_taken_gets_the_new_dice(ivo):
    assert "It was 2d10+3" in await ivo("saved add", name="PISTOL", dice="3d10")
    assert (await ivo.export())["saved_rolls"] == {
        "PISTOL": "3d10",
        "Pistol 2": "1d6",
        "Volley": "2#1d6",
    }


async def test_a_near_miss_is_offered_and_never_guessed(ivo):
    assert "Did you mean Volley?" in await ivo("roll", dice="Voley")
    assert "Did you mean Volley?" in await ivo("saved delete", name="Voley")
    assert "Volley" in await ivo("saved list")


@pytest.mark.parametrize(
    ("name", "dice", "words"), [("d6", "2d6", "reads as dice"), ("Axe", "2d", "2d\n")]
)
async def test_a_bad_name_or_bad_dice_are_refused(ivo, name, dice, words):
    seen = await ivo("saved add", name=name, dice=dice)
    assert seen.refused
    assert words in seen


async def test_each_character_has_their_own(ivo, bob):
    await ivo.bring("Pim")
    assert (await ivo("roll", dice="Pistol")).refused
    assert "Ivo · Pistol: 5" in await ivo("roll", 1, 1, dice="Pistol", character="Ivo")
    assert (await bob("saved list", character="Ivo")).refused
    assert await bob.suggest("roll", "dice", "Pis", character="Ivo") == {"Pis": "Pis"}


async def test_they_are_suggested_but_never_in_place_of_typed_dice(ivo):
    assert await ivo.suggest("roll", "dice", "vol") == {"Volley · 2#1d6": "Volley"}
    assert next(iter(await ivo.suggest("roll", "dice", "2"))) == "2"
    assert await ivo.suggest("saved delete", "name", "vol") == {"Volley · 2#1d6": "Volley"}


async def test_the_fullest_list_shows_and_takes_no_more(alice):
    rolls = {f"Roll {n:02} {'x' * 32}": "1d6" for n in range(50)}
    await alice.bring("Ivo", saved_rolls=rolls)
    seen = await alice("saved list")
    text = seen.text
    while "Roll 49" not in text:
        seen = await seen.press("Next")
        text += seen.text
    assert all(name in text for name in rolls)
    assert "the limit" in await alice("saved add", name="Axe", dice="1d6")
    assert not (await alice("saved add", name=min(rolls), dice="2d6")).refused
