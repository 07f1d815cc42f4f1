import pytest


@pytest.fixture
async def party(alice, bob, cara):
    """Perceive 60, 50 and 30. Each has a WIL Check of 45 and a Trauma Threshold of 6."""
    pools = {"model": "Flat", "pools": {"insight": 1, "moxie": 1}}
    await alice.bring("Ivo", skills={"Perceive": 60}, morph=pools)
    await bob.bring("Una", skills={"Perceive": 50})
    await cara.bring("Kit")
