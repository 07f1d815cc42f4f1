import pytest


@pytest.fixture
async def planning(lined_up, gm):
    await gm("npc create", name="Lantern", alias="A stranger", initiative=2, skill=60)
    await gm("initiative add", 1, who="Lantern")
    return await lined_up.press("Ambush")


async def test_the_attackers_get_a_free_action_and_the_alert_lose_three(lined_up, planning):
    assert not planning.public_text
    sprung = await (await planning.choose("Ivo", menu="Who notices")).press("Spring it")
    assert "Ambush by A stranger" in sprung.public_text
    await lined_up.press("Begin")
    assert lined_up.title == "Ambush: A stranger to act"
    assert lined_up.lines[1:] == ["– 10 Una · surprised", "– 8 Ivo", "– 7 Kit · surprised"]
    await lined_up.next()
    assert lined_up.lines == ["▶ 10 Una", "○ 8 Ivo", "○ 7 Kit", "○ ? A stranger"]
    assert lined_up.time == 0


async def test_an_ambush_that_all_notice_earns_no_free_action(lined_up, planning):
    await (await planning.choose("Ivo", "Una", "Kit", menu="Who notices")).press("Spring it")
    await lined_up.press("Begin")
    assert lined_up.lines == ["▶ 8 Ivo", "○ 7 Una", "○ 4 Kit", "○ ? A stranger"]


async def test_the_party_can_lay_one(lined_up, planning):
    await (await planning.choose("Kit", "Una", "Ivo", menu="Who lies")).press("Spring it")
    await lined_up.press("Begin")
    assert lined_up.lines == [
        "▶ 11 Ivo · free action",
        "○ 10 Una · free action",
        "○ 7 Kit · free action",
        "– ? A stranger · surprised",
    ]


async def test_who_notices_can_be_rolled_blind(planning, alice):
    before = alice.everything_seen()
    # Infiltrate succeeds on 20. Against Perceive 30, Kit rolls 25, Ivo 10 and Una 90.
    rolled = await planning.press("Roll who notices", dice=[20, 25, 10, 90])
    assert "Noticed it (-3 initiative): Kit\n" in rolled
    assert alice.everything_seen() == before


async def test_the_gm_can_call_it_off(lined_up, planning, alice):
    await planning.press("Spring it")
    assert "Only a GM" in await lined_up.press("Ambush", alice)
    await (await lined_up.press("Ambush")).press("No ambush")
    assert "surprised" not in lined_up.seen


async def test_it_is_too_late_once_the_fight_has_begun(lined_up, planning):
    await lined_up.press("Begin")
    assert "has begun" in await planning.press("Spring it")


async def test_it_takes_two_sides(tracker):
    assert "two sides" in await tracker.press("Ambush")


async def test_picks_are_kept_across_the_pages_of_a_long_menu(lined_up, gm):
    for name in ("Guard", "Drone", "Hound"):
        await gm("npc create", name=name, count=9)
        await gm("initiative add", 1, who=name)
    planning = await (await lined_up.press("Ambush")).choose("Ivo", menu="Who lies")
    picked = await (await planning.press("More")).choose("Hound 9", menu="Who lies")
    assert "Ambush by Ivo and Hound 9?" in picked
