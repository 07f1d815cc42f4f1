import pytest


@pytest.fixture
async def sava(alice):
    """Alice's character: a flat with 60 i-rep, 30 c-rep and no ego Flex."""
    gear = ["Knife", "Armor Vest (Light) (worn)", "VPN App", "Specs (stashed)"]
    rep = {"i-rep": 60, "c-rep": 30}
    await alice.bring("Sava", rep=rep, gear=gear, morph={"model": "Flat"})


@pytest.fixture
def gear_of(group):
    """A character's gear, as their sheet lists it."""

    async def lines(name="Sava"):
        return [item.line for item in (await group.character(name)).ego.gear]

    return lines
