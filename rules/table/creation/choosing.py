"""The menus for what a character is: packages, fields, morph, motivations and psi."""

from collections.abc import Iterable, Sequence
from functools import partial

from rules.core.characters.catalog import MorphEntry, PackageEntry, PackageSkill
from rules.core.characters.languages import LANGUAGES
from rules.core.engine.menus import MENU_SIZE
from rules.identity.psi.strains import gift_of, onset_of, scar_of
from rules.table.creation import asyncs, suggestions
from rules.table.creation.build import Build, Package, PackageLine
from rules.table.creation.build_menus import BuildMenu, MenuGroup, any_of, one_of, sections, shelves
from rules.table.creation.gear import campaign_packs


def past(build: Build) -> list[BuildMenu]:
    return [_package(build, p) for p in (Package.BACKGROUND, Package.CAREER, Package.INTEREST)]


def outlook(build: Build) -> list[BuildMenu]:
    plan, catalog = build.plan, build.catalog
    templates = {
        entry.name: " ".join(f"{a.name} {score}" for a, score in entry.aptitudes.items())
        for entry in catalog.templates
    }
    packs = {pack.name: ", ".join(pack.gear) for pack in campaign_packs(catalog)}
    return [
        _package(build, Package.FACTION),
        one_of("Aptitude template", templates, plan.template, build.with_template),
        one_of(
            "Campaign gear pack",
            packs,
            plan.campaign_pack,
            lambda name: build.with_plan(campaign_pack=name),
        ),
    ]


def _package(build: Build, package: Package) -> BuildMenu:
    offered = {entry.name: _teaches(entry) for entry in package.shelf(build.catalog)}
    chosen = build.ego.profile.get(package)
    return one_of(package.title(), offered, chosen, partial(build.with_package, package))


def _teaches(entry: PackageEntry) -> str:
    def name(line: PackageSkill) -> str:
        return f"{line.skill} or {line.or_skill}" if line.or_skill else line.field or line.skill

    lines = sorted(entry.skills, key=lambda line: -line.points)
    return ", ".join(f"{name(line)} {line.points}" for line in lines if line.skill != "Know")


def fields(slots: Sequence[PackageLine], build: Build) -> list[BuildMenu]:
    return [_field(slot, build) for slot in slots]


def _field(slot: PackageLine, build: Build) -> BuildMenu:
    names = suggestions.candidates_for(slot, build)[:MENU_SIZE]
    if slot.skill and slot.skill not in names:
        names.insert(0, slot.skill)
    suggested = suggestions.suggested_for(slot)
    offered = {name: slot.label + " (suggested)" * (name in suggested) for name in names}
    return one_of(slot.label, offered, slot.skill, partial(build.with_field, slot))


def morph(build: Build) -> list[MenuGroup]:
    models = {model.name: model for model in build.catalog.morphs if not model.rare}
    kinds: dict[str, list[str]] = {}
    for model in models.values():
        book = "" if model.book == "EP2" else " (Character Options)"
        kinds.setdefault(f"{model.category.title()}s{book}", []).append(model.name)
    worn = build.plan.morph.model if build.plan.morph else None
    contents = {
        heading: one_of("Morph", {n: _stats(models[n]) for n in names}, worn, build.with_model)
        for kind, members in kinds.items()
        for heading, names in sections(kind, members).items()
    }
    return [MenuGroup("Kind of morph", contents)]


def _stats(model: MorphEntry) -> str:
    pools = (f"{pool.label} {points}" for pool, points in model.pools.items() if points)
    return " · ".join([f"{model.cost_mp} MP", f"DUR {model.durability}", *pools])


def persona(build: Build) -> list[BuildMenu]:
    ego = build.ego
    causes = [*suggestions.faction_motivation(build), *suggestions.MOTIVATIONS]
    return [
        any_of(
            "Motivations",
            _own_and(ego.motivations, causes),
            ego.motivations,
            lambda held: build.with_ego(motivations=held),
        ),
        any_of(
            "Languages",
            _own_and(ego.languages, LANGUAGES),
            ego.languages,
            lambda held: build.with_ego(languages=held),
        ),
    ]


def _own_and(held: Iterable[str], usual: Sequence[str]) -> dict[str, str]:
    """One menu's worth, led by whatever the player typed in."""
    names = [*(name for name in held if name not in usual), *usual]
    return dict.fromkeys(names[:MENU_SIZE], "")


def psi(build: Build) -> list[BuildMenu]:
    chi, gamma = build.catalog.traits["Psi"].points
    levels = {"No psi": "", "Psi 1": f"{chi} CP: chi sleights", "Psi 2": f"{gamma} CP: gamma too"}
    names, level = list(levels), build.character.psi_level
    menus = [one_of("Psi", levels, names[level], lambda n: asyncs.with_psi(build, names.index(n)))]
    if level:
        strains = {name: ", ".join(onset.gifts) for name, onset in asyncs.ONSETS.items()}
        put = partial(asyncs.with_strain, build)
        menus.append(one_of("Sub-strain", strains, build.ego.psi.strain, put))
    return menus


def onset(build: Build) -> list[BuildMenu]:
    start, allowed = onset_of(build.ego), asyncs.learnable(build)
    gifts = {name: _sleight(build, name) for name in start.gifts if name in allowed}
    scars, scar = {trait.label: trait for trait in start.scars}, scar_of(build.ego)
    return [
        one_of("Free sleight", gifts, gift_of(build.ego), partial(asyncs.with_gift, build)),
        one_of(
            "Negative trait",
            dict.fromkeys(scars, ""),
            scar.label if scar else None,
            lambda label: asyncs.with_scar(build, scars[label]),
        ),
    ]


def sleights(build: Build) -> list[MenuGroup]:
    held, allowed = build.ego.psi.sleights, asyncs.learnable(build)
    contents: dict[str, BuildMenu] = {}
    for level in ("chi", "gamma"):
        names = (name for name in allowed if build.catalog.sleights[name].level == level)
        offered = {name: _sleight(build, name) for name in names}
        contents |= shelves(f"Psi-{level}", offered, held, partial(asyncs.with_sleights, build))
    return [MenuGroup("Which sleights", contents)]


def _sleight(build: Build, name: str) -> str:
    entry = build.catalog.sleights[name]
    return f"Psi-{entry.level} · {entry.action} · {entry.duration}"
