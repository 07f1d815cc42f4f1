"""A hypermesh's skills, in other rolls than a plain test."""

import pytest

from rules.core.characters.terms import Pool
from rules.core.engine.events import Visibility
from rules.identity.group_minds.bleed import read_mood
from rules.identity.group_minds.hypermesh import join
from rules.identity.group_minds.mesh_rulings import set_secrecy
from rules.identity.psi.attempts import Stance
from rules.identity.psi.resolving import ContactMade
from rules.identity.psi.telepathy import sense_state
from rules.play.checks.check import Modifier, Spent, TestResult, Use
from rules.play.checks.opposed import Opposed
from rules.table.combat.declaring import AttackOrder, attack
from rules.table.party.asking import Wording, request_test
from rules.table.party.requests import Secrecy
from tests.support.asyncs import QUIET, async_npc, awaken, cast, link, psi_target
from tests.support.fighting import orders
from tests.support.minds import BORROW, MISS, modifiers, words
from tests.support.moves import roll
from tests.support.tabletop import refused

PASS = 20
WIRED = {"model": "Flat", "ware": ["Hypermesh Link"]}
LAST_INSIGHT = Spent(Use.BORROW, Pool.INSIGHT, left=0)


@pytest.fixture
async def meshed(gm, alice, bob, cara):
    """Ana has Psi 60 and 1 Insight, and Bo the better skills."""
    await awaken(alice, "Ana", "Swarm Mind", "Pain", morph=WIRED)
    await awaken(bob, "Bo", "Swarm Mind", morph=WIRED, skills={"Psi": 80, "Perceive": 70})
    await cara.bring("Ivo")
    for name in ("Ana", "Bo"):
        await gm.acts(join, "Chorus", character=name, dice=[PASS])
    await link(gm, "Ana", "Bo")


@pytest.mark.parametrize("rule", [read_mood, sense_state])
async def test_perceive_is_borrowed_to_read_a_mind(meshed, alice, rule):
    test = (await alice.acts(rule, "Bo", 0, BORROW, dice=[MISS])).one(TestResult)
    assert (test.target.value, test.spent) == (70, LAST_INSIGHT)


async def test_a_request_offers_the_best_lender(meshed, gm, alice):
    asked = await gm(
        request_test, Wording("Perceive", None, 0, "", None, ""), "Ana", Secrecy.PUBLIC
    )
    offered = await asked.press("Spend first", by=alice)
    test = (await offered.press("Borrow skill 70", dice=[60])).all(TestResult)[0]
    assert (test.roll, test.target.value) == (60, 70)
    with refused("no Insight left"):
        await alice(roll, "Perceive", spend=BORROW)


async def test_an_opposed_test_offers_the_best_lender_but_not_in_a_secret_mesh(
    meshed, gm, alice, cara
):
    def sneak():
        return cara(roll, "Infiltrate", against="Ana: Perceive", dice=[MISS])

    asked = await sneak()
    await gm(set_secrecy, "Chorus", secret=True)
    assert "Borrow" not in " ".join((await sneak()).buttons)
    await gm(set_secrecy, "Chorus", secret=False)
    test = (await asked.press("Borrow skill 70", by=alice, dice=[60])).one(Opposed).second
    assert (test.roll, test.target.value, test.spent) == (60, 70, LAST_INSIGHT)
    assert "Borrow" not in " ".join((await sneak()).buttons)


async def test_psi_is_borrowed_for_a_sleight(meshed, alice):
    pain = {"target": "30", "distance": "2 m", "spend": BORROW}
    psi = psi_target(await cast(alice, "Pain", 70, MISS, QUIET, **pain))
    assert (psi.base.value, modifiers(psi)) == (80, {"Point-blank": 10})
    assert psi.remarks == ("Psi borrowed from Bo",)
    with refused("no Insight left"):
        await cast(alice, "Pain", **pain)


async def test_the_loan_lapses_if_its_point_goes_before_the_roll(meshed, alice, cara):
    asked = await cast(alice, "Pain", target="Ivo", stance=Stance.WILLING, spend=BORROW)
    await alice(roll, "Perceive", spend=BORROW, dice=[MISS])
    psi = psi_target(await asked.press("Agree", by=cara, dice=[70, QUIET]))
    assert (psi.value, psi.remarks) == (60, ())


@pytest.fixture
async def drone(gm, cara):
    await async_npc(gm, "Drone", "Pain", morph=WIRED, skills={"Psi": 20})
    await cara.bring("Ivo")
    await gm.acts(join, "Chorus", character="Drone", dice=[PASS])


async def test_an_npc_touches_and_uses_psi_at_50(drone, gm):
    await gm(orders, "Ivo", defends="unasked")
    dice = (40, MISS, 20, MISS, QUIET)
    told = await cast(gm, "Pain", *dice, character="Drone", target="Ivo", distance="Touch")
    melee, psi = told.one(ContactMade).test.target, psi_target(told)
    assert (melee.base.value, modifiers(melee)) == (50, {"Touch only": 20})
    assert (psi.base.value, modifiers(psi)) == (50, {"Touch": 20})


async def test_an_npc_of_a_secret_mesh_attacks_at_50_without_a_word_of_it(drone, gm):
    await gm(set_secrecy, "Chorus", secret=True)
    order = AttackOrder("Ivo", "Medium Pistol")
    told = await gm(attack, "Drone", order, Visibility.PUBLIC, dice=[MISS])
    assert Modifier("Guns", 50) in told.all(Modifier)
    assert "mesh" not in words(told)
