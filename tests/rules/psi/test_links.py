"""Swarm Mind and Swarm Aid: links, telepathy, and every way that a link ends."""

import pytest

from rules.core.base.refusal import Refusal
from rules.core.characters.terms import Pool
from rules.identity.forks.different_egos import call_ego_merge
from rules.identity.forks.storage import store_fork
from rules.identity.group_minds.shared_bodies import board
from rules.identity.morphs.death import kill
from rules.identity.morphs.resleeving import offer_resleeving
from rules.identity.morphs.spares import grant_morph
from rules.identity.psi import swarm
from rules.identity.psi.active import Ending
from rules.identity.psi.onset import become_async
from rules.identity.psi.swarm import Member, SwarmShown, show_swarm, unlink
from rules.identity.psi.swarm_power import borrow
from rules.identity.psi.telepathy import Thought, send_thought, sense_state
from rules.play.checks.check import Modifier, Spend, Spent, TestResult, Use
from rules.play.health.stress import add_stress
from rules.table.campaign.erasure import Extent, offer_erasure
from tests.support.asyncs import QUIET, async_npc, awaken, cast, fork_into, link, rest
from tests.support.fighting import names
from tests.support.minds import MISS, damage, everything_seen, merge, pool, target, words
from tests.support.moves import roll, set_field
from tests.support.table_moves import delete
from tests.support.tabletop import refused

AID = ("Swarm Mind", "Swarm Aid")


@pytest.fixture
async def three(alice, bob, cara):
    for player, name in ((alice, "Ana"), (bob, "Bo"), (cara, "Cy")):
        await awaken(player, name, *AID)


@pytest.fixture
async def chain(three, gm):
    await link(gm, "Ana", "Bo", "Cy")


async def flex(gm, *characters):
    return [await pool(gm, "flex", name) for name in characters]


async def is_alone(player, character=None):
    return len((await player.acts(show_swarm, character=character)).all(Member)) == 1


async def test_a_link_takes_the_other_players_consent(three, gm, alice, bob):
    await (await alice.acts(swarm.link, "Bo")).press("Decline", by=bob)
    asked = await alice.acts(swarm.link, "Bo")
    with pytest.raises(Refusal):
        await asked.press("Agree")
    assert await flex(gm, "Ana") == [0]
    assert names((await asked.press("Agree", by=bob)).public.one(SwarmShown).made) == ["Ana", "Bo"]
    assert await flex(gm, "Ana", "Bo") == [1, 1]


async def test_swarm_aid_counts_direct_links_alone(chain, gm, alice):
    assert await flex(gm, "Ana", "Bo", "Cy") == [1, 2, 1]
    ana, bo, _ = (await alice.acts(show_swarm)).public.all(Member)
    assert (names(ana.direct), names(ana.relayed), ana.aid) == (["Bo"], ["Cy"], 1)
    assert (names(bo.direct), names(bo.relayed), bo.aid) == (["Ana", "Cy"], [], 2)


async def test_telepathy_reaches_the_whole_chain_and_nobody_else(chain, group, gm, alice, cara):
    sent = await alice.acts(send_thought, "Behind *you*", None)
    assert "behind" not in words(sent.public)
    for reader in (cara, gm):
        thought = sent.seen_by(reader).one(Thought)
        assert (thought.sender.name, names(thought.receivers)) == ("Ana", ["Bo", "Cy"])
        assert thought.text == "Behind *you*"
    assert "behind" in everything_seen(cara)
    assert "behind" not in everything_seen(group.seat("Dev"))


async def test_a_thought_can_go_to_one_mind(chain, alice, bob, cara):
    sent = await alice.acts(send_thought, "Run", "Cy")
    assert sent.seen_by(cara).one(Thought).text == "Run"
    assert Thought not in sent.seen_by(bob)
    with refused("No mind called"):
        await alice.acts(send_thought, "Run", "Dee")


async def test_a_linked_minds_state_is_a_perceive_test(chain, alice):
    test = (await alice.acts(sense_state, "Bo", 0, None, dice=[20])).one(TestResult)
    assert (test.target.base, test.grade.success) == (Modifier("Perceive", 30), True)
    with refused("no direct link"):
        await alice.acts(sense_state, "Cy", 0, None)


async def test_unlinking_splits_the_chain(chain, gm, alice, bob):
    with refused("no direct link to Cy"):
        await alice.acts(unlink, "Cy")
    ended = (await bob.acts(unlink, "Ana")).public.all(Ending)
    assert ("Ana", "1 Flex of Swarm Aid") in [(ending.who.name, ending.what) for ending in ended]
    assert await flex(gm, "Ana", "Bo", "Cy") == [0, 1, 1]
    assert await is_alone(alice)
    with refused("linked to nobody"):
        await alice.acts(send_thought, "Hello?", None)


@pytest.mark.parametrize(("infection", "totals"), [(32, [1, 2, 3, 3]), (33, [2, 3, 3, 3])])
async def test_swarm_aid_is_capped_at_3(gm, alice, infection, totals):
    await awaken(alice, "Ana", *AID, infection=infection)
    for name, total in zip(("Bo", "Cy", "Dee", "Eli"), totals, strict=True):
        await async_npc(gm, name, "Swarm Mind")
        await link(gm, "Ana", name)
        assert await flex(gm, "Ana") == [total]


