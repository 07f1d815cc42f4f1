"""All aptitudes are 15, so a check is 45. Nobody has a pool point unless a test gives one."""

import pytest

from tests.support.moves import npc


@pytest.fixture
async def ivo(alice):
    skills = {"Guns": 60, "Melee": 60, "Athletics": 50, "Persuade": 50, "Perceive": 40}
    await alice.bring("Ivo", skills=skills, morph={"model": "Flat", "durability": 200})
    return alice


@pytest.fixture
async def una(bob):
    await bob.bring("Una")
    return bob


@pytest.fixture
async def guard(gm):
    """A biomorph with 10 kinetic armor, whom no hit here wounds."""
    await gm(npc, "Guard", durability=200, threat=0, gear="Armor Vest (Light)")
