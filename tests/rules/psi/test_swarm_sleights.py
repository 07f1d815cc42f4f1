"""Swarm Power, Possess and Remote Targeting."""

import pytest

from rules.core.characters.points import Gauge
from rules.core.characters.terms import Pool
from rules.core.engine.events import Visibility
from rules.identity.morphs.death import kill
from rules.identity.morphs.resleeving_tests import Integrated
from rules.identity.psi.active import Ending, end_sleight
from rules.identity.psi.infection import InfectionRose
from rules.identity.psi.resolving import ContactMade, SleightUsed, SleightVerdict
from rules.identity.psi.swarm import Member, show_swarm, unlink
from rules.identity.psi.swarm_power import SleightBorrowed, borrow
from rules.play.checks.check import Modifier, Target, TestResult
from rules.play.rolls.odds import show_odds
from rules.play.sheets.gm_effects import end_condition
from rules.play.sheets.sheet import show_sheet
from tests.support.asyncs import QUIET, async_npc, awaken, cast, link, psi_target, verdict
from tests.support.minds import BOOST, MISS, damage, modifiers, pool, remarks, target, terms, words
from tests.support.moves import roll
from tests.support.table_moves import delete
from tests.support.tabletop import refused

MIND = "Swarm Mind"


@pytest.fixture
async def borrower(gm, alice, bob, cara):
    await awaken(alice, "Ana", MIND, "Swarm Power", flex=1)
    await awaken(bob, "Bo", MIND, "Swarm Power", "Qualia", "Deep Scan", flex=1)
    await awaken(cara, "Cy", MIND, "Charisma")
    await link(gm, "Ana", "Bo", "Cy")


async def test_a_point_of_flex_borrows_a_sleight(borrower, alice):
    assert (await alice.acts(borrow, "Bo", "Qualia")).one(Gauge) == Gauge(Pool.FLEX, 0, 1)
    assert await pool(alice, "insight") == 1
    assert "Qualia" not in (await alice.export())["psi"]["sleights"]
    for sleight, cause in (("Qualia", "already"), ("Deep Scan", "has 0 left")):
        with refused(cause):
            await alice.acts(borrow, "Bo", sleight)


async def test_only_the_borrower_sees_the_lenders_list(borrower, alice):
    menu = await alice.acts(borrow, "Bo", None)
    assert menu.options == ["Qualia", "Deep Scan"]
    assert not menu.public.events
    loan = (await menu.choose("Qualia")).public.one(SleightBorrowed)
    assert (loan.who.name, loan.sleight, loan.lender.name) == ("Ana", "Qualia", "Bo")


async def test_a_sleight_sustained_on_loan_ends_with_the_link(borrower, gm, alice):
    await alice.acts(borrow, "Bo", "Deep Scan")
    await cast(alice, "Deep Scan", 20, MISS, QUIET, target="30")
    assert await terms(alice, "Fray") == {"Sustaining Deep Scan": -10}
    ending = (await alice.acts(unlink, "Bo")).all(Ending)[0]
    assert (ending.who.name, ending.what) == ("Ana", "Borrowed Deep Scan")
    assert not await terms(alice, "Fray")
    await link(gm, "Ana", "Bo")
    with refused("they lack"):
        await cast(alice, "Deep Scan", target="30")


async def test_a_loan_comes_from_a_direct_links_own_sleights(borrower, alice, bob, cara):
    with refused("no direct link"):
        await alice.acts(borrow, "Cy", "Charisma")
    await bob.acts(borrow, "Cy", "Charisma")
    with refused("of their own"):
        await alice.acts(borrow, "Bo", "Charisma")
    with refused("lack the Swarm Power"):
        await cara.acts(borrow, "Bo", "Qualia")


