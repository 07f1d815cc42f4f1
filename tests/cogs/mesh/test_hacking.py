"""The commands and cards of /hack."""

import pytest

from tests.support.playing import Seen
from tests.support.trackers import Tracker


@pytest.fixture(autouse=True)
async def _hacker(alice):
    await alice.bring("Ivo", skills={"Infosec": 80, "Research": 60})


async def test_a_whole_hack_is_one_command_five_presses_and_one_message(group, gm, alice, bob):
    await gm("hack system", name="Vault", firewall=57, defender="Security ALI")
    public, own = len(group.channel.history(viewer=bob.member)), alice.member
    private = len(group.channel.history(viewer=own)) - public
    actions = len(group.sql("SELECT 1 FROM journal"))

    card = await alice("hack intrude", 47, 23, system="Vault")
    assert "47 against 80" in card
    assert "Security privileges · Passive alert · 1 hour spent" in card
    card = await card.choose("Loop a sensor", dice=[40, 90, 70, 30])
    assert "A sensor feed is looped" in card
    card = await card.choose("Open a secured door", dice=[50, 30])
    assert "zeroes in" in card
    card = await card.choose("Attack the defender", dice=[12, 6, 6, 20, 2, 2])
    assert "12 of 20" in card
    assert "4 of 15" in card
    card = await card.choose("Attack the defender", dice=[12, 5, 5, 4])
    assert "crashed" in card
    card = await card.press("Log off")

    assert card.titles == ["Ivo is out of Vault"]
    assert len(group.sql("SELECT 1 FROM journal")) - actions == 1 + 5
    assert len(group.channel.history(viewer=bob.member)) - public == 1
    assert len(group.channel.history(viewer=own)) - public - private == 1
    assert "57" not in alice.everything_seen()
    assert "Loop a sensor feed" in await alice("history")


async def test_the_gm_sees_the_truth_and_sets_the_defenses(gm, alice):
    settings = await gm("hack system", name="Vault", device="server")
    settings = await settings.choose("Trace", menu="Automatic")
    assert "Automatic: trace" in settings
    card = await alice("hack intrude", 47, 83, system="Vault")
    assert "83 against 70" in await card.press("GM", by=gm)
    assert "83 against 70" in await gm("hack status", system="Vault")
    own = await alice("hack status", system="Vault")
    assert (own.titles, own.public_text) == (["Ivo is in Vault: covert"], "")
    filled = await (await own.press("Something")).fill(what="*vent* it", needs=["other-user"])
    assert "*vent* it: done" in filled
    assert "Audit of Vault" in await settings.press("Audit", dice=[12])
    assert "is deleted" in await (await settings.press("Delete")).press("Delete")


async def test_a_player_is_hacked_in_secret_and_defends(gm, alice, bob):
    await bob.bring("Una", morph={"model": "Synth"}, skills={"Infosec": 60})
    assert "Una's cyberbrain" in await alice.suggest("hack intrude", "system", "Una")
    card = await alice("hack intrude", 12, 90, system="Una's cyberbrain")
    assert not card.public_text
    card = await card.choose("Scorch: Nightmare", dice=[12, 90])
    assert "Una's cyberbrain: passive alert" in card.public_text
    assert "Ivo" not in card.public_text
    assert "holds out" in await (await bob("pending")).press("Roll", dice=[12])


async def test_the_short_ways(alice):
    done = await alice("hack quick", 12, system="mote", objectives="door, camera")
    assert done.titles == ["Ivo hacks a mote: every objective"]
    assert "Takes 4 hours" in await alice("hack research", 12, factors="Large data set")
    opposed = await alice("test", 40, 20, skill="Infosec", against="50", extras="task 2 hours")
    assert "Takes 2 hours" in opposed


async def test_a_slip_in_a_systems_name_makes_no_second_one(gm):
    await gm("hack system", name="Cargo Lift")
    assert "Did you mean Cargo Lift?" in await gm("hack system", name="Cargo Lfit", firewall=70)
    assert "Cargo Loft: no alert" in await gm("hack system", name='"Cargo Loft"')


async def test_a_move_uses_up_the_turn_and_a_second_is_flagged(group, gm, alice, bob):
    def turn():
        messages = group.channel.history(viewer=bob.member)
        cards = [Seen(alice, group.channel, [message], []) for message in messages]
        return [card for card in cards if "End turn" in card.buttons][-1]

    await gm("hack system", name="Vault", defender="none")
    card = await alice("hack intrude", 12, 98, system="Vault")
    await gm("initiative start")
    await alice("initiative join", 3)
    await Tracker(group).press("Begin")
    assert "Full defense" in turn().buttons
    card = await card.choose("Operate")
    assert "⚠" not in card
    assert "Full defense" not in turn().buttons
    card = await card.choose("Operate")
    assert "second complex action" in card
    await turn().press("End turn")
    assert "Full defense" in turn().buttons
    assert "Round 2" in Tracker(group).title
    await card.choose("Operate")
    assert "Full defense" not in turn().buttons


async def test_a_public_cards_odds_do_not_tell_of_a_private_wound(gm, alice, bob):
    await gm("hack system", name="Vault")
    assert "Subtle at 80" in await alice("hack intrude", system="Vault", method="look first")
    await gm("damage take", amount=6, character="Ivo", visibility="private")
    assert "Subtle at 80" in bob.everything_seen()
    assert "Subtle at 70" in await alice("hack status", system="Vault")
