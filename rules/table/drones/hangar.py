"""The panel of a character's drones, and its button on the turn's card."""

from collections.abc import Awaitable, Callable
from functools import partial

from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Menu, Notice, Option
from rules.core.engine.menus import MENU_SIZE
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.table import Table
from rules.play.roster.finding import acting
from rules.table.combat.lineup import short_key
from rules.table.drones.deploying import deploy, has_mount, mount, mountable, recall
from rules.table.drones.fleet import Drone, DroneMode, fleet_of, stock_of
from rules.table.initiative.fight import fight_here, fight_in
from rules.table.initiative.turn_card import TurnOffer, go_on, own_fighters

DroneCommands = dict[str, Callable[[Table, Character], Awaitable[None]]]
"""What can be done with drones, by its label."""


class Hangar(Panel):
    """Each of a character's drones, and a menu of what can be done with them."""

    ego_id: str

    async def pose(self, table: Table) -> Posed:
        operator = await acting(table, self.ego_id)
        fleet = await fleet_of(table, operator.ego)
        lines = tuple(f"{drone.name}: {drone.status}" for drone in fleet)
        none = ("None. /gear add brings a bot or a vehicle.",)
        shown = Notice(f"{operator.name}'s drones", lines or none, about=(operator.who,))
        commands = list(_commands(operator, fleet))[:MENU_SIZE]
        options = tuple(Option(short_key(label), label) for label in commands)
        return Posed(shown, (Menu("do", "Deploy, jam or recall…", options),) if options else ())

    async def answer(self, table: Table, answer: Answer) -> Panel:
        operator = await acting(table, self.ego_id)
        commands = _commands(operator, await fleet_of(table, operator.ego))
        label = next(label for label in commands if short_key(label) in answer.values)
        await commands[label](table, operator)
        fight = await fight_in(table, table.channels[0])
        if fight and fight.current and operator.id in fight.current.egos:
            await go_on(table, fight)
        return self


async def show_hangar(table: Table, operator: Character) -> None:
    await show_panel(table, Hangar(operator.id))


def has_drones(character: Character) -> bool:
    """Whether there is a bot or a vehicle at hand in their own gear."""
    stock = stock_of(character.ego, character.catalog, at_hand=True)
    return bool(stock) and not character.ego.serves


async def offer_drones(_: Table, offer: TurnOffer) -> None:
    """Offer a turn's drones.

    Only for a player's character, since the button would tell of an NPC's gear.
    """
    if any(one.ego.owner and has_drones(one) for one in offer.able):
        offer.add("drones", "Drones", _open)


async def _open(table: Table) -> None:
    fighters = await own_fighters(table, await fight_here(table))
    operator = next(filter(has_drones, fighters), None)
    if operator is None:
        raise Refusal("Nobody of yours has a drone.")
    await show_hangar(table, operator)


def _commands(operator: Character, fleet: list[Drone]) -> DroneCommands:
    commands: DroneCommands = {}
    for drone in fleet:
        name = drone.name
        if drone.mode is not DroneMode.AUTONOMOUS:
            label = f"Leave {name} to its AI" if drone.mode else f"Deploy {name}"
            commands[label] = partial(deploy, typed=name)
        if drone.mode is not DroneMode.JAMMED:
            commands[f"Jam {name}"] = partial(deploy, typed=name, mode=DroneMode.JAMMED)
        if drone.mode:
            commands[f"Recall {name}"] = partial(recall, typed=name)
    for drone in fleet:
        if drone.mode and drone.character and has_mount(drone.character):
            commands |= {
                f"Arm {drone.name} with {item.label}": partial(
                    mount, drone=drone.character, typed=item.label
                )
                for item in mountable(operator)
            }
    return commands
