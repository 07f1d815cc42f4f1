"""Weapons and armor, as a sheet and a suggestion word them."""

from rules.core.base.refusal import counted
from rules.core.characters.ego import Ego
from rules.core.engine.table import Table
from rules.core.gear.entries import WeaponEntry
from rules.play.health.shelter import armor_of
from rules.play.items.fittings import titled
from rules.play.sheets.sheet import Remark
from rules.table.combat.ammunition import arms_of
from rules.table.combat.weapons import weapons_of


def described(weapon: WeaponEntry, shots: int | None = None) -> str:
    """Such as "Medium Pistol · 2d10 · SA/BF/FA · 30 m · 16 shots"."""
    return " · ".join(filter(None, [titled(weapon.name, weapon.fitted), figures_of(weapon, shots)]))


def figures_of(weapon: WeaponEntry, shots: int | None = None) -> str:
    piercing = " AP" if "armor_piercing" in weapon.traits else ""
    parts = [
        weapon.damage and weapon.damage + piercing,
        "/".join(weapon.modes),
        weapon.range_m and f"{weapon.range_m} m",
        weapon.ammo and shots is not None and counted(shots, "shot"),
    ]
    return " · ".join(str(part) for part in parts if part)


async def note_on_sheet(table: Table, drawn: tuple[Ego, list[Remark]]) -> None:
    ego, remarks = drawn
    character = await table.sleeved(ego)
    if character.morph is None:
        return
    armor, arms = armor_of(character), await arms_of(table, character)
    if armor.energy or armor.kinetic:
        pieces = ", ".join(piece.name for piece in character.outfit.worn)
        rating = f"{armor.energy} energy, {armor.kinetic} kinetic"
        remarks.append(Remark("Armor", f"{rating}: {pieces}" if pieces else rating))
    remarks += (
        Remark("Weapons", described(weapon, arms.shots(character, weapon)))
        for weapon in weapons_of(character).values()
    )
