import pytest

from tests.support.playing import Seen

pytestmark = pytest.mark.usefixtures("party")


def channel(group):
    return [m for m in group.channel.history(viewer=group.gm.member) if not m.flags.ephemeral]


def now(asked):
    """A request's message as it is now."""
    shown = [m for m in channel(asked.person.group) if m.id == asked.messages[0].id]
    return Seen(asked.person, asked.channel, shown, shown)


async def test_results_gather_in_one_message_that_outlives_a_restart(group, gm, alice, bob):
    assert "passive" in await gm.suggest("gm request", "extras", "pass")
    assert "party, Una" in await gm.suggest("gm request", "who", "party, un")
    asked = await gm(
        "gm request", skill="perceive", modifier=-10, reason="A noise", extras="task 2 hours"
    )
    assert "A noise" in asked
    assert asked.pinged == ["Alice", "Bob", "Cara"]
    before = len(channel(group))
    await group.restart()
    assert "34 against 40" in (await asked.press("Roll", by=bob, dice=[34])).public_text
    await asked.choose("Kit", dice=[2])
    await (await asked.press("Spend first", by=alice)).press("+20", dice=[21])
    assert all(words in now(asked) for words in ("21 against 70", "Insight", "3 of 3"))
    assert len(channel(group)) == before
    assert "02:00" in await now(asked).press("Advance clock")


async def test_stress_goes_on_the_tally_and_a_trauma_gets_its_own_card(group, gm, alice, bob):
    asked = await gm("gm request", sv="1d10", category="violence")
    before = len(channel(group))
    await (await asked.press("Roll", by=alice, dice=[81])).press("Accept", dice=[5])
    assert len(channel(group)) == before
    assert "Trauma check" in (await asked.press("Roll", by=bob, dice=[98, 7])).public_text
    await asked.press("Close")
    assert all(words in now(asked) for words in ("5 stress", "1 trauma"))
    assert not now(asked).buttons


async def test_secret_results_stay_out_of_the_channel_until_revealed(gm, bob, cara):
    asked = await gm("gm request", skill="Perceive", who="Ivo, Una", visibility="private")
    await asked.press("Roll the rest", dice=[98, 12])
    assert "12 against 50" in await now(asked).press("View", by=bob)
    blind = await gm("gm request", 39, skill="Perceive", who="Ivo", visibility="blind")
    assert "39 against 60" in await gm("history", last=1)
    assert "against" not in cara.everything_seen()
    assert "98 against 60" in (await now(asked).press("Reveal")).public_text
    assert "39 against 60" in (await blind.press("Reveal")).public_text


async def test_days_later_remind_brings_it_down_and_pings_those_yet_to_roll(group, gm, alice, bob):
    asked = await gm("gm request", skill="Perceive")
    await asked.press("Roll", by=bob, dice=[12])
    await group.restart()
    await group.env.advance_time(5 * 24 * 60 * 60)
    await bob("roll", 3, dice="1d6")
    assert "Only a GM" in await asked.press("Remind", by=bob)
    reminder = await asked.press("Remind")
    assert reminder.pinged == ["Alice", "Cara"]
    assert not now(asked).messages
    assert channel(group)[-1].id == reminder.messages[0].id
    await reminder.press("Roll", by=alice, dice=[98])
    assert now(reminder).titles == ["Perceive: 1 to roll"]


async def test_undo_takes_back_a_roll_and_then_the_request(gm, bob):
    asked = await gm("gm request", skill="Perceive", who="Una")
    await asked.press("Roll", by=bob, dice=[12])
    await (await gm("undo")).press("Undo")
    assert "Una: to roll" in now(asked)
    await (await gm("undo")).press("Undo")
    assert now(asked).titles == ["This was undone"]


async def test_a_deleted_request_is_posted_again(gm, bob):
    asked = await gm("gm request", skill="Perceive")
    await asked.messages[0].delete()
    rolled = await (await bob("pending")).press("Roll", dice=[12])
    assert "Perceive: 2 to roll" in rolled.public_text
