"""The Infection Rating: how it rises, its test, and how rest brings it down."""

from enum import Enum

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.characters import points
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat
from rules.core.characters.limits import MAX_INFECTION
from rules.core.characters.terms import Pool
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Event
from rules.core.engine.prompts import Question, ask
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.identity.psi.active import impose
from rules.identity.psi.influence import influence_by_die, influences_on
from rules.identity.psi.pushes import fit_free_push
from rules.identity.psi.sleights import require_async
from rules.identity.psi.takeover import let_the_virus_choose
from rules.play.checks.grading import Grade, grade
from rules.play.pools.recharge import Rest

SHORT_RELIEF = 10
CLINGING_RELIEF = {False: 5, True: 20}  # By whether the recharge is long.
DORMANT = Condition("Infection dormant", ends_at_recharge=True, key="dormant")


class Spared(Enum):
    """Why no Infection Test was rolled."""

    MOXIE = "moxie"
    DORMANT = "dormant"


class InfectionTest(Record):
    """A roll against the rating, where success is the virus's. `die` picks the influence."""

    roll: int
    grade: Grade
    die: int = 0


class InfectionRose(Tagged, Event):
    """The rating before and after a use of psi, and what came of it."""

    who: Who
    before: int
    after: int
    test: InfectionTest | None = None
    spared: Spared | None = None


class InfectionFell(Tagged, Event):
    """What a recharge did for the rating. An influence effect at work leaves it `held`."""

    who: Who
    before: int
    after: int
    held: bool = False


class HeldInfection(Tagged, Question):
    """Lets the GM rule that the influence had passed, where the clock has not been kept."""

    ego_id: str
    long: bool

    @property
    def lapses(self) -> bool:
        return True

    @property
    def waits(self) -> bool:
        return False

    async def pose(self, table: Table) -> Posed:
        character = await table.character(self.ego_id)
        shown = InfectionFell(character.who, character.infection, character.infection, held=True)
        return Posed(shown, (Button("over", "The influence was over (GM)", gm_only=True),))

    async def answer(self, table: Table, answer: Answer) -> None:
        character = await table.character(self.ego_id)
        for condition in influences_on(character):
            character = character.without_condition(condition.key)
        await _relieve(table, character, long=self.long)
        await ALTERED.send(table, self.ego_id)


async def infect(table: Table, ego_id: str, amount: int, *, skip_test: bool = False) -> None:
    """Raise an async's rating, and roll against the new one. No pool point can alter the roll."""
    character = await table.character(ego_id)
    before = character.infection
    character = _rated(character, min(MAX_INFECTION, before + amount))
    table.save(character)
    rose = InfectionRose(character.who, before, character.infection)
    if skip_test or character.condition(DORMANT.key):
        table.tell(replace(rose, spared=Spared.MOXIE if skip_test else Spared.DORMANT))
    else:
        roll = table.dice.d100()
        result = grade(roll, character.infection)
        die = table.dice.die(6) if result.success and not result.critical else 0
        table.tell(replace(rose, test=InfectionTest(roll, result, die)))
        if die:
            await influence_by_die(table, ego_id, character, die + result.superiors)
        elif result.is_critical_success:
            await let_the_virus_choose(table, ego_id)
        elif result.is_critical_failure:
            await impose(table, ego_id, DORMANT, ego_id)
    await fit_free_push(table, ego_id)


async def call_infection_test(
    table: Table, character: Character, amount: int, *, moxie: bool
) -> None:
    """Roll an Infection Test on its own, as for a sleight that the catalog lacks."""
    require_async(character)
    if moxie:
        table.save(points.spend(character, Pool.MOXIE))
    await infect(table, character.id, amount, skip_test=moxie)


def _rated(character: Character, rating: int) -> Character:
    return character.with_ego(psi=replace(character.ego.psi, infection=rating))


async def _relieve(table: Table, character: Character, *, long: bool) -> None:
    before, base = character.infection, character.base_infection
    relief = before if long else SHORT_RELIEF
    if character.having(Stat.INFECTION_CLINGS):
        relief = CLINGING_RELIEF[long]
    rested = _rated(character, max(base, before - relief))
    table.save(rested)
    table.tell(InfectionFell(character.who, before, rested.infection))
    await fit_free_push(table, character.id)


async def recover_infection(table: Table, rest: Rest) -> None:
    character = await table.character(rest.ego_id)
    if character.infection <= character.base_infection:
        return
    if influences_on(character):
        await ask(table, HeldInfection(character.id, rest.long), ego_id=character.id)
    else:
        await _relieve(table, character, long=rest.long)
