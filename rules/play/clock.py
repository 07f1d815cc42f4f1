"""The game clock. Only a GM moves it, and moving it is what makes timed things happen."""

from abc import abstractmethod
from collections.abc import Hashable
from contextlib import AbstractContextManager, nullcontext
from heapq import heappop, heappush

from msgspec.structs import replace

from rules.core.base.durations import TURN, clock_face
from rules.core.base.people import Who
from rules.core.base.records import Address, Document, Record, Tagged, Variant, document_kind
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import TIMED, Ego
from rules.core.characters.morph import Morph
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Audience, Button, Event, Notice, Visibility
from rules.core.engine.glances import glancing
from rules.core.engine.prompts import CANCEL, Question, ask, settle_open_rolls
from rules.core.engine.recall import as_it_stands
from rules.core.engine.secrets import knows_of
from rules.core.engine.signals import ALTERED, CLOCK_MOVED
from rules.core.engine.summaries import Summary
from rules.core.engine.table import Table
from rules.play.sheets.sheet import Ongoing, ongoing

_BOOKED = "booked"


class Happening(Variant):
    """Something that falls due by the clock."""

    __slots__ = ()

    @abstractmethod
    async def happen(self, table: Table, ego_id: str) -> None:
        """Run with the clock standing at the time that it fell due."""

    async def warning(self, table: Table, ego_id: str) -> str:
        """What the GM is to hear before moving the clock past it, if it costs a player dear."""
        return ""


class Appointment(Document):
    """A happening, booked for an ego. It is dropped if the ego leaves play."""

    at: int
    ego_id: str
    key: str
    what: Happening
    audience: Audience

    @property
    def caption(self) -> str:
        return ""

    def keys(self) -> frozenset[str]:
        return frozenset({_BOOKED, f"{_BOOKED}:{self.ego_id}"})


class TimedCondition(Record):
    """A timed condition, and whose it is."""

    who: Who
    ongoing: Ongoing


class ClockShown(Tagged, Event):
    """The time, and what is running against it."""

    now: int
    timers: tuple[TimedCondition, ...]


class ClockMoved(Tagged, Event):
    """The clock has been advanced."""

    before: int
    now: int


class Expired(Tagged, Event):
    """Conditions whose time is up."""

    timers: tuple[TimedCondition, ...]

    @property
    def stands_alone(self) -> bool:
        return True


