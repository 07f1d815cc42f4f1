"""/body."""

from discord import app_commands
from discord.app_commands import Namespace, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play_as
from cogs.options.kinds import (
    AnyCharacter,
    ModifierOption,
    OwnCharacter,
    Seen,
    SpendOption,
    Suggested,
    Suggestions,
    among,
    chosen_character,
)
from rules.core.base.names import match
from rules.core.engine.events import Visibility
from rules.core.engine.secrets import access
from rules.core.engine.table import Table
from rules.identity.group_minds import body_controls, shared_bodies
from rules.identity.group_minds.crew_status import show_body
from rules.identity.group_minds.crews import body_of, crew_around


async def _others_aboard(table: Table, typed: str, options: Namespace) -> Suggestions:
    character = await chosen_character(table, options)
    crew = await crew_around(table, character)
    others = [await table.ego(ego_id) for ego_id in crew.ego_ids if ego_id != character.id]
    return among(typed, (ego.name for ego in others if access(table.viewer, ego)))


async def _functions(table: Table, typed: str, options: Namespace) -> Suggestions:
    crew = await crew_around(table, await chosen_character(table, options))
    functions = [hold.function for hold in crew.holds(await body_of(table, crew))]
    new = [(f"{typed} (new)", typed)] if typed.strip() and not match(typed, functions) else []
    return [*among(typed, functions), *new]


Aboard = Transform[str, Suggested(_others_aboard)]
Function = Transform[str, Suggested(_functions)]


class SharedBodies(commands.Cog):
    """Several egos in one morph."""

    body = app_commands.Group(
        name="body", description="Egos in one morph: Multi-Ego Controls and Multiple Personalities"
    )

    @body.command()
    async def join(
        self,
        interaction: Interaction,
        host: AnyCharacter,
        resleeving_tests: bool = False,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Move into another ego's morph and share it. Your own goes into storage.

        Args:
            host: Whose morph. Its primary ego's player is asked
            resleeving_tests: Roll the Integration and Resleeving Stress tests
        """
        await play_as(
            interaction,
            character,
            visibility,
            lambda t, c: shared_bodies.board(t, c, host, tests=resleeving_tests),
        )

    @body.command()
    async def leave(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Move out of a shared body, back to the morph that you came from."""
        await play_as(interaction, character, visibility, shared_bodies.disembark)

    @body.command()
    async def status(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Show who is in the body, who holds what, and its pools and damage."""
        await play_as(interaction, character, visibility, show_body)

    @body.command()
    async def assign(
        self,
        interaction: Interaction,
        function: Function,
        to: Aboard | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Take or pass on a function of the body. Its new holder can use it from the next turn.

        Args:
            function: Movement, Perception, a weapon, or a new name for anything else
            to: Who gets it. Your character, if left out
        """
        await play_as(
            interaction,
            character,
            visibility,
            lambda t, c: body_controls.assign(t, c, function, to),
        )

    @body.command()
    async def fore(
        self,
        interaction: Interaction,
        modifier: ModifierOption = 0,
        spend: SpendOption | None = None,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Take the fore from another personality, by an opposed WIL Check."""
        await play_as(
            interaction,
            character,
            visibility,
            lambda t, c: body_controls.take_fore(t, c, modifier, spend),
        )

    @body.command(name="yield")
    async def yield_(
        self,
        interaction: Interaction,
        to: Aboard,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Give the fore to another personality, with no test.

        Args:
            to: Who comes to the fore
        """
        await play_as(
            interaction, character, visibility, lambda t, c: body_controls.yield_fore(t, c, to)
        )

    @body.command()
    async def primary(
        self,
        interaction: Interaction,
        other: Aboard,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """As the body's primary ego, make another ego the primary.

        Args:
            other: The new primary
        """
        await play_as(
            interaction, character, visibility, lambda t, c: shared_bodies.promote(t, c, other)
        )

    @body.command()
    async def eject(
        self,
        interaction: Interaction,
        other: Aboard,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """As the body's primary ego, put another ego out of it.

        Args:
            other: Who goes
        """
        await play_as(
            interaction, character, visibility, lambda t, c: shared_bodies.eject(t, c, other)
        )
