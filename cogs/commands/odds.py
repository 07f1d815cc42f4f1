"""/odds."""

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from cogs.client.bot import Interaction, offered_anywhere, play
from cogs.options.kinds import ModifierOption, OwnCharacter
from cogs.options.rolls import ExtrasOption, OddsSubject, Opponent
from rules.core.dice import MAX_TOTAL
from rules.play.rolls.odds import show_odds

Total = Range[int, -MAX_TOTAL, MAX_TOTAL]


class Odds(commands.Cog):
    """Chances, before anything is rolled."""

    @app_commands.command()
    @offered_anywhere
    async def odds(
        self,
        interaction: Interaction,
        of: OddsSubject,
        modifier: ModifierOption = 0,
        extras: ExtrasOption = "",
        against: Opponent | None = None,
        at_least: Total | None = None,
        character: OwnCharacter | None = None,
        share: bool = False,
    ) -> None:
        """Show the exact chances of a test, an opposed test or any dice.

        Args:
            of: A skill, an aptitude, a target number, dice such as 2d10+3, or a saved roll
            extras: As for /test, such as: 2 helpers, rush 25%, cover -10
            against: Make it opposed: a number, or a character of yours, as in Hex: Kinesics
            at_least: For dice: a total that you hope to reach
            share: Show it to the whole channel
        """
        await play(
            interaction,
            lambda t: show_odds(
                t,
                of,
                modifier=modifier,
                extras=extras,
                against=against,
                at_least=at_least,
                character=character,
                share=share,
            ),
            anywhere=True,
        )
