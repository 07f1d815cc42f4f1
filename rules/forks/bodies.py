"""The morphs that forks take and leave."""

from msgspec.structs import replace

from rules.cast.roster import stored_morphs
from rules.characters.ego import Ego, sleeve_key
from rules.characters.morph import Morph
from rules.engine.table import Table
from rules.forks.lineage import known_kin, line_of

DIGIMORPH = "Digimorph"


async def spare_morphs(table: Table, ego: Ego) -> list[Morph]:
    """The stored morphs of an ego and of its ancestors, as far as the actor may use them."""
    keepers = [
        older
        for older in await line_of(table, ego)
        if table.controls(older) and await known_kin(table, ego, older, table.viewer)
    ]
    return [m for keeper in keepers for m in await stored_morphs(table, keeper.id)]


async def vacate(table: Table, ego_id: str, keeper: str) -> str:
    """Take an ego out of its morph. Returns the model, if the morph goes into storage."""
    ego = await table.ego(ego_id)
    table.store.put(replace(ego, morph_id=None))
    for stored in await stored_morphs(table, ego_id):
        table.store.put(replace(stored, keeper=keeper))
    morph = await table.store.get(Morph, ego.morph_id) if ego.morph_id else None
    if morph is None or await table.store.find(Ego, sleeve_key(morph.id)):
        return ""
    if morph.model == DIGIMORPH and not (morph.ware or morph.traits):
        table.store.remove(morph)
        return ""
    table.store.put(replace(morph, keeper=keeper))
    return morph.model
