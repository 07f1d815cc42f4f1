"""/merge."""

from discord import app_commands
from discord.ext import commands

from cogs.client.bot import Interaction, play, play_as
from cogs.options.kinds import (
    AnyCharacter,
    Duration,
    ModifierOption,
    OwnCharacter,
    Seen,
    SkillNumber,
)
from rules.core.engine.events import Visibility
from rules.identity.forks.different_egos import call_ego_merge
from rules.identity.forks.frequent_merging import call_monthly_test
from rules.identity.forks.merging import offer_merge


class Merging(commands.Cog):
    """Making two egos one."""

    merge = app_commands.Group(name="merge", description="Make two egos one")

    @merge.command()
    async def fork(
        self,
        interaction: Interaction,
        fork: AnyCharacter,
        into: AnyCharacter | None = None,
        surgeon_skill: SkillNumber | None = None,
        surgeon: AnyCharacter | None = None,
        apart: Duration | None = None,
        modifier: ModifierOption = 0,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Merge a fork back, after a forecast of the odds.

        Args:
            fork: The fork that ends
            into: The ego that goes on. The fork's parent, if left out
            surgeon_skill: The surgeon's Psychosurgery. The clinic's, if left out
            surgeon: A character who operates, with their own modifiers and pools
            apart: The time apart, such as 3 days, in place of the clock's
        """
        await play(
            interaction,
            lambda t: offer_merge(
                t,
                fork,
                into,
                surgeon=surgeon,
                surgeon_skill=surgeon_skill,
                apart=apart,
                modifier=modifier,
                visibility=visibility,
            ),
        )

    @merge.command()
    async def egos(
        self,
        interaction: Interaction,
        first: AnyCharacter,
        second: AnyCharacter,
        surgeon_skill: SkillNumber | None = None,
        surgeon: AnyCharacter | None = None,
        modifier: ModifierOption = 0,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Merge two different egos into a composite, after a forecast of the odds.

        Args:
            first: The ego whose name, player, morph and rep the composite keeps
            second: The other ego
            surgeon_skill: The surgeon's Psychosurgery. The clinic's, if left out
            surgeon: A character who operates, with their own modifiers and pools
        """
        await play(
            interaction,
            lambda t: call_ego_merge(
                t,
                first,
                second,
                surgeon=surgeon,
                surgeon_skill=surgeon_skill,
                modifier=modifier,
                visibility=visibility,
            ),
        )

    @merge.command()
    async def monthly(
        self,
        interaction: Interaction,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Under frequent merging, make the month's test now instead of when it falls due."""
        await play_as(interaction, character, visibility, call_monthly_test)
