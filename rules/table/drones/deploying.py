"""Sending a drone out, arming it, changing who runs it, and calling it back."""

from msgspec.structs import replace

from rules.core.base.refusal import Refusal, listed
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego, Skill, State
from rules.core.characters.limits import MAX_DRONES
from rules.core.engine.events import Notice
from rules.core.engine.prompts import settle_open_rolls
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.core.gear.items import Item
from rules.identity.morphs.jamming import OWN_BODY, jamming_penalty
from rules.play.items.stock import find_item, without
from rules.play.npcs.printed import recruit_from_block
from rules.play.roster.alis import UNATTENDED
from rules.play.sheets.membership import enrol
from rules.table.combat.weapons import UNARMED, is_melee, weapon_of, weapons_of
from rules.table.drones.fleet import (
    Drone,
    DroneMode,
    drones_called,
    model_of,
    stock_of,
    used_drones,
)
from rules.table.drones.jamming import disengage, is_out, jam
from rules.table.drones.upkeep import in_service, pack, require_in_hand, scrap
from rules.table.gear.keeping import give_item
from rules.table.initiative.fight import fight_in
from rules.table.initiative.joining import join

BUILT_IN_MELEE = 30


async def deploy(
    table: Table,
    operator: Character,
    typed: str,
    mode: DroneMode = DroneMode.AUTONOMOUS,
    weapon: str | None = None,
) -> None:
    """Deploy a drone from someone's gear, or change the mode of one that is out.

    Naming one that is in that mode already sends out the next of its model.
    """
    operator.ego.require_independent("deploy drones")
    first, *others = await drones_called(table, operator, typed)
    if first.mode is mode and weapon and first.character:
        await mount(table, operator, first.character, weapon)
        return
    drone = first if first.mode is not mode else next((d for d in others if not d.mode), None)
    if drone is None:
        raise Refusal(f"{first.name} is {mode} already. /drone recall brings it in.")
    await _come_out(table, operator.id, drone, mode)
    character = await _activated(table, await table.ego(operator.id), drone)
    operator = await table.at_home(await table.ego(operator.id))
    if mode is DroneMode.JAMMED and (
        fallen := [c.name for c in (operator, character) if is_out(c)]
    ):
        raise Refusal(f"{fallen[0]} is out of action, so there can be no jamming.")
    table.tell(_deployed(operator, character, drone, mode, is_armed=bool(weapon)))
    if weapon:
        await mount(table, operator, character, weapon)
    await _join_the_fight(table, operator, character)
    if mode is DroneMode.JAMMED:
        await jam(table, operator.id, character)


async def mount(table: Table, operator: Character, drone: Character, typed: str) -> None:
    """Move one of an operator's weapons onto their drone, where it stays until it is given back."""
    item, _ = find_item(operator, typed)
    if weapon_of(item, table.catalog) is None:
        raise Refusal(f"{item.label} is no weapon. /gear give loads a drone with anything else.")
    await give_item(table, operator, (item, None if item.unit else 1), drone)


def mountable(operator: Character) -> list[Item]:
    gear = (item for item in operator.ego.gear if item.is_at_hand and item.quantity)
    return [item for item in gear if weapon_of(item, operator.catalog)]


def has_mount(drone: Character) -> bool:
    return any(ware.startswith("Weapon Mount") for ware in drone.sleeve.ware)


async def recall(table: Table, operator: Character, typed: str | None = None) -> None:
    """Bring in one drone, or with no name all that are out. One that is destroyed is scrapped."""
    fleet = await (
        drones_called(table, operator, typed) if typed else used_drones(table, operator.id)
    )
    out = [drone.character for drone in fleet if drone.mode and drone.character]
    if not out:
        raise Refusal(
            f"{fleet[0].name} is not deployed." if typed else f"{operator.name} has no drone out."
        )
    out = out[:1] if typed else out
    require_in_hand(table, out)
    for ego_id in (operator.id, *(drone.id for drone in out)):
        await settle_open_rolls(table, ego_id)
    out = [await table.at_home(await table.ego(drone.id)) for drone in out]
    title = f"{operator.ego.name} recalls {listed(drone.ego.name for drone in out)}"
    wrecks = (f"{d.ego.name} is destroyed, and comes off the gear list." for d in out if d.is_dead)
    table.tell(Notice(title, tuple(wrecks), about=(operator.who, *(drone.who for drone in out))))
    for drone in out:
        if drone.is_dead:
            await _write_off(table, operator.id, drone)
        else:
            await pack(table, drone.id)


