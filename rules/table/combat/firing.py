"""Firing modes, and what range does to a shot."""

from enum import StrEnum
from fractions import Fraction
from math import ceil

from rules.core.base.records import Record
from rules.core.base.refusal import Refusal, listed
from rules.core.gear.dv import Dv
from rules.core.gear.entries import WeaponEntry
from rules.play.checks.check import Modifier

POINT_BLANK = 2
CLOSE = 10
MAX_TARGETS = 10


class Fire(Record):
    """One way to pull the trigger. A weapon needs one of the `printed` modes for it."""

    name: str
    printed: tuple[str, ...]
    shots: int
    hit: int = 0
    d10: int = 0
    targets: int = 1


class Mode(StrEnum):
    """The firing modes, with each use that one can be put to."""

    SINGLE = "single"
    BURST_HIT = "burst-hit"
    BURST_DAMAGE = "burst-damage"
    BURST_SPREAD = "burst-spread"
    AUTO_HIT = "auto-hit"
    AUTO_DAMAGE = "auto-damage"
    AUTO_SPREAD = "auto-spread"
    SUPPRESSION = "suppression"

    @property
    def fire(self) -> Fire:
        return _FIRE[self]

    @property
    def label(self) -> str:
        fire = self.fire
        uses = [
            fire.hit and f"+{fire.hit} to hit",
            fire.d10 and f"+{fire.d10}d10 damage",
            self is not Mode.SUPPRESSION and fire.targets > 1 and f"{fire.targets} targets",
        ]
        label = ": ".join([fire.name, *(use for use in uses if use)])
        return f"{label} ({fire.shots} shots)" if fire.shots > 1 else label


_FIRE = {
    Mode.SINGLE: Fire("Single shot", ("SS", "SA"), 1),
    Mode.BURST_HIT: Fire("Burst", ("BF",), 3, hit=10),
    Mode.BURST_DAMAGE: Fire("Burst", ("BF",), 3, d10=1),
    Mode.BURST_SPREAD: Fire("Burst", ("BF",), 3, targets=2),
    Mode.AUTO_HIT: Fire("Full auto", ("FA",), 10, hit=30),
    Mode.AUTO_DAMAGE: Fire("Full auto", ("FA",), 10, d10=2),
    Mode.AUTO_SPREAD: Fire("Full auto", ("FA",), 10, targets=3),
    Mode.SUPPRESSION: Fire("Suppression", ("FA",), 20, targets=MAX_TARGETS),
}


def modes_of(weapon: WeaponEntry) -> list[Mode]:
    return [mode for mode in Mode if set(mode.fire.printed) & set(weapon.modes)]


def mode_for(weapon: WeaponEntry, wanted: Mode | None) -> Mode | None:
    """The mode that was asked for, or the weapon's most sparing. None for one that is not fired."""
    usable = modes_of(weapon)
    if wanted and wanted not in usable:
        has = f"fires {listed(weapon.modes)}" if weapon.modes else "has no firing modes"
        raise Refusal(f"{weapon.name} {has}, so “{wanted.fire.name}” won't do.")
    return wanted or next(iter(usable), None)


class Shot(Record):
    """A weapon's line of fire. With no distance given it is at close range."""

    weapon: WeaponEntry
    distance: int | None = None
    gravity: Fraction = Fraction(1)
    vacuum: bool = False

    @property
    def meters(self) -> int:
        return CLOSE if self.distance is None else self.distance

    @property
    def ranges_out(self) -> int:
        """How many times the weapon's range it takes to reach the target."""
        if not self.weapon.range_m or self.meters <= CLOSE:
            return 1
        if self.weapon.category == "beam":
            return 1 if self.vacuum else ceil(Fraction(self.meters, self.weapon.range_m))
        return max(1, ceil(self.meters * self.gravity / self.weapon.range_m))

    @property
    def modifier(self) -> Modifier:
        if self.meters <= POINT_BLANK:
            return Modifier("Point-blank", 0 if "long" in self.weapon.traits else 10)
        name = "Range" if self.ranges_out == 1 else "Beyond range"
        return Modifier(f"{name} ({self.meters} m)", -10 * self.ranges_out * (self.meters > CLOSE))

    @property
    def damage(self) -> list[Dv]:
        is_cone = self.weapon.area == "cone"
        if is_cone and self.meters <= CLOSE:
            return [Dv(d10=1, name="Close cone")]
        slows = is_cone or self.weapon.category in ("kinetic", "railgun")
        spent = slows and self.ranges_out > 1 and not self.vacuum
        return [Dv(d10=-1, name="Beyond range")] if spent else []

    @property
    def targets(self) -> int:
        """How many one shot can catch. A cone widens with the distance."""
        if self.weapon.area != "cone":
            return MAX_TARGETS if self.weapon.area else 1
        return 1 + (self.meters > CLOSE) + (self.ranges_out > 1)

    @property
    def is_too_near(self) -> bool:
        """Whether a seeker's safety catch stops the shot."""
        limits = {"no_close": CLOSE, "no_point_blank": POINT_BLANK}
        least = max((limits.get(trait, -1) for trait in self.weapon.traits), default=-1)
        return self.distance is not None and self.distance <= least
