"""What someone has missed since they last acted, for their panel."""

from collections.abc import AsyncIterator

from msgspec.structs import replace

from rules.core.base.records import Tagged
from rules.core.engine.events import Event, Report
from rules.core.engine.sequels import is_closed
from rules.core.engine.store import Logged
from rules.core.engine.table import Table
from rules.table.campaign.history import SEARCH_DEPTH, Moment, moment_of

MISSED_SHOWN = 5
_GLANCE = 10  # Entries read at a time, where the latest few will mostly do.


class Missed(Tagged, Event):
    """What has happened since someone last acted, newest first."""

    moments: tuple[Moment, ...]
    has_older: bool

    @property
    def survives_masking(self) -> bool:
        return True


async def tell_missed(table: Table) -> None:
    """Tell the actor the latest of what they may see since their own last action, if anything."""
    moments: list[Moment] = []
    has_turn = False
    async for logged in _since_last_action(table):
        if logged.undone:
            continue
        news = [await _news_in(table, report, has_turn=has_turn) for report in logged.reports]
        has_turn |= any(report.offer and report.offer.trails for report in logged.reports)
        told = tuple(report for report in news if report.events)
        if moment := moment_of(replace(logged, reports=told), table.viewer):
            moments.append(moment)
        if moments[MISSED_SHOWN:]:
            break
    if moments:
        table.tell(Missed(tuple(moments[:MISSED_SHOWN]), len(moments) > MISSED_SHOWN))


async def _news_in(table: Table, report: Report, *, has_turn: bool) -> Report:
    """A report, less a question that has been settled, or a turn that a later one has replaced."""
    offer = report.offer
    if offer and ((offer.trails and has_turn) or (offer.waits and await is_closed(table, report))):
        return replace(report, events=report.events[:-1], offer=None)
    return report


async def _since_last_action(table: Table) -> AsyncIterator[Logged]:
    before = None
    for _ in range(SEARCH_DEPTH // _GLANCE):
        log = await table.store.journal.log(_GLANCE, before)
        for logged in log:
            if logged.actor.id == table.actor.id:
                return
            yield logged
        if len(log) < _GLANCE:
            return
        before = log[-1].number
