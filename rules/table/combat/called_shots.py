"""Called shots, and a grapple's first grab: what a superior success buys in place of damage."""

from msgspec.structs import replace

from rules.core.base.durations import TURN
from rules.core.characters.effects import Stat
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Modifier, TestResult
from rules.play.checks.grading import Grade
from rules.play.health.conditions import Ailment, condition_named, is_helpless, prolonged
from rules.play.health.damage import Bodily, in_person, som_check
from rules.play.health.resisting import Affliction, Resisted, Resisting
from rules.table.combat.ammunition import arms_of
from rules.table.combat.attacks import Attack, Called
from rules.table.combat.grappling import take_hold
from rules.table.combat.shock import call_briskly
from rules.table.combat.weapon_traits import reflex_check
from rules.table.combat.weapons import UNARMED

_NOTES = {
    Called.EFFECT: "The called shot comes off. The GM says what it does.",
    Called.KNOCKDOWN: "Knocked prone.",
    Called.REDIRECT: "Moved 2 m, as the attacker likes. At an edge, a REF Check at −30 holds on.",
    Called.GRAPPLE: "Grappled.",
}
_IN_PLACE_OF_DAMAGE = (Called.KNOCKDOWN, Called.REDIRECT)


class Disarming(Bodily):
    """A failure loses the weapon in hand."""

    @property
    def stakes(self) -> str:
        return "Disarmed on a failure."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        if result.grade.success:
            table.tell(Resisted(result, upshot="keeps hold"))
            return
        victim = await self.patient(table, check.ego_id)
        arms = await arms_of(table, victim)
        table.store.put(replace(arms, in_hand=arms.in_hand | {victim.id: UNARMED}))
        table.tell(Resisted(result, upshot=f"disarmed, the weapon {table.dice.die(10)} m away"))


def comes_off(attack: Attack, grade: Grade) -> Called | None:
    return attack.called if grade.rank > 0 else None


def does_damage(attack: Attack, grade: Grade) -> bool:
    if attack.called is Called.GRAPPLE:
        return grade.is_critical_success
    return attack.called not in _IN_PLACE_OF_DAMAGE or grade.rank != 1


def spare_superiors(attack: Attack, grade: Grade) -> int:
    """Those that are left to add damage. Some called shots have a use for the second as well."""
    if attack.called in (*_IN_PLACE_OF_DAMAGE, Called.DISARM):
        return 0
    return max(0, grade.superior_successes - bool(attack.called))


def called_note(attack: Attack, grade: Grade) -> str:
    if called := comes_off(attack, grade):
        return _NOTES.get(called, "")
    if attack.called is Called.GRAPPLE:
        return "With no superior success, there is no hold."
    return "With no superior success, the called shot is an ordinary hit." if attack.called else ""


async def apply_called_shot(table: Table, ego_id: str, attack: Attack, grade: Grade) -> None:
    target = await in_person(table, ego_id)
    morph_id = target.sleeve.morph.id
    match comes_off(attack, grade):
        case Called.KNOCKDOWN:
            table.save(prolonged(target, condition_named(table, Ailment.PRONE)))
        case Called.GRAPPLE:
            await take_hold(table, await table.character(attack.by.who.id), target)
        case Called.DISARM if not is_helpless(target):
            wrench = Modifier("Called shot", -60 if grade.rank > 1 else -30)
            check = som_check(target, "Grip check", wrench)
            await call_briskly(table, check, Disarming(morph_id=morph_id))
        case Called.BLIND if not (is_helpless(target) or target.having(Stat.GLARE_PROOF)):
            lasting, passing = Affliction(Ailment.BLINDED), Affliction(Ailment.BLINDED, 3 * TURN)
            glare = Resisting((lasting,), (passing,), morph_id=morph_id)
            await call_briskly(table, reflex_check(target, "Blinding check"), glare)
