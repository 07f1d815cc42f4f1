"""/new."""

from discord import app_commands
from discord.app_commands import Namespace, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play
from cogs.options.choices import typed_or
from cogs.options.kinds import Name, Suggested, Suggestions, among, from_list
from rules.core.engine.table import Table
from rules.table.creation.build import Package
from rules.table.creation.chance import create_at_random
from rules.table.creation.guide import guide, set_typed, under_way
from rules.table.creation.typed import typed_fields, typed_values


async def _fields(table: Table, typed: str, _: Namespace) -> Suggestions:
    return among(typed, typed_fields(await under_way(table)))


async def _values(table: Table, typed: str, options: Namespace) -> Suggestions:
    return typed_or(typed, typed_values(await under_way(table), options.field or ""))


Background = Transform[str, from_list(lambda table: table.catalog.backgrounds.names)]
Career = Transform[str, from_list(lambda table: table.catalog.careers.names)]
Interest = Transform[str, from_list(lambda table: table.catalog.interests.names)]
Faction = Transform[str, from_list(lambda table: table.catalog.factions.names)]
BuildField = Transform[str, Suggested(_fields)]
BuildValue = Transform[str, Suggested(_values)]


class Creation(commands.Cog):
    """Making a character by the book."""

    new = app_commands.Group(name="new", description="Make a character")

    @new.command()
    async def guided(self, interaction: Interaction, name: Name | None = None) -> None:
        """Make a character from menus, or go on with the one that you began.

        Args:
            name: Their name. It can wait
        """
        await play(interaction, lambda t: guide(t, name))

    @new.command()
    async def random(
        self,
        interaction: Interaction,
        name: Name | None = None,
        background: Background | None = None,
        career: Career | None = None,
        interest: Interest | None = None,
        faction: Faction | None = None,
    ) -> None:
        """Roll up a legal character, ready to play.

        Args:
            name: Their name. Whatever you leave out is rolled
            background: Where they come from
            career: What they do
            interest: What else they are good at
            faction: Whom they side with
        """
        typed = zip(Package, (background, career, interest, faction), strict=True)
        packages = {package: chosen for package, chosen in typed if chosen}
        await play(interaction, lambda t: create_at_random(t, name, packages))

    @new.command(name="set")
    async def set_(self, interaction: Interaction, field: BuildField, value: BuildValue) -> None:
        """Type a choice into the character that you are making with /new guided.

        Args:
            field: Name, Motivation, Trait, a skill, a package's open field and so on
            value: Such as Hex, +Revenge, Enemy (Cognite), 60, or remove Enemy
        """
        await play(interaction, lambda t: set_typed(t, field, value))
