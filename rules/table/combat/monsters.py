"""What the special rules of a stat block do to an attack, by it or on it."""

from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.engine.table import Table
from rules.core.gear.dv import summed
from rules.core.gear.entries import WeaponEntry
from rules.table.combat.attacks import Attack
from rules.table.combat.damage_values import Damage
from rules.table.combat.grappling import held_by


async def leaves_no_defense(table: Table, attacker: Character, attack: Attack) -> bool:
    """Whether the attack can't be dodged, or its targets are pinned in the attacker's grip."""
    if "no_defense" in attack.weapon.traits:
        return True
    if not (attack.marks and attacker.having(Stat.PINS)):
        return False
    return {mark.morph_id for mark in attack.marks} <= set(await held_by(table, attacker))


def most_damage(target: Character, weapon: WeaponEntry, damage: Damage) -> int | None:
    """For a body that takes the minimum from that weapon, its damage with every die a 1."""
    if target.having(Stat.MINIMUM_DAMAGE):
        shrugs = not weapon.area
    else:
        shrugs = weapon.armor_used == "kinetic" and bool(target.having(Stat.MINIMUM_KINETIC_DAMAGE))
    dv = summed(damage.parts)
    return max(0, dv.d10 + dv.d6 + dv.flat) if shrugs else None


def is_diffuse(target: Character, weapon: WeaponEntry) -> bool:
    """Whether the body takes half from that weapon, for being an area one."""
    return bool(weapon.area and target.having(Stat.MINIMUM_DAMAGE))


def special_rule(attack: Attack) -> str:
    """What a stat block's attack leaves to the GM. A hidden NPC's is not said."""
    return attack.weapon.summary if attack.weapon.rating and not attack.by.who.alias else ""
