"""The command that an interaction runs, whether it was typed or a shortcut stands for it.

discord.py has no public way to run a command or to reach an option's transformer. The private
names that do so are used here alone, and `tests/cogs/client/test_invocation.py` pins them.
"""

from dataclasses import dataclass
from typing import Any

import discord
from discord.app_commands import Choice, Command, ContextMenu, Namespace


@dataclass(frozen=True)
class Invocation:
    """A command and its options, as Discord would send them. A plain button has neither."""

    command: Command[Any, ..., Any] | ContextMenu | None
    options: Namespace

    @classmethod
    def of(cls, interaction: discord.Interaction[Any]) -> "Invocation":
        attached: Invocation | None = interaction.extras.get(cls)
        return attached or cls(interaction.command, interaction.namespace)

    def attach(self, interaction: discord.Interaction[Any]) -> None:
        interaction.extras[type(self)] = self

    async def run(self, interaction: discord.Interaction[Any]) -> None:
        assert isinstance(self.command, Command)
        self.attach(interaction)
        await self.command._invoke_with_namespace(interaction, self.options)

    @property
    def transformers(self) -> dict[str, object]:
        """What reads each option, by the name that users see."""
        assert isinstance(self.command, Command)
        return {option.display_name: option._annotation for option in self.command._params.values()}

    async def suggestions(
        self, interaction: discord.Interaction[Any], name: str
    ) -> list[Choice[Any]]:
        """What an option suggests before anything is typed in it."""
        assert isinstance(self.command, Command)
        self.attach(interaction)
        suggest = self.command._params[name].autocomplete
        return await suggest(interaction, "") if suggest else []