async def _write_off(table: Table, operator_id: str, drone: Character) -> None:
    await scrap(table, drone.id)
    ego = await table.ego(operator_id)
    for item in sorted(ego.gear, key=lambda item: not item.is_at_hand):
        model = model_of(item, table.catalog)
        if item.quantity and model and model.name == drone.sleeve.model.name:
            table.store.put(without(ego, item, 1)[0])
            return


async def _come_out(table: Table, operator_id: str, meant: Drone, mode: DroneMode) -> None:
    """Take an operator out of any drone that they can't stay in, with nothing left lying."""
    for drone in await used_drones(table, operator_id):
        is_in_the_way = mode is DroneMode.JAMMED or drone.name == meant.name
        if drone.character and drone.mode is DroneMode.JAMMED and is_in_the_way:
            await settle_open_rolls(table, operator_id)
            await disengage(table, drone.character.id)
    if mode is DroneMode.JAMMED:
        await settle_open_rolls(table, operator_id)
        if (operator := await table.character(operator_id)).is_remote:
            raise Refusal(f"{operator.name} is running another morph, and must let go of it first.")


async def _activated(table: Table, operator: Ego, drone: Drone) -> Character:
    """The drone as a character in play."""
    if drone.character and drone.mode:
        return await table.character(drone.character.id)
    used = await used_drones(table, operator.id)
    out = sum(1 for other in used if other.mode and other.model.name == drone.model.name)
    if out >= stock_of(operator, table.catalog, at_hand=True)[drone.model.name]:
        raise Refusal(f"{drone.name} is stashed. Fetch it with /gear stash back:True.")
    if drone.character:
        ego = await in_service(table, drone.character.ego, operator)
        table.store.put(replace(ego, state=State.ACTIVE))
        await ALTERED.send(table, ego.id)
        return await table.character(ego.id)
    if len(used) >= MAX_DRONES:
        raise Refusal(f"A character runs {MAX_DRONES} drones at most.")
    new = recruit_from_block(drone.model, table.catalog)
    ego = replace(new.ego, name=drone.name, orders=UNATTENDED)
    built_in = weapons_of(Character(ego, new.morph, table.catalog))
    if any(is_melee(weapon) for name, weapon in built_in.items() if name != UNARMED):
        ego = replace(ego, skills=ego.skills | {"Melee": Skill(BUILT_IN_MELEE)})
    return await enrol(table, await in_service(table, ego, operator), new.morph)


async def _join_the_fight(table: Table, operator: Character, drone: Character) -> None:
    fight = await fight_in(table, table.channels[0])
    if fight and operator.id in fight.present and drone.id not in fight.present:
        await join(table, [drone.ego])


def _deployed(
    operator: Character, drone: Character, was: Drone, mode: DroneMode, *, is_armed: bool
) -> Notice:
    who, name = operator.ego.name, drone.ego.name
    if mode is DroneMode.JAMMED:
        title = f"{who} jams {name}"
        cost = sum(jamming_penalty(operator, "").effects.values())
        lines = [
            f"{who} acts with its body and pools" + (f", at {cost}." if cost else "."),
            f"Their own body perceives and acts at {OWN_BODY}{' more' if cost else ''}.",
        ]
    else:
        title = f"{who} leaves {name} to its AI" if was.mode else f"{who} deploys {name}"
        lines = [f"It runs itself. To act for it, give character:{name}."]
    if has_mount(drone) and not (is_armed or drone.gear or was.mode):
        lines.append("Its weapon mount is empty: the weapon option of /drone deploy fills it.")
    if drone.sleeve.morph.damage and operator.ego.owner:
        lines.append(f"It is {Drone(name, was.model, drone, mode).status}.")
    return Notice(title, tuple(lines), about=(operator.who, drone.who))
