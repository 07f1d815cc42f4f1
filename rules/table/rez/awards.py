"""The GM's awards of Rez. A debt is Rez below zero, so an award pays it first."""

from msgspec.structs import replace

from rules.core.base.names import fold
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.characters.ego import PLAYING, Ego
from rules.core.engine.events import Event, Visibility
from rules.core.engine.table import Table
from rules.play.roster.finding import PARTY
from rules.play.roster.gathering import gather, is_known_fork
from rules.play.sheets.membership import MAX_CHARACTERS


class Share(Record):
    """One character's Rez, before and after an award."""

    who: Who
    before: int
    after: int

    @property
    def repaid(self) -> int:
        return min(0, self.after) - min(0, self.before)


class RezAwarded(Tagged, Event):
    """The same award to one character or several. `passed_over` are the party's others."""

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
    """Award Rez to those named, or else to the party. With `forks`, its players' forks earn too."""
    table.require_gm("award Rez")
    earners = [character.ego for character in await gather(table, typed, MAX_CHARACTERS)]
    for ego in earners:
        ego.require_independent("earn Rez")
    others = []
    if fold(typed or PARTY) == PARTY:
        players = {ego.owner_id for ego in earners}
        playing = await table.store.find(Ego, PLAYING)
        others = [ego for ego in playing if ego.owner_id in players and ego not in earners]
    earners += [ego for ego in others if forks and is_known_fork(ego)]
    passed_over = [ego for ego in others if ego not in earners]
    for ego in earners:
        table.store.put(replace(ego, rez=ego.rez + amount))
    table.set_visibility(visibility, *earners)
    shares = tuple(Share(ego.who, ego.rez, ego.rez + amount) for ego in earners)
    table.tell(RezAwarded(amount, reason, shares, tuple(ego.who for ego in passed_over)))
