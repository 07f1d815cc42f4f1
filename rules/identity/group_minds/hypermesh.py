"""Joining a hypermesh and dropping out of it, with all that hangs on the link."""

from msgspec.structs import replace

from rules.core.base.names import pick_or_new
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal, first_obstacle
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.characters.ego import Ego, sleeve_key
from rules.core.characters.points import Gauge, gauge
from rules.core.characters.terms import Pool
from rules.core.engine.events import Event, Notice
from rules.core.engine.prompts import settle_open_rolls
from rules.core.engine.table import Table
from rules.identity.forks.divergence import sync
from rules.identity.group_minds.alienation import call_joining_check, suspend_joining_check
from rules.identity.group_minds.dependency import WITHDRAWAL, clear_timers, set_timers
from rules.identity.group_minds.mesh_status import Peer, kin_among, open_kin
from rules.identity.group_minds.meshes import (
    Hypermesh,
    Membership,
    Presence,
    Stay,
    confiding,
    fellows,
    find_mesh,
    is_discreet,
    known_meshes,
    link_of,
    linked_mesh,
    members,
    mesh_of,
)

WARE = "Hypermesh Link"
LINKED = Condition("Hypermesh", {Pool.INSIGHT: 1}, key="hypermesh")


class LinkChanged(Tagged, Event):
    """A mind has come into a mesh or gone out of it."""

    who: Who
    mesh: str
    presence: Presence
    before: Gauge
    after: Gauge
    others: tuple[Peer, ...]
    forks: tuple[Peer, ...]
    dependent: bool
    relieved: bool = False  # Of withdrawal.
    cause: str = ""
    solitary: bool = False

    @property
    def survives_masking(self) -> bool:
        return not self.who.alias


async def join(table: Table, character: Character, typed: str) -> None:
    """Link to the mesh of that name, which is founded if there is none."""
    if reason := await cannot_link(table, character.id):
        raise Refusal(f"{character.name} can't join a hypermesh: {reason}.{_remedy(character)}")
    if link := await link_of(table, character.id):
        name = (await mesh_of(table, link)).name
        raise Refusal(f"{character.name} is linked to {name} already. /hypermesh leave ends that.")
    mesh = await find_or_found(table, typed, secret=bool(character.ego.alias))
    await settle_open_rolls(table, character.id)
    await connect(table, character.id, mesh)


async def leave(table: Table, character: Character, presence: Presence = Presence.AWAY) -> None:
    await linked_mesh(table, character)
    await disconnect(table, character.id, presence)


async def find_or_found(table: Table, typed: str, *, secret: bool) -> Hypermesh:
    if mesh := await find_mesh(table, typed):
        return mesh
    name = pick_or_new(typed, (mesh.name for mesh in await known_meshes(table)), "hypermesh")
    mesh = Hypermesh(table.store.new_id(), name, secret)
    table.store.put(mesh)
    return mesh


async def cannot_link(table: Table, ego_id: str) -> str:
    character = await table.at_home(await table.ego(ego_id))
    obstacles = {
        "they have left play": not character.ego.is_active,
        "their morph is dead": character.is_dead,
        "their ego is lost": character.is_lost,
        f"they have no {WARE}": not (character.body and character.body.has(WARE)),
    }
    return first_obstacle(obstacles)


async def connect(table: Table, ego_id: str, mesh: Hypermesh, kin: list[Ego] | None = None) -> None:
    """Link an ego. Where a whole mesh comes at once, only its linked `kin` are named."""
    past, now = await table.store.get(Membership, ego_id), table.now
    # A dependency moves to a new mesh with its ego. Time short of one does not.
    carried = past and (past.mesh_id == mesh.id or past.stay.is_dependent(now))
    stay = Stay(Presence.LINKED, now, past.stay.earlier if past and carried else 0)
    company = [m for m in await members(table, mesh) if m.is_linked and m.id != ego_id]
    is_strange = past is not None and (past.mesh_id != mesh.id or past.solitary)
    solitary = is_strange and stay.is_dependent(now) and not company
    link = Membership(ego_id, mesh.id, stay, past.joining_checks if past else (), solitary)
    await _change(table, link, kin=kin)
    for member in company:
        if member.solitary:
            await _change(table, replace(member, solitary=False))
    if past:
        await _disband_if_empty(table, await mesh_of(table, past))
    await call_joining_check(table, link)


