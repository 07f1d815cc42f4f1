"""An item: gear as a character has it."""

from enum import StrEnum, auto

from msgspec.structs import replace

from rules.core.base.records import Record
from rules.core.base.refusal import counted
from rules.core.gear.entries import ArmorEntry, Unit, WeaponEntry


class Place(StrEnum):
    """Where an item is. What is digital is with the ego, whichever morph that is in."""

    WORN = auto()
    CARRIED = auto()
    STASHED = auto()
    DIGITAL = auto()


MARKS = {
    Place.WORN: " (worn)",
    Place.CARRIED: " (stowed)",
    Place.STASHED: " (stashed)",
    Place.DIGITAL: " (digital)",
}
"""How a line of a sheet says where its item is."""


class Item(Record):
    """So many of one thing. Its stats are the catalog's for its name, unless they were typed."""

    name: str
    quantity: int = 1
    unit: Unit | None = None
    place: Place | None = None  # None until its owner says: then it is used wherever it helps.
    rounds: dict[str, int] = {}  # What is left in each magazine that has been used.
    weapon: WeaponEntry | None = None
    armor: ArmorEntry | None = None
    spelling: str = ""  # What its owner calls it, with any stats, where that is not its name.
    written: str = ""  # Its whole line, where that says more than the label.
    fitted: tuple[str, ...] = ()  # A weapon's ammunition, dose and accessories.

    @property
    def label(self) -> str:
        return self.spelling or self.name

    @property
    def line(self) -> str:
        """The item as a sheet lists it: the text that it came from, until it is used or moved."""
        return self.written or self.label

    @property
    def tallied(self) -> str:
        """The label and how many there are, such as "Grin (3 doses)"."""
        spelled = self.unit and self.unit not in (Unit.GRENADE, Unit.MISSILE)
        count = counted(self.quantity, str(self.unit)) if spelled else str(self.quantity)
        return f"{self.label} ({count})" if self.unit or self.quantity != 1 else self.label

    @property
    def is_at_hand(self) -> bool:
        return self.place is not Place.STASHED

    @property
    def is_in_use(self) -> bool:
        """Whether it is worn or running."""
        return self.place not in (Place.CARRIED, Place.STASHED)

    def with_quantity(self, quantity: int) -> "Item":
        return replace(self, quantity=quantity)._rewritten()

    def at(self, place: Place | None) -> "Item":
        return replace(self, place=place)._rewritten()

    def with_fitted(self, fitted: tuple[str, ...], label: str) -> "Item":
        spelling = "" if label == self.name else label
        return replace(self, fitted=fitted, spelling=spelling)._rewritten()

    def _rewritten(self) -> "Item":
        return replace(self, written=self.tallied + (MARKS[self.place] if self.place else ""))


def lines_of(gear: tuple[Item, ...]) -> tuple[str, ...]:
    return tuple(item.line for item in gear)