async def test_relinking_does_not_refill_swarm_aid(three, gm, alice):
    boost = Spend(Use.BOOST, Pool.FLEX)
    await link(gm, "Ana", "Bo")
    await alice(roll, "Fray", spend=boost, dice=[MISS])
    await alice.acts(unlink, "Bo")
    await link(gm, "Ana", "Cy")
    with refused("no Flex left"):
        await alice(roll, "Fray", spend=boost)
    await alice.acts(rest, long=True)
    assert (await alice(roll, "Fray", spend=boost, dice=[MISS])).one(Spent).pool is Pool.FLEX


@pytest.mark.parametrize(
    ("sleights", "sheet", "cause"),
    [
        (AID, {"strain": "Beast"}, "Swarm Mind is only for the Swarm sub-strain"),
        (["Swarm Aid"], {}, "lack the Swarm Mind sleight"),
        (AID, {"morph": {"model": "Synth"}}, "biological brain"),
    ],
)
async def test_both_need_swarm_mind_at_work(alice, bob, sleights, sheet, cause):
    await awaken(alice, "Ana", *AID)
    await awaken(bob, "Bo", *sleights, **sheet)
    for player, other in ((alice, "Bo"), (bob, "Ana")):
        with refused(cause):
            await player.acts(swarm.link, other)


async def test_a_link_takes_two_who_have_none(chain, alice):
    for other, cause in (("Ana", "takes two"), ("Bo", "linked already")):
        with refused(cause):
            await alice.acts(swarm.link, other)


@pytest.mark.parametrize(
    "sleight", ["Possess", "Remote Targeting", "Swarm Aid", "Swarm Mind", "Swarm Power"]
)
async def test_the_swarms_sleights_are_refused_to_other_strains(alice, sleight):
    await awaken(alice, "Ana", sleight, strain="Beast")
    with refused(f"{sleight} is only for the Swarm sub-strain"):
        await cast(alice, sleight)


async def resleeve(gm, morph="Synth"):
    await gm.acts(grant_morph, morph, character="Bo")
    offer = await gm.acts(offer_resleeving, morph, 0, character="Bo")
    return await offer.press("Resleeve", dice=[10, 10])


async def move_into_a_fenrir(gm):
    await gm.bring("Tank", morph={"model": "Fenrir"})
    return await gm.acts(board, "Tank", tests=False, character="Bo")


ENDS = {
    "unlinked": lambda gm: gm.acts(unlink, "Ana", character="Bo"),
    "shot": lambda gm: gm.acts(damage, 45, character="Bo"),
    "killed": lambda gm: gm.acts(kill, None, character="Bo"),
    "maddened": lambda gm: gm.acts(add_stress, 60, None, character="Bo"),
    "merged": lambda gm: merge(gm, "Bo", "Root", die=20),
    "stored": lambda gm: gm.acts(lambda table, bo: store_fork(table, bo.ego), character="Bo"),
    "deleted": lambda gm: delete(gm, "Bo"),
    "resleeved": resleeve,
    "given a cyberbrain": lambda gm: gm(set_field, "Ware", "Cyberbrain", "Bo"),
    "moved into a fenrir": move_into_a_fenrir,
    "given another strain": lambda gm: gm.acts(become_async, "Beast", None, character="Bo"),
}


@pytest.mark.parametrize("how", ENDS)
async def test_all_that_hung_on_a_link_ends_with_it(gm, alice, bob, how):
    await awaken(alice, "Ana", *AID, "Swarm Power", "Remote Targeting", "Synchroneity", "Deep Scan")
    await awaken(bob, "Root", *AID, "Synchroneity", "Heightened Awareness")
    await fork_into(gm, "Root", "Bo")
    await link(gm, "Ana", "Bo")
    await alice.acts(borrow, "Bo", "Heightened Awareness")
    await cast(gm, "Deep Scan", 20, MISS, QUIET, character="Ana", target="9", via="Bo")
    before = await target(alice, "Perceive", extras="in sync")
    assert before.value == 40  # 30, +10 in sync, +10 borrowed, -10 sustaining.

    lost = {ending.what for ending in (await ENDS[how](gm)).public.all(Ending)}

    assert lost >= {
        "1 Flex of Swarm Aid",
        "Borrowed Heightened Awareness",
        "Synchroneity",
        "Deep Scan",
    }
    assert await flex(gm, "Ana") == [0]
    after = await target(alice, "Perceive")
    assert (after.value, after.modifiers) == (30, ())
    with refused("in sync with nobody"):
        await alice(roll, "Fray", extras="in sync")
    assert await is_alone(alice)


async def test_a_link_outlasts_a_move_to_another_biomorph(chain, gm):
    await resleeve(gm, "Splicer")
    assert await flex(gm, "Ana") == [1]


async def test_a_fork_has_none_of_its_parents_links(chain, gm, alice):
    await fork_into(gm, "Ana", "Echo")
    assert await is_alone(alice, "Echo")


async def test_a_merge_of_different_egos_ends_the_absorbed_ones_links(chain, group, gm):
    await gm.bring("Ivo")
    forecast = await gm(call_ego_merge, "Ivo", "Cy", surgeon_skill=10)
    group.rng.free = True
    told = await forecast.press("Merge", dice=[MISS])
    assert names(told.public.one(SwarmShown).broken) == ["Cy"]
    assert await flex(gm, "Bo") == [1]


@pytest.mark.beyond_undo
async def test_a_player_who_erases_their_data_leaves_no_link(three, alice, bob):
    await (await alice.acts(swarm.link, "Bo")).press("Agree", by=bob)
    await (await bob(offer_erasure, Extent.ME)).press("Erase")
    assert await is_alone(alice)
