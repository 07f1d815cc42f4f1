"""Swarm Mind and Swarm Aid: links, telepathy, and every way that a link ends."""

import pytest

MISS = 98
QUIET = 98
AID = ("Swarm Mind", "Swarm Aid")


@pytest.fixture
async def three(awaken, alice, bob, cara):
    for player, name in ((alice, "Ana"), (bob, "Bo"), (cara, "Cy")):
        await awaken(player, name, *AID)


@pytest.fixture
async def chain(three, link):
    await link("Ana", "Bo", "Cy")


async def test_a_link_takes_the_other_players_consent(three, alice, bob, flex):
    await (await alice("swarm link", other="Bo")).press("Decline", by=bob)
    asked = await alice("swarm link", other="Bo")
    assert (await asked.press("Agree")).refused
    assert await flex("Ana") == 0
    assert "Ana and Bo are linked" in (await asked.press("Agree", by=bob)).public_text
    assert [await flex("Ana"), await flex("Bo")] == [1, 1]


async def test_swarm_aid_counts_direct_links_alone(chain, alice, flex):
    assert [await flex(name) for name in ("Ana", "Bo", "Cy")] == [1, 2, 1]
    seen = await alice("swarm status")
    assert "Ana\nDirect: Bo\nThrough others: Cy\nSwarm Aid +1" in seen.public_text
    assert "Bo\nDirect: Ana and Cy\nSwarm Aid +2" in seen.public_text


async def test_telepathy_reaches_the_whole_chain_and_nobody_else(chain, group, gm, alice, cara):
    outsider = group.seat("Dev")
    sent = await alice("swarm say", thought="Behind *you*")
    assert "Behind" not in sent.public_text
    for reader in (cara, gm):
        seen = await sent.press("View", by=reader)
        assert "Ana thinks to Bo and Cy\nBehind *you*" in seen
    assert (await sent.press("View", by=outsider)).refused
    await outsider("history")
    assert "Behind" not in outsider.everything_seen()


async def test_a_thought_can_go_to_one_mind(chain, alice, bob, cara):
    assert list(await alice.suggest("swarm say", "to")) == ["Bo", "Cy"]
    sent = await alice("swarm say", thought="Run", to="Cy")
    assert "Run" in await sent.press("View", by=cara)
    assert (await sent.press("View", by=bob)).refused
    assert "No mind called" in await alice("swarm say", thought="Run", to="Dee")


async def test_a_linked_minds_state_is_a_perceive_test(chain, alice):
    seen = await alice("swarm sense", 20, other="Bo")
    assert "Sensing Bo's state of mind: success" in seen
    assert "Perceive 30" in seen
    assert "no direct link" in await alice("swarm sense", other="Cy")


async def test_unlinking_splits_the_chain(chain, alice, bob, flex):
    assert list(await alice.suggest("swarm unlink", "other")) == ["Bo"]
    assert "no direct link to Cy" in await alice("swarm unlink", other="Cy")
    seen = await bob("swarm unlink", other="Ana")
    assert "Ana: 1 Flex of Swarm Aid" in seen.public_text
    assert [await flex(name) for name in ("Ana", "Bo", "Cy")] == [0, 1, 1]
    assert "linked to nobody" in await alice("swarm status")
    assert "linked to nobody" in await alice("swarm say", thought="Hello?")


@pytest.mark.parametrize(("infection", "totals"), [(32, [1, 2, 3, 3]), (33, [2, 3, 3, 3])])
async def test_swarm_aid_is_capped_at_3(awaken, npc, alice, link, flex, infection, totals):
    await awaken(alice, "Ana", *AID, infection=infection)
    for name, total in zip(("Bo", "Cy", "Dee", "Eli"), totals, strict=True):
        await npc(name, "Swarm Mind")
        await link("Ana", name)
        assert await flex("Ana") == total


async def test_relinking_does_not_refill_swarm_aid(three, alice, link):
    await link("Ana", "Bo")
    await alice("test", MISS, skill="Fray", spend="boost-flex")
    await alice("swarm unlink", other="Bo")
    await link("Ana", "Cy")
    assert "no Flex left" in await alice("test", skill="Fray", spend="boost-flex")
    await alice("recharge long")
    assert "Spent 1 Flex" in await alice("test", MISS, skill="Fray", spend="boost-flex")


@pytest.mark.parametrize(
    ("sleights", "sheet", "words"),
    [
        (AID, {"strain": "Beast"}, "Swarm Mind is only for the Swarm sub-strain"),
        (["Swarm Aid"], {}, "lack the Swarm Mind sleight"),
        (AID, {"morph": {"model": "Synth"}}, "biological brain"),
    ],
)
async def test_both_need_swarm_mind_at_work(awaken, alice, bob, sleights, sheet, words):
    await awaken(alice, "Ana", *AID)
    await awaken(bob, "Bo", *sleights, **sheet)
    assert words in await alice("swarm link", other="Bo")
    assert words in await bob("swarm link", other="Ana")


