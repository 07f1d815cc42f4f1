"""Here `group`, and so `gm`, `alice`, `bob` and `cara`, play with no Discord."""

import pytest

from data.catalog import load_catalog
from data.store.database import Database
from data.store.unit_of_work import Game
from rules.table.campaign.gms import appoint
from rules.wiring import wire
from tests.support.tabletop import Tabletop


@pytest.fixture
async def group(rng, request):
    """A campaign with a GM. Afterwards, all that the test did is undone and checked."""
    wire()
    database = await Database.in_memory()
    try:
        group = Tabletop(Game(database, load_catalog(), rng))
        await group.gm(appoint, group.gm.person)
        yield group
        if not request.node.get_closest_marker("beyond_undo"):
            await group.unwind()
    finally:
        await database.close()
