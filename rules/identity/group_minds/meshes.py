"""Hypermeshes, who belongs to them, and who may know of them."""

from contextlib import AbstractContextManager
from enum import StrEnum

from msgspec.structs import replace

from rules.core.base.durations import WEEK
from rules.core.base.names import did_you_mean, fold
from rules.core.base.records import Document, Record
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.engine.events import Visibility
from rules.core.engine.secrets import private_to
from rules.core.engine.table import Table

DEPENDENT_AFTER = WEEK
_MESHES = "hypermesh"


class Hypermesh(Document):
    """A group mind. A secret one is known to the GMs and its members' players."""

    name: str
    secret: bool = False
    barred: tuple[str, ...] = ()  # Skills that it does not share.

    @property
    def caption(self) -> str:
        return f"The hypermesh {self.name}"

    def keys(self) -> frozenset[str]:
        return frozenset({_MESHES})


class Presence(StrEnum):
    """Whether a member is in the mesh now and, if not, why."""

    LINKED = "linked"
    AWAY = "away"
    CUT_OFF = "cut off"
    DEAD = "dead"


class Stay(Record):
    """A member's presence, when it began, and their time linked before then."""

    presence: Presence
    since: int
    earlier: int = 0

    def time_linked(self, now: int) -> int:
        return self.earlier + (now - self.since if self.presence is Presence.LINKED else 0)

    def is_dependent(self, now: int) -> bool:
        return self.time_linked(now) > DEPENDENT_AFTER

    def then(self, presence: Presence, now: int) -> "Stay":
        return Stay(presence, now, self.time_linked(now))


class JoiningCheck(Record):
    """An ego has been in that mesh. `due` is set while a failed check waits to be made again."""

    mesh_id: str
    due: int | None = None


class Membership(Document):
    """An ego's tie to its latest mesh, kept under the ego's id. It outlasts leaving."""

    mesh_id: str
    stay: Stay
    joining_checks: tuple[JoiningCheck, ...] = ()
    solitary: bool = False  # It brought a dependency to a mesh in which it has yet to meet a mind.

    @property
    def caption(self) -> str:
        return "Hypermesh link"

    @property
    def is_linked(self) -> bool:
        return self.stay.presence is Presence.LINKED

    @property
    def is_apart(self) -> bool:
        """Whether it lives without the other minds that a dependency calls for."""
        return self.solitary if self.is_linked else self.stay.presence is not Presence.DEAD

    @property
    def joining_check(self) -> JoiningCheck | None:
        return next((c for c in self.joining_checks if c.mesh_id == self.mesh_id), None)

    def with_check(self, check: JoiningCheck) -> "Membership":
        others = (c for c in self.joining_checks if c.mesh_id != check.mesh_id)
        return replace(self, joining_checks=(*others, check))

    def keys(self) -> frozenset[str]:
        return frozenset({_member_key(self.mesh_id)})


async def mesh_of(table: Table, membership: Membership) -> Hypermesh:
    mesh = await table.store.get(Hypermesh, membership.mesh_id)
    assert mesh is not None
    return mesh


async def link_of(table: Table, ego_id: str) -> Membership | None:
    """An ego's membership, if it is linked now."""
    membership = await table.store.get(Membership, ego_id)
    return membership if membership and membership.is_linked else None


async def linked_mesh(table: Table, character: Character) -> Hypermesh:
    """The mesh that a character is linked to, for a rule that needs one."""
    link = await link_of(table, character.id)
    if link is None:
        raise Refusal(f"{character.name} is not linked to a hypermesh. /hypermesh join links them.")
    return await mesh_of(table, link)


async def members(table: Table, mesh: Hypermesh) -> list[Membership]:
    return await table.store.find(Membership, _member_key(mesh.id))


async def fellows(table: Table, mesh: Hypermesh, ego_id: str) -> list[Ego]:
    """Everyone else who is linked now."""
    others = (m for m in await members(table, mesh) if m.is_linked and m.id != ego_id)
    return [await table.ego(member.id) for member in others]


async def known_meshes(table: Table) -> list[Hypermesh]:
    meshes = await table.store.find(Hypermesh, _MESHES)
    return [mesh for mesh in meshes if await _is_known(table, mesh)]


async def find_mesh(table: Table, typed: str) -> Hypermesh | None:
    """Find a mesh by name.

    To an outsider a secret mesh does not exist, so two can come to share a name.
    """
    known = await known_meshes(table)
    fitting = [mesh for mesh in known if typed == mesh.id or fold(typed) == fold(mesh.name)]
    if len(fitting) > 1:
        raise Refusal(f"Several meshes are called {fitting[0].name}. Pick one of the suggestions.")
    return fitting[0] if fitting else None


async def named_mesh(table: Table, typed: str) -> Hypermesh:
    mesh = await find_mesh(table, typed)
    if mesh is None:
        near = did_you_mean(typed, (known.name for known in await known_meshes(table)))
        raise Refusal(f"There is no hypermesh called “{typed}”.{near}")
    return mesh


def is_discreet(mesh: Hypermesh, *egos: Ego) -> bool:
    return mesh.secret or any(ego.alias for ego in egos)


def confiding(table: Table, mesh: Hypermesh, ego: Ego) -> AbstractContextManager[None]:
    """Speak for a while of a member, to no more people than may know of their link."""
    audience = table.audience
    if is_discreet(mesh, ego) and audience.visibility is not Visibility.BLIND:
        audience = private_to(ego)
    return table.addressing(audience)


async def _is_known(table: Table, mesh: Hypermesh) -> bool:
    if table.is_gm or not mesh.secret:
        return True
    egos = [await table.ego(member.id) for member in await members(table, mesh)]
    return any(map(table.controls, egos))


def _member_key(mesh_id: str) -> str:
    return f"mesh:{mesh_id}"
