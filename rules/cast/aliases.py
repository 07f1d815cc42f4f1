"""Hidden NPCs whom the players have met, and so can target under an alias."""

from msgspec.structs import replace

from rules.cast.finding import named, visible
from rules.characters.character import Character
from rules.characters.ego import Listing, State
from rules.engine.names import fold, numbered
from rules.engine.table import Table


async def meet(table: Table, ego_id: str) -> None:
    """A hidden NPC steps into view, under an alias that no other one in view has."""
    ego = await table.ego(ego_id)
    if ego.alias and not ego.met:
        taken = [other.alias for other in await _met(table)] + table.aliases_taken
        alias = numbered(ego.alias, taken)
        table.aliases_taken.append(alias)
        table.store.put(replace(ego, alias=alias, met=True))


async def targeted(table: Table, typed: str) -> Character:
    """Anyone's character by name, or a hidden one whom the players have met by its alias."""
    for listing in await _met(table):
        if fold(listing.alias) == fold(typed):
            return await table.character(listing.id)
    return await named(table, typed)


async def aliases(table: Table) -> list[str]:
    """What the actor knows the hidden NPCs in view by, if not by their names."""
    known = {listing.id for listing in await visible(table)}
    return [listing.alias for listing in await _met(table) if listing.id not in known]


async def _met(table: Table) -> list[Listing]:
    return [c for c in await table.store.roster() if c.alias and c.met and c.state is State.ACTIVE]
