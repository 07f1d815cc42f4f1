"""Swarm Power, Possess and Remote Targeting."""

import pytest

MISS = 98
QUIET = 98
MIND = "Swarm Mind"


@pytest.fixture
async def borrower(awaken, alice, bob, cara, link):
    await awaken(alice, "Ana", MIND, "Swarm Power", flex=1)
    await awaken(bob, "Bo", MIND, "Swarm Power", "Qualia", "Deep Scan", flex=1)
    await awaken(cara, "Cy", MIND, "Charisma")
    await link("Ana", "Bo", "Cy")


async def test_a_point_of_flex_borrows_a_sleight(borrower, alice):
    assert list(await alice.suggest("swarm power", "sleight", other="Bo")) == [
        "Qualia",
        "Deep Scan",
    ]
    assert "Flex 0/1" in await alice("swarm power", other="Bo", sleight="Qualia")
    sheet = await alice.export()
    assert sheet["derived"]["pools"]["insight"] == 1
    assert "Qualia" not in sheet["psi"]["sleights"]
    assert "already" in await alice("swarm power", other="Bo", sleight="Qualia")
    assert "has 0 left" in await alice("swarm power", other="Bo", sleight="Deep Scan")


async def test_only_the_borrower_sees_the_lenders_list(borrower, alice):
    menu = await alice("swarm power", other="Bo")
    assert not menu.public_text
    assert "Ana borrows Qualia from Bo" in (await menu.choose("Qualia")).public_text


async def test_a_sleight_sustained_on_loan_ends_with_the_link(borrower, alice, link):
    await alice("swarm power", other="Bo", sleight="Deep Scan")
    await alice("psi use", 20, MISS, QUIET, sleight="Deep Scan", target="30")
    assert "Sustaining" in await alice("test", MISS, skill="Fray")
    assert "Ana: Borrowed Deep Scan" in await alice("swarm unlink", other="Bo")
    assert "Sustaining" not in await alice("test", MISS, skill="Fray")
    await link("Ana", "Bo")
    assert "they lack" in await alice("psi use", sleight="Deep Scan", target="30")


async def test_a_loan_comes_from_a_direct_links_own_sleights(borrower, alice, bob, cara):
    assert "no direct link" in await alice("swarm power", other="Cy", sleight="Charisma")
    await bob("swarm power", other="Cy", sleight="Charisma")
    assert "of their own" in await alice("swarm power", other="Bo", sleight="Charisma")
    assert "lack the Swarm Power" in await cara("swarm power", other="Bo", sleight="Qualia")


@pytest.mark.parametrize(("die", "chi", "gamma"), [(1, 1, 0), (4, 2, 2), (5, 3, 2)])
async def test_an_npc_has_1d6_sleights_evenly_split(awaken, npc, gm, alice, link, die, chi, gamma):
    await awaken(alice, "Ana", MIND, "Swarm Power", flex=1)
    await npc("Drone", MIND, level=1)
    await link("Ana", "Drone")
    menu = await alice("swarm power", die, *[1] * die, other="Drone")
    first_chi, first_gamma = (
        ["Charisma", "Control Behavior", "Eco-Empathy"],
        ["Alter Effect", "Animal Control"],
    )
    assert menu.options == first_chi[:chi] + first_gamma[:gamma]
    assert (await alice("swarm power", other="Drone")).options == menu.options
    assert (await gm.export("Drone"))["psi"]["sleights"] == [MIND, *menu.options]


@pytest.fixture
async def hosted(awaken, alice, bob, link):
    await awaken(alice, "Ana", MIND, "Possess", "Pain", skills={"Guns": 60, "Perceive": 70})
    body = {"model": "Flat", "pools": {"vigor": 2}, "damage": 6, "wounds": 1}
    await awaken(bob, "Bo", MIND, "Nightmare", skills={"Guns": 80}, morph=body)
    await link("Ana", "Bo")


@pytest.fixture
async def possessed(hosted, alice, bob):
    asked = await alice("psi use", 20, sleight="Possess", target="Bo")
    return await asked.press("Roll", by=bob, dice=[MISS, 10, QUIET])


async def test_possess_is_resisted_integrated_and_has_a_mod_of_6(possessed, alice):
    assert "Possess on Bo: takes hold" in possessed
    assert "Integration Test" in possessed
    assert "Infection Rating 20 → 26" in possessed
    assert "Possessing Bo" in await alice("swarm status")


async def test_the_possessor_has_the_hosts_body_and_their_own_skills(possessed, alice, bob):
    seen = await alice("test", MISS, skill="Guns", spend="boost")
    for term in (
        "Guns 60",
        "Jamming -10",
        "Sustaining Possess -10",
        "1 wound -10",
        "Spent 1 Vigor",
    ):
        assert term in seen
    await alice("damage take", amount=3)
    host = (await bob.export())["morph"]
    assert (host["damage"], host["spent"]) == (9, {"vigor": 1})
    assert "they lack" in await alice("psi use", sleight="Nightmare", target="30")
    assert "takes hold" in await alice("psi use", 20, MISS, QUIET, sleight="Pain", target="30")
    assert "Another async has control" in await bob("test", MISS, skill="Guns")


