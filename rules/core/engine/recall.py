"""Reading reports back from the journal: View, and turning pages."""

from abc import abstractmethod

from msgspec.structs import replace

from rules.core.base.refusal import Refusal
from rules.core.engine.boards import redrawn
from rules.core.engine.events import Event, Offer, Report
from rules.core.engine.secrets import CHANNEL, view
from rules.core.engine.sequels import is_closed, whole
from rules.core.engine.table import Table


class View(Event):
    """An event that shows the present, and so is worked out afresh when a page is turned."""

    __slots__ = ()

    @abstractmethod
    async def refreshed(self, table: Table) -> Event: ...


async def stored_report(table: Table, report_id: str) -> Report:
    report = await table.store.journal.report(report_id)
    if report is None:
        raise Refusal("That message is not part of this campaign's record.")
    return report


async def as_it_stands(table: Table, report_id: str) -> Report:
    """A report to page through: a private view is brought up to date, a settled offer dropped."""
    report = await whole(table, await stored_report(table, report_id))
    report = await _with_live_offer(table, report)
    if report.audience.is_public:
        return report
    events = [await e.refreshed(table) if isinstance(e, View) else e for e in report.events]
    return replace(report, events=tuple(events))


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
