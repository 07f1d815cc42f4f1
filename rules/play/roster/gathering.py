"""From "party", "everyone", a group or a list of names to the characters that are meant."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from rules.core.base.lists import items_in
from rules.core.base.names import fold, unquoted
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Listing
from rules.core.engine.events import Notice
from rules.core.engine.table import Table
from rules.play.roster.finding import (
    EVERYONE,
    PARTY,
    acting,
    active_ego,
    find_ego,
    is_name,
    visible,
)
from rules.play.roster.groups import known_npcs, members_of

MAX_GATHERED = 25


async def gather(table: Table, typed: str | None, most: int = MAX_GATHERED) -> list[Character]:
    """The characters in a list of names and groups. By default, the party."""
    ego_ids = await ids_in(table, typed or PARTY)
    if len(ego_ids) > most:
        raise Refusal(f"That is {len(ego_ids)} characters. Name {most} at most.")
    return [await table.character(ego_id) for ego_id in ego_ids]


async def for_each(
    table: Table, typed: str | None, rule: Callable[[Table, str | None], Awaitable[object]]
) -> None:
    """Run a rule that takes one character's name, for each in a list that the actor may act as.

    One for whom it is refused is passed over, unless that is all of them. The actor learns why.
    """
    if not (typed and await _is_several(table, typed)):
        await rule(table, typed)
        return
    characters = [await acting(table, character.id) for character in await gather(table, typed)]
    audience, refusals = table.audience, []
    for character in characters:
        table.audience = audience
        try:
            with table.attempt():
                await rule(table, character.id)
        except Refusal as refusal:
            refusals.append(refusal)
    if len(refusals) == len(characters):
        raise refusals[0]
    if refusals:
        table.answer_privately()
        table.tell(Notice("Passed over", tuple(dict.fromkeys(map(str, refusals)))))
        table.audience = audience


async def ids_in(table: Table, typed: str, *, own_first: bool = True) -> list[str]:
    """The ids of those in a list of names and groups, each once."""
    found: list[str] = []
    for name in await names_in(table, typed):
        found += await _group(table, name) or [
            (await find_ego(table, name, own_first=own_first)).id
        ]
    return list(dict.fromkeys(found))


async def npc_ids(table: Table, typed: str) -> list[str]:
    """As `ids_in`, where only NPCs will do, so that a namesake among the players' is no doubt."""
    npcs, found = await known_npcs(table), list[str]()
    for name in await names_in(table, typed):
        found += [n.id for n in npcs if fold(n.name) == fold(name)] or await ids_in(table, name)
    for ego_id in found:
        ego = (await table.character(ego_id)).ego
        if ego.owner:
            raise Refusal(f"{ego.name} is {ego.owner.name}'s. /fork take makes them an NPC.")
    return list(dict.fromkeys(found))


async def names_in(table: Table, typed: str) -> list[str]:
    """The names in a list. One that has a comma of its own is read whole, alone or in quotes."""
    names = [unquoted(name) for name in items_in(typed)]
    return names if names and not await is_name(table, typed) else [typed]


async def played(table: Table) -> list[Listing]:
    """Every player's characters in play, by player and then by name."""
    owned = {c: fold(c.owner.name) for c in await visible(table) if c.owner}
    return sorted(owned, key=lambda c: (owned[c], fold(c.name)))


async def _is_several(table: Table, typed: str) -> bool:
    return len(await names_in(table, typed)) > 1 or bool(await _group(table, typed))


async def _group(table: Table, name: str) -> list[str]:
    """Those whom a word stands for. A character's own name stands for no group."""
    if await is_name(table, name):
        return []
    if fold(name) not in (PARTY, EVERYONE):
        return await members_of(table, name)
    if not (everyone := await played(table)):
        raise Refusal("No player has a character yet. They can take one with /character sample.")
    return await _party(table, everyone) if fold(name) == PARTY else [c.id for c in everyone]


async def _party(table: Table, everyone: list[Listing]) -> list[str]:
    """Whom each player plays in this channel; all of theirs, if they have not chosen."""
    party = []
    for player in {c.owner.id: c.owner for c in everyone if c.owner}.values():
        own = [c.id for c in everyone if c.owner_id == player.id]
        active = await active_ego(replace(table, actor=player, roles=frozenset()))
        party += [active.id] if active and active.id in own else own
    return party
