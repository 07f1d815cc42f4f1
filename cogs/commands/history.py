"""/history."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, play
from cogs.embeds.history import log_entry, log_of
from cogs.options.choices import members
from cogs.options.kinds import AnyCharacter
from data.store.unit_of_work import Rule
from rules.core.base.refusal import Refusal
from rules.core.engine.events import Attachment, Event
from rules.core.engine.table import Table
from rules.table.campaign.history import (
    EXPORT_DEPTH,
    SEARCH_DEPTH,
    STRETCH,
    HistoryShown,
    Moment,
    Only,
    Sieve,
    look_back,
)

MAX_FILE = 8_000_000  # Bytes, of the 10 MB that Discord takes.

OnlyOption = Transform[Only, members(Only)]


class History(commands.Cog):
    """What has happened."""

    @app_commands.command()
    async def history(
        self,
        interaction: Interaction,
        last: Range[int, 1, 100] = 40,
        character: AnyCharacter | None = None,
        user: discord.User | None = None,
        only: OnlyOption | None = None,
        search: Range[str, 1, 100] = "",
        here: bool = False,
        full: bool = False,
        skip: Range[int, 0, SEARCH_DEPTH] = 0,
        export: bool = False,
    ) -> None:
        """Look back over the rolls and changes that you may see.

        Args:
            last: How many entries. 40, if left out
            character: Only those that name this character
            user: Only what this person did
            only: Only one kind of entry
            search: Only those with these words, such as a skill, a label or a command
            here: Only this channel's
            full: Show each result whole, as it was first posted
            skip: Pass over this many of the latest
            export: Get all that fit as a text file
        """
        sieve = Sieve(character, user.id if user else None, only, search, here)
        if export:
            await play(interaction, _export(interaction, sieve))
        else:
            await play(interaction, _show(interaction, sieve, skip, last, full=full))


async def _show(
    interaction: Interaction, sieve: Sieve, skip: int, last: int, *, full: bool
) -> Rule[None]:
    found: list[Moment] = []
    async for stretch in _stretches(interaction, sieve, SEARCH_DEPTH, skip + last + 1):
        found += stretch
    moments, has_older = tuple(found[skip : skip + last]), len(found) > skip + last
    shown = HistoryShown(moments, skip, has_older, sieve != Sieve() or skip > 0, full)
    return _answer(shown.first_leaf())


async def _export(interaction: Interaction, sieve: Sieve) -> Rule[None]:
    extent = await interaction.client.runner.look(interaction, _extent)
    found: list[tuple[str, str]] = []
    # Worded as they come: freeing a whole history's records at once would hold up every server.
    async for stretch in _stretches(interaction, sieve, EXPORT_DEPTH, EXPORT_DEPTH):
        found += await asyncio.to_thread(list, map(log_entry, stretch))
    if not found:
        raise Refusal("There is nothing to export: no entry of the history fits.")
    log = await asyncio.to_thread(log_of, reversed(found))
    title = f"The history, {extent}"
    if len(log) > MAX_FILE:
        log = log[log.find(b"\n\n", -MAX_FILE) + 2 :]
        title = f"As much of the latest history as one file holds, {extent}"
    return _answer(Attachment(title, "history.txt", log))


async def _extent(table: Table) -> str:
    return "secrets and all" if table.is_gm else "as you may see it"


async def _stretches(
    interaction: Interaction, sieve: Sieve, depth: int, wanted: int
) -> AsyncIterator[tuple[Moment, ...]]:
    """Entries, newest first, until there are enough or `depth` have been looked through."""
    before, size = None, min(wanted, STRETCH)  # With no filter, the first look finds them all.
    while depth > 0 and wanted > 0:
        stretch = await interaction.client.runner.look(
            interaction, partial(look_back, sieve=sieve, before=before, size=size)
        )
        yield stretch.moments
        if (before := stretch.before) is None:
            return
        depth, wanted, size = depth - size, wanted - len(stretch.moments), STRETCH


def _answer(event: Event) -> Rule[None]:
    async def rule(table: Table) -> None:
        table.answer_privately()
        table.tell(event)

    return rule
