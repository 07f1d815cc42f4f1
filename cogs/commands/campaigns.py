"""/campaign."""

import asyncio

import discord
from discord import app_commands
from discord.app_commands import Namespace, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play
from cogs.client.checkup import unfit_for_copies
from cogs.client.runner import player
from cogs.options.kinds import Name, Suggested, Suggestions, among, download
from cogs.replies.readers import exposure
from data.campaign_files import MAX_BYTES, exported, read_campaign
from data.store.unit_of_work import Rule
from rules.core.base.refusal import Refusal
from rules.core.engine.campaign import Campaign
from rules.core.engine.table import Table
from rules.table.campaign import campaigns, transfer


async def _campaigns(table: Table, typed: str, _: Namespace) -> Suggestions:
    return among(typed, (venue.name for venue in await table.server.venues()))


class _AnyPlace(app_commands.Transformer):
    """A channel or category as the interaction gives it, which needs no cached server."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = discord.ChannelType
        return [kinds.text, kinds.news, kinds.forum, kinds.media, kinds.voice, kinds.category]

    async def transform(self, _: discord.Interaction, value: object, /) -> object:
        return value


CampaignOption = Transform[str, Suggested(_campaigns)]
Place = Transform[app_commands.AppCommandChannel, _AnyPlace]


def _place(interaction: Interaction, place: Place | None) -> int:
    here = interaction.channel
    if place:
        return place.id
    return here.parent_id if isinstance(here, discord.Thread) else interaction.channel_id or 0


async def _may_route(table: Table) -> Campaign:
    table.require_gm("choose where secret rolls are copied")
    return table.campaign


async def _route(interaction: Interaction, to: discord.TextChannel | None) -> Rule[None]:
    if to:
        campaign = await interaction.client.runner.look(interaction, _may_route)
        if fault := await exposure(to, campaign) or unfit_for_copies(to):
            raise Refusal(fault)
    return lambda table: campaigns.set_gm_channel(table, to.id if to else None)


async def _export(table: Table) -> None:
    table.answer_privately()
    packed = await transfer.pack(table)
    for event in await asyncio.to_thread(lambda: list(exported(packed))):
        table.tell(event)


async def _may_import(table: Table) -> None:
    table.require_gm("import a campaign")


async def _import(interaction: Interaction, file: discord.Attachment) -> Rule[None]:
    await interaction.client.runner.look(interaction, _may_import)  # Before a large download.
    packed = await asyncio.to_thread(read_campaign, await download(file, MAX_BYTES))
    return lambda table: transfer.unpack(table, packed)


class Campaigns(commands.Cog):
    """Several games on one server."""

    campaign = app_commands.Group(name="campaign", description="Several games on one server")

    @campaign.command()
    async def create(
        self,
        interaction: Interaction,
        name: Name,
        place: Place | None = None,
        gm: discord.User | None = None,
    ) -> None:
        """Start another campaign, with its own GMs, clock and characters (Manage Server).

        Args:
            name: Its name
            place: Its channel or category. This channel, if left out
            gm: Its first GM
        """
        where = _place(interaction, place)
        await play(
            interaction,
            lambda t: campaigns.create_campaign(t, name, where, player(gm) if gm else None),
        )

    @campaign.command()
    async def tie(
        self, interaction: Interaction, campaign: CampaignOption, place: Place | None = None
    ) -> None:
        """Give a channel or a category to a campaign (Manage Server).

        Args:
            campaign: Which campaign
            place: The channel or category. This channel, if left out
        """
        await play(interaction, lambda t: campaigns.tie(t, campaign, _place(interaction, place)))

    @campaign.command()
    async def untie(self, interaction: Interaction, place: Place | None = None) -> None:
        """Take a channel or a category from its campaign (Manage Server).

        Args:
            place: The channel or category. This channel, if left out
        """
        await play(interaction, lambda t: campaigns.untie(t, _place(interaction, place)))

    @campaign.command()
    async def rename(self, interaction: Interaction, name: Name) -> None:
        """Rename this channel's campaign (Manage Server).

        Args:
            name: Its new name
        """
        await play(interaction, lambda t: campaigns.rename(t, name))

    @campaign.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """List the server's campaigns, and where each is played."""
        await play(interaction, campaigns.list_campaigns)

    @campaign.command(name="gm-role")
    async def gm_role(self, interaction: Interaction, role: discord.Role | None = None) -> None:
        """Make everyone with a role a GM of this campaign (Manage Server).

        Args:
            role: The role. Leave it out to have none
        """

        async def rule(table: Table) -> None:
            if role and role.is_default():
                raise Refusal("With that role everyone would see every secret. Choose another.")
            await campaigns.set_gm_role(table, role.id if role else None)

        await play(interaction, rule)

    @campaign.command(name="gm-channel")
    async def gm_channel(
        self, interaction: Interaction, to: discord.TextChannel | None = None
    ) -> None:
        """Copy each secret roll to a channel that the players can't read (GM).

        Args:
            to: The channel. Leave it out to stop copying
        """
        await play(interaction, _route(interaction, to))

    @campaign.command()
    async def export(self, interaction: Interaction) -> None:
        """Save this campaign to a file, secrets and all (GM)."""
        await play(interaction, _export)

    @campaign.command(name="import")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Fill this channel's empty campaign from a file (GM).

        Args:
            file: A file from /campaign export
        """
        await play(interaction, _import(interaction, file))
