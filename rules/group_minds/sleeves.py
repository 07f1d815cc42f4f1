"""The body that carries an ego's ware."""

from msgspec.structs import replace

from rules.characters.character import Character
from rules.engine.table import Table


async def at_home(table: Table, ego_id: str) -> Character:
    """An ego in any state, in its own morph even while it jams another. Not for saving."""
    return await table.sleeved(replace(await table.ego(ego_id), jamming=None))
