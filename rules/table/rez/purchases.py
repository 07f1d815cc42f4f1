"""What Rez buys: each purchase's price, its limits, and the sheet that it leaves."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from msgspec.structs import replace

from rules.core.base.names import match, pick
from rules.core.base.refusal import Refusal, listed
from rules.core.characters.betas import FLEX_CAP, is_limited, skill_cap
from rules.core.characters.caps import FLEX, trait_cap
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat
from rules.core.characters.ego import Trait
from rules.core.characters.languages import language_meant
from rules.core.characters.limits import MAX_FLEX, MAX_ITEMS, MAX_REP
from rules.core.characters.requirements import OVERRULE, ego_trait_bar
from rules.core.characters.skills import (
    MAX_APTITUDE,
    aptitude_named,
    specialization_meant,
    with_aptitude,
)
from rules.core.characters.terms import Aptitude, Network
from rules.core.characters.traits import is_negative, parse_trait, trait_points, with_trait
from rules.core.engine.events import Change
from rules.identity.psi.sleights import is_strain
from rules.play.rep.scores import change_of, score, shifted
from rules.play.training.downtime import TrainingProgress
from rules.play.training.orders import POINTS_PER_REZ, Goods, PurchaseOrder, Quote, gain_from
from rules.table.rez.skill_points import skill_points

T = TypeVar("T")

SPECIALIZES_AT = 30
FLEX_COST = 2
_REPEATABLE = (Goods.SKILL, Goods.REP, Goods.APTITUDE, Goods.FLEX)
PSI_NEEDED = {"chi": 1, "gamma": 2}
_SPECIALIZATION = re.compile(r"(?P<skill>.+?)\s*\((?P<name>[^()]*)\)")


def quote(
    character: Character, order: PurchaseOrder, courses: Mapping[str, TrainingProgress]
) -> Quote:
    """Price an order, or refuse it. `courses` is the training that is under way."""
    if order.goods is not Goods.FLEX and not order.name.strip():
        raise Refusal("Say which in the name option, such as Guns, c-rep or Guns (Pistols).")
    if order.times > 1 and order.goods not in _REPEATABLE:
        raise Refusal("That is bought one at a time, so leave out times.")
    if order.goods is Goods.SKILL:
        return skill_points(character, order, courses)
    return _QUOTERS[order.goods](character, order)


def _rep(character: Character, order: PurchaseOrder) -> Quote:
    network = Network(pick(order.name, Network, "rep network"))
    gain = gain_from(network, score(character, network), MAX_REP, order.times, POINTS_PER_REZ)
    after = shifted(character, network, gain)
    change = change_of(network, character, after)
    return Quote(f"{network} to {change.after}", order.times, after, (change,))


def _aptitude(character: Character, order: PurchaseOrder) -> Quote:
    aptitude, ego = aptitude_named(order.name), character.ego
    if aptitude is None:
        raise Refusal(f"The aptitudes are {listed(a.name for a in Aptitude)}.")
    held, cap = ego.aptitudes[aptitude], trait_cap(character, MAX_APTITUDE, aptitude.name)
    raised = held + gain_from(aptitude.name, held, cap, order.times)
    improved = with_aptitude(ego, aptitude, raised, character.catalog)
    skills, changes = dict(ego.skills), [Change(aptitude.name, held, raised)]
    for name, skill in ego.skills.items():
        total = min(improved.skills[name].total, skill_cap(character, name))
        if total > skill.total:
            skills[name] = replace(skill, total=total)
            changes.append(Change(name, skill.total, total))
    after = character.with_ego(aptitudes=improved.aptitudes, skills=skills)
    return Quote(f"{aptitude.name} to {raised}", order.times, after, tuple(changes))


def _specialization(character: Character, order: PurchaseOrder) -> Quote:
    typed, skills = _SPECIALIZATION.fullmatch(order.name.strip()), character.ego.skills
    if typed is None:
        raise Refusal("Give the skill and its specialization, as in “Guns (Pistols)”.")
    name = pick(typed["skill"], skills, "trained skill")
    skill = skills[name]
    specialization = specialization_meant(typed["name"], name, character.catalog)
    if skill.total < SPECIALIZES_AT:
        raise Refusal(f"That needs {name} at {SPECIALIZES_AT} or more, and it is {skill.total}.")
    if skill.specialization:
        raise Refusal(f"A skill has one specialization, and {name} has {skill.specialization}.")
    specialized = skills | {name: replace(skill, specialization=specialization)}
    return Quote(f"{name} ({specialization})", 1, character.with_ego(skills=specialized))


def _sleight(character: Character, order: PurchaseOrder) -> Quote:
    entry, psi = character.catalog.sleights[order.name], character.ego.psi
    needed = PSI_NEEDED.get(entry.level)
    if needed is None:
        raise Refusal(f"{entry.name} is a psi-{entry.level} sleight, which only exsurgents have.")
    if character.psi_level < needed:
        raise Refusal(f"{entry.name} is a psi-{entry.level} sleight, so it needs Psi {needed}.")
    if entry.strain and not is_strain(psi.strain, entry.strain):
        raise Refusal(f"{entry.name} is only for the {entry.strain} sub-strain.")
    if entry.needs and not match(entry.needs, psi.sleights):
        raise Refusal(f"{entry.name} needs {entry.needs} first.")
    sleights = _learned(character, psi.sleights, entry.name)
    return Quote(entry.name, 1, character.with_ego(psi=replace(psi, sleights=sleights)))


def _language(character: Character, order: PurchaseOrder) -> Quote:
    name = language_meant(order.name)
    languages = _learned(character, character.ego.languages, name)
    return Quote(
        name, 1 + character.bonus(Stat.LANGUAGE_COST), character.with_ego(languages=languages)
    )


def _learned(character: Character, known: tuple[str, ...], name: str) -> tuple[str, ...]:
    if found := match(name, known):
        raise Refusal(f"{character.name} knows {found} already.")
    return _fitted((*known, name))


def _fitted(items: tuple[T, ...]) -> tuple[T, ...]:
    if len(items) > MAX_ITEMS:
        raise Refusal(f"That list is full: it holds {MAX_ITEMS} at most.")
    return items


def _flex(character: Character, order: PurchaseOrder) -> Quote:
    held = character.ego.flex
    cap = trait_cap(character, FLEX_CAP if is_limited(character, FLEX) else MAX_FLEX, FLEX)
    raised = held + gain_from("Ego Flex", held, cap, order.times)
    after, change = character.with_ego(flex=raised), Change("Ego Flex", held, raised)
    return Quote(f"ego Flex to {raised}", FLEX_COST * order.times, after, (change,))


def _trait(character: Character, order: PurchaseOrder) -> Quote:
    """A higher level of a trait that is held costs the difference."""
    catalog, traits = character.catalog, character.ego.traits
    trait = parse_trait(order.name, catalog)
    entry = catalog.traits[trait.name]
    if not (entry.positive and entry.ego):
        raise Refusal(f"Rez buys only positive ego traits. Add {entry.name} with /character set.")
    if entry.name == "Psi" and is_limited(character, "Psi"):
        raise Refusal(f"{character.name} can't have Psi.")
    if bar := ego_trait_bar(trait, character):
        raise Refusal(f"{bar} {OVERRULE}")
    held = next((t for t in traits if t.identity == trait.identity), None)
    if held and held.level >= trait.level:
        higher = replace(held, level=held.level + 1)
        hint = f" The next level is “{higher.label}”." if held.level < len(entry.points) else ""
        raise Refusal(f"{character.name} has {held.label} already.{hint}")
    cost = trait_points(trait, catalog) - (trait_points(held, catalog) if held else 0)
    return Quote(trait.label, cost, character.with_ego(traits=_fitted(with_trait(traits, trait))))


def _shed(character: Character, order: PurchaseOrder) -> Quote:
    trait = _negative_trait(character, order.name)
    kept = list(character.ego.traits)
    kept.remove(trait)
    cost = trait_points(trait, character.catalog)
    return Quote(f"shed {trait.label}", cost, character.with_ego(traits=tuple(kept)))


def _negative_trait(character: Character, typed: str) -> Trait:
    held = [t for t in dict.fromkeys(character.ego.traits) if is_negative(t, character.catalog)]
    fitting = [t for t in held if match(typed, [t.label])] or [
        t for t in held if match(typed, [t.name])
    ]
    if len(fitting) != 1:
        labels = listed(t.label for t in held) or "none"
        raise Refusal(f"Name one negative ego trait to shed. {character.name} has {labels}.")
    return fitting[0]


_QUOTERS: dict[Goods, Callable[[Character, PurchaseOrder], Quote]] = {
    Goods.REP: _rep,
    Goods.APTITUDE: _aptitude,
    Goods.SPECIALIZATION: _specialization,
    Goods.SLEIGHT: _sleight,
    Goods.LANGUAGE: _language,
    Goods.FLEX: _flex,
    Goods.TRAIT: _trait,
    Goods.SHED: _shed,
}
