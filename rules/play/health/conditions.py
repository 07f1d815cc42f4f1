"""The conditions that harm leaves a character in."""

from rules.core.characters.character import Character
from rules.core.characters.effects import Condition, Stat

UNCONSCIOUS = Condition("Unconscious", key="unconscious", bodily=True)
_INCAPACITATED = "incapacitated"


def incapacitated(until: int) -> Condition:
    return Condition("Incapacitated", until=until, key=_INCAPACITATED, bodily=True)


def stunned(until: int) -> Condition:
    """Being stunned: -30 to physical actions in all, and -10 to the rest."""
    effects = {Stat.ALL_TESTS.value: -10, Stat.PHYSICAL_ACTIONS.value: -20}
    return Condition("Stunned", effects, until, key="stunned", bodily=True)


def prolonged(character: Character, condition: Condition) -> Character:
    """With that condition, unless they have it already for longer."""
    held = character.condition(condition.key)
    if held and (held.until is None or (condition.until and held.until > condition.until)):
        return character
    return character.with_condition(condition)


def is_helpless(character: Character) -> bool:
    """Whether they can take no action, and so make no defense."""
    return character.is_down or any(map(character.condition, (UNCONSCIOUS.key, _INCAPACITATED)))
