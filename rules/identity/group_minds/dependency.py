"""Dependency on a hypermesh, and withdrawal from it."""

from msgspec.structs import replace

from rules.core.base.durations import DAY, HOUR
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat
from rules.core.engine.events import Notice
from rules.core.engine.table import Table
from rules.identity.group_minds.meshes import (
    DEPENDENT_AFTER,
    Membership,
    Presence,
    confiding,
    is_discreet,
    mesh_of,
)
from rules.play.clock import Happening, book, booked, unbook
from rules.play.health.stress import ask_stress_test, stress_check
from rules.play.health.stress_values import HALF, StressValue

WITHDRAWAL = Condition("Hypermesh withdrawal", {Stat.ALL_TESTS: -10}, key="hypermesh withdrawal")
WITHDRAWAL_AFTER = 2 * HOUR
DISTRESS = StressValue("1d10", HALF, source="Cut off from a hypermesh")
DISTRESS_AFTER = DAY
_DEPENDENCY, _WITHDRAWAL, _DISTRESS = _BOOKINGS = (
    "hypermesh:dependency",
    "hypermesh:withdrawal",
    "hypermesh:distress",
)


class DependencyDue(Tagged, Happening):
    """A member has been linked for more than a week."""

    async def happen(self, table: Table, ego_id: str) -> None:
        ego, membership = await table.ego(ego_id), await _membership(table, ego_id)
        mesh = await mesh_of(table, membership)
        meaning = "Apart from it they take −10 after 2 hours, and risk stress after a day."
        with confiding(table, mesh, ego):
            table.tell(
                Notice(f"{ego.name} now depends on {mesh.name}", (meaning,), about=(ego.who,))
            )


class WithdrawalDue(Tagged, Happening):
    """A dependent member has been out of the mesh for two hours."""

    async def happen(self, table: Table, ego_id: str) -> None:
        character = await table.character(ego_id)
        mesh = await mesh_of(table, await _membership(table, ego_id))
        discreet = is_discreet(mesh, character.ego)
        table.save(character.with_condition(replace(WITHDRAWAL, discreet=discreet)))
        title = f"{character.name} is in withdrawal: −10 to all actions"
        meaning = "Two hours without other minds. It ends when they link with some again."
        with confiding(table, mesh, character.ego):
            table.tell(Notice(title, (meaning,), about=(character.who,)))


class DistressDue(Tagged, Happening):
    """A dependent member has been out of the mesh for more than a day."""

    async def happen(self, table: Table, ego_id: str) -> None:
        mesh = await mesh_of(table, await _membership(table, ego_id))
        with confiding(table, mesh, await table.ego(ego_id)):
            await ask_stress_test(table, stress_check(ego_id), DISTRESS)


async def set_timers(table: Table, membership: Membership) -> None:
    """Book what follows from a stay that begins now. A withdrawal runs on until it is relieved."""
    ego_id, stay, now = membership.id, membership.stay, table.now
    dependent = stay.is_dependent(now)
    if dependent and membership.is_apart and await _is_withdrawing(table, ego_id):
        return
    await clear_timers(table, ego_id)
    # The week and the day must be exceeded, hence the extra second.
    if stay.presence is Presence.LINKED and not dependent:
        at = now + DEPENDENT_AFTER - stay.earlier + 1
        await book(table, at, ego_id, _DEPENDENCY, DependencyDue())
    elif membership.is_apart and dependent:
        await book(table, now + WITHDRAWAL_AFTER, ego_id, _WITHDRAWAL, WithdrawalDue())
        await book(table, now + DISTRESS_AFTER + 1, ego_id, _DISTRESS, DistressDue())


async def clear_timers(table: Table, ego_id: str) -> None:
    for key in _BOOKINGS:
        await unbook(table, ego_id, key)


async def repeat_distress(table: Table, character: Character) -> None:
    table.require_gm("call for the withdrawal check")
    membership = await table.store.get(Membership, character.id)
    if not (membership and membership.is_apart and membership.stay.is_dependent(table.now)):
        raise Refusal(
            f"{character.name} is not in withdrawal. That takes more than a week in a hypermesh, "
            "and then leaving it or being cut off."
        )
    await DistressDue().happen(table, character.id)


async def _is_withdrawing(table: Table, ego_id: str) -> bool:
    felt = any(c.key == WITHDRAWAL.key for c in (await table.ego(ego_id)).conditions)
    return felt or bool(await booked(table, ego_id, _WITHDRAWAL))


async def _membership(table: Table, ego_id: str) -> Membership:
    membership = await table.store.get(Membership, ego_id)
    assert membership is not None
    return membership
