"""Where to turn for the things that people try to set, and that are no field of a sheet."""

from rules.core.base.names import match
from rules.core.characters.terms import POOLS, Pool

_GEAR = "set the field Gear to a name from the catalog, or to one with its figures, as in"
_DERIVED = {
    "Initiative": "REF and INT",
    "Lucidity, LUC, Trauma Threshold, TT, Insanity Rating, IR": "WIL",
    "Wound Threshold, WT, Death Rating, DR": "Durability",
}
_ADVICE = {
    "Armor, Armour": f"Armor is gear: {_GEAR} “Plating 5/10”. Implanted armor goes in Ware.",
    "Weapon, Gun": f"A weapon is gear: {_GEAR} “Harpoon 3d10 SA”. An implant goes in Ware.",
    "Item, Inventory, Equipment": f"To add an item, {_GEAR} “Grin x3”.",
    "Rez, Rez Point, RP, XP": "A GM gives Rez with /rez award, and /rez spend spends it.",
    "Rep, Reputation": "Name the network as the field, such as c-rep.",
    "Skill, Aptitude": "Name the skill or aptitude itself as the field, such as Guns or WIL.",
    "Specialization": "Name the skill as the field, with a value such as “(Pistols)”.",
    "HP, Health, Hit Point": "Harm counts up in the fields Damage and Wounds.",
    **{
        names: f"That is worked out from {source}, with traits and ware. Set those instead."
        for names, source in _DERIVED.items()
    },
    **{
        pool.label: f"“{pool.label} left” sets the points left, and “Morph {pool.label}”"
        f"{' or “Ego Flex”' if pool is Pool.FLEX else ''} the pool's size."
        for pool in POOLS
    },
}
_BY_NAME = {name: advice for names, advice in _ADVICE.items() for name in names.split(", ")}


def advice_on(typed: str) -> str:
    """What to do in place of setting that. Empty for anything that is not foreseen."""
    name = match(typed, _BY_NAME) or match(typed.strip().lower().removesuffix("s"), _BY_NAME)
    return _BY_NAME[name] if name else ""
