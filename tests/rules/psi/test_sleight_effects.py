"""What each sleight does once it takes hold, and for how long."""

import pytest

from rules.core.base.durations import HOUR
from rules.core.characters.points import Gauge
from rules.core.characters.terms import Pool
from rules.identity.psi.active import Ending, end_sleight
from rules.identity.psi.attempts import Stance
from rules.identity.psi.influence import Influenced
from rules.identity.psi.pushes import Push
from rules.identity.psi.resolving import SleightUsed
from rules.play.pools.recharge import Recharged
from tests.support.asyncs import QUIET, awaken, psi_target
from tests.support.minds import MISS, damage, modifiers, pool, remarks, target, terms
from tests.support.moves import advance, roll
from tests.support.tabletop import refused

WILLING = Stance.WILLING


@pytest.mark.parametrize(("push", "harm", "seconds"), [(None, [], 9), (Push.DURATION, [1], 18)])
async def test_a_temporary_sleight_lasts_a_fifth_of_wil(use, gm, bob, push, harm, seconds):
    await use("Spam", 40, MISS, *harm, QUIET, push=push)
    await gm(advance, f"{seconds - 1} seconds")
    assert await terms(bob, "Fray") == {"Spam": -20}
    await gm(advance, "1 second")
    assert not await terms(bob, "Fray")


async def test_a_push_for_effect_doubles_it(use, bob):
    await use("Spam", 20, MISS, 1, QUIET, push=Push.EFFECT)
    assert await terms(bob, "Fray") == {"Spam": -20}


async def test_each_sustained_sleight_is_minus_10_to_skill_tests_until_ended(use, alice):
    assert (await use("Deep Scan", 20, MISS, QUIET)).one(SleightUsed).leash == 20
    await use("Mindlink", 20, MISS, QUIET)
    assert (await target(alice, "Guns")).value == 51
    assert (await target(alice, "WIL")).value == 45
    ending = (await alice.acts(end_sleight, "Deep Scan")).one(Ending)
    assert (ending.what, ending.on.name) == ("Deep Scan", "Ivo")
    assert (await target(alice, "Guns")).value == 61
    await alice.acts(end_sleight, None)
    assert (await target(alice, "Guns")).value == 71
    with refused("sustains no sleight"):
        await alice.acts(end_sleight, None)


@pytest.mark.parametrize("fallen", ["Hex", "Ivo"])
async def test_a_sustained_sleight_ends_with_either_mind(use, gm, fallen):
    await use("Deep Scan", 20, MISS, QUIET)
    ending = (await gm.acts(damage, 45, character=fallen)).one(Ending)
    assert (ending.what, ending.on.name) == ("Deep Scan", "Ivo")


async def test_nightmare_adds_a_d6_for_each_superior_less_mental_armor(use, cara):
    await awaken(cara, "Io", "Psi Armor")  # WIL 15 / 3.
    await use("Nightmare", 40, MISS, 3, 3, 4, QUIET, target="Io")
    assert (await cara.export())["stress"] == 5


async def test_psi_shield_is_armor_that_a_push_halves(use, bob):
    await use("Psi Shield", 20, 6, QUIET, stance=WILLING)
    await use("Psychic Stab", 20, MISS, 4, 4, QUIET)
    assert (await bob.export())["morph"]["damage"] == 2
    await use("Psychic Stab", 20, MISS, 4, 4, 1, QUIET, push=Push.PENETRATION)
    assert (await bob.export())["morph"]["damage"] == 2 + 5


async def test_block_pain_ignores_a_wound_and_one_for_each_superior(use, cara):
    await cara.bring("Io", morph={"model": "Flat", "damage": 18, "wounds": 3})
    await use("Block Pain", 40, QUIET, target="Io", stance=WILLING)
    assert await terms(cara, "Fray") == {"1 wound": -10}


async def test_a_burst_gives_one_point_at_a_time(use, alice):
    for _ in range(2):
        await use("Burst of Clarity", 20, QUIET, target=None)
    assert await pool(alice, "insight") == 1


async def test_a_bonus_that_depends_on_the_story_is_claimed(use, alice, bob):
    claim = "sleight Empathic Scan"
    with refused("On offer: nothing"):
        await alice(roll, "Persuade", extras=claim)
    await use("Empathic Scan", 40, MISS, QUIET)
    assert (await terms(alice, "Persuade", extras=claim))["Empathic Scan"] == 20
    with refused("no bonus for this test"):
        await alice(roll, "Guns", extras=claim)
    await use("Neural Hardening", 20, QUIET, stance=WILLING)
    assert await terms(bob, "WIL", extras="sleight Neural Hardening") == {"Neural Hardening": 10}


async def test_a_skill_is_implanted_at_half_or_blocked(use, bob):
    await use("Implant Skill", 20, MISS, QUIET, detail="Guns")
    assert (await target(bob, "Guns")).value == 36
    await use("Block Skill", 20, MISS, QUIET, detail="Fray")
    assert "can't be used" in await remarks(bob, "Fray")


async def test_influence_is_a_level_2_behavior(use, bob):
    await use("Influence", 20, MISS, QUIET, detail="not Violence")
    assert await terms(bob, "Guns", extras="thwarted") == {"Restricted Behavior 2 (Violence)": -20}


async def test_downtime_heals_stress_and_can_pass_on_an_influence(use, cara):
    await cara.bring("Io", stress=10)
    told = await use("Downtime", 40, 3, 4, QUIET, target="Io", stance=WILLING)
    assert told.one(SleightUsed).takes == 4 * HOUR
    assert (await cara.export())["stress"] == 3
    felt = (await told.press("Roll", by=cara, dice=[MISS, 2, 5])).one(Influenced)
    assert (felt.who.name, felt.influence.label) == ("Io", "Enhanced Behavior (Deceit)")


async def test_invigorate_is_a_short_recharge(use, cara):
    await cara.bring("Io", morph={"model": "Flat", "pools": {"vigor": 2}, "spent": {"vigor": 2}})
    rested = (await use("Invigorate", 20, 1, QUIET, target="Io", stance=WILLING)).one(Recharged)
    assert Gauge(Pool.VIGOR, 0, 2) in rested.before
    assert Gauge(Pool.VIGOR, 1, 2) in rested.after


async def test_scramble_and_static_hinder_sleights(use, cara):
    async def against(sleight, name):
        return modifiers(psi_target(await use(sleight, MISS, MISS, QUIET, target=name)))

    await awaken(cara, "Io", "Scramble")
    assert (await against("Ego Sense", "Io"))["Scramble"] == -30
    assert "Scramble" not in await against("Mindlink", "Io")
    await use("Static", 20, QUIET, target=None)
    assert (await against("Pain", "Ivo"))["Static"] == -30


@pytest.mark.parametrize(
    ("dice", "push", "penalty"),
    [([20, MISS], None, -20), ([20, MISS, 1], Push.EFFECT, -40), ([22, MISS], None, -40)],
)
async def test_a_push_or_a_critical_doubles_pain(use, bob, dice, push, penalty):
    await (await use("Pain", *dice, QUIET, push=push)).press("Roll", dice=[10])
    assert sum((await terms(bob, "Fray")).values()) == penalty
