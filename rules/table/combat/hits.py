"""From the two rolls to the damage: who won, the dice, the armor and the wound."""

from msgspec.structs import replace

from rules.core.base.arithmetic import half
from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import counted
from rules.core.characters.character import Character
from rules.core.dice import Dice
from rules.core.engine.events import Event, Notice
from rules.core.engine.table import Table
from rules.core.gear.dv import Dv
from rules.play.checks.check import Check, TestResult
from rules.play.checks.flow import Consequence
from rules.play.checks.grading import Grade
from rules.play.checks.opposed import Opposed, Prize, winner
from rules.play.health.damage import injure
from rules.play.health.shelter import against_fire, armor_of, is_sealed
from rules.table.combat.attacks import Attack, AttackVerdict, Called, Protection, Struck, TargetBody
from rules.table.combat.called_shots import (
    apply_called_shot,
    called_note,
    comes_off,
    does_damage,
    spare_superiors,
)
from rules.table.combat.damage_values import Damage, roll_damage
from rules.table.combat.monsters import beheads, infect, is_diffuse, most_damage, special_rule
from rules.table.combat.payloads import HALVED, deliver, miss
from rules.table.combat.shock import call_briskly
from rules.table.combat.swarms import against_a_swarm, disrupted, disrupts, is_pinprick, is_pulse
from rules.table.combat.weapon_traits import FOR_THE_GM, apply_weapon_traits, ignites
from rules.table.combat.weapons import is_blast

LOST_PER_METER = 2
_ALIGHT = "Set on fire: 2d10 a turn, until /condition remove Burning."
_BEHEADED = "It takes the head, which kills at once."
_DISRUPTED = "The swarm is at a further −10 until it is repaired."


class Blow(Record):
    """An attack on one of its targets. `damage` is there if one roll serves them all."""

    attack: Attack
    mark: TargetBody
    is_shared: bool = False
    damage: Damage | None = None

    @property
    def outside_by(self) -> int:
        """The meters over which a blast has weakened."""
        weapon = self.attack.weapon
        whole_within = (weapon.radius_m or 0) if weapon.area == "uniform" else 0
        return max(0, self.mark.meters - whole_within) if is_blast(weapon) else 0

    @property
    def has_effects(self) -> bool:
        """A blast's knockdown, shock and the like stop at its radius."""
        radius = self.attack.weapon.radius_m
        return radius is None or self.mark.meters <= radius

    def verdict(self, result: TestResult, defense: TestResult | None) -> AttackVerdict:
        """A blast that has come this far has gone off, even if it went wide."""
        if not (result.grade.success or is_blast(self.attack.weapon)):
            return AttackVerdict.MISSED
        if defense is None or not defense.grade.success:
            return AttackVerdict.HIT
        if self.attack.weapon.area:
            return AttackVerdict.DEFENDED if self.attack.guard.sheltered else AttackVerdict.GRAZED
        return AttackVerdict.HIT if winner(result, defense) == 0 else AttackVerdict.DEFENDED

    def told(self, result: TestResult, defense: TestResult | None) -> Struck:
        shown, verdict = None if self.is_shared else result, self.verdict(result, defense)
        return Struck(self.attack.by, (self.mark.who,), verdict, shown, defense)


class Defended(Tagged, Prize):
    """An attack that meets a defense. A tie misses."""

    blow: Blow

    def worth(self, outcome: Opposed, index: int) -> tuple[int, ...]:
        verdict = self.blow.verdict(outcome.first, outcome.second)
        harm = {AttackVerdict.HIT: 2, AttackVerdict.GRAZED: 1}.get(verdict, 0)
        if self.blow.attack.called is Called.GRAPPLE and outcome.first.grade.rank < 1:
            harm = 0
        if index:
            return (-harm,)
        return harm, force(self.blow.attack, outcome.first.grade) if harm else 0

    def leads_to(self, outcome: Opposed) -> str:
        return self.blow.verdict(outcome.first, outcome.second).label

    def pending(self, outcome: Opposed) -> Event:
        deciding = outcome.deciding.who if outcome.deciding else None
        return replace(self.blow.told(outcome.first, outcome.second), deciding=deciding)

    async def award(self, table: Table, outcome: Opposed) -> None:
        await land(table, self.blow, outcome.first, outcome.second)


class Undefended(Tagged, Consequence):
    """An attack that has hit, and that a pool point may make hit harder."""

    blow: Blow
    why: str

    @property
    def stakes(self) -> str:
        return "A hit, with no defense. Each superior success adds 1d6 damage."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return result.grade.success, force(self.blow.attack, result.grade)

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        await land(table, self.blow, result, None, self.why)


def force(attack: Attack, grade: Grade) -> int:
    """How much a success's superiors or critical count for."""
    counts = (attack.dice or attack.called) and not attack.is_suppression
    return max(0, grade.rank) if counts else 0


