"""/say, /recap and /journal."""

from discord import app_commands
from discord.app_commands import Range, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play
from cogs.options.choices import members
from cogs.options.kinds import OwnCharacter, OwnOrStored
from rules.core.characters.diary import MAX_ENTRY, EntryKind
from rules.table.story.diaries import show_diary, write_entry
from rules.table.story.recap import recap
from rules.table.story.speech import MAX_SPEECH, say

EntryKindOption = Transform[EntryKind, members(EntryKind)]


class Story(commands.Cog):
    """What is said and remembered."""

    journal = app_commands.Group(name="journal", description="What a character remembers")

    @app_commands.command()
    async def say(
        self,
        interaction: Interaction,
        text: Range[str, 1, MAX_SPEECH],
        character: OwnCharacter | None = None,
    ) -> None:
        """Speak in character.

        Args:
            text: What they say
            character: Who speaks. Your active character, if left out. A hidden NPC uses its alias
        """
        await play(interaction, lambda t: say(t, character, text))

    @app_commands.command()
    async def recap(self, interaction: Interaction, share: bool = True) -> None:
        """Sum up what has happened since the last recap, with no secret in it.

        Args:
            share: False shows it only to you, and the next recap still covers it
        """
        await play(interaction, lambda t: recap(t, share=share))

    @journal.command()
    async def add(
        self,
        interaction: Interaction,
        text: Range[str, 1, MAX_ENTRY],
        kind: EntryKindOption = EntryKind.NOTE,
        character: OwnCharacter | None = None,
    ) -> None:
        """Write down a note, a clue or a contact, in private.

        Args:
            text: What to remember
            kind: A note, if left out
        """
        await play(interaction, lambda t: write_entry(t, character, text, kind))

    @journal.command()
    async def read(
        self,
        interaction: Interaction,
        search: Range[str, 1, 100] = "",
        character: OwnOrStored | None = None,
    ) -> None:
        """Read a character's journal, in private.

        Args:
            search: Only entries with these words, or of a kind such as clue
        """
        await play(interaction, lambda t: show_diary(t, character, search))
