import pytest


@pytest.fixture
async def boosted(alice):
    """Ivo, with +5 to Guns for 24 hours."""
    await alice.bring("Ivo", skills={"Guns": 50}, morph={"model": "Flat", "pools": {"vigor": 1}})
    await alice("pool ongoing", aptitude="REF")
    return alice


async def test_only_a_gm_moves_the_clock(gm, alice):
    assert "Only a GM" in await alice("clock advance", by="1 hour")
    moved = await gm("clock advance", by="2 days 90 minutes")
    assert "It is now Day 3, 01:30" in moved.public_text
    assert (await alice("clock show")).titles == ["Day 3, 01:30"]


@pytest.mark.parametrize("by", ["0", "-1 hour", "3", "soon", "200 years"])
async def test_the_clock_moves_only_forward_by_a_length_of_time(gm, by):
    assert (await gm("clock advance", by=by)).refused


async def test_an_effect_ends_exactly_when_its_time_is_up(boosted, gm):
    assert "ended" not in await gm("clock advance", by="23 hours 59 minutes")
    assert "against 55 " in await boosted("test", 12, skill="Guns")
    ended = await gm("clock advance", by="1 minute")
    assert "Effects that have ended\nIvo: Ongoing REF bonus" in ended.public_text
    assert "against 50 " in await boosted("test", 12, skill="Guns")


async def test_the_clock_shows_each_person_the_effects_on_their_characters(boosted, bob, gm):
    await gm("clock advance", by="4 hours")
    line = "Ivo: Ongoing REF bonus (+5 REF skills) · 20 hours left, or until a recharge"
    assert line in await boosted("clock show")
    assert line in await gm("clock show")
    assert "Ivo" not in await bob("clock show")


async def test_a_gm_can_end_an_effect_early(boosted, gm):
    (effect,) = await gm.suggest("gm end-effect", "effect", who="Ivo")
    assert "Only a GM" in await boosted("gm end-effect", who="Ivo", effect=effect)
    assert "no effect on Ivo" in await gm("gm end-effect", who="Ivo", effect="Curse")
    assert "ends for Ivo" in (await gm("gm end-effect", who="Ivo", effect=effect)).public_text
    assert "against 50 " in await boosted("test", 12, skill="Guns")


async def test_rests_taken_together_take_their_time_once(alice, bob, gm):
    await alice.bring("Ivo")
    await bob.bring("Una", morph="Splicer")
    eight_hours, four_hours = await alice("recharge long"), await bob("recharge long")
    assert "Only a GM" in await four_hours.press("Advance")
    assert "Day 1, 04:00" in await four_hours.press("Advance", by=gm)
    assert "It is now Day 1, 08:00" in await eight_hours.press("Advance", by=gm)
    assert "passed already" in await four_hours.press("Advance", by=gm)


async def test_autocomplete_offers_units_for_a_number(gm):
    assert list(await gm.suggest("clock advance", "by", "3"))[:2] == ["3 minutes", "3 hours"]
    assert "1 day" in await gm.suggest("clock advance", "by")
