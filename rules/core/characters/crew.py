"""The egos in one morph, and which of them holds what."""

from enum import StrEnum

from msgspec.structs import replace

from rules.core.base.names import numbered
from rules.core.base.records import Document, Record
from rules.core.characters.body import Body

MOVEMENT = "Movement"
PERCEPTION = "Perception"
FORE = "The fore"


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
    keeper: str = ""  # Whose morph it was when the last ego came aboard.

    @property
    def caption(self) -> str:
        return "Shared body"

    @property
    def ego_ids(self) -> list[str]:
        return [rider.ego_id for rider in self.riders]

    @property
    def primary(self) -> str:
        return self.riders[0].ego_id

    @property
    def host(self) -> str:
        """Whose morph it is, whoever is the primary. If they go, it passes to the primary."""
        if self.keeper:
            return self.keeper if self.keeper in self.ego_ids else self.primary
        return next((rider.ego_id for rider in self.riders if not rider.came_from), self.primary)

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
        return frozenset(map(rider_key, self.ego_ids))


def functions_of(body: Body) -> tuple[str, ...]:
    return MOVEMENT, PERCEPTION, *built_in_weapons(body)


def built_in_weapons(body: Body) -> dict[str, str]:
    """Each weapon that is built into a morph, and the skill that it takes."""
    weapons = dict.fromkeys(body.model.natural_attacks, "Melee")
    for ware in body.ware:
        name, _, detail = ware.partition(" (")
        entry = body.catalog.weapons.get(ware)
        if entry or "mounted" in detail:
            weapons[numbered(name, weapons)] = (entry and entry.skill) or "Guns"
    return weapons


def rider_key(ego_id: str) -> str:
    return f"rider:{ego_id}"
