"""The one pool that stands in for all four of an NPC's, shared by its group."""

from rules.core.base.records import Document


class Threat(Document):
    """A Threat pool."""

    rating: int
    spent: int = 0

    @property
    def caption(self) -> str:
        return "Threat pool"
