"""A mission: its terms, who is on it, and how ready each of them is."""

from enum import StrEnum, auto

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Document, Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.identity.morphs.acquiring import Wishes, acquire
from rules.identity.morphs.bank import BodyBank, bank_of
from rules.identity.morphs.departures import departure_of
from rules.identity.morphs.gear_points import gear_points_left
from rules.table.missions.egocasting import egocast
from rules.table.missions.gear_bill import loadout_of
from rules.table.missions.gear_shop import shop_for_gear

RUNNING = "running"


class Mission(Document):
    """One mission. Its id is its board's, and its other terms are the body bank's."""

    ego_ids: tuple[str, ...]
    egocast: bool = True
    backed_up: tuple[str, ...] = ()
    content: tuple[str, ...] = ()  # Those who are ready without shopping.
    is_over: bool = False

    @property
    def caption(self) -> str:
        return "The mission"

    def keys(self) -> frozenset[str]:
        return frozenset(() if self.is_over else (RUNNING,))


class Readiness(StrEnum):
    """What a character has yet to do."""

    TO_EGOCAST = auto()
    TO_SLEEVE = auto()
    TO_SHOP = auto()
    READY = auto()


class Agent(Record):
    """One line of a mission's board."""

    who: Who
    readiness: Readiness
    morph: str
    gear_points: int
    backed_up: bool


class MissionShown(Tagged, Event):
    """A mission's terms, and who is ready."""

    bank: BodyBank
    agents: tuple[Agent, ...]
    egocast: bool = False
    is_over: bool = False


async def running_mission(table: Table) -> Mission | None:
    return next(iter(await table.store.find(Mission, RUNNING)), None)


async def agents_on(table: Table, mission: Mission) -> list[Character]:
    """Those on a mission who are still in play, and known to the table."""
    egos = [await table.store.get(Ego, ego_id) for ego_id in mission.ego_ids]
    return [await table.at_home(ego) for ego in egos if ego and ego.is_active and not ego.alias]


async def readiness_of(table: Table, mission: Mission, character: Character) -> Readiness:
    number, departure = (await bank_of(table)).mission, await departure_of(table, character.id)
    if character.morph and character.is_dead:
        return Readiness.TO_SLEEVE
    if character.morph and character.id in mission.content:
        return Readiness.READY
    if mission.egocast and not (departure and departure.mission == number):
        return Readiness.TO_EGOCAST
    if character.morph is None:
        return Readiness.TO_SLEEVE
    has_shopped = (await loadout_of(table, character.id)).mission == number
    return Readiness.READY if has_shopped else Readiness.TO_SHOP


async def mission_shown(table: Table, mission: Mission) -> MissionShown:
    if mission.is_over:
        return MissionShown(BodyBank(""), (), is_over=True)
    agents = [
        Agent(
            character.who,
            await readiness_of(table, mission, character),
            character.morph.model if character.morph else "",
            await gear_points_left(table, character),
            character.id in mission.backed_up,
        )
        for character in await agents_on(table, mission)
    ]
    return MissionShown(replace(await bank_of(table), fallen=()), tuple(agents), mission.egocast)


async def get_ready(table: Table, mission: Mission, character: Character) -> None:
    """Take a character's next step: the egocast, the body bank or the shop."""
    mission = _with_agent(table, mission, character)
    match await readiness_of(table, mission, character):
        case Readiness.TO_EGOCAST:
            await egocast(table, character)
        case Readiness.TO_SLEEVE:
            await acquire(table, character, Wishes())
        case _:
            await shop_for_gear(table, character)


def go_as_is(table: Table, mission: Mission, character: Character) -> None:
    """Count a character as ready with the morph and the gear that they have."""
    if character.morph is None or character.is_dead:
        raise Refusal(f"{character.name} needs a morph first. Press Get ready.")
    mission = _with_agent(table, mission, character)
    table.store.put(replace(mission, content=_plus(mission.content, character.id)))


def _with_agent(table: Table, mission: Mission, character: Character) -> Mission:
    """The mission, which a latecomer has joined."""
    if character.id not in mission.ego_ids:
        table.store.put(mission := replace(mission, ego_ids=(*mission.ego_ids, character.id)))
    return mission


def _plus(ids: tuple[str, ...], ego_id: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*ids, ego_id)))
