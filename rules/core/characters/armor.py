"""The armor that a morph has built in, and what is worn over it."""

import re
from collections.abc import Iterable, Iterator

from rules.core.base.records import Record
from rules.core.characters.body import Body
from rules.core.characters.catalog import Catalog
from rules.core.characters.terms import MorphKind
from rules.core.gear.entries import HOMEBREW, Armor, ArmorEntry
from rules.core.gear.items import Item

PER_EXTRA_LAYER = -20
OVERLOADED = -20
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
    is_mod: bool = False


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

    def has_on(self, armor: ArmorEntry) -> bool:
        """Whether armor that is in use is on: all is, but a layer that another has ousted."""
        return armor.stacks or any(piece.name == armor.name for piece in self.worn)

    def outweighs(self, limit: int) -> bool:
        """Whether it is too heavy for that limit. Only layered armor weighs anyone down."""
        return self.extra_layers > 0 and max(self.rating.energy, self.rating.kinetic) > limit

    def hindrance(self, som: int) -> int:
        """The modifier to physical actions."""
        return PER_EXTRA_LAYER * self.extra_layers + OVERLOADED * self.outweighs(som)


def outfit_of(body: Body | None, gear: Iterable[Item]) -> Outfit:
    """What a body has on. A second layer counts only once put on, so nobody is hindered unasked."""
    if body is None or body.kind is MorphKind.INFO:
        return Outfit()
    found = {piece.name: piece for item in gear if (piece := piece_of(item, body.catalog))}
    stated = found.pop(_STATED, None)
    worn = [*_built_in(body)]
    worn += (p for p in found.values() if p.worn or (p.worn is None and not p.is_layer))
    mods = sorted((p for p in worn if p.is_mod), key=lambda p: (bool(p.worn), p.energy + p.kinetic))
    worn = [piece for piece in worn if piece not in mods[:-1]]  # A body takes one at a time.
    unsaid = [piece for piece in found.values() if piece.worn is None and piece.is_layer]
    if unsaid and not any(piece.is_layer for piece in worn):
        worn.append(max(unsaid, key=lambda piece: piece.energy + piece.kinetic))
    return Outfit(
        tuple(sorted(worn, key=lambda piece: not piece.is_layer)),
        tuple(piece for piece in found.values() if piece not in worn),
        Armor(stated.energy, stated.kinetic) if stated else Armor(),
    )


def piece_of(item: Item, catalog: Catalog) -> Piece | None:
    armor = item.armor or catalog.armor.get(item.name)
    if not (armor and item.is_at_hand):
        return None
    return _piece(armor, item.label, worn=None if item.place is None else item.is_in_use)


def armor_on(line: str, catalog: Catalog) -> ArmorEntry | None:
    """Read a line of gear or ware: a name from the catalog, "Plating 5/10" or "Pads +1/+2"."""
    if rated := _RATED.fullmatch(line):
        return ArmorEntry(
            name=rated[1],
            book=HOMEBREW,
            category="armor",
            energy=int(rated[3]),
            kinetic=int(rated[4]),
            stacks=bool(rated[2]),
        )
    return catalog.armor.get(line)


def _piece(armor: ArmorEntry, line: str = "", *, worn: bool | None = None) -> Piece | None:
    if not (armor.energy or armor.kinetic):
        return None
    is_mod = armor.category == "mod"
    return Piece(armor.name, armor.energy, armor.kinetic, not armor.stacks, line, worn, is_mod)


def _built_in(body: Body) -> Iterator[Piece]:
    if frame := body.model.frame_armor:
        yield Piece("Frame", frame.energy, frame.kinetic, is_layer=True)
    block = body.morph.block
    if block and block.armor != Armor():
        yield Piece(_STATED, block.armor.energy, block.armor.kinetic, is_layer=False)
    uncounted = body.morph.ware if block else body.ware
    ware = {armor.name: armor for line in uncounted if (armor := armor_on(line, body.catalog))}
    yield from filter(None, map(_piece, ware.values()))
