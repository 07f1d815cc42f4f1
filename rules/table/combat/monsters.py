"""What the special rules of a stat block do to an attack, by it or on it."""

from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.exovirus import ExovirusVector
from rules.core.engine.table import Table
from rules.core.gear.dv import summed
from rules.core.gear.entries import WeaponEntry
from rules.identity.exovirus.exposure import ExovirusSample, expose_to_virus
from rules.play.checks.grading import Grade
from rules.play.health.damage import in_person
from rules.table.combat.attacks import Attack
from rules.table.combat.damage_values import Damage
from rules.table.combat.grappling import held_by


async def leaves_no_defense(table: Table, attacker: Character, attack: Attack) -> bool:
    """Whether the targets are pinned in the attacker's grip. Some attacks allow no others."""
    needs_a_hold = "needs_a_hold" in attack.weapon.traits
    if not (attack.marks and (needs_a_hold or attacker.having(Stat.PINS))):
        return False
    is_held = {mark.morph_id for mark in attack.marks} <= set(await held_by(table, attacker))
    if needs_a_hold and not (is_held or attack.guard.none):
        raise Refusal(
            f"{attack.weapon.name} takes a hold on the target. Grapple first or, "
            "for someone helpless, add defense:no defense."
        )
    return is_held


def beheads(weapon: WeaponEntry, grade: Grade, target: Character, points: int) -> bool:
    """Whether it is a superior success that wounds, with an attack that then takes the head."""
    threshold = target.wound_threshold
    wounds = threshold is not None and points >= threshold
    return "beheads" in weapon.traits and grade.rank > 0 and wounds


async def infect(table: Table, weapon: WeaponEntry, ego_id: str) -> None:
    """Expose whoever an infectious attack has damaged. Only the GMs are told."""
    if weapon.infects:
        strain, vector = weapon.infects.strain, weapon.infects.vector
        target = await in_person(table, ego_id)
        await expose_to_virus(table, target, ExovirusSample(strain, ExovirusVector(vector)))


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
