"""The SAV Check on first joining a hypermesh, made again every 24 hours until it is passed."""

from rules.core.base.durations import DAY, spoken
from rules.core.base.records import Tagged
from rules.core.characters.effects import Stat
from rules.core.characters.terms import Aptitude, StressKind
from rules.core.engine.events import Notice
from rules.core.engine.table import Table
from rules.identity.group_minds.meshes import JoiningCheck, Membership, confiding, link_of, mesh_of
from rules.play.checks.check import Check, TestResult
from rules.play.checks.flow import Consequence, ask_test, roll_test
from rules.play.clock import Happening, book, unbook
from rules.play.health.stress import is_hardened, take_stress
from rules.play.health.stress_values import StressValue

ALIENATION = StressValue("1d10", kind=StressKind.ALIENATION, source="Joining a hypermesh")
_BOOKING = "hypermesh:joining"


class MeshAlienation(Tagged, Consequence):
    """What hangs on the joining check that fell due at that time."""

    mesh_id: str
    due: int

    @property
    def stakes(self) -> str:
        return f"{ALIENATION.source}: on a failure SV 1d10, and the same check in 24 hours."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        assert check.ego_id is not None
        await take_stress(table, check.ego_id, ALIENATION, result)
        membership = await table.store.get(Membership, check.ego_id)
        if membership and not result.grade.success:
            # Counted from when it fell due, so a jump of the clock skips no check.
            membership = membership.with_check(JoiningCheck(self.mesh_id, self.due + DAY))
            table.store.put(membership)
            if membership.is_linked and membership.mesh_id == self.mesh_id:
                await call_joining_check(table, membership)


class JoiningCheckDue(Tagged, Happening):
    """A day has passed since a failed joining check."""

    async def happen(self, table: Table, ego_id: str) -> None:
        if link := await link_of(table, ego_id):
            await call_joining_check(table, link)


async def call_joining_check(table: Table, link: Membership) -> None:
    """Roll a newcomer's check. After a failure, ask for the next one, or book it."""
    owed = link.joining_check
    if owed and owed.due is None:
        return
    ego = await table.ego(link.id)
    due = max(owed.due or 0, link.stay.since) if owed else table.now
    with confiding(table, await mesh_of(table, link), ego):
        if due <= table.now:
            await _make_check(table, link, due)
            return
        await book(table, due, ego.id, _BOOKING, JoiningCheckDue())
        again = f"They stay linked. The SAV Check falls due again in {spoken(due - table.now)}."
        table.tell(Notice(f"{ego.name} is not at ease in the mesh yet", (again,), about=(ego.who,)))


async def suspend_joining_check(table: Table, ego_id: str) -> None:
    await unbook(table, ego_id, _BOOKING)


async def _make_check(table: Table, link: Membership, due: int) -> None:
    table.store.put(link.with_check(JoiningCheck(link.mesh_id)))
    character = await table.character(link.id)
    if is_hardened(character, ALIENATION.kind):
        title = f"{character.name} is hardened to alienation: no SAV Check"
        table.tell(Notice(title, about=(character.who,)))
        return
    check = Check(link.id, Aptitude.SAV, situations=(Stat.STRESS,))
    call = ask_test if link.joining_check else roll_test
    await call(table, check, MeshAlienation(link.mesh_id, due))
