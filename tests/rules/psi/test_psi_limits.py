"""One roll for several targets, whom a sleight may touch, and the traits that change psi."""

import pytest

from rules.core.characters.ego import State
from rules.identity.psi.attempts import Stance
from rules.identity.psi.infection import InfectionFell, InfectionRose
from rules.identity.psi.pushes import Push
from rules.identity.psi.ranges import Creature
from rules.identity.psi.resolving import SleightUsed, SleightVerdict
from rules.play.sheets.membership import retire
from tests.support.asyncs import QUIET, awaken, cast, link, psi_target, rest
from tests.support.minds import terms
from tests.support.tabletop import refused

MISS = 98


async def test_one_roll_is_read_against_each_targets_own_modifiers(gm, alice, bob):
    await awaken(alice, "Hex", "Deep Scan")
    await bob.bring("Ivo", morph={"model": "Worker Pod"})
    said = {"character": "Hex", "target": "50", "also": "Ivo", "push": Push.TARGET}
    told = await cast(gm, "Deep Scan", 41, MISS, MISS, 1, QUIET, **said)
    seen = [(u.test.roll, u.test.target.value, u.verdict) for u in told.all(SleightUsed)]
    assert seen == [(41, 60, SleightVerdict.WORKS), (41, 30, SleightVerdict.FAILS)]


async def test_one_critical_failure_hurts_once(gm, alice):
    await awaken(alice, "Hex", "Pain")
    await cast(alice, "Pain", 88, MISS, 2, MISS, 1, QUIET, target="50", also="40", push=Push.TARGET)
    assert (await alice.export())["morph"]["damage"] == 3


async def test_psi_is_implanted_only_in_an_async(alice, bob):
    await awaken(alice, "Hex", "Implant Skill")
    await bob.bring("Ivo")
    with refused("only in an async"):
        await cast(alice, "Implant Skill", target="Ivo", detail="Psi")


@pytest.mark.parametrize(
    ("sleight", "target", "cause"),
    [
        ("Tranquility", None, "Name a target"),
        ("Sense Infection", None, "Name a target"),
        ("Tranquility", "Hex", "only on someone else"),
    ],
)
async def test_a_sleight_for_others_does_not_fall_on_the_async(alice, sleight, target, cause):
    await awaken(alice, "Hex", sleight)
    with refused(cause):
        await cast(alice, sleight, target=target)


async def test_the_infection_test_follows_though_the_target_is_deleted(gm, alice, bob, group):
    await awaken(alice, "Hex", "Pain")
    await bob.bring("Ivo")
    assert InfectionRose not in await cast(alice, "Pain", 20, target="Ivo")
    told = await gm(retire, (await group.character("Ivo")).id, State.DELETED, dice=[QUIET])
    assert told.one(InfectionRose).after == 26


async def test_vicious_mind_adds_1d6(alice):
    await awaken(alice, "Hex", "Psychic Stab", traits=["Vicious Mind"])
    told = await cast(alice, "Psychic Stab", 20, MISS, 3, 4, 5, QUIET, target="50")
    assert told.one(SleightUsed).working.points == 12


async def test_zoosemiotics_lifts_the_penalty_for_animals_alone(alice):
    await awaken(alice, "Hex", "Pain", traits=["Zoosemiotics"])
    for creature, value in ((Creature.ANIMAL, 60), (Creature.ALIEN, 40)):
        told = await cast(alice, "Pain", 20, MISS, QUIET, target="50", creature=creature)
        assert psi_target(told).value == value


async def test_a_brittle_psyche_pays_for_a_push_in_stress(alice, group):
    await awaken(alice, "Hex", "Pain", traits=["Brittle Psyche"])
    await cast(alice, "Pain", 20, MISS, 4, QUIET, target="50", push=Push.RANGE)
    async_ = await group.character("Hex")
    assert (async_.ego.stress, async_.morph.damage) == (4, 0)


@pytest.mark.parametrize(("long", "dice", "after"), [(False, [1], 55), (True, [], 40)])
async def test_a_thorough_infection_falls_by_5_or_20(alice, long, dice, after):
    await awaken(alice, "Hex", infection=60, traits=["Thorough Infection"])
    assert (await alice.acts(rest, long=long, dice=dice)).one(InfectionFell).after == after


@pytest.mark.parametrize(
    ("trait", "wil", "noticed"), [("Brain Worm", 10, False), ("Unusual Aura", MISS, True)]
)
async def test_a_trait_decides_whether_a_sleight_is_noticed(alice, trait, wil, noticed):
    await awaken(alice, "Hex", "Pain", traits=[trait])
    told = await cast(alice, "Pain", 20, wil, QUIET, target="50")
    assert told.one(SleightUsed).noticed is noticed


async def test_a_drone_rig_and_drone_affinity_ease_possession(gm, alice, bob):
    rigged = {"model": "Flat", "ware": ["Drone Rig"]}
    await awaken(alice, "Hex", "Swarm Mind", "Possess", traits=["Drone Affinity"], morph=rigged)
    await awaken(bob, "Ivo", "Swarm Mind")
    await link(gm, "Hex", "Ivo")
    await cast(gm, "Possess", 20, QUIET, character="Hex", target="Ivo", stance=Stance.WILLING)
    assert await terms(alice, "REF") == {}
