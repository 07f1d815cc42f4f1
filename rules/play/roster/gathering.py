"""From "party", "everyone", a group or a list of names to the characters that are meant."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from rules.core.base.lists import items_in
from rules.core.base.names import fold, unquoted
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import PLAYING, Ego, Listing
from rules.core.engine.events import Notice
from rules.core.engine.secrets import access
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


async def party(table: Table) -> list[Ego]:
    """Whom each player plays in this channel.

    One who has not chosen brings all of theirs that are not openly forks, or else the eldest.
    A GM's own are no part of the party, unless there is no one else.
    """
    owned = [(ego.owner, ego) for ego in await table.store.find(Ego, PLAYING) if ego.owner]
    players = {owner.id: owner for owner, _ in owned}
    seated = [p for p in players.values() if not table.campaign.has_gm(p.id)] or players.values()
    members = []
    for player in sorted(seated, key=lambda player: fold(player.name)):
        own = [ego for owner, ego in owned if owner.id == player.id and access(table.viewer, ego)]
        active = await active_ego(replace(table, actor=player, roles=frozenset()))
        chosen = [ego for ego in own if active and ego.id == active.id]
        members += chosen or [ego for ego in own if not is_known_fork(ego)] or own[:1]
    return members


def is_known_fork(ego: Ego) -> bool:
    """Whether an ego is openly a fork. To pass over a secret one would give it away."""
    return ego.lineage is not None and not ego.lineage.secret


async def played(table: Table) -> list[Listing]:
    """Every player's characters in play, by player and then by name."""
    owned = {c: fold(c.owner.name) for c in await visible(table) if c.owner and not c.serves}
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
    if fold(name) == PARTY:
        return [ego.id for ego in await party(table)]
    return [listing.id for listing in everyone]
