"""The Infection Rating and its thresholds."""

import pytest

from rules.core.base.durations import HOUR
from rules.identity.psi.chi import ChiShown
from rules.identity.psi.infection import InfectionFell, InfectionRose, Spared
from rules.identity.psi.influence import Influenced
from rules.identity.psi.pushes import Push
from rules.identity.psi.resolving import SleightUsed
from rules.identity.psi.strains import Influence
from rules.identity.psi.takeover import Interfered, interfere
from rules.play.checks.grading import Grade
from rules.play.sheets.sheet import show_sheet
from tests.support.asyncs import QUIET, STIRS, awaken, cast, rest, stir
from tests.support.minds import MISS, everything_seen, notices, pool, terms, words
from tests.support.moves import advance
from tests.support.tabletop import refused


def moved(told, kind=InfectionRose):
    return told.one(kind).before, told.one(kind).after


async def test_a_rating_of_30_and_a_mod_of_6_then_a_short_recharge(gm, alice):
    await awaken(alice, "Hex", "Pain", infection=30)
    told = await cast(alice, "Pain", 20, MISS, 35, 3, 2, target="40")
    assert moved(told) == (30, 36)
    test = told.one(InfectionRose).test
    assert (test.die, test.grade.superiors) == (3, 1)
    assert told.one(Influenced).influence.detail == "Cooperation with Allies"
    await gm(advance, "2 minutes")
    assert moved(await alice.acts(rest, dice=[1]), InfectionFell) == (36, 26)


@pytest.mark.parametrize(("before", "long", "dice"), [(25, False, [1]), (60, True, [])])
async def test_a_recharge_goes_no_lower_than_the_base(alice, before, long, dice):
    await awaken(alice, "Hex", infection=before)
    assert moved(await alice.acts(rest, long=long, dice=dice), InfectionFell) == (before, 20)


async def test_an_influence_at_work_holds_the_rating_until_the_gm_says(group, gm, alice):
    await awaken(alice, "Hex", infection=30)
    await stir(alice, STIRS, 3, 6)
    held = await alice.acts(rest, long=True)
    assert held.one(InfectionFell).held
    assert (await group.character("Hex")).infection == 30
    with refused("GM"):
        await held.press("The influence was over")
    assert moved(await held.press("The influence was over", by=gm), InfectionFell) == (30, 20)


async def test_the_rating_stops_at_99_and_no_pool_alters_its_test(alice):
    await awaken(alice, "Hex", infection=95, moxie=2, level=1)
    told = await stir(alice, STIRS, 1, 1, rise=10)
    assert moved(told) == (95, 99)
    assert not told.buttons


@pytest.mark.parametrize(
    ("push", "moxie", "dice", "after"),
    [(None, 1, [], 26), (Push.POWER, 1, [QUIET], 32), (Push.POWER, 2, [], 32)],
)
async def test_moxie_skips_the_test_or_the_damage_and_the_rating_still_rises(
    alice, push, moxie, dice, after
):
    await awaken(alice, "Hex", "Pain", moxie=moxie)
    await cast(alice, "Pain", 20, MISS, *dice, target="40", moxie=moxie, push=push)
    sheet = await alice.export()
    assert sheet["psi"]["infection"] == after
    assert sheet["morph"]["spent"] == {"moxie": moxie}
    assert not sheet["morph"].get("damage")


async def test_a_critical_failure_quiets_the_virus_until_a_recharge(alice):
    await awaken(alice, "Hex")
    assert (await stir(alice, 88)).one(Grade).is_critical_failure
    assert (await stir(alice, rise=4)).one(InfectionRose).spared is Spared.DORMANT
    await alice.acts(rest, dice=[1])
    assert not (await stir(alice, QUIET)).one(Grade).success


@pytest.fixture
async def taken(alice):
    await awaken(alice, "Hex")
    return await stir(alice, 11)


async def test_on_a_critical_success_the_gm_picks_the_effect(taken, gm):
    with refused("GM"):
        await taken.choose("Motivation (Spread Infection)")
    told = await taken.choose("Motivation (Spread Infection)", by=gm, dice=[4])
    assert told.one(Influenced).lasts == 4 * HOUR


async def test_the_effect_of_a_critical_success_can_be_rolled_instead(taken):
    assert (await taken.press("Roll 1d6", dice=[2, 1])).one(Influence).detail == "Paramnesia"


@pytest.mark.parametrize(("wil", "lost"), [(30, True), (45, False)])
async def test_interference_is_a_wil_check_against_the_rating_plus_30(taken, gm, alice, wil, lost):
    await taken.press("Interference", by=gm)
    assert "hangs over" not in everything_seen(alice)
    assert "interference" not in words((await alice(show_sheet, None, share=False)).seen_by(alice))
    asked = await gm.acts(interfere, character="Hex", dice=[40])
    contest = (await asked.press("Roll", by=alice, dice=[wil])).one(Interfered)
    assert (contest.lost, contest.virus.roll, contest.virus.target.value) == (lost, 40, 50)
    with refused("No Interference"):
        await gm.acts(interfere, character="Hex")


async def test_checkout_time_comes_with_the_next_long_recharge(taken, gm, alice):
    await taken.press("Checkout Time", by=gm)
    assert "checkout" not in words((await alice.acts(rest, long=True)).seen_by(alice))
    reminder = await gm.pending()
    assert "the virus had Hex's body" in notices(reminder)
    await reminder.press("Noted")
    assert "the virus had Hex's body" not in notices(await gm.pending())


@pytest.mark.parametrize(("infection", "bonus", "insight"), [(32, 10, 1), (33, 20, 2)])
async def test_psi_chi_doubles_at_33(alice, infection, bonus, insight):
    helping = ("Heightened Awareness", "Pattern Recognition")
    await awaken(alice, "Hex", *helping, "Qualia", infection=infection)
    found = await terms(alice, "Perceive", extras="sleight Pattern Recognition")
    assert found == dict.fromkeys(helping, bonus)
    assert await pool(alice, "insight") == insight


async def test_pushing_psi_chi_costs_5_and_doubles_it_for_minutes(gm, alice):
    sleight = "Heightened Awareness"
    await awaken(alice, "Hex", sleight)
    assert not (await cast(alice, sleight)).one(ChiShown).lasts
    assert moved(await cast(alice, sleight, QUIET, push=Push.EFFECT)) == (20, 25)
    with refused("already"):
        await cast(alice, sleight, push=Push.EFFECT)
    assert await terms(alice, "Perceive") == {sleight: 20}
    await gm(advance, "3 minutes")
    assert await terms(alice, "Perceive") == {sleight: 10}


async def test_a_rating_of_66_gives_one_free_push_while_it_lasts(alice):
    await awaken(alice, "Hex", "Mindlink", infection=65)
    await (await stir(alice, QUIET, rise=1)).press("Halve their WIL")
    told = await cast(alice, "Mindlink", MISS, MISS, QUIET, target="40")
    assert told.one(SleightUsed).defense.target.value == 20
    assert moved(told) == (66, 68)
    with refused("for free"):
        await cast(alice, "Mindlink", target="40", push=Push.POWER)
    await alice.acts(rest, dice=[1])
    told = await cast(alice, "Mindlink", MISS, MISS, QUIET, target="40")
    assert told.one(SleightUsed).defense.target.value == 40
