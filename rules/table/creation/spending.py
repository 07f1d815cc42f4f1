"""The menus that spend points: aptitudes, skills, rep, traits, and what goes into the morph."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial, reduce

from rules.core.characters.catalog import TraitEntry
from rules.core.characters.ego import Trait
from rules.core.characters.limits import MAX_FLEX
from rules.core.characters.requirements import ego_trait_bar, morph_trait_bar
from rules.core.characters.skills import MAX_APTITUDE, all_skill_names, family_of, is_active
from rules.core.characters.terms import Aptitude, Network
from rules.core.characters.traits import trait_points, with_trait
from rules.core.gear.entries import GearEntry, Priced
from rules.core.gear.items import lines_of
from rules.play.items.gear_lines import read_gear
from rules.table.creation.audit import MIN_APTITUDE, REP_CAP
from rules.table.creation.budget import FREE_FLEX, POINTS_PER_CP, budget_of
from rules.table.creation.build import Build
from rules.table.creation.build_menus import BuildMenu, MenuGroup, number, one_of, sections, shelves
from rules.table.creation.gear import gear_on_sale, ware_on_sale
from rules.table.rez.purchases import SPECIALIZES_AT

_NONE = "No specialization"


def aptitudes(build: Build) -> list[MenuGroup]:
    def dial(aptitude: Aptitude) -> BuildMenu:
        now = build.ego.aptitudes[aptitude]
        steps = (*range(MIN_APTITUDE, MAX_APTITUDE + 1, 5), *range(now - 5, now + 6))
        scores = (score for score in steps if MIN_APTITUDE <= score <= MAX_APTITUDE)
        return number(aptitude.name, scores, now, lambda n: build.with_aptitudes({aptitude: n}))

    flexes = range(FREE_FLEX, MAX_FLEX + 1)
    flex = number("Ego Flex", flexes, build.ego.flex, lambda n: build.with_ego(flex=n))
    return [MenuGroup("Which", {a.name: dial(a) for a in Aptitude} | {"Ego Flex": flex})]


def skills(build: Build) -> list[MenuGroup]:
    catalog, budget = build.catalog, budget_of(build)

    def dial(name: str) -> BuildMenu:
        left = budget.skill if is_active(name, catalog) else budget.know or budget.skill
        totals = _scale(build.untrained(name), build.total(name), left, build.cap(name))
        return number(name, totals, build.total(name), partial(build.with_total, name))

    names = [*all_skill_names(catalog), *build.ego.skills]
    groups = {
        "Active skills": (n for n in names if ":" not in n),
        "Active skills with a field": (n for n in names if ":" in n and is_active(n, catalog)),
        "Your Know skills": (n for n in build.ego.skills if not is_active(n, catalog)),
        "Know": (n for n in names if not is_active(n, catalog)),
    }
    drawers = {
        heading: MenuGroup("Which skill", {name: dial(name) for name in members})
        for title, group in groups.items()
        for heading, members in sections(title, group).items()
    }
    return [MenuGroup("Kind of skill", drawers)]


def rep(build: Build) -> list[MenuGroup]:
    held, left = build.ego.rep, budget_of(build).rep

    def put(network: Network, score: int) -> Build:
        return build.with_ego(rep={n: s for n, s in (held | {network: score}).items() if s})

    def dial(network: Network) -> BuildMenu:
        now = held.get(network, 0)
        return number(network, _scale(0, now, left, REP_CAP), now, partial(put, network))

    return [MenuGroup("Which network", {network.value: dial(network) for network in Network})]


def _scale(least: int, now: int, left: int, most: int) -> list[int]:
    """Steps of one CP's worth, and the value that uses up what is left."""
    values = (*range(least, most, POINTS_PER_CP), now + left, most)
    return [value for value in values if value <= most]


def specializations(build: Build) -> list[MenuGroup]:
    def dial(name: str) -> BuildMenu:
        held = build.ego.skills[name].specialization
        listed = (held, *family_of(name, build.catalog).specializations)
        return one_of(
            "Specialization",
            {_NONE: ""} | dict.fromkeys(filter(None, listed), "1 CP"),
            held or _NONE,
            lambda picked: build.with_specialization(name, "" if picked == _NONE else picked),
        )

    names = [
        name
        for name, skill in sorted(build.ego.skills.items())
        if skill.specialization
        or (skill.total >= SPECIALIZES_AT and family_of(name, build.catalog).specializations)
    ]
    return [MenuGroup("Which skill", {name: dial(name) for name in names})]


def ego_traits(build: Build) -> list[MenuGroup]:
    entries = [
        entry
        for entry in build.catalog.traits
        if entry.ego
        and entry.name != "Psi"
        and not ego_trait_bar(Trait(entry.name), build.character)
    ]
    contents = _traits(build, entries, build.ego.traits, "CP", lambda t: build.with_ego(traits=t))
    return [MenuGroup("Which traits", contents)]


def morph_traits(build: Build) -> list[MenuGroup]:
    body = build.character.sleeve
    stock = {trait.name for trait in body.model.traits}
    entries = [
        entry
        for entry in build.catalog.traits
        if entry.morph and entry.name not in stock
        if not all(
            morph_trait_bar(Trait(entry.name, n + 1), body) for n in range(len(entry.points))
        )
    ]
    contents = _traits(
        build, entries, body.morph.traits, "MP", lambda t: build.with_morph(traits=t)
    )
    return [MenuGroup("Which traits", contents)]


def _traits(
    build: Build,
    entries: Sequence[TraitEntry],
    held: tuple[Trait, ...],
    unit: str,
    put: Callable[[tuple[Trait, ...]], Build],
) -> dict[str, BuildMenu]:
    levels = [Trait(e.name, level + 1) for e in entries for level in range(len(e.points))]
    traits = {trait.label: trait for trait in (*levels, *held)}

    def take(labels: tuple[str, ...]) -> Build:
        """Take the ticked traits.

        Of two levels of one trait, the one that was ticked last stays.
        """
        return put(reduce(with_trait, (traits[label] for label in labels), tuple[Trait, ...]()))

    contents: dict[str, BuildMenu] = {}
    for title, verb, positive in (("Positive", "Costs", True), ("Negative", "Gives", False)):
        names = {entry.name for entry in entries if entry.positive is positive}
        offered = {
            label: f"{verb} {trait_points(trait, build.catalog)} {unit}"
            for label, trait in traits.items()
            if trait.name in names
        }
        contents |= shelves(title, offered, [trait.label for trait in held], take)
    return contents


def equipment(build: Build) -> list[MenuGroup]:
    ware, installed = ware_on_sale(build), build.character.sleeve.morph.ware
    contents = shelves("Ware", _prices(ware), installed, lambda held: build.with_morph(ware=held))

    def racks(title: str, entries: Iterable[Priced]) -> dict[str, BuildMenu]:
        return shelves(
            title,
            _prices(entries),
            lines_of(build.ego.gear),
            lambda held: build.with_ego(gear=read_gear(held, build.catalog)),
        )

    stock = gear_on_sale(build.catalog)
    contents |= racks("Weapons and armor", (e for e in stock if not isinstance(e, GearEntry)))
    others = MenuGroup("Which gear", racks("Gear", (e for e in stock if isinstance(e, GearEntry))))
    return [MenuGroup("Which ware or gear", {**contents, "Other gear": others})]


def _prices(entries: Iterable[Priced]) -> dict[str, str]:
    return {entry.name: f"{entry.gp} MP" + ", restricted" * entry.restricted for entry in entries}
