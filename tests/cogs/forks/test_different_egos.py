"""The command and cards of /merge egos."""

import pytest

# Six aptitudes, two skills, a trait, a motivation and Flex, then memories and stress.
BLEND = [*[4] * 11, 62, 0, *[3] * 5]


@pytest.fixture(autouse=True)
async def _pair(alice, bob):
    await alice.bring(
        "Ivo", skills={"Guns": 70, "Melee": 81}, rep={"g-rep": 70}, motivations=["+Fame"]
    )
    await bob.bring("Mara", skills={"Guns": 45}, traits=["Resources 3"])


async def test_players_find_a_surgeon_agree_and_see_each_die(alice, bob):
    seen = await alice("merge egos", first="Ivo", second="Mara", surgeon_skill=80)
    assert "79%" in seen
    seen = await seen.press("Find a surgeon", dice=[30])
    assert "Major g-rep" in seen
    asked = await seen.press("Merge")
    assert bob.everything_seen().count("79%") == 1
    seen = await asked.press("Agree", by=bob, dice=[20, *BLEND])
    assert "does Mara agree" not in bob.everything_seen()
    assert all(part in seen for part in ("composite", "15 stress", "62%"))
    skills = await seen.press("Skills")
    assert "→ 58" in skills
    assert "+Fame" in await skills.press("Traits")
    await seen.press("Roll", by=alice, dice=[10])
    assert "composite" in alice.everything_seen()


async def test_the_forecast_is_never_in_the_channel_twice(alice, bob):
    def copies():
        return [player.everything_seen().count("79%") for player in (alice, bob)]

    seen = await alice("merge egos", first="Ivo", second="Mara", surgeon_skill=80)
    assert copies() == [1, 1]
    seen = await seen.press("Find a surgeon", dice=[30])
    assert copies() == [1, 1]
    seen = await seen.press("Merge")
    assert copies() == [1, 1]
    await seen.press("Agree", by=bob, dice=[20, *BLEND])
    assert max(copies()) <= 1


async def test_superiors_buy_picks(gm):
    seen = await gm("merge egos", first="Ivo", second="Mara", surgeon_skill=130, modifier=10)
    seen = await seen.press("Merge", dice=[70, *BLEND])
    assert "2 picks" in seen
    assert "8 stress" in await (await seen.choose("Melee")).press("Halve")


async def test_a_failure_shatters_the_ego(gm):
    seen = await gm("merge egos", first="Ivo", second="Mara")
    assert "shattered" in await seen.press("Merge", dice=[81])
