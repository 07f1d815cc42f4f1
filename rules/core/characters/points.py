"""Pool points: how many a character has, and taking and restoring them."""

from msgspec.structs import replace

from rules.core.base.records import Record
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character, Tier
from rules.core.characters.terms import POOLS, Pool

MAX_BONUS = 5


class Gauge(Record):
    """One pool as it stands."""

    pool: Pool
    left: int
    rating: int


def gauge(character: Character, pool: Pool) -> Gauge:
    if threat := character.threat:
        return Gauge(Pool.THREAT, threat.rating - threat.spent, threat.rating)
    ratings = _ratings(character, pool)
    left = sum(_left(character, pool, tier, ratings[tier]) for tier in Tier)
    return Gauge(pool, left, sum(ratings.values()))


def gauges(character: Character) -> tuple[Gauge, ...]:
    return tuple(gauge(character, pool) for pool in ((Pool.THREAT,) if character.threat else POOLS))


def ego_flex_left(character: Character) -> int:
    return _left(character, Pool.FLEX, Tier.EGO, character.ego.flex)


def spend(
    character: Character, pool: Pool, points: int = 1, *, ego_only: bool = False
) -> Character:
    """Take points, the temporary ones first and the ego's own last."""
    left = ego_flex_left(character) if ego_only else gauge(character, pool).left
    if left < points:
        what = "ego Flex" if ego_only else gauge(character, pool).pool.label
        raise Refusal(f"That takes {points} {what}, and {character.name} has {left} left.")
    if character.threat and not ego_only:
        return _with_threat_spent(character, character.threat.spent + points)
    ratings = _ratings(character, pool)
    for tier in (Tier.EGO,) if ego_only else Tier:
        taken = min(points, _left(character, pool, tier, ratings[tier]))
        character = _mark(character, pool, tier, taken)
        points -= taken
    return character


def restore(character: Character, pool: Pool, points: int) -> Character:
    """Give points back, the temporary ones last, and never past the rating."""
    if character.threat:
        return _with_threat_spent(character, max(0, character.threat.spent - points))
    ratings = _ratings(character, pool)
    for tier in reversed(Tier):
        spent = _spent(character, tier).get(pool, 0)
        missing = min(spent, ratings[tier])
        given = min(points, missing)
        if given:
            character = _mark(character, pool, tier, missing - given - spent)
        points -= given
    return character


def refill(character: Character) -> Character:
    refilled = _with_threat_spent(character, 0).with_ego(spent={}, spent_temporary={})
    return refilled.with_morph(spent={}) if character.morph else refilled


def _with_threat_spent(character: Character, spent: int) -> Character:
    threat = character.threat and replace(character.threat, spent=spent)
    return replace(character, threat=threat)


def _ratings(character: Character, pool: Pool) -> dict[Tier, int]:
    ratings = {
        Tier.MORPH: character.body.pool(pool) if character.body else 0,
        Tier.EGO: character.ego.flex if pool is Pool.FLEX else 0,
        Tier.TEMPORARY: 0,
    }
    room, sources = MAX_BONUS, character.having(pool)
    for tier in ratings if sources else ():
        bonus = min(room, sum(s.effects[pool] for s in sources if s.tier is tier))
        ratings[tier] = max(0, ratings[tier] + bonus)
        room -= bonus
    return ratings


def _spent(character: Character, tier: Tier) -> dict[Pool, int]:
    if tier is Tier.MORPH:
        return character.morph.spent if character.morph else {}
    return character.ego.spent if tier is Tier.EGO else character.ego.spent_temporary


def _left(character: Character, pool: Pool, tier: Tier, rating: int) -> int:
    return max(0, rating - _spent(character, tier).get(pool, 0))


def _mark(character: Character, pool: Pool, tier: Tier, change: int) -> Character:
    if not change:
        return character
    before = _spent(character, tier)
    spent = {p: n for p, n in (before | {pool: before.get(pool, 0) + change}).items() if n}
    if tier is Tier.MORPH:
        return character.with_morph(spent=spent)
    if tier is Tier.EGO:
        return character.with_ego(spent=spent)
    return character.with_ego(spent_temporary=spent)
