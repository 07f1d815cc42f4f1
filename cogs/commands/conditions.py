"""/condition."""

from discord import app_commands
from discord.ext import commands

from cogs.client.bot import Interaction, play
from cogs.options.conditions import ConditionName, HeldCondition, Lasting
from cogs.options.kinds import Seen
from cogs.options.lists import SeveralOwn
from rules.core.engine.events import Visibility
from rules.play.health.marking import add_condition, remove_condition


class ConditionCommands(commands.Cog):
    """The book's conditions."""

    condition = app_commands.Group(name="condition", description="Prone, stunned and the like")

    @condition.command()
    async def add(
        self,
        interaction: Interaction,
        name: ConditionName,
        lasts: Lasting | None = None,
        character: SeveralOwn | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Put on one of the book's conditions, with its effects.

        Args:
            name: Such as Prone, Stunned or Impaired -20
            lasts: Such as 3 turns or 10 minutes. Until it is removed, if left out
            character: Who, or a group of NPCs. Your active character, if left out
        """
        await play(interaction, lambda t: add_condition(t, character, name, lasts, visibility))

    @condition.command()
    async def remove(
        self,
        interaction: Interaction,
        name: HeldCondition,
        character: SeveralOwn | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Take a condition off.

        Args:
            name: The condition, as the sheet names it
            character: Who, or a group of NPCs. Your active character, if left out
        """
        await play(interaction, lambda t: remove_condition(t, character, name, visibility))
