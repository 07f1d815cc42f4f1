"""The history, as pages and as a log. Each entry is drawn from its events' own cards."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from operator import itemgetter

from discord.utils import format_dt, snowflake_time

from cogs.embeds.cards import Card, Field, Tone, cards_of, render
from cogs.embeds.wording import dotted
from rules.core.base.durations import clock_face
from rules.core.engine.events import Option, Visibility
from rules.table.campaign.history import HistoryShown, Moment, Told
from rules.table.campaign.missed import Missed
from rules.table.initiative.joining import JoinedFight
from rules.table.party.requests import Tally

_MENU_LINES = 25
_A_LINE_EACH = (Tally, JoinedFight)  # Their first line would tell of one character alone.
_SECRECY = {
    Visibility.PRIVATE: "private",
    Visibility.BLIND: "blind",
    Visibility.PERSONAL: "shown only to you",
}


@render.register
def history_shown(event: HistoryShown) -> list[Card]:
    """Page the history.

    Each page reads downwards, as the channel does, and the next page is the one before it.
    """
    if not event.moments:
        title = "Nothing in the history fits that" if event.filtered else "The history is empty"
        return [Card(title, tone=Tone.QUIET)]
    size, (leaf, leaves) = event.per_page, event.leaves
    cards = []
    for start in range(0, len(event.moments), size):
        moments = event.moments[start : start + size][::-1]
        title = _span(event.newer + start, len(moments))
        if event.full:
            cards.append(Card(title, tone=Tone.QUIET, starts_page=True))
            cards += (card for moment in moments for card in _in_full(moment))
        else:
            entries = [_in_brief(moment, _byline) for moment in moments]
            cards.append(Card(title, (), entries, Tone.QUIET, starts_page=True))
    if event.has_older and leaf == leaves - 1:
        more = f"For older entries, add skip:{event.newer + len(event.moments)}"
        cards[-1] = replace(cards[-1], footer=more)
    return cards


@render.register
def missed(event: Missed) -> Card:
    footer = "These are the latest. /history has the rest." if event.has_older else ""
    entries = (_in_brief(moment, _who_and_when) for moment in reversed(event.moments))
    return Card("Since you last acted", (), entries, Tone.QUIET, footer=footer)


def revealable(event: HistoryShown) -> tuple[Option, ...]:
    """The latest secret cards among those entries, as the lines of a menu."""
    options: dict[str, Option] = {}
    for back, moment in enumerate(event.moments, event.newer + 1):
        for told in moment.told:
            if told.report_id and told.report_id not in options:
                title = cards_of(told.event)[0].title
                detail = dotted([f"{back} back", _doer(moment), clock_face(moment.at)])
                options[told.report_id] = Option(told.report_id, title, detail)
    return tuple(options.values())[:_MENU_LINES]


def log_entry(moment: Moment) -> tuple[str, str]:
    """The heading of its day of play, and the entry in plain text."""
    when, undone = snowflake_time(moment.interaction_id), "UNDONE" if moment.undone else ""
    lines = [dotted([f"{when:%H:%M}", clock_face(moment.at), _doer(moment), undone])]
    for told in moment.told:
        for card in cards_of(told.event):
            title, *body = (text.replace("**", "") for text in _texts(card, told))
            lines.append(f"  {title}")
            lines += (f"    {line}" for text in body for line in text.splitlines())
    return f"===== {when:%A} {when.day} {when:%B %Y} (times in UTC) =====", "\n".join(lines)


def log_of(entries: Iterable[tuple[str, str]]) -> bytes:
    """Those entries in the order given, under a heading for each day."""
    parts = []
    for heading, days in groupby(entries, itemgetter(0)):
        parts += [heading.encode(), *(text.encode() for _, text in days)]
    return b"\n\n".join(parts) + b"\n"


def _span(back: int, count: int) -> str:
    if not back:
        return "History: the latest" + (f" {count}" if count > 1 else "")
    return (
        f"History: {back + 1} back" if count == 1 else f"History: {back + 1} to {back + count} back"
    )


def _in_brief(moment: Moment, signed: Callable[[Moment], str]) -> Field:
    (told, first), *rest = ((t, card) for t in moment.told for card in cards_of(t.event))
    lines = [line for line in first.lines if line.strip()]
    gist = lines if isinstance(told.event, _A_LINE_EACH) else lines[:1]
    sequels = dict.fromkeys(f"↳ {_title(card, t)}" for t, card in rest if card.title != first.title)
    undone = "Undone: " if moment.undone else ""
    return Field(undone + _title(first, told), [*gist, *sequels, signed(moment)])


def _in_full(moment: Moment) -> Iterator[Card]:
    for told in moment.told:
        for card in cards_of(told.event):
            yield replace(
                card,
                title=("Undone: " if moment.undone else "") + _title(card, told),
                lines=[*card.lines, _byline(moment)],
                tone=Tone.QUIET if moment.undone else card.tone,
                tab="",
            )


def _title(card: Card, told: Told) -> str:
    secrecy = _SECRECY.get(told.visibility)
    return f"{card.title} ({secrecy})" if secrecy else card.title


def _byline(moment: Moment) -> str:
    return f"*{dotted([_doer(moment), clock_face(moment.at), _ago(moment)])}*"


def _who_and_when(moment: Moment) -> str:
    return f"*{dotted([moment.actor.name, _ago(moment)])}*"


def _ago(moment: Moment) -> str:
    return format_dt(snowflake_time(moment.interaction_id), "R")


def _doer(moment: Moment) -> str:
    who = f"{moment.actor.name} (GM)" if moment.as_gm else moment.actor.name
    return f"Pressed by {who}" if moment.command == "A button" else f"{moment.command} by {who}"


def _texts(card: Card, told: Told) -> Iterator[str]:
    yield _title(card, told)
    yield from card.lines
    for field in card.fields:
        if lines := [line for text in field.lines for line in text.splitlines()]:
            yield from (f"{field.name}:", *(f"  {line}" for line in lines))
