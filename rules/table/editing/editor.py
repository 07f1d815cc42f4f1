"""What every field of a sheet has in common."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rules.core.characters.character import Character
from rules.core.engine.events import Change

Edited = tuple[Character, Change | str]  # The character afterwards, and what to say of it.


@dataclass(frozen=True)
class Editor:
    """How one field reads what was typed, and the values that autocomplete offers for it."""

    change: Callable[[Character, str], Edited]
    values: Callable[[Character], Iterable[str]] = lambda _: ()


def means_nothing(typed: str) -> bool:
    return typed.lower() in ("none", "remove", "untrained")
