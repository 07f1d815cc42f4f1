"""Hidden NPCs whom the players have met, and so can target under an alias."""

from msgspec.structs import replace

from rules.cast.finding import named
from rules.characters.character import Character
from rules.characters.ego import MET, Ego
from rules.engine.names import fold, numbered
from rules.engine.table import Table


async def meet(table: Table, ego_id: str) -> None:
    """A hidden NPC steps into view, under an alias that no other one in view has."""
    ego = await table.ego(ego_id)
    if ego.alias and not ego.met:
        taken = (other.alias for other in await table.store.find(Ego, MET))
        table.store.put(replace(ego, alias=numbered(ego.alias, taken), met=True))


async def targeted(table: Table, typed: str) -> Character:
    """Anyone's character by name, or a hidden one whom the players have met by its alias."""
    for ego in await table.store.find(Ego, MET):
        if fold(ego.alias) == fold(typed):
            return await table.character(ego.id)
    return await named(table, typed)


async def aliases(table: Table) -> list[str]:
    """What the actor knows the hidden NPCs in view by, if not by their names."""
    return [ego.alias for ego in await table.store.find(Ego, MET) if not table.controls(ego)]
