"""What a character's armor keeps out."""

from rules.core.characters.armor import piece_of
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.gear.entries import Armor

_FIREPROOF = 8


def armor_of(character: Character) -> Armor:
    rating = character.outfit.rating
    return Armor(rating.energy + character.bonus(Stat.ARMOR_ENERGY), rating.kinetic)


def wears(character: Character, trait: str) -> bool:
    """Whether they have on armor with that trait. A mod with no rating is on unless put away."""
    catalog, worn = character.catalog, character.outfit.worn
    for item in character.gear:
        if (armor := item.armor or catalog.armor.get(item.name)) and trait in armor.traits:
            piece = piece_of(item, catalog)
            if piece in worn if piece else item.is_in_use:
                return True
    return False


def is_sealed(character: Character) -> bool:
    return wears(character, "sealed")


def against_fire(character: Character) -> int:
    """The armor that counts against fire alone, even where no other does."""
    return _FIREPROOF * wears(character, "fireproof")
