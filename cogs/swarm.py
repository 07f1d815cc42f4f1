"""/swarm."""

from discord import app_commands
from discord.ext import commands

from cogs.client.bot import Interaction, play_as
from cogs.client.options import AnyCharacter, OwnCharacter, Seen
from rules.engine.events import Visibility
from rules.psi import swarm


class Swarm(commands.Cog):
    """Asyncs of the Swarm sub-strain."""

    swarm = app_commands.Group(name="swarm", description="Swarm Mind links between asyncs")

    @swarm.command()
    async def link(
        self,
        interaction: Interaction,
        other: AnyCharacter,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Link minds with another async who is within 40 m.

        Args:
            other: The other async. Their player is asked
        """
        await play_as(interaction, character, visibility, lambda t, c: swarm.link(t, c, other))

    @swarm.command()
    async def unlink(
        self,
        interaction: Interaction,
        other: AnyCharacter,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Break a link, as on moving out of range.

        Args:
            other: The other async
        """
        await play_as(interaction, character, visibility, lambda t, c: swarm.unlink(t, c, other))

    @swarm.command()
    async def status(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Show who is linked, directly and through others, and their Swarm Aid."""
        await play_as(interaction, character, visibility, swarm.show_swarm)
