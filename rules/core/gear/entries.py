"""Gear as the books list it."""

from enum import StrEnum
from typing import Literal

from rules.core.base.bonuses import AptBonus
from rules.core.base.records import Record
from rules.core.base.shelves import Entry

HOMEBREW = "homebrew"  # The book of whatever was typed in.
THROWN = "explosive"  # The category of grenades and missiles.


class Complexity(StrEnum):
    """How hard gear is to come by."""

    MINOR = "minor"
    MODERATE = "moderate"
    MAJOR = "major"
    RARE = "rare"


class Priced(Entry, kw_only=True):
    """Gear, and what it takes to get."""

    complexity: Complexity | None = None
    gp: int | None = None
    restricted: bool = False
    ware_types: tuple[str, ...] = ()
    bonuses: tuple[AptBonus, ...] = ()


class Armor(Record):
    """Armor ratings."""

    energy: int = 0
    kinetic: int = 0


class WeaponEntry(Priced, kw_only=True):
    """A weapon, or one mode of the weapon that `mode_of` names."""

    category: str
    skill: str | None = None
    damage: str | None = None
    adds_to_unarmed: int | None = None
    armor_used: Literal["energy", "kinetic"] | None = None
    modes: tuple[str, ...] = ()
    ammo: int | None = None
    chambered: int = 0
    missile_size: str | None = None
    range_m: int | None = None
    area: str | None = None
    radius_m: int | None = None
    traits: tuple[str, ...] = ()
    reach_bonus: int = 0
    mode_of: str | None = None


class ArmorEntry(Priced, kw_only=True):
    """Armor, or a mod for it. It `stacks` where the book prints a plus sign."""

    category: str
    energy: int = 0
    kinetic: int = 0
    stacks: bool = False
    traits: tuple[str, ...] = ()


class GearEntry(Priced, kw_only=True):
    """Gear that is no weapon, armor or ware. `effects` hold while it is worn or running."""

    category: str
    digital: bool = False
    dosed: bool = False
    effects: dict[str, int] = {}
