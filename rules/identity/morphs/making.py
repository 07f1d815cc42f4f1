"""Making a morph: growing a biomorph, assembling a pod or fabbing a synthmorph."""

from enum import StrEnum, auto
from typing import Self

from msgspec.structs import replace

from rules.core.base.durations import MONTH, WEEK
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.catalog import MorphEntry
from rules.core.characters.character import Character
from rules.core.characters.morph import Morph
from rules.core.characters.skills import BIOTECH, PROGRAM, ROBOTICS
from rules.core.characters.terms import MorphKind
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Choice, Event, Menu, Notice, Option
from rules.core.engine.prompts import CANCEL
from rules.core.engine.table import Table
from rules.identity.morphs.jobs import (
    START,
    Job,
    JobOffer,
    Product,
    Stage,
    StageShown,
    stages_shown,
)
from rules.identity.morphs.spares import shelve_new

ATTENTION = 25  # Percent of a timeframe.
ATTENTION_FROM_SCRATCH = 50
SLOWDOWNS = range(5, 11)


class Make(StrEnum):
    """The three ways in which morphs are made."""

    BIOMORPH = auto()
    POD = auto()
    SYNTHMORPH = auto()


class RecipeStep(Record):
    """One test of a recipe. It takes as many units as the morph's MP, and `extra` more."""

    skill: str
    extra: int
    unit: int


class Recipe(Record):
    """The tests and the gear that make one kind of morph."""

    steps: tuple[RecipeStep, ...]
    gear: str


RECIPES = {
    Make.BIOMORPH: Recipe((RecipeStep(BIOTECH, 6, MONTH),), "a medical facility and an exowomb"),
    Make.POD: Recipe(
        (RecipeStep(BIOTECH, 1, MONTH), RecipeStep(PROGRAM, 1, WEEK)),
        "a medical facility, a specialized fabber, and a biotech shop or a healing vat",
    ),
    Make.SYNTHMORPH: Recipe(
        (RecipeStep(ROBOTICS, 1, WEEK), RecipeStep(PROGRAM, 1, WEEK)),
        "a medical facility and a medium fabber",
    ),
}


class Makers(Record):
    """Who makes the tests: the programmer Program, and the technician the other."""

    technician: str
    programmer: str


class NewMorph(Tagged, Product):
    """A stock morph, delivered into storage."""

    model: str

    @property
    def label(self) -> str:
        return f"Making the {self.model}"

    async def happen(self, table: Table, ego_id: str) -> None:
        who = (await table.ego(ego_id)).who
        shelve_new(table, Morph("", self.model), ego_id)
        hint = "It is in storage. /morph resleeve moves into it."
        table.tell(Notice(f"{who.name}'s new {self.model} is ready", (hint,), about=(who,)))


class MakingOffered(Tagged, Event):
    """What making a morph takes. With no blueprints `slowdown` is more than 1."""

    who: Who
    label: str
    stages: tuple[StageShown, ...]
    gear: str
    slowdown: int

    @property
    def attention(self) -> int:
        return ATTENTION if self.slowdown == 1 else ATTENTION_FROM_SCRATCH


class MakingOffer(Tagged, JobOffer):
    """Waits for the word to begin. Until then the GM can say how much slower it is from scratch."""

    job: Job
    gear: str
    slowdown: int

    def with_job(self, job: Job) -> Self:
        return replace(self, job=job)

    async def pose(self, table: Table) -> Posed:
        job = self.job
        who, stages = (await table.character(job.ego_id)).who, await stages_shown(table, job)
        offered: list[Choice] = [self.start_button("Roll"), CANCEL]
        if self.slowdown > 1 and not job.is_begun:
            options = tuple(
                Option(str(n), f"{n} times as long (GM)", chosen=n == self.slowdown)
                for n in SLOWDOWNS
            )
            offered.insert(0, Menu("slowdown", "With no blueprints", options, gm_only=True))
        event = MakingOffered(who, job.product.label, stages, self.gear, self.slowdown)
        return Posed(event, tuple(offered))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == START:
            await self.roll(table)
            return
        slowdown = int(answer.values[0])
        stages = tuple(
            replace(stage, timeframe=stage.timeframe // self.slowdown * slowdown)
            for stage in self.job.stages
        )
        await replace(self, job=replace(self.job, stages=stages), slowdown=slowdown).put(table)


def make_of(model: MorphEntry) -> Make:
    """How a morph is made.

    A pod is a biological morph that is built around a cyberbrain, as the exomorphs are too.
    """
    if model.kind is MorphKind.INFO:
        raise Refusal(f"The {model.name} has no body to make. /morph acquire gets an infomorph.")
    if model.kind is MorphKind.SYNTH:
        return Make.SYNTHMORPH
    return Make.POD if "Cyberbrain" in model.ware else Make.BIOMORPH


async def offer_making(
    table: Table,
    character: Character,
    typed: str,
    makers: Makers,
    modifier: int,
    *,
    blueprints: bool,
) -> None:
    model = table.catalog.morphs[typed]
    recipe, slowdown = RECIPES[make_of(model)], 1 if blueprints else SLOWDOWNS[0]
    stages = tuple(
        Stage(
            step.skill,
            (model.cost_mp + step.extra) * step.unit * slowdown,
            makers.programmer if step.skill == PROGRAM else makers.technician,
        )
        for step in recipe.steps
    )
    job = Job(character.id, NewMorph(model.name), stages, modifier)
    await MakingOffer(job, recipe.gear, slowdown).put(table)
