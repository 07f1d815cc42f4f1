"""What a weapon's traits do to a target, besides its damage."""

from collections.abc import Callable

from rules.core.base.durations import MINUTE, TURN
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.terms import Aptitude, MorphKind
from rules.core.engine.table import Table
from rules.core.gear.entries import WeaponEntry
from rules.play.checks.check import Check, Modifier
from rules.play.checks.flow import Consequence
from rules.play.checks.grading import Grade
from rules.play.health.conditions import Ailment, is_helpless, is_immune, suffers
from rules.play.health.damage import WoundShock, in_person, som_check
from rules.play.health.hazards import set_alight
from rules.play.health.resisting import Affliction, Resisting, pain_check
from rules.play.health.shelter import armor_of, wears
from rules.table.combat.circumstances import SIZES
from rules.table.combat.grappling import Snaring
from rules.table.combat.shock import Shock, call_briskly

Forced = tuple[Check, Consequence] | None
_SHOCK_PROOF = 20
_ADHESIVE = -30
FOR_THE_GM = {
    "blinding": "Blinding: a REF Check, or blind for a turn and one more per superior failure.",
    "entangling": "Entangling: a REF Check, or grappled.",
    "pain": "Pain: a biomorph makes a WIL Check or flees, and is at −20 through the next turn.",
    "stun": "Stun: a SOM Check plus kinetic armor, or stunned a turn, +1 per superior failure.",
}
"""What to say of an attack that names no target."""


def ignites(weapon: WeaponEntry, grade: Grade) -> bool:
    return "ignites" in weapon.traits and grade.rank > 0


async def apply_weapon_traits(
    table: Table, ego_id: str, weapon: WeaponEntry, grade: Grade, *, wounded: bool
) -> None:
    """Call each check that the weapon forces. A wound has its own against falling."""
    if ignites(weapon, grade):
        await set_alight(table, await in_person(table, ego_id))
    for trait, force in _FORCED.items():
        if trait in weapon.traits and not (trait == "knockdown" and wounded):
            target = await in_person(table, ego_id)
            if not is_helpless(target) and (forced := force(target, weapon, grade)):
                await call_briskly(table, *forced)


def reflex_check(target: Character, label: str, *modifiers: Modifier) -> Check:
    return Check(target.id, Aptitude.REF, None, label, modifiers, at_home=True)


def _knockdown(target: Character, _: WeaponEntry, __: Grade) -> Forced:
    if is_immune(target, Ailment.PRONE) or suffers(target, Ailment.PRONE):
        return None
    fall = WoundShock(several=False, morph_id=target.sleeve.morph.id)
    return som_check(target, "Knockdown check"), fall


def _shock(target: Character, _: WeaponEntry, __: Grade) -> Forced:
    if target.sleeve.kind is not MorphKind.BIO or target.sleeve.is_swarm:
        return None
    modifiers = (
        Modifier("Energy armor", armor_of(target).energy),
        Modifier("Size", SIZES[target.sleeve.size]),
        Modifier("Shock Proof", _SHOCK_PROOF * wears(target, "shock_proof")),
    )
    return som_check(target, "Shock check", *modifiers), Shock(morph_id=target.sleeve.morph.id)


def _stun(target: Character, _: WeaponEntry, __: Grade) -> Forced:
    if is_immune(target, Ailment.STUNNED):
        return None
    size = SIZES[target.sleeve.size]
    armor = Modifier("Kinetic armor", armor_of(target).kinetic)
    check = som_check(target, "Stun check", armor, Modifier("Size", 30 * ((size > 0) - (size < 0))))
    return check, Resisting(
        (Affliction(Ailment.STUNNED, TURN, worsens=True),),
        on_fumble=(Affliction(Ailment.INCAPACITATED, TURN), Affliction(Ailment.STUNNED, MINUTE)),
        morph_id=target.sleeve.morph.id,
    )


def _blinding(target: Character, weapon: WeaponEntry, _: Grade) -> Forced:
    is_shaded = "swarm" not in weapon.traits and target.having(Stat.GLARE_PROOF)
    if is_shaded or is_immune(target, Ailment.BLINDED):
        return None
    return reflex_check(target, "Blinding check"), Resisting(
        (Affliction(Ailment.BLINDED, TURN, worsens=True),),
        on_fumble=(Affliction(Ailment.BLINDED),),
        morph_id=target.sleeve.morph.id,
    )


def _entangling(target: Character, weapon: WeaponEntry, grade: Grade) -> Forced:
    if is_immune(target, Ailment.GRAPPLED):
        return None
    tightness = -10 * grade.superior_successes
    escape = tightness + _ADHESIVE * ("adhesive" in weapon.traits)
    check = reflex_check(target, "Entangling check", Modifier("Attacker's superiors", tightness))
    return check, Snaring(escape, morph_id=target.sleeve.morph.id)


# Shock comes last, since it can leave nobody to make the others.
_FORCED: dict[str, Callable[[Character, WeaponEntry, Grade], Forced]] = {
    "knockdown": _knockdown,
    "blinding": _blinding,
    "entangling": _entangling,
    "pain": lambda target, _, __: pain_check(target),
    "stun": _stun,
    "shock": _shock,
}
