"""/swarm."""

from discord import app_commands
from discord.app_commands import Namespace, Range, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play_as
from cogs.client.options import (
    ModifierOption,
    OwnCharacter,
    Seen,
    SpendOption,
    Suggested,
    Suggestions,
    TargetOption,
    among,
    chosen_character,
)
from rules.engine.events import Visibility
from rules.engine.table import Table
from rules.psi import swarm, swarm_power, telepathy
from rules.psi.links import known_as, peer, peers, reach
from rules.psi.sleights import SWARM_POWER, require
from rules.psi.telepathy import MAX_THOUGHT


async def _peers(table: Table, typed: str, options: Namespace) -> Suggestions:
    linked = await peers(table, (await chosen_character(table, options)).ego)
    return among(typed, (known_as(table, ego) for ego in linked))


async def _minds(table: Table, typed: str, options: Namespace) -> Suggestions:
    _, *others = await reach(table, (await chosen_character(table, options)).id)
    return among(typed, (known_as(table, ego) for ego in others))


async def _loans(table: Table, typed: str, options: Namespace) -> Suggestions:
    character = await chosen_character(table, options)
    require(character, SWARM_POWER)
    lender = await peer(table, character, options.other or "")
    return among(typed, (sleight.name for sleight in swarm_power.on_offer(character, lender)))


Peer = Transform[str, Suggested(_peers)]
Mind = Transform[str, Suggested(_minds)]
Loan = Transform[str, Suggested(_loans)]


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
