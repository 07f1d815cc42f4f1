"""Conjoin and Synchroneity."""

import pytest

MISS = 98


@pytest.fixture
def twins(awaken, fork, gm, alice, bob):
    """Alice's Ana, and her fork Echo, whom Bob plays."""

    async def bring(*sleights, morph="Flat", strain="Beast", **sheet):
        await awaken(alice, "Ana", *sleights, strain=strain, **sheet)
        await fork("Ana", "Echo", morph)
        await gm("character give", character="Echo", user=bob)
        await bob("character use", character="Echo")

    return bring


async def test_each_fork_makes_a_wil_check_at_plus_10_and_both_live(twins, gm, alice, bob):
    await twins("Conjoin")
    await gm("clock advance", by="2 weeks")
    await bob("stress add", amount=2)
    offer = await (await alice("psi near", fork="Echo")).press("Agree", by=bob)
    assert "Ana and Echo: target 35" in offer  # 45, +10, and -20 for up to a month apart.
    offer = await offer.press("Conjoin", by=alice)
    seen = await offer.press("Conjoin", by=bob, dice=[10, 1])
    assert "Echo conjoins with Ana" in seen
    assert "takes 1 action turn" in seen
    seen = await seen.press("Roll", by=alice, dice=[MISS, 5])
    assert "SV 1d10 = 5" in seen
    assert [(await player.export())["stress"] for player in (alice, bob)] == [5, 3]
    assert "Memory loss (Echo) -10" in await alice("test", MISS, skill="COG", extras="recall Echo")
    assert "no time apart" in await alice("psi conjoin", fork="Echo")


@pytest.mark.parametrize(
    ("apart", "takes"), [("1 hour", "1 action turn."), ("3 months", "3 action turns")]
)
async def test_conjoin_takes_a_turn_for_each_month_apart(twins, gm, apart, takes):
    await twins("Conjoin")
    assert takes in await gm("psi conjoin", character="Ana", fork="Echo", apart=apart)


async def test_conjoin_is_plus_20_at_a_rating_of_33(twins, gm):
    await twins("Conjoin", infection=33)
    assert "Ana and Echo: target 65" in await gm(
        "psi conjoin", character="Ana", fork="Echo", apart="1 day"
    )


@pytest.fixture
async def offered(twins, gm):
    await twins("Conjoin")
    await gm("clock advance", by="1 day")
    return await gm("psi near", character="Ana", fork="Echo")


async def test_either_fork_may_opt_out(offered, alice, bob):
    assert "Ana opts out" in await offered.press("Opt out", by=alice)
    again = await (await alice("psi conjoin", fork="Echo")).press("Conjoin")
    assert "Time apart: 1 day" in again
    assert "Echo opts out" in await again.press("Opt out", by=bob)
    assert "Nothing is waiting" in await alice("pending")


async def test_conjoin_goes_ahead_when_nobody_opts_out(offered, gm, alice, bob):
    await gm("clock advance", by="1 turn")
    for player in (alice, bob):
        assert "conjoins with" in await (await player("pending")).press("Roll", dice=[10])


async def test_moving_apart_withdraws_the_offer(offered, gm, alice):
    await alice("psi apart", fork="Echo")
    assert "Nothing is waiting" in await gm("pending")
    assert "not been declared near" in await alice("psi apart", fork="Echo")


async def test_a_swarm_link_between_forks_sets_off_conjoin(twins, gm, link):
    await twins("Conjoin", "Swarm Mind", strain="Swarm")
    await gm("clock advance", by="1 day")
    assert "Opt out" in (await link("Ana", "Echo")).buttons


@pytest.mark.parametrize("command", ["psi near", "psi conjoin"])
async def test_both_must_be_forks_with_the_sleight_in_biomorphs(
    twins, awaken, fork, gm, cara, command
):
    await twins("Conjoin", morph="Synth")
    await gm("character set", character="Echo", field="Ware", value="Brain Box")
    assert "not in a biomorph" in await gm(command, character="Ana", fork="Echo")
    await awaken(cara, "Cy")
    assert "not another fork" in await gm(command, character="Ana", fork="Cy")
    await fork("Cy", "Cy Two")
    await cara("character set", field="Sleight", value="Conjoin")
    assert "Cy Two can't use Conjoin: they lack" in await cara(command, fork="Cy Two")


@pytest.mark.parametrize(("infection", "bonus"), [(32, 10), (33, 20)])
async def test_near_forks_each_get_plus_10_to_coordinate(twins, gm, alice, bob, infection, bonus):
    await twins("Synchroneity", infection=infection)
    assert "in sync with nobody" in await alice("test", skill="Guns", extras="in sync")
    await gm("psi near", character="Ana", fork="Echo")
    for player in (alice, bob):
        assert f"Synchroneity +{bonus}" in await player(
            "test", MISS, skill="Guns", extras="in sync"
        )
    assert "Synchroneity" not in await alice("test", MISS, skill="Guns")
    assert "Synchroneity ends" in await bob("psi apart", fork="Ana")
    assert (await alice("test", skill="Guns", extras="in sync")).refused


async def test_linked_asyncs_are_in_sync_if_both_have_the_sleight(awaken, alice, bob, cara, link):
    await awaken(alice, "Ana", "Swarm Mind", "Synchroneity")
    await awaken(bob, "Bo", "Swarm Mind")
    await awaken(cara, "Cy", "Swarm Mind", "Synchroneity")
    await link("Ana", "Bo", "Cy")
    assert (await alice("test", skill="Guns", extras="in sync")).refused
    assert "In sync with Cy" in await link("Ana", "Cy")
    assert "Synchroneity +10" in await alice("test", MISS, skill="Guns", extras="in sync")


async def test_synchroneity_helps_an_attack(twins, gm, alice, cara):
    await twins("Synchroneity")
    await cara.bring("Io")
    await gm("psi near", character="Ana", fork="Echo")
    seen = await alice("attack", MISS, target="Io", weapon="Medium Pistol", extras="in sync")
    assert "Synchroneity +10" in seen
