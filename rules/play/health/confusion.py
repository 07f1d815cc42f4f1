"""What a confused character does with a turn."""

from enum import StrEnum

from rules.core.base.records import Tagged
from rules.core.characters.terms import Aptitude
from rules.core.engine.events import Audience, Event, Visibility
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Modifier, TestResult
from rules.play.checks.flow import Consequence, roll_test
from rules.play.health.conditions import Ailment, is_helpless, suffers


class Impulse(StrEnum):
    """The four things that a failure can lead to, each on a quarter of a d100."""

    MUTTERS = "only mutters"
    FLAILS = "does something at random, as the GM says"
    FLEES = "runs off in any direction"
    ATTACKS = "attacks someone near, friend or foe"


class WitsGathered(Tagged, Event):
    """The check that starts a confused turn. With no `impulse` they act as they like."""

    test: TestResult
    impulse: Impulse | None


class Confusion(Tagged, Consequence):
    """What hangs on a confused fighter's check: a failure leaves the turn to a die."""

    @property
    def stakes(self) -> str:
        return "On a failure, a die decides what they do this turn."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        impulse = None if result.grade.success else list(Impulse)[table.dice.d100() // 25]
        table.tell(WitsGathered(result, impulse))


async def gather_wits(table: Table, ego_id: str) -> None:
    character = await table.sleeved(await table.ego(ego_id))
    if (held := suffers(character, Ailment.CONFUSED)) and not is_helpless(character):
        check = Check(ego_id, Aptitude.COG, None, "Confusion check", (Modifier(held.name, -30),))
        with table.addressing(
            Audience(Visibility.BLIND) if held.secret or held.discreet else Audience()
        ):
            await roll_test(table, check, Confusion())
