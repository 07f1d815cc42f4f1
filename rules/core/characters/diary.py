"""An ego's diary, which users know as its journal."""

from collections.abc import Iterable
from enum import StrEnum, auto

from rules.core.base.records import Document, Record

MAX_ENTRY = 1000  # Characters.


class Heading(StrEnum):
    """What an entry is."""

    NOTE = auto()
    CLUE = auto()
    CONTACT = auto()


class DiaryEntry(Record):
    """Something written down at a game time. `author` is the user, for their erasure."""

    at: int
    text: str
    heading: Heading = Heading.NOTE
    lost: bool = False
    author: int | None = None

    @property
    def identity(self) -> tuple[int, str]:
        """What an entry has in common with its copies in forks, backups and files."""
        return self.at, self.text


class Diary(Document):
    """An ego's entries, in the order that they came to it. Its id is the ego's."""

    entries: tuple[DiaryEntry, ...] = ()

    @property
    def caption(self) -> str:
        return "The journal"

    @property
    def remembered(self) -> tuple[DiaryEntry, ...]:
        return tuple(entry for entry in self.entries if not entry.lost)

    def with_entries(self, entries: Iterable[DiaryEntry]) -> "Diary":
        """With those added, or put in the place of their copies."""
        joined = {entry.identity: entry for entry in (*self.entries, *entries)}
        return Diary(self.id, tuple(joined.values()))

    def lacks(self, entries: Iterable[DiaryEntry]) -> list[DiaryEntry]:
        """Those of which it has no copy, lost or not."""
        held = {entry.identity for entry in self.entries}
        return [entry for entry in entries if entry.identity not in held]
