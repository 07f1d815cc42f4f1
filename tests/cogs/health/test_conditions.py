"""/condition, and the checks that are a line of a hit."""


async def test_a_condition_goes_on_shows_and_comes_off(alice):
    await alice.bring("Jinx")
    given = await alice("condition add", name="stunned", lasts="3 turns")
    assert given.titles == ["Jinx: Stunned for 3 turns"]
    assert "3 turns left" in await alice("sheet")
    assert (await alice("condition remove", name="Stunned")).titles == ["Jinx is no longer stunned"]


async def test_a_wound_check_is_a_line_of_the_hit(gm):
    await gm("npc create", name="Guard", threat=0)
    hit = await gm("damage take", 98, amount=8, character="Guard")
    assert len(hit.titles) == 1
    assert "Guard · Wound check 98/" in hit
    assert "knocked prone" in hit
