"""What a weapon leaves in or on its target: a coating, gas, a capsule's dose, or a near miss."""

from functools import partial

from rules.core.characters.character import Character
from rules.core.dice import roll
from rules.core.engine.events import Notice
from rules.core.engine.table import Table
from rules.core.gear.entries import WeaponEntry
from rules.core.gear.substances import Application
from rules.play.checks.grading import Grade
from rules.play.drugs.doses import Dosage
from rules.play.drugs.exposure import expose, kept_out_by
from rules.play.health.damage import DamageTaken, in_person, injure, occupant
from rules.play.health.shelter import armor_of
from rules.play.items.fittings import fittings_of, ways_in, with_fittings
from rules.play.items.stock import supply_of, used_up
from rules.table.combat.attacks import Attack, TargetBody
from rules.table.combat.weapons import is_melee, item_behind
from rules.table.initiative.fight import fight_in

HALVED = "halved"  # The trait of a weapon whose rounds do half damage.


def draw_doses(table: Table, attacker: Character, weapon: WeaponEntry) -> None:
    """Take an attack's doses off a sheet that counts them, unless its weapon was filled before.

    A blade is coated by this, and stays so until it draws blood.
    """
    dose, item = fittings_of(weapon.fitted, table.catalog).dose, item_behind(attacker, weapon)
    if dose is None or (item and dose.name in item.fitted and not weapon.modes):
        return
    ego = attacker.holder
    if supply := supply_of(ego, dose.name):
        ego = used_up(ego, supply, weapon.doses)
    if item and is_melee(weapon):
        ego = ego.with_item(item, with_fittings(item, weapon.fitted, table.catalog))
    table.store.put(ego)


async def deliver(table: Table, attack: Attack, ego_id: str, *, drew_blood: bool) -> None:
    """Leave a target what a hit carries. A coating or a capsule has to do damage first."""
    weapon, fittings = attack.weapon, fittings_of(attack.weapon.fitted, table.catalog)
    if not (fittings.ammo or fittings.dose):
        return
    target, ways = await in_person(table, ego_id), ways_in(weapon, fittings)
    if fittings.ammo and fittings.ammo.ammo and (left := fittings.ammo.ammo.leaves):
        table.tell(
            Notice(f"{fittings.ammo.name} hits {target.ego.name}", (left,), (), (target.who,))
        )
    must_pierce = is_melee(weapon) or Application.INJECTED in ways
    if fittings.dose is None or (must_pierce and not drew_blood):
        return
    if is_melee(weapon) and not await _wipe(table, attack, fittings.dose.name):
        return
    if fittings.dose.substance is None:
        title = f"{fittings.dose.name} hits {target.ego.name}"
        table.tell(Notice(title, (fittings.dose.summary,), about=(target.who,)))
        return
    way = min(ways, key=lambda way: bool(kept_out_by(target, way)))
    dose = Dosage(fittings.dose.name, target.sleeve.morph.id, way)
    in_fight = await fight_in(table, table.channels[0]) is not None
    await expose(table, await in_person(table, ego_id), dose, in_fight=in_fight)


async def miss(table: Table, attack: Attack, marks: tuple[TargetBody, ...], grade: Grade) -> None:
    """Apply what a miss still does: proximity rounds burst, and a fumbled blade doses its user."""
    if is_melee(attack.weapon) and grade.is_critical_failure:
        await deliver(table, attack, attack.by.who.id, drew_blood=True)
    rounds = fittings_of(attack.weapon.fitted, table.catalog).ammo
    is_wide = not grade.success and (grade.superiors or grade.critical)
    if is_wide or not (rounds and rounds.ammo and rounds.ammo.on_a_miss):
        return
    burst = roll(rounds.ammo.on_a_miss, table.dice)
    for mark in marks:
        if target := await occupant(table, mark.morph_id):
            armor = (attack.guard.armor or armor_of(target)).kinetic
            shown = None if attack.by.who.alias else burst
            await injure(table, target, burst.total, armor, partial(DamageTaken, roll=shown))


async def _wipe(table: Table, attack: Attack, dose: str) -> bool:
    """Take the coating off a blade, and say whether it was still there to deliver."""
    attacker = await table.sleeved(await table.ego(attack.by.who.id))
    if (item := item_behind(attacker, attack.weapon)) is None:
        return True
    bare = with_fittings(item, tuple(name for name in item.fitted if name != dose), table.catalog)
    table.store.put(attacker.holder.with_item(item, bare))
    return dose in item.fitted
