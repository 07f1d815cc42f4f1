"""What hangs on a healer's test: first aid, repair and therapy."""

from msgspec.structs import replace

from rules.core.base.durations import DAY, HOUR
from rules.core.base.people import Who
from rules.core.base.records import Document, Tagged
from rules.core.characters.ego import Trait
from rules.core.dice import Roll, roll
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.play.checks.check import Check, TestResult
from rules.play.checks.flow import Consequence, TestRolled
from rules.play.checks.tasks import Task
from rules.play.health.damage import Bodily, DamageHealed, DamageTaken, injure, mend
from rules.play.health.minds import Burden, Relief, time_to_heal, treat
from rules.play.health.recovery import recovery_of

THERAPY_HOURS = {Burden.STRESS: 1, Burden.TRAUMA: 8, Burden.DISORDER: 40}


class Course(Document):
    """When an ego's last therapy leaves them ready for more. Kept under the ego's id."""

    rested_at: int

    @property
    def caption(self) -> str:
        return "Course of therapy"


class Treated(Tagged, Event):
    """A healer's test, and what it did for the patient's body or mind."""

    patient: Who
    test: TestRolled
    body: DamageHealed | None = None
    roll: Roll | None = None
    mind: Relief | None = None

    @property
    def takes(self) -> int:
        return self.test.takes

    @property
    def survives_masking(self) -> bool:
        return not self.patient.alias


class FirstAid(Bodily):
    """A wound and 1d10 damage, once for each set of injuries."""

    patient_id: str
    task: Task

    @property
    def stakes(self) -> str:
        return "A success heals a wound and 1d10 damage. A critical failure does 1d10 more."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        grade = result.grade
        return grade.success, grade.superior_successes, not grade.is_critical_failure

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        patient, grade = await self.patient(table, self.patient_id), result.grade
        treated = Treated(patient.who, TestRolled(result, time=self.task.time(grade)))
        recovery = await recovery_of(table, patient.sleeve.morph, table.now)
        if grade.success and not (recovery.treated or patient.is_dead):
            table.store.put(replace(recovery, treated=True))
            rolled = roll(f"1d10+{grade.superiors}d6" if grade.superiors else "1d10", table.dice)
            healed = await mend(table, patient, rolled.total, 1)
            treated = replace(treated, body=healed, roll=rolled)
        table.tell(treated)
        if grade.is_critical_failure:
            slip = roll("1d10", table.dice)
            await injure(table, patient, slip.total, told_as=lambda hit: DamageTaken(hit, slip))


class Repair(Bodily):
    """All the damage and wounds that a shell had when the work began."""

    patient_id: str
    task: Task
    damage: int
    wounds: int

    @property
    def stakes(self) -> str:
        return "A success repairs all the damage and wounds."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        patient = await self.patient(table, self.patient_id)
        works = result.grade.success and not patient.is_dead
        healed = await mend(table, patient, self.damage, self.wounds) if works else None
        test = TestRolled(result, time=self.task.time(result.grade))
        table.tell(Treated(patient.who, test, healed))


class Therapy(Tagged, Consequence):
    """One step of mental healing, at an hour a day."""

    patient_id: str
    burden: Burden
    disorder: Trait | None

    @property
    def stakes(self) -> str:
        return f"A success heals {self.burden.cure}."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        patient = await table.character(self.patient_id)
        grade, ego = result.grade, patient.ego
        worked = Task(time_to_heal(patient, THERAPY_HOURS[self.burden] * HOUR)).time(grade)
        days = (worked.spent - 1) // HOUR
        time = replace(worked, spent=worked.spent + days * (DAY - HOUR), quickest=None)
        course = await table.store.get(Course, ego.id) or Course(ego.id, table.now)
        table.store.put(replace(course, rested_at=table.now + (days + 1) * DAY))
        mind = await treat(
            table, ego.id, self.burden, success=grade.success, disorder=self.disorder
        )
        table.tell(Treated(ego.who, TestRolled(result, time=time), mind=mind))
