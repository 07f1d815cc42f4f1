"""Jamming: running a morph from outside it, as a drone's operator, a hacker and Possess all do."""

from msgspec.structs import replace

from rules.core.base.durations import DAY
from rules.core.characters.character import Character
from rules.core.characters.control import Control
from rules.core.characters.effects import Condition, Stat
from rules.core.engine.table import Table
from rules.identity.morphs.resleeving_tests import (
    PENALTY,
    Integrated,
    integration_check,
    integration_penalty,
)
from rules.play.checks.check import TestResult
from rules.play.checks.flow import Consequence, roll_test

JAMMING = -10
OWN_BODY = -30
STAKES = f"On a failure, {PENALTY} more to everything while in this body."


def jamming_penalty(jammer: Character, key: str) -> Condition:
    """What jamming costs someone, given in their own morph. With a Drone Rig it has no effects."""
    effects = {} if jammer.having(Stat.NO_JAMMING_PENALTY) else {Stat.ALL_TESTS.value: JAMMING}
    return Condition("Jamming", effects, key=key)


async def immerse(table: Table, ego_id: str, control: Control, settling: Consequence) -> Character:
    """Put an ego in control, roll any Integration Test, and give them in their own morph.

    The caller adds the penalty for jamming, which the test is made without.
    """
    table.store.put(replace(await table.ego(ego_id), remote=control))
    jammer = await table.at_home(await table.ego(ego_id))
    if not jammer.having(Stat.NO_JAMMING_TEST):
        await roll_test(table, integration_check(ego_id), settling)
    return await table.at_home(await table.ego(ego_id))


def settle_in(table: Table, result: TestResult, key: str) -> Condition | None:
    """Tell how the Integration Test went, and give its penalty if it has one."""
    days = result.grade.degrees_of_failure
    table.tell(Integrated(result, days))
    return integration_penalty(table.now + days * DAY, key) if days else None
