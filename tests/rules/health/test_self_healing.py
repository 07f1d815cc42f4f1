"""What heals with nobody's help, however the harm came about."""

import pytest

from rules.core.base.durations import DAY, MINUTE, MONTH
from rules.core.engine.events import Visibility
from rules.play.checks.check import Target
from rules.play.checks.flow import TestAsked
from rules.play.clock import advance
from rules.play.health.tending import Care, HealerVisit, tend
from tests.support.tabletop import refused

VISIT = HealerVisit(None, None, 60, 0, None)


async def test_an_infomorph_repairs_1d10_and_then_a_wound_each_minute(alice, gm, group):
    await alice.bring("Ivo", morph={"model": "Digimorph", "damage": 12, "wounds": 2})
    await gm(advance, 3 * MINUTE, dice=[7, 5])
    morph = (await group.character("Ivo")).morph
    assert (morph.damage, morph.wounds) == (0, 1)


@pytest.mark.parametrize("care", [Care.FIRST_AID, Care.REPAIR])
async def test_a_healer_is_told_that_an_infomorph_mends_itself(alice, care):
    await alice.bring("Ivo", morph={"model": "Digimorph", "damage": 3})
    with refused("mends itself"):
        await alice(tend, care, VISIT, Visibility.PUBLIC)


@pytest.mark.parametrize(
    ("care", "morph"),
    [
        (Care.FIRST_AID, {"model": "Neo-Octopus"}),
        (Care.REPAIR, {"model": "Synth", "traits": ["Proprietary Tech"]}),
    ],
)
async def test_an_unusual_body_is_20_harder_to_treat(alice, care, morph):
    await alice.bring("Ivo", morph=morph | {"damage": 3})
    told = await alice(tend, care, VISIT, Visibility.PUBLIC, dice=[80])
    assert told.all(Target)[0].value == 40


@pytest.mark.parametrize(("traits", "calm"), [([], MONTH), (["Resilient Mind"], MONTH // 2)])
async def test_imported_stress_starts_natural_healing(alice, gm, traits, calm):
    await alice.bring("Ivo", stress=5, traits=traits)
    assert TestAsked not in await gm(advance, calm - 1)
    assert (await gm(advance, 1)).one(Target).title == "Recovery check"
    assert TestAsked not in await gm(advance, MONTH)


async def test_a_stabilizer_heals_a_point_of_stress_a_day(alice, gm, group):
    await alice.bring("Ivo", stress=5, morph={"model": "Djinn"})
    await gm(advance, 3 * DAY)
    assert (await group.character("Ivo")).ego.stress == 2
