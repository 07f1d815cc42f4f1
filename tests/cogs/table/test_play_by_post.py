"""Reminders, and rolls for the absent. Una's Fray of 60 is 30 against a gun."""

import re

import pytest

from tests.support.playing import Seen, text_of

HOUR = 60 * 60
MORPH = {"model": "Flat", "durability": 200, "pools": {"vigor": 2}}


@pytest.fixture
async def duel(alice, bob):
    await alice.bring("Ivo", skills={"Guns": 60}, gear=["Medium Pistol"])
    await bob.bring("Una", skills={"Fray": 60}, morph=MORPH)


@pytest.fixture
async def by_post(gm, duel):
    assert "after 12 hours" in await gm("gm options", remind_after="12 hours", roll_after="24h")


async def wait(group, hours, *dice):
    """Pass that long, and give the channel's new messages. The dice must all be rolled."""
    before = {message.id for message in group.channel.history()}
    group.rng.script(*dice)
    group.env.backend.advance_clock(hours * HOUR)
    await group.env.advance_time(1)
    assert not group.rng.left
    await group.remember()
    return [message for message in group.channel.history() if message.id not in before]


def pinged(message):
    return sorted(user.name for user in message.mentions)


async def test_an_absent_defender_is_reminded_once_and_rolled_for_after_a_restart(
    group, by_post, alice, bob, gm
):
    (asked,) = (await alice("attack", 14, target="Una")).messages
    assert not await wait(group, 11.9)
    (reminder,) = await wait(group, 0.2)
    assert "Still waiting on Una" in text_of(reminder)
    assert pinged(reminder) == ["Bob"]
    await group.restart()
    assert not await wait(group, 11.8)
    (result,) = await wait(group, 0.3, 82, 4, 5)  # A flip to 28 would win, but is not ordered.
    assert "standing orders answer for Una" in text_of(result)
    assert pinged(result) == ["Bob"]
    assert asked.id not in {message.id for message in group.channel.history()}
    assert (await bob.export())["morph"]["damage"] == 9
    assert "2/2" in (await bob.pools()).replace(" of ", "/")
    assert "Standing orders by" in await gm("history")
    assert not group.sql("SELECT * FROM waits")


@pytest.mark.parametrize("has_rolled", [False, True])
async def test_a_point_is_spent_where_the_orders_allow_it(group, by_post, alice, bob, has_rolled):
    await bob("orders", spend="defending", ask="always")
    asked = await alice("attack", 14, target="Una")
    if has_rolled:
        await asked.press("Defend", by=bob, dice=[82])
    await wait(group, 12.1)
    await wait(group, 12.1, *[82] * (not has_rolled))
    assert not (await bob.export())["morph"].get("damage")
    assert "1/2" in (await bob.pools()).replace(" of ", "/")


async def test_nothing_is_stored_or_done_until_it_is_turned_on(group, duel, alice, gm):
    await alice("attack", 14, target="Una")
    assert not group.sql("SELECT * FROM waits")
    assert not await wait(group, 100)
    await gm("gm options", roll_after="1 hour")
    assert not await wait(group, 0.9)
    await gm("gm options", roll_after="off")
    assert not group.sql("SELECT * FROM waits")
    await gm("gm options", roll_after="1 hour")
    assert await wait(group, 1.1, 29)


async def test_a_reminder_leads_to_the_question_and_stays_for_others(group, by_post, alice, bob):
    await alice("attack", 14, target="Una")
    reminder = Seen(bob, group.channel, await wait(group, 12.1), [])
    assert "Since you last acted" in await reminder.press("Open my panel")
    await (await reminder.press("What waits")).press("Defend", dice=[29])
    assert "Nothing is waiting" in await reminder.press("What waits", by=alice)


async def test_me_opens_with_what_its_player_missed_and_may_see(duel, gm, alice, bob):
    assert "Since you last acted" not in await bob("me")
    await alice("roll", 3, dice="1d6", label="Open door")
    await gm("npc create", name="Lantern", hidden=True)
    for _ in range(11):
        await gm("roll", 3, dice="1d6", label="Ambush", visibility="blind")
    await alice("roll", 3, dice="1d6", label="Pocket it", visibility="private")
    after = await bob("me")
    assert "Open door" in after
    assert not any(word in after for word in ("Lantern", "Ambush", "Pocket", "/history"))
    await bob("roll", 3, dice="1d6")
    assert "Since you last acted" not in await bob("me")


async def test_a_long_absence_shows_the_latest_five_in_order(duel, alice, bob):
    for number in range(7):
        await alice("roll", 3, dice="1d6", label=f"Step {number}")
    me = await bob("me")
    assert re.findall(r"Step (\d)", me.text) == list("23456")
    assert "/history has the rest" in me
    assert "*Alice · <t:" in me
    assert me.titles[0] == "Since you last acted"


async def test_an_answer_in_time_ends_the_wait(group, by_post, alice, bob):
    await (await alice("attack", 14, target="Una")).press("Defend", by=bob, dice=[29])
    assert not await wait(group, 30)


async def test_an_outage_does_not_shorten_the_notice(group, by_post, alice):
    await alice("attack", 14, target="Una")
    (reminder,) = await wait(group, 100)
    assert "Still waiting" in text_of(reminder)
    assert not await wait(group, 11.9)
    assert await wait(group, 0.2, 29)


async def test_a_request_has_one_reminder_and_its_tally_is_filled_in(group, by_post, gm):
    await gm("gm request", skill="Perceive")
    (reminder,) = await wait(group, 12.1)
    assert pinged(reminder) == ["Alice", "Bob"]
    await wait(group, 12.1, 12, 12)
    (tally,) = (m for m in group.channel.history() if "Perceive" in text_of(m))
    assert text_of(tally).count("12") == 2


async def test_a_consent_is_never_given(group, by_post, alice, bob, cara):
    await cara.bring("Sava", morph={"model": "Fenrir"})
    await alice("body join", host="Sava")
    (reminder,) = await wait(group, 12.1)
    assert pinged(reminder) == ["Cara"]
    assert "standing orders" not in text_of(reminder)
    assert not await wait(group, 100)
    assert "Agree" in (await cara("pending")).buttons


async def test_a_secret_leaves_no_trace_in_the_channel(group, by_post, gm, bob):
    await gm("npc create", name="Sniper", threat=0, gear="Heavy Pistol")
    await gm("attack", 14, character="Sniper", target="Una", visibility="private")
    assert not await wait(group, 12.1)
    assert not await wait(group, 12.1, 29)
    reminder, rolled = map(text_of, bob.member.user.dm_channel.history())
    assert "waiting on you" in reminder
    assert "rolled for you" in rolled
    assert not any(word in reminder + rolled for word in ("Sniper", "Una", "Fray"))


async def test_a_turn_is_called_again_and_never_ended(group, by_post, gm):
    await gm("initiative start")
    await gm("initiative add", 1, 6, who="party")
    await gm("initiative next")
    (reminder,) = await wait(group, 12.1)
    assert pinged(reminder) == ["Bob"]
    assert "standing orders" not in text_of(reminder)
    assert not await wait(group, 30)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"remind_after": "2 days", "roll_after": "1 day"}, "too late"),
        ({"remind_after": "3 turns"}, "1 minute to 1 month"),
        ({"roll_after": "tomorrow"}, "a unit"),
    ],
)
async def test_times_that_cannot_work_are_refused(gm, options, cause):
    seen = await gm("gm options", **options)
    assert seen.refused
    assert cause in seen
