"""What traits, ware, sleights and conditions do, as data.

An effect is a name and a number. The name is a `Stat`, a pool (`vigor`), an aptitude (`ref`), its
check (`wil_check`) or skills (`cog_skills`), a skill (`free_fall`), a rep network (`c-rep`), or
immunity to a condition (`never_stunned`).
"""

from enum import StrEnum, auto

from msgspec.structs import replace

from rules.core.base.bonuses import AptBonus
from rules.core.base.durations import MINUTE
from rules.core.base.records import Record
from rules.core.characters.terms import Aptitude

Effects = dict[str, int]


class Stat(StrEnum):
    """The effects that are not named after a pool, an aptitude, a skill or a network."""

    # Modifiers to whole groups of tests.
    ALL_TESTS = auto()
    APTITUDE_CHECKS = auto()
    SKILL_TESTS = auto()
    PHYSICAL_ACTIONS = auto()  # Tests linked to REF or SOM.
    NAMED_SKILL = auto()  # The one that the trait's detail names.
    ATTUNED_SKILL = auto()  # Likewise, in the model that the detail names too.
    NO_TEAMWORK = auto()
    MESH_TASK_TIME = auto()  # In percent.

    # Modifiers to a test that is made in that situation.
    STRESS = auto()
    FEAR = auto()
    RESIST_DRUGS = auto()
    CRAVING = auto()
    PAIN = auto()
    RECALL = auto()
    RESIST_PSI = auto()
    SURPRISE = auto()
    DISTRACTION = auto()  # Above 0, it lifts the penalty of passive Perceive; below, it adds.
    THWARTED = auto()  # Acting against an Enhanced or a Restricted Behavior.
    RESLEEVING = auto()  # Both resleeving tests.
    INTEGRATION = auto()

    # Derived stats. Thresholds and ratings are then computed from the final DUR and LUC.
    INITIATIVE = auto()
    DURABILITY = auto()
    LUCIDITY = auto()
    TRAUMA_THRESHOLD = auto()
    INSANITY_RATING = auto()
    TASK_TIME = auto()  # Percent.

    # Health.
    WOUNDS_IGNORED = auto()
    TRAUMAS_IGNORED = auto()
    WOUND_PENALTY = auto()  # Added to the -10 of each wound.
    STABILIZES = auto()
    PAIN_TOLERANCE = auto()  # 1 eases a weapon's Pain, and 2 ignores it.
    GLARE_PROOF = auto()
    COLD_PROOF = auto()
    VACUUM_SEALED = auto()
    BREATH_MINUTES = auto()
    NATURAL_HEALING_HALVED = auto()
    REGENERATION = auto()  # Damage a turn, and no wounds.
    SELF_REPAIR_MINUTES = auto()  # For each 1d10 damage. A wound then takes an hour.
    STRESS_IMMUNITY = auto()  # To the category that the trait's detail names.
    NO_ACUTE_STRESS = auto()
    IMMUNE_TO_SOURCE = auto()  # Of stress, which the trait's detail names.
    VULNERABLE_TO_SOURCE = auto()
    MENTAL_HEALING_HALVED = auto()
    GOAL_HEALING_D6 = auto()
    DAILY_STRESS_HEALED = auto()
    BEING_TREATED = auto()  # To tests that heal or repair its holder.
    NO_FIXERS = auto()
    IMMUNE_TO_SUBSTANCE = auto()  # The one that the trait's detail names.
    NO_MENTAL_ADDICTION = auto()

    # Pools.
    NO_FLIP = auto()
    SECOND_VIGOR = auto()  # After the roll, on a test that had one before it.
    SCROUNGED_POINTS = auto()  # Morph Points or Gear Points, on each mission.
    SHORT_RECHARGES = auto()
    SHORT_RECHARGE_POINTS = auto()
    LONG_RECHARGE_HOURS = auto()  # The lowest holds.
    INSTANT_RECHARGE = auto()  # A short one takes a turn.
    FLEX_PER_SWARM_LINK = auto()

    # Combat.
    MELEE_DAMAGE_D6 = auto()
    MELEE_DAMAGE_D10 = auto()
    ARMOR_ENERGY = auto()
    MESH_ARMOR = auto()
    MINIMUM_DAMAGE = auto()  # From any weapon but an area one, which does half.
    MINIMUM_KINETIC_DAMAGE = auto()
    PINS = auto()  # Whoever its holder grapples has no defense against them.
    MENTAL_ARMOR_WIL_THIRDS = auto()

    # Psi.
    MENTAL_ARMOR = auto()
    PSI_IMMUNITY = auto()
    RANGED_PSI = auto()  # To sleights used from a distance, by or on its holder.
    BEING_SENSED = auto()  # To sleights that seek its holder out.
    NO_PSI = auto()
    CONJOINING = auto()
    COORDINATION = auto()
    BEING_TARGETED = auto()  # To any sleight on its holder.
    PSI_ON_ANIMALS = auto()
    PSI_ATTACK_D6 = auto()
    PSI_BACKLASH_IS_STRESS = auto()
    INFECTION_CLINGS = auto()
    SLEIGHTS_NOTICED = auto()  # Above 0, always; below, seldom.
    NO_JAMMING_PENALTY = auto()
    NO_JAMMING_TEST = auto()

    # Resleeving. The trait's detail names a morph's model or category.
    NO_INTEGRATION_TEST = auto()
    RESLEEVING_INTO = auto()

    # Acquiring.
    AVAILABILITY = auto()
    REJECTS_WARE = auto()
    LANGUAGE_COST = auto()
    REP_LOSS_HALVED = auto()  # In the network that the trait names.

    # Forks and psychosurgery.
    NO_MERGE_MEMORY_LOSS = auto()
    MERGE_ROWS_WORSE = auto()
    NO_PSYCHOSURGERY_STRESS = auto()
    MESSY_PSYCHOSURGERY = auto()
    LIFTS_BETA_LIMIT = auto()  # The one that the trait's detail names.


def effect_label(effect: str) -> str:
    """An effect as a sheet words it: "all tests", "COG skills"."""
    if effect == Stat.THWARTED:
        return "while a behavior is thwarted"
    first, *rest = effect.split("_")
    return " ".join([first.upper() if first in list(Aptitude) else first, *rest])


class Condition(Record):
    """Something that holds for a while, such as "-10 for two days"."""

    name: str
    effects: Effects = {}
    until: int | None = None
    ends_at_recharge: bool = False
    secret: bool = False  # Known to the GMs alone.
    discreet: bool = False  # Known to its player too, and never named in the channel.
    key: str = ""  # Lets the rule that set a condition find it again.
    lends: str = ""  # A sleight that its holder has meanwhile.
    doubles: str = ""  # A psi-chi sleight that has its increased effect meanwhile.
    bodily: bool = False  # It is the morph's, and stays with it.
    trait: str = ""  # The secret trait that it stands in for, until that is revealed.
    strain: str = ""  # The sub-strain of an infection that is as yet a secret.
    by_turns: bool = False  # In a fight, its bearer's turns bring `until` nearer, not the clock.
    counted_at: int | None = None  # The round, by its game time, of the last turn that did.
    bonuses: tuple[AptBonus, ...] = ()

    def lasting(self, seconds: int | None, now: int) -> "Condition":
        """For that long from now, or with no end. Less than a minute is counted in turns."""
        if seconds is None:
            return replace(self, until=None, by_turns=False)
        return replace(self, until=now + seconds, by_turns=seconds < MINUTE)
