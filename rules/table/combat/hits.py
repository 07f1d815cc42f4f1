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
from rules.table.combat.attacks import Attack, AttackVerdict, Called, Protection, Struck, TargetBody
from rules.table.combat.damage_values import Damage, roll_damage
from rules.table.combat.protection import armor_of
from rules.table.combat.shock import apply_weapon_traits, call_briskly
from rules.table.combat.weapons import is_blast

LOST_PER_METER = 2
_ONLY_SWARMS = "EMP"
_LEFT_TO_THE_GM = {
    "blinding": "Blinding: a REF Check, or blind for a turn and one more per superior failure.",
    "entangling": "Entangling: a REF Check, or grappled.",
    "pain": "Pain: a biomorph makes a WIL Check or flees, and is at −20 through the next turn.",
    "stun": "Stun: a SOM Check plus kinetic armor, or stunned a turn, +1 per superior failure.",
}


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
    if not attack.dice:
        return None
    if attack.is_suppression:
        grade = Grade(success=True)
    parts = attack.dice
    if attack.size == "very small":
        parts = (Dv(flat=1, name="Very small attacker"),)
    elif (superiors := grade.superior_successes - bool(attack.called)) > 0:
        parts += (Dv(d6=superiors, name=counted(superiors, "superior")),)
    damage = roll_damage(parts, dice)
    if attack.size == "small":
        damage = damage.halved("Small attacker")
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
    attack, struck = blow.attack, replace(blow.told(result, defense), undefended=undefended)
    if struck.verdict in (AttackVerdict.MISSED, AttackVerdict.DEFENDED):
        table.tell(struck)
        return
    if (target := await target_of_blow(table, blow)) is None:
        return
    damage = blow.damage if blow.is_shared else damage_of(attack, result.grade, table.dice)
    struck = replace(struck, notes=notes_on(attack, result.grade) if blow.has_effects else ())
    wounds = 0
    if damage is None or _is_proof(target, attack):
        table.tell(struck)
    else:
        if blow.outside_by:
            weakened = damage.value - LOST_PER_METER * blow.outside_by
            damage = damage.becoming(weakened, f"{blow.mark.meters} m from the blast")
        if struck.verdict is AttackVerdict.GRAZED:
            damage = damage.halved("Dodged")
        armor = await _protection(table, target, attack, result.grade)
        struck = replace(struck, damage=damage, value=damage.value, protection=armor)
        stopped = half(armor.rating) if armor.halved_by else armor.rating
        injury = await injure(
            table, target, damage.value, stopped, lambda i: replace(struck, injury=i), call_briskly
        )
        wounds = injury.wounds
    if blow.has_effects:
        await apply_weapon_traits(table, target.id, attack.weapon, wounded=wounds > 0)


def notes_on(attack: Attack, grade: Grade) -> tuple[str, ...]:
    notes = [_LEFT_TO_THE_GM[trait] for trait in attack.weapon.traits if trait in _LEFT_TO_THE_GM]
    if attack.called and grade.rank < 1:
        notes.append("With no superior success, the called shot is an ordinary hit.")
    elif attack.called is Called.EFFECT:
        notes.append("The called shot comes off. The GM says what it does.")
    return tuple(notes)


def _is_proof(target: Character, attack: Attack) -> bool:
    """Whether a weapon can't harm the target.

    A swarm is the one kind of morph that has no Wound Threshold.
    """
    return attack.weapon.name.endswith(_ONLY_SWARMS) and target.wound_threshold is not None


async def _protection(table: Table, target: Character, attack: Attack, grade: Grade) -> Protection:
    kind = attack.weapon.armor_used
    armor = attack.guard.armor or armor_of(target)
    rating = {"energy": armor.energy, "kinetic": armor.kinetic, None: 0}[kind]
    if "armor_piercing" in attack.weapon.traits:
        return Protection(kind or "", rating, "armor-piercing")
    found_a_gap = attack.called is Called.ARMOR and grade.rank > 0
    return Protection(kind or "", rating, "called shot" if found_a_gap else "")
