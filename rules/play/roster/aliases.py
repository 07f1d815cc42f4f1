"""Hidden NPCs whom the players have met, and so can target under an alias."""

import re

from msgspec.structs import replace

from rules.core.base.names import clean, match, numbered
from rules.core.characters.character import Character
from rules.core.characters.ego import IN_PLAY, MET, Ego
from rules.core.engine.table import Table
from rules.play.roster.finding import find_ego, is_name
from rules.play.roster.gathering import ids_in, names_in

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
    ego = await met_as(table, typed) or await find_ego(table, typed, own_first=False)
    return await table.character(ego.id)


async def target_ids(table: Table, typed: str) -> list[str]:
    """As `targeted`, for a list of names, aliases and groups."""
    found: list[str] = []
    for name in [typed] if await met_as(table, typed) else await names_in(table, typed):
        met = await met_as(table, name)
        found += [met.id] if met else await ids_in(table, name, own_first=False)
    return list(dict.fromkeys(found))


async def met_as(table: Table, typed: str) -> Ego | None:
    """The hidden NPC in view who goes by that alias.

    The first of a group to be met has an alias with no number, and answers to 1 as well.
    """
    met = {ego.alias: ego for ego in await table.store.find(Ego, MET)}
    first = match(re.sub(r"(?<!\d)1\s*$", "", typed), met)
    alias = match(typed, met) or (first if first and not await is_name(table, typed) else None)
    return met[alias] if alias else None


async def aliases(table: Table) -> list[str]:
    """What the actor knows the hidden NPCs in view by, if not by their names."""
    return [ego.alias for ego in await table.store.find(Ego, MET) if not table.controls(ego)]
