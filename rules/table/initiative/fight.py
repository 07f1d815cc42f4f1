"""What is kept of a channel's fight. The order is not: it follows from the sheets."""

from enum import StrEnum, auto

from msgspec.structs import replace

from rules.core.base.records import Document, Record
from rules.core.base.refusal import Refusal
from rules.core.characters.tracks import BodyState
from rules.core.engine.glances import glancing
from rules.core.engine.table import Table
from rules.play.checks.orders import Orders

AMBUSH_ROUND = 0
FIGHTS = "fights"  # The key that finds them all.


class Fitness(Record):
    """A character's Initiative less wounds and traumas, and why they can't act, if they can't."""

    initiative: int
    out: str = ""


class VisibleState(Record):
    """What anyone in a fight can see of a fighter."""

    state: BodyState = BodyState.UNHURT
    conditions: tuple[str, ...] = ()


class Combatant(Record):
    """An ego in a fight. Its count is its die, its adjustment and its Initiative."""

    ego_id: str
    die: int
    noted: Fitness  # As of the last change of turn.
    adjustment: int = 0
    squad: str = ""  # NPCs who rolled as a group have the same.
    precedence: int = 0  # Settles a tie before REF does.
    veiled: bool = False  # The count was taken from a hidden NPC's.
    away: bool = False  # Has left, and keeps the die for a return.
    seen: VisibleState = VisibleState()  # A hidden NPC's, as of the last change of turn.
    lost_round: int | None = None  # The last whose turn a condition took.


class Slot(StrEnum):
    """The parts of a round, in order."""

    AMBUSH = auto()
    FIRST = auto()
    USUAL = auto()
    EXTRA = auto()


class Turn(Record):
    """One go, for all the egos that share a place."""

    round: int
    slot: Slot
    egos: tuple[str, ...]
    mental: bool = False  # Bought with Insight.
    delayed: bool = False
    cut_in: bool = False  # A held action, taken ahead of someone else's turn.


class Purchase(Record):
    """A pool point that buys a place at the start or the end of a round."""

    round: int
    slot: Slot
    ego_id: str
    mental: bool


class RoundClock(Record):
    """The furthest round that has begun, and the game time at which it is over."""

    round: int
    ends_at: int


class Ambush(Record):
    """Who springs it, and which of the others notice in time."""

    attackers: tuple[str, ...] = ()
    alerted: tuple[str, ...] = ()


class Fight(Document):
    """Kept under its channel's id. The last of the `turns` is the one under way."""

    board_id: str
    combatants: tuple[Combatant, ...] = ()
    turns: tuple[Turn, ...] = ()
    purchases: tuple[Purchase, ...] = ()
    ambush: Ambush = Ambush()
    pace: RoundClock | None = None
    left_open: tuple[str, ...] = ()  # The prompts that were open when a turn last ended.

    def keys(self) -> frozenset[str]:
        return frozenset((FIGHTS, *map(acting_key, self.current.egos if self.current else ())))

    @property
    def caption(self) -> str:
        return "Initiative"

    @property
    def current(self) -> Turn | None:
        return self.turns[-1] if self.turns else None

    @property
    def stamp(self) -> str:
        """Names the turn under way, so that a button for it does nothing in another."""
        turn = self.current
        return (
            f"{turn.round}.{len(self.taken(turn.round))}.{''.join(turn.egos)[:8]}" if turn else ""
        )

    @property
    def present(self) -> dict[str, Combatant]:
        return {c.ego_id: c for c in self.combatants if not c.away}

    @property
    def delaying(self) -> set[str]:
        """Those who hold an action. It lapses when their next turn comes round."""
        latest = {ego: t for t in self.turns if t.slot is not Slot.EXTRA for ego in t.egos}
        return {ego for ego, turn in latest.items() if turn.delayed}

    @property
    def surprised(self) -> set[str]:
        """Those who can't defend themselves: the unwary, until an ambush's free action is over."""
        if not self.ambush.attackers or (self.current and self.current.round > AMBUSH_ROUND):
            return set()
        return self.present.keys() - {*self.ambush.attackers, *self.ambush.alerted}

    def taken(self, round_: int) -> list[Turn]:
        return [turn for turn in self.turns if turn.round == round_]

    def acted(self, round_: int) -> set[str]:
        """Those who have had, or lost, their ordinary turn of a round."""
        had = {ego for t in self.taken(round_) if t.slot is not Slot.EXTRA for ego in t.egos}
        return had | {c.ego_id for c in self.combatants if c.lost_round == round_}

    def bought(self, round_: int, slot: Slot, ego_id: str) -> list[Purchase]:
        return [p for p in self.purchases if (p.round, p.slot, p.ego_id) == (round_, slot, ego_id)]

    def with_combatant(self, combatant: Combatant) -> "Fight":
        by_id = {c.ego_id: c for c in (*self.combatants, combatant)}
        return replace(self, combatants=tuple(by_id.values()))


def acting_key(ego_id: str) -> str:
    """The key that finds the fights in which it is an ego's turn."""
    return f"acting:{ego_id}"


async def fight_in(table: Table, channel: int) -> Fight | None:
    return await table.store.get(Fight, str(channel))


async def fight_here(table: Table) -> Fight:
    fight = await fight_in(table, table.channels[0])
    if fight is None:
        raise Refusal("This channel has no tracker. A GM puts one up with /initiative start.")
    return fight


async def is_surprised(table: Table, ego_id: str) -> bool:
    """Whether an ambush in this channel leaves an ego with no defense."""
    fight = await fight_in(table, table.channels[0])
    return fight is not None and ego_id in fight.surprised


@glancing
async def note_the_fight(table: Table, orders: Orders) -> None:
    fight = await fight_in(table, table.channels[0])
    orders.in_fight = fight is not None and orders.ego.id in fight.present
