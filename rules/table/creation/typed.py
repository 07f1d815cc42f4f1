"""Changing a build by typing, for what no menu can list: a name, a field or a trait's detail."""

from collections.abc import Callable
from functools import partial

from rules.core.base.names import did_you_mean, match, pick
from rules.core.base.refusal import Refusal
from rules.core.characters.morph import Morph
from rules.core.characters.skills import all_skill_names, aptitude_named, skill_meant
from rules.core.characters.terms import Aptitude, Network
from rules.core.gear.items import lines_of
from rules.table.creation import suggestions
from rules.table.creation.build import Build, Package, PackageLine
from rules.table.creation.gear import gear_on_sale
from rules.table.editing import editor_of, field_name

# The fields of /character set that mean something before play, besides the skills.
SHEET_FIELDS = (
    *("Name", "Motivation", "Language", "Trait", "Sleight", "Ware", "Morph trait", "Gear"),
    *("Ego Flex", "Muse", "Gender", "Sex", "Age"),
    *(aptitude.name for aptitude in Aptitude),
    *(network.value for network in Network),
)
MORPH = "Morph"


def typed_fields(build: Build) -> list[str]:
    own = [*SHEET_FIELDS[:3], *_open_slots(build), *SHEET_FIELDS, *_choices(build)]
    return list(dict.fromkeys([*own, *build.ego.skills, *all_skill_names(build.catalog)]))


def typed_values(build: Build, field: str) -> list[str]:
    name = _field(build, field)
    if slot := _open_slots(build).get(name):
        return suggestions.candidates_for(slot, build)
    if name == MORPH:
        return build.catalog.morphs.names
    if name in _choices(build):
        return Package(name.lower()).shelf(build.catalog).names
    return list(editor_of(name).values(build.character))


def with_typed(build: Build, field: str, value: str) -> Build:
    name, value = _field(build, field), value.strip()
    if slot := _open_slots(build).get(name):
        return build.with_field(slot, _skill_for(slot, value, build))
    if choose := _choices(build).get(name):
        return choose(value)
    if name in ("Ware", "Morph trait") and build.plan.morph is None:
        raise Refusal("Pick a morph first.")
    edited, _ = editor_of(name).change(build.character, value)
    if aptitude_named(name):
        return build.with_aptitudes(edited.ego.aptitudes)
    changed = build.with_plan(ego=edited.ego, morph=edited.morph)
    _refuse_homebrew(changed)
    return changed


def _refuse_homebrew(build: Build) -> None:
    """Refuse homebrew, which has no price. A shelf refuses a name with its near misses."""
    ego, catalog, morph = build.ego, build.catalog, build.plan.morph or Morph("", "")
    for shelf, names in (
        (catalog.traits, [trait.name for trait in (*ego.traits, *morph.traits)]),
        (catalog.sleights, ego.psi.sleights),
        (catalog.ware, morph.ware),
        (gear_on_sale(catalog), lines_of(ego.gear)),
    ):
        for name in names:
            _ = shelf[name]


def _field(build: Build, typed: str) -> str:
    known = typed_fields(build)
    if found := match(typed, known):
        return found
    name = field_name(build.character, typed) if _is_of_the_sheet(build, typed) else None
    if name is None:
        raise Refusal(f"A new character has no “{typed}” to set.{did_you_mean(typed, known)}")
    return name


def _is_of_the_sheet(build: Build, typed: str) -> bool:
    """Whether it is another spelling of a field that may be set, or a skill in one's own field."""
    return bool(
        aptitude_named(typed)
        or match(typed.strip().lower().removesuffix("s"), SHEET_FIELDS)
        or build.catalog.skills.get(typed.partition(":")[0])
    )


def _open_slots(build: Build) -> dict[str, PackageLine]:
    return {slot.label: slot for slot in build.slots if slot.is_choice}


def _choices(build: Build) -> dict[str, Callable[[str], Build]]:
    packages = {package.title(): partial(build.with_package, package) for package in Package}
    return {**packages, MORPH: build.with_model}


def _skill_for(slot: PackageLine, typed: str, build: Build) -> str:
    """Read "Drugs" or "Know: Drugs"."""
    if slot.line.or_skill:
        return pick(typed, suggestions.suggested_for(slot), "choice here")
    family, colon, field = typed.partition(":")
    has_family = colon and match(family, [slot.line.skill])
    known = [*build.ego.skills, *suggestions.candidates_for(slot, build)]
    return skill_meant(f"{slot.line.skill}: {field if has_family else typed}", build.catalog, known)
