"""From reports to messages: who gets which, and with what buttons."""

import dataclasses
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto

import discord
from msgspec.structs import replace

from cogs.embeds.cards import Tone
from cogs.embeds.history import revealable
from cogs.replies.components import Pick, Press, Subject, offered, subject_of
from cogs.replies.forms import LONGEST, modal_of
from cogs.replies.layout import TITLE, Page, cards_for, escape, paged, pages_of, shorten
from data.store.unit_of_work import Outcome
from rules.core.base.durations import spoken
from rules.core.base.refusal import Misread, Refusal, listed
from rules.core.engine.events import (
    Attachment,
    Button,
    Event,
    Form,
    Menu,
    Offer,
    Report,
    SecretRoll,
)
from rules.core.engine.readers import THE_GMS
from rules.core.engine.recall import View
from rules.core.engine.secrets import CHANNEL, Viewer, names_the_hidden, view
from rules.core.engine.summaries import FellDue
from rules.table.campaign.history import HistoryShown

_ANY_GM = Viewer(None, is_gm=True)
_SHIELD = "Done. This reply is private, so that nobody can open what you typed."
_PICKED = re.compile(r"called “[0-9a-f]{16}”")  # The id that a button or a suggestion stood for.
_LAST_PAGE = 9999  # A page past the end shows the last.
_EXCERPT = 16  # Characters on each side of a mistake: a phone's width.


class Action(StrEnum):
    """What a button on a report does."""

    VIEW = auto()
    REVEAL = auto()
    ADVANCE = auto()
    PAGE = auto()
    DETAILS = auto()
    PENDING = auto()


@dataclass(frozen=True)
class PostedBoard:
    """The board that a message is or, if it is not `standing`, the prompt that it puts."""

    prompt_id: str
    report_id: str
    standing: bool = True


@dataclass(frozen=True)
class Illustration:
    """An image in the embed at that index: under its text or, if it `is_portrait`, beside it."""

    at: int
    filename: str
    content: bytes
    alt: str
    is_portrait: bool = False

    @property
    def url(self) -> str:
        return f"attachment://{self.filename}"


@dataclass(frozen=True)
class Message:
    """One message, within all of Discord's limits."""

    embeds: list[discord.Embed]
    ephemeral: bool
    items: list[Press | Pick] = field(default_factory=list)
    files: list[Attachment] = field(default_factory=list)
    pings: tuple[int, ...] = ()
    board: PostedBoard | None = None
    follows: str = ""  # The prompt or panel whose message it is to replace.
    form: discord.ui.Modal | None = None  # What a command may open in its place.
    beside: int = 0  # How many of its first items stand beside fields. Any makes it Components V2.
    heads: dict[int, Event] = field(default_factory=dict, kw_only=True)  # By embed, to illustrate.
    images: tuple[Illustration, ...] = field(default=(), kw_only=True)

    @property
    def can_be_an_edit(self) -> bool:
        """Whether it needs no new message, which alone pings, has files or puts up a board."""
        return not (self.pings or self.files or (self.board and self.board.standing))


def messages_for(outcome: Outcome) -> Iterator[Message]:
    """The channel gets what it may see of each report, and the actor privately any more."""
    for told in (report for report in outcome.reports if not report.audience.unsent):
        report = replace(told, events=(*outcome.above.get(told.id, ()), *told.events))
        public = None if report.audience.quiet else view(report, CHANNEL)
        own = public if public == report else view(report, outcome.viewer)
        if own and own != public and not (public and _is_a_press_away(own, public)):
            own = replace(own, offer=None) if public and public.offer else own
            yield message_of(own, outcome.viewer, stored=outcome.stored)
        if public:
            message = message_of(public, CHANNEL, stored=outcome.stored)
            if (offer := report.offer) and not offer.standing and offer.prompt_id in outcome.opened:
                posted = PostedBoard(offer.prompt_id, report.id, standing=False)
                message = dataclasses.replace(message, board=posted)
            yield message


def privately_first(messages: list[Message]) -> list[Message]:
    """Put a private message in front. Anyone can open a command's options from a public one."""
    first = next((message for message in messages if message.ephemeral), plain(_SHIELD))
    return [first, *(message for message in messages if message is not first)]


def _is_a_press_away(own: Report, public: Report) -> bool:
    """Whether the actor misses no card or button, and a board's View or Details has the rest."""
    if len(own.events) > len(public.events) or bool(own.offer) > bool(public.offer):
        return False
    is_board = public.offer is not None and public.offer.standing
    return is_board or any(card.details for card in cards_for(public.events))


def message_of(seen: Report, viewer: Viewer, page: int = 0, *, stored: bool = True) -> Message:
    """One page of a report that `view` has passed for that viewer."""
    cards = cards_for(seen.events)
    pages = paged(card for card in cards if not card.details)
    page = min(page, len(pages) - 1)
    items: list[Press | Pick] = []
    if stored:
        items += offered(seen.offer) if seen.offer else []
        items += _pager(seen, pages, page)
        details = [Button(Action.DETAILS, "Details")] * any(card.details for card in cards)
        items += (Press.of(Subject.REPORT, seen.id, b) for b in (*details, *_extras(seen, viewer)))
        items += _reveal_menus(seen)
    public = viewer == CHANNEL
    _say_who_reads(pages[page], _readers(seen, viewer))
    files = [event for event in seen.events if isinstance(event, Attachment)]
    standing = public and seen.offer and seen.offer.standing
    board = PostedBoard(seen.offer.prompt_id, seen.id) if seen.offer and standing else None
    pings, form = seen.pings if public else (), _opening(seen.offer) if seen.offer else None
    # A board is everyone's, whoever has rolled on it.
    heads = {at: e for at, e in pages[page].heads.items() if not (board and e is seen.events[-1])}
    embeds = pages[page].embeds
    choices = seen.offer.choices if seen.offer and stored else ()
    beside = sum(isinstance(choice, Button) and choice.beside for choice in choices)
    return Message(
        embeds, not public, items, files, pings, board, seen.follows, form, beside, heads=heads
    )


