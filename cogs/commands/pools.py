"""/pool and /recharge."""

from discord import app_commands
from discord.app_commands import Range, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play_as, play_each
from cogs.options.kinds import OneOf, OwnCharacter, Seen
from cogs.options.lists import SeveralOwn
from rules.core.characters.terms import Aptitude
from rules.core.engine.events import Visibility
from rules.play.pools.recharge import recharge
from rules.play.pools.uses import USES, PoolUse, buy_ongoing_bonus, spend_on

UseOption = Transform[
    PoolUse, OneOf(USES, {key: f"{u.pool.label}: {u.name}" for key, u in USES.items()})
]
AptitudeOption = Transform[Aptitude, OneOf({aptitude.name: aptitude for aptitude in Aptitude})]


class Pools(commands.Cog):
    """Pool points outside a test."""

    pool = app_commands.Group(name="pool", description="Spend pool points outside a test")
    recharge = app_commands.Group(name="recharge", description="Rest, to get pool points back")

    @pool.command()
    async def spend(
        self,
        interaction: Interaction,
        on: UseOption,
        points: Range[int, 1, 3] = 1,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Act first, take an extra action, ignore a wound or trauma, or add to the story.

        Args:
            on: What the point buys
            points: How many times over
        """
        await play_as(interaction, character, visibility, lambda t, c: spend_on(t, c, on, points))

    @pool.command()
    async def ongoing(
        self,
        interaction: Interaction,
        aptitude: AptitudeOption,
        points: Range[int, 1, 2] = 1,
        character: OwnCharacter | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Buy a bonus to one aptitude's skills, for 24 hours or until a recharge.

        Args:
            aptitude: Whose skills get the bonus. No other point can then be spent on them
            points: 1 for +5, or 2 for +10
        """
        await play_as(
            interaction,
            character,
            visibility,
            lambda t, c: buy_ongoing_bonus(t, c, aptitude, points),
        )

    @recharge.command()
    async def short(
        self,
        interaction: Interaction,
        character: SeveralOwn | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Rest for 10 minutes, and split 1d6 points among your pools."""
        await play_each(
            interaction, character, visibility, lambda t, c: recharge(t, c.id, long=False)
        )

    @recharge.command()
    async def long(
        self,
        interaction: Interaction,
        character: SeveralOwn | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Rest for hours, and refill every pool."""
        await play_each(
            interaction, character, visibility, lambda t, c: recharge(t, c.id, long=True)
        )
