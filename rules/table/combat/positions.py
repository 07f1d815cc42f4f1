"""What the state of two fighters adds to an attack by one on the other, and to its defense."""

from collections.abc import Iterator

from rules.core.characters.character import Character
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Modifier
from rules.play.health.conditions import Ailment, suffers
from rules.table.combat.attacks import Attack
from rules.table.combat.circumstances import AttackDraft
from rules.table.combat.firing import CLOSE
from rules.table.combat.weapons import is_blast, is_melee

IN_A_GRAPPLE = -30


def attack_edges(draft: AttackDraft, targets: list[Character]) -> Iterator[Modifier]:
    """What holds against all the targets of one roll, and was not typed already."""
    weapon, shot = draft.shot.weapon, draft.shot
    if is_blast(weapon) or not (targets and all(suffers(t, Ailment.PRONE) for t in targets)):
        return
    if _has(draft.check, "Superior position" if is_melee(weapon) else "Prone target"):
        return
    secret = any(target.ego.alias for target in targets)
    if is_melee(weapon):
        if not suffers(draft.roller, Ailment.PRONE):
            yield Modifier("Prone target", 20, secret)
    elif shot.meters > CLOSE and shot.gravity:
        yield Modifier("Prone target", -10, secret)


async def defense_edges(table: Table, defender: Character, attack: Attack) -> list[Modifier]:
    edges = []
    if held := suffers(defender, Ailment.GRAPPLED):
        edges.append(Modifier(held.name, IN_A_GRAPPLE, held.secret or held.discreet))
    if is_melee(attack.weapon) and not suffers(defender, Ailment.PRONE):
        attacker = await table.sleeved(await table.ego(attack.by.who.id))
        is_typed = any(m.name == "Superior position" for m in attack.guard.modifiers)
        if suffers(attacker, Ailment.PRONE) and not is_typed:
            edges.append(Modifier("Prone attacker", 20, bool(attacker.ego.alias)))
    return edges


def _has(check: Check, name: str) -> bool:
    return any(modifier.name == name for modifier in check.modifiers)
