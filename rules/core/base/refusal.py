"""The one way that a rule says no."""

from collections.abc import Iterable, Mapping


class Refusal(Exception):
    """A plain-text reason that tells the user what to do. Only they see it; nothing is saved.

    It is shown as worded, so it names a character by `Character.name` or `Table.name_of`.
    """


class Misread(Refusal):
    """A refusal that points at one place in what the user typed."""

    def __init__(self, message: str, text: str, position: int) -> None:
        super().__init__(message)
        self.text = text
        self.position = position


def first_obstacle(obstacles: Mapping[str, object]) -> str:
    """The first of the reasons whose condition holds, or nothing."""
    return next((reason for reason, holds in obstacles.items() if holds), "")


def listed(words: Iterable[str], last: str = "and") -> str:
    """Words as a sentence lists them: "a, b and c"."""
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str) -> str:
    """A number with its noun: "1 wound", "2 wounds", "2 successes"."""
    if number == 1:
        return f"1 {noun}"
    return f"{number} {noun}{'es' if noun.endswith('s') else 's'}"
