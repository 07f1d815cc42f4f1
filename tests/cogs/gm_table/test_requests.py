import re

import pytest

from tests.support.playing import Seen

pytestmark = pytest.mark.usefixtures("party")


def channel(group):
    return [m for m in group.channel.history(viewer=group.gm.member) if not m.flags.ephemeral]


def now(asked):
    """A request's message as it is now."""
    shown = [m for m in channel(asked.person.group) if m.id == asked.messages[0].id]
    return Seen(asked.person, asked.channel, shown, shown)


async def test_results_gather_in_one_message(group, gm, alice, bob, cara):
    asked = await gm("gm request", skill="perceive", modifier=-10, reason="A noise in the duct")
    assert asked.titles == ["Perceive: 3 to roll"]
    assert "*A noise in the duct*\nModifier -10\n○ Ivo: to roll" in asked
    assert asked.pinged == ["Alice", "Bob", "Cara"]
    before = len(channel(group))
    rolled = await asked.press("Roll", by=bob, dice=[34])
    assert "Perceive 50 · Modifier -10" in rolled
    assert "✓ Una: 1 superior success (34 against 40)" in rolled.public_text
    await asked.press("Roll", by=alice, dice=[98])
    await asked.press("Roll", by=cara, dice=[77])
    assert now(asked).titles == ["Perceive: 1 of 3 succeeded"]
    assert "✗ Kit: critical failure (77 against 20)" in now(asked)
    assert not now(asked).buttons
    assert len(channel(group)) == before


async def test_only_those_asked_are_pinged_and_may_roll_and_only_once(gm, alice, bob):
    asked = await gm("gm request", skill="Fray", who="ivo, Kit")
    assert asked.pinged == ["Alice", "Cara"]
    assert "No character of yours" in await asked.press("Roll", by=bob)
    assert "Roll the rest" in await asked.press("Roll")
    await asked.press("Roll", by=alice, dice=[98])
    assert "rolled this already" in await asked.press("Roll", by=alice)


async def test_the_party_is_each_players_active_character(gm, alice):
    await alice("fork create", name="Echo")
    await gm("npc create", name="Guard")
    assert (await gm("gm request", skill="WIL")).titles == ["WIL Check: 3 to roll"]
    everyone = await gm("gm request", skill="Fray", who="everyone")
    assert everyone.titles == ["Fray: 4 to roll"]
    assert "Fray: 2 to roll" in await everyone.press("Roll", by=alice, dice=[98, 98])


async def test_the_party_can_be_one_item_of_a_list(gm):
    await gm("npc create", name="Guard", count=2)
    assert "party, Guard" in await gm.suggest("gm request", "who", "party, gu")
    asked = await gm("gm request", skill="Fray", who="party, Guard, Ivo")
    assert asked.titles == ["Fray: 5 to roll"]


async def test_extras_are_suggested(gm):
    assert "passive" in await gm.suggest("gm request", "extras", "pass")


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


async def test_a_flip_after_the_last_roll_changes_the_tally(gm, alice):
    asked = await gm("gm request", skill="Perceive", who="Ivo")
    rolled = await asked.press("Roll", by=alice, dice=[61])
    assert "0 of 1 succeeded" in now(asked)
    await rolled.press("Flip to 16")
    assert "✓ Ivo: success (16 against 60, with Insight)" in now(asked)


async def test_a_point_can_be_spent_before_the_roll(gm, alice):
    asked = await gm("gm request", skill="Perceive")
    offer = await asked.press("Spend first", by=alice)
    assert not offer.public_text
    await offer.press("+20 (Insight)", dice=[21])
    assert "(21 against 80, with Insight)" in now(asked)


async def test_a_request_is_in_pending_and_can_be_waived_there(gm, bob):
    asked = await gm("gm request", skill="Perceive", who="Ivo, Una")
    await (await bob("pending")).press("Roll", dice=[12])
    await (await gm("pending")).press("Waive")
    assert "Ivo: did not roll\n✓ Una: success (12 against 50)" in now(asked)


async def test_the_gm_rolls_for_one_who_is_absent_or_for_all(gm, alice):
    asked = await gm("gm request", skill="Perceive")
    assert "Only a GM" in await asked.press("Roll the rest", by=alice)
    assert "Only a GM" in await asked.choose("Una", by=alice)
    assert "Perceive: 2 to roll" in await asked.choose("Una", dice=[12])
    rest = await asked.press("Roll the rest", dice=[61, 20])
    assert "Perceive: 2 of 3 succeeded" in rest.public_text
    assert not rest.buttons


