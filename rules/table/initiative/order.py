"""The order of a fight: each ego's count, the places that egos share, and the turns to come."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rules.core.base.durations import MINUTE
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.characters.terms import Aptitude
from rules.core.characters.tracks import BodyState, damage_track
from rules.core.engine.glances import glancing
from rules.core.engine.table import Table
from rules.identity.psi.synchroneity import synchronized_with
from rules.play.health.conditions import Ailment, ailments, is_helpless, suffers
from rules.play.roster.alis import jammer_of
from rules.table.initiative.fight import (
    AMBUSH_ROUND,
    Combatant,
    Fight,
    Fitness,
    Slot,
    Turn,
    VisibleState,
)

ALERTED = -3  # For those who notice an ambush only just in time.
MAX_EXTRA_ACTIONS = 2


@dataclass(frozen=True)
class Fighter:
    """A combatant, read together with their sheet."""

    character: Character
    combatant: Combatant
    count: int
    out: str
    is_jammed: bool = False  # A drone that acts only in its operator's turn.

    @property
    def id(self) -> str:
        return self.character.id

    @property
    def rank(self) -> tuple[int, int, int]:
        return self.count, self.combatant.precedence, self.character.aptitudes[Aptitude.REF]


@dataclass(frozen=True)
class TurnGroup:
    """Those who take one turn together, on the first one's count."""

    fighters: tuple[Fighter, ...]

    @property
    def leader(self) -> Fighter:
        return self.fighters[0]

    @property
    def is_secret(self) -> bool:
        """Whether the count is, or would give away, a hidden NPC's."""
        return any(f.character.ego.alias or f.combatant.veiled for f in self.fighters)

    def among(self, ego_ids: Iterable[str]) -> list[Fighter]:
        wanted = set(ego_ids)
        return [fighter for fighter in self.fighters if fighter.id in wanted]


def fitness(character: Character) -> Fitness:
    out = ""
    if character.is_lost:
        out = "lost to stress"
    elif character.is_dead:
        out = "dead"
    elif character.is_down:
        out = "out of action"
    elif suffers(character, Ailment.UNCONSCIOUS):
        out = "unconscious"
    elif is_helpless(character):
        out = "incapacitated"
    return Fitness(character.current_initiative, out)


async def visible_state(table: Table, ego: Ego) -> VisibleState:
    """How an ego's own body looks: its health, its ailments and, unless hidden, brief effects."""
    character, now = await table.at_home(ego), table.campaign.now
    shown = [held for held, _ in ailments(character)]
    shown += (
        c for c in character.conditions if c.until and c.until - now < MINUTE and not ego.alias
    )
    names = dict.fromkeys(c.name.lower() for c in shown if not (c.secret or c.discreet))
    state = damage_track(character).health if character.morph else BodyState.UNHURT
    return VisibleState(state, tuple(names))


async def as_seen(table: Table, fighter: Fighter) -> VisibleState:
    """How a fighter looks to the table. A hidden one looks as they did when last noted."""
    ego = fighter.character.ego
    return fighter.combatant.seen if ego.alias else await visible_state(table, ego)


@glancing
async def fighters_of(table: Table, fight: Fight) -> list[Fighter]:
    """Those still in play, as they joined."""
    fighters = []
    for combatant in fight.present.values():
        ego = await table.store.get(Ego, combatant.ego_id)
        if ego and ego.is_active:
            character = await table.sleeved(ego)
            # If the tracker stirred as a hidden NPC was hurt, it would tell of a secret roll.
            state = combatant.noted if ego.alias else fitness(character)
            count = combatant.die + combatant.adjustment + state.initiative
            count += ALERTED * (ego.id in fight.ambush.alerted)
            is_jammed = await jammer_of(table, ego) is not None
            fighters.append(Fighter(character, combatant, count, state.out, is_jammed))
    return fighters


@glancing
async def places_of(table: Table, fight: Fight) -> list[TurnGroup]:
    """The order of play, highest first. A tie goes to the higher REF, then to who joined first."""
    unplaced = sorted(await fighters_of(table, fight), key=lambda f: f.rank, reverse=True)
    places = []
    while unplaced:
        leader, *rest = unplaced
        attuned = () if leader.out else await synchronized_with(table, leader.character.ego)
        along = {f.id for f in rest if f.id in attuned} | _keeping_step(leader, rest)
        places.append(TurnGroup((leader, *(f for f in rest if f.id in along))))
        unplaced = [f for f in rest if f.id not in along]
    return places


def to_come(fight: Fight, places: list[TurnGroup], round_: int) -> list[Turn]:
    """The turns of a round that have not begun. Nobody acts twice because their count fell."""
    return [
        Turn(round_, slot, egos, mental=all(due[ego] for ego in egos))
        for slot, due in _parts(fight, round_)
        for place in places
        if (egos := tuple(f.id for f in place.among(due) if not (f.out or f.is_jammed)))
    ]


def opening_round(fight: Fight) -> int:
    """An ambush that everyone notices earns no free action."""
    return AMBUSH_ROUND if fight.surprised else 1


def _keeping_step(leader: Fighter, rest: list[Fighter]) -> set[str]:
    """Those of the leader's group who are on its count, or below it with nobody in between."""
    squad, along, is_parted = leader.combatant.squad, set(), False
    for fighter in rest if squad else ():
        if fighter.combatant.squad != squad:
            is_parted |= not fighter.out
        elif fighter.count == leader.count or not (is_parted or leader.out):
            along.add(fighter.id)
    return along


def _parts(fight: Fight, round_: int) -> Iterator[tuple[Slot, dict[str, bool]]]:
    """Each part of a round, with who is yet to act in it, and whether only with their mind."""
    taken, acted = fight.taken(round_), fight.acted(round_)
    waiting = [ego for ego in fight.present if ego not in acted]
    if round_ == AMBUSH_ROUND:
        yield Slot.AMBUSH, {ego: False for ego in waiting if ego in fight.ambush.attackers}
        return
    first = {ego: p.mental for ego in waiting for p in fight.bought(round_, Slot.FIRST, ego)}
    yield Slot.FIRST, first
    yield Slot.USUAL, {ego: False for ego in waiting if ego not in first}
    used = [ego for turn in taken if turn.slot is Slot.EXTRA for ego in turn.egos]
    extras = {ego: fight.bought(round_, Slot.EXTRA, ego) for ego in fight.present}
    for nth in range(MAX_EXTRA_ACTIONS):
        due = {e: p[nth].mental for e, p in extras.items() if used.count(e) <= nth < len(p)}
        yield Slot.EXTRA, due
