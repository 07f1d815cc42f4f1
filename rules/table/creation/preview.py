"""A build as its maker is shown it."""

from rules.core.base.records import Tagged
from rules.core.characters.points import gauges
from rules.core.characters.skills import is_active
from rules.core.characters.terms import Aptitude
from rules.core.engine.events import Event
from rules.core.gear.items import lines_of
from rules.identity.morphs.resleeving import stills_psi
from rules.table.creation.audit import faults, to_do
from rules.table.creation.budget import Budget, budget_of
from rules.table.creation.build import Build, Package
from rules.table.creation.finishing import flex_from
from rules.table.creation.gear import packed, unpacked
from rules.table.creation.steps import GuideStep, SheetPart

Facts = dict[str, tuple[str, ...]]  # By heading.


class BuildShown(Tagged, Event):
    """One step of guided creation."""

    name: str
    step: str
    number: int
    steps: int
    hint: str
    packages: tuple[str, ...]
    facts: Facts
    budget: Budget
    to_do: tuple[str, ...]
    faults: tuple[str, ...]


def shown(
    build: Build, steps: list[GuideStep], step: GuideStep, also: tuple[SheetPart, ...]
) -> BuildShown:
    parts = (*step.shows, *also)
    return BuildShown(
        name=build.ego.name,
        step=step.title,
        number=steps.index(step) + 1,
        steps=len(steps),
        hint=step.hint,
        packages=tuple(build.packages[p].name for p in Package if p in build.packages),
        facts={h: facts for part in parts for h, facts in _facts(build, part).items()},
        budget=budget_of(build),
        to_do=tuple(to_do(build)),
        faults=tuple(dict.fromkeys(faults(build))),
    )


def changed_parts(before: Build, after: Build) -> tuple[SheetPart, ...]:
    return tuple(part for part in SheetPart if _facts(before, part) != _facts(after, part))


def _facts(build: Build, part: SheetPart) -> Facts:
    ego = build.ego
    match part:
        case SheetPart.APTITUDES:
            scores = (f"{aptitude.name} {ego.aptitudes[aptitude]}" for aptitude in Aptitude)
            return {"Aptitudes": (*scores, f"Ego Flex {ego.flex}")}
        case SheetPart.SKILLS:
            return {"Skills": _skills(build, active=True), "Know": _skills(build, active=False)}
        case SheetPart.REP:
            return {"Rep": tuple(f"{network} {score}" for network, score in ego.rep.items())}
        case SheetPart.TRAITS:
            return {"Ego traits": tuple(trait.label for trait in ego.traits)}
        case SheetPart.PSI:
            heading = f"{ego.psi.strain} sleights".strip().capitalize()
            return {heading: ego.psi.sleights} | _psi_warning(build)
        case SheetPart.PERSONA:
            return {"Motivations": ego.motivations, "Languages": ego.languages}
        case SheetPart.MORPH:
            return _morph(build) | _psi_warning(build) if build.plan.morph else {}
        case SheetPart.GEAR:
            carried = (item for item in packed(build) if not build.catalog.ware.get(item))
            return {"Gear": (*lines_of(ego.gear), *carried)}


def _psi_warning(build: Build) -> Facts:
    morph = build.plan.morph
    if morph and stills_psi(build.character, morph):
        return {"⚠ Psi": (f"It needs a biological brain, so won't work in this {morph.model}.",)}
    return {}


def _skills(build: Build, *, active: bool) -> tuple[str, ...]:
    return tuple(
        f"{name.removeprefix('Know: ')} {skill.total}"
        + (f" ({skill.specialization})" if skill.specialization else "")
        for name, skill in sorted(build.ego.skills.items())
        if is_active(name, build.catalog) is active
    )


def _morph(build: Build) -> Facts:
    """The morph as it will be, with the packs' ware and the Flex that spare MP give."""
    flexed = build.with_morph(extra_flex=flex_from(budget_of(build).mp))
    character = unpacked(flexed)[0].character
    morph = character.sleeve.morph
    pools = (f"{gauge.pool.label} {gauge.rating}" for gauge in gauges(character) if gauge.rating)
    return {
        "Morph": (morph.model, f"DUR {character.durability}", *pools),
        "Added to the morph": (*morph.ware, *(trait.label for trait in morph.traits)),
        "Set aside, for a morph that takes it": build.plan.aside,
    }
