"""The game's facts, read from the YAML files in this folder."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import filterfalse
from typing import TypeVar

import msgspec

from data.yaml_files import read_bundled
from rules.core.base.bonuses import PHYSICAL_ACTIONS, REP, RULED_CHECKS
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
from rules.core.gear.entries import ArmorEntry, GearEntry, Priced, WeaponEntry

E = TypeVar("E", bound=Entry)


class CatalogError(Exception):
    """A fault in a catalog file, which no player can mend."""


@cache
def load_catalog() -> Catalog:
    """The bot's own catalog. Each shelf is read when it is first used."""
    return _shelves(files(__name__))


def _shelves(folder: Traversable) -> Catalog:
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


def read_catalog(folder: Traversable) -> Catalog:
    """Read every shelf at once, and check each against the others."""
    catalog = _shelves(folder)
    for shelf in vars(catalog).values():
        list(shelf)
    if faults := [
        *_unknown_effects(catalog),
        *_unknown_tests(catalog),
        *_broken_requirements(catalog),
        *_broken_references(catalog),
    ]:
        raise CatalogError("\n".join(faults))
    return catalog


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


def _unknown_effects(catalog: Catalog) -> Iterator[str]:
    known = effect_names(catalog)
    used = [(trait.name, trait.effects | trait.per_level) for trait in catalog.traits]
    used += [(ware.name, ware.effects) for ware in catalog.ware]
    used += [(condition.name, condition.effects) for condition in catalog.conditions]
    used += [(gear.name, gear.effects) for gear in catalog.gear]
    used += [(block.name, block.effects) for block in catalog.stat_blocks]
    used += [(gear.name, gear.substance.effects) for gear in catalog.gear if gear.substance]
    used += [(armor.name, armor.effects) for armor in catalog.armor]
    used += [(s.name, s.effects | s.use.effects | s.use.per_superior) for s in catalog.sleights]
    for name, effects in used:
        for effect in sorted(effects.keys() - known):
            yield f"{name}: there is no effect called {effect}"


def _unknown_tests(catalog: Catalog) -> Iterator[str]:
    names = [REP, PHYSICAL_ACTIONS, *RULED_CHECKS, *Aptitude]
    names += [name for skill in catalog.skills for name in (skill.name, *skill.types)]
    known = set(map(fold, names))
    holders: list[TraitEntry | Priced] = [*catalog.traits, *catalog.ware, *catalog.gear]
    holders += [*catalog.armor, *catalog.weapons]
    used = [(entry.name, bonus) for entry in holders for bonus in entry.bonuses]
    used += [(sleight.name, sleight.bonus) for sleight in catalog.sleights if sleight.bonus]
    for name, bonus in used:
        for test in bonus.to:
            if fold(test.partition(":")[0]) not in known:
                yield f"{name}: there is no kind of test called {test}"


def _broken_requirements(catalog: Catalog) -> Iterator[str]:
    restricted: list[TraitEntry | WareEntry] = [*catalog.traits, *catalog.ware]
    for name, needs in ((entry.name, needs) for entry in restricted for needs in entry.requires):
        for missing in filterfalse(catalog.ware.get, needs.ware + needs.without):
            yield f"{name}: there is no ware called {missing}"
        for missing in filterfalse(catalog.morphs.get, needs.models):
            yield f"{name}: there is no morph called {missing}"


def _broken_references(catalog: Catalog) -> Iterator[str]:
    for morph in catalog.morphs:
        for trait in morph.traits:
            entry = catalog.traits.get(trait.name)
            if not entry or entry.name != trait.name or not 1 <= trait.level <= len(entry.points):
                yield f"{morph.name}: there is no trait called {trait.label}"
    for weapon in catalog.weapons:
        if weapon.mode_of and not catalog.weapons.get(weapon.mode_of):
            yield f"{weapon.name}: there is no weapon called {weapon.mode_of}"
    for package in (*catalog.backgrounds, *catalog.careers, *catalog.interests, *catalog.factions):
        for line in package.skills:
            for skill in filter(None, (line.skill, line.or_skill)):
                if not catalog.skills.get(skill):
                    yield f"{package.name}: there is no skill called {skill}"
