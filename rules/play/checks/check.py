"""What is to be tested, its target, and its result."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Self

from msgspec.structs import replace

from rules.core.base.arithmetic import clamp
from rules.core.base.people import Who
from rules.core.base.records import Record
from rules.core.characters.terms import Pool
from rules.core.engine.events import Concealable
from rules.play.checks.grading import Grade, grade

GM_MODIFIER = "GM modifier"
CAP = 60
_CAPPED = f"±{CAP} cap"
BOOST = 20
DISTRACTED = -20
PENALTY = -10  # For each wound and each trauma.


class Modifier(Record, Concealable):
    """One named part of a target. Players see a secret one's size and not its name."""

    name: str
    value: int
    secret: bool = False

    def masked(self, user_id: int | None) -> Self:
        return replace(self, name=GM_MODIFIER, secret=False) if self.secret else self


class Claim(Record):
    """A modifier that is on offer, and counts if the table says that it is apt."""

    modifier: Modifier
    when: str
    anywhere: bool = False  # It could touch any test, so it is suggested and not put on cards.


def capped(modifiers: Iterable[Modifier]) -> tuple[Modifier, ...]:
    """Those that count, and last whatever holds their sum to the cap."""
    counted = [modifier for modifier in modifiers if modifier.name != _CAPPED]
    net = sum(modifier.value for modifier in counted)
    counted.append(Modifier(_CAPPED, clamp(net, -CAP, CAP) - net))
    return tuple(modifier for modifier in counted if modifier.value)


def situational(value: int) -> tuple[Modifier, ...]:
    """The modifier that was typed into a command."""
    return (Modifier("Modifier", value),) if value else ()


class Spending(StrEnum):
    """Which pool points a test allows."""

    ANY = auto()
    EGO_FLEX = auto()
    NONE = auto()


class Use(StrEnum):
    """What a pool point does to a test."""

    BOOST = auto()
    IGNORE = auto()
    BORROW = auto()  # Another mind's skill, which Insight pays for.
    FLIP = auto()
    UPGRADE = auto()
    DOWNGRADE = auto()


class Spend(Record):
    """A test's one pool point. With no pool named, the linked one pays, or else Flex."""

    use: Use
    pool: Pool | None = None


class Check(Record):
    """A test before its dice.

    `skill` is a skill's name, an aptitude, a rep network, or empty for a bare number. `base`
    stands in for the character's own rating.
    """

    ego_id: str | None
    skill: str = ""
    base: int | None = None
    label: str = ""
    modifiers: tuple[Modifier, ...] = ()
    situations: tuple[str, ...] = ()  # More effects that bear on it, such as `Stat.FEAR`.
    halved: bool = False
    spending: Spending = Spending.ANY
    remarks: tuple[str, ...] = ()  # Shown under the target, to all who see the roll.
    wounds_only: bool = False  # Nothing else on the sheet bears on it.
    in_fight: bool = False  # Part of an attack, whether or not there is a tracker.
    is_forced: bool = False  # A defense, or a check that something else has brought on.
    at_home: bool = False  # Made with the ego's own morph, even while it moves another.
    function: str = ""  # The one of a shared body that it needs, where the skill does not tell.
    opponent: str | None = None  # The ego that it is made against or upon.


class Target(Record, Concealable):
    """The number to roll at or under. The modifiers always add up to it."""

    who: Who | None
    title: str
    base: Modifier
    modifiers: tuple[Modifier, ...] = ()
    defaulting: bool = False
    remarks: tuple[str, ...] = ()
    concealed: bool = False
    claims: tuple[Claim, ...] = ()

    @property
    def value(self) -> int:
        return self.base.value + sum(modifier.value for modifier in self.modifiers)

    def masked(self, user_id: int | None) -> Self:
        if self.who and self.who.alias:
            return type(self)(self.who, self.title, Modifier("", 0), concealed=True)
        return self


class Spent(Record):
    """A pool point that was spent on a test, and how many are left."""

    use: Use
    pool: Pool
    left: int


class TestResult(Record, Concealable):
    """A test after its dice. `rolled` is the roll before any flip."""

    target: Target
    rolled: int
    roll: int
    grade: Grade
    spent: Spent | None = None
    spent_first: Spent | None = None  # Where `spent` is a second point.

    @classmethod
    def of(cls, target: Target, roll: int, spent: Spent | None = None) -> Self:
        graded = grade(roll, target.value, defaulting=target.defaulting)
        return cls(target, roll, roll, graded, spent)

    def masked(self, user_id: int | None) -> Self:
        if self.target.concealed:
            return type(self)(self.target, 0, 0, Grade(self.grade.success))
        return self
