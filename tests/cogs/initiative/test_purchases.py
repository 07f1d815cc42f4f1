async def buy(tracker, what, player, pool="Vigor"):
    asked = await tracker.press(what, player)
    return await asked.choose(next(option for option in asked.options if pool in option))


async def test_acting_first_holds_for_one_round_in_initiative_order(lined_up, bob, cara):
    assert "Kit spends 1 Vigor: act first" in (await buy(lined_up, "Act first", cara)).public_text
    await buy(lined_up, "Act first", bob, "Insight")
    await lined_up.press("Begin")
    assert lined_up.lines == ["▶ 10 Una · first · mental or mesh", "○ 7 Kit · first", "○ 11 Ivo"]
    await lined_up.next(3)
    assert lined_up.lines == ["▶ 11 Ivo", "○ 10 Una", "○ 7 Kit"]


async def test_acting_first_cuts_in_while_the_rounds_first_turn_is_under_way(fight, cara):
    assert "Round 1: Kit's turn" in await buy(fight, "Act first", cara)
    assert fight.lines == ["▶ 7 Kit · first", "○ 11 Ivo", "○ 10 Una"]
    assert fight.time == 0


async def test_acting_first_does_not_reopen_the_last_round_for_a_latecomer(fight, gm, cara):
    await fight.next(3)
    await gm("npc create", name="Guard", initiative=3)
    await gm("initiative add", 1, who="Guard")
    await buy(fight, "Act first", cara)
    assert fight.title == "Round 2: Kit to act"


async def test_later_in_a_round_it_buys_the_next(fight, cara):
    await fight.next()
    await buy(fight, "Act first", cara)
    assert fight.lines[-1] == "○ 7 Kit · first next round"
    assert "first in round 2 already" in await buy(fight, "Act first", cara)
    await fight.next(2)
    assert fight.title == "Round 2: Kit to act"
    assert "Vigor 4/5" in await cara("sheet")


async def test_extra_actions_come_at_the_end_of_the_round(fight, alice, cara):
    await alice("pool spend", on="vigor-action", points=2)
    await buy(fight, "Extra action", cara, "Insight")
    assert "Round 1: Ivo's extra action" in await fight.next(3)
    assert fight.lines[3:] == [
        "▶ 11 Ivo · extra action",
        "○ 7 Kit · extra action · mental or mesh",
        "○ 11 Ivo · extra action",
    ]
    await fight.next(3)
    assert fight.lines == ["▶ 11 Ivo", "○ 10 Una", "○ 7 Kit"]


async def test_a_third_extra_action_is_refused_and_costs_nothing(fight, alice):
    await alice("pool spend", on="vigor-action", points=2)
    assert "allows 2 extra actions" in await buy(fight, "Extra action", alice, "Insight")
    assert "Insight 2/2" in await alice("sheet")


async def test_zahiri_acts_first_once_and_takes_four_extra_actions(tracker, alice):
    await alice.bring("Zahiri", morph={"model": "Arachnoid", "ware": ["Neurachem"]})
    await tracker.press("Join", alice, 3)
    await buy(tracker, "Act first", alice)
    await tracker.press("Begin")
    for _ in range(2):
        await buy(tracker, "Extra action", alice)
        await buy(tracker, "Extra action", alice)
        await tracker.next(3)
    assert tracker.title == "Round 3: Zahiri to act"
    assert "Vigor 0/5" in await alice("sheet")


async def test_with_one_pool_to_pay_from_one_press_does_it(tracker, alice, bob):
    await alice.bring("Ivo", morph={"model": "Flat", "pools": {"vigor": 1}})
    await tracker.press("Join", alice, 3)
    assert "nobody in this fight" in await tracker.press("Act first", bob)
    assert "Ivo spends 1 Vigor" in await tracker.press("Act first", alice)
    assert "takes a point of Vigor or Insight" in await tracker.press("Extra action", alice)


async def test_an_npc_pays_with_threat(fight, gm):
    await gm("npc create", name="Guard", initiative=3, threat=2)
    await gm("initiative add", 1, who="Guard")
    asked = await fight.press("Act first")
    assert asked.options[:2] == ["Guard · Threat (2 left)", "Ivo · Vigor (5 left)"]
    await asked.choose("Guard")
    assert fight.lines[0] == "▶ 4 Guard · first"
