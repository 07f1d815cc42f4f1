"""The ALIs that serve a character: a muse, which everyone has, and those of their drones."""

import re

from msgspec.structs import replace

from rules.core.base.names import MAX_NAME, fold
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import Catalog
from rules.core.characters.ego import Ego, Skill, State, muse_id, serving_key
from rules.core.characters.morph import Morph
from rules.core.characters.orders import Asks, Defends, Spends, StandingOrders
from rules.core.characters.terms import Pool
from rules.core.engine.table import Table

MUSE = "muse"
UNATTENDED = StandingOrders(Defends.UNASKED, Asks.NEVER, Spends.DEFENDING)
"""The orders that an ALI starts with, under which nobody waits on it."""

_WHOSE = re.compile(r"(.+?)(?:['’]s?)?\s+muse", re.IGNORECASE)
_EXCEPTIONAL = "Exceptional Muse"


async def alis_of(table: Table, ego_id: str) -> list[Ego]:
    return await table.store.find(Ego, serving_key(ego_id))


async def drones_of(table: Table, ego_id: str) -> list[Ego]:
    """Those of an ego's drones that have ever been deployed."""
    return [ali for ali in await alis_of(table, ego_id) if not ali.listing.is_muse]


async def with_drones(table: Table, egos: list[Ego]) -> list[Ego]:
    """Those egos, each followed by the drones that they have deployed."""
    found: dict[str, Ego] = {}
    for ego in egos:
        drones = [drone for drone in await drones_of(table, ego.id) if drone.is_active]
        found |= {one.id: one for one in (ego, *drones)}
    return list(found.values())


async def jammer_of(table: Table, drone: Ego) -> Ego | None:
    """A drone's operator, while they jam it."""
    operator = await table.store.get(Ego, drone.serves) if drone.serves else None
    is_jamming = operator and operator.remote and operator.remote.morph_id == drone.morph_id
    return operator if is_jamming else None


def whose_muse(typed: str) -> str | None:
    """The name in "Hex's muse"."""
    found = _WHOSE.fullmatch(typed.strip())
    return found[1] if found else None


def names_muse_of(ego: Ego, typed: str) -> bool:
    return fold(typed) in (MUSE, f"my{MUSE}", fold(ego.profile.get(MUSE) or MUSE))


def stock_muse(catalog: Catalog) -> Ego:
    block = catalog.stat_blocks[MUSE]
    skills = {name: Skill(total) for name, total in block.skills.items()}
    return Ego("", "", block.aptitudes, skills, flex=0)


async def muse_of(table: Table, ego: Ego) -> Ego:
    """An ego's muse, which is stored when it is first called on. Its name follows the sheet."""
    if ego.serves or ego.mindless:
        raise Refusal(f"{table.name_of(ego)} has no muse.")
    await table.character(ego.id)  # Refuses for one that is out of play.
    block, key = table.catalog.stat_blocks[MUSE], muse_id(ego.id)
    new = replace(stock_muse(table.catalog), id=key, orders=UNATTENDED, morph_id=key)
    muse = replace(
        await table.store.get(Ego, key) or new,
        name=(" ".join(ego.profile.get(MUSE, "").split()) or f"{ego.name}'s muse")[:MAX_NAME],
        owner=ego.owner,
        alias=ego.alias and f"{ego.alias}'s muse",
        state=State.ACTIVE,
        serves=ego.id,
    )
    morph = await table.store.get(Morph, key) or Morph(key, block.name, block=block)
    table.store.put(muse)
    table.store.put(replace(morph, pools=_pools(ego)))
    return muse


def _pools(ego: Ego) -> dict[Pool, int]:
    """The point of an Exceptional Muse: Insight, unless the trait's detail says Flex."""
    details = (fold(trait.detail) for trait in ego.traits if trait.name == _EXCEPTIONAL)
    return {Pool.FLEX if detail == Pool.FLEX else Pool.INSIGHT: 1 for detail in details}
