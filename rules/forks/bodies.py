"""The morphs that forks take and leave."""

from msgspec.structs import replace

from rules.characters.character import Character
from rules.characters.ego import Ego, sleeve_key
from rules.characters.morph import Morph, keeper_key
from rules.engine.names import did_you_mean, fold
from rules.engine.refusal import Refusal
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
    return [m for keeper in keepers for m in await table.store.find(Morph, keeper_key(keeper.id))]


async def take_spare(table: Table, ego: Ego, typed: str) -> Morph:
    spares = await spare_morphs(table, ego)
    morph = next((m for m in spares if typed == m.id or fold(typed) == fold(m.model)), None)
    if morph is None:
        near = did_you_mean(typed, (m.model for m in spares))
        raise Refusal(f"{ego.name} has no stored morph called “{typed}”.{near}")
    if Character(ego, morph, table.catalog).is_dead:
        raise Refusal(f"That {morph.model} is dead.")
    return replace(morph, keeper=None)


async def vacate(table: Table, ego_id: str, keeper: str) -> str:
    """Take an ego out of its morph. Returns the model, if the morph goes into storage."""
    ego = await table.ego(ego_id)
    table.store.put(replace(ego, morph_id=None))
    for stored in await table.store.find(Morph, keeper_key(ego_id)):
        table.store.put(replace(stored, keeper=keeper))
    morph = await table.store.get(Morph, ego.morph_id) if ego.morph_id else None
    if morph is None or await table.store.find(Ego, sleeve_key(morph.id)):
        return ""
    if morph.model == DIGIMORPH and not (morph.ware or morph.traits):
        table.store.remove(morph)
        return ""
    table.store.put(replace(morph, keeper=keeper))
    return morph.model
