"""A Foundry actor's morphs, told apart from what their models come with."""

from collections import Counter
from dataclasses import dataclass, field

from msgspec.structs import replace

from data.sheets.yaml_format import EXTRA_COPY
from rules.core.base.names import fold, match
from rules.core.base.shelves import E, Shelf
from rules.core.characters.catalog import Catalog
from rules.core.characters.ego import Trait
from rules.core.characters.homebrew import spelled
from rules.core.characters.terms import MorphKind, Pool

_SAME_STEM = 6  # Letters: "Aggression" is the catalog's "Aggressiveness".


@dataclass(frozen=True, slots=True)
class Bonus:
    """An effect that Foundry applies. One with no source was typed into the sheet."""

    source: str
    effect: str
    amount: int
    of_morph: bool = False
    passing: bool = False


@dataclass
class MorphDraft:
    """A morph with the file's own numbers, which may or may not count its ware."""

    catalog: Catalog
    model: str
    kind: MorphKind | None
    durability: int
    pools: dict[Pool, int]
    damage: int = 0
    wounds: int = 0
    ware: list[str] = field(default_factory=list)
    traits: list[Trait] = field(default_factory=list)
    bonuses: list[Bonus] = field(default_factory=list)  # Only while it is in storage.

    def add_ware(self, name: str, *, once: bool = False) -> str:
        name = catalog_name(name, self.catalog.ware)
        if not (once and self._family(name) in map(self._family, self.ware)):
            self.ware.append(name)
        return name

    def comes_with(self, name: str) -> bool:
        """Whether that is the model's size or natural attack, which Foundry holds as items."""
        entry = self.catalog.morphs.get(self.model)
        return bool(entry and match(name, [f"{entry.size} size", *entry.natural_attacks]))

    def block(self) -> dict[str, object]:
        """The morph as a sheet file gives it, less its numbers. Foundry lists stock parts too."""
        entry = self.catalog.morphs.get(self.model)
        stock = entry.traits if entry else ()
        traits = (_as_stock(trait, stock) for trait in self.traits)
        return {
            "model": self.model,
            "kind": None if entry else self.kind,
            "ware": self._added_ware(entry.ware if entry else ()),
            "traits": [trait_line(trait) for trait in traits if trait not in stock],
            "damage": self.damage,
            "wounds": self.wounds,
        }

    def _added_ware(self, stock: tuple[str, ...]) -> list[str]:
        unlisted = Counter(map(self._family, stock))
        added = []
        for name in self.ware:
            family = self._family(name)
            if unlisted[family]:
                unlisted[family] -= 1
            else:
                added.append(name + EXTRA_COPY if family in unlisted and name == family else name)
        return added

    def _family(self, ware: str) -> str:
        entry = self.catalog.ware.get(ware)
        return entry.name if entry else ware


def catalog_name(name: str, shelf: Shelf[E]) -> str:
    """Spell a name as the catalog does, also from a plural or from "Name: detail"."""
    head, colon, detail = name.partition(": ")
    forms = (name, f"{name}s", name.removesuffix("s"), f"{head} ({detail})" if colon else name)
    return next((spelled(form, shelf) for form in forms if shelf.get(form)), name)


def trait_line(trait: Trait) -> dict[str, object]:
    return {"name": trait.name, "level": trait.level, "detail": trait.detail}


def _as_stock(trait: Trait, stock: tuple[Trait, ...]) -> Trait:
    """With the detail of the stock trait that it stands for, if there is one."""
    stem = fold(trait.detail)[:_SAME_STEM]
    for other in stock:
        if other.name == trait.name and fold(other.detail).startswith(stem):
            return replace(trait, detail=other.detail)
    return trait
