"""Nanofabrication: the blueprints that a character has, and the ways to come by one."""

from typing import Self

from msgspec.structs import replace

from rules.core.base.durations import HOUR, MONTH
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.characters.character import Character
from rules.core.characters.skills import PROGRAM, ROBOTICS
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Event, Notice
from rules.core.engine.prompts import CANCEL
from rules.core.engine.table import Table
from rules.core.gear.entries import Complexity
from rules.identity.morphs.jobs import Job, JobOffer, Product, Stage, StageShown, stages_shown
from rules.identity.morphs.modifying import TIMEFRAMES
from rules.play.items.stock import supply_of, used_up, with_added
from rules.table.missions.merchandise import WEAPONS, Merchandise
from rules.table.missions.orders import Cart, GearOrder, blueprint_for, read_order

ACCELERATION = 60  # Of a simulspace.
_SIMULSPACES = ("Simulspace", "Private Server")
_DESIGN_SKILLS = {
    WEAPONS: "Hardware: Armorer",
    "Armor": "Hardware: Armorer",
    "Armor mods": "Hardware: Armorer",
    "Drugs": "Medicine: Pharmacology",
    "Toxins and chemicals": "Medicine: Pharmacology",
    "Bots": ROBOTICS,
    "Vehicles": "Hardware: Groundcraft",
}


class Blueprinting(Tagged, Product):
    """A blueprint that never runs out."""

    name: str

    @property
    def label(self) -> str:
        return f"Writing a blueprint for {self.name}"

    async def happen(self, table: Table, ego_id: str) -> None:
        who = await add_blueprint(table, ego_id, self.name)
        ready = "/gear get prints from it."
        table.tell(Notice(f"{who.name} has a blueprint for {self.name}", (ready,), about=(who,)))


class BlueprintOffered(Tagged, Event):
    """What writing a blueprint takes."""

    who: Who
    label: str
    stages: tuple[StageShown, ...]


class BlueprintOffer(Tagged, JobOffer):
    """Waits for the word to write a blueprint."""

    job: Job

    def with_job(self, job: Job) -> Self:
        return replace(self, job=job)

    async def pose(self, table: Table) -> Posed:
        who, stages = (await table.ego(self.job.ego_id)).who, await stages_shown(table, self.job)
        shown = BlueprintOffered(who, self.job.product.label, stages)
        return Posed(shown, (self.start_button("Roll"), CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        await self.roll(table)


async def add_blueprint(table: Table, ego_id: str, name: str) -> Who:
    ego = await table.ego(ego_id)
    if not any(item.name == blueprint_for(name).name and not item.unit for item in ego.gear):
        table.store.put(with_added(ego, blueprint_for(name)))
    return ego.who


def has_reusable_blueprint(character: Character, name: str) -> bool:
    """Whether they have one that never runs out. Their career's pack came with its own."""
    catalog, wanted = character.catalog, blueprint_for(name).name
    pack = catalog.gear_packs.get(character.ego.profile.get("career", ""))
    starting = (read_order(line, catalog).name for line in (pack.gear if pack else ()))
    return any(i.name == wanted and not i.unit for i in character.ego.gear) or name in starting


def lacks_blueprint(character: Character, order: GearOrder) -> bool:
    single = supply_of(character.ego, blueprint_for(order.name).name)
    is_covered = single is not None and single.quantity >= order.lots
    return not (is_covered or has_reusable_blueprint(character, order.name))


def with_blueprints_used(character: Character, orders: Cart) -> Character:
    for order in orders:
        single = supply_of(character.ego, blueprint_for(order.name).name)
        if single and not has_reusable_blueprint(character, order.name):
            character = character.with_ego(gear=used_up(character.ego, single, order.lots).gear)
    return character


def fabbers_of(character: Character) -> tuple[str, ...]:
    """The nanofabricators that they have at hand."""
    entries = ((i, character.catalog.gear.get(i.name)) for i in character.ego.gear if i.is_at_hand)
    return tuple(i.label for i, entry in entries if entry and entry.name.endswith("Fabber"))


def writing_stages(character: Character, goods: Merchandise) -> tuple[Stage, Stage]:
    """The design and then the code, in as many months as the thing takes hours to print."""
    complexity = goods.entry.complexity or Complexity.MINOR
    timeframe = TIMEFRAMES[complexity] // HOUR * MONTH
    if any(supply_of(character.ego, name) for name in _SIMULSPACES):
        timeframe //= ACCELERATION
    skills = (_DESIGN_SKILLS[kind] for kind in goods.kinds if kind in _DESIGN_SKILLS)
    design = Stage(next(skills, "Hardware: Electronics"), timeframe, character.id, prepares=True)
    return design, Stage(PROGRAM, timeframe, character.id)
