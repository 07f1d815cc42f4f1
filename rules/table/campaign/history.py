"""The campaign's record, as one person may see it.

An entry is filtered only after `view` has passed it, so no search can probe for a secret.
"""

import operator
from collections.abc import Iterator
from enum import StrEnum
from itertools import accumulate, pairwise

from msgspec.structs import replace

from rules.core.base.names import fold
from rules.core.base.people import Person, Who
from rules.core.base.records import Record, Tagged, walk
from rules.core.dice import Roll
from rules.core.engine.events import Attachment, Audience, Event, Report, SecretRoll, Visibility
from rules.core.engine.recall import View, leaf_of
from rules.core.engine.secrets import Viewer, view
from rules.core.engine.store import Logged
from rules.core.engine.table import Table
from rules.play.checks.check import TestResult
from rules.play.roster.finding import find_ego

STRETCH = 100  # Journal entries to a look, so that a long search holds up no action.
SEARCH_DEPTH = 5_000
EXPORT_DEPTH = 50_000
_SOMEONE = Person(0, "someone")
PER_PAGE, FULL_PER_PAGE = 8, 3


class Only(StrEnum):
    """A kind of entry."""

    ROLLS = "rolls"
    SECRET = "secret"
    BY_GM = "by a GM"
    UNDONE = "undone"


class Sieve(Record):
    """What an entry must be, to be shown. What is left out lets everything through."""

    character: str | None = None
    user_id: int | None = None
    only: Only | None = None
    words: str = ""
    here: bool = False


class Told(Record):
    """One event, and how secret it still is."""

    event: Event
    visibility: Visibility = Visibility.PUBLIC
    report_id: str = ""  # For a GM, that of a secret which can be revealed.


class Moment(Record):
    """One command or press, with what the viewer may see of its results."""

    interaction_id: int
    at: int
    actor: Person
    as_gm: bool
    command: str
    undone: bool
    told: tuple[Told, ...]
    number: int = 0  # In the journal.


class Stretch(Record):
    """Part of the record, newest first, and the entry from which to go on, if there is more."""

    moments: tuple[Moment, ...]
    before: int | None


class HistoryShown(Tagged, View):
    """One leaf of the entries that were `found`, newest first, after the latest `skipped`."""

    moments: tuple[Moment, ...]
    skipped: int = 0
    has_older: bool = False
    filtered: bool = False
    full: bool = False
    found: tuple[int, ...] = ()  # By number. Release 0.1 stored none, and every leaf's moments.
    leaf: int = 0

    @property
    def survives_masking(self) -> bool:
        return True

    @property
    def per_page(self) -> int:
        return FULL_PER_PAGE if self.full else PER_PAGE

    @property
    def newer(self) -> int:
        """How many of the entries that fit are later than this leaf."""
        return self.skipped + self.leaf * self.per_page

    @property
    def leaves(self) -> tuple[int, int]:
        return leaf_of(self.found, self.per_page, self.leaf)[1:]

    @property
    def hides_its_subject(self) -> bool:
        """Whether it names entries, since gaps between their numbers would tell of secrets."""
        return bool(self.found)

    @property
    def subject(self) -> str:
        steps = (later - earlier for later, earlier in pairwise(self.found))
        flags = self.skipped, self.has_older, self.filtered, self.full
        return ",".join(f"{number:d}" for number in (*flags, *self.found[:1], *steps))

    @classmethod
    async def drawn(cls, table: Table, subject: str, leaf: int) -> Event:
        skipped, has_older, filtered, full, *steps = map(int, subject.split(","))
        found = tuple(accumulate(steps, operator.sub))
        shown = cls((), skipped, bool(has_older), bool(filtered), bool(full), found)
        numbers, leaf, _ = leaf_of(found, shown.per_page, leaf)
        seen = (
            moment_of(entry, table.viewer) for entry in await table.store.journal.numbered(numbers)
        )
        return replace(shown, moments=tuple(filter(None, seen)), leaf=leaf)

    async def refreshed(self, table: Table, leaf: int) -> Event:
        return await self.drawn(table, self.subject, leaf) if self.found else self

    def first_leaf(self) -> "HistoryShown":
        """Of one that holds all its moments."""
        found = tuple(moment.number for moment in self.moments)
        return replace(self, moments=self.moments[: self.per_page], found=found)


