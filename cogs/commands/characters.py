"""/sheet and /character."""

import asyncio
import unicodedata

import discord
from discord import app_commands
from discord.ext import commands

from cogs.client.bot import Interaction, play
from cogs.client.runner import player
from cogs.options.choices import members
from cogs.options.kinds import Name, OwnCharacter, OwnOrStored, Seen, download
from cogs.options.lists import SeveralOwn
from cogs.options.sheets import Model, Sample, SheetField, SheetValue, Template
from cogs.pictures import printed_sheet
from cogs.pictures.drawing import pdf_of
from data import portrait_files
from data.sheets import read_upload, write_sheet
from data.sheets.samples import load_sample
from data.store.unit_of_work import Rule
from data.yaml_files import MAX_BYTES
from rules.core.base.names import fold
from rules.core.engine.events import Attachment, Notice, Visibility
from rules.core.engine.table import Table
from rules.play.roster.finding import controlled
from rules.play.roster.gathering import for_each
from rules.play.sheets import filings, importing, membership, portraits
from rules.play.sheets.portraits import Likeness
from rules.play.sheets.sheet import show_sheet
from rules.table import editing
from rules.table.panels.skills import open_sheet
from rules.table.printout import printout_of
from rules.table.story.diaries import filed_entries

Portrayed = app_commands.Transform[Likeness, members(Likeness)]


async def _import(file: discord.Attachment) -> Rule[None]:
    content = await download(file, MAX_BYTES)

    async def rule(table: Table) -> None:
        await importing.bring(table, await read_upload(table, content))

    return rule


async def _export(table: Table, typed: str | None) -> None:
    character = await filings.as_filed(table, await controlled(table, typed))
    table.answer_privately()
    sheet = write_sheet(
        character,
        table.campaign.now,
        await membership.stored_morphs(table, character.id),
        await filed_entries(table, character.id),
        await filings.filed_alis(table, character.id),
    )
    await filings.note_export(table, character.ego)
    table.tell(Attachment(f"{character.name}'s sheet file", f"{_stem(character.name)}.yaml", sheet))


def _stem(name: str) -> str:
    """A name's letters and digits. Discord may strip all but ASCII, so there is always some."""
    kept = "".join(c for c in fold(name) if c.isalnum() or unicodedata.category(c)[0] == "M")
    stem = unicodedata.normalize("NFC", kept)
    return stem if any(map(str.isascii, stem)) else f"character-{stem}".removesuffix("-")


async def _print(interaction: Interaction, typed: str | None) -> Rule[None]:
    printout = await interaction.client.runner.look(interaction, lambda t: printout_of(t, typed))
    who, pdf = printout.sheet.who, await pdf_of(printed_sheet.picture(printout))

    async def hand_over(table: Table) -> None:
        table.answer_privately()
        if pdf:
            table.tell(Attachment(f"{who.name}'s sheet, to print", f"{_stem(who.name)}.pdf", pdf))
        else:
            await show_sheet(table, who.id, share=False)
            table.tell(Notice("The PDF could not be drawn", ("The bot's log says why.",)))

    return hand_over


async def _portray(
    interaction: Interaction, typed: str | None, of: Likeness, file: discord.Attachment
) -> Rule[None]:
    if interaction.guild_id:  # Before a large download.
        await interaction.client.runner.look(interaction, lambda t: controlled(t, typed))
    content = await download(file, portrait_files.MAX_BYTES)
    image = await asyncio.to_thread(portrait_files.read_portrait, content)
    return lambda t: portraits.give_portrait(t, typed, of, image)


async def _list(table: Table) -> None:
    table.answer_privately()
    table.tell(await membership.cast_of(table))


