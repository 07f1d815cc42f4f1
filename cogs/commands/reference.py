"""/rules and /help."""

from functools import cache

from discord import app_commands
from discord.app_commands import Namespace, Transform
from discord.ext import commands

from cogs.client.bot import Interaction, load_cogs, offered_anywhere, play
from cogs.client.directory import leads_of
from cogs.client.sync import command_ids
from cogs.options.kinds import Suggested, Suggestions
from data.reference import load_manual
from rules.core.base.names import suggest
from rules.core.engine.table import Table
from rules.table.reference.guidance import Helpdesk, show_help
from rules.table.reference.leads import LeadFinder
from rules.table.reference.lookup import look_up, suggested
from rules.table.reference.search import SEPARATOR

_LEADS_SUGGESTED = 8


async def _topics(table: Table, typed: str, _: Namespace) -> Suggestions:
    manual, labelled = await table.store.apart(load_manual), []  # The first time takes a while.
    for name, headings in suggested(manual.index_for(table), typed).items():
        kinds = ", ".join(heading.kind for heading in headings)
        citation = max((heading.citation for heading in headings), key=len)
        labelled.append((SEPARATOR.join(filter(None, [name, kinds, citation])), name))
    return labelled


@cache
def helpdesk() -> Helpdesk:
    manual = load_manual()
    nodes = (node for cog in load_cogs() for node in cog.walk_app_commands())
    by_name = {c.qualified_name: c for c in nodes if isinstance(c, app_commands.Command)}
    finder = LeadFinder(leads_of(manual.help, by_name), manual.words)
    return Helpdesk(manual.help, finder, manual.index)


async def _tasks(table: Table, typed: str, _: Namespace) -> Suggestions:
    desk = await table.store.apart(helpdesk)
    pages = {f"{page.name}: {page.about}": page.name for page in desk.pages}
    leads = (
        (f"/{lead.call.command}{SEPARATOR}{lead.aim}", f"/{lead.call.command}")
        for lead in desk.finder.find(typed)[:_LEADS_SUGGESTED]
    )
    return [*((label, pages[label]) for label in suggest(typed, pages)), *leads]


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

        async def rule(table: Table) -> None:
            index = (await table.store.apart(load_manual)).index_for(table)
            await look_up(table, index, topic, command_ids(interaction.client.tree), share=share)

        await play(interaction, rule, anywhere=True)

    @app_commands.command()
    @offered_anywhere
    async def help(self, interaction: Interaction, task: Task | None = None) -> None:
        """Show how to start, and the command for whatever you want to do.

        Args:
            task: What you want to do, in your own words, or a page such as Combat
        """

        async def rule(table: Table) -> None:
            desk = await table.store.apart(helpdesk)
            await show_help(table, desk, task, command_ids(interaction.client.tree))

        await play(interaction, rule, anywhere=True)
