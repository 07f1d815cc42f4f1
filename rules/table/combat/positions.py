"""What the state of two fighters adds to an attack by one on the other, and to its defense."""

from contextlib import suppress

from rules.core.base.arithmetic import clamp
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.table import Table
from rules.play.checks.check import Modifier
from rules.play.health.conditions import Ailment, is_immune, suffers
from rules.table.combat.ammunition import in_hand
from rules.table.combat.attacks import Attack, Called
from rules.table.combat.circumstances import SIZES, AttackDraft
from rules.table.combat.firing import CLOSE
from rules.table.combat.grappling import held_by
from rules.table.combat.weapons import extra_pairs_of_limbs, is_blast, is_melee, weapon_named

IN_A_GRAPPLE = -30
MAX_REACH = 30


async def reach_over(table: Table, draft: AttackDraft, targets: list[Character]) -> int:
    """By how much a melee attacker outreaches their target. Below 0, the target has the edge."""
    if not is_melee(draft.shot.weapon):
        return 0
    if draft.reach is not None:
        return draft.reach
    is_grab = draft.called is Called.GRAPPLE
    reach = 0 if is_grab else draft.shot.weapon.reach_bonus + 10 * _sizes_above(draft, targets)
    for target in targets:
        with suppress(Refusal):  # They have no weapon, or not the one that they last used.
            reach -= weapon_named(target, await in_hand(table, target)).reach_bonus
    return clamp(reach, -MAX_REACH, MAX_REACH)


def attack_edges(draft: AttackDraft, targets: list[Character], reach: int) -> list[Modifier]:
    """What holds against all the targets of one roll, and was not typed already."""
    edges = {"Reach": max(0, reach), "Prone target": _for_lying_down(draft, targets)}
    if draft.called and any(target.sleeve.is_swarm for target in targets):
        raise Refusal("A swarm can't be grappled, and has no spot for a called shot.")
    if draft.called is Called.GRAPPLE:
        edges |= _grab(draft, targets)
    secret = any(target.ego.alias for target in targets)
    return [Modifier(name, value, secret) for name, value in edges.items() if value]


async def defense_edges(table: Table, defender: Character, attack: Attack) -> list[Modifier]:
    attacker = await table.sleeved(await table.ego(attack.by.who.id))
    typed, secret = {m.name for m in attack.guard.modifiers}, bool(attacker.ego.alias)
    edges = []
    held = suffers(defender, Ailment.GRAPPLED) or suffers(defender, Ailment.GRAPPLING)
    if held and not await _are_locked(table, attacker, defender):
        edges.append(Modifier(held.name, IN_A_GRAPPLE, held.secret or held.discreet))
    if attack.reach < 0 and "Reach" not in typed:
        edges.append(Modifier("Reach", -attack.reach, secret))
    is_above = suffers(attacker, Ailment.PRONE) and not suffers(defender, Ailment.PRONE)
    if is_melee(attack.weapon) and is_above and "Superior position" not in typed:
        edges.append(Modifier("Prone attacker", 20, secret))
    return edges


def _for_lying_down(draft: AttackDraft, targets: list[Character]) -> int:
    shot, typed = draft.shot, {modifier.name for modifier in draft.check.modifiers}
    if is_blast(shot.weapon) or not (targets and all(suffers(t, Ailment.PRONE) for t in targets)):
        return 0
    if is_melee(shot.weapon):
        return 0 if "Superior position" in typed or suffers(draft.roller, Ailment.PRONE) else 20
    return -10 if shot.meters > CLOSE and shot.gravity and "Prone target" not in typed else 0


def _sizes_above(draft: AttackDraft, targets: list[Character]) -> int:
    """By how many sizes the attacker is the larger."""
    order, own = list(SIZES), draft.roller.sleeve.size
    other = draft.target_size or next((target.sleeve.size for target in targets), own)
    return order.index(own) - order.index(other)


def _grab(draft: AttackDraft, targets: list[Character]) -> dict[str, int]:
    attacker, sizes = draft.roller, _sizes_above(draft, targets)
    if attacker.sleeve.is_swarm or any(is_immune(t, Ailment.GRAPPLED) for t in targets):
        raise Refusal("There is no getting a hold with that body, or on that one.")
    if sizes < -1:
        raise Refusal("They are too large to grapple.")
    own = extra_pairs_of_limbs(attacker.sleeve)
    pairs = sum(own - extra_pairs_of_limbs(target.sleeve) for target in targets)
    return {"Size in a grapple": 20 * sizes, "Limbs": 20 * clamp(pairs, -1, 1)}


async def _are_locked(table: Table, one: Character, other: Character) -> bool:
    """Whether either has hold of the other."""
    if not (one.morph and other.morph):
        return False
    return other.morph.id in await held_by(table, one) or one.morph.id in await held_by(
        table, other
    )
