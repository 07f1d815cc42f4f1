"""A security audit: a day's work that patches exploits, and can turn up backdoors and culprits."""

from msgspec.structs import replace

from rules.core.base.durations import DAY
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.characters.character import Character
from rules.core.engine.events import Event
from rules.core.engine.secrets import private_to
from rules.core.engine.table import Table
from rules.play.checks.check import Check, TestResult
from rules.play.checks.flow import Consequence, roll_test
from rules.play.checks.tasks import Task
from rules.table.mesh.contests import mesh_task
from rules.table.mesh.records import Intrusion, Mark, intrusions_into
from rules.table.mesh.sites import Site, SystemName, site_of
from rules.table.mesh.systems import system_at
from rules.table.mesh.terms import INFOSEC
from rules.table.mesh.upkeep import put_right

_PATCHED = (Mark.EXPLOIT, Mark.CREDENTIALS)


class Audited(Tagged, Event):
    """An audit, and what it turned up."""

    system: SystemName
    test: TestResult
    time: int
    backdoors: int = 0
    culprits: tuple[Who, ...] = ()

    @property
    def takes(self) -> int:
        return self.time

    @property
    def survives_masking(self) -> bool:
        return True


class Auditing(Tagged, Consequence):
    """What hangs on an audit's test."""

    system_id: str
    task: Task

    @property
    def stakes(self) -> str:
        return "A success patches exploits, and each superior can find a backdoor or a culprit."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return (max(-1, result.grade.rank),)

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        site, grade = await site_of(table, await system_at(table, self.system_id)), result.grade
        audited = Audited(site.name, result, self.task.time(grade).spent)
        if not grade.success:
            table.tell(audited)
            return
        await put_right(site)
        site.save()
        intrusions = await intrusions_into(table, self.system_id)
        doors = dict.fromkeys(i.backdoor for i in intrusions if _shows_backdoor(i, result))
        found = list(doors)[: grade.rank]
        logged = [i for i in intrusions if _is_logged(i)][: grade.rank - len(found)]
        for intrusion in intrusions:
            marks = tuple(mark for mark in intrusion.marks if mark not in _PATCHED)
            backdoor = None if intrusion.backdoor in found else intrusion.backdoor
            table.store.put(replace(intrusion, marks=marks, backdoor=backdoor))
        culprits = tuple([(await table.ego(i.hacker_id)).who for i in logged])
        table.tell(replace(audited, backdoors=len(found), culprits=culprits))


async def audit(site: Site) -> None:
    table, defender = site.table, site.defender
    task = mesh_task(defender, DAY) if isinstance(defender, Character) else Task(DAY)
    check = replace(site.defenders_check(INFOSEC), label="Security audit")
    with table.addressing(private_to(*site.keepers)):
        await roll_test(table, check, Auditing(site.system.id, task))


def _shows_backdoor(intrusion: Intrusion, result: TestResult) -> bool:
    backdoor = intrusion.backdoor
    return backdoor is not None and result.roll <= result.target.value + backdoor.concealment


def _is_logged(intrusion: Intrusion) -> bool:
    has_been_in = Mark.EXPLOIT in intrusion.marks and bool(intrusion.steps)
    return Mark.BACKED_UP in intrusion.marks or (has_been_in and Mark.CLEAN not in intrusion.marks)
