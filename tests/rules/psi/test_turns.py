"""Psi's per-turn rules, as the initiative tracker moves the clock."""

import pytest

from rules.identity.psi.meeting import come_near
from rules.identity.psi.swarm import unlink
from rules.play.sheets.sheet import Ongoing
from rules.table.initiative import joining, tracker
from rules.table.initiative.turn_card import TurnBegun
from rules.table.initiative.turns import next_turn
from tests.support.asyncs import QUIET, awaken, cast, fork_into, link, psi_target
from tests.support.fighting import names
from tests.support.minds import MISS, remarks, terms
from tests.support.tabletop import TABLE


async def join(table, character):
    await joining.join(table, [character.ego], 0)


async def order(gm):
    return (await gm.looks(tracker.Tracker(TABLE).pose)).event


async def counts(gm):
    return {who.name: rung.count for rung in (await order(gm)).rungs for who in rung.who}


async def pass_turns(gm, turns=1):
    for _ in range(turns):
        told = await gm(next_turn)
    return told


async def begin_round_2(gm):
    while (await order(gm)).round < 2:
        told = await gm(next_turn)
    return told


@pytest.fixture(autouse=True)
async def _fight(gm, alice, bob, cara):
    """Ana is on 12, Ivo on 10 and Bo on 7. It is Ana's turn in round 1."""
    sleights = ("Swarm Mind", "Synchroneity", "Remote Targeting", "Spam", "Short Circuit")
    await awaken(alice, "Ana", *sleights)
    await awaken(bob, "Bo", *sleights)
    await cara.bring("Ivo")
    await gm(tracker.start)
    for player, die in ((alice, 6), (cara, 4), (bob, 1)):
        await player.acts(join, dice=[die])
    await gm(next_turn)


async def test_synchronized_asyncs_share_a_place_while_linked(gm, alice):
    await link(gm, "Ana", "Bo")
    assert await counts(gm) == {"Ana": 12, "Bo": 12, "Ivo": 10}
    await alice.acts(unlink, "Bo")
    assert await counts(gm) == {"Ana": 12, "Ivo": 10, "Bo": 7}


async def test_near_forks_act_on_one_turn(gm, alice):
    await fork_into(gm, "Ana", "Echo")
    await alice.acts(join, character="Echo", dice=[1])
    await alice.acts(come_near, "Echo")
    assert names((await begin_round_2(gm)).one(TurnBegun).who) == ["Ana", "Echo"]


async def test_the_remote_async_has_psi_back_next_round(gm, bob):
    await link(gm, "Ana", "Bo")
    await cast(gm, "Spam", MISS, MISS, QUIET, character="Ana", target="Ivo", via="Bo")
    await pass_turns(gm)
    assert "no other use of Psi" in await remarks(bob, "Psi")
    await begin_round_2(gm)
    assert not await remarks(bob, "Psi")


async def test_a_relay_is_flagged_after_the_remote_asyncs_own_sleight(gm):
    async def spam(**said):
        told = await cast(gm, "Spam", MISS, MISS, QUIET, target="Ivo", **said)
        return " ".join(psi_target(told).remarks)

    await spam(character="Bo")
    await link(gm, "Ana", "Bo")
    assert "has used Psi this turn" in await spam(character="Ana", via="Bo")
    await begin_round_2(gm)
    assert not await spam(character="Ana", via="Bo")


async def test_a_duration_in_turns_runs_out_by_the_targets_own(gm, cara):
    await cast(gm, "Spam", 20, MISS, QUIET, character="Ana", target="Ivo")
    await pass_turns(gm, 7)  # Ivo's turn in round 3, for WIL 15.
    assert await terms(cara, "Fray") == {"Spam": -10}
    assert (await pass_turns(gm)).one(Ongoing).name == "Spam"
    assert not await terms(cara, "Fray")


async def test_short_circuit_costs_the_target_a_turn_and_then_stuns(gm, cara):
    await cast(gm, "Short Circuit", 20, MISS, QUIET, character="Ana", target="Ivo")
    last = (await order(gm)).rungs[-1]
    assert (names(last.who), last.notes) == (["Ivo"], ("incapacitated",))
    assert names((await pass_turns(gm)).one(TurnBegun).who) == ["Bo"]
    assert names((await pass_turns(gm, 2)).one(TurnBegun).who) == ["Ivo"]
    assert (await terms(cara, "Fray"))["Stunned"] == -30