def damage_of(attack: Attack, grade: Grade, dice: Dice) -> Damage | None:
    if not (attack.dice and does_damage(attack, grade)):
        return None
    if attack.is_suppression:
        grade = Grade(success=True)
    parts = attack.dice
    if attack.size == "very small":
        parts = (Dv(flat=1, name="Very small attacker"),)
    elif superiors := spare_superiors(attack, grade):
        parts += (Dv(d6=superiors, name=counted(superiors, "superior")),)
    damage = roll_damage(parts, dice)
    if HALVED in attack.weapon.traits:
        damage = damage.halved("Ammunition")
    if attack.size == "small":
        damage = damage.halved("Small attacker")
    if comes_off(attack, grade) is Called.DISARM:
        damage = damage.halved("Disarming")
    if grade.is_critical_success:
        damage = damage.becoming(2 * damage.value, "Critical, doubled")
    return damage


async def target_of_blow(table: Table, blow: Blow) -> Character | None:
    """Whom a blow lands on; None, and a word to say so, if they have left that body."""
    target = await table.at_home(await table.ego(blow.mark.who.id))
    if target.ego.is_active and target.morph and target.morph.id == blow.mark.morph_id:
        return target
    table.tell(Notice(f"{target.name} is no longer there to be hit", about=(target.who,)))
    return None


async def land(
    table: Table, blow: Blow, result: TestResult, defense: TestResult | None, undefended: str = ""
) -> None:
    struck = replace(blow.told(result, defense), undefended=undefended)
    if struck.verdict in (AttackVerdict.MISSED, AttackVerdict.DEFENDED):
        table.tell(struck)
        await miss(table, blow.attack, (blow.mark,), result.grade)
    elif target := await target_of_blow(table, blow):
        await strike(table, blow, target, struck, result.grade)


async def strike(table: Table, blow: Blow, target: Character, struck: Struck, grade: Grade) -> None:
    """Deal a hit's damage and tell it, and then apply all else that it does."""
    attack, wounds, points = blow.attack, 0, 0
    struck = replace(struck, notes=notes_on(attack, grade) if blow.has_effects else ())
    if damage := _reaching(table, blow, target, struck.verdict, grade):
        most = most_damage(target, attack.weapon, damage)
        armor = replace(_protection(target, attack, grade), at_most=most)
        struck = replace(struck, damage=damage, value=damage.value, protection=armor)
        stopped = half(armor.rating) if armor.halved_by else armor.rating
        stopped = stopped if most is None else max(stopped, damage.value - most)
        if target.sleeve.is_swarm and disrupts(attack.weapon):
            target = disrupted(target)
            struck = replace(struck, notes=(*struck.notes, _DISRUPTED))
        value = damage.value
        if beheads(attack.weapon, grade, target, value - stopped):
            value = max(value, stopped + target.death_rating - target.sleeve.morph.damage)
            struck = replace(struck, notes=(*struck.notes, _BEHEADED))
        injury = await injure(
            table, target, value, stopped, lambda i: replace(struck, injury=i), call_briskly
        )
        wounds, points = injury.wounds, injury.points
    else:
        table.tell(struck)
    if blow.has_effects:
        await apply_called_shot(table, target.id, attack, grade)
        await apply_weapon_traits(table, target.id, attack.weapon, grade, wounded=wounds > 0)
        await deliver(table, attack, target.id, drew_blood=points > 0)
    if points:
        await infect(table, attack.weapon, target.id)


def notes_on(attack: Attack, grade: Grade) -> tuple[str, ...]:
    untried = () if attack.marks else attack.weapon.traits
    notes = [FOR_THE_GM.get(trait, "") for trait in untried]
    notes += [called_note(attack, grade), _ALIGHT if ignites(attack.weapon, grade) else ""]
    return tuple(filter(None, [*notes, special_rule(attack)]))


def _reaching(
    table: Table, blow: Blow, target: Character, verdict: AttackVerdict, grade: Grade
) -> Damage | None:
    """The damage that reaches a target's armor."""
    weapon = blow.attack.weapon
    damage = blow.damage if blow.is_shared else damage_of(blow.attack, grade, table.dice)
    if damage and blow.outside_by:
        weakened = damage.value - LOST_PER_METER * blow.outside_by
        damage = damage.becoming(weakened, f"{blow.mark.meters} m from the blast")
    if target.sleeve.is_swarm:
        damage = against_a_swarm(damage, weapon, table.dice)
    elif is_pulse(weapon):
        return None
    elif damage and is_diffuse(target, weapon):
        damage = damage.halved("Invulnerable")
    return damage.halved("Dodged") if damage and verdict is AttackVerdict.GRAZED else damage


def _protection(target: Character, attack: Attack, grade: Grade) -> Protection:
    kind = attack.weapon.armor_used
    armor = attack.guard.armor or armor_of(target)
    rating = {"energy": armor.energy, "kinetic": armor.kinetic, None: 0}[kind]
    traits = attack.weapon.traits
    slips_past = "swarm" in traits and not is_sealed(target)
    if slips_past or (target.sleeve.is_swarm and is_pinprick(attack.weapon)):
        return Protection("", 0)
    rating += against_fire(target) if "fire" in traits else 0
    if "armor_piercing" in traits:
        return Protection(kind or "", rating, "armor-piercing")
    found_a_gap = comes_off(attack, grade) is Called.ARMOR
    return Protection(kind or "", rating, "called shot" if found_a_gap else "")
