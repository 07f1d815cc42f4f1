"""/swarm."""

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from cogs.client.bot import Interaction, play_as
from cogs.options.kinds import ModifierOption, OwnCharacter, Seen, SpendOption, TargetOption
from cogs.options.psi import Loan, Mind, Peer
from rules.core.engine.events import Visibility
from rules.identity.psi import swarm, swarm_power, telepathy
from rules.identity.psi.telepathy import MAX_THOUGHT


class Swarm(commands.Cog):
    """Asyncs of the Swarm sub-strain."""

    swarm = app_commands.Group(name="swarm", description="Swarm Mind links between asyncs")

    @swarm.command()
    async def link(
        self,
        interaction: Interaction,
        other: TargetOption,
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
        other: Peer,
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

    @swarm.command()
    async def say(
        self,
        interaction: Interaction,
        thought: Range[str, 1, MAX_THOUGHT],
        to: Mind | None = None,
        character: OwnCharacter | None = None,
    ) -> None:
        """Send a thought that only the linked and the GMs can read.

        Args:
            thought: Words, or an image, a sound or a feeling
            to: One linked mind. All of them, if left out
        """
        await play_as(
            interaction,
            character,
            Visibility.PUBLIC,
            lambda t, c: telepathy.send_thought(t, c, thought, to),
        )

    @swarm.command()
    async def sense(
        self,
        interaction: Interaction,
        other: Peer,
        modifier: ModifierOption = 0,
        spend: SpendOption | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Roll Perceive to pick up a change in a linked async's state of mind.

        Args:
            other: A directly linked async
        """
        await play_as(
            interaction,
            character,
            visibility,
            lambda t, c: telepathy.sense_state(t, c, other, modifier, spend),
        )

    @swarm.command()
    async def power(
        self,
        interaction: Interaction,
        other: Peer,
        sleight: Loan | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Swarm Power: spend 1 Flex to have a linked async's sleight until the link breaks.

        Args:
            other: A directly linked async
            sleight: Which of theirs. A menu, if left out
        """
        await play_as(
            interaction,
            character,
            visibility,
            lambda t, c: swarm_power.borrow(t, c, other, sleight),
        )

    @swarm.command()
    async def secret(
        self, interaction: Interaction, character: OwnCharacter, secret: bool = True
    ) -> None:
        """Keep an async's swarm, now and as it grows, from all but its own players (GM).

        Args:
            character: Any member, or an async who has yet to link
            secret: False lifts the secrecy
        """
        await play_as(
            interaction,
            character,
            Visibility.PUBLIC,
            lambda t, c: swarm.keep_secret(t, c, secret=secret),
        )
