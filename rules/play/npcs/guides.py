"""The core book's three guides to an opponent's strength, and our numbers for each."""

from rules.core.base.records import Record
from rules.core.characters.orders import Asks, StandingOrders
from rules.core.characters.terms import Pool


class Guide(Record):
    """An opponent of one strength. `ranges` is what the book advises; the numbers lie within it."""

    name: str
    ranges: str
    skill: int
    durability: int
    aptitude: int  # The book gives none.
    armor: int = 0
    threat: int | None = None
    pools: dict[Pool, int] = {}
    orders: StandingOrders = StandingOrders()


EVEN = Guide(
    "even match", "skills 40–60, DUR 30–50, Threat 1–3", 50, durability=40, aptitude=15, threat=2
)
DANGEROUS = Guide(
    "dangerous", "skills 40–80, DUR 50–100, Threat 3–6", 60, durability=75, aptitude=20, threat=5
)
BOSS = Guide(
    "boss",
    "skills 80+, DUR over 80, armor 10+, full pools",
    80,
    durability=100,
    aptitude=25,
    armor=10,
    pools={Pool.INSIGHT: 3, Pool.MOXIE: 3, Pool.VIGOR: 3, Pool.FLEX: 2},
    orders=StandingOrders(asks=Asks.TURNING),
)
GUIDES = {"even": EVEN, "dangerous": DANGEROUS, "boss": BOSS}
