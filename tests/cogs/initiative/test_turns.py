from tests.support.trackers import Tracker


async def test_only_a_gm_begins_and_only_with_someone_in(tracker, alice):
    assert "Nobody has joined" in await tracker.press("Begin")
    await alice.bring("Ivo")
    await tracker.press("Join", alice, 1)
    assert "Only a GM" in await tracker.press("Begin", alice)


async def test_each_turn_pings_its_player_in_a_new_message(fight, alice):
    board = fight.message.id
    seen = await fight.press("Next", alice)
    assert "Round 1: Una's turn\nNext: Kit" in seen
    assert seen.pinged == ["Bob"]
    assert (fight.message.id, fight.message.content) == (board, "")
    assert fight.lines == ["✓ 11 Ivo", "▶ 10 Una", "○ 7 Kit"]


async def test_an_npcs_turn_pings_the_gm(fight, gm, alice):
    await gm("npc create", name="Guard", initiative=7)
    await gm("initiative add", 6, who="Guard")
    assert (await alice("initiative next")).pinged == ["GM"]


async def test_a_turn_is_ended_only_by_its_player_or_a_gm(fight, bob):
    for label in ("Next", "Delay"):
        assert "not your turn" in await fight.press(label, bob)
    for label in ("Back", "End"):
        assert "Only a GM" in await fight.press(label, bob)
    assert fight.title == "Round 1: Ivo to act"


async def test_the_call_has_its_own_buttons(fight, bob, cara):
    called = await (await fight.next()).press("End turn", by=bob)
    assert called.pinged == ["Cara"]
    assert fight.title == "Round 1: Kit to act"


async def test_two_who_press_for_one_turn_move_it_on_once(fight, bob):
    called = await fight.next()
    await fight.next()
    assert "no longer applies" in await called.press("End turn")
    assert fight.title == "Round 1: Kit to act"


async def test_each_round_passes_one_action_turn(fight):
    await fight.next(2)
    assert fight.time == 0
    await fight.next()
    assert (fight.title, fight.time) == ("Round 2: Ivo to act", 3)
    assert "It took 2 rounds: 6 seconds" in await fight.press("End")
    assert fight.time == 6


async def test_a_duration_in_turns_runs_out(fight, gm):
    await gm("gm effect", who="Ivo", name="Dazzled", modifier=-10, lasts="2 turns")
    assert "Dazzled" not in await fight.next(3)
    assert "Effects that have ended\nIvo: Dazzled" in await fight.next(3)


async def test_a_function_that_changes_hands_is_usable_from_the_next_round(tracker, alice, bob):
    await alice.bring("Sava", morph={"model": "Fenrir"})
    await bob.bring("Hex")
    await (await bob("body join", host="Sava")).press("Agree", by=alice)
    await tracker.press("Join", alice, 6)
    await tracker.press("Join", bob, 1)
    await tracker.press("Begin")
    await alice("body assign", function="Movement", to="Hex")
    await tracker.next()
    assert "Too soon" in await bob("test", 10, skill="Athletics")
    await tracker.next()
    assert "Too soon" not in await bob("test", 10, skill="Athletics")


async def test_fights_in_two_channels_share_their_time(group, fight, gm):
    mars = Tracker(group, group.guild.create_text_channel("mars"))
    await gm("initiative start", channel=mars.channel)
    await gm("initiative add", 1, who="Ivo", channel=mars.channel)
    await mars.press("Begin")
    await fight.next(3)
    await mars.next()
    assert (mars.title, fight.time) == ("Round 2: Ivo to act", 3)


async def test_back_returns_to_the_turn_before_and_then_to_the_line_up(fight):
    await fight.next()
    assert (await fight.press("Back")).pinged == ["Alice"]
    assert fight.lines == ["▶ 11 Ivo", "○ 10 Una", "○ 7 Kit"]
    await fight.press("Back")
    assert "Begin (GM)" in fight.seen.buttons


async def test_going_back_and_forth_over_a_rounds_end_passes_its_time_once(fight):
    await fight.next(3)
    for _ in range(2):
        await fight.press("Back")
        assert (fight.title, fight.time) == ("Round 1: Kit to act", 3)
        await fight.next()
        assert (fight.title, fight.time) == ("Round 2: Ivo to act", 3)
    await fight.next(3)
    assert fight.time == 6


async def test_back_reaches_the_start_of_the_round_before(fight):
    await fight.next(6)
    for _ in range(3):
        await fight.press("Back")
    assert "/undo goes further" in await fight.press("Back")
    assert fight.title == "Round 2: Ivo to act"


async def test_a_delayed_action_interrupts_and_resets_the_count(fight, alice, bob):
    assert "Delaying: Ivo" in await fight.press("Delay", alice)
    assert fight.lines[0] == "✓ 11 Ivo · delaying"
    await fight.next()
    assert "Nobody of yours is delaying" in await fight.press("Act now", bob)
    await fight.press("Act now", alice)
    assert fight.lines == ["✓ 10 Una", "▶ 7 Ivo", "○ 7 Kit"]
    await fight.next(2)
    assert fight.lines == ["▶ 10 Una", "○ 7 Ivo", "○ 7 Kit"]


async def test_a_delayed_action_can_be_held_into_the_next_round(fight, cara):
    await fight.next(2)
    await fight.press("Delay", cara)
    await fight.press("Act now", cara)
    assert (fight.title, fight.lines) == (
        "Round 2: Kit to act",
        ["▶ 11 Kit", "○ 11 Ivo", "○ 10 Una"],
    )


async def test_a_delayed_action_lapses_at_the_next_turn(fight, alice):
    await fight.press("Delay", alice)
    await fight.next(2)
    assert fight.lines[0] == "▶ 11 Ivo"
    assert "Act now" not in fight.seen.buttons


async def test_one_who_is_interrupted_in_a_held_action_gets_it_back(fight, alice, bob):
    await fight.press("Delay", alice)
    await fight.press("Delay", bob)
    await fight.press("Act now", alice)
    await fight.press("Act now", bob)
    assert fight.lines == ["▶ 7 Una", "○ 7 Ivo", "○ 7 Kit"]


async def test_back_takes_back_a_delay(fight, alice):
    await fight.press("Delay", alice)
    await fight.press("Back")
    assert fight.lines[0] == "▶ 11 Ivo"


async def test_an_ended_fight_has_no_buttons_and_makes_way_for_another(group, fight, gm):
    board = fight.message.id
    await gm("initiative end")
    (ended,) = (m for m in group.channel.history() if m.id == board)
    assert (ended.embeds[0].title, ended.components) == ("The fight is over", [])
    await gm("initiative start")
    assert fight.lines == []


async def test_the_end_button_is_in_the_history(fight, alice):
    await fight.press("End")
    assert "The fight is over" in await alice("history", last=1)
