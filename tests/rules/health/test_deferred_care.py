"""Care that waits on a pool point is for one body, and can't block anyone once that has gone."""

import pytest

from rules.core.engine.events import Notice, Visibility
from rules.identity.morphs.resleeving import offer_resleeving
from rules.play.checks.check import TestResult
from rules.play.health.tending import Care, HealerVisit, tend
from rules.play.health.treatment import Treated
from tests.support.moves import advance, roll
from tests.support.tabletop import refused


@pytest.fixture
def care_for(alice, bob, gm):
    """Una fails with 81 against 70, which a flip would mend."""

    async def waiting(care, model, **sheet):
        await alice.bring("Ivo", morph={"model": model, "damage": 10}, **sheet)
        skills = dict.fromkeys(["Medicine: Paramedic", "Hardware: Robotics"], 70)
        await bob.bring("Una", skills=skills, ego_flex=1)
        visit = HealerVisit("Ivo", "Una", None, 0, None)
        return await gm(tend, care, visit, Visibility.PUBLIC, dice=[81])

    return waiting


@pytest.mark.parametrize("next_step", ["clock", "roll"])
async def test_care_for_a_body_that_has_gone_lapses_and_says_why(
    care_for, alice, bob, gm, next_step
):
    await care_for(Care.FIRST_AID, "Flat")
    await (await alice.bring("Ivo", morph=None)).press("Update")
    if next_step == "clock":
        told = await gm(advance, "1 hour")
    else:
        told = await bob(roll, "COG", dice=[12])
        assert told.one(TestResult).roll == 12
    assert told.all(Notice)[0].lines == ("Nobody is in that body any more.",)
    assert Treated not in told


async def test_a_repair_does_not_follow_an_ego_into_another_morph(care_for, group, alice, bob):
    stored = [{"model": "Flat", "damage": 10}]
    waiting = await care_for(Care.REPAIR, "Synth", stored_morphs=stored)
    offered = await alice.acts(offer_resleeving, "Flat", 0)
    await offered.press("Resleeve", dice=[12, 12])
    with refused("Nobody is in that body any more"):
        await waiting.press("Flip", by=bob)
    assert (await group.character("Ivo")).morph.damage == 10
