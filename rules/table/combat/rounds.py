"""What rounds and accessories do to an attack as it is declared."""

from msgspec.structs import replace

from rules.core.base.refusal import Refusal, counted
from rules.core.characters.terms import MorphKind
from rules.core.gear.dv import read_dv
from rules.core.gear.entries import Ammo, GearEntry
from rules.play.health.damage import in_person
from rules.play.items.fittings import STANDARD, Fittings, fittings_of, short_name
from rules.play.items.stock import used_up
from rules.table.combat.ammunition import arms_of, supply_for
from rules.table.combat.attacks import TargetBody
from rules.table.combat.circumstances import AttackDraft
from rules.table.combat.payloads import HALVED, draw_doses
from rules.table.combat.weapons import item_behind

_AIMS = ("Quick aim", "Full aim")
_PLAIN = {"kinetic": STANDARD, "railgun": "Railgun Ammo"}


async def apply_fittings(draft: AttackDraft, marks: list[TargetBody]) -> None:
    """Change an attack by what is in and on its weapon, and use up the rounds and doses."""
    table, weapon = draft.table, draft.shot.weapon
    fittings = fittings_of(weapon.fitted, table.catalog)
    for entry in fittings.accessories:
        if entry.accessory and entry.accessory.negates:
            _negate(draft, entry.accessory.negates, entry.name)
        if entry.accessory and entry.accessory.remark:
            draft.remark(f"{entry.name}: {entry.accessory.remark}")
    rounds = fittings.ammo or table.catalog.gear.get(_PLAIN.get(weapon.category, weapon.missiles))
    if rounds and draft.mode:
        _count(draft, rounds, draft.mode.fire.shots)
    if fittings.ammo and fittings.ammo.ammo:
        _flag_a_change(draft, fittings)
        await _fire(draft, short_name(fittings.ammo.name), fittings.ammo.ammo, marks)
    draft.character = await table.character(draft.roller.id)
    draw_doses(table, draft.roller, weapon)
    draft.character = await table.character(draft.roller.id)


async def _fire(draft: AttackDraft, name: str, ammo: Ammo, marks: list[TargetBody]) -> None:
    weapon, adds = draft.shot.weapon, [ammo.adds]
    traits = [*ammo.traits, *[HALVED] * ammo.halved]
    if ammo.adds_against_biomorphs or ammo.traits_against_biomorphs:
        kinds = {(await in_person(draft.table, mark.who.id)).sleeve.kind for mark in marks}
        if kinds == {MorphKind.BIO}:
            adds.append(ammo.adds_against_biomorphs)
            traits += ammo.traits_against_biomorphs
        elif not kinds or MorphKind.BIO in kinds:
            draft.remark(f"What {name} rounds do to biomorphs alone is the GM's to add.")
    if "armor_piercing" in traits and "armor_piercing" in weapon.traits:
        adds = []  # A second way to pierce armor counts for nothing, and costs nothing.
    draft.dice += (read_dv(dice, name) for dice in adds if dice)
    if "steady" in traits:
        _negate(draft, draft.shot.modifier.name, name)
    if ammo.homing:
        await _home_in(draft, name, ammo.homing, marks)
    damage = None if ammo.harmless else weapon.damage
    weapon = replace(weapon, damage=damage, traits=tuple(dict.fromkeys([*weapon.traits, *traits])))
    draft.shot = replace(draft.shot, weapon=weapon)


async def _home_in(draft: AttackDraft, name: str, bonus: int, marks: list[TargetBody]) -> None:
    arms, targets = await arms_of(draft.table, draft.roller), tuple(m.morph_id for m in marks)
    said = {modifier.name for modifier in draft.check.modifiers}
    is_locked = said.intersection(_AIMS) or (targets and set(targets) <= set(arms.last_targets))
    if is_locked and "Indirect fire" not in said and not draft.check.wounds_only:
        draft.add(name, bonus)
    draft.table.store.put(replace(arms, last_targets=targets))


def _negate(draft: AttackDraft, penalty: str, by: str) -> None:
    kept = tuple(m for m in draft.check.modifiers if m.name != penalty or m.value >= 0)
    if kept != draft.check.modifiers:
        draft.check = replace(draft.check, modifiers=kept)
        draft.remark(f"{by}: no penalty for {penalty.lower()}.")


def _count(draft: AttackDraft, rounds: GearEntry, shots: int) -> None:
    """Take rounds off a sheet that counts them. Those in the magazine are among them."""
    attacker = draft.roller
    if (supply := supply_for(attacker, rounds)) is None:
        return
    if supply.quantity < shots and rounds.ammo:
        raise Refusal(
            f"{attacker.name} has {counted(supply.quantity, 'round')} of {supply.name} left, "
            f"and that takes {shots}. /reload changes the rounds, as in “Holdout (Standard)”."
        )
    draft.table.store.put(used_up(attacker.holder, supply, shots))


def _flag_a_change(draft: AttackDraft, fittings: Fittings) -> None:
    """Warn of rounds that were named and never loaded."""
    item = item_behind(draft.roller, draft.shot.weapon)
    if item is None or fittings.ammo is None:
        return
    loaded = fittings_of(item.fitted, draft.table.catalog)
    selects = any(entry.accessory and entry.accessory.selects for entry in loaded.accessories)
    if fittings.ammo.name != (loaded.ammo.name if loaded.ammo else STANDARD) and not selects:
        draft.remark("⚠ Those rounds are not loaded: changing takes a complex action.")