async def test_a_link_takes_two_who_have_none(chain, alice):
    assert "takes two" in await alice("swarm link", other="Ana")
    assert "linked already" in await alice("swarm link", other="Bo")


@pytest.mark.parametrize(
    "sleight", ["Possess", "Remote Targeting", "Swarm Aid", "Swarm Mind", "Swarm Power"]
)
async def test_the_swarms_sleights_are_refused_to_other_strains(awaken, alice, sleight):
    await awaken(alice, "Ana", sleight, strain="Beast")
    seen = await alice("psi use", sleight=sleight)
    assert seen.refused
    assert f"{sleight} is only for the Swarm sub-strain" in seen


async def unlinked(gm):
    return await gm("swarm unlink", character="Bo", other="Ana")


async def shot(gm):
    return await gm("damage take", character="Bo", amount=45)


async def killed(gm):
    return await gm("morph kill", character="Bo")


async def maddened(gm):
    return await gm("stress add", character="Bo", amount=60)


async def merged(gm):
    seen = await gm("merge fork", fork="Bo", into="Root", surgeon_skill=60)
    return await seen.press("Merge", dice=[20])


async def stored(gm):
    return await gm("fork store", fork="Bo")


async def deleted(gm):
    return await (await gm("character delete", character="Bo")).press("Delete")


async def resleeved(gm):
    await gm("morph grant", character="Bo", morph="Synth")
    seen = await gm("morph resleeve", character="Bo", morph="Synth")
    return await seen.press("Resleeve", dice=[10, 10])


async def given_a_cyberbrain(gm):
    return await gm("character set", character="Bo", field="Ware", value="Cyberbrain")


async def moved_into_a_fenrir(gm):
    await gm.bring("Tank", morph={"model": "Fenrir"})
    return await gm("body join", character="Bo", host="Tank")


async def given_another_strain(gm):
    return await gm("psi infect", character="Bo", strain="Beast")


ENDS = [
    unlinked, shot, killed, maddened, merged, stored, deleted, resleeved, given_a_cyberbrain,
    moved_into_a_fenrir, given_another_strain,
]  # fmt: skip


@pytest.mark.parametrize("end", ENDS)
async def test_all_that_hung_on_a_link_ends_with_it(awaken, fork, gm, alice, bob, link, flex, end):
    own = ("Swarm Power", "Remote Targeting", "Synchroneity", "Deep Scan")
    await awaken(alice, "Ana", *AID, *own)
    await awaken(bob, "Root", *AID, "Synchroneity", "Heightened Awareness")
    await fork("Root", "Bo")
    await link("Ana", "Bo")
    await alice("swarm power", other="Bo", sleight="Heightened Awareness")
    await gm("psi use", 20, MISS, QUIET, character="Ana", sleight="Deep Scan", target="9", via="Bo")
    before = await alice("test", MISS, skill="Perceive", extras="in sync")
    assert "against 40" in before  # 30, +10 in sync, +10 borrowed, -10 sustaining.

    told = (await end(gm)).public_text

    for loss in (
        "1 Flex of Swarm Aid",
        "Borrowed Heightened Awareness",
        "Synchroneity",
        "Deep Scan",
    ):
        assert loss in told
    assert await flex("Ana") == 0
    assert (
        "\nPerceive 30 (defaulting)\n" in (await alice("test", MISS, skill="Perceive")).text + "\n"
    )
    assert "in sync with nobody" in await alice("test", skill="Fray", extras="in sync")
    assert "Ana is linked to nobody" in await alice("swarm status")


async def test_a_link_outlasts_a_move_to_another_biomorph_and_a_restart(chain, group, gm, flex):
    await gm("morph grant", character="Bo", morph="Splicer")
    seen = await gm("morph resleeve", character="Bo", morph="Splicer")
    await seen.press("Resleeve", dice=[10, 10])
    await group.restart()
    assert await flex("Ana") == 1


async def test_a_fork_has_none_of_its_parents_links(chain, fork, alice):
    await fork("Ana", "Echo")
    assert "Echo is linked to nobody" in await alice("swarm status", character="Echo")


async def test_a_merge_of_different_egos_ends_the_absorbed_ones_links(chain, group, gm, flex):
    await gm.bring("Ivo")
    forecast = await gm("merge egos", first="Ivo", second="Cy", surgeon_skill=10)
    group.rng.free = True
    seen = await forecast.press("Merge", dice=[MISS])
    assert "Cy drops out of the Swarm" in seen.public_text
    assert await flex("Bo") == 1


async def test_a_player_who_erases_their_data_leaves_no_link(newcomers, awaken):
    alice, bob = newcomers.alice, newcomers.bob
    await awaken(alice, "Ana", *AID)
    await awaken(bob, "Bo", *AID)
    await (await alice("swarm link", other="Bo")).press("Agree", by=bob)
    await (await bob("erase me")).press("Erase")
    assert "Ana is linked to nobody" in await alice("swarm status")