class Characters(commands.Cog):
    """Taking, showing and changing characters."""

    character = app_commands.Group(name="character", description="Your characters")

    @app_commands.command()
    async def sheet(
        self, interaction: Interaction, character: OwnOrStored | None = None, share: bool = False
    ) -> None:
        """Show a character's sheet.

        Args:
            share: Show it to the whole channel
        """
        await play(interaction, lambda t: open_sheet(t, character, share=share))

    @character.command()
    async def sample(self, interaction: Interaction, name: Sample) -> None:
        """Take one of the 16 official sample characters.

        Args:
            name: Which one
        """
        await play(interaction, lambda t: membership.recruit(t, load_sample(name)))

    @character.command()
    async def create(
        self,
        interaction: Interaction,
        name: Name,
        aptitudes: Template = "Factotum",
        morph: Model = "Splicer",
    ) -> None:
        """Start a blank character, to fill in with /character set.

        Args:
            name: Their name
            aptitudes: An aptitude template. All 15, if left out
            morph: Their morph. A splicer, if left out
        """
        await play(interaction, lambda t: membership.create(t, name, aptitudes, morph))

    @character.command(name="import")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Bring in a character from Foundry VTT or a sheet file.

        Args:
            file: JSON from Export Data in Foundry, or a YAML sheet like those of /character export
        """
        await play(interaction, _import(file))

    @character.command()
    async def export(self, interaction: Interaction, character: OwnOrStored | None = None) -> None:
        """Save a character as a sheet file."""
        await play(interaction, lambda t: _export(t, character))

    @character.command(name="print")
    async def print_(self, interaction: Interaction, character: OwnOrStored | None = None) -> None:
        """Get a character's sheet as a PDF, with every body, death, fork and merge so far."""
        await play(interaction, _print(interaction, character))

    @character.command()
    async def portrait(
        self,
        interaction: Interaction,
        image: discord.Attachment | None = None,
        of: Portrayed = Likeness.EGO,
        remove: bool = False,
        character: OwnOrStored | None = None,
    ) -> None:
        """Give a character a face, for their sheet, their rolls and what they say.

        Args:
            image: A PNG, JPEG, WebP or GIF of up to 10 MiB
            of: The ego, if left out. A morph's portrait stays with that body
            remove: Take the portrait down, if no image replaces it
        """
        if image:
            await play(interaction, _portray(interaction, character, of, image))
        elif remove:
            await play(interaction, lambda t: portraits.remove_portrait(t, character, of))
        else:
            await play(interaction, lambda t: portraits.show_portrait(t, character))

    @character.command(name="set")
    async def set_(
        self,
        interaction: Interaction,
        field: SheetField,
        value: SheetValue,
        character: SeveralOwn | None = None,
        visibility: Seen = Visibility.PUBLIC,
    ) -> None:
        """Change one thing on a sheet.

        Args:
            field: A skill, an aptitude, a rep network, Trait, Ware, Morph, Notes and so on
            value: Such as 60, +10, 60 (Pistols), Neurachem, or remove Neurachem
        """

        async def rule(table: Table, who: str | None) -> None:
            await editing.edit(table, who, field, value, visibility)

        await play(interaction, lambda t: for_each(t, character, rule))

    @character.command()
    async def use(
        self, interaction: Interaction, character: OwnCharacter, here: bool = False
    ) -> None:
        """Choose your active character.

        Args:
            character: Whom to play
            here: Only in this channel and its threads
        """
        await play(interaction, lambda t: membership.use(t, character, pin=here))

    @character.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """List the campaign's characters, in private."""
        await play(interaction, _list)

    @character.command()
    async def give(
        self, interaction: Interaction, user: discord.User, character: OwnOrStored | None = None
    ) -> None:
        """Hand a character to another player.

        Args:
            user: Their new player
        """
        await play(interaction, lambda t: membership.give(t, character, player(user)))

    @character.command()
    async def delete(self, interaction: Interaction, character: OwnOrStored) -> None:
        """Delete a character. It asks first.

        Args:
            character: Whom to delete
        """
        await play(interaction, lambda t: membership.offer_deletion(t, character))
