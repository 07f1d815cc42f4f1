"""Favors: their four levels, and how many of each a network still owes."""

from enum import StrEnum

from msgspec.structs import replace

from rules.core.base.durations import HOUR, WEEK
from rules.core.base.records import Document, Record
from rules.core.characters.character import Character
from rules.core.characters.terms import Network
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Modifier
from rules.play.checks.grading import Grade
from rules.play.roster.lineage import known_root


class _Terms(Record):
    modifier: int
    limit: int
    burn: int
    timeframe: int


class Favor(StrEnum):
    """How much is asked of a network."""

    TRIVIAL = "trivial"
    MINOR = "minor"
    MODERATE = "moderate"
    MAJOR = "major"

    @property
    def label(self) -> str:
        return self.title()

    @property
    def rank(self) -> int:
        return list(Favor).index(self)

    @property
    def modifier(self) -> int:
        return _TERMS[self].modifier

    @property
    def limit(self) -> int:
        """How many a network owes at once. The one Trivial favor is never used up."""
        return _TERMS[self].limit

    @property
    def burn(self) -> int:
        """The rep that buys one past the limit."""
        return _TERMS[self].burn

    @property
    def timeframe(self) -> int:
        return _TERMS[self].timeframe


_TERMS = {
    Favor.TRIVIAL: _Terms(modifier=30, limit=1, burn=0, timeframe=0),
    Favor.MINOR: _Terms(modifier=10, limit=3, burn=5, timeframe=2 * HOUR),
    Favor.MODERATE: _Terms(modifier=0, limit=1, burn=10, timeframe=8 * HOUR),
    Favor.MAJOR: _Terms(modifier=-30, limit=1, burn=20, timeframe=24 * HOUR),
}
LIMITED = (Favor.MINOR, Favor.MODERATE, Favor.MAJOR)


class FavorLedger(Document):
    """What one family has used of one network, oldest first.

    Each use is kept as when it comes back: a game time, or for a Major favor a story arc.
    """

    uses: dict[Favor, tuple[int, ...]] = {}

    @property
    def caption(self) -> str:
        return "Favors used"


class Allowance(Record):
    """The favors of one level that are left, and how long until the clock brings one back."""

    favor: Favor
    left: int
    back_in: int | None = None


class FavorSpent(Record):
    """A favor that has been used, and how many of its level are left."""

    network: Network
    favor: Favor
    left: int
    over_limit: bool = False


def rep_check(
    character: Character, network: Network, favor: Favor, modifiers: tuple[Modifier, ...] = ()
) -> Check:
    """The Rep Test that asks for a favor."""
    name = f"{favor.label} favor"
    return Check(
        character.id,
        network.value,
        label=f"{name} ({network})",
        modifiers=(Modifier(name, favor.modifier), *modifiers),
    )


def is_used_up(grade: Grade) -> bool:
    """Whether a Rep Test costs its favor: a failure does only if it is critical."""
    return grade.success or grade.critical


async def allowance(table: Table, ego_id: str, network: Network, favor: Favor) -> Allowance:
    used = _still_used(table, await _ledger(table, ego_id, network), favor)
    back_in = used[0] - table.now if used and favor is not Favor.MAJOR else None
    return Allowance(favor, favor.limit - len(used), back_in)


async def favors_left(table: Table, ego_id: str, network: Network, favor: Favor) -> int:
    return (await allowance(table, ego_id, network, favor)).left


async def spend_favor(table: Table, ego_id: str, network: Network, favor: Favor) -> FavorSpent:
    """Use a favor of exactly that level. One past the limit is flagged, and not refused."""
    if favor is Favor.TRIVIAL:
        return FavorSpent(network, favor, favor.limit)
    ledger = await _ledger(table, ego_id, network)
    used = _still_used(table, ledger, favor)
    back = table.campaign.story_arc + 1 if favor is Favor.MAJOR else table.now + WEEK
    # Uses never pile up past the limit, or Moxie would be no help where the clock stands still.
    kept = (*used, back)[-favor.limit :]
    table.store.put(replace(ledger, uses=ledger.uses | {favor: kept}))
    return FavorSpent(network, favor, favor.limit - len(kept), len(used) == favor.limit)


async def restore_favor(table: Table, ego_id: str, network: Network, favor: Favor) -> None:
    """Give back the favor that had longest to wait."""
    ledger = await _ledger(table, ego_id, network)
    kept = _still_used(table, ledger, favor)[:-1]
    table.store.put(replace(ledger, uses=ledger.uses | {favor: kept}))


def _still_used(table: Table, ledger: FavorLedger, favor: Favor) -> tuple[int, ...]:
    table.store.depend_on(table.campaign)
    present = table.campaign.story_arc if favor is Favor.MAJOR else table.now
    return tuple(back for back in ledger.uses.get(favor, ()) if back > present)


async def _ledger(table: Table, ego_id: str, network: Network) -> FavorLedger:
    """The record of a character's favors.

    Forks share their family's favors, except where that would give away a GM's secret.
    A fake ID has its own.
    """
    ego = await table.ego(ego_id)
    root = await known_root(table, ego)
    holder = f"{ego.id}:{ego.fake_ids.index(ego.cover)}" if ego.cover else root.id
    ledger_id = f"{holder}:{network}"
    return await table.store.get(FavorLedger, ledger_id) or FavorLedger(ledger_id)
