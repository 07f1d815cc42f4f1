import discord
import pytest

from rules.table.initiative.tracker import Tracker as TrackerBoard
from tests.support.trackers import Tracker

DAY = 24 * 60 * 60


async def begin(group, channel=None):
    """A fight in which Ivo, on 11, is acting, and Una is on 10."""
    await group.gm("initiative start", channel=channel)
    await group.gm("initiative add", 5, 4, who="party", channel=channel)
    tracker = Tracker(group, channel)
    await tracker.press("Begin")
    return tracker


async def delete(group, message):
    await (
        group.env.bot.get_partial_messageable(message.channel.id)
        .get_partial_message(message.id)
        .delete()
    )
    await group.env.settle()


@pytest.fixture
async def tracker(group, alice, bob):
    await alice.bring("Ivo")
    await bob.bring("Una")
    return await begin(group)


@pytest.fixture
def mars(group):
    return group.guild.create_text_channel("mars")


async def test_after_a_restart_and_three_days_next_moves_on_exactly_one_turn(group, tracker, alice):
    board = tracker.message.id
    await group.restart()
    await group.env.advance_time(3 * DAY)
    await tracker.press("Next", alice)
    assert (tracker.message.id, tracker.lines) == (board, ["✓ 11 Ivo", "▶ 10 Una"])


async def test_after_a_restart_and_three_days_a_command_still_edits_it(group, tracker, bob):
    board = tracker.message.id
    await group.restart()
    await group.env.advance_time(3 * DAY)
    await bob("damage take", 0, amount=6)
    assert (tracker.message.id, tracker.lines[1]) == (board, "○ 9 Una")


async def test_it_is_not_edited_by_an_action_that_leaves_it_as_it_was(group, gm, alice):
    await gm("initiative start")
    await alice.bring("Ivo")
    assert Tracker(group).message.edited_at is None


async def test_a_deleted_board_goes_up_again_and_is_kept_from_then_on(group, tracker, alice):
    await delete(group, tracker.message)
    await alice("initiative next")
    board = tracker.message.id
    await alice("damage take", 0, amount=6)
    assert (tracker.message.id, tracker.lines) == (board, ["✓ 10 Ivo", "▶ 10 Una"])
    await tracker.next()
    assert tracker.title.startswith("Round 2")


async def test_a_deleted_board_never_goes_up_in_another_channel(group, tracker, mars, bob):
    await delete(group, tracker.message)
    await bob("damage take", amount=6, channel=mars)
    assert not Tracker(group, mars).messages
    await bob("stress add", amount=1)
    assert tracker.lines[1] == "○ 9 Una"


async def test_a_board_that_cannot_be_edited_is_replaced(group, tracker, bob):
    board = tracker.message.id
    group.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=50083)
    await bob("damage take", 0, amount=6)
    assert tracker.message.id != board
    assert tracker.lines[1] == "○ 9 Una"


async def test_where_the_bot_has_no_access_one_board_stays_and_it_says_so_once(group, tracker, bob):
    board = tracker.message.id
    group.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    answers = [await bob("damage take", 0, amount=6), await bob("stress add", amount=1)]
    assert ["View Channel" in seen for seen in answers] == [True, False]
    await tracker.next()
    assert (tracker.message.id, tracker.lines) == (board, ["✓ 11 Ivo", "▶ 9 Una"])


async def test_a_fight_ends_with_its_channel(group, tracker, mars, bob):
    await begin(group, mars)
    edits = f"/channels/{mars.id}/messages/"
    group.env.inject_error("*", f"{edits}*", status=404, code=10003, times=None)
    before = len(group.env.http_requests)
    await bob("damage take", 0, amount=6)
    await bob("damage take", 0, amount=6)
    tried = [r.path for r in group.env.http_requests[before:] if r.path.startswith(edits)]
    assert len(tried) == len(set(tried)) == 2  # The tracker and the turn's card, once each.
    assert group.sql("SELECT id FROM documents WHERE kind = 'Fight'") == [(str(group.channel.id),)]
    assert tracker.lines[1] == "○ 8 Una"


async def test_showing_a_board_again_moves_its_one_message(group, tracker, bob):
    await bob("initiative show")
    assert tracker.message.id == group.channel.last_message.id
    await bob("damage take", 0, amount=6)
    assert tracker.lines[1] == "○ 9 Una"


async def test_undo_redraws_it(tracker, gm):
    await tracker.next(2)
    await (await gm("undo")).press("Undo")
    assert (tracker.title, tracker.time) == ("Round 1: Una to act", 0)


async def test_undoing_its_end_brings_its_buttons_back(tracker, gm, bob):
    await tracker.press("End")
    await (await gm("undo")).press("Undo")
    await bob("damage take", 0, amount=6)
    await tracker.next()
    assert tracker.lines == ["✓ 11 Ivo", "▶ 9 Una"]


async def test_its_end_is_undone_only_with_the_new_one_above_it(tracker, gm):
    await gm("initiative end")
    await gm("initiative start")
    (ending,) = (await gm.suggest("undo", "action", "initiative end")).values()
    assert "go with it:\n/initiative start by GM" in await gm("undo", action=ending)


async def test_undoing_its_start_leaves_no_buttons(group, gm):
    await gm("initiative start")
    await (await gm("undo")).press("Undo")
    assert (Tracker(group).title, Tracker(group).seen.buttons) == ("This was undone", [])


async def test_one_action_redraws_two_boards(group, tracker, mars, bob):
    other = await begin(group, mars)
    await other.next()
    await bob("damage take", 0, amount=6)
    assert tracker.lines == ["▶ 11 Ivo", "○ 9 Una"]
    assert other.lines == ["✓ 11 Ivo", "▶ 9 Una"]


async def test_a_board_works_in_a_thread(group, tracker, mars, bob):
    await group.env.bot.get_channel(mars.id).create_thread(
        name="Scene", type=discord.ChannelType.public_thread
    )
    inside = await begin(group, mars.threads[0])
    await bob("damage take", 0, amount=6)
    assert inside.lines[1] == "○ 9 Una"


@pytest.mark.logs_errors
async def test_a_board_whose_interaction_expired_goes_up_in_the_channel(group, gm):
    group.env.inject_error("POST", "/interactions/*/*/callback", status=404, code=10062)
    await gm.member.slash(group.channel, "initiative start")
    assert "Join" in Tracker(group).seen.buttons
    await gm("initiative show")
    assert "Join" in Tracker(group).seen.buttons


async def test_a_tracker_is_worked_out_only_after_what_it_shows_has_changed(
    gm, alice, bob, monkeypatch
):
    await alice.bring("Ivo")
    await bob.bring("Una")
    await gm("initiative start")
    await gm("initiative add", 3, who="Ivo")
    drawn, pose = [], TrackerBoard.pose
    monkeypatch.setattr(TrackerBoard, "pose", lambda *both: drawn.append(both) or pose(*both))
    await bob("damage take", amount=2)
    assert not drawn
    await alice("damage take", amount=2)
    assert len(drawn) == 1
