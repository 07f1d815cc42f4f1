"""/gm."""

import discord
from discord import app_commands
from discord.app_commands import Namespace, Range, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play
from cogs.client.options import OwnCharacter, Suggested, Suggestions, among, chosen_character
from cogs.client.runner import person, player
from rules import gms
from rules.cast.conditions import end_condition, known_conditions
from rules.engine.table import Table


async def _effects(table: Table, typed: str, options: Namespace) -> Suggestions:
    conditions = known_conditions(table, await chosen_character(table, options))
    return among(typed, dict.fromkeys(condition.name for condition in conditions))


Effect = Transform[str, Suggested(_effects)]


class GM(commands.Cog):
    """The GMs and their tools."""

    gm = app_commands.Group(name="gm", description="The GMs and their tools")

    @gm.command()
    async def add(self, interaction: Interaction, user: discord.User) -> None:
        """Make someone a GM. It takes Manage Server, or being a GM.

        Args:
            user: The new GM
        """
        manager = interaction.permissions.manage_guild
        await play(interaction, lambda t: gms.appoint(t, player(user), manages_server=manager))

    @gm.command()
    async def remove(self, interaction: Interaction, user: discord.User) -> None:
        """Stop someone being a GM. It takes Manage Server, or being a GM.

        Args:
            user: The GM
        """
        manager = interaction.permissions.manage_guild
        await play(interaction, lambda t: gms.dismiss(t, person(user), manages_server=manager))

    @gm.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """Show who the GMs are."""
        await play(interaction, gms.list_gms)

    @gm.command()
    async def options(
        self,
        interaction: Interaction,
        clinic_skill: Range[int, 0, 100] | None = None,
        frequent_merging: bool | None = None,
    ) -> None:
        """Show or change the campaign's options.

        Args:
            clinic_skill: The Psychosurgery skill for a merge that names no surgeon
            frequent_merging: One Merging Test a month, in place of one for each merge
        """
        await play(interaction, lambda t: gms.set_options(t, clinic_skill, frequent_merging))

    @gm.command(name="end-effect")
    async def end_effect(
        self, interaction: Interaction, character: OwnCharacter, effect: Effect
    ) -> None:
        """End an effect before its time.

        Args:
            character: Whose
            effect: The effect, as their sheet names it
        """
        await play(interaction, lambda t: end_condition(t, character, effect))