def details_of(seen: Report, viewer: Viewer) -> list[Message]:
    pages = paged(card for card in cards_for(seen.events) if card.details)
    for page in pages:
        _say_who_reads(page, _readers(seen, viewer))
    return [Message(page.embeds, ephemeral=True) for page in pages if page.embeds]


def copies_for_gms(outcome: Outcome) -> Iterator[Message]:
    """The pages of each secret report, for the GMs' channel."""
    for report in outcome.reports:
        if report.audience.is_secret and (seen := view(report, _ANY_GM)):
            for page in pages_of(seen.events):
                _say_who_reads(page, seen.readers)
                yield Message(page.embeds, ephemeral=False)


def refused(refusal: Refusal) -> Message:
    text = shorten(escape(_PICKED.sub("to match that choice", str(refusal))), 1800)
    if isinstance(refusal, Misread):
        text += _pointer(refusal)
    return plain(text)


def kept_for_retyping(values: tuple[str, ...]) -> list[Message]:
    """What was typed into a form that was refused, since Discord has thrown it away."""
    typed = "\n".join(filter(None, values)).replace("`", "'")
    return [plain(f"What you sent, to copy:\n```\n{shorten(typed, LONGEST)}\n```")] * bool(typed)


def plain(text: str) -> Message:
    """A private word in the bot's own text."""
    return Message([discord.Embed(description=text, colour=Tone.QUIET.value)], ephemeral=True)


def _opening(offer: Offer) -> discord.ui.Modal | None:
    form = next((c for c in offer.choices if isinstance(c, Form) and c.opens), None)
    return modal_of(subject_of(offer), offer.prompt_id, form) if form else None


def _pointer(error: Misread) -> str:
    start = max(0, error.position - _EXCERPT)
    excerpt = error.text[start : error.position + _EXCERPT]
    excerpt = "".join(c if c.isprintable() else " " for c in excerpt).replace("`", "'")
    return f"\n```\n{excerpt}\n{' ' * (error.position - start)}^\n```"


def _extras(report: Report, viewer: Viewer) -> Iterator[Button]:
    is_note = any(isinstance(event, SecretRoll) for event in report.events)
    has_more = any(event.has_more_for_gms or names_the_hidden(event) for event in report.events)
    if is_note or (viewer == CHANNEL and has_more):
        yield Button(Action.VIEW, "View")
    if is_note or (viewer.is_gm and report.audience.is_secret):
        yield Button(Action.REVEAL, "Reveal")
    if any(isinstance(event, FellDue) for event in report.events):
        yield Button(Action.PENDING, "Answer", "main")
    if takes := max(event.takes for event in report.events):
        yield Button(Action.ADVANCE, f"Advance clock {spoken(takes)} (GM)")


def _reveal_menus(report: Report) -> Iterator[Pick]:
    for event in report.events:
        if isinstance(event, HistoryShown) and (options := revealable(event)):
            menu = Menu(Action.REVEAL, "Reveal to the channel", options)
            yield Pick.of(Subject.REPORT, report.id, menu)


def _readers(report: Report, viewer: Viewer) -> tuple[str, ...]:
    """Those of a secret report, or of a GM's whole copy of one that the channel gets masked."""
    is_viewed = report.is_repeat and not report.readers
    is_unmasked = viewer.is_gm and (report.audience.is_public or is_viewed)
    if is_unmasked and any(map(names_the_hidden, report.events)):
        return (THE_GMS,)
    return () if report.revealed else report.readers


def _say_who_reads(page: Page, readers: tuple[str, ...]) -> None:
    if readers and page.embeds:
        last = page.embeds[-1]
        words = shorten(f"🔒 Only {listed(readers)} can read this.", TITLE)
        last.set_footer(text="\n".join(filter(None, (last.footer.text, words))))


def _pager(report: Report, pages: list[Page], page: int) -> Iterator[Press]:
    """A view that comes in leaves is counted by those, and each can run to several pages."""
    leaf, leaves = max((e.leaves for e in report.events if isinstance(e, View)), default=(0, 1))

    def turn(to: int, label: str, role: str, *, disabled: bool, on: int = leaf) -> Press:
        # The role keeps two buttons that lead to one page from sharing an id.
        button = Button(f"{Action.PAGE}:{to}:{role}" + f":{on}" * bool(on), label)
        return Press.of(Subject.REPORT, report.id, button, disabled=disabled)

    tabs = [p.tab for p in pages]
    if len(named := [tab for tab in dict.fromkeys(tabs) if tab]) > 1:
        for tab in named:
            yield turn(tabs.index(tab), tab, "tab", disabled=page == tabs.index(tab))
    if leaves == 1 and len(pages) <= max(1, len(named)):
        return
    at = f"{page + 1} of {len(pages)}"
    if leaves > 1:
        at = f"{leaf + 1} of {leaves}" + f", page {at}" * (len(pages) > 1)
    if leaf and not page:
        yield turn(_LAST_PAGE, "Previous", "back", disabled=False, on=leaf - 1)
    else:
        yield turn(max(0, page - 1), "Previous", "back", disabled=page == 0)
    yield turn(page, at, "at", disabled=True)
    if page == len(pages) - 1 and leaf < leaves - 1:
        yield turn(0, "Next", "on", disabled=False, on=leaf + 1)
    else:
        yield turn(page + 1, "Next", "on", disabled=page == len(pages) - 1)
