"""A fight as the channel shows it: the turn's card, the exchanges, the tracker and /orders."""

import random

import pytest

from tests.benchmarks.fight import ROUND, Skirmish
from tests.support.playing import Seen, text_of

MISS = 98


@pytest.fixture
async def turn(lined_up, gm, alice):
    """Ivo's card. A guard with no armor is last, on 2."""
    await gm(
        "npc create", name="Guard", durability=200, threat=0, initiative=1, gear="Heavy Pistol"
    )
    await gm("initiative add", 1, who="Guard")
    await alice("gear add", item="Medium Pistol")
    await lined_up.press("Begin")
    return card_of(alice)


def public(group):
    return [m for m in group.channel.history() if not m.flags.ephemeral]


def card_of(player):
    group = player.group
    (card,) = [m for m in public(group) if "End turn" in Seen(player, None, [m], []).buttons]
    return Seen(player, group.channel, [card], [card])


async def test_an_attack_and_its_turn_share_one_message(group, turn, alice):
    before = len(public(group))
    hit = await turn.choose("Guard", dice=[12, MISS, 4, 5])
    assert text_of(hit.messages[-1]).splitlines()[:2] == [
        "Ivo hits Guard: 9 damage",
        "Medium Pistol 12/15 · Half Fray 98/25",
    ]
    assert (hit.messages[-1].id, len(public(group))) == (turn.messages[0].id, before)
    assert "[4, 5]" in await hit.press("Details")
    assert (await card_of(alice).press("End turn")).pinged == ["Bob"]
    left = Seen(alice, None, [m for m in public(group) if m.id == turn.messages[0].id], [])
    assert (left.titles, left.buttons) == (["Ivo hits Guard: 9 damage"], ["Details"])


async def test_an_unused_card_goes_with_its_turn_and_the_last_with_the_fight(group, turn, gm, bob):
    await turn.press("End turn")
    await gm("initiative next")
    assert [text_of(m).count("'s turn") for m in public(group)[-2:]] == [0, 1]
    await gm("initiative end")
    assert "'s turn" not in bob.everything_seen()
    await (await gm("undo")).press("Undo")
    assert "Kit's turn" in card_of(bob)


async def test_the_attack_panel_outlives_a_restart_and_goes_once_used(group, turn, alice):
    panel = await turn.press("Attack")
    await group.restart()
    form = await (await panel.choose("Burst: +10")).press("With range")
    assert "burst 98/15" in await form.fill(target=["3"], extras="minor cover", dice=[MISS])
    assert "Picking the target" not in alice.everything_seen()


async def test_an_open_defense_is_marked_named_and_settled_in_place(turn, lined_up, gm, bob):
    await lined_up.next(3)
    asked = await card_of(gm).choose("Una", dice=[12])
    assert (asked.pinged, lined_up.rows[1]) == (["Bob"], "✓ 10 Una ⏳ · 0/30")
    named = await card_of(gm).press("End turn")
    assert "Guard attacks Una: waiting for the defense" in named
    await named.press("Settle", dice=[MISS, 1, 1])
    assert lined_up.rows[1] == "○ 10 Una · 4/30"
    assert "waiting" not in bob.everything_seen() + gm.everything_seen()


async def test_a_defenders_critical_failure_goes_unsaid(turn):
    assert "Half Fray 99/25\n" in await turn.choose("Guard", dice=[12, 99, 4, 5])


async def test_standing_up_posts_nothing(group, turn, lined_up, alice):
    await alice("condition add", name="prone")
    before = [message.id for message in public(group)]
    await card_of(alice).press("Stand up")
    assert [message.id for message in public(group)] == before
    assert ("Stand up" in card_of(alice).buttons, "prone" in lined_up.rows[0]) == (False, False)


async def test_typed_words_find_a_group_and_an_action_to_undo(turn, gm):
    await turn.choose("Guard", dice=[12, MISS, 4, 5])
    await gm("npc create", name="Thug", count=2)
    assert "Thug 1" in await gm("condition add", name="dazed", character="thugs")
    assert "Damage 9 → 0" in await gm("undo", action="ivo hits guard")


async def test_only_a_gm_has_an_npcs_numbers(turn, lined_up, gm, alice):
    await turn.choose("Guard", dice=[12, MISS, 4, 5])
    assert lined_up.rows[-1] == "○ 2 Guard · hurt"
    assert (await lined_up.press("View", alice)).refused
    assert "Guard · 9/200" in await lined_up.press("View", gm)


async def test_a_buried_tracker_comes_down_with_the_next_turn(group, turn, lined_up, cara):
    for _ in range(6):
        await cara("roll", 1, dice="1d6")
    await turn.press("End turn")
    assert public(group)[-2].id == lined_up.message.id


async def test_orders_are_set_by_command_and_on_their_panel(turn, lined_up, gm, bob):
    assert "Defends: unasked" in await bob("orders", defend="unasked")
    panel = await (await lined_up.press("Orders", bob)).choose("Never ask")
    assert "to turn any result" in await panel.choose("Spend to turn any")
    assert "12/15" in await gm("attack", 12, 21, character="Guard", target="Una")
    await gm("npc create", name="Drone", count=3)
    group = await (await lined_up.press("Orders", gm)).choose("Drone")
    assert "Drone 1–3" in await group.choose("Always")
    assert (await gm("orders", character="Guard, Drone 2")).text.count("point: always") == 1


@pytest.mark.beyond_undo
async def test_a_round_of_nine_meets_its_target(newcomers, rng):
    rng.randint = random.Random(0).randint
    fight = Skirmish(newcomers)
    await fight.assemble()
    await fight.roll_initiative()
    counts = await fight.play_round()
    assert counts["Attacks"] > 6
    assert all(counts[what] <= most for what, most in ROUND.items()), counts


async def test_a_mindless_npcs_sheet_has_no_lucidity(gm):
    await gm("npc create", name="Drone", lucidity=0)
    assert "LUC" not in await gm("sheet", character="Drone")


@pytest.mark.beyond_undo
async def test_the_benchmark_counts_private_messages(newcomers):
    fight = Skirmish(newcomers)
    await fight.type(fight.players["Hex"], "sheet")
    assert fight.counts()["Private messages"] == 1
