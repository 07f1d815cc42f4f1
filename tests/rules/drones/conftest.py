import pytest


@pytest.fixture
async def ivo(alice):
    """Alice's Ivo, with all aptitudes 15, a Guardian Angel, two Gnats and a pistol."""
    gear = ["Guardian Angel", "Gnat Bot x2", "Medium Pistol"]
    await alice.bring("Ivo", gear=gear, skills={"Guns": 70, "Fray": 60, "Perceive": 50})
