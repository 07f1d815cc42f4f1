"""One message for a stretch of time in which much happened, for each audience that heard of it."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rules.core.base.records import Tagged
from rules.core.engine.events import Audience, Event, Report
from rules.core.engine.secrets import names_the_hidden
from rules.core.engine.sequels import closed, is_closed
from rules.core.engine.table import Table


class Recurred(Tagged, Event):
    """Events of one kind and one cause, such as each turn of a toxin, oldest first."""

    events: tuple[Event, ...]

    @property
    def survives_masking(self) -> bool:
        return all(event.survives_masking for event in self.events)

    @property
    def stands_alone(self) -> bool:
        return self.events[-1].stands_alone

    @property
    def has_more_for_gms(self) -> bool:
        return any(event.has_more_for_gms for event in self.events)

    @property
    def confidant(self) -> int | None:
        return self.events[-1].confidant


class FellDue(Tagged, Event):
    """A question that was asked along with others, and is answered through /pending."""

    question: Event

    @property
    def survives_masking(self) -> bool:
        return self.question.survives_masking


class _Part(NamedTuple):
    cause: Hashable
    report: Report


class Summary:
    """Holds back what is told, and then tells it in as few messages as its audiences allow."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._parts: list[_Part] = []

    @contextmanager
    def of(self, cause: Hashable = None) -> Iterator[None]:
        """Take in what is told meanwhile. Events of one kind, cause and subject share a card."""
        with self._table.withholding() as told:
            yield
        self._parts += (_Part(cause, report) for report in told)

    async def tell(self) -> None:
        table, heard = self._table, dict[Audience, list[_Part]]()
        asked = {report.offer.prompt_id for _, report in self._parts if report.offer}
        apart = []
        for cause, report in self._parts:
            is_board = report.offer and report.offer.standing
            is_sequel = report.follows and report.follows not in asked
            if is_board or is_sequel or report.root != table.root:
                apart.append(report)
            else:
                left = closed(report) if await is_closed(table, report) else report
                heard.setdefault(report.audience, []).append(_Part(cause, left))
        # The present audience goes first, as it may have a card to go on from.
        for audience in sorted(heard, key=lambda audience: audience != table.audience):
            with table.addressing(audience):
                await self._tell(heard[audience])
        table.retell([*table.reports, *apart])

    async def _tell(self, parts: list[_Part]) -> None:
        table, events = self._table, await self._folded(parts)
        questions = [report for _, report in parts if report.offer]
        waiting = [r for r in questions if r.offer and r.offer.waits]
        if waiting[1:]:
            events += (FellDue(report.events[-1]) for report in waiting)
            questions = [r for r in questions if r.offer and not r.offer.waits]
        # A secret that stands alone would cut the others in two.
        for event in sorted(events, key=lambda e: e.stands_alone and table.audience.is_secret):
            table.tell(event)
        if events:
            table.ping(*(user for _, r in parts if not r.offer or waiting[1:] for user in r.pings))
        for report in questions:
            table.tell(report.events[-1], report.offer)
            table.ping(*report.pings)

    async def _folded(self, parts: list[_Part]) -> list[Event]:
        """The events, less questions. Those that recur stand together where the last one did."""
        runs: dict[Hashable, list[Event]] = {}
        for cause, report in parts:
            await self._table.store.give_way()
            for event in report.events[:-1] if report.offer else report.events:
                subject = getattr(event, "who", None), getattr(event, "about", None)
                key = (cause, type(event), subject, names_the_hidden(event)) if cause else object()
                runs[key] = run = runs.pop(key, [])
                run.append(event)
        return [Recurred(tuple(run)) if run[1:] else run[0] for run in runs.values()]
