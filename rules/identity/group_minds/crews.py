"""How many egos a morph holds, and finding the crew that an ego is part of."""

from rules.core.base.refusal import Refusal
from rules.core.characters.body import Body
from rules.core.characters.character import Character
from rules.core.characters.crew import FORE, Crew, Hold, Sharing, rider_key
from rules.core.engine.secrets import access
from rules.core.engine.table import Table

MAX_GHOSTRIDERS = 5
MAX_PERSONALITIES = 3


def sharing_of(body: Body) -> Sharing | None:
    """How a morph can be shared. With both kinds of ware, the one that holds more egos."""
    best = max(Sharing, key=lambda sharing: extra_egos(body, sharing))
    return best if extra_egos(body, best) else None


def extra_egos(body: Body, sharing: Sharing) -> int:
    if sharing is Sharing.PERSONALITIES:
        return min(MAX_PERSONALITIES, body.has(sharing))
    if body.has(sharing) and not body.has_biological_brain:
        return min(MAX_GHOSTRIDERS, body.has("Ghostrider Module"))
    return 0


async def crew_of(table: Table, ego_id: str) -> Crew | None:
    return next(iter(await table.store.find(Crew, rider_key(ego_id))), None)


async def crew_around(table: Table, character: Character) -> Crew:
    """The crew that a character is part of, for a rule that needs one."""
    crew = await crew_of(table, character.id)
    if crew is None or await _seems_alone(table, crew, character.id):
        raise Refusal(f"{character.name} shares no body. /body join moves an ego into one.")
    return crew


async def body_of(table: Table, crew: Crew) -> Body:
    return (await table.at_home(await table.ego(crew.primary))).sleeve


async def holds_of(table: Table, character: Character) -> tuple[Hold, ...] | None:
    """Every function of the shared body that a character acts through, if it is in one."""
    if character.body is None or character.is_remote:
        return None
    crew = await table.store.get(Crew, character.body.morph.id)
    return crew.holds(character.body) if crew and character.id in crew.ego_ids else None


async def is_in_background(table: Table, character: Character) -> bool:
    """Whether another personality is at the fore, which closes this one to psi."""
    holds = await holds_of(table, character) or ()
    return any(hold.function == FORE and hold.ego_id != character.id for hold in holds)


async def _seems_alone(table: Table, crew: Crew, ego_id: str) -> bool:
    """Whether the only others aboard are hidden from the actor, and hold nothing."""
    others = [await table.ego(other) for other in crew.ego_ids if other != ego_id]
    if ego_id != crew.primary or any(access(table.viewer, ego) for ego in others):
        return False
    return all(hold.ego_id == ego_id for hold in crew.assignments)
