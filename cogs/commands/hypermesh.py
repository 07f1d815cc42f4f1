"""/hypermesh."""

from collections import Counter

from discord import app_commands
from discord.app_commands import Namespace, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play, play_as
from cogs.options.kinds import (
    ModifierOption,
    OwnCharacter,
    Seen,
    SpendOption,
    Suggested,
    Suggestions,
    among,
    chosen_character,
    from_list,
)
from rules.core.base.names import fold, suggest
from rules.core.characters.skills import all_skill_names
from rules.core.engine.events import Visibility
from rules.core.engine.secrets import access
from rules.core.engine.table import Table
from rules.identity.group_minds import hypermesh, mesh_rulings
from rules.identity.group_minds.bleed import read_mood
from rules.identity.group_minds.borrowing import show_loans
from rules.identity.group_minds.dependency import repeat_distress
from rules.identity.group_minds.mesh_status import show_mesh
from rules.identity.group_minds.meshes import Presence, fellows, known_meshes, linked_mesh


async def _meshes(table: Table, typed: str, _: Namespace) -> Suggestions:
    known = await known_meshes(table)
    fitting = suggest(typed, (mesh.name for mesh in known))
    namesakes = Counter(fold(mesh.name) for mesh in known)
    return [
        (
            mesh.name + (" (secret)" if mesh.secret else ""),
            mesh.id if namesakes[fold(mesh.name)] > 1 else mesh.name,
        )
        for mesh in known
        if mesh.name in fitting
    ]


async def _meshes_or_new(table: Table, typed: str, options: Namespace) -> Suggestions:
    known = (fold(mesh.name) for mesh in await known_meshes(table))
    new = [(f"{typed} (new)", typed)] if typed.strip() and fold(typed) not in known else []
    return [*await _meshes(table, typed, options), *new]


async def _fellows(table: Table, typed: str, options: Namespace) -> Suggestions:
    character = await chosen_character(table, options)
    others = await fellows(table, await linked_mesh(table, character), character.id)
    return among(typed, (ego.name for ego in others if access(table.viewer, ego)))


Mesh = Transform[str, Suggested(_meshes)]
MeshOrNew = Transform[str, Suggested(_meshes_or_new)]
Fellow = Transform[str, Suggested(_fellows)]
SkillName = Transform[str, from_list(lambda table: all_skill_names(table.catalog))]


class Hypermeshes(commands.Cog):
    """Group minds made with Hypermesh Link ware."""

    group = app_commands.Group(name="hypermesh", description="Minds linked by Hypermesh Link ware")

    @group.command()
    async def join(
        self,
        interaction: Interaction,
        mesh: MeshOrNew,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Link to a group mind. The first time takes a SAV Check against SV 1d10.

        Args:
            mesh: The mesh. A new name founds one
        """
        await play_as(interaction, character, visibility, lambda t, c: hypermesh.join(t, c, mesh))

    @group.command()
    async def leave(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Leave the group mind by choice. After more than a week in it, withdrawal follows."""
        await play_as(interaction, character, visibility, hypermesh.leave)

    @group.command()
    async def cut(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Lose the link against your will, as on going out of range."""
        await play_as(
            interaction, character, visibility, lambda t, c: hypermesh.leave(t, c, Presence.CUT_OFF)
        )

    @group.command()
    async def status(
        self,
        interaction: Interaction,
        mesh: Mesh | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Show who is linked, who is dependent, and who is in withdrawal.

        Args:
            mesh: The mesh. Your character's, if left out
        """
        await play(interaction, lambda t: show_mesh(t, mesh, character, visibility))

    @group.command()
    async def skills(self, interaction: Interaction, character: OwnCharacter | None = None) -> None:
        """List the skills that you can borrow for 1 Insight, each with its best lender."""
        await play_as(interaction, character, Visibility.PUBLIC, show_loans)

    @group.command()
    async def mood(
        self,
        interaction: Interaction,
        other: Fellow,
        modifier: ModifierOption = 0,
        spend: SpendOption | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Make a Perceive test to pick up a change in a linked mind's mood.

        Args:
            other: The other mind
        """
        await play_as(
            interaction, character, visibility, lambda t, c: read_mood(t, c, other, modifier, spend)
        )

    @group.command()
    async def jam(self, interaction: Interaction, mesh: Mesh) -> None:
        """Cut off everyone in a mesh (GM).

        Args:
            mesh: The mesh
        """
        await play(interaction, lambda t: mesh_rulings.jam(t, mesh))

    @group.command()
    async def restore(self, interaction: Interaction, mesh: Mesh) -> None:
        """Link again everyone who was cut off from a mesh (GM).

        Args:
            mesh: The mesh
        """
        await play(interaction, lambda t: mesh_rulings.restore(t, mesh))

    @group.command()
    async def secret(self, interaction: Interaction, mesh: MeshOrNew, secret: bool = True) -> None:
        """Keep a mesh from everyone but its members (GM).

        Args:
            mesh: The mesh. A new name founds one
            secret: False makes it known again
        """
        await play(interaction, lambda t: mesh_rulings.set_secrecy(t, mesh, secret=secret))

    @group.command()
    async def bar(
        self, interaction: Interaction, mesh: Mesh, skill: SkillName, barred: bool = True
    ) -> None:
        """Rule that a skill can't be borrowed in a mesh (GM).

        Args:
            mesh: The mesh
            skill: The skill
            barred: False allows it again
        """
        await play(interaction, lambda t: mesh_rulings.set_barred(t, mesh, skill, barred=barred))

    @group.command()
    async def withdrawal(self, interaction: Interaction, character: OwnCharacter) -> None:
        """Call again for the WIL Check of a dependent mind that is cut off (GM).

        Args:
            character: The dependent mind
        """
        await play_as(interaction, character, Visibility.PUBLIC, repeat_distress)

    @group.command()
    async def release(self, interaction: Interaction, character: OwnCharacter) -> None:
        """Take a character out of their mesh for good, and end their dependency (GM).

        Args:
            character: Who is released
        """
        await play_as(interaction, character, Visibility.PUBLIC, mesh_rulings.release)
