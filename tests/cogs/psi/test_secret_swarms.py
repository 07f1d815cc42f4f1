"""Cara is outside the swarm, and must learn nothing of it."""

import pytest

MISS = 98
QUIET = 98
OWN = ("Swarm Mind", "Swarm Aid", "Swarm Power", "Possess", "Remote Targeting", "Synchroneity")
TELLING = (
    "swarm", "link", "possess", "jamming", "synchroneity", "in sync", "borrow", "awareness",
    "through", "relay", "no other psi", "own body", "integration", "sensing", "behind you",
)  # fmt: skip


@pytest.fixture
async def cast(awaken, group, gm, alice, bob, cara):
    """Afterwards, all that Cara can see or open is searched."""
    await awaken(alice, "Ana", *OWN, "Pain", flex=1)
    await awaken(bob, "Bo", *OWN, "Heightened Awareness", skills={"Melee": 55})
    await cara.bring("Ivo")
    start = len(cara.everything_seen())
    yield
    await cara("history", last=25, full=True)
    await cara("pending")
    await cara("clock show")
    seen = cara.everything_seen()[start:].lower()
    assert not [word for word in TELLING if word in seen], seen


@pytest.fixture
async def secret(cast, gm, alice, bob):
    await gm("swarm secret", character="Ana")
    note = await alice("swarm link", other="Bo")
    asked = await note.press("View", by=bob)
    assert "Ana and Bo are linked" in await asked.press("Agree")


async def test_status_telepathy_and_unlinking(secret, alice, bob, cara):
    assert "Secret" in await bob("swarm status")
    await bob("swarm sense", 20, other="Ana")
    note = await alice("swarm say", thought="Behind you")
    assert "Behind you" in await note.press("View", by=bob)
    assert (await note.press("View", by=cara)).refused
    assert await cara.suggest("swarm unlink", "other", character="Ana") == {}
    assert (await cara("swarm status", character="Ana")).refused
    note = await alice("swarm unlink", other="Bo")
    assert "Ended" in await note.press("View", by=bob)


async def test_modifiers_count_and_are_not_named(secret, alice):
    await (await alice("swarm power", other="Bo")).choose("Heightened Awareness")
    seen = await alice("test", MISS, skill="Perceive", extras="in sync")
    assert "against 50" in seen.public_text
    assert seen.public_text.count("GM modifier +10") == 2


async def test_a_possession(secret, gm, alice, bob):
    note = await alice("psi use", 20, sleight="Possess", target="Bo")
    seen = await (await note.press("View", by=bob)).press("Roll", dice=[MISS])
    seen = await (await note.press("View")).press("Accept", dice=[MISS, QUIET])
    assert "takes hold" in seen
    assert (
        "against -30"
        in (await alice("test", MISS, skill="Perceive", extras="own body")).public_text
    )
    await bob("test", MISS, skill="Fray")
    await gm("clock advance", by="2 days")
    assert "Possess on Bo: ended" in await alice("psi end")


async def test_a_remote_touch_names_no_remote_async(secret, gm, alice, bob, cara):
    note = await alice("psi use", sleight="Pain", target="Ivo", via="Bo", distance="Touch")
    asked = await note.press("View", by=bob)
    assert "Through Bo" in asked
    dodge = await asked.press("Agree", dice=[20])
    touch = await dodge.press("Roll", by=cara, dice=[MISS, 20, MISS])
    done = await touch.press("Accept", by=alice, dice=[QUIET])
    assert "against 75" in touch
    assert "takes hold" in done
    assert "Bo" not in dodge.public_text + touch.public_text + done.public_text
    await bob("test", MISS, skill="Psi")
    await gm("clock advance", by="1 turn")


async def test_a_relay_after_other_psi_is_flagged_without_the_reason(secret, gm):
    dice, pain = (MISS, MISS, QUIET), {"sleight": "Pain", "target": "30"}
    await gm("psi use", *dice, **pain, character="Ana")
    await gm("character set", character="Bo", field="Sleight", value="Pain")
    seen = await gm("psi use", *dice, **pain, character="Bo", via="Ana")
    assert "Not allowed this turn" in seen.public_text


async def test_an_outsider_who_asks_learns_of_the_swarm_only_on_joining(
    awaken, gm, alice, bob, cara, link
):
    await awaken(alice, "Ana", "Swarm Mind")
    await awaken(bob, "Bo", "Swarm Mind")
    await gm("swarm secret", character="Ana")
    await link("Ana", "Bo")
    await awaken(cara, "Dee", "Swarm Mind")
    asked = await cara("swarm link", other="Bo")
    assert "Ana" not in asked
    note = await asked.press("Agree", by=bob)
    assert "Ana" not in note.public_text
    assert "Through others: Ana" in await note.press("View", by=cara)


async def test_a_death(secret, gm):
    assert "Bo drops out" in await gm("damage take", character="Bo", amount=45)


async def test_a_hidden_npc_makes_a_swarm_secret(cast, npc, gm, alice, link):
    await npc("Vex", *OWN, "Qualia", alias="A stranger")
    await link("Vex", "Ana")
    assert "Direct: A stranger" in await alice("swarm status")
    note = await gm("swarm say", character="Vex", thought="Behind you")
    assert "A stranger thinks to Ana" in await note.press("View", by=alice)
    assert "from A stranger" in await alice("swarm power", other="A stranger", sleight="Qualia")
    assert (await alice("swarm power", other="A stranger", sleight="Grok")).refused
    assert "A stranger: " not in await alice("swarm unlink", other="A stranger")
    assert "Vex" not in alice.everything_seen()


async def test_a_link_to_a_hidden_npc_waits_for_the_gm(cast, npc, gm, alice):
    await npc("Vex", "Swarm Mind", alias="A stranger")
    await npc("Mundane", alias="A clerk", strain="Beast")
    assert (await alice("swarm link", other="A clerk")).text.strip() == "A clerk can't link."
    assert "The GM is asked" in await alice("swarm link", other="A stranger")
    assert "Ana and Vex are linked" in await (await gm("pending")).press("Agree")
    assert "Vex" not in alice.everything_seen()


async def test_secrecy_is_the_gms_and_spreads_to_both_halves(awaken, gm, alice, bob, link):
    await awaken(alice, "Ana", "Swarm Mind")
    await awaken(bob, "Bo", "Swarm Mind")
    assert "Only a GM" in await alice("swarm secret", character="Ana")
    await gm("swarm secret", character="Ana")
    await link("Bo", "Ana")
    await bob("swarm unlink", other="Ana")
    assert not (await bob("swarm status")).public_text
    await gm("swarm secret", character="Bo", secret=False)
    assert (await bob("swarm status")).public_text
