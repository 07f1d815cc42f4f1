"""Checks that the catalog's entries name only what exists."""

from collections.abc import Iterator
from importlib.resources.abc import Traversable
from itertools import filterfalse

from data.catalog import CatalogError, effect_names, read_catalog
from rules.core.base.bonuses import PHYSICAL_ACTIONS, REP, RULED_CHECKS
from rules.core.base.names import fold
from rules.core.characters.catalog import Catalog, TraitEntry, WareEntry
from rules.core.characters.terms import Aptitude
from rules.core.gear.entries import Priced


def checked_catalog(folder: Traversable) -> Catalog:
    """Read every shelf at once, and check each against the others."""
    catalog = read_catalog(folder)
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
