"""A fragile weapon, and the superior failure that breaks it."""

from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.table import Table
from rules.core.gear.entries import WeaponEntry
from rules.play.checks.grading import Grade
from rules.table.combat.attacks import Attack
from rules.table.combat.weapons import item_behind


async def strain_weapon(table: Table, attack: Attack, grade: Grade) -> tuple[str, ...]:
    """Break the weapon if the roll does, and return what is to be said of it."""
    if "fragile" not in attack.weapon.traits or not grade.superior_failures:
        return ()
    attacker = await table.sleeved(await table.ego(attack.by.who.id))
    if (item := item_behind(attacker, attack.weapon)) and item.quantity:
        table.store.put(attacker.holder.with_item(item, item.with_quantity(item.quantity - 1)))
    return ("The weapon breaks.",)


def require_unbroken(attacker: Character, weapon: WeaponEntry) -> None:
    item = item_behind(attacker, weapon) if "fragile" in weapon.traits else None
    if item and not item.quantity:
        raise Refusal(f"{attacker.name}'s {weapon.name} is broken.")
