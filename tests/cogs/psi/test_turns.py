"""Psi's per-turn rules, as the initiative tracker moves the clock."""

import pytest

from tests.support.trackers import Tracker

MISS = 98
QUIET = 98


def counts(tracker):
    return {line.split()[2]: int(line.split()[1]) for line in tracker.lines}


def acting(tracker):
    return [line.split()[2] for line in tracker.lines if line.startswith("▶")]


@pytest.fixture
async def fight(awaken, group, gm, alice, bob, cara):
    """Ana is on 12, Ivo on 10 and Bo on 7. It is Ana's turn in round 1."""
    sleights = ("Swarm Mind", "Synchroneity", "Remote Targeting", "Spam", "Short Circuit")
    await awaken(alice, "Ana", *sleights)
    await awaken(bob, "Bo", *sleights)
    await cara.bring("Ivo")
    await gm("initiative start")
    tracker = Tracker(group)
    for player, die in ((alice, 6), (cara, 4), (bob, 1)):
        await tracker.press("Join", player, die)
    await tracker.press("Begin")
    return tracker


async def test_synchronized_asyncs_share_a_place_while_linked(fight, alice, link):
    await link("Ana", "Bo")
    assert counts(fight) == {"Ana": 12, "Bo": 12, "Ivo": 10}
    await alice("swarm unlink", other="Bo")
    assert counts(fight) == {"Ana": 12, "Ivo": 10, "Bo": 7}


async def test_near_forks_act_on_one_turn(fight, fork, alice):
    await fork("Ana", "Echo")
    await alice("initiative join", 1, character="Echo")
    await alice("psi near", fork="Echo")
    while "Round 2" not in fight.title:
        seen = await fight.next()
    assert "Ana and Echo" in seen


async def test_the_remote_async_has_psi_back_next_round(fight, gm, bob, link):
    await link("Ana", "Bo")
    await gm("psi use", MISS, MISS, QUIET, character="Ana", sleight="Spam", target="Ivo", via="Bo")
    await fight.next()
    assert "no other use of Psi" in await bob("test", MISS, skill="Psi")
    while "Round 2" not in fight.title:
        await fight.next()
    assert "no other use of Psi" not in await bob("test", MISS, skill="Psi")


async def test_a_relay_is_flagged_after_the_remote_asyncs_own_sleight(fight, gm, link):
    async def spam(**options):
        return await gm("psi use", MISS, MISS, QUIET, sleight="Spam", target="Ivo", **options)

    await spam(character="Bo")
    await link("Ana", "Bo")
    assert "has used Psi this turn" in await spam(character="Ana", via="Bo")
    while "Round 2" not in fight.title:
        await fight.next()
    assert "⚠" not in await spam(character="Ana", via="Bo")


async def test_a_duration_in_turns_runs_out_by_rounds(fight, gm, cara):
    await gm("psi use", 20, MISS, QUIET, character="Ana", sleight="Spam", target="Ivo")
    await fight.next(8)  # The last turn of round 3, for WIL 15.
    assert "Spam -10" in await cara("test", MISS, skill="Fray")
    assert "Spam" in await fight.next()
    assert "Spam" not in await cara("test", MISS, skill="Fray")


async def test_short_circuit_costs_the_target_a_turn_and_then_stuns(fight, gm, cara):
    await gm("psi use", 20, MISS, QUIET, character="Ana", sleight="Short Circuit", target="Ivo")
    assert fight.lines[-1].endswith("Ivo · incapacitated")
    await fight.next()
    assert acting(fight) == ["Bo"]
    await fight.next(2)
    assert acting(fight) == ["Ivo"]
    assert "Stunned -30" in await cara("test", MISS, skill="Fray")
