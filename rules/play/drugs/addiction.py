"""Addiction: the check that overuse calls for, and withdrawal when the next dose is late."""

from msgspec.structs import replace

from rules.core.base.durations import DAY, HOUR, WEEK
from rules.core.base.names import fold
from rules.core.base.people import Who
from rules.core.base.records import Document, Tagged
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat
from rules.core.characters.ego import Trait
from rules.core.characters.terms import Aptitude
from rules.core.characters.traits import with_trait
from rules.core.engine.events import Event, Notice
from rules.core.engine.table import Table
from rules.core.gear.substances import Application
from rules.play.checks.check import Check, Modifier, TestResult
from rules.play.checks.flow import ask_test
from rules.play.clock import Happening, book
from rules.play.drugs.doses import Dosage, veiled
from rules.play.health.damage import Bodily, in_person, occupant

ADDICTION = "Addiction"
NEEDED_EVERY = {1: WEEK, 2: DAY, 3: 6 * HOUR}  # By the trait's level.
WITHDRAWAL = -10  # For each level.
SEVERAL = 3  # Doses in a week.
_REMEMBERED = 10
_WITHDRAWING = "withdrawal from "


class Habits(Document):
    """When each drug was taken lately, kept under the id of the ego or morph that it may hook."""

    taken: dict[str, tuple[int, ...]] = {}

    @property
    def caption(self) -> str:
        return "Doses taken"


class HabitTested(Tagged, Event):
    """An addiction check, and the trait that a failure gave."""

    who: Who
    test: TestResult
    trait: Trait | None = None
    physical: bool = False
    needed_every: int = 0


class Craving(Tagged, Happening):
    """The time by which an addict needed the next dose. A physical need names its morph."""

    drug: str
    morph_id: str | None

    async def happen(self, table: Table, ego_id: str) -> None:
        addict = await (
            occupant(table, self.morph_id) if self.morph_id else in_person(table, ego_id)
        )
        if addict is None or addict.is_dead or not (level := _level(addict, self.drug)):
            return
        withdrawal = Condition(
            f"Withdrawal ({self.drug})",
            {Stat.ALL_TESTS.value: WITHDRAWAL * level},
            key=_WITHDRAWING + self.drug,
            bodily=self.morph_id is not None,
        )
        table.save(addict.with_condition(veiled(table, withdrawal)))
        title = f"{addict.ego.name} is in withdrawal from {self.drug}"
        lines = (f"−{-WITHDRAWAL * level} to all tests until the next dose.",)
        table.tell(Notice(title, lines, about=(addict.who,)))


class Hooking(Bodily):
    """A level of Addiction. It is the morph's if one is named, and else the ego's."""

    drug: str

    @property
    def stakes(self) -> str:
        return f"That is a lot of {self.drug}. A failure adds a level of Addiction."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        taker = await self.patient(table, check.ego_id)
        if result.grade.success:
            table.tell(HabitTested(taker.who, result))
            return
        level = min(max(NEEDED_EVERY), _level(taker, self.drug) + 1)
        trait, physical = Trait(ADDICTION, level, self.drug), self.morph_id is not None
        if physical:
            taker = taker.with_morph(traits=with_trait(taker.sleeve.morph.traits, trait))
        else:
            taker = taker.with_ego(traits=with_trait(taker.ego.traits, trait))
        table.save(taker)
        table.tell(HabitTested(taker.who, result, trait, physical, NEEDED_EVERY[level]))
        await _book_craving(table, taker, self.drug)


async def feed_the_habit(table: Table, ego_id: str, dose: Dosage) -> None:
    """End any withdrawal, and ask a player who overuses for a check, which the GM may waive."""
    taker, drug = await in_person(table, ego_id), dose.name
    if taker.condition(_WITHDRAWING + drug):
        table.save(taker.without_condition(_WITHDRAWING + drug))
        table.tell(Notice(f"{taker.ego.name}'s withdrawal is over", about=(taker.who,)))
    if level := _level(taker, drug):
        await _book_craving(table, taker, drug)
    addiction = dose.substance(table.catalog).addiction
    if addiction is None or taker.ego.owner is None or level >= max(NEEDED_EVERY):
        return
    physical = addiction.type == "physical" and dose.way is not Application.APP
    if not physical and taker.having(Stat.NO_MENTAL_ADDICTION):
        return
    week = await _count(table, dose.morph_id if physical else ego_id, dose)
    today = sum(table.now - at < DAY for at in week)
    if today > 1 + level or (len(week) >= SEVERAL and not level):
        modifiers = (Modifier(f"{drug}'s grip", addiction.modifier),)
        check = Check(
            ego_id, Aptitude.WIL, None, "Addiction check", modifiers, (Stat.CRAVING,), at_home=True
        )
        await ask_test(table, check, Hooking(drug, morph_id=dose.morph_id if physical else None))


async def end_needless_withdrawal(table: Table, ego_id: str) -> None:
    """End a withdrawal whose trait has been bought off, or edited away."""
    character = await table.at_home(await table.ego(ego_id))

    def is_needless(condition: Condition) -> bool:
        drug = condition.key.removeprefix(_WITHDRAWING)
        return drug != condition.key and not _level(character, drug)

    if any(map(is_needless, character.conditions)):
        table.save(character.without_conditions(is_needless))


async def _count(table: Table, bearer_id: str, dose: Dosage) -> tuple[int, ...]:
    """Note a dose, and give the times of those in the last week."""
    habits, now = await table.store.get(Habits, bearer_id) or Habits(bearer_id), table.now
    earlier = (at for at in habits.taken.get(dose.name, ()) if now - at < WEEK)
    week = (*earlier, *[now] * dose.count)[-_REMEMBERED:]
    table.store.put(replace(habits, taken=habits.taken | {dose.name: week}))
    return week


async def _book_craving(table: Table, addict: Character, drug: str) -> None:
    is_mental = _level_among(addict.ego.traits, drug)
    craving = Craving(drug, None if is_mental else addict.sleeve.morph.id)
    due = table.now + NEEDED_EVERY[_level(addict, drug)]
    await book(table, due, addict.id, f"craving:{craving.morph_id}:{drug}", craving)


def _level(character: Character, drug: str) -> int:
    bodily = character.body.traits if character.body else ()
    return _level_among((*character.ego.traits, *bodily), drug)


def _level_among(traits: tuple[Trait, ...], drug: str) -> int:
    wanted = fold(ADDICTION), fold(drug)
    return max((trait.level for trait in traits if trait.identity == wanted), default=0)
