"""The armor that a morph has built in, and what is worn over it."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rules.core.base.records import Record
from rules.core.characters.body import Body
from rules.core.characters.catalog import Armor, Catalog
from rules.core.characters.terms import MorphKind

PER_EXTRA_LAYER = -20
OVERLOADED = -20
WORN, STOWED = " (worn)", " (stowed)"
_STATED = "Armor"  # A line such as "Armor 6/12" is a whole rating, as a stat block prints it.
_RATED = re.compile(r"(.*\S) (\+?)([0-9]{1,3})/\+?([0-9]{1,3})")


class Piece(Record):
    """One item of armor. `worn` is None until its owner says, and `line` is empty if built in."""

    name: str
    energy: int
    kinetic: int
    is_layer: bool
    line: str = ""
    worn: bool | None = None


class Outfit(Record):
    """What is on, what is only carried, and any rating that is stated outright."""

    worn: tuple[Piece, ...] = ()
    carried: tuple[Piece, ...] = ()
    stated: Armor = Armor()

    @property
    def rating(self) -> Armor:
        return Armor(
            max(self.stated.energy, sum(piece.energy for piece in self.worn)),
            max(self.stated.kinetic, sum(piece.kinetic for piece in self.worn)),
        )

    @property
    def extra_layers(self) -> int:
        return max(0, sum(piece.is_layer for piece in self.worn) - 1)

    def outweighs(self, limit: int) -> bool:
        """Only layered armor weighs anyone down."""
        return self.extra_layers > 0 and max(self.rating.energy, self.rating.kinetic) > limit

    def hindrance(self, som: int) -> int:
        """The modifier to physical actions."""
        return PER_EXTRA_LAYER * self.extra_layers + OVERLOADED * self.outweighs(som)


def outfit_of(body: Body | None, gear: Iterable[str]) -> Outfit:
    """A second layer counts only once it is put on, so that nobody is hindered unasked."""
    if body is None or body.kind is MorphKind.INFO:
        return Outfit()
    found = {piece.name: piece for line in gear if (piece := piece_on(line, body.catalog))}
    stated = found.pop(_STATED, None)
    worn = [*_built_in(body)]
    worn += (p for p in found.values() if p.worn or (p.worn is None and not p.is_layer))
    unsaid = [piece for piece in found.values() if piece.worn is None and piece.is_layer]
    if unsaid and not any(piece.is_layer for piece in worn):
        worn.append(max(unsaid, key=lambda piece: piece.energy + piece.kinetic))
    return Outfit(
        tuple(sorted(worn, key=lambda piece: not piece.is_layer)),
        tuple(piece for piece in found.values() if piece not in worn),
        Armor(stated.energy, stated.kinetic) if stated else Armor(),
    )


def is_dressed_by_choice(gear: Iterable[str]) -> bool:
    """Only then can there be layers, and every test asks, so this spares reading the catalog."""
    return any(line.endswith(WORN) for line in gear)


def piece_on(line: str, catalog: Catalog) -> Piece | None:
    """Read a line of gear: a name from the catalog, "Plating 5/10" or "Pads +1/+2"."""
    text = line.removesuffix(WORN).removesuffix(STOWED)
    worn = None if text == line else line.endswith(WORN)
    if rated := _RATED.fullmatch(text):
        return Piece(rated[1], int(rated[3]), int(rated[4]), not rated[2], text, worn)
    entry = catalog.armor.get(text)
    if entry and (entry.energy or entry.kinetic):
        return Piece(entry.name, entry.energy, entry.kinetic, not entry.stacks, text, worn)
    return None


def _built_in(body: Body) -> Iterator[Piece]:
    if frame := body.model.frame_armor:
        yield Piece("Frame", frame.energy, frame.kinetic, is_layer=True)
    ware = {piece.name: piece for line in body.ware if (piece := piece_on(line, body.catalog))}
    yield from (replace(piece, line="") for piece in ware.values())
