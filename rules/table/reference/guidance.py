"""Help, by what someone wants to do."""

from collections.abc import Sequence

from rules.core.base.names import match, pick
from rules.core.base.records import Record, Tagged
from rules.core.engine.events import Event
from rules.core.engine.secrets import Access
from rules.core.engine.table import Table
from rules.play.roster.finding import active_ego, visible
from rules.table.reference.articles import CommandCall, CommandIds
from rules.table.reference.search import stems_of


class HelpTask(Record):
    """Something to do, and the commands that do it."""

    aim: str
    calls: tuple[CommandCall, ...]


class HelpPage(Record):
    """The errands of one kind, under their headings."""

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


async def show_help(
    table: Table, pages: Sequence[HelpPage], task: str | None, ids: CommandIds
) -> None:
    table.answer_privately()
    page = _page_for(task, pages) if task else pages[0]
    if page is not pages[0]:
        table.tell(HelpShown((page,), dict(ids)))
        return
    ego, at_hand = await active_ego(table), await visible(table, least=Access.CONTROL)
    name = ego.name if ego else ""
    footing = Footing(table.in_server, table.campaign.has_gms, bool(at_hand), name)
    table.tell(HelpShown(tuple(pages), dict(ids), footing))


def _page_for(task: str, pages: Sequence[HelpPage]) -> HelpPage:
    """The page of that name, or else the one that says most of the task."""
    by_name = {page.name: page for page in pages}
    words = set(stems_of(task))
    best = max(pages, key=lambda page: _fit(words, page))
    if words and any(_fit(words, best)) and not match(task, by_name):
        return best
    return by_name[pick(task, by_name, "help page")]


def _fit(words: set[str], page: HelpPage) -> tuple[int, ...]:
    """How many commands are called just that, and then how many titles and errands say it."""
    errands = [errand for section in page.sections.values() for errand in section]
    commands = [call.command for errand in errands for call in errand.calls if not call.options]
    titles = [page.name, page.about, *page.sections]
    said = [" ".join([errand.aim, *(call.command for call in errand.calls)]) for errand in errands]
    return (
        sum(words == set(stems_of(command)) for command in commands),
        *(sum(words <= set(stems_of(text)) for text in texts) for texts in (titles, said)),
    )
