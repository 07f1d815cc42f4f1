from rules.identity.group_minds import body_controls, shared_bodies
from rules.play.clock import Expired
from rules.play.sheets.gm_effects import Imposition, impose
from rules.table.initiative.tracker import FightOver, end
from rules.table.initiative.turn_card import TurnBegun
from rules.table.initiative.turns import next_turn
from tests.support.fighting import Board, add, called, names, words
from tests.support.moves import npc, roll
from tests.support.tabletop import refused


async def test_only_a_gm_begins_and_only_with_someone_in(tracker, alice):
    with refused("Nobody has joined"):
        await tracker.press("Begin")
    await alice.bring("Ivo")
    await tracker.press("Join", alice, 1)
    with refused("Only a GM"):
        await tracker.press("Begin", alice)


async def test_each_turn_pings_its_player(fight, alice):
    told = await fight.press("Next", alice)
    assert (called(told), names(told.one(TurnBegun).then)) == ((1, "Una"), ["Kit"])
    assert told.pinged == ["Bob"]
    assert await fight.lines() == ["✓ 11 Ivo", "▶ 10 Una", "○ 7 Kit"]


async def test_an_npcs_turn_pings_the_gm(fight, gm, alice):
    await gm(npc, "Guard", initiative=7)
    await gm(add, "Guard", dice=[6])
    assert (await alice(next_turn)).pinged == ["GM"]


async def test_a_turn_is_ended_only_by_its_player_or_a_gm(fight, bob):
    for label in ("Next", "Delay"):
        with refused("not your turn"):
            await fight.press(label, bob)
    for label in ("Back", "End"):
        with refused("Only a GM"):
            await fight.press(label, bob)
    assert await fight.turn() == (1, "Ivo")


async def test_the_call_has_its_own_buttons(fight, bob, cara):
    call = await (await fight.next()).press("End turn", by=bob)
    assert call.pinged == ["Cara"]
    assert await fight.turn() == (1, "Kit")


async def test_two_who_press_for_one_turn_move_it_on_once(fight, bob):
    call = await fight.next()
    await fight.next()
    with refused("no longer applies"):
        await call.press("End turn")
    assert await fight.turn() == (1, "Kit")


async def test_each_round_passes_one_action_turn(fight):
    await fight.next(2)
    assert await fight.time() == 0
    await fight.next()
    assert (await fight.turn(), await fight.time()) == ((2, "Ivo"), 3)
    await fight.next()
    assert (await fight.press("End")).one(FightOver).rounds == 2
    assert await fight.time() == 6


async def test_a_round_in_which_nobody_has_acted_is_not_counted(fight):
    await fight.next(9)
    assert ((await fight.press("End")).one(FightOver).rounds, await fight.time()) == (3, 9)


async def test_a_duration_in_turns_runs_out(fight, gm):
    await gm(impose, "Ivo", Imposition("Dazzled", -10, "all tests", "2 turns", False))
    assert Expired not in await fight.next(6)  # Ivo's second turn from now.
    (timer,) = (await fight.next()).one(Expired).timers
    assert (timer.who.name, timer.ongoing.name) == ("Ivo", "Dazzled")


async def test_a_function_that_changes_hands_is_usable_from_the_next_round(tracker, alice, bob):
    await alice.bring("Sava", morph={"model": "Fenrir"})
    await bob.bring("Hex")
    await (await bob.acts(shared_bodies.board, "Sava", tests=False)).press("Agree", by=alice)
    await tracker.press("Join", alice, 6)
    await tracker.press("Join", bob, 1)
    await tracker.press("Begin")
    await alice.acts(body_controls.assign, "Movement", "Hex")
    await tracker.next()
    assert "Too soon" in words(await bob(roll, "Athletics", dice=[10]))
    await tracker.next()
    assert "Too soon" not in words(await bob(roll, "Athletics", dice=[10]))


async def test_fights_in_two_channels_share_their_time(fight, gm):
    mars = await Board.start(gm, channel=11)
    await gm(add, "Ivo", dice=[1], channel=mars.channel)
    await mars.press("Begin")
    await fight.next(3)
    await mars.next()
    assert (await mars.turn(), await fight.time()) == ((2, "Ivo"), 3)


async def test_back_returns_to_the_turn_before_and_then_to_the_line_up(fight):
    await fight.next()
    assert (await fight.press("Back")).pinged == ["Alice"]
    assert await fight.lines() == ["▶ 11 Ivo", "○ 10 Una", "○ 7 Kit"]
    await fight.press("Back")
    assert "Begin (GM)" in (await fight.told()).buttons


async def test_going_back_and_forth_over_a_rounds_end_passes_its_time_once(fight):
    await fight.next(3)
    for _ in range(2):
        await fight.press("Back")
        assert (await fight.turn(), await fight.time()) == ((1, "Kit"), 3)
        await fight.next()
        assert (await fight.turn(), await fight.time()) == ((2, "Ivo"), 3)
    await fight.next(3)
    assert await fight.time() == 6


async def test_back_reaches_the_start_of_the_round_before(fight):
    await fight.next(6)
    for _ in range(3):
        await fight.press("Back")
    with refused("/undo goes further"):
        await fight.press("Back")
    assert await fight.turn() == (2, "Ivo")


async def test_a_delayed_action_interrupts_and_resets_the_count(fight, alice, bob):
    assert names((await fight.press("Delay", alice)).one(TurnBegun).delayed) == ["Ivo"]
    assert (await fight.lines())[0] == "✓ 11 Ivo · delaying"
    await fight.next()
    with refused("Nobody of yours is delaying"):
        await fight.press("Act now", bob)
    await fight.press("Act now", alice)
    assert await fight.lines() == ["✓ 10 Una", "▶ 7 Ivo", "○ 7 Kit"]
    await fight.next(2)
    assert await fight.lines() == ["▶ 10 Una", "○ 7 Ivo", "○ 7 Kit"]


async def test_a_delayed_action_can_be_held_into_the_next_round(fight, cara):
    await fight.next(2)
    await fight.press("Delay", cara)
    await fight.press("Act now", cara)
    assert await fight.turn() == (2, "Kit")
    assert await fight.lines() == ["▶ 11 Kit", "○ 11 Ivo", "○ 10 Una"]


async def test_a_delayed_action_lapses_at_the_next_turn(fight, alice):
    await fight.press("Delay", alice)
    await fight.next(2)
    assert (await fight.lines())[0] == "▶ 11 Ivo"
    assert "Act now" not in (await fight.told()).buttons


async def test_one_who_is_interrupted_in_a_held_action_gets_it_back(fight, alice, bob):
    await fight.press("Delay", alice)
    await fight.press("Delay", bob)
    await fight.press("Act now", alice)
    await fight.press("Act now", bob)
    assert await fight.lines() == ["▶ 7 Una", "○ 7 Ivo", "○ 7 Kit"]


async def test_back_takes_back_a_delay(fight, alice):
    await fight.press("Delay", alice)
    await fight.press("Back")
    assert (await fight.lines())[0] == "▶ 11 Ivo"


async def test_an_ended_fight_has_no_buttons_and_makes_way_for_another(fight, gm):
    await gm(end)
    ended = await fight.told()
    assert (ended.events, ended.buttons) == ([FightOver(1)], [])
    assert await (await Board.start(gm)).lines() == []
