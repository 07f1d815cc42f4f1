"""Modifying a morph: ware put in or taken out, by a character or by a professional service."""

from typing import Self

from msgspec.structs import replace

from rules.core.base.durations import HOUR
from rules.core.base.names import did_you_mean, pick
from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.body import Body
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego, sleeve_key
from rules.core.characters.homebrew import meant
from rules.core.characters.limits import MAX_ITEMS
from rules.core.characters.morph import Morph
from rules.core.characters.skills import BIOTECH, PROGRAM, ROBOTICS
from rules.core.characters.terms import MorphKind, Network
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Event, Menu, Notice, Option
from rules.core.engine.prompts import CANCEL
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.core.gear.entries import Complexity
from rules.identity.morphs.jobs import (
    START,
    Job,
    JobOffer,
    Product,
    Stage,
    StageShown,
    passed,
    stages_shown,
    start,
)
from rules.identity.morphs.spares import require_alive, require_own, stored_morph
from rules.identity.morphs.ware import WARE_COSTS, require_fit
from rules.play.checks.check import Check, TestResult
from rules.play.checks.flow import roll_test
from rules.play.checks.grading import Grade
from rules.play.rep.asking import FavorAtStake, FavorRequest
from rules.play.rep.favors import Favor, favors_left, rep_check
from rules.play.rep.scores import score


class Trade(Record):
    """The skill and the gear that work on one kind of morph takes."""

    skill: str
    gear: str


TRADES = {
    MorphKind.BIO: Trade(BIOTECH, "a biotech shop or a healing vat"),
    MorphKind.SYNTH: Trade(ROBOTICS, "a robotics shop"),
    MorphKind.INFO: Trade(PROGRAM, "a host to run on"),
}
TIMEFRAMES = {
    Complexity.MINOR: 2 * HOUR,
    Complexity.MODERATE: 8 * HOUR,
    Complexity.MAJOR: 24 * HOUR,
}

_RESOURCES = Button("resources", "Hire with Resources")
_ARRANGED = Button("arranged", "Arranged (GM)", gm_only=True)
_FAVOR = "favor"


class Modification(Record):
    """What was asked for. With no `morph` it is the one that is worn."""

    ware: str
    morph: str | None = None
    removes: bool = False
    complexity: Complexity | None = None  # In place of the catalog's.
    modifier: int = 0


class WareChange(Tagged, Product):
    """Ware that goes into one morph or comes out, wherever that morph is by then."""

    morph_id: str
    model: str
    ware: str
    removes: bool

    @property
    def label(self) -> str:
        if self.removes:
            return f"Removing {self.ware} from the {self.model}"
        return f"Installing {self.ware} in the {self.model}"

    async def altered(self, table: Table) -> Morph:
        """The morph as the work would leave it. Refuses if it can't be done."""
        morph = await table.store.get(Morph, self.morph_id)
        if morph is None:
            raise Refusal(f"The {self.model} is gone.")
        require_alive(table, morph)
        if self.removes:
            at = morph.ware.index(pick(self.ware, morph.ware, "added ware"))
            return replace(morph, ware=morph.ware[:at] + morph.ware[at + 1 :])
        require_fit(self.ware, Body(morph, table.catalog))
        if len(morph.ware) >= MAX_ITEMS:
            raise Refusal(f"A morph holds {MAX_ITEMS} pieces of added ware at most.")
        return replace(morph, ware=(*morph.ware, self.ware))

    async def happen(self, table: Table, ego_id: str) -> None:
        who = (await table.ego(ego_id)).who
        try:
            table.store.put(await self.altered(table))
        except Refusal as refusal:
            title = f"{who.name}'s job comes to nothing"
            table.tell(Notice(title, (self.label, str(refusal)), about=(who,)))
            return
        has = "no longer has" if self.removes else "now has"
        table.tell(Notice(f"{who.name}'s {self.model} {has} {self.ware}", about=(who,)))
        for ego in await table.store.find(Ego, sleeve_key(self.morph_id)):
            await ALTERED.send(table, ego.id)


