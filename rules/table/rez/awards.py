"""The GM's awards of Rez. A debt is Rez below zero, so an award pays it first."""

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import PLAYING, Ego
from rules.core.engine.events import Event, Visibility
from rules.core.engine.table import Table
from rules.play.roster.finding import named


class Share(Record):
    """One character's Rez, before and after an award."""

    who: Who
    before: int
    after: int

    @property
    def repaid(self) -> int:
        return min(0, self.after) - min(0, self.before)


class RezAwarded(Tagged, Event):
    """The same award to one character or several. `passed_over` are the forks left out."""

    amount: int
    reason: str
    shares: tuple[Share, ...]
    passed_over: tuple[Who, ...] = ()


async def award_rez(
    table: Table,
    typed: str | None,
    amount: int,
    reason: str,
    visibility: Visibility,
    *,
    forks: bool,
) -> None:
    """Award Rez to the character named, or else to every player's."""
    table.require_gm("award Rez")
    passed_over: list[Ego] = []
    if typed:
        earners = [(await named(table, typed)).ego]
    else:
        earners, passed_over = await _party(table, forks=forks)
    for ego in earners:
        table.store.put(replace(ego, rez=ego.rez + amount))
    table.set_visibility(visibility, *earners)
    shares = tuple(Share(ego.who, ego.rez, ego.rez + amount) for ego in earners)
    table.tell(RezAwarded(amount, reason, shares, tuple(ego.who for ego in passed_over)))


async def _party(table: Table, *, forks: bool) -> tuple[list[Ego], list[Ego]]:
    played = [ego for ego in await table.store.find(Ego, PLAYING) if ego.owner]
    # What a GM has imported is no part of the party, unless there is no one else.
    played = [e for e in played if e.owner and not table.campaign.has_gm(e.owner.id)] or played
    if not played:
        raise Refusal("No player has a character in play yet.")
    earners = [ego for ego in played if forks or not _is_known_fork(ego)]
    for ego in played:
        # A player who has only forks, as in a party of them or after a death, earns by the eldest.
        if not any(earner.owner_id == ego.owner_id for earner in earners):
            earners.append(ego)
    return earners, [ego for ego in played if ego not in earners]


def _is_known_fork(ego: Ego) -> bool:
    """Whether an ego is openly a fork.

    To pass over a fork whose origin is secret would give that away.
    """
    return ego.lineage is not None and not ego.lineage.secret
