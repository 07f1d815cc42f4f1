"""The one place that decides what a viewer may see."""

import re
from collections.abc import Iterable
from enum import IntEnum

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Record, rewrite, walk
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import Ego, Listing
from rules.core.engine.events import Audience, Concealable, Event, Report, Visibility

_LEFT_OUT = object()


class Viewer(Record):
    """Someone who is looking."""

    user_id: int | None
    is_gm: bool = False


CHANNEL = Viewer(None)


class Access(IntEnum):
    """How much of a character a viewer gets."""

    NONE = 0
    NAME = 1
    CONTROL = 2  # The sheet, and acting as the character.


def access(viewer: Viewer, character: Ego | Listing) -> Access:
    if viewer.is_gm or (character.owner and character.owner.id == viewer.user_id):
        return Access.CONTROL
    return Access.NONE if character.alias else Access.NAME


def admits(audience: Audience, viewer: Viewer) -> bool:
    match audience.visibility:
        case Visibility.PUBLIC:
            return True
        case Visibility.PRIVATE:
            return viewer.is_gm or viewer.user_id in audience.users
        case Visibility.BLIND:
            return viewer.is_gm
        case Visibility.PERSONAL:
            return viewer.user_id in audience.users


def players_of(*egos: Ego) -> tuple[int, ...]:
    return tuple(sorted({ego.owner.id for ego in egos if ego.owner}))


def private_to(*egos: Ego) -> Audience:
    """Those egos' players, and the GMs."""
    return Audience(Visibility.PRIVATE, players_of(*egos))


def view(report: Report, viewer: Viewer) -> Report | None:
    """The report as that viewer may see it, or None if they may see none of it."""
    if not (report.revealed or admits(report.audience, viewer)):
        return None
    if viewer.is_gm:
        return report
    if not (_holds_secrets(report, viewer) or (report.offer and report.offer.gms_only)):
        return report
    shown = [e for e in report.events if e.survives_masking or not names_the_hidden(e)]
    if not shown:
        return None
    offer = report.offer
    if offer and (offer.gms_only or shown[-1] is not report.events[-1]):
        offer = None
    return replace(report, events=tuple(_masked(event, viewer) for event in shown), offer=offer)


def discreetly(refusal: Refusal, egos: Iterable[Ego], viewer: Viewer) -> Refusal:
    """A refusal with an alias in place of the name of each of those egos that is hidden."""
    text = str(refusal)
    for ego in sorted(egos, key=lambda ego: -len(ego.name)):
        if not access(viewer, ego):
            text = ego.alias.join(re.split(rf"(?<![\w“]){re.escape(ego.name)}(?!\w)", text))
    return refusal if text == str(refusal) else Refusal(text)


def names_the_hidden(event: Event) -> bool:
    return any(part.alias for part in walk(event) if type(part) is Who)


def _holds_secrets(report: Report, viewer: Viewer) -> bool:
    """Whether a report needs masking.

    Most reports hold none, and looking is much cheaper than masking.
    """
    return any(
        part.alias if isinstance(part, Who) else part.masked(viewer.user_id) != part
        for part in walk(report.events)
        if isinstance(part, (Who, Concealable))
    )


def _masked(event: Event, viewer: Viewer) -> Event:
    def mask(part: object) -> object:
        if isinstance(part, Who) and part.alias:
            return Who("", part.alias, part.alias)
        if isinstance(part, Concealable):
            masked = part.masked(viewer.user_id)
            return _LEFT_OUT if masked is None else masked
        if isinstance(part, tuple):
            return tuple(item for item in part if item is not _LEFT_OUT)
        return part

    return rewrite(event, mask)
