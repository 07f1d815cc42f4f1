"""From "party", "everyone" or a list of names to the characters that a GM means."""

from dataclasses import replace

from rules.core.base.names import fold
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Listing
from rules.core.engine.table import Table
from rules.play.roster.finding import active_ego, visible
from rules.play.roster.groups import ids_named, names_in

PARTY = "party"
EVERYONE = "everyone"
MAX_GATHERED = 25


async def gather(table: Table, typed: str | None, most: int = MAX_GATHERED) -> list[Character]:
    """The characters named, of whom an NPC group counts as its members. By default, the party."""
    names = await names_in(table, typed or PARTY)
    ego_ids = dict.fromkeys([ego_id for name in names for ego_id in await _meant(table, name)])
    if len(ego_ids) > most:
        raise Refusal(f"That is {len(ego_ids)} characters. Name {most} at most.")
    return [await table.character(ego_id) for ego_id in ego_ids]


async def played(table: Table) -> list[Listing]:
    """Every player's characters in play, by player and then by name."""
    owned = {c: fold(c.owner.name) for c in await visible(table) if c.owner}
    return sorted(owned, key=lambda c: (owned[c], fold(c.name)))


async def _meant(table: Table, name: str) -> list[str]:
    if fold(name) not in (PARTY, EVERYONE):
        return await ids_named(table, name)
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