class ModificationOffered(Tagged, Event):
    """What a modification takes."""

    who: Who
    label: str
    stage: StageShown
    gear: str
    complexity: Complexity
    restricted: bool
    removes: bool


class ModificationOffer(Tagged, JobOffer):
    """Asks who does the work: the technician, or a service that is hired."""

    job: Job
    gear: str
    complexity: Complexity

    def with_job(self, job: Job) -> Self:
        return replace(self, job=job)

    async def pose(self, table: Table) -> Posed:
        character, change = await table.character(self.job.ego_id), self.job.product
        assert isinstance(change, WareChange)
        await change.altered(table)
        entry, (stage,) = table.catalog.ware.get(change.ware), await stages_shown(table, self.job)
        restricted = entry is not None and entry.restricted and not change.removes
        event = ModificationOffered(
            character.who,
            change.label,
            stage,
            self.gear,
            self.complexity,
            restricted,
            change.removes,
        )
        affords = character.ego.trait_level("Resources") >= WARE_COSTS[self.complexity]
        buttons = (self.start_button("Roll"), *([_RESOURCES] if affords else []), _ARRANGED, CANCEL)
        return Posed(event, (*await self._favors(table, character), *buttons))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == START:
            await self.roll(table)
        elif answer.key == _FAVOR:
            character = await table.character(self.job.ego_id)
            request = FavorRequest(Network(answer.values[0]), Favor(self.complexity))
            check = rep_check(character, request.network, request.favor)
            await roll_test(table, check, ServiceFavor(request, self), about=self.job.workers)
        else:
            await self.hire(table)

    async def hire(self, table: Table, grade: Grade | None = None) -> None:
        """Have a service do the job: it brings its own gear, and takes no test."""
        await start(table, passed(self.job, table.now, grade))

    async def _favors(self, table: Table, character: Character) -> list[Menu]:
        favor, options = Favor(self.complexity), []
        for network in Network:
            if held := score(character, network):
                left = await favors_left(table, character.id, network, favor)
                detail = f"Rep Test at {held + favor.modifier} · {left} left"
                options.append(Option(network, f"{favor.label} {network} favor", detail))
        return [Menu(_FAVOR, "Hire a service for a favor", tuple(options))] if options else []


class ServiceFavor(FavorAtStake):
    """The service that hangs on a Rep Test."""

    offer: ModificationOffer

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        await super().settle(table, check, result)
        offer, grade = self.offer, result.grade
        await (offer.hire(table, grade) if grade.success else offer.put_again(table))


async def offer_modification(
    table: Table, character: Character, wanted: Modification, technician: Character
) -> None:
    if wanted.morph:
        morph = await stored_morph(table, character, wanted.morph)
    else:
        morph = (await table.at_home(character.ego)).sleeve.morph
        await require_own(table, morph)
    if wanted.removes:
        name = pick(wanted.ware, morph.ware, "added ware")
    else:
        name = meant(wanted.ware, table.catalog.ware)
    complexity = wanted.complexity or _complexity(table, name)
    trade = TRADES[Body(morph, table.catalog).kind]
    stage = Stage(trade.skill, TIMEFRAMES[complexity], technician.id)
    change = WareChange(morph.id, morph.model, name, wanted.removes)
    job = Job(character.id, change, (stage,), wanted.modifier)
    await ModificationOffer(job, trade.gear, complexity).put(table)


def _complexity(table: Table, name: str) -> Complexity:
    entry = table.catalog.ware.get(name)
    if entry and entry.complexity in TIMEFRAMES:
        return entry.complexity
    near = "" if entry else did_you_mean(name, table.catalog.ware.names)
    raise Refusal(f"The catalog has no complexity for “{name}”: give one with that option.{near}")
