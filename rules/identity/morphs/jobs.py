"""Work on morphs and gear: skill tests at the start, and a result that falls due by the clock."""

from abc import abstractmethod
from typing import Self

from msgspec.structs import replace

from rules.core.base.names import did_you_mean, fold
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.events import Button, Event, Notice
from rules.core.engine.prompts import Question, ask
from rules.core.engine.secrets import admits
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Target, TestResult, situational
from rules.play.checks.drafts import Draft
from rules.play.checks.flow import Consequence, TestRolled, ask_test, roll_test
from rules.play.checks.grading import Grade
from rules.play.checks.preparing import forecast
from rules.play.checks.tasks import Task
from rules.play.clock import Appointment, Happening, book, booked

START = "start"
_JOB = "morph-job:"


class Product(Happening):
    """What a job delivers."""

    __slots__ = ()

    @property
    @abstractmethod
    def label(self) -> str:
        """The work, as a list of jobs names it: "Making the Fury"."""


class Stage(Record):
    """One test of a job. Stages run side by side, and one that failed starts over."""

    skill: str
    timeframe: int
    worker_id: str
    free_at: int = 0  # When the time that failures wasted is up.
    ends_at: int | None = None  # Once it is passed.
    prepares: bool = False  # The stages after it wait for it, and passing it takes no time.


class StageShown(Record):
    """A stage that has yet to be passed."""

    target: Target
    timeframe: int


class Job(Record):
    """Work for one ego, which may be done by others."""

    ego_id: str
    product: Product
    stages: tuple[Stage, ...]
    modifier: int = 0

    @property
    def unpassed(self) -> list[Stage]:
        return [stage for stage in self.stages if stage.ends_at is None]

    @property
    def is_begun(self) -> bool:
        return any(stage.free_at or stage.ends_at for stage in self.stages)

    @property
    def workers(self) -> tuple[str, ...]:
        return tuple(stage.worker_id for stage in self.stages)

    def check(self, stage: Stage) -> Check:
        return Check(stage.worker_id, stage.skill, modifiers=situational(self.modifier))

    def with_stage(self, stage: Stage) -> "Job":
        stages = tuple(stage if other.skill == stage.skill else other for other in self.stages)
        return replace(self, stages=stages)


class JobStarted(Tagged, Event):
    """Work that is under way."""

    who: Who
    label: str
    left: int

    @property
    def takes(self) -> int:
        return self.left


class JobUnderWay(Record):
    """A job, and how long it has to go."""

    id: str
    label: str
    left: int


class JobOffer(Question):
    """Shows a job, and waits for the word to start it or to try again. It holds it as `job`."""

    __slots__ = ()

    job: Job

    def start_button(self, label: str) -> Button:
        return Button(START, "Try again" if self.job.is_begun else label, "main")

    @abstractmethod
    def with_job(self, job: Job) -> Self: ...

    async def put(self, table: Table) -> None:
        await ask(table, self, ego_id=self.job.ego_id, about=self.job.workers)

    async def put_again(self, table: Table) -> None:
        """Offer a failed stage again. The roll may be a lapsing one, which nothing must hold up."""
        try:
            await self.put(table)
        except Refusal as refusal:
            who = (await table.ego(self.job.ego_id)).who
            table.tell(Notice("That job can't go on", (str(refusal),), about=(who,)))

    async def roll(self, table: Table) -> None:
        """Roll the next stage's test, or ask the worker's player to."""
        job, stage = self.job, self.job.unpassed[0]
        test = roll_test if table.controls(await table.ego(stage.worker_id)) else ask_test
        await test(table, job.check(stage), JobStage(self), about=(job.ego_id, *job.workers))


class JobStage(Tagged, Consequence):
    """The next stage of a job, which hangs on its test."""

    offer: JobOffer

    @property
    def stakes(self) -> str:
        return f"{self.offer.job.product.label}: a failure wastes time, and can be tried again."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        job = self.offer.job
        stage = job.unpassed[0]
        if result.grade.success:
            table.tell(TestRolled(result, hastens=not stage.prepares))
            await self.go_on(table, result.grade)
            return
        wasted = (await task_for(table, job, stage)).time(result.grade)
        table.tell(TestRolled(result, time=wasted))
        stage = replace(stage, free_at=max(table.now, stage.free_at) + wasted.spent)
        await self.offer.with_job(job.with_stage(stage)).put_again(table)

    async def waive(self, table: Table, check: Check) -> None:
        await self.go_on(table, None)

    async def go_on(self, table: Table, grade: Grade | None) -> None:
        task = await task_for(table, self.offer.job, self.offer.job.unpassed[0])
        job = passed(self.offer.job, table.now, grade, task.change)
        await (self.offer.with_job(job).roll(table) if job.unpassed else start(table, job))


