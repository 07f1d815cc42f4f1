"""What a hit does to a body of mites."""

from msgspec.structs import replace

from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.dice import Dice
from rules.core.gear.dv import Dv
from rules.core.gear.entries import WeaponEntry
from rules.play.health.conditions import DISRUPTED
from rules.table.combat.damage_values import Damage, roll_damage

_ADHESIVE = (Dv(d10=3, name="Adhesive"),)


def is_pulse(weapon: WeaponEntry) -> bool:
    """Whether it is an EMP, which harms swarms and nothing else."""
    return weapon.name.endswith(("EMP", "EMP Grenade"))


def disrupts(weapon: WeaponEntry) -> bool:
    return is_pulse(weapon) or "adhesive" in weapon.traits


def is_pinprick(weapon: WeaponEntry) -> bool:
    """Whether it kills too few mites to do more than 1 damage."""
    return not (weapon.area or "fire" in weapon.traits or disrupts(weapon))


def against_a_swarm(damage: Damage | None, weapon: WeaponEntry, dice: Dice) -> Damage | None:
    if damage is None:
        return roll_damage(_ADHESIVE, dice) if disrupts(weapon) else None
    if is_pinprick(weapon):
        return damage.becoming(min(1, damage.value), "A swarm")
    return damage if disrupts(weapon) else damage.halved("A swarm")


def disrupted(swarm: Character) -> Character:
    """With 10 more off all that it does."""
    held = swarm.condition(DISRUPTED.key)
    penalty = (held.effects[Stat.ALL_TESTS] if held else 0) - 10
    return swarm.with_condition(replace(DISRUPTED, effects={Stat.ALL_TESTS.value: penalty}))
