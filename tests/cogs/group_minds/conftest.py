import pytest


@pytest.fixture
def npc(group, gm):
    """Brings an NPC, which is hidden if it has an alias."""

    async def bring(name, alias="", **sheet):
        await gm.bring(name, **sheet)
        await group.alter(name, owner=None, alias=alias)

    return bring


@pytest.fixture
def wired():
    """A flat, which has no pools of its own, with the ware."""
    return {"model": "Flat", "ware": ["Hypermesh Link"]}


@pytest.fixture
async def chorus(alice, bob, cara, wired):
    """Sava and Hex are at ease in the mesh Chorus. Io is outside it."""
    await alice.bring("Sava", morph=wired, skills={"Guns": 30, "Deceive": 40})
    await bob.bring("Hex", morph=wired, skills={"Guns": 70, "Kinesics": 50})
    await cara.bring("Io", morph=wired, skills={"Guns": 60, "Kinesics": 60})
    for player in (alice, bob):
        await player("hypermesh join", 20, mesh="Chorus")
