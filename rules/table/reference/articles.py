"""What can be looked up: an article on a mechanic, or on an entry of the catalog."""

import re
from collections.abc import Mapping

from rules.core.base.records import Record

RULE = "rule"  # The kind of an article on a mechanic.
BOOKS = {
    "EP2": "Eclipse Phase, Second Edition",
    "CO": "Character Options",
    "FC": "Flexbot Confidential",
    "MS": "Multiplicity & Synthesis",
}

CommandIds = Mapping[str, int]  # Discord's id for each top-level command, where it is known.

_CALL = re.compile(r"/([a-z]+(?: [a-z-]+(?= |$))?)(?: ([a-z_0-9]+:\S.*))?")


class CommandCall(Record):
    """A command, with any options as they would be typed."""

    command: str
    options: str = ""

    @classmethod
    def read(cls, text: str) -> "CommandCall":
        """Read a call such as "/stress test sv:1d6"."""
        found = _CALL.fullmatch(text)
        if found is None:
            raise ValueError(f"“{text}” is not a command followed by options")
        return cls(found[1], found[2] or "")

    @property
    def root(self) -> str:
        return self.command.partition(" ")[0]

    def __str__(self) -> str:
        return f"/{self.command} {self.options}".strip()


class Grid(Record):
    """A table. The first cell of a row names it, and an empty cell does not apply."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Fact(Record):
    """One figure of an entry, such as DUR 50."""

    label: str
    value: str


class Heading(Record):
    """An article as a list names it. What the bot adds to the game has no book."""

    name: str
    kind: str
    book: str = ""
    page: int | None = None

    @property
    def citation(self) -> str:
        return f"{self.book} p. {self.page}" if self.page else self.book


class Article(Record):
    """All that is said of one thing. Each group of `facts` reads as one line."""

    heading: Heading
    aliases: tuple[str, ...] = ()
    facts: tuple[tuple[Fact, ...], ...] = ()
    lines: tuple[str, ...] = ()
    grids: tuple[Grid, ...] = ()
    calls: tuple[CommandCall, ...] = ()
    readings: tuple[str, ...] = ()
    left_to_gm: tuple[str, ...] = ()
    see: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.heading.name


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
