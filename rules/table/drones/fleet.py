"""A character's drones: the bots and vehicles in their gear, and how each of them stands."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum, auto

from rules.core.base.names import did_you_mean, fold, match, numbered
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.catalog import Catalog
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego, call_sign
from rules.core.characters.stat_block import StatBlockEntry
from rules.core.characters.tracks import damage_track
from rules.core.engine.table import Table
from rules.core.gear.items import Item
from rules.play.roster.alis import drones_of, jammer_of
from rules.table.mesh.puppets import is_puppeted


class DroneMode(StrEnum):
    """Who runs a drone that is deployed."""

    AUTONOMOUS = auto()
    JAMMED = auto()


@dataclass(frozen=True)
class Drone:
    """One bot or vehicle. It has no `character` until it is first deployed."""

    name: str
    model: StatBlockEntry
    character: Character | None = None
    mode: DroneMode | None = None

    @property
    def status(self) -> str:
        """Such as "autonomous, damage 7 of 25"."""
        is_taken = self.mode and self.character and is_puppeted(self.character)
        said = ["taken by a hacker" if is_taken else self.mode or "not deployed"]
        if self.character and (track := damage_track(self.character)).points:
            said.append(f"damage {track.points} of {track.capacity}")
            said += ["destroyed" if track.is_gone else "out of action"] if track.is_down else []
        return ", ".join(said)


def model_of(item: Item, catalog: Catalog) -> StatBlockEntry | None:
    """The stat block of an item that an ALI can run."""
    block = catalog.stat_blocks.get(item.name)
    return block if block and block.mind else None


def stock_of(ego: Ego, catalog: Catalog, *, at_hand: bool = False) -> Counter[str]:
    """How many of each model an ego owns, or has at hand."""
    stock = Counter[str]()
    for item in ego.gear:
        if (item.is_at_hand or not at_hand) and (model := model_of(item, catalog)):
            stock[model.name] += item.quantity
    return +stock


async def used_drones(table: Table, ego_id: str) -> list[Drone]:
    """Those that have been deployed, now or before."""
    drones = []
    for ego in await drones_of(table, ego_id):
        character = await table.at_home(ego)
        model = character.sleeve.morph.block
        assert model is not None
        mode = DroneMode.JAMMED if await jammer_of(table, ego) else DroneMode.AUTONOMOUS
        drones.append(Drone(call_sign(ego.name), model, character, mode if ego.is_active else None))
    return drones


async def fleet_of(table: Table, ego: Ego) -> list[Drone]:
    """The drones that have been used and, of each model with more to spare, the next."""
    fleet = await used_drones(table, ego.id)
    used = Counter(drone.model.name for drone in fleet)
    for model in stock_of(ego, table.catalog) - used:
        name = numbered(model, (drone.name for drone in fleet))
        fleet.append(Drone(name, table.catalog.stat_blocks[model]))
    return fleet


async def drones_called(table: Table, operator: Character, typed: str) -> list[Drone]:
    """The drone of that name and then, if that is a model's name, the others of the model."""
    fleet, catalog = await fleet_of(table, operator.ego), table.catalog
    item = next((item for item in operator.ego.gear if match(typed, [item.label])), None)
    model = catalog.stat_blocks.get(item.name if item else typed)
    named = [drone for drone in fleet if fold(drone.name) == fold(call_sign(typed))]
    alike = [d for d in fleet if model and d.model.name == model.name and d not in named]
    if named or alike:
        return named + alike
    names = [drone.name for drone in fleet]
    advice = "/gear add brings a bot or a vehicle"
    hint = did_you_mean(typed, names) or f" {f'They have {listed(names)}' if names else advice}."
    raise Refusal(f"{operator.name} has no drone called “{typed}”.{hint}")
