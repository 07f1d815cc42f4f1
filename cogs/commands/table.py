"""/clock, /pending and /undo."""

from discord import app_commands
from discord.app_commands import Namespace, Range, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play
from cogs.embeds.table import deed_line
from cogs.options.kinds import MAX_CHOICES, Duration, Suggested, Suggestions
from rules.core.base.names import fold
from rules.core.engine.prompts import show_pending
from rules.core.engine.table import Table
from rules.core.engine.timing import read_duration
from rules.core.engine.undo import REACH, offer_undo, undoable
from rules.play import clock


async def _actions(table: Table, typed: str, _: Namespace | None = None) -> Suggestions:
    deeds = await undoable(table, REACH if typed else MAX_CHOICES)
    return [(line, deed.root) for deed in deeds if fold(typed) in fold(line := deed_line(deed))]


async def _undo(table: Table, action: str | None) -> None:
    """Words that were typed, with no suggestion picked, mean the last action that has them."""
    if action and not await table.store.journal.reports(action):
        action = next((root for _, root in await _actions(table, action)), action)
    await offer_undo(table, action)


ActionOption = Transform[str, Suggested(_actions)]


class TableTalk(commands.Cog):
    """The clock, what waits on people, and taking things back."""

    clock = app_commands.Group(name="clock", description="The game clock")

    @clock.command()
    async def show(self, interaction: Interaction) -> None:
        """Show the game time, and the effects that run against it."""
        await play(interaction, clock.show_clock)

    @clock.command()
    async def advance(self, interaction: Interaction, by: Duration) -> None:
        """Move the game clock on (GM).

        Args:
            by: Such as 10 minutes, 4 hours or 3 days
        """
        await play(interaction, lambda t: clock.advance(t, read_duration(t, by)))

    @app_commands.command()
    async def pending(self, interaction: Interaction, page: Range[int, 1, 1000] = 1) -> None:
        """Show the tests and choices that wait on you.

        Args:
            page: Which page, if there are many
        """
        await play(interaction, lambda t: show_pending(t, page))

    @app_commands.command()
    async def undo(self, interaction: Interaction, action: ActionOption | None = None) -> None:
        """Take an action back, after showing what that restores.

        Args:
            action: Which one (GM). The last, if left out
        """
        await play(interaction, lambda t: _undo(t, action))
