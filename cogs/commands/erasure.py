"""/erase."""

from discord import app_commands
from discord.ext import commands

from cogs.client.bot import Interaction, play
from rules.table.campaign.erasure import Extent, offer_erasure


class Erasure(commands.Cog):
    """Taking data back from the bot."""

    erase = app_commands.Group(name="erase", description="Erase what the bot keeps, for good")

    @erase.command()
    async def me(self, interaction: Interaction) -> None:
        """Erase your characters and history on this server. It asks first."""
        await play(interaction, lambda t: offer_erasure(t, Extent.ME))

    @erase.command()
    async def campaign(self, interaction: Interaction) -> None:
        """Erase this channel's campaign. It asks first (Manage Server)."""
        await play(interaction, lambda t: offer_erasure(t, Extent.CAMPAIGN))

    @erase.command()
    async def server(self, interaction: Interaction) -> None:
        """Erase all that the bot keeps for this server. It asks first (Manage Server)."""
        await play(interaction, lambda t: offer_erasure(t, Extent.SERVER))
