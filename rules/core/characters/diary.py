"""An ego's diary, which users know as its journal."""

from collections.abc import Iterable
from enum import StrEnum, auto

from rules.core.base.names import clean
from rules.core.base.records import Document, Record
from rules.core.base.refusal import Refusal

MAX_ENTRY = 1000  # Characters.
MAX_ENTRIES = 2000
MAX_TEXT = 500_000  # Bytes of all entries, so that a sheet file holds them, even after merges.


class EntryKind(StrEnum):
    """What an entry is."""

    NOTE = auto()
    CLUE = auto()
    CONTACT = auto()


class DiaryEntry(Record):
    """Something written down at a game time. `author` is the user, for their erasure."""

    at: int
    text: str
    heading: EntryKind = EntryKind.NOTE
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

    def require_room(self) -> None:
        """Refuse more writing. A merge is never refused, since no rule destroys an entry."""
        size = sum(len(entry.text.encode()) for entry in self.entries)
        if len(self.entries) > MAX_ENTRIES or size > MAX_TEXT:
            raise Refusal(
                f"A journal holds {MAX_ENTRIES:,} entries and {MAX_TEXT // 1000} kB of text."
            )


def entry_text(typed: str) -> str:
    """An entry as it is kept: in lines, not empty and not too long."""
    clean(typed, "entry", MAX_ENTRY)
    return "\n".join(clean(line, "line", MAX_ENTRY) for line in typed.splitlines() if line.strip())
