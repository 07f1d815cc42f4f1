"""The standing orders that hold for a test, which decide whether it waits on anyone."""

from dataclasses import dataclass

from rules.core.characters.ego import Ego
from rules.core.characters.orders import Asks, Defends, Spends
from rules.core.engine.signals import Signal
from rules.core.engine.table import Table
from rules.play.checks.check import Check


@dataclass
class Orders:
    """An ego's standing orders, with the defaults filled in."""

    ego: Ego
    in_fight: bool = False
    is_absent: bool = False  # Its player has not answered, so there is nobody to ask.

    @property
    def defends(self) -> Defends:
        if self.is_absent:
            return Defends.UNASKED
        return self.ego.orders.defends or (Defends.ASKED if self.ego.owner else Defends.UNASKED)

    @property
    def asks(self) -> Asks:
        if self.is_absent:
            return Asks.NEVER
        usual = Asks.TURNING if self.in_fight else Asks.ALWAYS
        return self.ego.orders.asks or (usual if self.ego.owner else Asks.NEVER)

    @property
    def spends(self) -> Spends:
        return self.ego.orders.spends or (Spends.NEVER if self.ego.owner else Spends.DEFENDING)

    def asks_about(self, *, turning: bool) -> bool:
        """Whether to wait for a choice about a point that would, or would not, turn the result."""
        return self.asks is Asks.ALWAYS or (self.asks is Asks.TURNING and turning)

    def spends_on(self, check: Check) -> bool:
        """Whether to spend, unasked, a point that turns the result of that test."""
        allowed = self.spends is Spends.TURNING or (
            self.spends is Spends.DEFENDING and check.is_forced
        )
        return allowed and self.asks is Asks.NEVER


CONSULTING: Signal[Orders] = Signal()
"""A player's orders are looked up, and a rule may say that the character is in a fight."""


async def orders_for(table: Table, check: Check) -> Orders:
    """The orders of whoever makes a test."""
    assert check.ego_id is not None
    orders = Orders(await table.ego(check.ego_id), check.in_fight, check.ego_id in table.absent)
    if orders.ego.owner and not orders.in_fight:
        await CONSULTING.send(table, orders)
    return orders
