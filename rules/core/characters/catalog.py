"""The shape of the game's facts. `data.catalog` fills it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal

from msgspec.structs import replace

from rules.core.base.bonuses import AptBonus
from rules.core.base.records import Record
from rules.core.base.shelves import Entry, Shelf
from rules.core.characters.effects import Effects
from rules.core.characters.ego import Trait
from rules.core.characters.exovirus import ExovirusEntry
from rules.core.characters.stat_block import StatBlockEntry
from rules.core.characters.terms import Aptitude, MorphKind, Pool
from rules.core.gear.entries import Armor, ArmorEntry, GearEntry, Priced, WeaponEntry


class SkillEntry(Entry, kw_only=True):
    """A skill, or a family of field skills such as Medicine."""

    aptitude: Aptitude
    multiplier: int = 1
    types: tuple[str, ...] = ()
    fields: dict[str, Aptitude] = {}  # The book's samples; empty unless it is a field skill.
    specializations: tuple[str, ...] = ()

    @property
    def effect(self) -> str:
        """The effect that changes tests of this skill."""
        return self.name.lower().replace(" ", "_")


class Requirement(Record, forbid_unknown_fields=True):
    """Who may have a trait or ware. All that is given must hold, and a list is met by any one."""

    level: int | None = None  # The only level of a trait that it concerns.

    # Of the morph that has it.
    kinds: tuple[MorphKind, ...] = ()
    categories: tuple[str, ...] = ()
    models: tuple[str, ...] = ()
    sizes: tuple[str, ...] = ()
    ware: tuple[str, ...] = ()
    without: tuple[str, ...] = ()  # Ware, none of which it may have.
    availability: int = 0
    bio_brain: bool = False
    swarm: bool | None = None
    stock: bool = False  # It comes with a model, and can't be added.

    # Of the ego that has it.
    psi: int = 0
    backgrounds: tuple[str, ...] = ()
    skills: dict[str, int] = {}


HandledBy = Literal["rule", "gm"] | None
"""What runs an entry with no effects or bonuses: a rule that knows it by name, or judgment."""


class TraitEntry(Entry, kw_only=True):
    """A trait. `points` is its cost, or for a negative one its bonus, at each level."""

    positive: bool
    ego: bool = False
    morph: bool = False
    points: tuple[int, ...]
    effects: Effects = {}
    per_level: Effects = {}
    bonuses: tuple[AptBonus, ...] = ()
    caps: dict[str, int] = {}  # On a skill, on `Active` skills, on an aptitude or on `Flex`.
    no_pools: tuple[str, ...] = ()  # Skills on which no point can be spent.
    requires: tuple[Requirement, ...] = ()
    handled_by: HandledBy = None

    def effects_at(self, level: int) -> Effects:
        return self.effects | {effect: n * level for effect, n in self.per_level.items()}

    def bonuses_at(self, level: int) -> tuple[AptBonus, ...]:
        return tuple(replace(b, value=b.value * level) if b.per_level else b for b in self.bonuses)


class WareEntry(Priced, kw_only=True):
    """An implant or enhancement."""

    category: str
    effects: Effects = {}
    requires: tuple[Requirement, ...] = ()
    handled_by: HandledBy = None


class Special(StrEnum):
    """What a sleight does that takes a rule of its own."""

    IMPLANT_SKILL = auto()
    BLOCK_SKILL = auto()
    BEHAVIOR = auto()
    RECHARGE = auto()
    STUN = auto()
    PAIN = auto()
    POSSESS = auto()


class SleightUse(Record, forbid_unknown_fields=True):
    """What a sleight does to its target. Each superior success adds 1d6 to any dice."""

    effects: Effects = {}
    per_superior: Effects = {}
    damage: str = ""
    stress: str = ""
    mental_armor: str = ""
    heals_stress: str = ""
    hours: int = 0  # That it takes, in place of a duration.
    hindered_by: str = ""  # An effect of the target's that counts on the Psi Test.
    special: Special | None = None
    resisted_as: str = ""  # A situation that the target's WIL Check is made in, such as fear.


class SleightEntry(Entry, kw_only=True):
    """A psi sleight. `effects` are those that its holder has at all times."""

    level: Literal["chi", "gamma", "epsilon"]
    action: str
    duration: str
    infection_mod: int | None = None
    strain: str | None = None  # The only sub-strain that may have it.
    needs: str | None = None  # A sleight that its holder must have too.
    on_self: bool = False  # With no target named, it works on the async.
    others_only: bool = False
    handled_by: HandledBy = None
    use: SleightUse = SleightUse()
    bonus: AptBonus | None = None
    effects: Effects = {}


class ConditionEntry(Entry, kw_only=True):
    """A condition. One with `degrees` comes in so many multiples of its effects."""

    effects: Effects = {}
    degrees: int = 1
    bodily: bool = True
    bars: Literal["actions", "physical actions"] | None = None
    defenseless: bool = False
    needs_a_frame: bool = False  # A swarm or an infomorph can't have it.
    comes_from: str = ""  # The command that gives it, where /condition does not.

    @property
    def key(self) -> str:
        return self.name.lower().replace(" ", "_")

    @property
    def immunity(self) -> str:
        """The effect that keeps it off, such as `never_stunned`."""
        return f"never_{self.key}"


class LocalAvailability(Record):
    """Where a morph is commoner than elsewhere."""

    value: int
    where: str


class MorphEntry(Entry, kw_only=True):
    """A morph as printed: its pools and health already count its stock ware and traits."""

    category: str
    kind: MorphKind
    cost_mp: int
    rare: bool = False
    availability: int | None = None
    local_availability: LocalAvailability | None = None
    durability: int
    wound_threshold: int | None = None  # A swarm takes no wounds.
    death_rating: int
    pools: dict[Pool, int] = {}
    size: str | None = None
    limbs: int = 4  # Besides any that ware adds.
    frame: str | None = None
    frame_armor: Armor | None = None
    movement: tuple[str, ...] = ()
    ware: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()
    natural_attacks: dict[str, str] = {}


class PackageSkill(Record, forbid_unknown_fields=True):
    """One line of a package. A field skill with no `field` leaves it to the player."""

    skill: str
    points: int
    field: str | None = None
    suggested_fields: tuple[str, ...] = ()
    or_skill: str | None = None


class PackageEntry(Entry, kw_only=True):
    """A background, career, interest or faction."""

    skills: tuple[PackageSkill, ...]


class GearPackEntry(Entry, kw_only=True):
    """Starting gear, and what a synthmorph has in place of some of it."""

    gear: tuple[str, ...]
    synth_drops: tuple[str, ...] = ()
    synth_adds: tuple[str, ...] = ()


class TemplateEntry(Entry, kw_only=True):
    """An aptitude template."""

    aptitudes: dict[Aptitude, int]


@dataclass(frozen=True)
class Catalog:
    """Every fact from the books that the rules look up."""

    skills: Shelf[SkillEntry]
    traits: Shelf[TraitEntry]
    ware: Shelf[WareEntry]
    sleights: Shelf[SleightEntry]
    conditions: Shelf[ConditionEntry]
    morphs: Shelf[MorphEntry]
    weapons: Shelf[WeaponEntry]
    armor: Shelf[ArmorEntry]
    gear: Shelf[GearEntry]
    stat_blocks: Shelf[StatBlockEntry]
    exovirus: Shelf[ExovirusEntry]
    templates: Shelf[TemplateEntry]
    backgrounds: Shelf[PackageEntry]
    careers: Shelf[PackageEntry]
    interests: Shelf[PackageEntry]
    factions: Shelf[PackageEntry]
    gear_packs: Shelf[GearPackEntry]
