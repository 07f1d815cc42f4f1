"""Rolling into a fight, leaving it, and the GM's word on a count."""

from typing import Self

from msgspec.structs import replace

from rules.core.base.names import fold
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.dice import Roll, roll
from rules.core.engine.events import Concealable, Event, Notice
from rules.core.engine.table import Table
from rules.play.checks.check import Modifier
from rules.play.roster.aliases import meet
from rules.play.roster.alis import with_drones
from rules.play.roster.finding import acting
from rules.play.roster.gathering import gather, ids_in
from rules.play.roster.groups import group_of
from rules.table.initiative.fight import Combatant, Fight, fight_here
from rules.table.initiative.order import Fighter, fighters_of, fitness
from rules.table.initiative.turns import advanced, announce

INITIATIVE_DIE = "1d6"
MAX_COMBATANTS = 50


class Entrant(Record, Concealable):
    """Someone who joins. With no `roll`, the die is one that was rolled earlier in the fight."""

    who: Who
    parts: tuple[Modifier, ...] = ()  # They add up to the count.
    roll: Roll | None = None

    def masked(self, user_id: int | None) -> Self:
        return type(self)(self.who) if self.who.alias else self


class JoinedFight(Tagged, Event):
    """Initiative has been rolled."""

    entrants: tuple[Entrant, ...]

    @property
    def survives_masking(self) -> bool:
        return True


class LeftFight(Tagged, Event):
    """Some are no longer in the order."""

    who: tuple[Who, ...]

    @property
    def survives_masking(self) -> bool:
        return True


async def add(table: Table, typed: str, modifier: int, *, together: bool) -> None:
    """Roll in the party, or characters and groups by name."""
    table.require_gm("add others to a fight")
    egos = [character.ego for character in await gather(table, typed, MAX_COMBATANTS)]
    await join(table, egos, modifier, together=together)


async def join(table: Table, egos: list[Ego], modifier: int = 0, *, together: bool = True) -> None:
    """Roll egos and their drones into this channel's fight. NPCs share a die, if `together`."""
    fight = await fight_here(table)
    joining = [ego for ego in await with_drones(table, egos) if ego.id not in fight.present]
    if not joining:
        who = f"{egos[0].name} is" if len(egos) == 1 else "They are all"
        raise Refusal(f"{who} in this fight already.")
    if len(await fighters_of(table, fight)) + len(joining) > MAX_COMBATANTS:
        raise Refusal(f"A fight holds {MAX_COMBATANTS} at most. /initiative leave makes room.")
    entrants = []
    for ego in joining:
        await meet(table, ego.id)
        character = await table.character(ego.id)
        squad = group_id(ego) if together else ""
        combatant, rolled = _enlist(table, fight, character, squad, modifier)
        fight = fight.with_combatant(combatant)
        entrants.append(Entrant(character.who, _parts(character, combatant), rolled))
    table.store.put(fight)
    table.tell(JoinedFight(tuple(entrants)))


async def leave(table: Table, typed: str | None) -> None:
    fight = await fight_here(table)
    leaving = await _fighters(table, fight, typed)
    for fighter in leaving:
        fight = fight.with_combatant(replace(fighter.combatant, away=True))
    table.store.put(fight)
    table.tell(LeftFight(tuple(fighter.character.who for fighter in leaving)))
    turn = set(fight.current.egos if fight.current else ())
    had_the_turn = any(fighter.id in turn for fighter in leaving)
    if had_the_turn and fight.present and turn.isdisjoint(fight.present):
        await announce(table, await advanced(table, fight))


async def set_count(table: Table, typed: str, count: int) -> None:
    table.require_gm("set an initiative count")
    fight = await fight_here(table)
    moving = await _fighters(table, fight, typed)
    for fighter in moving:
        adjustment = fighter.combatant.adjustment + count - fighter.count
        moved = replace(fighter.combatant, adjustment=adjustment, precedence=0, veiled=False)
        fight = fight.with_combatant(moved)
    table.store.put(fight)
    about = tuple(fighter.character.who for fighter in moving)
    verb = "act" if about[1:] else "acts"
    table.tell(Notice(f"{listed(who.name for who in about)} now {verb} on {count}", about=about))


def group_id(ego: Ego) -> str:
    """What groups a fighter with others.

    NPCs are a group if they share a Threat pool or, having none, a name.
    """
    return "" if ego.owner else ego.threat_id or fold(group_of(ego.name))


def _enlist(
    table: Table, fight: Fight, character: Character, squad: str, modifier: int
) -> tuple[Combatant, Roll | None]:
    """Put a character into the order.

    Initiative is rolled once a scene: not again on a return, or for one more of a group.
    """
    if before := next((c for c in fight.combatants if c.ego_id == character.id), None):
        adjustment = modifier or before.adjustment
        return replace(before, away=False, noted=fitness(character), adjustment=adjustment), None
    if mate := next((c for c in fight.combatants if squad and c.squad == squad), None):
        return Combatant(character.id, mate.die, fitness(character), modifier, squad), None
    rolled = roll(INITIATIVE_DIE, table.dice)
    return Combatant(character.id, rolled.total, fitness(character), modifier, squad), rolled


def _parts(character: Character, combatant: Combatant) -> tuple[Modifier, ...]:
    if combatant.veiled:
        return ()
    changes = (
        Modifier("Wounds", -character.wounds_felt),
        Modifier("Traumas", -character.traumas_felt),
        Modifier("Modifier", combatant.adjustment),
    )
    return (
        Modifier(INITIATIVE_DIE, combatant.die),
        Modifier("Initiative", character.initiative),
        *(change for change in changes if change.value),
    )


async def _fighters(table: Table, fight: Fight, typed: str | None) -> list[Fighter]:
    """Of the actor's characters that are named, or else their active one, those in the fight."""
    names = await ids_in(table, typed) if typed else [None]
    meant = {c.id: c.name for c in [await acting(table, name) for name in names]}
    if found := [fighter for fighter in await fighters_of(table, fight) if fighter.id in meant]:
        return found
    who = f"{listed(meant.values())} {'is' if len(meant) == 1 else 'are'}"
    raise Refusal(f"{who} not in this fight. /initiative join rolls them in.")
