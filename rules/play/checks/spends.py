"""A test's one pool point: what may pay, and what it can buy."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.base.refusal import Refusal, listed
from rules.core.characters import points
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.terms import Pool
from rules.play.checks.check import Check, Spend, Spending, Spent, TestResult, Use
from rules.play.checks.grading import MAX_SUPERIORS, Grade, flipped, grade
from rules.play.checks.subjects import aptitude_of, is_skill_test, linked_pool


def spend_key(use: Use, pool: Pool) -> str:
    """The key of the button that makes a spend."""
    return f"{use}-{pool}"


def spend_of(key: str) -> Spend:
    use, pool = key.split("-")
    return Spend(Use(use), Pool(pool))


def payers(check: Check, character: Character, use: Use | None = None) -> list[Pool]:
    """The pools that may pay for this test and have a point left, the linked one first."""
    if _barred(check, character):
        return []
    if check.spending is Spending.EGO_FLEX:
        return [Pool.FLEX] if points.ego_flex_left(character) else []
    return [pool for pool in _covering(check, character, use) if points.gauge(character, pool).left]


def pay(check: Check, character: Character, spend: Spend) -> tuple[Character, Spent]:
    if spend.use is Use.BORROW and check.base is None:
        raise Refusal("No skill can be borrowed from a hypermesh for this roll.")
    able = [
        pool
        for pool in payers(check, character, spend.use)
        if spend.pool in (None, pool) or pool is Pool.THREAT
    ]
    if not able:
        raise Refusal(_why_not(check, character, spend))
    character = points.spend(character, able[0], ego_only=check.spending is Spending.EGO_FLEX)
    return character, Spent(spend.use, able[0], points.gauge(character, able[0]).left)


def alterations(result: TestResult, character: Character) -> Iterator[tuple[Use, TestResult]]:
    """Each thing that a point could do to a roll, and the result that it would give."""
    if result.spent and not _allows_a_second(result.spent, character):
        return
    was, target = result.grade, result.target
    other_way = flipped(result.roll)
    if other_way != result.roll and not character.having(Stat.NO_FLIP):
        regraded = grade(other_way, target.value, defaulting=target.defaulting)
        yield Use.FLIP, replace(result, roll=other_way, grade=regraded)
    if was.success and not was.critical and was.superiors < MAX_SUPERIORS:
        yield Use.UPGRADE, replace(result, grade=Grade(True, superiors=was.superiors + 1))
    if was.is_critical_failure:
        yield Use.DOWNGRADE, replace(result, grade=Grade(False))


def _allows_a_second(first: Spent, character: Character) -> bool:
    is_early = first.pool is Pool.VIGOR and first.use in (Use.BOOST, Use.IGNORE)
    return is_early and bool(character.having(Stat.SECOND_VIGOR))


def _covering(check: Check, character: Character, use: Use | None) -> list[Pool]:
    if character.threat:
        return [Pool.THREAT]
    if use is Use.BORROW:
        return [Pool.INSIGHT]
    linked = linked_pool(check, character)
    return [linked, Pool.FLEX] if linked else [Pool.FLEX]


def _has_ongoing_bonus(check: Check, character: Character) -> bool:
    aptitude = aptitude_of(check, character) if is_skill_test(check) else None
    return aptitude is not None and character.condition(aptitude.skills) is not None


def _barred(check: Check, character: Character) -> str:
    """Why a test takes no point at all, or nothing."""
    if check.spending is Spending.NONE:
        return "No pool point can be spent on this test."
    if _has_ongoing_bonus(check, character):
        return "An ongoing bonus already counts as this test's one pool point."
    for trait in character.ego.traits:
        if (entry := character.catalog.traits.get(trait.name)) and check.skill in entry.no_pools:
            return f"With {entry.name}, no pool point can be spent on {check.skill}."
    return ""


def _why_not(check: Check, character: Character, spend: Spend) -> str:
    if barred := _barred(check, character):
        return barred
    if check.spending is Spending.EGO_FLEX:
        return f"Only ego Flex can be spent on this test, and {character.name} has none left."
    covering = _covering(check, character, spend.use)
    if spend.pool and spend.pool not in covering:
        return (
            f"This test takes {listed((p.label for p in covering), 'or')}, not {spend.pool.label}."
        )
    empty = [spend.pool] if spend.pool else covering
    return f"{character.name} has no {listed((p.label for p in empty), 'or')} left."
