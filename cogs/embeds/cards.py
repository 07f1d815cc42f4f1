"""What an embed says, before the reply path fits it to Discord's limits.

Every string of an event is escaped before it gets here, so a renderer writes markdown freely.
Footers show no markdown, and so take only the renderer's own words.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import singledispatch

from rules.core.engine.events import Event


class Tone(IntEnum):
    """A card's colour. The title always says the same in words."""

    NEUTRAL = 0x5865F2
    WAITING = 0xFEE75C
    GOOD = 0x57F287
    BAD = 0xED4245
    GRAVE = 0x992D22
    PSI = 0xB36BE8
    QUIET = 0x99AAB5


@dataclass(frozen=True)
class Field:
    """A heading and its lines. One with no lines is left out."""

    name: str
    lines: Iterable[str]
    inline: bool = False


@dataclass(frozen=True)
class Card:
    """One embed. Empty lines are left out.

    A card with a `tab` sits behind that button, and one of `details` is shown in private to
    whoever presses Details. One with a `rider` shrinks to that line, at the foot of the card
    before it, if there is one.
    """

    title: str
    lines: Iterable[str] = ()
    fields: Iterable[Field] = ()
    tone: Tone = Tone.NEUTRAL
    footer: str = ""
    tab: str = field(default="", kw_only=True)
    details: bool = field(default=False, kw_only=True)
    starts_page: bool = field(default=False, kw_only=True)
    rider: str = field(default="", kw_only=True)
    heads: Event | None = field(default=None, kw_only=True)  # Set by the reply path, for pictures.


@singledispatch
def render(event: Event) -> Card | list[Card]:
    """The card or cards for an event. Each kind of event registers its own."""
    raise NotImplementedError(f"No card is registered for {type(event).__name__}")


def cards_of(event: Event) -> list[Card]:
    cards = render(event)
    return cards if isinstance(cards, list) else [cards]


def with_riders(cards: Iterable[Card]) -> list[Card]:
    """The cards, with each rider made a line of the one before it."""
    merged: list[Card] = []
    for card in cards:
        if not (card.rider and merged) or merged[-1].tab:
            merged.append(card)
        elif fields := list(merged[-1].fields):
            fields[-1] = replace(fields[-1], lines=[*fields[-1].lines, card.rider])
            merged[-1] = replace(merged[-1], fields=fields)
        else:
            merged[-1] = replace(merged[-1], lines=[*merged[-1].lines, card.rider], fields=())
    return merged