@pytest.mark.parametrize(("die", "chi", "gamma"), [(1, 1, 0), (4, 2, 2), (5, 3, 2)])
async def test_an_npc_has_1d6_sleights_evenly_split(gm, alice, die, chi, gamma):
    await awaken(alice, "Ana", MIND, "Swarm Power", flex=1)
    await async_npc(gm, "Drone", MIND, level=1)
    await link(gm, "Ana", "Drone")
    menu = await alice.acts(borrow, "Drone", None, dice=[die, *[1] * die])
    first_chi = ["Charisma", "Control Behavior", "Eco-Empathy"]
    assert menu.options == first_chi[:chi] + ["Alter Effect", "Animal Control"][:gamma]
    assert (await alice.acts(borrow, "Drone", None)).options == menu.options
    assert (await gm.export("Drone"))["psi"]["sleights"] == [MIND, *menu.options]


@pytest.fixture
async def hosted(gm, alice, bob):
    await awaken(alice, "Ana", MIND, "Possess", "Pain", skills={"Guns": 60, "Perceive": 70})
    body = {"model": "Flat", "pools": {"vigor": 2}, "damage": 6, "wounds": 1}
    await awaken(bob, "Bo", MIND, "Nightmare", skills={"Guns": 80}, morph=body)
    await link(gm, "Ana", "Bo")


@pytest.fixture
async def possessed(hosted, alice, bob):
    asked = await cast(alice, "Possess", 20, target="Bo")
    return await asked.press("Roll", by=bob, dice=[MISS, 10, QUIET])


async def test_possess_is_resisted_integrated_and_has_a_mod_of_6(possessed, alice):
    assert verdict(possessed) is SleightVerdict.WORKS
    assert Integrated in possessed
    assert (possessed.one(InfectionRose).before, possessed.one(InfectionRose).after) == (20, 26)
    assert (await alice.acts(show_swarm)).all(Member)[0].possessing.name == "Bo"


async def test_the_possessor_has_the_hosts_body_and_their_own_skills(possessed, alice, bob):
    test = (await alice(roll, "Guns", spend=BOOST, dice=[MISS])).one(TestResult)
    assert (test.target.base, test.spent.pool) == (Modifier("Guns", 60), Pool.VIGOR)
    for name in ("Jamming", "Sustaining Possess", "1 wound"):
        assert modifiers(test.target)[name] == -10
    await bob.acts(damage, 3)
    host = (await bob.export())["morph"]
    assert (host["damage"], host["spent"]) == (9, {"vigor": 1})
    with refused("they lack"):
        await cast(alice, "Nightmare", target="30")
    assert verdict(await cast(alice, "Pain", 20, MISS, QUIET, target="30")) is SleightVerdict.WORKS
    assert "Another async has control" in await remarks(bob, "Guns")


async def test_the_possessors_own_body_is_at_minus_30(possessed, alice):
    rolled = await target(alice, "Perceive", extras="own body")
    forecast = (await alice(show_odds, "Perceive", extras="own body")).one(Target)
    for own in (rolled, forecast):
        assert own.value == 20  # 70, -30, -10 jamming, -10 sustaining, and not the host's wound.
        assert "1 wound" not in modifiers(own)
    with refused("no Vigor"):
        await alice(roll, "Fray", extras="own body", spend=BOOST)
    with refused("Only Perceive and physical tests"):
        await alice(roll, "Persuade", extras="own body")


async def test_psi_hurts_the_possessors_own_morph(possessed, alice, bob):
    await cast(alice, "Pain", 88, MISS, 4, QUIET, target="30")
    assert "Jamming" in await terms(alice, "Fray")
    await alice.acts(end_sleight, None)
    assert (await alice.export())["morph"]["damage"] == 4
    assert (await bob.export())["morph"]["damage"] == 6


async def test_a_failed_integration_lasts_only_as_long_as_the_possession(hosted, gm, alice):
    await cast(gm, "Possess", 20, MISS, MISS, QUIET, target="Bo", character="Ana")
    found = await terms(alice, "Guns")
    assert [value for name, value in found.items() if "Integration" in name] == [-10]
    await alice.acts(end_sleight, None)
    assert (await target(alice, "Guns")).value == 60


