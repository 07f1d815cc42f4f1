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


async def test_a_fall_and_a_fire(gm):
    await gm("npc create", name="Guard", threat=0, durability=200, armor="0")
    fell = await gm("damage hazard", 4, 5, kind="fall", meters=4, character="Guard")
    assert fell.titles == ["Guard, from a fall of 4 m: 9 damage"]
    lit = await gm("damage hazard", 3, kind="fire", character="Guard")
    assert lit.titles == ["Guard is burning"]
    assert "Guard, from fire: 3 damage (12 of 200)" in lit


async def test_a_hold_is_taken_used_and_broken(gm):
    await gm("npc create", name="Guard", count=2, threat=0)
    await gm("attack", 40, 90, character="Guard 1", target="Guard 2", extras="grapple")
    thrown = await gm("attack", 90, character="Guard 1", extras="throw")
    assert thrown.titles == ["Guard 2 · Resisting a throw: prone"]
    freed = await gm("attack", 40, 90, character="Guard 2", extras="break free")
    assert freed.titles == ["Guard 2 breaks free of Guard 1"]
