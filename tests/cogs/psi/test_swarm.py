"""The commands, buttons and cards of /swarm."""

import pytest

from tests.support.asyncs import QUIET, awaken
from tests.support.minds import MISS

OWN = ("Swarm Mind", "Swarm Aid", "Swarm Power", "Possess", "Remote Targeting", "Synchroneity")
TELLING = (
    "swarm", "link", "possess", "jamming", "synchroneity", "in sync", "borrow", "awareness",
    "through bo", "relay", "no other psi", "own body", "integration", "sensing", "behind you",
)  # fmt: skip


@pytest.fixture(autouse=True)
async def _asyncs(alice, bob):
    await awaken(alice, "Ana", *OWN, "Pain")
    await awaken(bob, "Bo", *OWN, "Heightened Awareness", "Deep Scan")


async def test_a_chain_is_linked_outlasts_a_restart_and_talks(group, gm, alice, bob, cara):
    await awaken(cara, "Cy", "Swarm Mind")
    assert "Ana and Bo" in await (await alice("swarm link", other="Bo")).press("Agree", by=bob)
    await gm("swarm link", character="Bo", other="Cy")
    await group.restart()
    assert "Swarm Aid +2" in (await alice("swarm status")).public_text
    assert list(await alice.suggest("swarm say", "to")) == ["Bo", "Cy"]
    sent = await alice("swarm say", thought="Behind *you*", to="Cy")
    assert "Behind" not in sent.public_text
    assert "Behind *you*" in await sent.press("View", by=cara)
    assert (await sent.press("View", by=bob)).refused
    await bob("history")
    assert "Behind" not in bob.everything_seen()
    assert "Perceive" in await alice("swarm sense", 20, other="Bo", spend="boost")
    assert list(await alice.suggest("swarm unlink", "other")) == ["Bo"]
    assert "1 Flex of Swarm Aid" in (await alice("swarm unlink", other="Bo")).public_text
    assert "linked to nobody" in await alice("swarm status")


async def test_a_loan_a_relay_and_a_possession(gm, alice, bob):
    await gm("swarm link", character="Ana", other="Bo")
    offered = await alice.suggest("swarm power", "sleight", other="Bo")
    assert list(offered) == ["Heightened Awareness", "Deep Scan"]
    menu = await alice("swarm power", other="Bo")
    assert not menu.public_text
    assert "Deep Scan" in (await menu.choose("Deep Scan")).public_text
    await bob("swarm power", other="Ana", sleight="Pain")
    asked = await alice("psi use", sleight="Pain", target="30", via="Bo")
    assert "Through Bo" in await asked.press("Agree", by=bob, dice=[20, MISS, QUIET])
    asked = await alice("psi use", 20, sleight="Possess", target="Bo")
    assert "Integration" in await asked.press("Roll", by=bob, dice=[MISS, 10, QUIET])
    assert "Possessing Bo" in await alice("swarm status")
    assert "Possess on Bo" in (await gm("morph kill", character="Bo")).public_text


async def test_no_card_tells_an_outsider_of_a_secret_swarm(gm, alice, bob, cara):
    start = len(cara.everything_seen())
    await gm("swarm secret", character="Ana")
    note = await alice("swarm link", other="Bo")
    await (await note.press("View", by=bob)).press("Agree")
    assert "Secret" in await bob("swarm status")
    await bob("swarm sense", 20, other="Ana", spend="boost")
    note = await alice("swarm say", thought="Behind you")
    assert "Behind you" in await note.press("View", by=bob)
    assert (await note.press("View", by=cara)).refused
    assert await cara.suggest("swarm unlink", "other", character="Ana") == {}
    await alice("swarm power", other="Bo", sleight="Heightened Awareness")
    await alice("test", MISS, skill="Perceive", extras="in sync")
    await gm("psi use", 20, MISS, QUIET, character="Ana", sleight="Pain", target="30", via="Bo")
    await gm("psi use", 20, MISS, MISS, QUIET, character="Ana", sleight="Possess", target="Bo")
    await alice("test", MISS, skill="Perceive", extras="own body")
    await cara("clock show")
    await alice("swarm unlink", other="Bo")
    await cara("history", last=25, full=True)
    await cara("pending")
    seen = cara.everything_seen()[start:].lower()
    assert not [word for word in TELLING if word in seen], seen