ENDS = {
    "ended": lambda gm: gm.acts(end_sleight, None, character="Ana"),
    "unlinked": lambda gm: gm.acts(unlink, "Ana", character="Bo"),
    "killed": lambda gm: gm.acts(kill, None, character="Bo"),
    "lifted": lambda gm: gm(end_condition, "Bo", "Possessed"),
}


@pytest.mark.parametrize("how", ENDS)
async def test_a_possession_ends(possessed, gm, alice, how):
    ending = (await ENDS[how](gm)).public.one(Ending)
    assert (ending.what, ending.on.name) == ("Possess", "Bo")
    assert (await target(alice, "Guns")).value == 60
    assert "possessed" not in words(await gm(show_sheet, "Bo", share=False))


async def test_possess_takes_one_directly_linked_async(possessed, gm, cara):
    await awaken(cara, "Cy", MIND, "Possess")
    await link(gm, "Bo", "Cy")
    for host, cause in (
        ("Ana", "no direct link"),
        ("Bo", "possession already"),
        (None, "Name one"),
    ):
        with refused(cause):
            await cast(cara, "Possess", target=host)


@pytest.fixture
async def relay(gm, alice, bob, cara):
    await awaken(alice, "Ana", MIND, "Remote Targeting", "Pain")
    await awaken(bob, "Bo", MIND, "Pain", skills={"Melee": 55})
    await cara.bring("Ivo")
    await link(gm, "Ana", "Bo")


async def test_the_remote_async_is_asked_and_range_counts_from_them(relay, alice, bob):
    asked = await cast(alice, "Pain", via="Bo", target="30", distance="2 m")
    told = await asked.press("Agree", by=bob, dice=[20, MISS, QUIET])
    assert (psi_target(told).base.value, modifiers(psi_target(told))) == (60, {"Point-blank": 10})
    assert (told.one(SleightUsed).via.name, told.one(InfectionRose).who.name) == ("Bo", "Ana")
    assert "no other use of Psi" in await remarks(bob, "Psi")
    assert "no other use" in words(await cast(bob, "Pain", MISS, MISS, QUIET, target="30"))


async def test_a_blind_sleight_is_not_given_away_by_a_later_relay(relay, gm):
    await cast(gm, "Pain", MISS, MISS, target="30", character="Bo", visibility=Visibility.BLIND)
    told = await cast(gm, "Pain", MISS, MISS, QUIET, target="30", character="Ana", via="Bo")
    assert not psi_target(told).remarks


async def test_the_remote_async_makes_the_melee_test(relay, gm):
    dice = (70, MISS, 20, MISS, QUIET)
    told = await cast(gm, "Pain", *dice, via="Bo", target="Ivo", distance="Touch", character="Ana")
    contact = told.one(ContactMade)
    assert (contact.test.target.who.name, contact.test.target.value, contact.touched) == (
        "Bo",
        75,
        True,
    )
    assert (psi_target(told).base.value, modifiers(psi_target(told))) == (60, {"Touch": 20})


async def test_a_link_that_breaks_before_the_last_roll_spoils_the_sleight(relay, alice, bob, cara):
    asked = await cast(alice, "Pain", via="Bo", target="Ivo")
    asked = await asked.press("Agree", by=bob, dice=[20])
    await bob.acts(unlink, "Ana")
    assert verdict(await asked.press("Roll", by=cara, dice=[MISS, QUIET])) is SleightVerdict.NO_HOLD


async def test_a_remote_touch_settles_without_its_async(relay, alice, bob, cara):
    asked = await cast(alice, "Pain", via="Bo", target="Ivo", distance="Touch")
    dodge = await asked.press("Agree", by=bob, dice=[20])
    await delete(alice, "Ana")
    assert (await dodge.press("Roll", by=cara, dice=[MISS])).one(ContactMade).touched


async def test_remote_targeting_takes_the_sleight_and_a_link(relay, alice, bob):
    with refused("lack the Remote"):
        await cast(bob, "Pain", target="30", via="Ana")
    with refused("no direct link"):
        await cast(alice, "Pain", target="30", via="Ivo")
