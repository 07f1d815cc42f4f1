"""Damage and stress that psi does, to its targets and to the async."""

from rules.core.base.arithmetic import divide, half
from rules.core.base.records import Tagged
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.terms import Aptitude
from rules.core.dice import Roll, roll
from rules.core.engine.events import Event, Notice
from rules.core.engine.table import Table
from rules.play.health.damage import Injury, injure
from rules.play.health.stress import Strain, heal_stress, suffer, take_stress
from rules.play.health.stress_values import StressValue

BACKLASH = "1d6"


class PsiHurt(Tagged, Event):
    """Damage from a sleight or from the infection. `roll` is set where no other card shows it."""

    injury: Injury
    cause: str = ""
    roll: Roll | None = None


class PsiStressed(Tagged, Event):
    """Stress from a sleight."""

    strain: Strain
    value: int
    armor: int


def mental_armor(character: Character, *, pierced: bool = False) -> int:
    """A push for penetration halves Psi Shield, and leaves Psi Armor whole."""
    shield = character.bonus(Stat.MENTAL_ARMOR)
    thirds = character.bonus(Stat.MENTAL_ARMOR_WIL_THIRDS)
    own = divide(thirds * character.aptitudes[Aptitude.WIL], 3)
    return own + (half(shield) if pierced else shield)


async def backlash(table: Table, ego_id: str, cause: str) -> None:
    """Deal the damage of an async's own psi, which no armor stops."""
    dice = roll(BACKLASH, table.dice)
    await wound_brain(table, ego_id, dice.total, 0, cause, dice)


async def toll(table: Table, ego_id: str, cause: str) -> None:
    """Take the price of a push or of the infection: damage or, for a brittle psyche, stress."""
    if (await table.character(ego_id)).having(Stat.PSI_BACKLASH_IS_STRESS):
        await take_stress(table, ego_id, StressValue(BACKLASH, source=cause))
    else:
        await backlash(table, ego_id, cause)


async def wound_brain(
    table: Table, ego_id: str, value: int, armor: int, cause: str = "", dice: Roll | None = None
) -> None:
    """Hurt the morph that holds a mind, even while that mind runs another body."""
    home = await table.at_home(await table.ego(ego_id))
    if home.morph:
        await injure(table, home, value, armor, lambda injury: PsiHurt(injury, cause, dice))


async def wound_mind(table: Table, ego_id: str, value: int, armor: int) -> None:
    points = max(0, value - armor)
    await suffer(table, ego_id, points, None, lambda strain: PsiStressed(strain, value, armor))


async def soothe_mind(table: Table, ego_id: str, points: int) -> None:
    character = await table.character(ego_id)
    if character.ego.stress:
        await heal_stress(table, character, points, 0)
    else:
        table.tell(Notice(f"{character.name} has no stress to heal", about=(character.who,)))
