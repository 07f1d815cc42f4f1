"""/roll and /test."""

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from cogs.client.bot import Interaction, offered_anywhere, play
from cogs.options.kinds import ModifierOption, OwnCharacter, Seen, SpendOption
from cogs.options.lists import SeveralOwn
from cogs.options.rolls import DiceOption, ExtrasOption, Opponent, SkillOption
from rules.core.engine.events import Visibility
from rules.core.engine.table import Table
from rules.play.checks.calling import make_test, read_test
from rules.play.rolls.rolling import roll_dice
from rules.play.roster.gathering import for_each
from rules.table.story.speech import MAX_NARRATION, narrating


class Rolls(commands.Cog):
    """Dice, with and without the rules."""

    @app_commands.command()
    @offered_anywhere
    async def roll(
        self,
        interaction: Interaction,
        dice: DiceOption,
        label: Range[str, 1, 100] = "",
        visibility: Seen = Visibility.PUBLIC,
        character: OwnCharacter | None = None,
    ) -> None:
        """Roll any dice, or a saved roll.

        Args:
            dice: Such as 2d10+3 pistol, d100<=55, d100; 2d10, 3#1d6 to repeat, or a saved roll
            label: What the roll is for
            character: Whose roll it is. A saved roll is your active character's, if left out
        """
        await play(
            interaction, lambda t: roll_dice(t, dice, label, visibility, character), anywhere=True
        )

    @app_commands.command()
    @offered_anywhere
    async def test(
        self,
        interaction: Interaction,
        skill: SkillOption,
        modifier: ModifierOption = 0,
        spend: SpendOption | None = None,
        extras: ExtrasOption = "",
        against: Opponent | None = None,
        character: SeveralOwn | None = None,
        visibility: Seen = Visibility.PUBLIC,
        narration: Range[str, 1, MAX_NARRATION] = "",
    ) -> None:
        """Make a d100 test. Wounds, traumas, traits and ware count by themselves.

        Args:
            skill: A skill, an aptitude such as WIL, a rep network, a number, or as in Fray/2
            extras: Such as: 2 helpers, Know: Chemistry, rush 25%, take 1 minute, cover -10
            against: Make it opposed: a number, or a character and skill, as in Hex: Kinesics
            narration: A line on how it looks, shown above the result
        """

        async def rule(table: Table, who: str | None) -> None:
            draft = await read_test(
                table,
                skill,
                modifier=modifier,
                character=who,
                visibility=visibility,
                spend=spend,
                extras=extras,
                against=against,
            )
            await make_test(table, draft)

        told = narrating(narration, lambda t: for_each(t, character, rule))
        await play(interaction, told, anywhere=True)
