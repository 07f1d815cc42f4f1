"""Every test is prepared in one place, so an implanted skill counts wherever it is rolled."""

import pytest

from rules.identity.forks.psychosurgery import Surgery
from rules.identity.psi.declaring import Declaration, use_sleight
from rules.play.checks.check import Check, Target
from rules.play.checks.preparing import forecast
from tests.support.moves import roll

MISS = 98


@pytest.fixture
def implant(alice, bob, gm):
    """Hex has the skill at 80, and gives Ivo half of it."""

    async def run(skill):
        psi = {"strain": "Stranger", "sleights": ["Implant Skill"]}
        await alice.bring("Hex", skills={"Psi": 60, skill: 80}, traits=["Psi 2"], psi=psi)
        await bob.bring("Ivo")
        said = Declaration("Implant Skill", "Ivo", detail=skill)
        await gm.acts(use_sleight, said, character="Hex", dice=[20, MISS, MISS])

    return run


async def test_on_the_far_side_of_an_opposed_test(implant, alice, bob):
    await implant("Kinesics")
    asked = await alice(roll, "Deceive", against="Ivo: Kinesics", dice=[MISS])
    told = await asked.press("Roll", by=bob, dice=[MISS])
    assert [target.value for target in told.all(Target) if target.who.name == "Ivo"] == [40]


async def test_for_a_surgeon(implant, group, gm):
    await implant("Medicine: Psychosurgery")
    ivo = await group.character("Ivo")
    check = Check(ivo.id, "Medicine: Psychosurgery")
    assert (await gm.looks(forecast, check)).value == 40
    assert (await gm.looks(Surgery(surgeon_id=ivo.id).target, check)).value == 40
