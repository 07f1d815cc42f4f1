"""Who is linked to whom by Swarm Mind, and who may know of it."""

from collections.abc import Iterable

from rules.core.base.names import fold
from rules.core.base.records import Document
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.engine.consent import Proposal, with_consent
from rules.core.engine.events import Audience, Notice, SecretRoll, Visibility
from rules.core.engine.secrets import private_to
from rules.core.engine.table import Table
from rules.play.roster.finding import named


class SwarmSecret(Document):
    """Kept under an async's id while the GM keeps their swarm a secret."""

    @property
    def caption(self) -> str:
        return "A swarm's secrecy"


async def reach(table: Table, *ego_ids: str) -> list[Ego]:
    """Those asyncs, then everyone linked to them, directly or through others."""
    found = {ego_id: await table.ego(ego_id) for ego_id in ego_ids}
    unexplored = list(found)
    while unexplored:
        for other in found[unexplored.pop(0)].swarm_links:
            if other not in found:
                found[other] = await table.ego(other)
                unexplored.append(other)
    return list(found.values())


async def is_marked(table: Table, egos: Iterable[Ego]) -> bool:
    return any([await table.store.get(SwarmSecret, ego.id) for ego in egos])


async def mark(table: Table, egos: Iterable[Ego], *, secret: bool) -> None:
    """Mark a swarm secret or open.

    Every member carries the mark, so that both halves of a swarm that splits stay secret.
    """
    for ego in egos:
        held = await table.store.get(SwarmSecret, ego.id)
        if secret and not held:
            table.store.put(SwarmSecret(ego.id))
        elif held and not secret:
            table.store.remove(held)


async def is_secret(table: Table, *ego_ids: str) -> bool:
    """Whether an ego's swarm is secret: on the GM's word, or while a hidden NPC is in it."""
    swarm = await reach(table, *ego_ids)
    return any(ego.alias for ego in swarm) or await is_marked(table, swarm)


async def insiders(table: Table, *ego_ids: str) -> Audience:
    """The present audience, or for a secret swarm no more than its players and the GMs."""
    if table.audience.visibility is Visibility.BLIND or not await is_secret(table, *ego_ids):
        return table.audience
    return private_to(*await reach(table, *ego_ids))


def leave_note(table: Table, audience: Audience) -> None:
    """When a player's public action turns secret, give its audience a View button."""
    if audience.is_secret and table.audience.is_public and not table.is_gm:
        table.tell(SecretRoll(table.actor, blind=False))


async def propose(table: Table, proposal: Proposal, ego_ids: list[str], audience: Audience) -> None:
    """Ask for consent before that audience."""
    egos = [await table.ego(ego_id) for ego_id in ego_ids]
    leave_note(table, audience)
    with table.addressing(audience):
        if any(ego.alias and not table.controls(ego) for ego in egos):
            table.tell(Notice("The GM is asked", ("It waits for them in /pending.",)))
        await with_consent(table, proposal, dict.fromkeys(ego_ids))


async def peers(table: Table, ego: Ego) -> list[Ego]:
    """Those who are linked directly."""
    return [await table.ego(other) for other in ego.swarm_links]


async def peer(table: Table, character: Character, typed: str) -> Character:
    """A directly linked async. A player knows a hidden one by its alias."""
    for ego in await peers(table, character.ego):
        if typed == ego.id or fold(typed) == fold(table.name_of(ego)):
            return await table.sleeved(ego)
    other = await named(table, typed)
    raise Refusal(f"{character.name} has no direct link to {other.name}.")