async def look_back(table: Table, sieve: Sieve, before: int | None, size: int = STRETCH) -> Stretch:
    ego_id = (await find_ego(table, sieve.character)).id if sieve.character else None
    log, moments = await table.store.journal.log(size, before), []
    for logged in log:
        await table.store.give_way()
        is_here = not sieve.here or logged.channel_id == table.channels[0]
        if is_here and sieve.user_id in (None, logged.actor.id):
            moment = moment_of(logged, table.viewer)
            moments += [moment] if moment and _fits(moment, sieve, ego_id) else []
    return Stretch(tuple(moments), log[-1].number if len(log) == size else None)


def moment_of(logged: Logged, viewer: Viewer) -> Moment | None:
    seen = [shown for report in logged.reports if (shown := view(_on_record(report), viewer))]
    secret = {r.id for r in logged.reports if r.audience.is_secret and not r.revealed}
    revealable = secret if viewer.is_gm and not logged.undone else set()
    told = tuple(
        told for report in seen for told in _told(report, is_revealable=report.id in revealable)
    )
    if not told:
        return None
    moment = Moment(
        abs(logged.interaction_id),
        seen[0].at,
        logged.actor,
        logged.as_gm,
        logged.command,
        logged.undone,
        told,
        logged.number,
    )
    is_sly = any(event.hides_its_actor for report in logged.reports for event in report.events)
    if is_sly and not (viewer.is_gm or viewer.user_id == logged.actor.id):
        return replace(moment, actor=_SOMEONE, as_gm=False, command="An action")
    return moment


def _on_record(report: Report) -> Report:
    """A change that was answered to one person alone is the GMs' business too."""
    if report.audience.visibility is not Visibility.PERSONAL:
        return report
    events = report.events[:-1] if report.offer else report.events  # Less that person's menu.
    return replace(
        report, events=events, audience=Audience(Visibility.PRIVATE, report.audience.users)
    )


def _told(report: Report, *, is_revealable: bool) -> Iterator[Told]:
    """A report's events, less files and the note of a secret roll."""
    visibility = Visibility.PUBLIC if report.revealed else report.audience.visibility
    for event in report.events:
        if not isinstance(event, SecretRoll | Attachment):
            yield Told(event, visibility, report.id if is_revealable else "")


def _fits(moment: Moment, sieve: Sieve, ego_id: str | None) -> bool:
    if sieve.user_id not in (None, moment.actor.id):
        return False
    if sieve.only and not _is(moment, sieve.only):
        return False
    if ego_id and not any(isinstance(p, Who) and p.id == ego_id for p in walk(moment.told)):
        return False
    return not sieve.words or _mentions(moment, sieve.words)


def _is(moment: Moment, kind: Only) -> bool:
    match kind:
        case Only.ROLLS:
            return any(isinstance(part, Roll | TestResult) for part in walk(moment.told))
        case Only.SECRET:
            return any(t.visibility in (Visibility.PRIVATE, Visibility.BLIND) for t in moment.told)
        case Only.BY_GM:
            return moment.as_gm
        case Only.UNDONE:
            return moment.undone


def _mentions(moment: Moment, words: str) -> bool:
    parts = list(walk((moment.command, *(told.event for told in moment.told))))
    ids = {part.id for part in parts if isinstance(part, Who)}
    texts = [fold(part) for part in parts if isinstance(part, str) and part not in ids]
    return all(any(fold(word) in text for text in texts) for word in words.split())
