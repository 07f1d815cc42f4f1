import pytest


@pytest.fixture(autouse=True)
async def _sava(alice):
    """Alice's character: a splicer with 60 i-rep and no ego Flex."""
    skills = {"Guns": 60, "Medicine: Biotech": 60}
    await alice.bring("Sava", rep={"i-rep": 60}, skills=skills, morph={"model": "Splicer"})
