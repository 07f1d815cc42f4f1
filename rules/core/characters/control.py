"""Which body an ego moves, and how."""

from enum import StrEnum, auto

from rules.core.base.records import Record


class ControlMode(StrEnum):
    """How an ego moves a morph."""

    SLEEVED = auto()
    GUEST = auto()  # Sleeved in it, under another ego who is its primary.
    POSSESSING = auto()
    JAMMING = auto()

    @property
    def is_remote(self) -> bool:
        """Whether the ego stays behind in a morph of its own."""
        return self in (ControlMode.POSSESSING, ControlMode.JAMMING)


class Control(Record):
    """An ego's hold on a morph."""

    morph_id: str
    mode: ControlMode = ControlMode.SLEEVED
