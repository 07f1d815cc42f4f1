"""What stands between a build and a legal character: choices not made, and rules broken."""

from collections.abc import Iterable, Iterator

from rules.core.base.refusal import counted
from rules.core.characters.catalog import Catalog
from rules.core.characters.ego import Trait
from rules.core.characters.homebrew import is_stock
from rules.core.characters.requirements import bars
from rules.core.characters.traits import is_negative
from rules.identity.morphs.ware import fits
from rules.identity.psi.strains import gift_of, scar_of
from rules.table.creation.asyncs import ONSETS, learnable
from rules.table.creation.budget import (
    FREE_FLEX,
    bought_sleights,
    bought_traits,
    budget_of,
    net_cost,
)
from rules.table.creation.build import Build, Package
from rules.table.rez.purchases import SPECIALIZES_AT

MIN_APTITUDE = 5
REP_CAP = 80
MAX_FROM_NEGATIVE_TRAITS = 6  # CP from the ego's, and as many MP from the morph's.
MAX_BOUGHT_SLEIGHTS = 10
MOTIVATIONS = 3


def is_ready(build: Build) -> bool:
    return not any(to_do(build)) and not any(faults(build))


def to_do(build: Build) -> Iterator[str]:
    """What still keeps a build from being finished.

    CP and MP may be left over. All else has to be chosen or placed.
    """
    ego, budget = build.ego, budget_of(build)
    yield from (package.value for package in Package if package not in build.packages)
    is_async = bool(build.character.psi_level)
    wanting = {
        "aptitude template": not build.plan.template,
        "campaign pack": not build.plan.campaign_pack,
        "morph": not build.plan.morph,
        "motivations": len(ego.motivations) < MOTIVATIONS,
        "languages": budget.languages,
        "Psi trait": build.must_be_async and not is_async,
        "sub-strain": is_async and not ego.psi.strain,
        "free sleight": ego.psi.strain and not gift_of(ego),
        "sub-strain's trait": ego.psi.strain and not scar_of(ego),
        "aptitude points": budget.aptitude,
        "skill points": budget.skill or budget.know,
        "rep": budget.rep,
    }
    yield from (what for what, wanted in wanting.items() if wanted)


def faults(build: Build) -> Iterator[str]:
    budget = budget_of(build)
    if budget.cp < 0:
        yield f"That is {-budget.cp} CP more than you have."
    if budget.mp < 0:
        yield f"That is {-budget.mp} MP more than you have."
    yield from _of_numbers(build)
    yield from _of_traits(bought_traits(build.ego), build.catalog, "ego", "CP")
    yield from _of_psi(build)
    yield from _of_morph(build)
    yield from bars(build.character)


def _of_numbers(build: Build) -> Iterator[str]:
    ego = build.ego
    for aptitude, score in ego.aptitudes.items():
        if score < MIN_APTITUDE:
            yield f"{aptitude.name} must be {MIN_APTITUDE} or more."
    for name, skill in ego.skills.items():
        if not build.untrained(name) <= skill.total <= build.cap(name):
            yield f"{name} must be from {build.untrained(name)} to {build.cap(name)}."
        if skill.specialization and skill.total < SPECIALIZES_AT:
            yield f"A specialization needs {name} at {SPECIALIZES_AT} or more."
    for network, score in ego.rep.items():
        if score > REP_CAP:
            yield f"{network} starts at {REP_CAP} at most."
    if ego.flex < FREE_FLEX:
        yield f"Ego Flex starts at {FREE_FLEX} or more."
    if len(ego.motivations) > MOTIVATIONS:
        yield f"A character starts with {counted(MOTIVATIONS, 'motivation')}."


def _of_traits(traits: Iterable[Trait], catalog: Catalog, whose: str, unit: str) -> Iterator[str]:
    negative = [trait for trait in traits if is_negative(trait, catalog)]
    if -net_cost(negative, catalog) > MAX_FROM_NEGATIVE_TRAITS:
        yield f"Negative {whose} traits give {MAX_FROM_NEGATIVE_TRAITS} {unit} at most."


def _of_psi(build: Build) -> Iterator[str]:
    psi = build.ego.psi
    if psi.strain in ONSETS and not build.character.psi_level:
        yield "A sub-strain needs the Psi trait."
    if bought_sleights(build.ego) > MAX_BOUGHT_SLEIGHTS:
        yield f"At most {MAX_BOUGHT_SLEIGHTS} sleights can be bought."
    allowed = learnable(build) if psi.sleights else []
    for name in psi.sleights:
        if build.catalog.sleights[name].name not in allowed:
            yield f"{name} is not open to this Psi level and sub-strain."


def _of_morph(build: Build) -> Iterator[str]:
    body = build.character.body
    if body is None:
        return
    if body.model.rare:
        yield f"{body.model.name} is too rare to start in."
    for name in body.morph.ware:
        ware = build.catalog.ware[name]
        if not (ware.gp and fits(ware, body)):
            yield f"{name} can't be bought for this morph."
        elif body.morph.ware.count(name) > 1 or is_stock(name, body.model.name, build.catalog):
            yield f"The morph has {name} already."
    stock = {trait.name for trait in body.model.traits}
    for trait in body.morph.traits:
        if trait.name in stock:
            yield f"{body.model.name} has {trait.name} already."
    yield from _of_traits(body.morph.traits, build.catalog, "morph", "MP")
