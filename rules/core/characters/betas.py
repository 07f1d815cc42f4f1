"""A beta's limits, less any that Improved Beta lifts."""

from msgspec.structs import replace

from rules.core.base.arithmetic import half
from rules.core.base.refusal import listed
from rules.core.characters.caps import trait_cap
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego, Psi
from rules.core.characters.skills import MAX_SKILL, is_active
from rules.core.characters.terms import ForkKind

SKILL_CAP = 60
FLEX_CAP = 1


def is_limited(character: Character, limit: str) -> bool:
    return character.ego.kind is ForkKind.BETA and not character.lifts_beta_limit(limit)


def skill_cap(character: Character, skill: str) -> int:
    capped = is_limited(character, "skills") and is_active(skill, character.catalog)
    return trait_cap(character, SKILL_CAP if capped else MAX_SKILL, skill)


def within_limits(character: Character) -> Character:
    """With no skill above its cap, after a change that may have raised some."""
    skills = character.ego.skills
    return character.with_ego(
        skills={
            n: replace(s, total=min(s.total, skill_cap(character, n))) for n, s in skills.items()
        }
    )


def as_beta(alpha: Character) -> tuple[Ego, tuple[str, ...]]:
    """A mind under a beta's limits, and what each took from it."""
    ego, taken = alpha.ego, []
    over = [n for n, s in ego.skills.items() if s.total > SKILL_CAP and is_active(n, alpha.catalog)]
    if over and not alpha.lifts_beta_limit("skills"):
        ego = replace(
            ego, skills=ego.skills | {n: replace(ego.skills[n], total=SKILL_CAP) for n in over}
        )
        taken.append(f"Capped at {SKILL_CAP}: {listed(over)}")
    if not alpha.lifts_beta_limit("aptitude"):
        taken.append("Aptitude checks −10")
    if ego.flex > FLEX_CAP and not alpha.lifts_beta_limit("Flex"):
        ego = replace(ego, flex=FLEX_CAP)
        taken.append(f"Ego Flex {FLEX_CAP}")
    if alpha.psi_level and alpha.lifts_beta_limit("Psi"):
        kept = ego.psi.sleights[: half(len(ego.psi.sleights))]
        ego = replace(ego, psi=replace(ego.psi, sleights=kept))
        taken.append(f"Half the sleights: {listed(kept)}")
    elif alpha.psi_level:
        ego = replace(ego, psi=Psi(), traits=tuple(t for t in ego.traits if t.name != "Psi"))
        taken.append("No Psi")
    return ego, tuple(taken)
