"""Suggestions as Discord shows them, and the way back from a label to its value.

A command that is pasted, or edited after a suggestion was picked, carries the label. Every label
that differs from its value holds a mark, so text with none is taken as it is, with no look-up.
"""

import re
from collections.abc import Awaitable, Callable, Iterable, Iterator
from itertools import accumulate, count

from cogs.replies.layout import shorten

MAX_CHOICE = 100

Suggestions = Iterable[tuple[str, str]]  # Each a label, and the value that picking it sends.

_DETAIL = " · "  # What follows it, such as a rating or the shots left, changes with play.
_MARK = re.compile(rf"{_DETAIL}|: | \(|…$")
_NAME_WORDS = 8  # How many of a label's first words are tried as what had been typed.


def shown(suggestions: Suggestions) -> Iterator[tuple[str, str]]:
    """The suggestions that Discord takes, each under a label that leads back to its value."""
    values: dict[str, str] = {}
    for wording, value in suggestions:
        if not 0 < len(value) <= MAX_CHOICE:
            continue
        label = next(
            label
            for label in _numbered(wording.strip())
            if values.get(label, value) == value and (label == value.strip() or may_be_label(label))
        )
        if label not in values:
            values[label] = value
            yield label, value


def may_be_label(text: str) -> bool:
    return len(text) <= MAX_CHOICE and _MARK.search(text) is not None


async def value_of(text: str, suggest: Callable[[str], Awaitable[Suggestions]]) -> str:
    """What the suggestion with that label sends. Any other text is itself."""
    name = text.partition(_DETAIL)[0]
    is_outdated = False
    for typed in [*_beginnings(name), ""]:
        offered = dict(shown(await suggest(typed)))
        if text in offered.values() and typed != text:  # A real name, and no echo of the typing.
            return text
        if offered.get(text, text) != text:
            return offered[text]
        is_outdated |= any(
            label.startswith(name + _DETAIL) and label != value for label, value in offered.items()
        )
    if is_outdated and name != text:
        return name
    return _without_remark(text, await suggest(text))


def _numbered(wording: str) -> Iterator[str]:
    yield shorten(wording, MAX_CHOICE)
    for number in count(1 + may_be_label(shorten(wording, MAX_CHOICE))):
        suffix = f" ({number})"
        yield shorten(wording, MAX_CHOICE - len(suffix)) + suffix


def _beginnings(name: str) -> list[str]:
    words = name.split()[:_NAME_WORDS]
    return [typed.rstrip(":") for typed in accumulate(words, "{} {}".format)]


def _without_remark(text: str, suggestions: Suggestions) -> str:
    """Less a remark that the option adds to whatever is typed, such as “(new)”."""
    remarks = (label.removeprefix(text) for label, value in suggestions if value == text)
    return text.removesuffix(next(remarks, ""))