def passed(job: Job, now: int, grade: Grade | None = None, pace: int = 0) -> Job:
    """The job with its next stage under way."""
    stage, *later = job.unpassed
    begins = max(now, stage.free_at)
    if not stage.prepares:
        takes = shortened(stage.timeframe, grade, pace)
        return job.with_stage(replace(stage, ends_at=begins + takes))
    for waiting in later:
        job = job.with_stage(replace(waiting, free_at=begins))
    return job.with_stage(replace(stage, ends_at=begins))


def shortened(timeframe: int, grade: Grade | None, pace: int = 0) -> int:
    """A timeframe at a worker's pace, with a success's superiors spent on time."""
    time = Task(timeframe, pace).time(grade or Grade(success=True))
    return time.quickest or time.spent


async def task_for(table: Table, job: Job, stage: Stage) -> Task:
    """A stage as a task, at its worker's pace."""
    worker = await table.character(stage.worker_id)
    return Draft(table, job.check(stage), worker, timeframe=stage.timeframe).task or Task(0)


async def stages_shown(table: Table, job: Job) -> tuple[StageShown, ...]:
    shown = []
    for stage in job.unpassed:
        takes = shortened(stage.timeframe, None, (await task_for(table, job, stage)).change)
        shown.append(StageShown(await forecast(table, job.check(stage)), takes))
    return tuple(shown)


async def start(table: Table, job: Job) -> None:
    """Book a job whose stages are all passed."""
    ends_at = max(stage.ends_at or 0 for stage in job.stages)
    await deliver(table, job.ego_id, job.product, ends_at - table.now)


async def deliver(table: Table, ego_id: str, product: Product, after: int) -> None:
    """Book what takes nothing more than time."""
    await book(table, table.now + after, ego_id, _JOB + table.store.new_id(), product)
    table.tell(JobStarted((await table.ego(ego_id)).who, product.label, after))


async def jobs_of(table: Table, ego_id: str) -> list[JobUnderWay]:
    """A character's jobs, soonest first. A player is not shown one that was begun blind."""
    return [_under_way(table, due) for due in await _appointments(table, ego_id)]


async def finish_job(table: Table, character: Character, typed: str | None) -> None:
    table.require_gm("finish a job early")
    appointment = await _take(table, character, typed)
    with table.addressing(appointment.audience):
        await appointment.what.happen(table, character.id)


async def abandon_job(table: Table, character: Character, typed: str | None) -> None:
    appointment = await _take(table, character, typed)
    label = _under_way(table, appointment).label
    with table.addressing(appointment.audience):
        table.tell(Notice(f"{character.name} abandons a job", (label,), about=(character.who,)))


async def _appointments(table: Table, ego_id: str) -> list[Appointment]:
    known = [a for a in await booked(table, ego_id, _JOB) if admits(a.audience, table.viewer)]
    return sorted(known, key=lambda appointment: appointment.at)


def _under_way(table: Table, appointment: Appointment) -> JobUnderWay:
    assert isinstance(appointment.what, Product)
    return JobUnderWay(appointment.id, appointment.what.label, appointment.at - table.campaign.now)


async def _take(table: Table, character: Character, typed: str | None) -> Appointment:
    """Unbook the job that is named, or the only one."""
    labels = {a.id: _under_way(table, a).label for a in await _appointments(table, character.id)}
    if not labels:
        raise Refusal(f"{character.name} has no job under way.")
    words = fold(typed or "")
    fitting = [job_id for job_id in labels if typed == job_id or words in fold(labels[job_id])]
    if len({labels[job_id] for job_id in fitting}) != 1:
        near = did_you_mean(typed or "", labels.values())
        raise Refusal(f"Pick one of {character.name}'s jobs from the suggestions.{near}")
    appointment = await table.store.get(Appointment, fitting[0])
    assert appointment is not None
    table.store.remove(appointment)
    return appointment
