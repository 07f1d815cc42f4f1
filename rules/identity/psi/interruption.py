"""A sleight whose target leaves play before it is settled still takes its price."""

from msgspec.structs import replace

from rules.core.engine.prompts import Prompt, Question
from rules.core.engine.table import Table
from rules.identity.psi.attempts import Attempt
from rules.identity.psi.resolving import (
    ResistedSleight,
    Touching,
    TouchingUndodged,
    UnresistedSleight,
    resolve_attempt,
)
from rules.play.checks.flow import AskedTest, RolledTest
from rules.play.checks.opposed import ContestSpend, Opposing


async def finish_attempt(table: Table, prompt: Prompt) -> None:
    attempt = _attempt_in(prompt.question)
    if attempt and (await table.ego(attempt.user)).is_active:
        with table.addressing(attempt.audience, prompt.root):
            await resolve_attempt(table, replace(attempt, aims=attempt.aims[1:]))


def _attempt_in(question: Question) -> Attempt | None:
    """The attempt that waits on a question, with any roll that has been made for it."""
    match question:
        case AskedTest(consequence=Opposing(prize=ResistedSleight(attempt), first=first)):
            return replace(attempt, rolled=first.result)
        case ContestSpend(prize=ResistedSleight(attempt), so_far=so_far):
            return replace(attempt, rolled=so_far.first)
        case RolledTest(consequence=UnresistedSleight(attempt), result=result):
            return replace(attempt, rolled=result)
        case (
            AskedTest(consequence=Opposing(prize=Touching(attempt)))
            | ContestSpend(prize=Touching(attempt))
            | RolledTest(consequence=TouchingUndodged(attempt))
        ):
            return attempt
        case _:
            return None
