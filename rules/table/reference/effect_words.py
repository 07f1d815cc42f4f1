"""An effect of a trait, ware or a sleight, in words."""

from rules.core.base.bonuses import AptBonus
from rules.core.base.refusal import listed
from rules.core.characters.catalog import Catalog
from rules.core.characters.effects import Effects, Stat, effect_label
from rules.core.characters.terms import POOLS, Aptitude
from rules.table.reference.articles import signed

_WORDS: dict[str, str] = {
    Stat.ALL_TESTS: "{signed} to all tests",
    Stat.PHYSICAL_ACTIONS: "{signed} to physical actions",
    Stat.STRESS: "{signed} against stress",
    Stat.PAIN: "{signed} against pain",
    Stat.RESIST_DRUGS: "{signed} against disease, drugs and toxins",
    Stat.CRAVING: "{signed} against addiction",
    Stat.IMMUNE_TO_SUBSTANCE: "immune to the substance that it names",
    Stat.NO_MENTAL_ADDICTION: "no check for a mental addiction",
    Stat.FEAR: "{signed} against fear",
    Stat.RECALL: "{signed} to recall a memory",
    Stat.SURPRISE: "{signed} against surprise",
    Stat.DISTRACTION: "{signed} to the distraction modifier",
    Stat.NAMED_SKILL: "{signed} to the skill that it names",
    Stat.ATTUNED_SKILL: "{signed} to the skill that it names, in the morph that it names",
    Stat.NO_TEAMWORK: "no bonus from helpers, and −10 as one",
    Stat.MESH_TASK_TIME: "{signed}% to the time of a task on the mesh",
    Stat.IMMUNE_TO_SOURCE: "no stress from the source that it names",
    Stat.VULNERABLE_TO_SOURCE: "double stress from the source that it names",
    Stat.MENTAL_HEALING_HALVED: "mental healing takes half the time",
    Stat.GOAL_HEALING_D6: "{signed}d6 stress healed by meeting a goal",
    Stat.DAILY_STRESS_HEALED: "heals {n} stress a day",
    Stat.BEING_TREATED: "{signed} to heal or repair this morph",
    Stat.NO_FIXERS: "fixers don't work",
    Stat.BEING_TARGETED: "{signed} to sleights against you",
    Stat.PSI_ON_ANIMALS: "no penalty for psi on animals",
    Stat.PSI_ATTACK_D6: "{signed}d6 to a sleight's damage or stress",
    Stat.PSI_BACKLASH_IS_STRESS: "pushing and the infection deal stress, not damage",
    Stat.INFECTION_CLINGS: "a recharge lowers the infection less",
    Stat.SLEIGHTS_NOTICED: "changes when a target notices a sleight",
    Stat.NO_JAMMING_PENALTY: "no penalty for jamming",
    Stat.NO_JAMMING_TEST: "no Integration Test for jamming",
    Stat.AVAILABILITY: "{signed} Availability",
    Stat.REJECTS_WARE: "takes no new ware",
    Stat.REP_LOSS_HALVED: "losses in that network are halved",
    Stat.LANGUAGE_COST: "{signed} Rez for a language",
    Stat.RESIST_PSI: "{signed} to resist psi",
    Stat.THWARTED: "{signed} while the behavior is thwarted",
    Stat.RESLEEVING: "{signed} to both resleeving tests",
    Stat.INTEGRATION: "{signed} to the Integration Test",
    Stat.INITIATIVE: "{signed} Initiative",
    Stat.DURABILITY: "{signed} Durability",
    Stat.LUCIDITY: "{signed} Lucidity",
    Stat.TRAUMA_THRESHOLD: "{signed} Trauma Threshold",
    Stat.WOUNDS_IGNORED: "ignore {n} wound",
    Stat.WOUND_PENALTY: "a further {signed} for each wound",
    Stat.STABILIZES: "bleeding stops by itself",
    Stat.PAIN_TOLERANCE: "a weapon's Pain is milder, and nothing at level 2",
    Stat.GLARE_PROOF: "no blinding by light",
    Stat.COLD_PROOF: "no harm from the cold of space",
    Stat.VACUUM_SEALED: "keeps its air in vacuum",
    Stat.BREATH_MINUTES: "{n} minutes without air",
    Stat.NATURAL_HEALING_HALVED: "natural healing takes half the time",
    Stat.REGENERATION: "heals {n} damage a turn",
    Stat.SELF_REPAIR_MINUTES: "mends 1d10 damage in {n} minutes",
    Stat.STRESS_IMMUNITY: "no stress from one category",
    Stat.NO_ACUTE_STRESS: "no acute stress response",
    Stat.NO_FLIP: "no flipping a roll",
    Stat.SECOND_VIGOR: "a second Vigor point on one test",
    Stat.SCROUNGED_POINTS: "{signed} MP or GP on each mission",
    Stat.SHORT_RECHARGES: "{signed} short recharge a day",
    Stat.SHORT_RECHARGE_POINTS: "{signed} point from a short recharge",
    Stat.LONG_RECHARGE_HOURS: "a long recharge takes {n} hours",
    Stat.FLEX_PER_SWARM_LINK: "{signed} Flex for each direct link",
    Stat.MELEE_DAMAGE_D10: "{signed}d10 melee damage",
    Stat.MELEE_DAMAGE_D6: "{signed}d6 melee damage",
    Stat.ARMOR_ENERGY: "{signed} energy armor",
    Stat.MESH_ARMOR: "{signed} mesh armor",
    Stat.MENTAL_ARMOR_WIL_THIRDS: "mental armor of WIL ÷ 3",
    Stat.RANGED_PSI: "{signed} to ranged sleights",
    Stat.BEING_SENSED: "{signed} to Ego Sense against you",
    Stat.CONJOINING: "{signed} to the WIL Check of a Conjoin",
    Stat.COORDINATION: "{signed} when acting in sync",
    Stat.NO_INTEGRATION_TEST: "no Integration Test in the morphs that it names",
    Stat.RESLEEVING_INTO: "{signed} to both resleeving tests in the morphs that it names",
    Stat.NO_MERGE_MEMORY_LOSS: "no memory loss in a merge, but minor loss on a critical failure",
    Stat.MERGE_ROWS_WORSE: "merges use the next worse row",
    Stat.NO_PSYCHOSURGERY_STRESS: "no stress from psychosurgery, but on a critical failure",
    Stat.MESSY_PSYCHOSURGERY: "more stress from psychosurgery",
    Stat.LIFTS_BETA_LIMIT: "lifts one limit of a beta fork",
    **{pool: f"{{signed}} {pool.label}" for pool in POOLS},
    **{aptitude.check: f"{{signed}} to {aptitude.name} Checks" for aptitude in Aptitude},
}


def in_words(effects: Effects, catalog: Catalog) -> str:
    """Such as "+2 Vigor, ignore 1 wound"."""
    skills = {skill.effect: skill.name for skill in catalog.skills}
    return ", ".join(
        _WORDS[effect].format(n=n, signed=signed(n))
        if effect in _WORDS
        else f"{signed(n)} to {skills.get(effect) or effect_label(effect)}"
        for effect, n in effects.items()
    )


def bonus_words(bonus: AptBonus) -> str:
    """Such as "+30 to Athletics tests to climb"."""
    tests = f"{listed(bonus.to, 'or')} tests" if bonus.to else "any test"
    each, whose = " a level" * bonus.per_level, "others' " * bonus.against
    return f"{signed(bonus.value)}{each} to {whose}{tests}, {bonus.when}"
