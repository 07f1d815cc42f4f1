"""Fitting cards to Discord's limits. Nothing is cut: what overflows goes on to another page."""

import asyncio
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

import discord

from cogs.embeds.cards import Card, cards_of, with_riders
from rules.core.base.records import encode, rewrite, walk
from rules.core.engine.events import Attachment, Event, Report

TITLE = 256
DESCRIPTION = 2000  # Discord allows 4096, which is too long to read on a phone.
FIELD = 1024
FIELDS = 20
EMBEDS = 10
PAGE = 4000  # Of Discord's 6000, which leaves room for characters that it counts as two.

T = TypeVar("T")
_LONG = 50_000  # Characters of JSON, which take some tens of milliseconds to draw.
_MARKUP = re.compile(r"[\\*_~|`\[\]<]|^[#>]|^-(?=[ #])|@(?=everyone|here)", re.MULTILINE)


@dataclass
class Page:
    """The embeds of one message, and the tab that they are under."""

    tab: str = ""
    embeds: list[discord.Embed] = field(default_factory=list)
    heads: dict[int, Event] = field(default_factory=dict)  # The event that starts at each embed.

    def add(self, embed: discord.Embed, heads: Event | None) -> None:
        if heads:
            self.heads[len(self.embeds)] = heads
        self.embeds.append(embed)

    def has_room_for(self, embed: discord.Embed) -> bool:
        return len(self.embeds) < EMBEDS and sum(map(len, self.embeds)) + len(embed) <= PAGE


def escape(text: str) -> str:
    """Text that shows as it was typed: no markdown, masked link or mention."""
    return _MARKUP.sub(_defused, text)


def _defused(markup: re.Match[str]) -> str:
    return "@\u200b" if markup[0] == "@" else f"\\{markup[0]}"


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip("\\") + "…"


async def off_the_loop_if_long(reports: Sequence[Report], draw: Callable[[], T]) -> T:
    """Draw reports: at once or, where that would hold up other campaigns, in a thread."""
    parts = [(r.offer, [e for e in r.events if not isinstance(e, Attachment)]) for r in reports]
    return await asyncio.to_thread(draw) if len(encode(parts)) > _LONG else draw()


def cards_for(events: Iterable[Event]) -> list[Card]:
    """The cards of those events, with all that users wrote escaped."""
    told = tuple(events)
    escaped = tuple(map(_escaped, told))
    return [
        replace(card, heads=event) if at == 0 or card.tab else card
        for event, safe in zip(told, escaped, strict=True)
        for at, card in enumerate(cards_of(safe))
    ]


def _escaped(event: Event) -> Event:
    """Most events hold no markup, and looking is much cheaper than copying."""
    # Enums are str subclasses that hold only our own words, and must stay enums.
    if not _MARKUP.search("\n".join([part for part in walk(event) if type(part) is str])):
        return event
    return rewrite(event, lambda part: escape(part) if type(part) is str else part)


def pages_of(events: Iterable[Event]) -> list[Page]:
    return paged(cards_for(events))


def paged(cards: Iterable[Card]) -> list[Page]:
    pages = [Page()]
    for card in with_riders(cards):
        if card.starts_page and pages[-1].embeds:
            pages.append(Page())
        for at, embed in enumerate(_embeds(card)):
            heads = None if at else card.heads
            if not card.tab and pages[0].tab and pages[0].has_room_for(embed):
                pages[0].add(embed, heads)  # What follows a set of tabs joins the first.
                continue
            page = pages[-1]
            if (page.tab and page.tab != card.tab) or (
                page.embeds and not page.has_room_for(embed)
            ):
                pages.append(page := Page())
            page.tab = card.tab
            page.add(embed, heads)
    return pages


def _embeds(card: Card) -> list[discord.Embed]:
    def blank(description: str | None = None) -> discord.Embed:
        return discord.Embed(
            title=shorten(card.title, TITLE), description=description, colour=card.tone.value
        )

    embeds = [blank(text) for text in _chunks(card.lines, DESCRIPTION)] or [blank()]
    for part in card.fields:
        name = shorten(part.name, TITLE)
        for text in _chunks(part.lines, FIELD):
            if (
                len(embeds[-1].fields) == FIELDS
                or len(embeds[-1]) + len(name + text) > PAGE - TITLE
            ):
                embeds.append(blank())
            embeds[-1].add_field(name=name, value=text, inline=part.inline)
    if card.footer:
        embeds[-1].set_footer(text=shorten(card.footer, TITLE))
    return embeds


def _chunks(lines: Iterable[str], limit: int) -> Iterator[str]:
    chunk = ""
    for piece in (piece for line in lines if line.strip() for piece in _wrapped(line, limit)):
        if chunk and len(chunk) + 1 + len(piece) > limit:
            yield chunk
            chunk = ""
        chunk = f"{chunk}\n{piece}" if chunk else piece
    if chunk:
        yield chunk


def _wrapped(line: str, limit: int) -> Iterator[str]:
    while len(line) > limit:
        cut = line.rfind(" ", limit // 2, limit) + 1 or limit
        # Never between a backslash and the character that it escapes.
        cut -= (cut - len(line[:cut].rstrip("\\"))) % 2
        yield line[:cut]
        line = line[cut:]
    if line.strip():
        yield line
