"""Reading reports back from the journal: View, and turning pages."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from rules.core.base.records import KINDS, Tagged
from rules.core.base.refusal import Refusal
from rules.core.engine.boards import redrawn
from rules.core.engine.events import Audience, Event, Offer, Report, Visibility
from rules.core.engine.panels import draw_panel, panel_at
from rules.core.engine.secrets import CHANNEL, view
from rules.core.engine.sequels import is_closed, whole
from rules.core.engine.shortcuts import NO_PANEL
from rules.core.engine.table import Table

T = TypeVar("T")
_APART = "."
_LONGEST_ADDRESS = 64  # A button's id has 100 characters, and names the page too.


class View(Event):
    """An event that shows the present, and so is worked out afresh when a page is turned.

    A private one is not stored: its buttons hold its address. A long one comes in leaves, of
    which it holds one.
    """

    __slots__ = ()

    @property
    def subject(self) -> str:
        """All that `drawn` needs to be told, with no colon."""
        return ""

    @property
    def hides_its_subject(self) -> bool:
        """Whether its address is stored, since anyone can read what a button holds."""
        return False

    @property
    def leaves(self) -> tuple[int, int]:
        """Which leaf this is, from 0, and how many there are."""
        return 0, 1

    @classmethod
    @abstractmethod
    async def drawn(cls, table: Table, subject: str, leaf: int) -> Event:
        """Work it out for the actor, or refuse one who may not see it."""

    async def refreshed(self, table: Table, leaf: int) -> Event:
        return await self.drawn(table, self.subject, leaf)


def leaf_of(items: Sequence[T], size: int, leaf: int) -> tuple[Sequence[T], int, int]:
    """That leaf of a list or, if the list has shrunk, its last. Then its number, and how many."""
    count = max(1, -(-len(items) // size))
    leaf = min(leaf, count - 1)
    return items[leaf * size : (leaf + 1) * size], leaf, count


def is_for_looking(table: Table) -> bool:
    """Whether an action that has changed nothing has only shown its actor something."""
    return not (table.dice.rolled or table.off_the_record) and all(
        report.audience.visibility is Visibility.PERSONAL and not (report.is_repeat or report.above)
        for report in table.reports
    )


def addressed(report: Report) -> Report:
    """A private view or panel under the address by which it is drawn again. Else the report."""
    address = _address_of(report)
    if any(isinstance(event, View) and event.hides_its_subject for event in report.events):
        return report
    return replace(report, id=address) if 0 < len(address) <= _LONGEST_ADDRESS else report


def bookmarked(report: Report) -> Report:
    """What has to be stored of a report: of a view, only its address."""
    address = _address_of(report)
    return replace(report, events=(), offer=None, bookmark=address) if address else report


def _address_of(report: Report) -> str:
    event, *more = report.events
    is_personal = report.audience.visibility is Visibility.PERSONAL
    if more or report.above or event.takes or not is_personal:
        return ""
    if offer := report.offer:
        return f"{_APART}{offer.prompt_id}" if offer.panel and offer.prompt_id != NO_PANEL else ""
    if isinstance(event, View) and isinstance(event, Tagged):
        return f"{event.stored_as}{_APART}{event.subject}"
    return ""


async def _drawn_at(table: Table, report: Report, address: str, leaf: int) -> Report:
    name, _, subject = address.partition(_APART)
    if not name:
        event, offer = await draw_panel(table, panel_at(subject))
        turned = await event.refreshed(table, leaf) if leaf and isinstance(event, View) else event
        return replace(report, events=(turned,), offer=offer)
    kind = KINDS[name]
    assert issubclass(kind, View)
    return replace(report, events=(await kind.drawn(table, subject, leaf),))


async def stored_report(table: Table, report_id: str) -> Report:
    report = await table.store.journal.report(report_id)
    if report is None:
        raise Refusal("That message is not part of this campaign's record.")
    return report


async def as_it_stands(table: Table, report_id: str, leaf: int = 0) -> Report:
    """A report to page through: a private view is brought up to date, a settled offer dropped."""
    if _APART in report_id:
        own = Audience(Visibility.PERSONAL, (table.actor.id,))
        blank = Report(report_id, table.root, table.campaign.now, own, ())
        return await _drawn_at(table, blank, report_id, leaf)
    report = await whole(table, await stored_report(table, report_id))
    if report.bookmark:
        return await _drawn_at(table, report, report.bookmark, leaf)
    report = await _with_live_offer(table, report)
    if report.audience.is_public:
        return report
    present = [await e.refreshed(table, leaf) if isinstance(e, View) else e for e in report.events]
    return replace(report, events=tuple(present))


async def view_secret(table: Table, report_id: str) -> None:
    """Show the actor all that they may see of an action and the channel may not."""
    table.answer_privately()
    root = (await stored_report(table, report_id)).root
    for report in await story(table, await first_told(table, root)):
        seen = view(report, table.viewer)
        if seen and (report.audience.is_secret or seen != view(report, CHANNEL)):
            table.repeat(replace(report, readers=()) if report.revealed else report)
    if not table.reports:
        raise Refusal("That is secret: only a GM, or the player of a private roll, can view it.")


async def first_told(table: Table, root: str) -> list[Report]:
    """An action's reports, less those that only said one again."""
    return [report for report in await table.store.journal.reports(root) if not report.is_repeat]


async def story(table: Table, told: list[Report]) -> list[Report]:
    """Reports as they read now, less the questions that have since been answered."""
    kept = []
    for at, report in enumerate(told):
        current = await _with_live_offer(table, report)
        if report.offer and not current.offer and _is_superseded(report.offer, told[at + 1 :]):
            current = replace(current, events=current.events[:-1])
        if current.events:
            kept.append(current)
    return kept


def is_unthreaded(report: Report) -> bool:
    """Whether it is a secret that release 0.1 stored, with no note of what it follows from."""
    return report.audience.is_secret and not report.readers


def _is_superseded(offer: Offer, later: list[Report]) -> bool:
    return any(report.follows == offer.prompt_id or is_unthreaded(report) for report in later)


async def _with_live_offer(table: Table, report: Report) -> Report:
    if report.offer and report.offer.standing:
        return await redrawn(table, report)
    if await is_closed(table, report):
        return replace(report, offer=None)
    return report
