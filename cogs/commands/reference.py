"""/rules and /help."""

from discord import app_commands
from discord.app_commands import Namespace, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, offered_anywhere, play
from cogs.client.sync import command_ids
from cogs.options.kinds import Suggested, Suggestions
from data.reference import load_manual
from rules.core.base.names import suggest
from rules.core.engine.table import Table
from rules.table.reference.guidance import show_help
from rules.table.reference.looking import look_up, suggested
from rules.table.reference.search import SEPARATOR


async def _topics(table: Table, typed: str, _: Namespace) -> Suggestions:
    labelled = []
    for name, headings in suggested(load_manual().index_for(table), typed).items():
        kinds = ", ".join(heading.kind for heading in headings)
        citation = max((heading.citation for heading in headings), key=len)
        labelled.append((SEPARATOR.join(filter(None, [name, kinds, citation])), name))
    return labelled


async def _tasks(_: Table, typed: str, __: Namespace) -> Suggestions:
    pages = {f"{page.name}: {page.about}": page.name for page in load_manual().help}
    return [(label, pages[label]) for label in suggest(typed, pages)]


Topic = Transform[str, Suggested(_topics)]
Task = Transform[str, Suggested(_tasks)]


class Reference(commands.Cog):
    """The rules, and how to use the bot."""

    @app_commands.command()
    @offered_anywhere
    async def rules(self, interaction: Interaction, topic: Topic, share: bool = False) -> None:
        """Look up a rule, or a morph, trait, sleight, skill, package or piece of gear.

        Args:
            topic: A name, a few words or a page, such as Fury, merge table or p. 54
            share: Show it to the whole channel
        """
        index, ids = load_manual().index_for, command_ids(interaction.client.tree)
        await play(
            interaction, lambda t: look_up(t, index(t), topic, ids, share=share), anywhere=True
        )

    @app_commands.command()
    @offered_anywhere
    async def help(self, interaction: Interaction, task: Task | None = None) -> None:
        """Show how to start, and the command for whatever you want to do.

        Args:
            task: Go straight to one page, such as Combat or GM
        """
        pages, ids = load_manual().help, command_ids(interaction.client.tree)
        await play(interaction, lambda t: show_help(t, pages, task, ids), anywhere=True)