async def test_the_possessors_own_body_is_at_minus_30(possessed, alice):
    seen = await alice("test", MISS, skill="Perceive", extras="own body")
    assert "against 20" in seen  # 70, -30, -10 jamming, -10 sustaining, and not the host's wound.
    assert "wound" not in seen
    assert "wound" not in await alice("odds", of="Perceive", extras="own body")
    assert "no Vigor" in await alice("test", skill="Fray", extras="own body", spend="boost")
    assert (await alice("test", skill="Persuade", extras="own body")).refused


async def test_psi_hurts_the_possessors_own_morph(possessed, alice, bob):
    await alice("psi use", 88, MISS, 4, QUIET, sleight="Pain", target="30")
    assert "Jamming" in await alice("test", MISS, skill="Fray")
    await alice("psi end")
    assert (await alice.export())["morph"]["damage"] == 4
    assert (await bob.export())["morph"]["damage"] == 6


async def test_a_failed_integration_lasts_only_as_long_as_the_possession(hosted, gm, alice):
    await gm("psi use", 20, MISS, MISS, QUIET, sleight="Possess", target="Bo", character="Ana")
    assert "Integration -10" in await alice("test", MISS, skill="Guns")
    await alice("psi end")
    assert "against 60" in await alice("test", MISS, skill="Guns")


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("psi end", {"character": "Ana"}),
        ("swarm unlink", {"character": "Bo", "other": "Ana"}),
        ("morph kill", {"character": "Bo"}),
        ("gm end-effect", {"who": "Bo", "effect": "Possessed"}),
    ],
)
async def test_a_possession_ends(possessed, gm, alice, command, options):
    assert "Possess on Bo" in (await gm(command, **options)).public_text
    assert "against 60" in await alice("test", MISS, skill="Guns")
    assert "Possessed" not in await gm("sheet", character="Bo")


async def test_possess_takes_one_directly_linked_async(possessed, awaken, alice, cara, link):
    await awaken(cara, "Cy", MIND, "Possess")
    await link("Bo", "Cy")
    assert "no direct link" in await cara("psi use", sleight="Possess", target="Ana")
    assert "possession already" in await cara("psi use", sleight="Possess", target="Bo")
    assert "Name one" in await cara("psi use", sleight="Possess")


@pytest.fixture
async def relay(awaken, alice, bob, cara, link):
    await awaken(alice, "Ana", MIND, "Remote Targeting", "Pain")
    await awaken(bob, "Bo", MIND, "Pain", skills={"Melee": 55})
    await cara.bring("Ivo")
    await link("Ana", "Bo")
    return {"sleight": "Pain", "via": "Bo"}


async def test_the_remote_async_is_asked_and_range_counts_from_them(relay, alice, bob):
    asked = await alice("psi use", **relay, target="30", distance="2 m")
    seen = await asked.press("Agree", by=bob, dice=[20, MISS, QUIET])
    assert "Psi 60 · Point-blank +10\nThrough Bo" in seen
    assert "Ana · Infection Test" in seen
    assert "no other use of Psi" in await bob("test", MISS, skill="Psi")
    assert "no other use" in await bob("psi use", MISS, MISS, QUIET, sleight="Pain", target="30")


async def test_a_blind_sleight_is_not_given_away_by_a_later_relay(relay, gm):
    options = {"sleight": "Pain", "target": "30"}
    await gm("psi use", MISS, MISS, **options, character="Bo", visibility="blind")
    assert "⚠" not in await gm("psi use", MISS, MISS, QUIET, **options, character="Ana", via="Bo")


async def test_a_passive_sleight_names_the_command_that_uses_it(relay, alice):
    assert "/swarm link" in await alice("psi use", sleight=MIND)
    assert "The via option" in await alice("psi use", sleight="Remote Targeting")


async def test_the_remote_async_makes_the_melee_test(relay, gm):
    dice = (70, MISS, 20, MISS, QUIET)
    seen = await gm("psi use", *dice, **relay, target="Ivo", distance="Touch", character="Ana")
    assert "Bo · Touch: contact\nRolled 70 against 75" in seen
    assert "Psi 60 · Touch +20" in seen


async def test_a_link_that_breaks_before_the_last_roll_spoils_the_sleight(relay, alice, bob, cara):
    asked = await (await alice("psi use", **relay, target="Ivo")).press("Agree", by=bob, dice=[20])
    await bob("swarm unlink", other="Ana")
    assert "finds no hold" in await asked.press("Roll", by=cara, dice=[MISS, QUIET])


async def test_a_remote_touch_settles_without_its_async(relay, alice, bob, cara):
    asked = await alice("psi use", **relay, target="Ivo", distance="Touch")
    dodge = await asked.press("Agree", by=bob, dice=[20])
    await (await alice("character delete", character="Ana")).press("Delete")
    assert "Touch: contact" in await dodge.press("Roll", by=cara, dice=[MISS])


async def test_remote_targeting_takes_the_sleight_and_a_link(relay, alice, bob):
    assert "lack the Remote" in await bob("psi use", sleight="Pain", target="30", via="Ana")
    assert "no direct link" in await alice("psi use", sleight="Pain", target="30", via="Ivo")
