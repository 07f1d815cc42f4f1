"""The cards, buttons and suggestions of /test."""

import pytest

SKILLS = {
    "Guns (Pistols)": 60,
    "Perceive": 50,
    "Infosec": 50,
    "Know: Chemistry (Explosives)": 50,
    "Know: Law": 39,
    "Know: Mars": 60,
    "Know: TITANs": 80,
    "Medicine: Psychosurgery": 40,
}


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills=SKILLS, aptitudes={"wil": 20}, rep={"g-rep": 35})
    return alice


async def test_a_result_shows_its_roll_odds_and_modifiers_and_a_task_offers_the_clock(ivo, gm, bob):
    seen = await ivo("test", 45, skill="guns", modifier=10, extras="cover -20")
    assert all(part in seen.public_text for part in ("Ivo", "45", "51%", "+10", "Cover -20"))
    assert "00" in await bob("test", 0, skill="0")
    assert "2 hours" in await ivo("test", 60, skill="Infosec", extras="task 4 hours")
    task = await ivo("test", 45, skill="Infosec", extras="task 4 hours, take 50%")
    assert "06:00" in await task.press("Advance clock 6 hours", by=gm)


async def test_an_opposed_test_is_asked_fought_over_and_settled(alice, bob):
    moxie = {"model": "Flat", "pools": {"moxie": 1}}
    await alice.bring("Ivo", skills={"Deceive": 60}, morph=moxie)
    await bob.bring("Una Kay", skills={"Kinesics": 60}, morph=moxie)
    for typed, value in [("un", "Una Kay"), ("Una Kay: kine", "Una Kay: Kinesics"), ("40", "40")]:
        assert list((await alice.suggest("test", "against", typed)).values()) == [value]
    asked = await alice("test", 15, skill="Deceive", against="Una Kay: Kinesics")
    assert asked.pinged == ["Bob"]
    ahead = await (await asked.press("Roll", by=bob, dice=[25])).press("Flip", by=alice)
    assert "Ivo wins" in await ahead.press("Accept", by=bob)
    assert "deadlock" in await alice("test", 30, 30, skill="50", against="50")


async def test_autocomplete_offers_skills_best_first_with_their_ratings(ivo, bob):
    assert next(iter(await ivo.suggest("test", "skill"))) == "Know: TITANs · 80"
    assert await ivo.suggest("test", "skill", "guns") == {
        "Guns · 60": "Guns",
        "Guns (Pistols) · 70": "Guns (Pistols)",
    }
    assert await ivo.suggest("test", "skill", "55") == {"55 · target number": "55"}
    assert "Guns" in await bob.suggest("test", "skill", "gu")


async def test_autocomplete_finishes_the_last_extra_and_keeps_the_rest(ivo):
    offered = list(await ivo.suggest("test", "extras", "2 helpers, know: m"))
    assert offered == ["2 helpers, know: m", "2 helpers, Know: Mars"]
