"""/condition."""

from discord import app_commands
from discord.app_commands import Namespace, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play
from cogs.options.kinds import Seen, Suggested, Suggestions, among, chosen_character, from_list
from cogs.options.lists import SeveralOwn
from rules.core.base.refusal import counted
from rules.core.engine.events import Visibility
from rules.core.engine.table import Table
from rules.play.health.conditions import condition_names
from rules.play.health.marking import add_condition, removable, remove_condition


async def _held(table: Table, typed: str, options: Namespace) -> Suggestions:
    held = removable(table, await chosen_character(table, options))
    return among(typed, dict.fromkeys(condition.name for condition in held))


async def _spans(_: Table, typed: str, __: Namespace) -> Suggestions:
    if (typed := typed.strip()).isdecimal():
        return among("", (counted(int(typed), unit) for unit in ("turn", "minute", "hour", "day")))
    return among("", [typed] if typed else ["1 turn", "3 turns", "1 minute", "1 hour"])


ConditionName = Transform[str, from_list(lambda table: condition_names(table.catalog))]
HeldCondition = Transform[str, Suggested(_held)]
Lasting = Transform[str, Suggested(_spans)]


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