async def test_closing_excuses_those_who_have_not_rolled(gm, alice, bob):
    asked = await gm("gm request", skill="Perceive")
    await asked.press("Roll", by=bob, dice=[12])
    assert "Only a GM" in await asked.press("Close", by=bob)
    await asked.press("Close")
    assert "Ivo: did not roll" in now(asked)
    assert not now(asked).buttons
    assert "Nothing is waiting" in await alice("pending")


async def test_stress_goes_on_the_tally_and_a_trauma_gets_its_own_card(group, gm, alice, bob, cara):
    asked = await gm("gm request", sv="Sapient alien")
    assert "Sapient alien · The Unknown · SV 1d10/1" in asked
    before = len(channel(group))
    await asked.press("Roll", by=cara, dice=[12])
    deciding = await asked.press("Roll", by=alice, dice=[81])
    assert "(81 against 45)\n↳ not settled yet" in now(asked)
    await deciding.press("Accept", dice=[5])
    assert len(channel(group)) == before
    shaken = await asked.press("Roll", by=bob, dice=[98, 7])
    assert "Una · Trauma check: waiting" in shaken.public_text
    stress = re.findall("↳ (.*)", now(asked).text)
    assert stress == ["5 stress", "7 stress, 1 trauma", "1 stress"]
    assert (await alice.export())["stress"] == 5


async def test_stress_that_is_left_lying_is_settled_by_the_clock(gm, alice):
    asked = await gm("gm request", sv="1d6", who="Ivo")
    await asked.press("Roll", by=alice, dice=[81])
    await gm("clock advance", 4, by="1 minute")
    assert "4 stress" in now(asked)


async def test_the_hardened_are_not_asked(gm, bob):
    await bob("character set", field="Trait", value="Hardening (Violence)")
    asked = await gm("gm request", sv="1d6", category="violence")
    assert "Una: immune" in asked
    assert asked.pinged == ["Alice", "Cara"]


async def test_a_private_result_is_for_its_player_and_the_gms_until_revealed(gm, alice, bob, cara):
    asked = await gm("gm request", skill="Perceive", who="Ivo, Una", visibility="private")
    assert "Rolled 98" in await asked.press("Roll", by=alice, dice=[98])
    await asked.press("Roll the rest", dice=[12])
    assert "Perceive: the rolls are in" in now(asked)
    own = await now(asked).press("View", by=bob)
    assert "Ivo: has rolled\n✓ Una: success (12 against 50)" in own
    await now(asked).press("View", by=cara)
    assert "against" not in cara.everything_seen()
    assert "1 of 2 succeeded" in await now(asked).press("View")
    assert "Only a GM" in await now(asked).press("Reveal", by=bob)
    assert "98 against 60" not in await cara("history")
    assert "98 against 60" in (await now(asked).press("Reveal")).public_text
    assert "98 against 60" in await cara("history", last=1)


@pytest.mark.parametrize("visibility", ["private", "sealed"])
async def test_a_secret_tally_is_the_same_whatever_the_dice(gm, alice, visibility):
    shown = set()
    for roll in (2, 81):
        asked = await gm("gm request", sv="1d6", who="Ivo", visibility=visibility)
        await asked.press("Roll", by=alice, dice=[roll])
        shown.add(repr(now(asked)))
    assert len(shown) == 1


async def test_sealed_stress_is_rolled_by_its_player_and_applied_by_the_gm(gm, alice):
    asked = await gm("gm request", sv="1d6", who="Ivo", visibility="sealed")
    assert "Only a GM can view it" in await (await alice("pending")).press("Roll", dice=[81])
    assert (await now(asked).press("View", by=alice)).refused
    assert "not settled" in await now(asked).press("Reveal")
    assert "Stress 0 of 30" in await alice("sheet")
    await (await now(asked).press("View")).press("Accept", dice=[3])
    assert "Stress 3 of 30" in await alice("sheet")
    assert "Rolled 81" not in alice.everything_seen()


