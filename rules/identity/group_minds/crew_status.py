"""A shared body as it stands: who is in it, who holds what, and what they share."""

from enum import Enum, auto
from typing import Self

from msgspec.structs import replace

from rules.core.base.durations import TURN
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import listed
from rules.core.characters.character import Character
from rules.core.characters.crew import Crew, Hold, Sharing
from rules.core.characters.ego import Ego
from rules.core.characters.points import Gauge, gauges
from rules.core.characters.tracks import Track, damage_track
from rules.core.engine.events import Concealable, Event
from rules.core.engine.table import Table
from rules.identity.group_minds.crews import body_of, crew_around, crew_of, extra_egos
from rules.play.sheets.sheet import Remark


class CrewChange(Enum):
    """What has just happened in a shared body."""

    BOARDED = auto()
    ASSIGNED = auto()
    CAME_FORWARD = auto()
    PROMOTED = auto()
    DIED = auto()


class News(Record):
    """A move, whom it was about, and the function if it was about one."""

    move: CrewChange
    who: Who
    function: str = ""


class Station(Record, Concealable):
    """One ego's part in a shared body. Players see a hidden one only while it holds something."""

    who: Who
    primary: bool
    initiative: int | None
    usable: tuple[str, ...]
    next_turn: tuple[str, ...]

    def masked(self, user_id: int | None) -> Self | None:
        if not self.who.alias:
            return self
        return replace(self, initiative=None) if self.usable or self.next_turn else None


class BodyShown(Tagged, Event):
    """A shared body, after a change or on request. The pools are the morph's alone."""

    model: str
    sharing: Sharing
    room: int
    stations: tuple[Station, ...]
    pools: tuple[Gauge, ...]
    health: Track
    news: News | None = None

    @property
    def takes(self) -> int:
        return TURN if any(station.next_turn for station in self.stations) else 0

    @property
    def survives_masking(self) -> bool:
        """Whether players may see it: not when its being there would give a hidden ego away."""
        if self.news and self.news.move is CrewChange.BOARDED and self.news.who.alias:
            return False
        seen = [station for station in self.stations if station.masked(None)]
        return len(seen) > 1 and not all(station.who.alias for station in seen)


async def show_body(table: Table, character: Character) -> None:
    await tell_of(table, await crew_around(table, character))


async def tell_of(table: Table, crew: Crew, news: News | None = None) -> None:
    body = await body_of(table, crew)
    egos = [await table.ego(ego_id) for ego_id in crew.ego_ids]
    holds, now = crew.holds(body), table.campaign.now
    stations = tuple(
        _station(Character(ego, body.morph, table.catalog), crew, holds, now) for ego in egos
    )
    vacant = Character(Ego("", "", egos[0].aptitudes, flex=0), body.morph, table.catalog)
    room = 1 + extra_egos(body, crew.sharing)
    pools = tuple(gauge for gauge in gauges(vacant) if gauge.rating)
    table.tell(
        BodyShown(body.morph.model, crew.sharing, room, stations, pools, damage_track(vacant), news)
    )


def _station(character: Character, crew: Crew, holds: tuple[Hold, ...], now: int) -> Station:
    own = [hold for hold in holds if hold.ego_id == character.id]
    return Station(
        character.who,
        character.id == crew.primary,
        character.without_conditions(lambda condition: condition.secret).current_initiative,
        tuple(hold.function for hold in own if hold.usable_at <= now),
        tuple(hold.function for hold in own if hold.usable_at > now),
    )


async def remark_on_body(table: Table, sheet: tuple[Ego, list[Remark]]) -> None:
    ego, remarks = sheet
    crew = await crew_of(table, ego.id)
    if crew is None:
        return
    others = [await table.ego(other) for other in crew.ego_ids if other != ego.id]
    if company := listed(other.name for other in others if not other.alias):
        held = (h.function for h in crew.holds(await body_of(table, crew)) if h.ego_id == ego.id)
        remarks.append(Remark("Shared body", f"With {company}"))
        remarks.append(Remark("Shared body", f"Holds: {listed(held) or 'nothing'}"))
