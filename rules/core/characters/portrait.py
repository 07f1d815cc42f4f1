"""A picture of an ego, or of a morph."""

from rules.core.base.records import Document


class Portrait(Document):
    """A small WebP image. Its id is that of the ego or the morph that it shows."""

    image: bytes
    ego_id: str  # Whose it was when it was given.
    given_by: int

    @property
    def caption(self) -> str:
        return ""
