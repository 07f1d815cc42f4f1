"""All aptitudes are 15, so a check is 45. Nobody has a pool point unless a test gives one."""

import pytest

from tests.support.moves import npc

# Durability 200 is a Wound Threshold of 40, so that most hits need no check.
STURDY = {"model": "Flat", "durability": 200}
SKILLS = {"Guns": 60, "Melee": 60, "Athletics": 50, "Fray": 50}


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills=SKILLS, gear=["Medium Pistol", "Knife"], morph=STURDY)
    return alice


@pytest.fixture
async def una(bob):
    skills = {"Fray": 60, "Melee": 40, "Athletics": 80, "Guns": 60}
    await bob.bring("Una", skills=skills, gear=["Armor Vest (Light)"], morph=STURDY)
    return bob


@pytest.fixture
async def guard(gm):
    """Every skill is 50, so Fray is 25 against a gun. No armor."""
    await gm(npc, "Guard", durability=200, threat=0, gear="Heavy Pistol")


@pytest.fixture
async def guards(gm):
    await gm(npc, "Guard", count=3, durability=200, threat=0, gear="Heavy Pistol")
