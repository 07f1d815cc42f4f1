"""The ceilings that traits put on skills, aptitudes and Flex."""

from rules.core.characters.character import Character
from rules.core.characters.skills import aptitude_named, is_active

FLEX = "Flex"
_ACTIVE = "Active"


def trait_cap(character: Character, usual: int, name: str) -> int:
    """The usual cap on a skill, an aptitude ("COG") or `FLEX`, or a trait's if that is lower."""
    catalog = character.catalog
    held = filter(None, (catalog.traits.get(trait.name) for trait in character.ego.traits))
    caps = [entry.caps for entry in held if entry.caps]
    is_skill = name != FLEX and not aptitude_named(name)
    names = (name, _ACTIVE) if caps and is_skill and is_active(name, catalog) else (name,)
    return min([usual, *(each[n] for each in caps for n in names if n in each)])
