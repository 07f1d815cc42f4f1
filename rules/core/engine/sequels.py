"""A prompt's message over its life: what stays above its sequel, and what is left with none."""

from msgspec.structs import replace

from rules.core.engine.events import Event, Notice, Report
from rules.core.engine.prompts import Prompt
from rules.core.engine.table import Table

SETTLED = Notice("Settled")


async def events_above(table: Table, report: Report) -> tuple[Event, ...]:
    earlier = [await table.store.journal.report(report_id) for report_id in report.above]
    return tuple(event for told in earlier if told for event in told.events[:-1])


async def whole(table: Table, report: Report) -> Report:
    """A report as its message shows it, under the events that led to it."""
    return replace(report, events=(*await events_above(table, report), *report.events), above=())


def closed(report: Report) -> Report:
    """A report whose prompt has gone. It may be left with no events."""
    waited = report.offer is not None and report.offer.waits
    events = report.events[:-1] if waited else report.events
    return replace(report, events=events, offer=None, pings=())


async def is_closed(table: Table, report: Report) -> bool:
    offer = report.offer
    if offer is None or offer.panel:
        return False
    return await table.store.get(Prompt, offer.prompt_id) is None


async def drop_dead_questions(table: Table) -> None:
    """Take out the questions that were both asked and closed in this action."""
    told = [closed(r) if await is_closed(table, r) else r for r in table.reports]
    table.retell([report for report in told if report.events])
