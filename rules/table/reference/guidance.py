"""Help, by what someone wants to do."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from rules.core.base.names import match
from rules.core.base.records import Record, Tagged
from rules.core.engine.events import Event
from rules.core.engine.secrets import Access
from rules.core.engine.shortcuts import OPEN_ME, Shortcut, offer_shortcuts
from rules.core.engine.table import Table
from rules.play.roster.finding import active_ego, visible
from rules.table.reference.articles import CommandCall, CommandIds
from rules.table.reference.leads import Lead, LeadFinder
from rules.table.reference.search import Index

MAX_LEADS = 3
_ALL_HELP = Shortcut("help").button("All of help")


class HelpTask(Record):
    """Something to do, and the commands that do it."""

    aim: str
    calls: tuple[CommandCall, ...]


class HelpPage(Record):
    """The tasks of one kind, under their headings."""

    name: str
    about: str
    sections: dict[str, tuple[HelpTask, ...]]


class Footing(Record):
    """How far someone has got here, and so what they need to hear first."""

    in_server: bool
    has_gm: bool
    has_character: bool
    playing: str  # Their active character's name.


class HelpShown(Tagged, Event):
    """Pages of help. With a `footing`, the first is the opening one."""

    pages: tuple[HelpPage, ...]
    command_ids: dict[str, int]
    footing: Footing | None = None


class LeadsShown(Tagged, Event):
    """What a question leads to: commands, the best first, and any rule of that name."""

    typed: str
    leads: tuple[Lead, ...]
    topic: str
    command_ids: dict[str, int]


@dataclass(frozen=True)
class Helpdesk:
    """All that help draws on."""

    pages: Sequence[HelpPage]
    finder: LeadFinder
    index: Index

    def page_for(self, task: str) -> HelpPage | None:
        """The page of that name, unless it is typed as a command."""
        by_name = {page.name: page for page in self.pages}
        name = None if task.lstrip().startswith("/") else match(task, by_name)
        return by_name[name] if name else None


async def show_help(table: Table, desk: Helpdesk, task: str | None, ids: CommandIds) -> None:
    """Show a page, or answer a question. Either way there is a button to go on with."""
    table.answer_privately()
    page = desk.page_for(task) if task else desk.pages[0]
    if page is None:
        _answer(table, desk, task or "", ids)
        return
    if page is not desk.pages[0]:
        table.tell(HelpShown((page,), dict(ids)), offer_shortcuts(OPEN_ME))
        return
    ego, at_hand = await active_ego(table), await visible(table, least=Access.CONTROL)
    name = ego.name if ego else ""
    footing = Footing(table.in_server, table.campaign.has_gms, bool(at_hand), name)
    table.tell(HelpShown(tuple(desk.pages), dict(ids), footing), offer_shortcuts(OPEN_ME))


def _answer(table: Table, desk: Helpdesk, task: str, ids: CommandIds) -> None:
    leads = tuple(desk.finder.find(task)[:MAX_LEADS])
    articles, sure = desk.index.search(task)
    may_use_all = table.is_gm or table.manages_server
    buttons = [
        lead.shortcut.button(f"/{lead.call.command}", "plain" if at else "main")
        for at, lead in enumerate(leads)
        if lead.call.command not in ("me", "help") and (may_use_all or not lead.is_restricted)
    ]
    me = replace(OPEN_ME, style="plain") if buttons else OPEN_ME
    shown = LeadsShown(task, leads, articles[0].name if sure else "", dict(ids))
    table.tell(shown, offer_shortcuts(*buttons, me, _ALL_HELP))
