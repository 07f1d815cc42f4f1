"""What pool points buy outside a test."""

from msgspec.structs import replace

from rules.core.base.durations import DAY
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal, counted
from rules.core.characters import points
from rules.core.characters.character import MAX_IGNORED, Character
from rules.core.characters.effects import Condition, Stat
from rules.core.characters.points import Gauge
from rules.core.characters.terms import Aptitude, Pool
from rules.core.engine.events import Event
from rules.core.engine.signals import Signal
from rules.core.engine.table import Table

MAX_ONGOING = 2
ONGOING_STEP = 5


class PoolUse(Record):
    """One thing that a point buys, and how many points may go on it at once."""

    pool: Pool
    name: str
    most: int = 1
    ignores: Stat | None = None


USES = {
    "insight-first": PoolUse(Pool.INSIGHT, "act first (mental or mesh actions)"),
    "insight-action": PoolUse(Pool.INSIGHT, "extra mental or mesh action", most=2),
    "clue": PoolUse(Pool.INSIGHT, "a clue"),
    "ignore-trauma": PoolUse(Pool.MOXIE, "ignore a trauma", MAX_IGNORED, Stat.TRAUMAS_IGNORED),
    "social-clue": PoolUse(Pool.MOXIE, "a social clue"),
    "gaffe": PoolUse(Pool.MOXIE, "undo a gaffe"),
    "vigor-first": PoolUse(Pool.VIGOR, "act first"),
    "vigor-action": PoolUse(Pool.VIGOR, "extra physical action", most=2),
    "ignore-wound": PoolUse(Pool.VIGOR, "ignore a wound", MAX_IGNORED, Stat.WOUNDS_IGNORED),
    "npc": PoolUse(Pool.FLEX, "introduce an NPC"),
    "item": PoolUse(Pool.FLEX, "introduce a Minor item"),
    "scene": PoolUse(Pool.FLEX, "define a detail of the scene"),
    "relationship": PoolUse(Pool.FLEX, "define a tie to an NPC"),
}


class Outlay(Record):
    """Points that a character has put to a use."""

    ego_id: str
    use: PoolUse
    points: int


POINTS_SPENT: Signal[Outlay] = Signal()


class PointsSpent(Tagged, Event):
    """Points spent outside a test. A `lasting` gain holds for a day, or until a recharge."""

    who: Who
    points: int
    bought: str
    gauge: Gauge
    lasting: bool = False


async def spend_on(table: Table, character: Character, use: PoolUse, amount: int) -> None:
    if amount > use.most:
        raise Refusal(f"That takes {counted(use.most, 'point')} at a time, at most.")
    if use.ignores:
        character = _ignoring(table, character, use.ignores, amount)
    _pay(table, character, use.pool, amount, use.name, lasting=use.ignores is not None)
    await POINTS_SPENT.send(table, Outlay(character.id, use, amount))


async def buy_ongoing_bonus(
    table: Table, character: Character, aptitude: Aptitude, amount: int
) -> None:
    """Buy +5 a point to one aptitude's skills. A second point may be added to the first."""
    held = character.condition(aptitude.skills)
    bonus = ONGOING_STEP * amount + (held.effects.get(aptitude.skills, 0) if held else 0)
    if bonus > ONGOING_STEP * MAX_ONGOING:
        raise Refusal(
            f"An ongoing bonus is +{ONGOING_STEP * MAX_ONGOING} at most for one aptitude."
        )
    condition = _lasting(table, f"Ongoing {aptitude.name} bonus", aptitude.skills, bonus)
    character = character.with_condition(replace(condition, key=aptitude.skills))
    _pay(
        table, character, aptitude.pool, amount, f"+{bonus} to {aptitude.name} skills", lasting=True
    )


def _ignoring(table: Table, character: Character, stat: Stat, amount: int) -> Character:
    wounds = stat is Stat.WOUNDS_IGNORED
    noun, felt = ("wound", character.wounds_felt) if wounds else ("trauma", character.traumas_felt)
    if amount > felt:
        raise Refusal(f"{character.name} feels {counted(felt, noun)}, so can't ignore {amount}.")
    if character.bonus(stat) + amount > MAX_IGNORED:
        raise Refusal(f"At most {MAX_IGNORED} {noun}s can be ignored, counting ware and traits.")
    return character.with_condition(
        _lasting(table, f"Ignoring {counted(amount, noun)}", stat, amount)
    )


def _lasting(table: Table, name: str, effect: str, amount: int) -> Condition:
    return Condition(name, {effect: amount}, until=table.now + DAY, ends_at_recharge=True)


def _pay(
    table: Table, character: Character, pool: Pool, amount: int, bought: str, *, lasting: bool
) -> None:
    character = points.spend(character, pool, amount)
    table.save(character)
    table.tell(PointsSpent(character.who, amount, bought, points.gauge(character, pool), lasting))
