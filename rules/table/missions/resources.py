"""What the Resources trait buys in a week."""

from msgspec.structs import replace

from rules.core.base.durations import WEEK
from rules.core.base.records import Document
from rules.core.base.refusal import first_obstacle
from rules.core.characters.character import Character
from rules.core.engine.table import Table
from rules.identity.morphs.allowance import sharers
from rules.identity.morphs.bank import bank_of
from rules.identity.morphs.ware import WARE_COSTS
from rules.table.missions.orders import Cart

WEEKLY = (0, 2, 3, 5, 5)  # Gear Points, by level.
RICH = 4  # The level that can find restricted gear.


class WeeklySpending(Document):
    """What an ego and its forks have spent: for each point, the time when it comes back."""

    points: tuple[int, ...] = ()

    @property
    def caption(self) -> str:
        return "Resources spent this week"


async def weekly_points_left(table: Table, character: Character) -> int:
    return max(0, WEEKLY[_level(character)] - len((await _outlay(table, character)).points))


async def why_unaffordable(table: Table, character: Character, orders: Cart) -> str:
    """What keeps their Resources from buying that, but for the week's limit."""
    level, catalog = _level(character), table.catalog
    charges = [order.charge(catalog) for order in orders]
    dearest = max((order.complexity(catalog) for order in orders), key=WARE_COSTS.__getitem__)
    price = sum(charge.points for charge in charges)
    obstacles = {
        "Money buys nothing here.": not (await bank_of(table)).resources,
        f"It takes Resources {WARE_COSTS[dearest]}.": level < WARE_COSTS[dearest],
        f"Restricted gear takes Resources {RICH}.": (
            level < RICH and any(charge.restricted for charge in charges)
        ),
        f"It is {price} GP, and a whole week gives {WEEKLY[level]}.": price > WEEKLY[level],
    }
    return first_obstacle(obstacles)


async def spend_resources(table: Table, character: Character, points: int) -> None:
    outlay = await _outlay(table, character)
    spent = (*outlay.points, *[table.now + WEEK] * points)
    table.store.put(replace(outlay, points=spent[-WEEKLY[-1] :]))


def _level(character: Character) -> int:
    return min(character.ego.trait_level("Resources"), RICH)


async def _outlay(table: Table, character: Character) -> WeeklySpending:
    holder = (await sharers(table, character.ego) or [character.ego])[-1]
    outlay = await table.store.get(WeeklySpending, holder.id) or WeeklySpending(holder.id)
    return replace(outlay, points=tuple(back for back in outlay.points if back > table.now))
