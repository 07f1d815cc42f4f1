"""The consolidated hack: a whole intrusion in one Infosec Test."""

from msgspec.structs import replace

from rules.core.base.durations import HOUR, MINUTE, TURN
from rules.core.base.lists import items_in
from rules.core.base.names import clean, match
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.events import Event, Visibility
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Spend, TestResult
from rules.play.checks.drafts import Draft
from rules.play.checks.extras import apply_extras
from rules.play.checks.flow import Consequence, roll_test
from rules.play.checks.grading import Grade
from rules.play.checks.tasks import Task
from rules.table.mesh.contests import HARD, mesh_task
from rules.table.mesh.entering import Method
from rules.table.mesh.preparing import MAX_LABEL
from rules.table.mesh.records import Backdoor, Mark, intrusion_of
from rules.table.mesh.sites import SystemName, site_of
from rules.table.mesh.systems import known_system, system_named
from rules.table.mesh.terms import HARDWARE, INFOSEC, Device, Privilege

MAX_OBJECTIVES = 10


class Haul(Record):
    """A row of the table: how many objectives are achieved at most, and what else."""

    objectives: int
    is_traced: bool = False
    has_backdoor: bool = False


def haul_of(grade: Grade) -> Haul:
    if grade.success:
        return Haul(MAX_OBJECTIVES, has_backdoor=grade.critical)
    return Haul(0, is_traced=grade.critical) if grade.critical or grade.superiors else Haul(1)


class QuickOrder(Record):
    """What a consolidated hack is after, and how."""

    objectives: str
    method: Method = Method.SUBTLE
    several: bool = False  # Systems.
    extras: str = ""
    modifier: int = 0
    spend: Spend | None = None


class QuickHacked(Tagged, Event):
    """A consolidated hack."""

    system: SystemName
    test: TestResult
    achieved: tuple[str, ...]
    missed: tuple[str, ...]
    haul: Haul
    time: int

    @property
    def takes(self) -> int:
        return self.time

    @property
    def survives_masking(self) -> bool:
        return True


class QuickHack(Tagged, Consequence):
    """The objectives that hang on the test."""

    system: SystemName
    system_id: str | None
    objectives: tuple[str, ...]
    task: Task

    @property
    def stakes(self) -> str:
        return "A success achieves every objective, and a plain failure the first."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        haul = haul_of(result.grade)
        return (haul.objectives, -haul.is_traced, max(-1, result.grade.rank))

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        haul = haul_of(result.grade)
        time = self.task.time(Grade(True) if haul.objectives == 1 else result.grade)
        achieved, missed = self.objectives[: haul.objectives], self.objectives[haul.objectives :]
        spent = time.quickest or time.spent
        table.tell(QuickHacked(self.system, result, achieved, missed, haul, spent))
        if self.system_id and check.ego_id and (achieved or haul.is_traced):
            kept = await intrusion_of(table, check.ego_id, self.system_id)
            marks = dict.fromkeys([*kept.marks, Mark.EXPLOIT if achieved else Mark.TRACED])
            backdoor = kept.backdoor or (Backdoor(Privilege.USER) if haul.has_backdoor else None)
            table.store.put(replace(kept, marks=tuple(marks), backdoor=backdoor))


async def hack_quickly(table: Table, hacker: Character, typed: str, order: QuickOrder) -> None:
    """Hack a system that is known, or any mote, host or server."""
    objectives = tuple(clean(item, "objective", MAX_LABEL) for item in items_in(order.objectives))
    if not 0 < len(objectives) <= MAX_OBJECTIVES:
        raise Refusal(f"Give 1 to {MAX_OBJECTIVES} objectives, with commas between.")
    draft = Draft(table, Check(hacker.id, INFOSEC, label="Hack", at_home=True), hacker)
    if (kind := match(typed, Device)) and not await known_system(table, typed):
        device, name, system_id = Device(kind), SystemName(f"a {kind}"), None
    else:
        site = await site_of(table, await system_named(table, typed))
        site.require_foreign_to(hacker)
        if site.system.hidden and table.audience.is_public:
            raise Refusal("That system is hidden. Make the roll private, or show the system first.")
        if table.audience.is_public and site.is_anothers(hacker):
            table.set_visibility(Visibility.PRIVATE, hacker.ego)
        device, name, system_id = site.system.device, site.name, site.system.id
        known = await intrusion_of(table, hacker.id, system_id)
        draft.add("Hacking again", 30 * (Mark.EXPLOIT in known.marks))
        draft.add("Encoded security", HARD * site.system.is_mind)
    is_brute = order.method is Method.BRUTE_FORCE
    draft.add("Brute force", HARD * is_brute)
    draft.add(device.title(), HARDWARE[device].consolidated)
    draft.add("Several systems", -10 * order.several)
    draft.add("Modifier", order.modifier)
    await apply_extras(draft, order.extras)
    count = len(objectives)
    timeframe = draft.timeframe or (2 * TURN * count if is_brute else HOUR + 10 * MINUTE * count)
    at_stake = QuickHack(
        name, system_id, objectives, mesh_task(hacker, timeframe, draft.time_change)
    )
    await roll_test(table, draft.check, at_stake, order.spend)
