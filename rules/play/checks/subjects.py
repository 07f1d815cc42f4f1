"""What a test is of: a skill, an aptitude, a rep network or a bare number."""

from rules.core.characters.character import Character
from rules.core.characters.skills import aptitude_named, linked_aptitude, network_named
from rules.core.characters.terms import Aptitude, Pool
from rules.play.checks.check import Check


def subject_of(check: Check) -> str:
    if aptitude := aptitude_named(check.skill):
        return f"{aptitude.name} Check"
    return check.skill or "Test"


def is_skill_test(check: Check) -> bool:
    return bool(check.skill) and not aptitude_named(check.skill) and not network_named(check.skill)


def aptitude_of(check: Check, character: Character) -> Aptitude | None:
    if is_skill_test(check):
        return linked_aptitude(character.ego, check.skill, character.catalog)
    return aptitude_named(check.skill)


def linked_pool(check: Check, character: Character) -> Pool | None:
    if aptitude := aptitude_of(check, character):
        return aptitude.pool
    return Pool.MOXIE if check.skill else None
