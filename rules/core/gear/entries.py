"""Gear as the books list it."""

from enum import StrEnum, auto
from typing import Literal

from rules.core.base.bonuses import AptBonus
from rules.core.base.records import Record
from rules.core.base.shelves import Entry
from rules.core.gear.substances import Application, Substance

HOMEBREW = "homebrew"  # The book of whatever was typed in.
THROWN = "explosive"  # The category of grenades and missiles.


class Complexity(StrEnum):
    """How hard gear is to come by."""

    MINOR = "minor"
    MODERATE = "moderate"
    MAJOR = "major"
    RARE = "rare"


class Unit(StrEnum):
    """What an item that runs out is counted in."""

    DOSE = auto()
    GRENADE = auto()
    MISSILE = auto()
    ROUND = auto()
    USE = auto()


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


class CarriedStrain(Record):
    """The exsurgent strain that an attack's damage exposes to, and its vector."""

    strain: str
    vector: str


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
    rating: int | None = None  # What a stat block attacks with. Its DV counts its ware already.
    delivers: tuple[Application, ...] = ()  # How what it is filled with gets in.
    doses: int = 1  # That one attack uses up.
    fitted: tuple[str, ...] = ()  # The ammunition, dose and accessories of the one in hand.
    missiles: str = ""  # The gear that a loaded launcher uses up.
    infects: CarriedStrain | None = None


class ArmorEntry(Priced, kw_only=True):
    """Armor, or a mod for it. It `stacks` where the book prints a plus sign."""

    category: str
    energy: int = 0
    kinetic: int = 0
    stacks: bool = False
    traits: tuple[str, ...] = ()
    effects: dict[str, int] = {}
    keeps_out: tuple[Application, ...] = ()


class Ammo(Record, forbid_unknown_fields=True):
    """What a kind of round does to the attacks that fire it."""

    gun: Literal["kinetic", "railgun"] = "kinetic"  # The category of weapon that fires it.
    adds: str = ""
    adds_against_biomorphs: str = ""
    halved: bool = False
    harmless: bool = False
    on_a_miss: str = ""
    traits: tuple[str, ...] = ()
    traits_against_biomorphs: tuple[str, ...] = ()
    homing: int = 0
    delivers: Application | None = None
    leaves: str = ""  # What a hit leaves for the GM to run.
    becomes: tuple[str, ...] = ()


class Accessory(Record, forbid_unknown_fields=True):
    """What an accessory does to the weapon that it is on."""

    fits: tuple[str, ...] = ("kinetic", "railgun", "beam", "spray", "seeker", "melee")
    capacity: int = 0  # Percent more.
    selects: bool = False  # Any kind of round can be fired with no reload.
    negates: str = ""  # The name of a modifier.
    remark: str = ""


class Chemical(Record, forbid_unknown_fields=True):
    """What a chemical does to any body that it is put on."""

    burns: str = ""  # The DV of each turn.
    turns: int = 0
    ends: str = ""  # A condition.


class GearEntry(Priced, kw_only=True):
    """Gear that is no weapon, armor or ware. `effects` hold while it is worn or running."""

    category: str
    digital: bool = False
    printable: bool = True
    unit: Unit | None = None
    lot: int = 1  # How many its price buys.
    effects: dict[str, int] = {}
    substance: Substance | None = None
    chemical: Chemical | None = None
    ammo: Ammo | None = None
    accessory: Accessory | None = None
    duplicates: str = ""  # Ware beside which its effects count for nothing.
    treatment: str = ""  # The source of healing that using it starts.
