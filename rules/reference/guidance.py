"""Help, by what someone wants to do."""

from collections.abc import Sequence

from rules.cast.finding import active_ego, visible
from rules.engine.events import Event
from rules.engine.names import pick
from rules.engine.records import Record, Tagged
from rules.engine.secrets import Access
from rules.engine.table import Table
from rules.reference.articles import Call, CommandIds


class Errand(Record):
    """Something to do, and the commands that do it."""

    aim: str
    calls: tuple[Call, ...]


class HelpPage(Record):
    """The errands of one kind, under their headings."""

    name: str
    about: str
    sections: dict[str, tuple[Errand, ...]]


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
    by_name = {page.name: page for page in pages}
    page = by_name[pick(task, by_name, "help page")] if task else pages[0]
    if page is not pages[0]:
        table.tell(HelpShown((page,), dict(ids)))
        return
    ego, at_hand = await active_ego(table), await visible(table, least=Access.CONTROL)
    name = ego.name if ego else ""
    footing = Footing(table.in_server, table.campaign.has_gms, bool(at_hand), name)
    table.tell(HelpShown(tuple(pages), dict(ids), footing))
