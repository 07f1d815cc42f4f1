"""A hypermesh's skills, in the rolls that other commands than /test make."""

import pytest

MISS = 98
QUIET = 98
PASS = 20
WIRED = {"model": "Flat", "ware": ["Hypermesh Link"]}


@pytest.fixture
async def meshed(awaken, gm, alice, bob, cara, link):
    """Ana has Psi 60 and 1 Insight, and Bo the better skills."""
    await awaken(alice, "Ana", "Swarm Mind", "Pain", morph=WIRED)
    await awaken(bob, "Bo", "Swarm Mind", morph=WIRED, skills={"Psi": 80, "Perceive": 70})
    await cara.bring("Ivo")
    for name in ("Ana", "Bo"):
        await gm("hypermesh join", PASS, mesh="Chorus", character=name)
    await link("Ana", "Bo")


@pytest.mark.parametrize("command", ["hypermesh mood", "swarm sense"])
async def test_perceive_is_borrowed_to_read_a_mind(meshed, alice, command):
    seen = await alice(command, MISS, other="Bo", spend="borrow")
    assert "against 70" in seen
    assert "Spent 1 Insight on the skill (0 left)" in seen


async def test_a_request_offers_the_best_lender(meshed, gm, alice):
    asked = await gm("gm request", skill="Perceive", who="Ana")
    offered = await asked.press("Spend first", by=alice)
    seen = await offered.press("Borrow skill 70", dice=[60])
    assert "Rolled 60 against 70" in seen
    assert "no Insight left" in await alice("test", skill="Perceive", spend="borrow")


async def test_an_opposed_test_offers_the_best_lender_but_not_in_a_secret_mesh(
    meshed, gm, alice, cara
):
    sneak = {"skill": "Infiltrate", "against": "Ana: Perceive"}
    asked = await cara("test", MISS, **sneak)
    await gm("hypermesh secret", mesh="Chorus")
    assert "Borrow" not in " ".join((await cara("test", MISS, **sneak)).buttons)
    await gm("hypermesh secret", mesh="Chorus", secret=False)
    seen = await asked.press("Borrow skill 70", by=alice, dice=[60])
    assert "Rolled 60 against 70" in seen
    assert "Spent 1 Insight" in seen
    assert "Borrow" not in " ".join((await cara("test", MISS, **sneak)).buttons)


async def test_psi_is_borrowed_for_a_sleight(meshed, alice):
    pain = {"sleight": "Pain", "target": "30", "distance": "2 m", "spend": "borrow"}
    seen = await alice("psi use", 70, MISS, QUIET, **pain)
    assert "Psi 80 · Point-blank +10\nPsi borrowed from Bo" in seen
    assert "no Insight left" in await alice("psi use", **pain)


async def test_the_loan_lapses_if_its_point_goes_before_the_roll(meshed, alice, cara):
    asked = await alice("psi use", sleight="Pain", target="Ivo", defense="willing", spend="borrow")
    await alice("test", MISS, skill="Perceive", spend="borrow")
    seen = await asked.press("Agree", by=cara, dice=[70, QUIET])
    assert "Rolled 70 against 60" in seen
    assert "borrowed" not in seen


@pytest.fixture
async def drone(npc, gm, cara):
    await npc("Drone", "Pain", morph=WIRED, skills={"Psi": 20})
    await cara.bring("Ivo")
    await gm("hypermesh join", PASS, mesh="Chorus", character="Drone")


async def test_an_npc_touches_and_uses_psi_at_50(drone, gm):
    dice = (40, MISS, 20, MISS, QUIET)
    seen = await gm(
        "psi use", *dice, character="Drone", sleight="Pain", target="Ivo", distance="Touch"
    )
    assert "Melee 50 · Touch only +20" in seen
    assert "Psi 50 · Touch +20" in seen


async def test_an_npc_of_a_secret_mesh_attacks_at_50_without_a_word_of_it(drone, gm):
    await gm("hypermesh secret", mesh="Chorus")
    seen = await gm("attack", MISS, character="Drone", target="Ivo", weapon="Medium Pistol")
    assert "Guns 50" in seen
    assert "mesh" not in seen
