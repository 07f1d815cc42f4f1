"""The consolidated hack, research and tracking."""

import pytest

from rules.core.base.durations import HOUR, MINUTE
from rules.play.checks.check import Target
from rules.table.mesh.consolidated import QuickHacked, QuickOrder, hack_quickly
from rules.table.mesh.entering import Method
from rules.table.mesh.research import ResearchOrder, research
from tests.support.tabletop import refused


@pytest.mark.parametrize(
    ("die", "achieved", "minutes", "traced", "backdoor"),
    [
        (88, 0, 20, True, False),
        (65, 0, 40, False, False),
        (70, 1, 80, False, False),
        (12, 2, 80, False, False),
        (45, 2, 60, False, False),
        (22, 2, 80, False, True),
    ],
)
async def test_each_row_of_the_consolidated_table(
    vault, alice, die, achieved, minutes, traced, backdoor
):
    order = QuickOrder("door, camera", modifier=-20)
    done = (await alice.acts(hack_quickly, "Vault", order, dice=[die])).one(QuickHacked)
    assert (len(done.achieved), done.time, done.haul.is_traced) == (
        achieved,
        minutes * MINUTE,
        traced,
    )
    assert bool((await vault.state()).intrusion.backdoor) is backdoor


@pytest.mark.parametrize(
    ("system", "order", "die", "target", "seconds"),
    [
        ("mote", {}, 67, 90, 45 * MINUTE),
        ("server", {"several": True}, 12, 60, 90 * MINUTE),
        ("host", {"method": Method.BRUTE_FORCE}, 12, 50, 18),
    ],
)
async def test_its_modifiers_and_timeframes(ivo, alice, system, order, die, target, seconds):
    told = await alice.acts(hack_quickly, system, QuickOrder("a, b, c", **order), dice=[die])
    assert (told.one(Target).value, told.takes) == (target, seconds)


@pytest.mark.parametrize(
    ("order", "dice", "target", "seconds"),
    [
        ({}, [12], 60, HOUR),
        ({"factors": "obscure, buried, large data set"}, [12], 40, 8 * HOUR),
        ({"inquiry": "Search a small network"}, [4, 12], 60, 20 * MINUTE),
        ({"inquiry": "Trace a mesh ID in privacy mode"}, [12], 30, 0),
        ({"inquiry": "Track by biometrics", "factors": "large habitat"}, [12], 30, 0),
    ],
)
async def test_research_by_the_tables(ivo, alice, order, dice, target, seconds):
    told = await alice.acts(research, ResearchOrder(**order), dice=dice)
    assert (told.one(Target).value, told.takes) == (target, seconds)


@pytest.mark.parametrize(("dice", "seconds"), [([30, 90], HOUR), ([5, 10], HOUR // 4)])
async def test_tracing_false_ids_is_an_opposed_task(ivo, alice, dice, seconds):
    await alice.bring("Una")
    order = ResearchOrder("Trace a mesh ID", evader="Una")
    assert (await alice.acts(research, order, character="Ivo", dice=dice)).takes == seconds


async def test_an_infomorph_is_a_quarter_faster(alice):
    await alice.bring("Ivo", morph={"model": "Digimorph"})
    assert (await alice.acts(research, ResearchOrder(), dice=[12])).takes == 45 * MINUTE


async def test_a_slip_in_a_factor_is_asked_about(ivo, alice):
    with refused("Did you mean Obscure"):
        await alice.acts(research, ResearchOrder(factors="obscur"))
