"""Standing orders: what a character's player, or an NPC's GM, would rather not be asked."""

from enum import StrEnum, auto

from rules.core.base.records import Record


class Defends(StrEnum):
    """Who rolls when someone else acts against the character."""

    ASKED = auto()
    UNASKED = auto()


class Asks(StrEnum):
    """When a test waits for a choice about a pool point."""

    ALWAYS = auto()
    TURNING = auto()  # Only if the point turns the result: a hit into a miss, or the reverse.
    NEVER = auto()


class Spends(StrEnum):
    """When a point that turns the result is spent for someone who is never asked."""

    NEVER = auto()
    DEFENDING = auto()
    TURNING = auto()


class StandingOrders(Record):
    """The orders that were given. Each that was not has a default, by who the character is."""

    defends: Defends | None = None
    asks: Asks | None = None
    spends: Spends | None = None
