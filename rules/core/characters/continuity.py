"""What an ego has been through, kept for as long as the ego is."""

from enum import StrEnum, auto

from rules.core.base.records import Document, Record


class Passage(StrEnum):
    """A kind of line in a continuity record."""

    BEGINNING = auto()
    BODY = auto()
    DEATH = auto()
    RESTORE = auto()
    FORK = auto()
    BACKUP = auto()
    MERGE = auto()
    ABSORPTION = auto()  # Merged into another.


class Crossing(Record):
    """One passage, as it is stored. `root` is its action, and `other` an ego's id."""

    at: int
    passage: Passage
    root: str = ""
    morph: str = ""
    other: str = ""
    private: bool = False  # Only its player and the GMs know.
    unnoticed: bool = False  # Only the GMs know.


class Continuity(Document):
    """An ego's crossings, oldest first, and the body that it was last seen in. Its id is the ego's.

    `origin` is whom it was copied from, which its lineage forgets when that ego is merged.
    """

    crossings: tuple[Crossing, ...] = ()
    origin: str = ""
    parted_after: int = 0  # How many crossings its origin had by then.
    body: str = ""
    is_dead: bool = False
    parted_privately: bool = False  # The channel was not told that it was copied.

    @property
    def caption(self) -> str:
        return ""

    @property
    def is_whole(self) -> bool:
        """Whether it goes back to the ego's first day. Release 0.1 kept none."""
        return bool(self.crossings) and self.crossings[0].passage is Passage.BEGINNING
