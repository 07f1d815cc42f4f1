"""Reading reports back from the journal: View, Reveal and turning pages."""

from abc import abstractmethod

from msgspec.structs import replace

from rules.core.base.refusal import Refusal
from rules.core.engine.boards import redrawn
from rules.core.engine.events import Event, Report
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
    for report in await _story(table, report_id):
        seen = view(report, table.viewer)
        if seen and (report.audience.is_secret or seen != view(report, CHANNEL)):
            table.repeat(report)
    if not table.reports:
        raise Refusal("That is secret: only a GM, or the player of a private roll, can view it.")


async def reveal(table: Table, report_id: str) -> None:
    """Post the secret parts of an action to the channel."""
    table.require_gm("reveal a secret roll")
    root = (await stored_report(table, report_id)).root
    for report in await _story(table, report_id):
        if report.audience.is_secret and not report.revealed:
            table.repeat(replace(report, offer=None))
    if not table.reports:
        raise Refusal("That has been revealed already.")
    for report in await table.store.journal.reports(root):
        if report.audience.is_secret:
            await table.store.journal.rewrite(replace(report, revealed=True))


async def _story(table: Table, report_id: str) -> list[Report]:
    """An action's reports, less the questions that have since been answered."""
    reports = await table.store.journal.reports((await stored_report(table, report_id)).root)
    told = [r for r in reports if not r.is_repeat]
    story = []
    for report in told:
        current = await _with_live_offer(table, report)
        if report.offer and not current.offer and report is not told[-1]:
            current = replace(current, events=current.events[:-1])
        if current.events:
            story.append(current)
    return story


async def _with_live_offer(table: Table, report: Report) -> Report:
    if report.offer and report.offer.standing:
        return await redrawn(table, report)
    if await is_closed(table, report):
        return replace(report, offer=None)
    return report
