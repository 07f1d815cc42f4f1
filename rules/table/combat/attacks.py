"""An attack as it was declared, and what is told of it."""

from enum import StrEnum, auto
from typing import Self

from msgspec.structs import replace

from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.characters.tracks import BodyState
from rules.core.engine.events import Concealable, Event
from rules.core.gear.dv import Dv
from rules.core.gear.entries import Armor, WeaponEntry
from rules.play.checks.check import Modifier, Target, TestResult
from rules.play.health.damage import Injury
from rules.table.combat.damage_values import Damage
from rules.table.combat.firing import Mode


class Called(StrEnum):
    """What a called shot spends a superior success on."""

    ARMOR = auto()
    EFFECT = auto()  # A particular spot, which the GM rules on.
    DISARM = auto()
    KNOCKDOWN = auto()
    REDIRECT = auto()
    BLIND = auto()  # With a laser.
    GRAPPLE = auto()


class Guard(Record):
    """What was said of the defense when the attack was made."""

    modifiers: tuple[Modifier, ...] = ()
    full: bool = False
    none: bool = False
    sheltered: bool = False  # Within a meter of cover, or of the area's edge.
    armor: Armor | None = None  # In place of the sheet's.


class TargetBody(Record):
    """A body that is attacked, and how far it is from a blast's centre."""

    who: Who
    morph_id: str
    meters: int = 0


class Wielded(Record, Concealable):
    """Who attacks, and with what. A hidden NPC's weapon is not named."""

    who: Who
    weapon: str = ""
    mode: Mode | None = None
    shots_left: int | None = None

    def masked(self, user_id: int | None) -> Self:
        return type(self)(self.who) if self.who.alias else self


class Attack(Record):
    """One attack roll's worth. With no `dice` it does no damage."""

    by: Wielded
    weapon: WeaponEntry
    marks: tuple[TargetBody, ...]
    dice: tuple[Dv, ...]
    guard: Guard = Guard()
    size: str = ""  # A melee attacker's, where it cuts the damage.
    called: Called | None = None
    may_miss: bool = False  # Half of such attacks do, whatever the roll.
    is_one_of_several: bool = False  # Then the attacker spends before any defense is rolled.
    reach: int = 0  # The attacker's edge in melee or, below 0, the defender's.

    @property
    def egos(self) -> tuple[str, ...]:
        return self.by.who.id, *(mark.who.id for mark in self.marks)

    @property
    def is_suppression(self) -> bool:
        return self.by.mode is Mode.SUPPRESSION


class AttackVerdict(StrEnum):
    """How an attack ends for one target."""

    HIT = auto()
    GRAZED = auto()  # An area attack that was dodged in part.
    DEFENDED = auto()
    MISSED = auto()

    @property
    def label(self) -> str:
        return {AttackVerdict.HIT: "a hit", AttackVerdict.GRAZED: "half damage"}.get(self, "a miss")


class Protection(Record):
    """The armor that met a hit, and what halved it, if anything did."""

    kind: str
    rating: int
    halved_by: str = ""
    at_most: int | None = None  # What gets through to a body that takes the minimum damage.


class AttackRolled(Tagged, Event):
    """An attack that has yet to meet its targets. `scatter` is by how far a blast went wide."""

    by: Wielded
    result: TestResult
    targets: tuple[Who, ...]
    scatter: int = 0

    @property
    def survives_masking(self) -> bool:
        return True


class DefenseAsked(Tagged, Event):
    """An attack that waits on its target's defense."""

    by: Wielded
    result: TestResult
    at: Who
    defense: Target
    is_area: bool
    is_shared: bool  # The attack roll has a card of its own.

    @property
    def survives_masking(self) -> bool:
        return True


class SeenInjury(Record):
    """What the players see of an NPC's injury. A hidden one's has no numbers."""

    health: BodyState
    points: int | None = None
    wounds: int = 0


class Struck(Tagged, Event, Concealable):
    """An attack's end for one target or, while someone is `deciding`, how it stands."""

    by: Wielded
    at: tuple[Who, ...]
    verdict: AttackVerdict
    result: TestResult | None  # None where the roll has a card of its own.
    defense: TestResult | None = None
    undefended: str = ""
    damage: Damage | None = None
    value: int | None = None
    protection: Protection | None = None
    injury: Injury | None = None
    notes: tuple[str, ...] = ()
    deciding: Who | None = None
    toll: SeenInjury | None = None  # In place of the injury, once masked.

    @property
    def survives_masking(self) -> bool:
        return True

    def masked(self, user_id: int | None) -> Self:
        seen, hit = replace(self, damage=None) if self.by.who.alias else self, self.injury
        if any(who.alias for who in self.at):
            value = None if self.by.who.alias else self.value
            seen = replace(seen, undefended="", value=value, protection=None)
            return replace(
                seen, injury=None, toll=SeenInjury(hit.after.health) if hit else self.toll
            )
        if hit and not hit.is_played:
            return replace(
                seen, injury=None, toll=SeenInjury(hit.after.health, hit.points, hit.wounds)
            )
        return seen
