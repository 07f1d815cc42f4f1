"""The picture of a fight: a line for each place, with its health, conditions and what waits."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Self

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.characters.tracks import BodyState, Track, damage_track
from rules.core.engine.events import Concealable, Event
from rules.core.engine.table import Table
from rules.table.initiative.fight import Fight, Slot, Turn, VisibleState
from rules.table.initiative.order import Fighter, TurnGroup, as_seen, opening_round, to_come
from rules.table.initiative.unfinished import open_prompts


class TurnStatus(StrEnum):
    """Where a line of the tracker stands in the round."""

    OVER = auto()
    NOW = auto()
    COMING = auto()
    IDLE = auto()  # Has no turn in it.


class Rung(Record, Concealable):
    """One line of the tracker, for those of one place who look alike."""

    who: tuple[Who, ...]
    count: int | None
    progress: TurnStatus
    slot: Slot = Slot.USUAL
    mental: bool = False
    notes: tuple[str, ...] = ()
    secret: bool = False
    bearing: VisibleState = VisibleState()
    damage: tuple[Track, ...] = ()  # One for each, if the viewer may have the numbers.
    is_npc: bool = False
    awaited: bool = False

    def masked(self, user_id: int | None) -> Self:
        count = None if self.secret else self.count
        return replace(self, count=count, damage=() if self.is_npc else self.damage)


class OrderShown(Tagged, Event):
    """A round from top to bottom. Before the fight begins, it is the round that will open it."""

    round: int
    begun: bool
    rungs: tuple[Rung, ...]

    @property
    def survives_masking(self) -> bool:
        return True

    @property
    def has_more_for_gms(self) -> bool:
        return any(rung.is_npc for rung in self.rungs)


async def order_shown(table: Table, fight: Fight, places: list[TurnGroup]) -> OrderShown:
    round_ = fight.current.round if fight.current else opening_round(fight)
    awaited = {p.ego_id for p in await open_prompts(table, fight) if p.audience.is_public}
    rungs = []
    for turn, progress in _turns(fight, places, round_):
        for place in places:
            alike: dict[Rung, list[tuple[Who, tuple[Track, ...]]]] = {}
            for fighter in place.among(turn.egos):
                count = fighter.count if fighter.combatant.squad else place.leader.count
                own = Rung((), count, progress, turn.slot, turn.mental)
                if turn.slot is not Slot.EXTRA:
                    own = await _described(table, own, fighter, _notes(fight, fighter, round_))
                look = replace(own, damage=(), awaited=fighter.id in awaited)
                alike.setdefault(look, []).append((fighter.character.who, own.damage))
            for look, members in alike.items():
                who, damage = tuple(w for w, _ in members), tuple(t for _, d in members for t in d)
                rungs.append(replace(look, who=who, damage=damage, secret=place.is_secret))
    return OrderShown(round_, bool(fight.current), tuple(rungs))


def _turns(fight: Fight, places: list[TurnGroup], round_: int) -> list[tuple[Turn, TurnStatus]]:
    taken = fight.taken(round_)
    turns = [
        *((turn, TurnStatus.OVER) for turn in taken[:-1]),
        *((turn, TurnStatus.NOW) for turn in taken[-1:]),
        *((turn, TurnStatus.COMING) for turn in to_come(fight, places, round_)),
    ]
    idle = fight.present.keys() - {ego for turn, _ in turns for ego in turn.egos}
    return [*turns, (Turn(round_, Slot.USUAL, tuple(idle)), TurnStatus.IDLE)]


async def _described(table: Table, line: Rung, fighter: Fighter, notes: Iterator[str]) -> Rung:
    """The line with one fighter's state. Nobody is told whether an NPC who is down is dead."""
    ego = fighter.character.ego
    seen = await as_seen(table, fighter)
    body = await table.at_home(ego)
    is_down = seen.state is BodyState.DOWN
    return replace(
        line,
        notes=() if is_down and not ego.owner else tuple(notes),
        bearing=VisibleState(seen.state) if fighter.out else seen,
        damage=(damage_track(body),) if body.morph else (),
        is_npc=ego.owner is None,
    )


def _notes(fight: Fight, fighter: Fighter, round_: int) -> Iterator[str]:
    holding = {
        "jammed": fighter.is_jammed,
        "delaying": fighter.id in fight.delaying,
        "surprised": fighter.id in fight.surprised,
        "first next round": bool(fight.bought(round_ + 1, Slot.FIRST, fighter.id)),
    }
    yield from [fighter.out] if fighter.out else (note for note in holding if holding[note])
