"""Attacks that meet no defense: a swarm's, a grappler's on their victim, and a killing blow."""

from msgspec.structs import replace

from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.terms import MorphKind
from rules.core.engine.events import Notice
from rules.core.engine.table import Table
from rules.core.gear.dv import Dv, summed
from rules.play.checks.check import Check, Modifier, TestResult
from rules.play.checks.flow import Consequence, roll_test
from rules.play.checks.grading import Grade
from rules.play.health.conditions import Ailment, is_defenseless
from rules.play.health.damage import HarmFelt, in_person, injure, occupant, som_check
from rules.play.health.resisting import Affliction, Resisting
from rules.table.combat.attacks import Attack, AttackVerdict, Struck, TargetBody
from rules.table.combat.circumstances import AttackDraft, Maneuver
from rules.table.combat.damage_values import roll_damage
from rules.table.combat.grappling import break_free, held_by, release, wrestling
from rules.table.combat.hits import Blow, strike, target_of_blow
from rules.table.combat.shock import call_briskly
from rules.table.combat.swings import Swing, swing
from rules.table.initiative.fight import fight_in

_PLAIN = Grade(success=True)


class Executing(Tagged, Consequence):
    """A careful attack on someone who can do nothing about it."""

    attack: Attack

    @property
    def stakes(self) -> str:
        return "A success kills. A failure does the most damage that the weapon can."

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        attack, mark = self.attack, self.attack.marks[0]
        if (target := await target_of_blow(table, Blow(attack, mark))) is None:
            return
        struck = Struck(attack.by, (mark.who,), AttackVerdict.HIT, result)
        if result.grade.success:
            fatal = max(0, target.death_rating - target.sleeve.morph.damage)
            struck = replace(struck, notes=("A killing blow.",), value=fatal)
            await injure(table, target, fatal, 0, lambda injury: replace(struck, injury=injury))
            return
        dv = summed(attack.dice)
        most = Dv(flat=max(0, 10 * dv.d10 + 6 * dv.d6 + dv.flat), name="Full damage")
        blow = Blow(attack, mark, is_shared=True, damage=roll_damage((most,), table.dice))
        await strike(table, blow, target, struck, _PLAIN)


async def carry_out(table: Table, draft: AttackDraft, swings: tuple[Swing, ...]) -> None:
    """Make an attack, in the usual way unless its weapon or its extras call for another."""
    attacker, maneuver = await table.character(draft.roller.id), draft.maneuver
    if maneuver in (Maneuver.BREAK_FREE, Maneuver.REVERSE):
        await break_free(table, attacker, draft.spend, reverses=maneuver is Maneuver.REVERSE)
    elif maneuver is Maneuver.EXECUTE:
        await _require_helpless(table, draft, swings)
        check, attack = swings[0].check, swings[0].attack
        await roll_test(table, check, Executing(attack), draft.spend, about=attack.egos)
    elif maneuver:
        await _use_hold(table, attacker, maneuver, swings[0].attack)
    elif "swarm" in draft.shot.weapon.traits:
        await _engulf(table, attacker, [each.attack for each in swings])
    elif "no_defense" in draft.shot.weapon.traits:
        await _land_on_all(table, [each.attack for each in swings])
    else:
        await swing(table, swings, draft.spend)


async def _require_helpless(table: Table, draft: AttackDraft, swings: tuple[Swing, ...]) -> None:
    attack = swings[0].attack
    if len(swings) > 1 or len(attack.marks) != 1 or not attack.dice or attack.called:
        raise Refusal(
            "A killing blow takes one target, a weapon that does damage, and no called shot."
        )
    target = await in_person(table, attack.marks[0].who.id)
    if not (is_defenseless(target) or attack.guard.none) or target.sleeve.is_swarm:
        raise Refusal(
            "A killing blow needs a helpless target that is no swarm. "
            "For a sleeper, a GM adds defense:no defense."
        )
    if not (is_defenseless(target) or table.controls(target.ego)):
        raise Refusal("Only a GM can say that they are helpless.")
    fight = await fight_in(table, table.channels[0])
    if fight and fight.current and draft.roller.id in fight.present:
        raise Refusal("A fight leaves no time for a killing blow. An attack meets no defense.")


async def _land_unopposed(table: Table, attack: Attack, mark: TargetBody) -> None:
    blow = Blow(attack, mark)
    if target := await target_of_blow(table, blow):
        struck = Struck(attack.by, (mark.who,), AttackVerdict.HIT, None)
        await strike(table, blow, target, struck, _PLAIN)


async def _land_on_all(table: Table, attacks: list[Attack]) -> None:
    if not attacks[0].marks:
        raise Refusal("That hits everyone inside it, with no roll. Name them as the target.")
    for attack in attacks:
        for mark in attack.marks:
            await _land_unopposed(table, attack, mark)


async def _engulf(table: Table, swarm: Character, attacks: list[Attack]) -> None:
    """Hit everyone inside a swarm, at a cost of 1 damage to it for each."""
    await _land_on_all(table, attacks)
    swarm = await table.character(swarm.id)
    await injure(table, swarm, len(attacks), 0, lambda injury: HarmFelt(injury, "lost mites"))


async def _use_hold(table: Table, holder: Character, maneuver: Maneuver, attack: Attack) -> None:
    named = [mark.morph_id for mark in attack.marks]
    held = [m for m in await held_by(table, holder) if m in named or not named]
    if not (held and (victim := await occupant(table, held[0]))):
        raise Refusal("That takes a hold on them. Get one with extras:grapple.")
    morph_id = held[0]
    if maneuver is Maneuver.LET_GO:
        await release(table, morph_id)
        table.tell(Notice(f"{holder.name} lets go", about=(holder.who,)))
    elif maneuver is Maneuver.CRUSH:
        mark = TargetBody(victim.who, morph_id)
        await _land_unopposed(table, replace(attack, marks=(mark,)), mark)
    elif maneuver is Maneuver.THROW:
        check = await wrestling(table, victim, "Resisting a throw", Modifier("Held", -30))
        await call_briskly(table, check, Resisting((Affliction(Ailment.PRONE),), morph_id=morph_id))
    elif victim.sleeve.kind is MorphKind.BIO:
        choking = Resisting((Affliction(Ailment.UNCONSCIOUS),), morph_id=morph_id)
        await call_briskly(table, som_check(victim, "Resisting a choke"), choking)
    else:
        raise Refusal("Only a biomorph can be choked.")
