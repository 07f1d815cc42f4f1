"""Drones and muses keeping step with those whom they serve, and with their gear."""

from collections import Counter

from msgspec.structs import replace

from rules.core.base.names import MAX_NAME, fold, numbered
from rules.core.base.refusal import Refusal
from rules.core.characters import points
from rules.core.characters.character import Character
from rules.core.characters.ego import KEPT, Ego, State, call_sign
from rules.core.engine.events import Notice
from rules.core.engine.table import Table
from rules.play.pools.recharge import Rest
from rules.play.roster.alis import alis_of, drones_of, muse_of
from rules.play.roster.finding import visible
from rules.play.sheets.membership import pass_belongings, retire
from rules.play.sheets.sheet import Remark
from rules.table.drones.fleet import Drone, fleet_of, stock_of, used_drones
from rules.table.drones.jamming import review_jamming
from rules.table.mesh.puppets import is_puppeted


async def in_service(table: Table, drone: Ego, operator: Ego) -> Ego:
    """A drone as that ego's. Its name says whose it is if someone else in play has the same."""
    own = (call_sign(d.name) for d in await drones_of(table, operator.id) if d.id != drone.id)
    sign = name = numbered(call_sign(drone.name), own)
    others = (
        c for c in await visible(table) if c.id != drone.id and (operator.alias or not c.alias)
    )
    if any(fold(call_sign(other.name)) == fold(sign) for other in others):
        name = f"{sign} ({operator.name}"[: MAX_NAME - 1] + ")"
    alias = drone.alias or sign if operator.alias else ""
    return replace(drone, name=name, owner=operator.owner, alias=alias, serves=operator.id)


def require_in_hand(table: Table, drones: list[Character]) -> None:
    """Only a GM can take a drone away from a hacker who has it."""
    if not table.is_gm and (taken := next(filter(is_puppeted, drones), None)):
        raise Refusal(f"A hacker has {taken.name}. /hack status has the moves to take it back.")


async def pack(table: Table, drone_id: str) -> None:
    await retire(table, drone_id, State.PACKED)


async def scrap(table: Table, drone_id: str) -> None:
    """Delete a drone. Its operator gets back what it carried."""
    operator_id = (await table.ego(drone_id)).serves
    assert operator_id is not None
    await pass_belongings(table, drone_id, operator_id)
    await retire(table, drone_id, State.DELETED)


async def review_alis(table: Table, ego_id: str) -> None:
    """Keep drones and muses in step with their owner.

    A drone goes with its item, and both it and a muse with the one whom they serve.
    """
    ego = await table.ego(ego_id)
    if ego.serves:
        await review_jamming(table, ego_id)
        return
    if not (alis := await alis_of(table, ego_id)):
        return
    for ali in alis:
        await review_jamming(table, ali.id)
        await _follow(table, await table.ego(ali.id), ego)
    if ego.merged_into:
        await pass_drones(table, (ego_id, ego.merged_into))
    else:
        await _match_the_gear(table, ego_id)


async def pass_drones(table: Table, parties: tuple[str, str]) -> None:
    """Hand drones over with their items, each with its damage and its load."""
    giver, taker = [await table.ego(ego_id) for ego_id in parties]
    wanted = stock_of(taker, table.catalog)
    wanted -= Counter(drone.model.name for drone in await used_drones(table, taker.id))
    for drone in await _disowned(table, giver):
        if wanted[model := drone.sleeve.model.name] and not taker.serves:
            wanted[model] -= 1
            await pack(table, drone.id)
            table.store.put(await in_service(table, await table.ego(drone.id), taker))
    await _match_the_gear(table, giver.id)


async def recharge_alis(table: Table, rest: Rest) -> None:
    """Refill the pools of the sleeper's drones and muse, after a long recharge."""
    for ali in await alis_of(table, rest.ego_id) if rest.long else ():
        table.save(points.refill(await table.at_home(ali)))


async def note_on_sheet(table: Table, drawn: tuple[Ego, list[Remark]]) -> None:
    ego, remarks = drawn
    if ego.serves:
        operator = await table.ego(ego.serves)
        remarks.append(Remark("Serves", operator.public_name))
    elif stock_of(ego, table.catalog):
        at_hand = stock_of(ego, table.catalog, at_hand=True)
        fleet = await fleet_of(table, ego)
        at_hand -= Counter(drone.model.name for drone in fleet if drone.mode)
        for drone in fleet:
            status = drone.status if drone.mode or at_hand[drone.model.name] > 0 else "stashed"
            at_hand[drone.model.name] -= not drone.mode
            remarks.append(Remark("Drones", f"{drone.name}: {status}"))


async def _follow(table: Table, ali: Ego, ego: Ego) -> None:
    if not ali.listing.is_muse:
        if ali.owner != ego.owner:
            table.store.put(await in_service(table, ali, ego))
    elif ego.is_active and not ego.mindless:
        await muse_of(table, ego)
    elif ali.is_active:
        await retire(table, ali.id, State.PACKED if ego.state in KEPT else State.DELETED)


async def _match_the_gear(table: Table, ego_id: str) -> None:
    """Scrap the drones that an ego does not own, and pack those that it does not have at hand.

    One that a hacker has stays out.
    """
    ego = await table.ego(ego_id)
    for drone in await _disowned(table, ego):
        await scrap(table, drone.id)
    at_hand = stock_of(ego, table.catalog, at_hand=True) if ego.is_active else Counter()
    for drone in await _beyond(table, ego_id, at_hand):
        if drone.ego.is_active and not (ego.is_active and is_puppeted(drone)):
            table.tell(Notice(f"{drone.ego.name} is packed away", about=(drone.who,)))
            await pack(table, drone.id)


async def _disowned(table: Table, ego: Ego) -> list[Character]:
    """The drones whose items an ego no longer has."""
    owned = stock_of(ego, table.catalog) if ego.state in KEPT else Counter()
    drones = await _beyond(table, ego.id, owned)
    if ego.is_active:
        require_in_hand(table, drones)
    return drones


async def _beyond(table: Table, ego_id: str, stock: Counter[str]) -> list[Character]:
    """The drones that are too many for that stock: wrecks first, and last those that are out."""

    def worth_keeping(drone: Drone) -> tuple[bool, bool, bool]:
        body = drone.character
        return not (body and body.is_dead), drone.mode is not None, bool(body and is_puppeted(body))

    left, beyond = stock.copy(), []
    for drone in sorted(await used_drones(table, ego_id), key=worth_keeping, reverse=True):
        left[drone.model.name] -= 1
        if drone.character and left[drone.model.name] < 0:
            beyond.append(drone.character)
    return beyond
