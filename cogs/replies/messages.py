"""From reports to messages: who gets which, and with what buttons."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto

import discord
from msgspec.structs import replace

from cogs.embeds.cards import Tone
from cogs.replies.components import Pick, Press, Subject, offered
from cogs.replies.layout import Page, escape, pages_of, shorten
from data.store.unit_of_work import Outcome
from rules.core.base.durations import spoken
from rules.core.base.refusal import Misread, Refusal
from rules.core.engine.events import Attachment, Button, Report, SecretRoll
from rules.core.engine.secrets import CHANNEL, Viewer, names_the_hidden, view

_ANY_GM = Viewer(None, is_gm=True)
_EXCERPT = 16  # Characters on each side of a mistake: a phone's width.


class Action(StrEnum):
    """What a button on a report does."""

    VIEW = auto()
    REVEAL = auto()
    ADVANCE = auto()
    PAGE = auto()


@dataclass(frozen=True)
class PostedBoard:
    """The board that a message is."""

    prompt_id: str
    report_id: str


@dataclass(frozen=True)
class Message:
    """One message, within all of Discord's limits."""

    embeds: list[discord.Embed]
    ephemeral: bool
    items: list[Press | Pick] = field(default_factory=list)
    files: list[Attachment] = field(default_factory=list)
    pings: tuple[int, ...] = ()
    board: PostedBoard | None = None

    @property
    def can_be_an_edit(self) -> bool:
        """Only a new message pings, carries a file or puts up a board."""
        return not (self.pings or self.files or self.board)


def messages_for(outcome: Outcome) -> Iterator[Message]:
    """The channel gets what it may see of each report, and the actor privately any more."""
    for report in outcome.reports:
        public = None if report.audience.quiet else view(report, CHANNEL)
        own = public if public == report else view(report, outcome.viewer)
        is_board = report.offer and report.offer.standing and public  # Its View button has more.
        if own and own != public and not is_board:
            own = replace(own, offer=None) if public and public.offer else own
            yield message_of(own, outcome.viewer, stored=outcome.stored)
        if public:
            yield message_of(public, CHANNEL, stored=outcome.stored)


def message_of(seen: Report, viewer: Viewer, page: int = 0, *, stored: bool = True) -> Message:
    """One page of a report that `view` has passed for that viewer."""
    pages = pages_of(seen.events)
    page = min(page, len(pages) - 1)
    items: list[Press | Pick] = []
    if stored:
        items += offered(seen.offer) if seen.offer else []
        items += _pager(seen, pages, page)
        items += (Press.of(Subject.REPORT, seen.id, button) for button in _extras(seen, viewer))
    public = viewer == CHANNEL
    files = [event for event in seen.events if isinstance(event, Attachment)]
    standing = public and seen.offer and seen.offer.standing
    board = PostedBoard(seen.offer.prompt_id, seen.id) if seen.offer and standing else None
    return Message(
        pages[page].embeds, not public, items, files, seen.pings if public else (), board
    )


def copies_for_gms(outcome: Outcome) -> Iterator[Message]:
    """The pages of each secret report, for the GMs' channel."""
    for report in outcome.reports:
        if report.audience.is_secret and (seen := view(report, _ANY_GM)):
            yield from (Message(page.embeds, ephemeral=False) for page in pages_of(seen.events))


def refused(refusal: Refusal) -> Message:
    text = shorten(escape(str(refusal)), 1800)
    if isinstance(refusal, Misread):
        text += _pointer(refusal)
    return plain(text)


def plain(text: str) -> Message:
    """A private word in the bot's own text."""
    return Message([discord.Embed(description=text, colour=Tone.QUIET.value)], ephemeral=True)


def _pointer(error: Misread) -> str:
    start = max(0, error.position - _EXCERPT)
    excerpt = error.text[start : error.position + _EXCERPT]
    excerpt = "".join(c if c.isprintable() else " " for c in excerpt).replace("`", "'")
    return f"\n```\n{excerpt}\n{' ' * (error.position - start)}^\n```"


def _extras(report: Report, viewer: Viewer) -> Iterator[Button]:
    is_note = any(isinstance(event, SecretRoll) for event in report.events)
    if is_note or (viewer == CHANNEL and any(map(names_the_hidden, report.events))):
        yield Button(Action.VIEW, "View")
    if is_note or (viewer.is_gm and report.audience.is_secret):
        yield Button(Action.REVEAL, "Reveal")
    if takes := max(event.takes for event in report.events):
        yield Button(Action.ADVANCE, f"Advance clock {spoken(takes)} (GM)")


def _pager(report: Report, pages: list[Page], page: int) -> Iterator[Press]:
    def turn(to: int, label: str, role: str, *, disabled: bool) -> Press:
        # The role keeps two buttons that lead to one page from sharing an id.
        button = Button(f"{Action.PAGE}:{to}:{role}", label)
        return Press.of(Subject.REPORT, report.id, button, disabled=disabled)

    tabs = [p.tab for p in pages]
    if len(named := [tab for tab in dict.fromkeys(tabs) if tab]) > 1:
        for tab in named:
            yield turn(tabs.index(tab), tab, "tab", disabled=page == tabs.index(tab))
    if len(pages) > max(1, len(named)):
        yield turn(max(0, page - 1), "Previous", "back", disabled=page == 0)
        yield turn(page, f"{page + 1} of {len(pages)}", "at", disabled=True)
        yield turn(page + 1, "Next", "on", disabled=page == len(pages) - 1)
