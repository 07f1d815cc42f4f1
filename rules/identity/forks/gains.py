"""What a fork has gained since it left: what comes across free, and what has to be paid for."""

from collections.abc import Iterator
from enum import StrEnum, auto

from msgspec.structs import replace

from rules.core.base.arithmetic import divide_up
from rules.core.base.names import match
from rules.core.base.records import Record
from rules.core.characters.betas import is_limited, skill_cap
from rules.core.characters.catalog import Catalog
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego, Skill, Snapshot, Trait
from rules.core.characters.skills import (
    MAX_APTITUDE,
    MAX_SKILL,
    skill_total,
    untrained_total,
    with_aptitude,
)
from rules.core.characters.terms import Aptitude
from rules.core.characters.traits import is_negative, trait_points, with_trait
from rules.play.training.downtime import TrainingProgress
from rules.play.training.orders import POINTS_PER_REZ


class Gain(StrEnum):
    """The kinds of advancement."""

    APTITUDE = auto()
    SKILL = auto()
    SPECIALIZATION = auto()
    TRAIT = auto()
    SHED = auto()  # A negative trait, lost or lessened.


class Advancement(Record):
    """One improvement, lost in a merge unless it is chosen and paid for."""

    kind: Gain
    subject: str
    label: str
    cp: int
    points: int = 0
    trait: Trait | None = None

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.subject}"[:100]


class Baggage(Record):
    """What comes across whether it is wanted or not."""

    stress: int = 0
    traumas: int = 0
    traits: tuple[Trait, ...] = ()
    rez: int = 0
    training: tuple[TrainingProgress, ...] = ()


def baggage(fork: Character, then: Snapshot, survivor: Ego) -> Baggage:
    ego = fork.ego
    traits = tuple(
        trait
        for trait in ego.traits
        if is_negative(trait, fork.catalog)
        and trait.level > max(_level(then.traits, trait), _level(survivor.traits, trait))
    )
    return Baggage(
        max(0, ego.stress - then.stress), max(0, ego.traumas - then.traumas), traits, ego.rez
    )


def advancements(fork: Character, then: Snapshot, survivor: Character) -> tuple[Advancement, ...]:
    """The fork's improvements, less those that the survivor has no room for or has too."""
    was = _as_at(fork, then).ego
    if was == fork.ego:
        return ()
    return tuple(
        found for find in (_aptitudes, _skills, _traits) for found in find(was, fork.ego, survivor)
    )


def crossed(
    fork: Character, then: Snapshot, survivor: Character, kept: tuple[Advancement, ...]
) -> Snapshot:
    """A line's first state, moved on by what one fork of it inherited and has brought across."""
    assert fork.ego.lineage is not None
    born, keys = fork.ego.lineage.then, {gain.key for gain in kept}
    was, heir = _as_at(fork, then).ego, _as_at(fork, born)
    for gain in advancements(heir, then, survivor):
        if gain.key in keys:
            was = advanced(was, heir.ego, gain, fork.catalog)
    return replace(
        was.snapshot,
        stress=max(then.stress, min(born.stress, fork.ego.stress)),
        traumas=max(then.traumas, min(born.traumas, fork.ego.traumas)),
    )


def forfeited(fork: Ego, survivor: Ego) -> tuple[str, ...]:
    """What only the fork has, and no surgeon can transfer."""
    pairs = (fork.psi.sleights, survivor.psi.sleights), (fork.languages, survivor.languages)
    lost = [name for theirs, ours in pairs for name in theirs if not match(name, ours)]
    if fork.flex > survivor.flex:
        lost.append(f"Ego Flex +{fork.flex - survivor.flex}")
    return tuple(lost)


def advanced(survivor: Ego, fork: Ego, gain: Advancement, catalog: Catalog) -> Ego:
    """The survivor with one advancement, paid for in Rez or in debt."""
    ego = replace(survivor, rez=survivor.rez - gain.cp)
    if gain.kind is Gain.APTITUDE:
        aptitude = Aptitude(gain.subject)
        return with_aptitude(ego, aptitude, ego.aptitudes[aptitude] + gain.points, catalog)
    if gain.trait:
        traits = with_trait(ego.traits, gain.trait)
        return replace(ego, traits=tuple(trait for trait in traits if trait.level))
    theirs = fork.skills[gain.subject]
    if gain.subject not in ego.skills:
        ego = replace(ego, skills=ego.skills | {gain.subject: Skill(0, aptitude=theirs.aptitude)})
        skill = Skill(untrained_total(ego, gain.subject, catalog), aptitude=theirs.aptitude)
    else:
        skill = ego.skills[gain.subject]
    if gain.kind is Gain.SKILL:
        skill = replace(skill, total=min(MAX_SKILL, skill.total + gain.points))
    else:
        skill = replace(skill, specialization=theirs.specialization)
    return replace(ego, skills=ego.skills | {gain.subject: skill})


def _as_at(fork: Character, then: Snapshot) -> Character:
    return fork.with_ego(aptitudes=then.aptitudes, skills=then.skills, traits=then.traits)


def _aptitudes(was: Ego, fork: Ego, survivor: Character) -> Iterator[Advancement]:
    for aptitude in Aptitude:
        room = MAX_APTITUDE - survivor.ego.aptitudes[aptitude]
        if (points := min(room, fork.aptitudes[aptitude] - was.aptitudes[aptitude])) > 0:
            yield Advancement(
                Gain.APTITUDE, aptitude.value, f"{aptitude.name} +{points}", points, points
            )


def _skills(was: Ego, fork: Ego, into: Character) -> Iterator[Advancement]:
    survivor, catalog = into.ego, into.catalog

    def training(ego: Ego, name: str) -> int:
        """A skill's points: what a raised aptitude adds is that aptitude's advancement."""
        return skill_total(ego, name, catalog) - untrained_total(ego, name, catalog)

    for name, skill in fork.skills.items():
        room = skill_cap(into, name) - skill_total(survivor, name, catalog)
        if (points := min(room, training(fork, name) - training(was, name))) > 0:
            yield Advancement(
                Gain.SKILL, name, f"{name} +{points}", divide_up(points, POINTS_PER_REZ), points
            )
        known = {ego.skills[name].specialization for ego in (was, survivor) if name in ego.skills}
        if skill.specialization and skill.specialization not in known:
            yield Advancement(Gain.SPECIALIZATION, name, f"{name} ({skill.specialization})", 1)


def _traits(was: Ego, fork: Ego, into: Character) -> Iterator[Advancement]:
    survivor, catalog = into.ego, into.catalog

    def price(trait: Trait, level: int) -> int:
        return trait_points(replace(trait, level=level), catalog) if level else 0

    for trait in fork.traits:
        if trait.name == "Psi" and is_limited(into, "Psi"):
            continue
        held = _level(survivor.traits, trait)
        if not is_negative(trait, catalog) and trait.level > max(held, _level(was.traits, trait)):
            cp = price(trait, trait.level) - price(trait, held)
            yield Advancement(Gain.TRAIT, trait.label, trait.label, cp, trait=trait)
    for trait in survivor.traits:
        left = _level(fork.traits, trait)
        if is_negative(trait, catalog) and left < min(trait.level, _level(was.traits, trait)):
            label = f"{trait.label} down to level {left}" if left else f"Rid of {trait.label}"
            cp = price(trait, trait.level) - price(trait, left)
            yield Advancement(Gain.SHED, trait.label, label, cp, trait=replace(trait, level=left))


def _level(traits: tuple[Trait, ...], trait: Trait) -> int:
    return next((held.level for held in traits if held.identity == trait.identity), 0)
