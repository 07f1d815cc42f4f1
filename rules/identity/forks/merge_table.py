"""The merging table, and what a merge costs at each grade of its test."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from rules.core.base.arithmetic import clamp
from rules.core.base.durations import HOUR, MONTH, WEEK
from rules.core.base.names import fold, numbered
from rules.core.base.records import Record
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.ego import Loss, MemoryLoss, Trait
from rules.core.dice import Dice, distribution, parse, roll
from rules.play.checks.check import Modifier, TestResult
from rules.play.checks.grading import ROLLS, Grade, grade
from rules.play.health.stress_values import Dose


class Row(Record):
    """One line of the table. Stress is in dice notation, and empty for none."""

    span: str
    modifier: int
    failure: str
    success: str
    loss: Loss


ROWS = (
    Row("up to 48 hours", 0, "1d6", "", Loss.NONE),
    Row("48 hours to 1 week", -10, "1d6", "1d6÷2", Loss.NONE),
    Row("1 week to 1 month", -20, "1d10", "1d6", Loss.MINOR),
    Row("1 to 6 months", -30, "2d10", "2d6", Loss.MODERATE),
    Row("6 months or more", -30, "3d10", "3d6", Loss.MAJOR),
)
# A boundary belongs to the gentler row, except the last, which the book prints as "6 months+".
_LONGEST_IN_ROW = (48 * HOUR, WEEK, MONTH, 6 * MONTH - 1)
SCAR = "Neural Damage"


def row_for(seconds: int, *subjects: Character) -> Row:
    index = sum(seconds > longest for longest in _LONGEST_IN_ROW)
    worse = max((subject.bonus(Stat.MERGE_ROWS_WORSE) for subject in subjects), default=0)
    return ROWS[min(index + worse, len(ROWS) - 1)]


class Toll(Record):
    """What one grade of the test costs. A critical failure also `scars`, with a negative trait."""

    stress: str
    loss: Loss
    scars: bool = False

    def dose(self, dice: Dice) -> Dose:
        return Dose(roll(self.stress, dice)) if self.stress else Dose()


class Prospect(Record):
    """One way that a test can go, and its chance in percent."""

    grade: Grade
    chance: int
    toll: Toll


class Terms(Record):
    """All that decides a merge's toll, but for its roll."""

    row: Row
    unsafe: bool = False
    cp: int = 0
    mastery: bool = False
    plastic: bool = False
    messy: bool = False
    traits: tuple[str, ...] = ()  # The names of those that altered the terms.

    @classmethod
    def of(
        cls,
        row: Row,
        *subjects: Character,
        unsafe: bool = False,
        cp: int = 0,
        procedure: str = "merg",
    ) -> "Terms":
        """The terms of a merge. `procedure` is the stem by which a trait's detail would name it."""

        def holding(stat: Stat) -> list[str]:
            return [source.name for subject in subjects for source in subject.having(stat)]

        # Level 1 covers only the one procedure that its detail names.
        plastic = [
            source.name
            for subject in subjects
            for source in subject.having(Stat.NO_PSYCHOSURGERY_STRESS)
            if source.effects[Stat.NO_PSYCHOSURGERY_STRESS] > 1 or procedure in fold(source.detail)
        ]
        mastery, messy = holding(Stat.NO_MERGE_MEMORY_LOSS), holding(Stat.MESSY_PSYCHOSURGERY)
        traits = dict.fromkeys([*holding(Stat.MERGE_ROWS_WORSE), *mastery, *plastic, *messy])
        return cls(row, unsafe, cp, bool(mastery), bool(plastic), bool(messy), tuple(traits))

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return Modifier("Time apart", self.row.modifier), Modifier(f"{self.cp} CP", -10 * self.cp)

    def toll(self, result: Grade) -> Toll:
        return Toll(self._stress(result), self._loss(result), result.is_critical_failure)

    def worth(self, test: TestResult) -> tuple[int, ...]:
        """Orders results by their toll, for `Consequence.worth`."""
        toll = self.toll(test.grade)
        kept = bool(self.cp) and test.grade.success
        return kept, not toll.scars, -toll.loss, -(parse(toll.stress).average if toll.stress else 0)

    def prospects(self, target: int, *, defaulting: bool = False) -> tuple[Prospect, ...]:
        """Every grade that the 100 rolls give, best first."""
        counts = Counter(grade(die, target, defaulting=defaulting) for die in ROLLS)
        ranked = sorted(counts, key=lambda result: -result.rank)
        return tuple(Prospect(result, counts[result], self.toll(result)) for result in ranked)

    def _loss(self, result: Grade) -> Loss:
        if self.mastery:
            return Loss.MINOR if result.is_critical_failure else Loss.NONE
        shift = result.superior_failures - result.superior_successes
        return Loss(clamp(self.row.loss + shift, Loss.NONE, Loss.MAJOR))

    def _stress(self, result: Grade) -> str:
        if self.plastic:
            return self.row.failure if result.is_critical_failure else ""
        if result.is_critical_success:
            return ""
        dice = result.superior_failures + self.unsafe + (self.messy and not result.success)
        points = self.cp + 2 * (self.messy and result.success)
        base = self.row.success if result.success else self.row.failure
        return "+".join(filter(None, (base, f"{dice}d6" if dice else "", str(points or ""))))


def chance_of_stress(prospects: tuple[Prospect, ...], at_least: int) -> Fraction:
    """The exact chance that a merge's own stress comes to that much or more."""
    chances = (p.chance * _chance_of(p.toll.stress or "0", at_least) for p in prospects)
    return sum(chances, Fraction()) / 100


@lru_cache(maxsize=1024)
def _chance_of(dice: str, at_least: int) -> Fraction:
    totals = distribution(parse(dice))
    return sum((share for points, share in totals.items() if points >= at_least), Fraction())


def marked(
    character: Character, toll: Toll, memories: tuple[str, ...]
) -> tuple[Character, Trait | None]:
    """With a toll's memory loss, on those people's memories, and its scar if it has one."""
    ego = character.ego
    losses = list(ego.memory_losses)
    for name in memories if toll.loss else ():
        losses.append(MemoryLoss(numbered(name, (loss.of for loss in losses)), toll.loss))
    character = character.with_ego(memory_losses=tuple(losses))
    return scarred(character) if toll.scars else (character, None)


def scarred(character: Character) -> tuple[Character, Trait]:
    """With the permanent negative trait of a critical failure in psychosurgery."""
    return character.with_another_trait(SCAR, "psychosurgery")
