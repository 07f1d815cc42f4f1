import pytest


@pytest.fixture
async def boosted(alice):
    """Ivo, with +5 to Guns for 24 hours."""
    await alice.bring("Ivo", skills={"Guns": 50}, morph={"model": "Flat", "pools": {"vigor": 1}})
    await alice("pool ongoing", aptitude="REF")
    return alice


async def test_the_clock_is_moved_and_shown_with_its_effects(boosted, gm):
    assert list(await gm.suggest("clock advance", "by", "3"))[:2] == ["3 minutes", "3 hours"]
    assert "1 day" in await gm.suggest("clock advance", "by")
    assert "Day 1, 04:00" in (await gm("clock advance", by="4 hours")).public_text
    shown = await boosted("clock show")
    assert all(words in shown for words in ("Day 1, 04:00", "+5 REF", "20 hours", "recharge"))
    ended = (await gm("clock advance", by="2 days 90 minutes")).public_text
    assert all(words in ended for words in ("Day 3, 05:30", "Ongoing REF bonus"))