class ConfirmAdvance(Tagged, Question):
    """Waits for the GM's go-ahead to move the clock past something grave."""

    until: int

    async def pose(self, table: Table) -> Posed:
        if self.until <= table.now:
            raise Refusal(f"That time has passed already: it is {clock_face(table.now)}.")
        about, lines = await _warnings(table, self.until)
        asked = Notice(f"Move the clock to {clock_face(self.until)}?", lines, about=about)
        return Posed(asked, (Button("advance", "Advance", "danger"), CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        table.speak_publicly()
        await _advance(table, self.until - table.now)


async def book(table: Table, at: int, ego_id: str, key: str, what: Happening) -> None:
    """Book a happening for the present audience, in place of the ego's other of that key."""
    await unbook(table, ego_id, key)
    audience = table.audience.for_later
    table.store.put(Appointment(table.store.new_id(), at, ego_id, key, what, audience))


async def booked(table: Table, ego_id: str, key: str = "") -> list[Appointment]:
    """An ego's appointments whose key starts so."""
    found = await table.store.find(Appointment, f"{_BOOKED}:{ego_id}")
    return [appointment for appointment in found if appointment.key.startswith(key)]


async def unbook(table: Table, ego_id: str, key: str) -> None:
    for appointment in await booked(table, ego_id, key):
        if appointment.key == key:
            table.store.remove(appointment)


async def show_clock(table: Table) -> None:
    table.answer_privately()
    now = table.campaign.now
    timers = [
        TimedCondition(ego.who, ongoing(condition, now))
        for bearer, ego in await _timed(table)
        for condition in bearer.conditions
        if condition.until is not None
        and ego
        and table.controls(ego)
        and knows_of(table.viewer, condition)
    ]
    table.tell(ClockShown(now, tuple(sorted(timers, key=lambda timer: timer.ongoing.left or 0))))


async def advance(table: Table, by: int) -> None:
    table.require_gm("move the clock")
    if by <= 0:
        raise Refusal("Give a length of time, such as 10 minutes or 3 days.")
    if any(await _warnings(table, table.now + by)):
        table.answer_privately()
        await ask(table, ConfirmAdvance(table.now + by), user_id=table.actor.id)
    else:
        await _advance(table, by)


async def _warnings(table: Table, until: int) -> tuple[tuple[Who, ...], tuple[str, ...]]:
    """Who stands to lose by then, and what."""
    about, lines = [], []
    for due in await table.store.find(Appointment, _BOOKED):
        if due.at <= until and (line := await due.what.warning(table, due.ego_id)):
            about.append((await table.ego(due.ego_id)).who)
            lines.append(line)
    return tuple(about), tuple(lines)


async def _advance(table: Table, by: int) -> None:
    await settle_open_rolls(table)
    table.tell(ClockMoved(table.now, table.now + by))
    await pass_time(table, by)


class _Agenda:
    """The appointments and timed conditions of a move, by time. It follows what the move books."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._seen = len(table.store.written())
        self._order: dict[Address, int] = {}  # Of two at one time, the older goes first.
        self._booked: list[tuple[int, int, str]] = []
        self._ending: list[tuple[int, int, type[Ego | Morph], str]] = []

    async def fill(self) -> None:
        store = self._table.store
        with store.glancing():  # An effect that runs on, perhaps in secret, holds up no undo.
            timed = *await store.find(Ego, TIMED), *await store.find(Morph, TIMED)
        for document in (*await store.find(Appointment, _BOOKED), *timed):
            self._enter(document)

    async def next_due(self, end: int) -> Appointment | None:
        await self._catch_up()
        while self._booked and self._booked[0][0] <= end:
            at, _, booking = heappop(self._booked)
            due = await self._table.store.get(Appointment, booking)
            if due and due.at == at:
                return due
        return None

    async def ending(self, now: int) -> list[tuple[Ego | Morph, Ego | None]]:
        """The minds and bodies that may have a condition whose time is up, and whose they are."""
        await self._catch_up()
        table, over = self._table, set()
        while self._ending and self._ending[0][0] <= now:
            over.add(heappop(self._ending)[1:])
        found = [await table.store.get(kind, at) for _, kind, at in sorted(over)]
        occupied = [(m, await table.occupant(m.id)) for m in found if isinstance(m, Morph)]
        return [*((ego, ego) for ego in found if isinstance(ego, Ego)), *occupied]

    async def _catch_up(self) -> None:
        written = self._table.store.written(self._seen)
        self._seen += len(written)
        for name, at in dict.fromkeys(written):
            if (kind := document_kind(name)) in (Appointment, Ego, Morph):
                with self._table.store.glancing():
                    self._enter(await self._table.store.get(kind, at))

    def _enter(self, document: Document | None) -> None:
        order = self._order.setdefault(document.address, len(self._order)) if document else 0
        if isinstance(document, Appointment):
            heappush(self._booked, (document.at, order, document.id))
        elif isinstance(document, Ego | Morph) and TIMED in document.keys():  # noqa: SIM118
            for until in {c.until for c in document.conditions if c.until is not None}:
                heappush(self._ending, (until, order, type(document), document.id))


async def pass_time(table: Table, by: int) -> None:
    """Move the clock, stopping at each appointment, so one jump equals many small steps.

    More than a turn is told as one summary.
    """
    start, end, agenda, summary = table.now, table.now + by, _Agenda(table), Summary(table)

    def told(cause: Hashable = None) -> AbstractContextManager[None]:
        return summary.of(cause) if by > TURN else nullcontext()

    async def pass_to(now: int) -> None:
        table.change_campaign(now=now)
        with told(Expired):
            await expire(table, await agenda.ending(now), by)

    await agenda.fill()
    while due := await agenda.next_due(end):
        table.store.remove(due)
        await pass_to(max(table.now, due.at))
        # A secret that only looks at a sheet must not show, by holding up its player's undo.
        unseen = table.store.glancing() if due.audience.is_secret else nullcontext()
        with told((due.ego_id, due.key)), unseen:
            await _keep(table, due, by)
    await pass_to(end)
    with told():
        await CLOCK_MOVED.send(table, start)
    await summary.tell()


async def _keep(table: Table, appointment: Appointment, span: int) -> None:
    if (ego := await table.store.get(Ego, appointment.ego_id)) is None:
        return  # Their arrival was undone, which a secret about them does not prevent.
    with table.addressing(witnesses(ego, appointment.audience, span)):
        async with table.deferred("Something that fell due", appointment.ego_id):
            await appointment.what.happen(table, appointment.ego_id)


def witnesses(ego: Ego, audience: Audience, span: int) -> Audience:
    """Who hears of what a span of time did to an ego.

    Over more than a turn an NPC is off stage, and the players don't learn whether it survived.
    """
    off_stage = ego.owner is None and span > TURN and not audience.is_secret
    return Audience(Visibility.BLIND) if off_stage else audience


async def advance_past(table: Table, report_id: str) -> None:
    """Move the clock to the end of something that was reported. Things can overlap."""
    table.require_gm("move the clock")
    report = await as_it_stands(table, report_id)
    end = report.at + max(event.takes for event in report.events)
    if end <= table.now:
        raise Refusal(f"That time has passed already: it is {clock_face(table.now)}.")
    await advance(table, end - table.now)


@glancing
async def _timed(table: Table) -> list[tuple[Ego | Morph, Ego | None]]:
    """Each mind and body that has a timed condition, and whose it is. A stored one is nobody's."""
    minds, bodies = await table.store.find(Ego, TIMED), await table.store.find(Morph, TIMED)
    occupied = [(morph, await table.occupant(morph.id)) for morph in bodies]
    return [*((ego, ego) for ego in minds), *occupied]


async def expire(table: Table, timed: list[tuple[Ego | Morph, Ego | None]], span: int = 0) -> None:
    """End the conditions of those minds and bodies whose time is up, in a move of that span."""
    open_, secret, egos, now = list[TimedCondition](), list[TimedCondition](), [], table.now
    for bearer, ego in timed:
        over = [c for c in bearer.conditions if c.until is not None and c.until <= now]
        if over:
            kept = tuple(c for c in bearer.conditions if c not in over)
            table.store.put(replace(bearer, conditions=kept))
        if not (over and ego):
            continue
        egos.append(ego.id)
        for condition in over:
            unseen = ego.alias or witnesses(ego, Audience(), span).is_secret
            timers = secret if condition.secret or condition.discreet or unseen else open_
            # The audience keeps the secret, so that Reveal has something to show.
            named = replace(condition, secret=False, discreet=False)
            timers.append(TimedCondition(ego.who, ongoing(named, now)))
    if secret:
        with table.addressing(Audience(Visibility.BLIND)):
            table.tell(Expired(tuple(secret)))
    if open_:
        table.tell(Expired(tuple(open_)))
    for ego_id in dict.fromkeys(egos):
        await ALTERED.send(table, ego_id)


async def drop_appointments(table: Table, ego_id: str) -> None:
    if not (await table.ego(ego_id)).is_active:
        for appointment in await booked(table, ego_id):
            table.store.remove(appointment)
