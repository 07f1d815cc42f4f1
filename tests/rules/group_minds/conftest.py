"""Egos with the ware for a hypermesh."""

import pytest

from rules.core.engine.events import Visibility
from rules.identity.group_minds.hypermesh import join
from rules.identity.group_minds.mesh_status import Mind, show_mesh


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
        await player.acts(join, "Chorus", dice=[20])


@pytest.fixture
def minds():
    """The minds of a mesh by name, as a player is shown them."""

    async def shown(player, mesh=None):
        told = await player(show_mesh, mesh, None, Visibility.PUBLIC)
        return {mind.who.name: mind for mind in told.seen_by(player).all(Mind)}

    return shown
