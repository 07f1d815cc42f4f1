"""Addiction: the check that overuse calls for, withdrawal, and kicking the habit."""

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
from rules.core.engine.prompts import prompts_about
from rules.core.engine.table import Table
from rules.core.gear.substances import Application
from rules.play.checks.check import Check, Modifier, TestResult
from rules.play.checks.flow import AskedTest, Consequence, RolledTest, TestRolled, ask_test
from rules.play.clock import Happening, book, unbook
from rules.play.drugs.doses import Dosage
from rules.play.health.conditions import veiled
from rules.play.health.damage import Bodily, in_person, occupant

ADDICTION = "Addiction"
NEEDED_EVERY = {1: WEEK, 2: DAY, 3: 6 * HOUR}  # By the trait's level.
WITHDRAWAL = -10  # For each level.
SEVERAL = 3  # Doses in a week.
_REMEMBERED = 10
_WITHDRAWING = "withdrawal from "
_CLEAN = "clean of "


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

    async def addict(self, table: Table, ego_id: str) -> Character | None:
        return await (occupant(table, self.morph_id) if self.morph_id else in_person(table, ego_id))

    async def happen(self, table: Table, ego_id: str) -> None:
        addict = await self.addict(table, ego_id)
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
        if addict.ego.owner:
            await CleanDay(self, 1, table.now + DAY).follow(table, addict.id)


class CleanDay(Tagged, Happening):
    """The end of a day in withdrawal, and which it is of those that were resisted in a row."""

    craving: Craving
    day: int
    at: int

    async def follow(self, table: Table, ego_id: str) -> None:
        """Book it or, if it is past, ask now. Each result decides what the next check is for."""
        if self.at > table.now:
            await book(table, self.at, ego_id, _CLEAN + self.craving.drug, self)
        else:
            await self.happen(table, ego_id)

    async def happen(self, table: Table, ego_id: str) -> None:
        addict, drug = await self.craving.addict(table, ego_id), self.craving.drug
        if addict and not addict.is_dead and addict.condition(_WITHDRAWING + drug):
            kicking = Kicking(self, _level(addict, drug) * WEEK // DAY)
            await ask_test(table, _check(addict, drug, "Craving check"), kicking)


class Kicking(Tagged, Consequence):
    """One of the clean days that it takes to be rid of an addiction."""

    today: CleanDay
    needed: int

    @property
    def stakes(self) -> str:
        return (
            f"Day {self.today.day} of {self.needed} without {self.today.craving.drug}. "
            "On a failure the craving wins, and the count starts over."
        )

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        assert check.ego_id is not None
        today, drug = self.today, self.today.craving.drug
        addict = await today.craving.addict(table, check.ego_id)
        table.tell(TestRolled(result))
        if addict is None:
            return
        if not result.grade.success:
            title, line = f"{addict.ego.name} gives in to the craving", "The count starts over."
            table.tell(Notice(title, (line,), about=(addict.who,)))
            await replace(today, day=1, at=table.now + DAY).follow(table, addict.id)
        elif today.day < self.needed:
            await replace(today, day=today.day + 1, at=today.at + DAY).follow(table, addict.id)
        else:
            table.save(_rid_of(addict, today.craving))
            table.tell(Notice(f"{addict.ego.name} has kicked {drug}", about=(addict.who,)))

    async def waive(self, table: Table, check: Check) -> None:
        assert check.ego_id is not None
        await replace(self.today, at=table.now + DAY).follow(table, check.ego_id)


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
        await _stop_counting(table, ego_id, drug)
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
        check = _check(taker, drug, "Addiction check")
        await ask_test(table, check, Hooking(drug, morph_id=dose.morph_id if physical else None))


async def end_needless_withdrawal(table: Table, ego_id: str) -> None:
    """End a withdrawal whose trait has been bought off, or edited away."""
    character = await table.at_home(await table.ego(ego_id))

    def is_needless(condition: Condition) -> bool:
        drug = condition.key.removeprefix(_WITHDRAWING)
        return drug != condition.key and not _level(character, drug)

    if any(map(is_needless, character.conditions)):
        table.save(character.without_conditions(is_needless))


def _check(taker: Character, drug: str, label: str) -> Check:
    substance = taker.catalog.gear[drug].substance
    grip = substance.addiction.modifier if substance and substance.addiction else 0
    modifiers = (Modifier(f"{drug}'s grip", grip),)
    return Check(taker.id, Aptitude.WIL, None, label, modifiers, (Stat.CRAVING,), at_home=True)


def _rid_of(addict: Character, craving: Craving) -> Character:
    def others(traits: tuple[Trait, ...]) -> tuple[Trait, ...]:
        return tuple(trait for trait in traits if not _level_among((trait,), craving.drug))

    if addict.body:
        addict = addict.with_morph(traits=others(addict.body.morph.traits))
    addict = addict.with_ego(traits=others(addict.ego.traits))
    return addict.without_condition(_WITHDRAWING + craving.drug)


async def _stop_counting(table: Table, ego_id: str, drug: str) -> None:
    """Call off the next clean day, and the check for the last if it is still open."""
    await unbook(table, ego_id, _CLEAN + drug)
    for prompt in await prompts_about(table, ego_id):
        test = prompt.question
        stakes = test.consequence if isinstance(test, AskedTest | RolledTest) else None
        if isinstance(stakes, Kicking) and stakes.today.craving.drug == drug:
            table.store.remove(prompt)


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
