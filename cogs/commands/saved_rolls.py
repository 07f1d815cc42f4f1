"""/saved."""

from functools import partial

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from cogs.client.bot import Interaction, play_as
from cogs.options.kinds import OwnCharacter
from cogs.options.rolls import SavedName
from rules.core.dice import MAX_LENGTH
from rules.core.engine.events import Visibility
from rules.play.rolls.saved_rolls import MAX_ROLL_NAME, delete_roll, list_rolls, save_roll


class SavedRolls(commands.Cog):
    """Dice kept under a name, for /roll."""

    saved = app_commands.Group(name="saved", description="Rolls that a character makes often")

    @saved.command()
    async def add(
        self,
        interaction: Interaction,
        name: Range[str, 1, MAX_ROLL_NAME],
        dice: Range[str, 1, MAX_LENGTH],
        character: OwnCharacter | None = None,
    ) -> None:
        """Save dice under a name, which /roll then takes in their place.

        Args:
            name: Such as Pistol. A name that is taken gets the new dice
            dice: Such as 2d10+3
        """
        rule = partial(save_roll, name=name, dice=dice)
        await play_as(interaction, character, Visibility.PUBLIC, rule)

    @saved.command(name="list")
    async def list_(self, interaction: Interaction, character: OwnCharacter | None = None) -> None:
        """List a character's saved rolls."""
        await play_as(interaction, character, Visibility.PUBLIC, list_rolls)

    @saved.command()
    async def delete(
        self, interaction: Interaction, name: SavedName, character: OwnCharacter | None = None
    ) -> None:
        """Delete a saved roll.

        Args:
            name: Which one
        """
        await play_as(interaction, character, Visibility.PUBLIC, partial(delete_roll, name=name))
