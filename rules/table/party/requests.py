"""A test that the GM has asked of several characters, and the tally of their results."""

from enum import StrEnum, auto
from typing import Self

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Document, Record, Tagged
from rules.core.characters.ego import Ego
from rules.core.engine.events import Audience, Concealable, Event, Visibility
from rules.core.engine.secrets import private_to
from rules.core.engine.table import Table
from rules.play.checks.check import Modifier, TestResult
from rules.play.checks.tasks import Task
from rules.play.health.stress import Strain
from rules.play.health.stress_values import StressValue

VIEWABLE = "viewable request"


class Secrecy(StrEnum):
    """Who rolls a request, and who sees the results."""

    PUBLIC = auto()
    PRIVATE = auto()  # Each player sees their own.
    SEALED = auto()  # The players roll, and the GMs alone see.
    BLIND = auto()  # Rolled for the players, who never learn of it.


class Call(Record):
    """What is asked, as far as it is the same for everyone."""

    title: str
    reason: str
    modifiers: tuple[Modifier, ...]
    secrecy: Secrecy
    stress: StressValue | None = None
    task: Task | None = None
    own_tasks: dict[str, Task] = {}  # Of those who work at another pace, by ego.

    def task_for(self, ego_id: str) -> Task | None:
        return self.own_tasks.get(ego_id, self.task)

    def audience(self, ego: Ego) -> Audience:
        """Who hears of that character's roll."""
        if self.secrecy is Secrecy.PUBLIC:
            return Audience(quiet=True)
        return private_to(ego) if self.secrecy is Secrecy.PRIVATE else Audience(Visibility.BLIND)


class Response(Record):
    """One character's roll, and the stress that it has led to."""

    result: TestResult
    strain: Strain | None = None


class RollRequest(Document):
    """A request, under the id of its board."""

    call: Call
    ego_ids: tuple[str, ...]
    immune: tuple[str, ...] = ()  # To this stress, and so not asked to roll.
    responses: dict[str, Response] = {}
    closed: bool = False

    @property
    def caption(self) -> str:
        return f"The request for {self.call.title}"

    @property
    def is_viewable(self) -> bool:
        """Whether its results are behind a button."""
        return self.call.secrecy is not Secrecy.PUBLIC and not self.closed

    def keys(self) -> frozenset[str]:
        return frozenset({VIEWABLE} if self.is_viewable else ())


class ResponseStatus(StrEnum):
    """How far one character has got."""

    ASKED = auto()
    UNSETTLED = auto()
    ROLLED = auto()
    IMMUNE = auto()
    EXCUSED = auto()


class TallyLine(Record, Concealable):
    """One line of a tally. A secret one has no `response`, and a hidden NPC's is left out."""

    who: Who
    progress: ResponseStatus
    response: Response | None = None

    def masked(self, user_id: int | None) -> Self | None:
        return None if self.who.alias else self


class Tally(Tagged, Event):
    """A request, with the results that are in."""

    call: Call
    marks: tuple[TallyLine, ...]

    @property
    def results(self) -> list[TestResult]:
        return [mark.response.result for mark in self.marks if mark.response]

    @property
    def takes(self) -> int:
        spent = (
            task.time(mark.response.result.grade).spent
            for mark in self.marks
            if mark.response and (task := self.call.task_for(mark.who.id))
        )
        return max(spent, default=0)

    @property
    def survives_masking(self) -> bool:
        return any(not mark.who.alias for mark in self.marks)


async def request_at(table: Table, request_id: str) -> RollRequest:
    request = await table.store.get(RollRequest, request_id)
    assert request is not None
    return request


async def record(table: Table, request_id: str, ego_id: str, response: Response) -> None:
    request = await request_at(table, request_id)
    table.store.put(replace(request, responses=request.responses | {ego_id: response}))
