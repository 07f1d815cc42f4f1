"""Who has which sleight, and what stops them from using it."""

from rules.core.base.names import fold, match
from rules.core.base.refusal import Refusal, first_obstacle
from rules.core.characters.catalog import SleightEntry
from rules.core.characters.character import Character
from rules.core.characters.effects import Effects, effect_label

PSI = "Psi"
GAMMA_LEVEL = 2

CONJOIN = "Conjoin"
REMOTE_TARGETING = "Remote Targeting"
SWARM_AID = "Swarm Aid"
SWARM_MIND = "Swarm Mind"
SWARM_POWER = "Swarm Power"
SYNCHRONEITY = "Synchroneity"


def is_strain(typed: str, strain: str) -> bool:
    return fold(typed).removeprefix("the") == fold(strain)


def knows(character: Character, sleight: str) -> bool:
    return match(sleight, character.sleights) is not None


def unfit_for(character: Character, sleight: SleightEntry) -> str:
    """Why a character could not use a sleight even if they had it, or nothing."""
    foreign = sleight.strain and not is_strain(character.ego.psi.strain, sleight.strain)
    is_dosed = sleight.name in character.dosed_sleights
    level, active = GAMMA_LEVEL if is_dosed else character.psi_level, sleight.level != "chi"
    obstacles = {
        "they have left play": not character.ego.is_active,
        "their morph is dead": character.is_dead,
        "their ego is lost": character.is_lost,
        "they are not an async": not level,
        f"{sleight.name} is only for the {sleight.strain} sub-strain": foreign,
        f"psi-{sleight.level} needs Psi {GAMMA_LEVEL}": active and level < GAMMA_LEVEL,
        f"{sleight.name} needs {sleight.needs}": sleight.needs
        and not knows(character, sleight.needs),
        "their psi is inhibited": character.is_inhibited,
        "psi needs a biological brain": not (
            character.body and character.body.has_biological_brain
        ),
    }
    return first_obstacle(obstacles)


def cannot_use(character: Character, name: str) -> str:
    """Why a character can't use that sleight, or nothing if they can."""
    sleight = character.catalog.sleights[name]
    lacking = "" if knows(character, sleight.name) else f"they lack the {sleight.name} sleight"
    return unfit_for(character, sleight) or lacking


def require(character: Character, name: str) -> SleightEntry:
    sleight = character.catalog.sleights[name]
    if reason := cannot_use(character, name):
        raise Refusal(f"{character.name} can't use {sleight.name}: {reason}.")
    return sleight


def require_async(character: Character) -> None:
    if not character.psi_level:
        raise Refusal(f"{character.name} is not an async. /psi infect makes them one.")


def labelled(effects: Effects) -> Effects:
    """Effects as an event carries them, each under the words that a sheet uses."""
    return {effect_label(effect): n for effect, n in effects.items()}


def citation(sleight: SleightEntry) -> str:
    book = "Multiplicity" if sleight.book == "MS" else sleight.book
    return f"{book} p. {sleight.page}" if sleight.page else book
