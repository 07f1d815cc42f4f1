"""Conjoin and Synchroneity."""

import pytest

from rules.core.base.durations import DAY, TURN
from rules.core.dice.expression import Roll
from rules.core.engine.events import Visibility
from rules.identity.psi.conjoin import Conjoined, ConjoinForecast, timeframe
from rules.identity.psi.meeting import call_conjoin, come_near, move_apart
from rules.identity.psi.swarm import Member
from rules.play.checks.check import Modifier
from rules.play.health.stress import add_stress
from rules.play.sheets import membership
from rules.table.combat.declaring import AttackOrder, attack
from tests.support.asyncs import awaken, fork_into, link
from tests.support.fighting import names
from tests.support.minds import MISS, notices, terms
from tests.support.moves import advance, roll, set_field
from tests.support.tabletop import refused


@pytest.fixture
def twins(gm, alice, bob):
    """Alice's Ana, and her fork Echo, whom Bob plays."""

    async def bring(*sleights, morph="Flat", strain="Beast", **sheet):
        await awaken(alice, "Ana", *sleights, strain=strain, **sheet)
        await fork_into(gm, "Ana", "Echo", morph)
        await gm(membership.give, "Echo", bob.person)
        await bob(membership.use, "Echo", pin=False)

    return bring


def targets(told):
    return [outlook.target.value for outlook in told.one(ConjoinForecast).outlooks]


async def test_each_fork_makes_a_wil_check_at_plus_10_and_both_live(twins, gm, alice, bob):
    await twins("Conjoin")
    await gm(advance, "2 weeks")
    await bob.acts(add_stress, 2, None)
    offer = await (await alice.acts(come_near, "Echo")).press("Agree", by=bob)
    assert targets(offer) == [35, 35]  # 45, +10, and -20 for up to a month apart.
    offer = await offer.press("Conjoin", by=alice)
    told = await offer.press("Conjoin", by=bob, dice=[10, 1])
    echo = told.one(Conjoined)
    assert (echo.strain.who.name, echo.other.name, echo.takes) == ("Echo", "Ana", TURN)
    dose = (await told.press("Roll", by=alice, dice=[MISS, 5])).one(Roll)
    assert (dose.notation, dose.total) == ("1d10", 5)
    assert [(await player.export())["stress"] for player in (alice, bob)] == [5, 3]
    assert (await terms(alice, "COG", extras="recall Echo"))["Memory loss (Echo)"] == -10
    with refused("no time apart"):
        await alice.acts(call_conjoin, "Echo", None)


@pytest.mark.parametrize(("apart", "turns"), [("1 hour", 1), ("3 months", 3)])
async def test_conjoin_takes_a_turn_for_each_month_apart(twins, gm, apart, turns):
    await twins("Conjoin")
    told = await gm.acts(call_conjoin, "Echo", apart, character="Ana")
    assert timeframe(told.one(ConjoinForecast).apart) == turns * TURN


async def test_conjoin_is_plus_20_at_a_rating_of_33(twins, gm):
    await twins("Conjoin", infection=33)
    assert targets(await gm.acts(call_conjoin, "Echo", "1 day", character="Ana")) == [65, 65]


@pytest.fixture
async def offered(twins, gm):
    await twins("Conjoin")
    await gm(advance, "1 day")
    return await gm.acts(come_near, "Echo", character="Ana")


async def test_either_fork_may_opt_out(offered, alice, bob):
    assert "Ana opts out" in notices(await offered.press("Opt out", by=alice))
    again = await (await alice.acts(call_conjoin, "Echo", None)).press("Conjoin")
    assert again.one(ConjoinForecast).apart == DAY
    assert "Echo opts out" in notices(await again.press("Opt out", by=bob))
    assert not (await alice.pending()).buttons


async def test_conjoin_goes_ahead_when_nobody_opts_out(offered, gm, alice, bob):
    await gm(advance, "1 turn")
    for player in (alice, bob):
        assert Conjoined in await (await player.pending()).press("Roll", dice=[10])


async def test_moving_apart_withdraws_the_offer(offered, gm, alice):
    await alice.acts(move_apart, "Echo")
    assert not (await gm.pending()).buttons
    with refused("not been declared near"):
        await alice.acts(move_apart, "Echo")


async def test_a_swarm_link_between_forks_sets_off_conjoin(twins, gm):
    await twins("Conjoin", "Swarm Mind", strain="Swarm")
    await gm(advance, "1 day")
    assert "Opt out" in (await link(gm, "Ana", "Echo")).buttons


@pytest.mark.parametrize(("rule", "options"), [(come_near, {}), (call_conjoin, {"apart": None})])
async def test_both_must_be_forks_with_the_sleight_in_biomorphs(twins, gm, cara, rule, options):
    await twins("Conjoin", morph="Synth")
    await gm(set_field, "Ware", "Brain Box", "Echo")
    with refused("not in a biomorph"):
        await gm.acts(rule, "Echo", character="Ana", **options)
    await awaken(cara, "Cy")
    with refused("not another fork"):
        await gm.acts(rule, "Cy", character="Ana", **options)
    await fork_into(gm, "Cy", "Cy Two")
    await cara(set_field, "Sleight", "Conjoin")
    with refused("Cy Two can't use Conjoin: they lack"):
        await cara.acts(rule, "Cy Two", **options)


@pytest.mark.parametrize(("infection", "bonus"), [(32, 10), (33, 20)])
async def test_near_forks_each_get_plus_10_to_coordinate(twins, gm, alice, bob, infection, bonus):
    await twins("Synchroneity", infection=infection)
    with refused("in sync with nobody"):
        await alice(roll, "Guns", extras="in sync")
    await gm.acts(come_near, "Echo", character="Ana")
    for player in (alice, bob):
        assert await terms(player, "Guns", extras="in sync") == {"Synchroneity": bonus}
    assert not await terms(alice, "Guns")
    assert "Synchroneity ends" in notices(await bob.acts(move_apart, "Ana"))
    with refused("in sync with nobody"):
        await alice(roll, "Guns", extras="in sync")


async def test_linked_asyncs_are_in_sync_if_both_have_the_sleight(gm, alice, bob, cara):
    await awaken(alice, "Ana", "Swarm Mind", "Synchroneity")
    await awaken(bob, "Bo", "Swarm Mind")
    await awaken(cara, "Cy", "Swarm Mind", "Synchroneity")
    await link(gm, "Ana", "Bo", "Cy")
    with refused("in sync with nobody"):
        await alice(roll, "Guns", extras="in sync")
    assert names((await link(gm, "Ana", "Cy")).all(Member)[0].in_sync) == ["Cy"]
    assert await terms(alice, "Guns", extras="in sync") == {"Synchroneity": 10}


async def test_synchroneity_helps_an_attack(twins, gm, alice, cara):
    await twins("Synchroneity")
    await cara.bring("Io")
    await gm.acts(come_near, "Echo", character="Ana")
    order = AttackOrder("Io", "Medium Pistol", extras="in sync")
    told = await alice(attack, None, order, Visibility.PUBLIC, dice=[MISS])
    assert Modifier("Synchroneity", 10) in told.all(Modifier)