async def disconnect(
    table: Table, ego_id: str, presence: Presence, cause: str = "", kin: list[Ego] | None = None
) -> None:
    link = await link_of(table, ego_id)
    assert link is not None
    await suspend_joining_check(table, ego_id)
    await _change(table, replace(link, stay=link.stay.then(presence, table.now)), cause, kin)


async def forget(table: Table, membership: Membership) -> None:
    """End a tie that is no longer a link, and any dependency with it."""
    table.store.remove(membership)
    await clear_timers(table, membership.id)
    await fit_conditions(table, membership.id)
    await _disband_if_empty(table, await mesh_of(table, membership))


async def fit_conditions(table: Table, ego_id: str) -> None:
    """Make an ego's Insight and withdrawal agree with its membership and the mesh's secrecy."""
    ego, membership = await table.ego(ego_id), await table.store.get(Membership, ego_id)
    conditions = [c for c in ego.conditions if c.key not in (LINKED.key, WITHDRAWAL.key)]
    if membership:
        discreet = is_discreet(await mesh_of(table, membership), ego)
        if membership.is_linked:
            conditions.append(replace(LINKED, discreet=discreet))
        if membership.is_apart and _has(ego, WITHDRAWAL):
            conditions.append(replace(WITHDRAWAL, discreet=discreet))
    if len(conditions) != len(ego.conditions) or any(c not in ego.conditions for c in conditions):
        table.store.put(replace(ego, conditions=tuple(conditions)))


async def _change(
    table: Table, membership: Membership, cause: str = "", kin: list[Ego] | None = None
) -> None:
    mesh, before = await mesh_of(table, membership), await table.ego(membership.id)
    others = await fellows(table, mesh, before.id) if kin is None else kin
    table.store.put(membership)
    await fit_conditions(table, before.id)
    for fork in kin_among(before, others):
        await sync(table, before.id, fork.id, held=membership.is_linked)
    change = LinkChanged(
        before.who,
        mesh.name,
        membership.stay.presence,
        gauge(await table.sleeved(before), Pool.INSIGHT),
        gauge(await table.sleeved(await table.ego(before.id)), Pool.INSIGHT),
        tuple(Peer(other.who) for other in others) if kin is None else (),
        await open_kin(table, before, others),
        dependent=before.is_active and membership.stay.is_dependent(table.now),
        relieved=_has(before, WITHDRAWAL) and not membership.is_apart,
        cause=cause,
        solitary=membership.solitary,
    )
    with confiding(table, mesh, before):
        table.tell(change)
        await set_timers(table, membership)


async def _disband_if_empty(table: Table, mesh: Hypermesh) -> None:
    """Remove a mesh that has no members, unless a GM set it up."""
    if not (mesh.secret or mesh.barred or await members(table, mesh)):
        table.store.remove(mesh)


def _has(ego: Ego, condition: Condition) -> bool:
    return any(held.key == condition.key for held in ego.conditions)


def _remedy(character: Character) -> str:
    if character.body and not character.body.has(WARE):
        return f" Add it with /character set field:Ware value:{WARE}."
    return ""


async def review_links(table: Table, ego_id: str) -> None:
    """Bring links into line with the morph's ware.

    Ware is the morph's, so a change to it touches every ego that shares the body.
    """
    morph_id = (await table.ego(ego_id)).morph_id
    aboard = await table.store.find(Ego, sleeve_key(morph_id)) if morph_id else []
    for affected in dict.fromkeys([ego_id, *(ego.id for ego in aboard)]):
        if membership := await table.store.get(Membership, affected):
            await _review(table, membership)
        await fit_conditions(table, affected)


async def _review(table: Table, membership: Membership) -> None:
    character, stay = await table.at_home(await table.ego(membership.id)), membership.stay
    dead = character.is_dead or character.is_lost
    if not membership.is_linked:
        # The dead feel no withdrawal: it starts over when they wake.
        if dead != (stay.presence is Presence.DEAD):
            stay = stay.then(Presence.DEAD if dead else Presence.AWAY, table.now)
            table.store.put(replace(membership, stay=stay))
            await set_timers(table, replace(membership, stay=stay))
    elif reason := await cannot_link(table, character.id):
        await disconnect(table, character.id, Presence.DEAD if dead else Presence.CUT_OFF, reason)
    elif not _has(character.ego, LINKED):
        title = f"{character.name} is still linked, and keeps the +1 Insight"
        with confiding(table, await mesh_of(table, membership), character.ego):
            table.tell(Notice(title, ("/hypermesh cut ends the link.",), about=(character.who,)))
    if not character.ego.is_active:
        await forget(table, membership)
