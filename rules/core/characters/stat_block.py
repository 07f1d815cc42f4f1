"""A stat block: a mind and its body together, with their numbers as printed."""

from rules.core.base.shelves import Entry
from rules.core.characters.effects import Effects
from rules.core.characters.ego import Trait
from rules.core.characters.terms import Aptitude, MorphKind, Network, Pool
from rules.core.gear.entries import Armor, WeaponEntry

ANY_FIELD = "*"
"""In an ALI's skill, stands for the field that suits what it runs, or for that thing's name."""

MESH = "mesh"
PSI = "psi"
"""The categories of the attacks that /attack does not make."""


class StatBlockEntry(Entry, kw_only=True):
    """A threat, a creature, a bot, a vehicle or an ALI. Its numbers count its ware already."""

    category: str
    level: str = ""  # Its Threat Level.
    numbers: str = ""  # How many are met at once.
    stress: str = ""  # The stress value of meeting it.
    threat: int | None = None
    rules: tuple[str, ...] = ()  # What is left to the GM, a line each.

    # Its mind, unless that is the ALI that `mind` names.
    mind: str = ""
    fields: dict[str, str] = {}  # Those of Pilot and Hardware that its ALI has.
    aptitudes: dict[Aptitude, int] = {}
    skills: dict[str, int] = {}
    specializations: dict[str, str] = {}
    initiative: int | None = None
    mindless: bool = False  # It has no Lucidity, and takes no stress.
    lucidity: int | None = None
    trauma_threshold: int | None = None
    insanity_rating: int | None = None
    rep: dict[Network, int] = {}
    traits: tuple[Trait, ...] = ()
    sleights: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()

    # Its body.
    kind: MorphKind = MorphKind.BIO
    size: str = "medium"
    durability: int
    wound_threshold: int | None = None  # A swarm has none.
    death_rating: int
    armor: Armor = Armor()
    pools: dict[Pool, int] = {}
    passengers: str = ""
    movement: tuple[str, ...] = ()
    ware: tuple[str, ...] = ()
    morph_traits: tuple[Trait, ...] = ()
    effects: Effects = {}  # Each stands in for whatever its ware gives of the same.
    attacks: tuple[WeaponEntry, ...] = ()

    @property
    def weapons(self) -> tuple[WeaponEntry, ...]:
        """The attacks that it makes with its body."""
        return tuple(attack for attack in self.attacks if attack.category not in (MESH, PSI))
