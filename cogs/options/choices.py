"""Ways of offering choices that several subjects use."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import TypeVar

from cogs.options.kinds import OneOf, Suggestions, among
from rules.core.base.names import fold

E = TypeVar("E", bound=StrEnum)


def members(kind: Iterable[E]) -> OneOf[E]:
    """An option that offers an enum's members, each shown as its value."""
    return OneOf({member.value: member for member in kind})


def labelled(labels: Mapping[E, str]) -> OneOf[E]:
    """An option that offers an enum's members, each shown as its label."""
    return OneOf(
        {member.value: member for member in labels},
        {member.value: label for member, label in labels.items()},
    )


def typed_or(typed: str, values: Iterable[str]) -> Suggestions:
    """What is typed comes first, so that Enter never swaps it for a value that contains it."""
    fitting = (value for value in values if fold(typed) in fold(value))
    return among("", dict.fromkeys([typed.strip(), *fitting]))
