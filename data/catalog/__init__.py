"""The game's facts, read from the YAML files in this folder."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TypeVar

import msgspec

from data.yaml_files import read_bundled
from rules.core.base.names import fold
from rules.core.base.shelves import Entry, Shelf
from rules.core.characters.catalog import (
    Catalog,
    ConditionEntry,
    GearPackEntry,
    MorphEntry,
    PackageEntry,
    SkillEntry,
    SleightEntry,
    TemplateEntry,
    TraitEntry,
    WareEntry,
)
from rules.core.characters.effects import Stat
from rules.core.characters.exovirus import ExovirusEntry
from rules.core.characters.stat_block import StatBlockEntry
from rules.core.characters.terms import Aptitude, Network, Pool
from rules.core.gear.entries import ArmorEntry, GearEntry, WeaponEntry

E = TypeVar("E", bound=Entry)


class CatalogError(Exception):
    """A fault in a catalog file, which no player can mend."""


@cache
def load_catalog() -> Catalog:
    """The bot's own catalog. Each shelf is read when it is first used."""
    return read_catalog(files(__name__))


def read_catalog(folder: Traversable) -> Catalog:
    """The catalog in a folder. A faulty file raises `CatalogError` when its shelf is used."""
    return Catalog(
        skills=_shelf(folder / "skills.yaml", "skill", SkillEntry),
        traits=_shelf(folder / "traits.yaml", "trait", TraitEntry),
        ware=_shelf(folder / "ware.yaml", "ware", WareEntry),
        sleights=_shelf(folder / "sleights.yaml", "sleight", SleightEntry),
        conditions=_shelf(folder / "conditions.yaml", "condition", ConditionEntry),
        morphs=_shelf(folder / "morphs.yaml", "morph", MorphEntry),
        weapons=_shelf(folder / "weapons.yaml", "weapon", WeaponEntry),
        armor=_shelf(folder / "armor.yaml", "armor", ArmorEntry),
        gear=_shelf(folder / "gear", "gear", GearEntry),
        stat_blocks=_shelf(folder / "stat_blocks", "stat block", StatBlockEntry),
        exovirus=_shelf(folder / "exovirus.yaml", "exsurgent strain", ExovirusEntry),
        templates=_shelf(folder / "templates.yaml", "aptitude template", TemplateEntry),
        backgrounds=_shelf(folder / "backgrounds.yaml", "background", PackageEntry),
        careers=_shelf(folder / "careers.yaml", "career", PackageEntry),
        interests=_shelf(folder / "interests.yaml", "interest", PackageEntry),
        gear_packs=_shelf(folder / "gear_packs.yaml", "gear pack", GearPackEntry),
        factions=_shelf(folder / "factions.yaml", "faction", PackageEntry),
    )


def effect_names(catalog: Catalog) -> frozenset[str]:
    """Every name that an effect may have."""
    return frozenset(
        [*map(str, (*Stat, *Pool, *Network, *Aptitude))]
        + [name for aptitude in Aptitude for name in (aptitude.check, aptitude.skills)]
        + [skill.effect for skill in catalog.skills]
        + [condition.immunity for condition in catalog.conditions]
    )


def _shelf(source: Traversable, noun: str, kind: type[E]) -> Shelf[E]:
    return Shelf(noun, _entries(source, kind))


def _entries(source: Traversable, kind: type[E]) -> Iterator[E]:
    """Read a file of entries, or a folder of such files."""
    parts = sorted(source.iterdir(), key=lambda file: file.name) if source.is_dir() else [source]
    rows = [
        (file, row)
        for file in parts
        if file.name.endswith(".yaml")
        for row in read_bundled(file, list[dict[str, object]], CatalogError)
    ]
    taken: set[str] = set()
    for file, row in rows:
        try:
            entry = msgspec.convert(row, kind)
        except msgspec.ValidationError as error:
            raise CatalogError(f"{file.name}: {row.get('name')}: {error}") from error
        for name in (entry.name, *entry.aliases):
            if fold(name) in taken:
                raise CatalogError(f"{file.name}: the name {name} is used twice")
            taken.add(fold(name))
        yield entry
