"""A hypermesh as it stands: who is in it, and what they can lend."""

from typing import Self

from rules.core.base.durations import spoken
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import Ego
from rules.core.engine.events import Concealable, Event, Visibility
from rules.core.engine.table import Table
from rules.identity.group_minds.dependency import WITHDRAWAL
from rules.identity.group_minds.meshes import (
    Hypermesh,
    Membership,
    Presence,
    members,
    mesh_of,
    named_mesh,
)
from rules.play.roster.finding import acting
from rules.play.roster.lineage import secretly_kin
from rules.play.sheets.sheet import Remark


class Peer(Record, Concealable):
    """Someone else in a mesh. Players are not told of a hidden one at all."""

    who: Who

    def masked(self, user_id: int | None) -> Self | None:
        return None if self.who.alias else self


class Mind(Peer):
    """One member. `lasted` is their time linked in all, or else their time out of the mesh."""

    presence: Presence
    lasted: int
    is_npc: bool
    dependent: bool
    in_withdrawal: bool
    check_in: int | None
    in_sync: tuple[Peer, ...]


class MeshShown(Tagged, Event):
    """A mesh and its members."""

    name: str
    secret: bool
    minds: tuple[Mind, ...]
    barred: tuple[str, ...]

    @property
    def survives_masking(self) -> bool:
        return True


async def show_mesh(
    table: Table, typed: str | None, character: str | None, visibility: Visibility
) -> None:
    """Show the mesh that is named, or else a character's own."""
    mesh = await (named_mesh(table, typed) if typed else _latest_mesh(table, character))
    if mesh.secret:
        table.answer_privately()
    else:
        table.set_visibility(visibility)
    everyone = [(m, await table.ego(m.id)) for m in await members(table, mesh)]
    linked = [ego for member, ego in everyone if member.is_linked]
    minds = [await _mind(table, member, ego, linked) for member, ego in everyone]
    # Someone who left, and can do without it, is no longer part of it.
    present = tuple(m for m in minds if m.dependent or m.presence is not Presence.AWAY)
    table.tell(MeshShown(mesh.name, mesh.secret, present, mesh.barred))


def kin_among(ego: Ego, others: list[Ego]) -> list[Ego]:
    return [other for other in others if other.family == ego.family and other.id != ego.id]


async def open_kin(table: Table, ego: Ego, others: list[Ego]) -> tuple[Peer, ...]:
    """The forks of an ego whose kinship with it is no secret."""
    kin = kin_among(ego, others)
    return tuple([Peer(fork.who) for fork in kin if not await secretly_kin(table, ego, fork)])


async def _latest_mesh(table: Table, typed: str | None) -> Hypermesh:
    character = await acting(table, typed)
    membership = await table.store.get(Membership, character.id)
    if membership is None:
        raise Refusal(f"{character.name} is in no hypermesh. Name one, or use /hypermesh join.")
    if character.ego.alias:
        table.answer_privately()
    return await mesh_of(table, membership)


async def _mind(table: Table, member: Membership, ego: Ego, linked: list[Ego]) -> Mind:
    stay, check, now = member.stay, member.joining_check, table.campaign.now
    due = check.due if check and member.is_linked else None
    return Mind(
        ego.who,
        stay.presence,
        lasted=stay.time_linked(now) if member.is_linked else now - stay.since,
        is_npc=ego.owner is None,
        dependent=stay.is_dependent(now),
        in_withdrawal=any(condition.key == WITHDRAWAL.key for condition in ego.conditions),
        check_in=None if due is None else due - now,
        in_sync=await open_kin(table, ego, linked) if member.is_linked else (),
    )


async def remark_on_mesh(table: Table, sheet: tuple[Ego, list[Remark]]) -> None:
    ego, remarks = sheet
    membership = await table.store.get(Membership, ego.id)
    if membership is None:
        return
    mesh, stay, now = await mesh_of(table, membership), membership.stay, table.campaign.now
    if membership.is_linked:
        text = f"Linked to {mesh.name}" + (", and dependent" if stay.is_dependent(now) else "")
    elif stay.is_dependent(now):
        apart = f" for {spoken(now - stay.since)}" if now > stay.since else ""
        text = f"Dependent on {mesh.name}, and out of it{apart}"
    else:
        return
    remarks.append(Remark("Hypermesh", text, discreet=mesh.secret))
