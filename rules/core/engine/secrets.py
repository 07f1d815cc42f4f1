"""The one place that decides what a viewer may see."""

from enum import IntEnum

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Record, rewrite, walk
from rules.core.characters.effects import Condition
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


def knows_of(viewer: Viewer, condition: Condition) -> bool:
    """Whether someone who controls a character may be told of that condition of theirs."""
    return viewer.is_gm or not condition.secret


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


def opened_to(ego: Ego, audience: Audience) -> Audience:
    """That audience with the ego's player in it, if it was only being kept from them."""
    if ego.id not in audience.kept_from:
        return audience
    users = tuple(sorted({*audience.users, *players_of(ego)}))
    kept_from = tuple(other for other in audience.kept_from if other != ego.id)
    return replace(audience, users=users, kept_from=kept_from)


def goes_unnoticed(audience: Audience, ego_id: str) -> bool:
    """Whether a roll for that audience is one that the ego's player must see no sign of."""
    return audience.visibility is Visibility.BLIND or ego_id in audience.kept_from


def view(report: Report, viewer: Viewer) -> Report | None:
    """The report as that viewer may see it, or None if they may see none of it.

    A player gets what the channel would, unless it was told to them alone or is their own.
    """
    if not (report.revealed or admits(report.audience, viewer)):
        return None
    if viewer.is_gm:
        return report
    if not (_holds_secrets(report) or (report.offer and report.offer.gms_only)):
        return report
    shown = [e for e in report.events if e.survives_masking or not names_the_hidden(e)]
    if not shown:
        return None
    offer = report.offer
    if offer and (offer.gms_only or shown[-1] is not report.events[-1]):
        offer = None
    is_theirs = report.audience.users == (viewer.user_id,)
    events = (
        _masked(event, viewer if is_theirs or viewer.user_id == event.confidant else CHANNEL)
        for event in shown
    )
    return replace(report, events=tuple(events), offer=offer)


def names_the_hidden(event: Event) -> bool:
    return any(part.alias for part in walk(event) if type(part) is Who)


def _holds_secrets(report: Report) -> bool:
    """Whether a report needs masking.

    Most reports hold none, and looking is much cheaper than masking.
    """
    return any(
        part.alias if isinstance(part, Who) else part.masked(None) != part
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
