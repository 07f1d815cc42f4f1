from rules.core.characters.terms import Pool
from rules.play.pools.uses import PointsSpent
from rules.table.initiative.turn_card import TurnBegun
from tests.support.fighting import add, called, pools
from tests.support.moves import npc, spend
from tests.support.tabletop import refused


async def buy(tracker, what, player, pool="Vigor"):
    asked = await tracker.press(what, player)
    return await asked.choose(next(option for option in asked.options if pool in option), by=player)


async def test_acting_first_holds_for_one_round_in_initiative_order(lined_up, bob, cara):
    spent = (await buy(lined_up, "Act first", cara)).public.one(PointsSpent)
    assert (spent.who.name, spent.points, spent.gauge.pool) == ("Kit", 1, Pool.VIGOR)
    await buy(lined_up, "Act first", bob, "Insight")
    await lined_up.press("Begin")
    assert await lined_up.lines() == ["▶ 10 Una · first · mental", "○ 7 Kit · first", "○ 11 Ivo"]
    await lined_up.next(3)
    assert await lined_up.lines() == ["▶ 11 Ivo", "○ 10 Una", "○ 7 Kit"]


async def test_acting_first_cuts_in_while_the_rounds_first_turn_is_under_way(fight, cara):
    assert called(await buy(fight, "Act first", cara)) == (1, "Kit")
    assert await fight.lines() == ["▶ 7 Kit · first", "○ 11 Ivo", "○ 10 Una"]
    assert await fight.time() == 0


async def test_acting_first_does_not_reopen_the_last_round_for_a_latecomer(fight, gm, cara):
    await fight.next(3)
    await gm(npc, "Guard", initiative=3)
    await gm(add, "Guard", dice=[1])
    await buy(fight, "Act first", cara)
    assert await fight.turn() == (2, "Kit")


async def test_later_in_a_round_it_buys_the_next(group, fight, cara):
    await fight.next()
    await buy(fight, "Act first", cara)
    assert (await fight.lines())[-1] == "○ 7 Kit · first next round"
    with refused("first in round 2 already"):
        await buy(fight, "Act first", cara)
    await fight.next(2)
    assert await fight.turn() == (2, "Kit")
    assert (await pools(group, "Kit"))["vigor"] == 4


async def test_extra_actions_come_at_the_end_of_the_round(fight, alice, cara):
    await alice(spend, "vigor-action", 2)
    await buy(fight, "Extra action", cara, "Insight")
    told = await fight.next(3)
    assert (called(told), told.one(TurnBegun).slot) == ((1, "Ivo"), "extra")
    assert (await fight.lines())[3:] == [
        "▶ 11 Ivo · extra",
        "○ 7 Kit · extra · mental",
        "○ 11 Ivo · extra",
    ]
    await fight.next(3)
    assert await fight.lines() == ["▶ 11 Ivo", "○ 10 Una", "○ 7 Kit"]


async def test_a_third_extra_action_is_refused_and_costs_nothing(group, fight, alice):
    await alice(spend, "vigor-action", 2)
    with refused("allows 2 extra actions"):
        await buy(fight, "Extra action", alice, "Insight")
    assert (await pools(group, "Ivo"))["insight"] == 2


async def test_zahiri_acts_first_once_and_takes_four_extra_actions(group, tracker, alice):
    await alice.bring("Zahiri", morph={"model": "Arachnoid", "ware": ["Neurachem"]})
    await tracker.press("Join", alice, 3)
    await buy(tracker, "Act first", alice)
    await tracker.press("Begin")
    for _ in range(2):
        await buy(tracker, "Extra action", alice)
        await buy(tracker, "Extra action", alice)
        await tracker.next(3)
    assert await tracker.turn() == (3, "Zahiri")
    assert (await pools(group, "Zahiri"))["vigor"] == 0


async def test_with_one_pool_to_pay_from_one_press_does_it(tracker, alice, bob):
    await alice.bring("Ivo", morph={"model": "Flat", "pools": {"vigor": 1}})
    await tracker.press("Join", alice, 3)
    with refused("nobody in this fight"):
        await tracker.press("Act first", bob)
    spent = (await tracker.press("Act first", alice)).one(PointsSpent)
    assert (spent.points, spent.gauge.pool) == (1, Pool.VIGOR)
    with refused("takes a point of Vigor or Insight"):
        await tracker.press("Extra action", alice)


async def test_an_npc_pays_with_threat(fight, gm):
    await gm(npc, "Guard", initiative=3, threat=2)
    await gm(add, "Guard", dice=[1])
    asked = await fight.press("Act first")
    assert asked.options[:2] == ["Guard · Threat (2 left)", "Ivo · Vigor (5 left)"]
    await asked.choose("Guard")
    assert (await fight.lines())[0] == "▶ 4 Guard · first"
