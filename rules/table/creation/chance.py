"""Dice that make every choice which is still open, and spend every point which is left."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from rules.core.characters.catalog import MorphEntry
from rules.core.characters.ego import Trait
from rules.core.characters.languages import LANGUAGES
from rules.core.characters.limits import MAX_FLEX
from rules.core.characters.skills import MAX_APTITUDE, all_skill_names, family_of, is_active
from rules.core.characters.terms import Aptitude, MorphKind, Network
from rules.core.characters.traits import with_trait
from rules.core.dice import Dice
from rules.core.engine.table import Table
from rules.identity.psi.strains import gift_of, onset_of, scar_of
from rules.play.sheets.membership import free_name
from rules.table.creation import asyncs, suggestions
from rules.table.creation.audit import MOTIVATIONS, REP_CAP, faults
from rules.table.creation.budget import POINTS_PER_CP, budget_of
from rules.table.creation.build import SKILL_CAP, Build, BuildPlan, Package
from rules.table.creation.finishing import finish
from rules.table.creation.gear import campaign_packs, ware_on_sale
from rules.table.rez.purchases import SPECIALIZES_AT

T = TypeVar("T")

CORE_BOOK = "EP2"
STAPLES = ("Athletics", "Fray", "Guns", "Infiltrate", "Interface", "Perceive", "Persuade")
BODIES_BY_BACKGROUND = {"Uplift": ("uplift",), "Infolife": ("infomorph", "synthmorph")}
USUAL_BODIES = ("biomorph", "pod", "synthmorph")
# Traits that mean something as they stand, with no detail to agree with the GM.
TRAITS = (
    *("Acumen", "Adaptability", "Common Sense", "Composure", "Danger Sense", "Direction Sense"),
    *("Empathy", "Fitness", "Good Instincts", "Pain Tolerance", "Quickness", "Resolve"),
    *("Resources", "Situational Awareness", "Stalwart"),
    *("Edited Memories", "Identity Crisis", "Instability", "Obliviousness", "VR Vertigo"),
)
NETWORKS = 3
PURCHASES = 3  # And 1d5 more: tries at spending CP on something other than skills.


async def create_at_random(table: Table, name: str | None, packages: dict[Package, str]) -> None:
    build = Build(BuildPlan(), table.catalog)
    if name is not None:
        build = build.with_ego(name=await free_name(table, name, table.actor))
    for package, typed in packages.items():
        build = build.with_package(package, typed)
    await finish(table, completed(build, table.dice))


def completed(build: Build, dice: Dice) -> Build:
    """Fill in the rest of a build at random. Nothing that has been chosen is changed."""
    for step in (_packages, _fields, _psi, _free_points, _purchases, _skills, _morph, _persona):
        build = step(build, dice)
    return build


def _any(dice: Dice, among: Iterable[T]) -> T:
    options = list(among)
    return options[dice.die(len(options)) - 1]


def _packages(build: Build, dice: Dice) -> Build:
    for package in Package:
        if package not in build.packages:
            build = build.with_package(package, _any(dice, package.shelf(build.catalog).names))
    if build.plan.template:
        return build
    template = _any(dice, build.catalog.templates.names)
    is_untouched = build.ego.aptitudes == BuildPlan().ego.aptitudes
    return build.with_template(template) if is_untouched else build.with_plan(template=template)


def _fields(build: Build, dice: Dice) -> Build:
    for slot in build.slots:
        budget = budget_of(build)
        left = budget.skill if is_active(slot.line.skill, build.catalog) else budget.know
        if not slot.skill and left >= slot.line.points:
            trained, known = build.ego.skills, suggestions.candidates_for(slot, build)
            fresh = [skill for skill in suggestions.suggested_for(slot) if skill not in trained]
            fresh = fresh or [skill for skill in known if skill not in trained]
            build = build.with_field(slot, _any(dice, fresh or known))
    return build


def _psi(build: Build, dice: Dice) -> Build:
    if build.must_be_async and not build.character.psi_level:
        # Only gamma sleights use the Psi skill that the package gives.
        build = asyncs.with_psi(build, 2)
    if not build.character.psi_level:
        return build
    if not build.ego.psi.strain:
        build = asyncs.with_strain(build, _any(dice, asyncs.ONSETS))
    onset, allowed = onset_of(build.ego), asyncs.learnable(build)
    if not gift_of(build.ego):
        build = asyncs.with_gift(build, _any(dice, (g for g in onset.gifts if g in allowed)))
    if not scar_of(build.ego):
        build = asyncs.with_scar(build, _any(dice, onset.scars))
    if len(build.ego.psi.sleights) == 1:
        for _ in range(2 + dice.die(4)):
            build = _if_legal(build, _sleight(build, dice))
    return build


def _free_points(build: Build, dice: Dice) -> Build:
    while budget_of(build).aptitude:
        build = _aptitude(build, dice, budget_of(build).aptitude)
    while left := budget_of(build).rep:
        build = _rep(build, dice, min(left, 2 * POINTS_PER_CP))
    return build


def _purchases(build: Build, dice: Dice) -> Build:
    kinds: tuple[Callable[[Build, Dice], Build], ...] = (
        *(_trait, _trait, _specialization, _flex),
        lambda b, d: _aptitude(b, d, POINTS_PER_CP),
        lambda b, d: _rep(b, d, 2 * POINTS_PER_CP),
    )
    for _ in range(PURCHASES + dice.die(5)):
        build = _if_legal(build, _any(dice, kinds)(build, dice))
    return build


def _if_legal(build: Build, changed: Build) -> Build:
    return build if any(faults(changed)) else changed


def _aptitude(build: Build, dice: Dice, most: int) -> Build:
    scores = build.ego.aptitudes
    aptitude = _any(dice, [a for a in Aptitude if scores[a] < MAX_APTITUDE] or Aptitude)
    return build.with_aptitudes({aptitude: min(MAX_APTITUDE, scores[aptitude] + min(5, most))})


def _rep(build: Build, dice: Dice, points: int) -> Build:
    """A few networks, so that each is high enough to be of use."""
    rep = build.ego.rep
    rising = [network for network, score in rep.items() if 0 < score < REP_CAP]
    room = [network for network in Network if rep.get(network, 0) < REP_CAP]
    network = _any(dice, rising if len(rising) >= NETWORKS else room or Network)
    return build.with_ego(rep=rep | {network: min(REP_CAP, rep.get(network, 0) + points)})


def _trait(build: Build, dice: Dice) -> Build:
    entry = build.catalog.traits[_any(dice, TRAITS)]
    if build.ego.trait_level(entry.name):
        return build
    trait = Trait(entry.name, dice.die(min(2, len(entry.points))) if entry.positive else 1)
    return build.with_ego(traits=with_trait(build.ego.traits, trait))


def _specialization(build: Build, dice: Dice) -> Build:
    offered = [
        (name, specialization)
        for name, skill in build.ego.skills.items()
        if skill.total >= SPECIALIZES_AT and not skill.specialization
        for specialization in family_of(name, build.catalog).specializations
    ]
    return build.with_specialization(*_any(dice, offered)) if offered else build


def _flex(build: Build, _: Dice) -> Build:
    return build.with_ego(flex=min(MAX_FLEX, build.ego.flex + 1))


def _sleight(build: Build, dice: Dice) -> Build:
    known = build.ego.psi.sleights
    new = _any(dice, (name for name in asyncs.learnable(build) if name not in known))
    return asyncs.with_sleights(build, (*known, new))


def _skills(build: Build, dice: Dice) -> Build:
    """Place the points that the cap freed, and then all that the remaining CP buy."""
    build = _train(build, dice, budget_of(build).know, active=False)
    budget = budget_of(build)
    return _train(build, dice, budget.skill + POINTS_PER_CP * max(0, budget.cp), active=True)


def _train(build: Build, dice: Dice, points: int, *, active: bool) -> Build:
    def with_room(names: Iterable[str]) -> list[str]:
        fitting = (name for name in names if is_active(name, build.catalog) is active)
        return [name for name in fitting if build.total(name) < SKILL_CAP]

    while points:
        wanted = with_room([*STAPLES, *STAPLES, *build.ego.skills])
        skill = _any(dice, wanted or with_room(all_skill_names(build.catalog)))
        gain = min(points, 2 * POINTS_PER_CP, SKILL_CAP - build.total(skill))
        build, points = build.with_total(skill, build.total(skill) + gain), points - gain
    return build


def _morph(build: Build, dice: Dice) -> Build:
    if build.plan.morph is None:
        affordable = max(0, budget_of(build).mp)
        models = [m for m in build.catalog.morphs if m.cost_mp <= affordable and _suits(m, build)]
        build = build.with_model(_any(dice, models).name)
    if not build.plan.campaign_pack:
        digital = build.character.sleeve.kind is MorphKind.INFO
        packs = (p for p in campaign_packs(build.catalog).names if (p == "Infomorph") is digital)
        build = build.with_plan(campaign_pack=_any(dice, packs))
    shunned = ("Cyberbrain",) if build.character.psi_level else ()
    while (left := budget_of(build).mp) > 0:
        held = build.character.sleeve.morph.ware
        offered = [
            ware.name
            for ware in ware_on_sale(build)
            if ware.book == CORE_BOOK and ware.name not in held and not ware.restricted
            if ware.gp and ware.gp <= left and ware.name not in shunned
        ]
        if not offered:
            break
        build = build.with_morph(ware=(*held, _any(dice, offered)))
    return build


def _suits(model: MorphEntry, build: Build) -> bool:
    categories = BODIES_BY_BACKGROUND.get(build.packages[Package.BACKGROUND].name, USUAL_BODIES)
    if build.character.psi_level and categories != BODIES_BY_BACKGROUND["Uplift"]:
        categories = ("biomorph",)  # Psi needs a biological brain.
    return model.book == CORE_BOOK and model.category in categories


def _persona(build: Build, dice: Dice) -> Build:
    while budget_of(build).languages:
        known = build.ego.languages
        new = _any(dice, (name for name in LANGUAGES if name not in known))
        build = build.with_ego(languages=(*known, new))
    while len(held := build.ego.motivations) < MOTIVATIONS:
        loyal = [m for m in suggestions.faction_motivation(build) if m not in held]
        new = _any(dice, loyal or (m for m in suggestions.MOTIVATIONS if m not in held))
        build = build.with_ego(motivations=(*held, new))
    return build.with_ego(name=build.ego.name or _any(dice, suggestions.NAMES))
