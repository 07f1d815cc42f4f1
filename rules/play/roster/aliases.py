"""Hidden NPCs whom the players have met, and so can target under an alias."""

from msgspec.structs import replace

from rules.core.base.names import clean, fold, numbered
from rules.core.characters.character import Character
from rules.core.characters.ego import IN_PLAY, MET, Ego
from rules.core.engine.table import Table
from rules.play.roster.finding import named

DEFAULT_ALIAS = "Someone"


def alias_for(typed: str | None, *, hidden: bool) -> str:
    """The alias of a new NPC, or nothing if it is not hidden. To give one is to hide."""
    return clean(typed, "alias") if typed else DEFAULT_ALIAS if hidden else ""


async def meet(table: Table, ego_id: str) -> None:
    """Bring a hidden NPC into view, under an alias that nobody else in view goes by."""
    ego = await table.ego(ego_id)
    if ego.alias and not ego.met:
        taken = [other.alias for other in await table.store.find(Ego, MET)]
        taken += (
            c.name
            for c in await table.store.roster()
            if c.state in IN_PLAY and not c.alias and c.id != ego_id
        )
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
