import pytest

from rules.table.initiative.ambush import AmbushLaid
from tests.support.fighting import add, names, words
from tests.support.moves import npc
from tests.support.tabletop import refused


@pytest.fixture
async def planning(lined_up, gm):
    await gm(npc, "Lantern", alias="A stranger", initiative=2, skill=60)
    await gm(add, "Lantern", dice=[1])
    return await lined_up.press("Ambush")


async def test_the_attackers_get_a_free_action_and_the_alert_lose_three(lined_up, planning):
    assert not planning.public.events
    sprung = await (await planning.choose("Ivo", menu="Who notices")).press("Spring it")
    assert names(sprung.public.one(AmbushLaid).attackers) == ["A stranger"]
    await lined_up.press("Begin")
    assert await lined_up.turn() == (0, "A stranger")
    assert (await lined_up.lines())[1:] == [
        "– 10 Una · surprised",
        "– 8 Ivo",
        "– 7 Kit · surprised",
    ]
    await lined_up.next()
    assert await lined_up.lines() == ["▶ 10 Una", "○ 8 Ivo", "○ 7 Kit", "○ ? A stranger"]
    assert await lined_up.time() == 0


async def test_an_ambush_that_all_notice_earns_no_free_action(lined_up, planning):
    await (await planning.choose("Ivo", "Una", "Kit", menu="Who notices")).press("Spring it")
    await lined_up.press("Begin")
    assert await lined_up.lines() == ["▶ 8 Ivo", "○ 7 Una", "○ 4 Kit", "○ ? A stranger"]


async def test_the_party_can_lay_one(lined_up, planning):
    await (await planning.choose("Kit", "Una", "Ivo", menu="Who lies")).press("Spring it")
    await lined_up.press("Begin")
    assert await lined_up.lines() == [
        "▶ 11 Ivo · ambush",
        "○ 10 Una · ambush",
        "○ 7 Kit · ambush",
        "– ? A stranger · surprised",
    ]


async def test_who_notices_can_be_rolled_blind(planning, alice):
    # Infiltrate succeeds on 20. Against Perceive 30, Kit rolls 25, Ivo 10 and Una 90.
    rolled = await planning.press("Roll who notices", dice=[20, 25, 10, 90])
    assert names(rolled.one(AmbushLaid).alerted) == ["Kit"]
    assert not rolled.seen_by(alice).events


async def test_the_gm_can_call_it_off(lined_up, planning, alice):
    await planning.press("Spring it")
    with refused("Only a GM"):
        await lined_up.press("Ambush", alice)
    await (await lined_up.press("Ambush")).press("No ambush")
    assert "surprised" not in words(await lined_up.told())


async def test_it_is_too_late_once_the_fight_has_begun(lined_up, planning):
    await lined_up.press("Begin")
    with refused("has begun"):
        await planning.press("Spring it")


async def test_it_takes_two_sides(tracker):
    with refused("two sides"):
        await tracker.press("Ambush")


async def test_picks_are_kept_across_the_pages_of_a_long_menu(lined_up, gm):
    for name in ("Guard", "Drone", "Hound"):
        await gm(npc, name, count=9)
        await gm(add, name, dice=[1])
    planning = await (await lined_up.press("Ambush")).choose("Ivo", menu="Who lies")
    picked = await (await planning.press("More")).choose("Hound 9", menu="Who lies")
    assert names(picked.one(AmbushLaid).attackers) == ["Ivo", "Hound 9"]
