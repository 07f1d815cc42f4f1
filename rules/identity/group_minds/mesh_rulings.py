"""What a GM can do to a hypermesh."""

from msgspec.structs import replace

from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.skills import skill_meant
from rules.core.engine.events import Notice, Visibility
from rules.core.engine.table import Table
from rules.identity.group_minds.hypermesh import (
    cannot_link,
    connect,
    disconnect,
    find_or_found,
    fit_conditions,
    forget,
)
from rules.identity.group_minds.mesh_status import kin_among
from rules.identity.group_minds.meshes import (
    Membership,
    Presence,
    confiding,
    fellows,
    members,
    mesh_of,
    named_mesh,
)


async def jam(table: Table, typed: str) -> None:
    table.require_gm("cut off a whole hypermesh")
    mesh = await named_mesh(table, typed)
    linked = [member.id for member in await members(table, mesh) if member.is_linked]
    if not linked:
        raise Refusal(f"Nobody is linked to {mesh.name}.")
    egos = [await table.ego(ego_id) for ego_id in linked]
    for at, ego in enumerate(egos):
        await disconnect(table, ego.id, Presence.CUT_OFF, kin=kin_among(ego, egos[at:]))


async def restore(table: Table, typed: str) -> None:
    """Link again all who were cut off and still can. Those who chose to leave stay out."""
    table.require_gm("restore a whole hypermesh")
    mesh = await named_mesh(table, typed)
    waiting = [
        member.id
        for member in await members(table, mesh)
        if member.stay.presence is Presence.CUT_OFF and not await cannot_link(table, member.id)
    ]
    if not waiting:
        raise Refusal(f"Nobody who could link is cut off from {mesh.name}.")
    linked = await fellows(table, mesh, "")
    for ego_id in waiting:
        linked.append(ego := await table.ego(ego_id))
        await connect(table, ego_id, mesh, kin_among(ego, linked))


async def set_secrecy(table: Table, typed: str, *, secret: bool) -> None:
    """Make a mesh secret or open.

    A new name founds a mesh, so that it can be secret before anyone joins.
    """
    table.require_gm("make a hypermesh secret")
    if secret:
        mesh = await find_or_found(table, typed, secret=True)
    else:
        mesh = await named_mesh(table, typed)
    table.store.put(replace(mesh, secret=secret))
    for member in await members(table, mesh):
        await fit_conditions(table, member.id)
    table.set_visibility(Visibility.BLIND)
    if secret:
        how = "Only the GMs and its members' players know of it. A GM brings newcomers in."
        shows = "A public roll still shows a borrowed skill's total, and the Insight spent on it."
        table.tell(Notice(f"{mesh.name} is secret", (how, shows)))
    else:
        table.tell(Notice(f"{mesh.name} is no longer secret"))


async def set_barred(table: Table, typed: str, typed_skill: str, *, barred: bool) -> None:
    table.require_gm("bar a skill")
    mesh, skill = await named_mesh(table, typed), skill_meant(typed_skill, table.catalog)
    others = tuple(name for name in mesh.barred if name != skill)
    table.store.put(replace(mesh, barred=(*others, skill) if barred else others))
    if mesh.secret:
        table.set_visibility(Visibility.BLIND)
    table.tell(Notice(f"{skill} {'cannot' if barred else 'can'} be borrowed in {mesh.name}"))


async def release(table: Table, character: Character) -> None:
    """Take a character out of their mesh for good, free of any dependency."""
    table.require_gm("release someone from a hypermesh")
    membership = await table.store.get(Membership, character.id)
    if membership is None:
        raise Refusal(f"{character.name} has no tie to a hypermesh.")
    mesh = await mesh_of(table, membership)
    if membership.is_linked:
        # With their time struck out first, they are warned of no withdrawal.
        fresh = replace(membership.stay, since=table.now, earlier=0)
        table.store.put(replace(membership, stay=fresh))
        await disconnect(table, character.id, Presence.AWAY)
    await forget(table, membership)
    meaning = "No dependency and no withdrawal. Joining again starts afresh."
    with confiding(table, mesh, character.ego):
        title = f"{character.name} is free of {mesh.name}"
        table.tell(Notice(title, (meaning,), about=(character.who,)))