async def test_a_new_request_closes_secret_ones_that_are_finished(gm, bob):
    done = await gm("gm request", skill="Fray", who="Una", visibility="private")
    waiting = await gm("gm request", skill="Guns", who="Una", visibility="private")
    await done.press("Roll", by=bob, dice=[12])
    await gm("gm request", skill="Melee")
    assert not now(done).buttons
    assert "Roll" in now(waiting).buttons


async def test_blind_perceive_leaves_no_trace(gm, alice):
    missed = await alice("test", 61, skill="Perceive")
    before = alice.everything_seen()
    seen = await gm("gm request", 39, 31, 2, skill="Perceive", extras="passive", visibility="blind")
    assert seen.titles == ["Perceive: 2 of 3 succeeded"]
    assert "✗ Una: 2 superior failures (31 against 30)" in seen
    assert alice.everything_seen() == before
    assert "✗ Una: 2 superior failures (31 against 30)" in await gm("history", last=1)
    assert "Rolled 61, flipped" in await missed.press("Flip")
    assert "39 against 40" in (await seen.press("Reveal")).public_text


async def test_blind_stress_waits_for_the_gm(gm, bob):
    before = bob.everything_seen()
    seen = await gm("gm request", 81, 98, sv="1d6", who="Una, Kit", visibility="blind")
    assert seen.buttons.count("Accept") == 2
    await seen.press("Accept", dice=[4])
    assert bob.everything_seen() == before
    assert (await bob.export())["stress"] == 4


async def test_a_hidden_npc_is_rolled_only_blind_and_never_revealed(gm, alice):
    await gm("npc create", name="Lantern", hidden=True)
    assert "is hidden" in await gm("gm request", skill="Fray", who="Ivo, Lantern")
    seen = await gm("gm request", 98, 12, skill="Fray", who="Ivo, Lantern", visibility="blind")
    assert "0 of 1 succeeded" in (await seen.press("Reveal")).public_text
    assert "Lantern" not in alice.everything_seen()


async def test_the_gm_rolls_for_a_group_of_npcs(gm):
    await gm("npc create", name="Guard", count=2, threat=0)
    asked = await gm("gm request", skill="Perceive", who="Guard")
    assert "1 of 2 succeeded" in await asked.press("Roll", dice=[50, 51])


async def test_a_character_who_leaves_is_no_longer_waited_for(gm, bob):
    asked = await gm("gm request", skill="Perceive")
    await (await bob("character delete", character="Una")).press("Delete")
    await gm("fork take", fork="Kit", hidden=True)
    assert "Perceive: 1 to roll" in now(asked)
    assert "Kit" not in repr(now(asked)) + str(now(asked).options)


async def test_a_task_offers_the_gm_its_time(gm, bob):
    asked = await gm("gm request", skill="Research", who="Una", extras="task 2 hours")
    await asked.press("Roll", by=bob, dice=[2])
    assert "02:00" in await now(asked).press("Advance clock 2 hours")


async def test_undo_takes_back_a_roll_and_then_the_request(gm, bob):
    asked = await gm("gm request", skill="Perceive", who="Una")
    await asked.press("Roll", by=bob, dice=[12])
    await (await gm("undo")).press("Undo")
    assert "Una: to roll" in now(asked)
    await (await gm("undo")).press("Undo")
    assert now(asked).titles == ["This was undone"]


async def test_the_buttons_outlive_a_restart(group, gm, bob):
    asked = await gm("gm request", skill="Perceive")
    await group.restart()
    assert "Perceive: 2 to roll" in await asked.press("Roll", by=bob, dice=[12])


async def test_a_deleted_request_is_posted_again(gm, bob):
    asked = await gm("gm request", skill="Perceive")
    await asked.messages[0].delete()
    rolled = await (await bob("pending")).press("Roll", dice=[12])
    assert "Perceive: 2 to roll" in rolled.public_text


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({}, "Say what to roll"),
        ({"skill": "60"}, "their own target"),
        ({"skill": "Percieve"}, "Did you mean Perceive"),
        ({"skill": "Fray", "who": "Ivo, Unna"}, "Did you mean Una"),
        ({"skill": "Fray", "who": ","}, "no character called"),
        ({"sv": "dread"}, "neither dice"),
    ],
)
async def test_a_mistake_asks_nobody(gm, options, reason):
    seen = await gm("gm request", **options)
    assert seen.refused
    assert reason in seen


async def test_only_a_gm_asks(alice):
    assert "Only a GM" in await alice("gm request", skill="Fray")
