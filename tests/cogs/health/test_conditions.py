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
    assert hit.titles == ["Guard takes 8 damage, 1 wound"] * 2  # The GM's copy has the totals.
    assert ("0 → 8 of 40" in hit, "of 40" in hit.public_text) == (True, False)
    assert "Guard · Wound check 98/" in hit
    assert "knocked prone" in hit


async def test_a_fall_and_a_fire(gm, alice):
    await gm("npc create", name="Guard", threat=0, durability=200, armor="0")
    fell = await gm("damage hazard", 4, 5, kind="fall", meters=4, character="Guard")
    assert fell.titles == ["Guard, from a fall of 4 m: 9 damage"]
    lit = await gm("damage hazard", 3, kind="fire", character="Guard")
    assert lit.titles == ["Guard is burning"]
    assert "Guard, from fire: 3 damage (hurt)" in lit
    assert "9 → 12 of 200" in await lit.press("Details")
    assert "200" not in await lit.press("Details", by=alice)


async def test_an_npcs_bleeding_check_is_a_line_and_its_death_has_no_numbers(gm):
    await gm("npc create", name="Guard", threat=0)
    hit = await gm("damage take", 98, amount=59, character="Guard")
    assert hit.public_text.splitlines()[0] == "Guard takes 59 damage, 7 wounds, down"
    assert hit.public_text.endswith("Bleeding check 98/-15: still bleeding, dead in 1 turn")
    died = await gm("clock advance", by="1 turn")
    assert ("Guard bleeds to death" in died.public_text, "Death Rating" in died) == (True, False)


async def test_a_hold_is_taken_used_and_broken(gm):
    await gm("npc create", name="Guard", count=2, threat=0)
    await gm("attack", 40, 90, character="Guard 1", target="Guard 2", extras="grapple")
    thrown = await gm("attack", 90, character="Guard 1", extras="throw")
    assert thrown.titles == ["Guard 2 · Resisting a throw: prone"]
    freed = await gm("attack", 40, 90, character="Guard 2", extras="break free")
    assert freed.titles == ["Guard 2 breaks free of Guard 1"]
