"""The points left to spend, read off the sheet, so that choices can come in any order."""

from collections.abc import Iterable

from rules.core.base.arithmetic import divide_up
from rules.core.base.records import Record
from rules.core.characters.catalog import Catalog
from rules.core.characters.ego import Ego, Trait
from rules.core.characters.skills import is_active
from rules.core.characters.terms import Aptitude
from rules.core.characters.traits import is_negative, trait_points
from rules.identity.morphs.bank import DEFAULT_POINTS
from rules.identity.psi.strains import gift_of, scar_of
from rules.play.training.orders import POINTS_PER_REZ
from rules.table.creation.build import Build
from rules.table.creation.gear import price_of
from rules.table.rez.purchases import FLEX_COST

APTITUDE_POINTS = 90
REP_POINTS = 100
CUSTOMIZATION_POINTS = 20
FREE_FLEX = 1
FREE_LANGUAGES = {0: 2, 35: 3, 45: 4}  # By the least COG + INT.
POINTS_PER_CP = POINTS_PER_REZ


class Budget(Record):
    """What is left. Spending past any of the first five draws on CP; below zero is a debt."""

    aptitude: int
    skill: int  # For any skill.
    know: int  # For Know skills alone.
    rep: int
    languages: int
    cp: int
    mp: int


def budget_of(build: Build) -> Budget:
    ego = build.ego
    aptitude = APTITUDE_POINTS - sum(ego.aptitudes.values())
    skill, know = _skill_points_left(build)
    rep = REP_POINTS - sum(ego.rep.values())
    languages = free_languages(ego) - len(ego.languages)
    bought = (
        max(0, -aptitude)
        + divide_up(max(0, -skill), POINTS_PER_CP)
        + divide_up(max(0, -rep), POINTS_PER_CP)
        + max(0, -languages)
        + FLEX_COST * max(0, ego.flex - FREE_FLEX)
        + sum(bool(trained.specialization) for trained in ego.skills.values())
        + bought_sleights(ego)
        + net_cost(bought_traits(ego), build.catalog)
    )
    return Budget(
        aptitude=max(0, aptitude),
        skill=max(0, skill),
        know=max(0, know),
        rep=max(0, rep),
        languages=max(0, languages),
        cp=CUSTOMIZATION_POINTS - bought,
        mp=_morph_points_left(build),
    )


def free_languages(ego: Ego) -> int:
    wits = ego.aptitudes[Aptitude.COG] + ego.aptitudes[Aptitude.INT]
    return max(count for least, count in FREE_LANGUAGES.items() if wits >= least)


def bought_sleights(ego: Ego) -> int:
    return len(ego.psi.sleights) - bool(gift_of(ego))


def bought_traits(ego: Ego) -> list[Trait]:
    return [trait for trait in ego.traits if trait != scar_of(ego)]


def net_cost(traits: Iterable[Trait], catalog: Catalog) -> int:
    return sum(trait_points(t, catalog) * (-1 if is_negative(t, catalog) else 1) for t in traits)


def _skill_points_left(build: Build) -> tuple[int, int]:
    """Points for any skill, and for Know alone. Know skills use up their own first."""
    left = {True: 0, False: 0}
    for slot in build.slots:
        left[is_active(slot.line.skill, build.catalog)] += slot.line.points
    for name, skill in build.ego.skills.items():
        left[is_active(name, build.catalog)] -= skill.total - build.untrained(name)
    active, know = left[True], left[False]
    return active + min(0, know), know


def _morph_points_left(build: Build) -> int:
    catalog, body = build.catalog, build.character.body
    spent = sum(price_of(item, catalog) for item in build.ego.gear)
    if body:
        spent += catalog.morphs[body.morph.model].cost_mp + net_cost(body.morph.traits, catalog)
        spent += sum(catalog.ware[name].gp or 0 for name in body.morph.ware)
    return DEFAULT_POINTS + build.ego.trait_level("Resources") - spent
