"""The egos in one morph, and which of them holds what."""

from enum import StrEnum

from msgspec.structs import replace

from rules.core.base.names import numbered
from rules.core.base.records import Document, Record
from rules.core.base.refusal import Refusal
from rules.core.characters.body import Body
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.engine.secrets import access
from rules.core.engine.table import Table

MOVEMENT = "Movement"
PERCEPTION = "Perception"
FORE = "The fore"
MAX_GHOSTRIDERS = 5
MAX_PERSONALITIES = 3


class Sharing(StrEnum):
    """The ware that lets a morph be shared."""

    CONTROLS = "Multi-Ego Controls"
    PERSONALITIES = "Multiple Personalities"


class Rider(Record):
    """An ego in a shared body, and the morph that it left in storage to come there."""

    ego_id: str
    came_from: str | None = None


class Hold(Record):
    """A function, who controls it, and from when they can use it."""

    function: str
    ego_id: str
    usable_at: int = 0


class Crew(Document):
    """Those who share a morph, kept under its id. The first is the primary."""

    riders: tuple[Rider, ...]
    sharing: Sharing
    assignments: tuple[Hold, ...] = ()
    dead: bool = False

    @property
    def caption(self) -> str:
        return "Shared body"

    @property
    def ego_ids(self) -> list[str]:
        return [rider.ego_id for rider in self.riders]

    @property
    def primary(self) -> str:
        return self.riders[0].ego_id

    def rider(self, ego_id: str) -> Rider:
        return self.riders[self.ego_ids.index(ego_id)]

    def holds(self, body: Body) -> tuple[Hold, ...]:
        """Every function. The primary has those that were never assigned."""
        if self.dead:
            return ()
        own = (FORE,) if self.sharing is Sharing.PERSONALITIES else functions_of(body)
        held = {name: Hold(name, self.primary) for name in own}
        return tuple((held | {hold.function: hold for hold in self.assignments}).values())

    def with_hold(self, hold: Hold) -> "Crew":
        others = (h for h in self.assignments if h.function != hold.function)
        return replace(self, assignments=(*others, hold))

    def keys(self) -> frozenset[str]:
        return frozenset(map(_rider_key, self.ego_ids))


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


def functions_of(body: Body) -> tuple[str, ...]:
    return MOVEMENT, PERCEPTION, *weapons_of(body)


def weapons_of(body: Body) -> dict[str, str]:
    """Each weapon that is built into a morph, and the skill that it takes."""
    weapons = dict.fromkeys(body.model.natural_attacks, "Melee")
    for ware in body.ware:
        name, _, detail = ware.partition(" (")
        entry = body.catalog.weapons.get(ware)
        if entry or "mounted" in detail:
            weapons[numbered(name, weapons)] = (entry and entry.skill) or "Guns"
    return weapons


async def crew_of(table: Table, ego_id: str) -> Crew | None:
    return next(iter(await table.store.find(Crew, _rider_key(ego_id))), None)


async def crew_around(table: Table, character: Character) -> Crew:
    """The crew that a character is part of, for a rule that needs one."""
    crew = await crew_of(table, character.id)
    if crew is None or await _seems_alone(table, crew, character.id):
        raise Refusal(f"{character.name} shares no body. /body join moves an ego into one.")
    return crew


async def body_of(table: Table, crew: Crew) -> Body:
    return (await table.at_home(await table.ego(crew.primary))).sleeve


async def holds_of(table: Table, ego: Ego) -> tuple[Hold, ...] | None:
    """Every function of the shared body that an ego acts through, or None if it is not in one."""
    crew = await table.store.get(Crew, ego.morph_id) if ego.morph_id and not ego.jamming else None
    return crew.holds(await body_of(table, crew)) if crew and ego.id in crew.ego_ids else None


async def is_in_background(table: Table, ego: Ego) -> bool:
    """Whether another personality is at the fore, which closes this one to psi."""
    return any(h.function == FORE and h.ego_id != ego.id for h in await holds_of(table, ego) or ())


async def _seems_alone(table: Table, crew: Crew, ego_id: str) -> bool:
    """Whether the only others aboard are hidden from the actor, and hold nothing."""
    others = [await table.ego(other) for other in crew.ego_ids if other != ego_id]
    if ego_id != crew.primary or any(access(table.viewer, ego) for ego in others):
        return False
    return all(hold.ego_id == ego_id for hold in crew.assignments)


def _rider_key(ego_id: str) -> str:
    return f"rider:{ego_id}"
