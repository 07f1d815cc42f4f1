"""/me, /backup and /restore, and the context menus."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.client.bot import Interaction, play, play_as, play_each
from cogs.client.runner import person
from cogs.options.kinds import OwnCharacter, Seen
from cogs.options.lists import SeveralOwn
from cogs.replies.components import report_shown_by
from rules.core.engine.events import Visibility
from rules.identity.forks import backups
from rules.table.panels import pointing
from rules.table.panels.me import open_me


class Panels(commands.Cog):
    """The commands that a newcomer looks for first."""

    @app_commands.command()
    async def me(self, interaction: Interaction, character: OwnCharacter | None = None) -> None:
        """Open your panel: how your character stands, and buttons for all that you can do."""
        await play(interaction, lambda t: open_me(t, character))

    @app_commands.command()
    async def backup(
        self,
        interaction: Interaction,
        character: SeveralOwn | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Back up your ego, to come back from if you die."""
        await play_each(interaction, character, visibility, backups.back_up)

    @app_commands.command()
    async def restore(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Come back from your stack or a backup, in another morph. It asks first."""
        await play_as(interaction, character, visibility, backups.restore)


@app_commands.context_menu(name="Undo")
async def undo(interaction: Interaction, message: discord.Message) -> None:
    await play(interaction, lambda t: pointing.undo_message(t, *_origin(message)))


@app_commands.context_menu(name="Reveal")
async def reveal(interaction: Interaction, message: discord.Message) -> None:
    await play(interaction, lambda t: pointing.reveal_message(t, *_origin(message)))


@app_commands.context_menu(name="Sheet")
async def sheet(interaction: Interaction, user: discord.User) -> None:
    await play(interaction, lambda t: pointing.show_sheet_of(t, person(user)))


def _origin(message: discord.Message) -> tuple[str, int]:
    """The report that a message's buttons name, and the interaction that it answers."""
    answered = message.interaction_metadata
    return report_shown_by(message), answered.id if answered else 0
