"""Blending two different egos, stat by stat, and what a superior success can mend."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from msgspec.structs import replace

from rules.core.base.arithmetic import half
from rules.core.base.names import fold
from rules.core.base.records import Record
from rules.core.characters.catalog import Catalog
from rules.core.characters.ego import Ego, Psi, Skill, Trait
from rules.core.characters.limits import MAX_PROFILE_TEXT
from rules.core.characters.skills import untrained_total
from rules.core.characters.terms import Aptitude
from rules.core.characters.traits import is_negative
from rules.core.dice import Dice

DISORDER = Trait("Mental Disorder", detail="Disassociative Personality Disorder")
WHOLE = 100
MEMORIES = "memories"  # The entry of a composite's profile.


class EgoPart(StrEnum):
    """The parts of an ego, in the order in which they are rolled for."""

    APTITUDE = "Aptitudes"
    SKILL = "Skills"
    TRAIT = "Traits"
    MOTIVATION = "Motivations"
    LANGUAGE = "Languages"
    SLEIGHT = "Sleights"
    FLEX = "Ego Flex"
    MEMORY = "Memories"


class Line(Record):
    """One stat in each ego and in the result: a rating, a level, 1 for had, or 0 for not."""

    part: EgoPart
    name: str
    first: int
    second: int
    die: int | None
    result: int
    negative: bool = False
    picked: bool = False  # Set by a superior success.

    @property
    def best(self) -> int:
        return max(self.first, self.second)

    @property
    def can_be_restored(self) -> bool:
        return self.result < self.best and not (self.negative or self.picked)

    @property
    def can_be_removed(self) -> bool:
        return (
            self.result > 0
            and (self.negative or self.part is EgoPart.MOTIVATION)
            and not self.picked
        )


def blend(first: Ego, second: Ego, dice: Dice, catalog: Catalog) -> tuple[Line, ...]:
    """Roll for everything, in the order of the rules."""
    lines = [
        _either(EgoPart.APTITUDE, a.name, first.aptitudes[a], second.aptitudes[a], dice)
        for a in Aptitude
    ]
    lines += _skills(first, second, dice)
    lines += _traits(first, second, dice, catalog)
    lines += _items(EgoPart.MOTIVATION, first.motivations, second.motivations, dice)
    lines += _items(EgoPart.LANGUAGE, first.languages, second.languages, dice)
    lines += _items(EgoPart.SLEIGHT, first.psi.sleights, second.psi.sleights, dice)
    lines.append(_either(EgoPart.FLEX, "Ego Flex", first.flex, second.flex, dice))
    disorder = Line(EgoPart.TRAIT, DISORDER.label, 0, 0, None, 1, negative=True)
    lines = [line for line in lines if line.name != disorder.name] + [disorder]
    for ego, had in ((first, (WHOLE, 0)), (second, (0, WHOLE))):
        kept = dice.d100()
        lines.append(Line(EgoPart.MEMORY, ego.public_name, *had, kept, kept))
    return tuple(lines)


def composite(first: Ego, second: Ego, lines: tuple[Line, ...], catalog: Catalog) -> Ego:
    """The first ego, with the blend's results in place of its own stats."""

    def kept(part: EgoPart) -> dict[str, int]:
        return {line.name: line.result for line in lines if line.part is part and line.result}

    traits = {_unlevelled(trait): trait for trait in (*second.traits, *first.traits, DISORDER)}
    ego = replace(
        first,
        aptitudes={Aptitude[name]: score for name, score in kept(EgoPart.APTITUDE).items()},
        skills={n: _skill(first, second, n, total) for n, total in kept(EgoPart.SKILL).items()},
        traits=tuple(
            replace(traits[name], level=level) for name, level in kept(EgoPart.TRAIT).items()
        ),
        motivations=tuple(kept(EgoPart.MOTIVATION)),
        languages=tuple(kept(EgoPart.LANGUAGE)),
        flex=sum(kept(EgoPart.FLEX).values()),
        stress=max(first.stress, second.stress),
        traumas=max(first.traumas, second.traumas),
        profile=first.profile | {MEMORIES: _memories(first, second, lines)},
    )
    halved = {
        line.name
        for line in lines
        if line.part is EgoPart.SKILL
        and not (line.first and line.second)
        and line.result < line.best
    }
    skills = {
        n: s
        for n, s in ego.skills.items()
        if n not in halved or s.total >= untrained_total(ego, n, catalog)
    }
    strain = first.psi.strain or second.psi.strain
    psi = Psi(strain, tuple(kept(EgoPart.SLEIGHT))) if ego.trait_level("Psi") else Psi()
    return replace(ego, skills=skills, psi=psi)


def as_applied(lines: tuple[Line, ...], ego: Ego) -> tuple[Line, ...]:
    """The lines, with what the composite could not keep shown as lost."""

    def is_gone(line: Line) -> bool:
        held = {EgoPart.SKILL: ego.skills, EgoPart.SLEIGHT: ego.psi.sleights}.get(line.part)
        return held is not None and line.name not in held

    return tuple(replace(line, result=0) if is_gone(line) else line for line in lines)


def _memories(first: Ego, second: Ego, lines: tuple[Line, ...]) -> str:
    """What is left of each. For an ego that was a composite already, what it had is in brackets."""
    rolled = (line for line in lines if line.part is EgoPart.MEMORY)
    shares = []
    for ego, line in zip((first, second), rolled, strict=True):
        earlier = ego.profile.get(MEMORIES)
        shares.append(f"{line.result}% of {line.name}'s" + (f" ({earlier})" if earlier else ""))
    return " and ".join(shares)[:MAX_PROFILE_TEXT]


def _either(part: EgoPart, name: str, first: int, second: int, dice: Dice) -> Line:
    die = dice.die(6)
    result = (min(first, second), half(first + second), max(first, second))[(die - 1) // 2]
    return Line(part, name, first, second, die, result)


def _skills(first: Ego, second: Ego, dice: Dice) -> Iterator[Line]:
    for name in sorted(first.skills.keys() & second.skills.keys()):
        yield _either(
            EgoPart.SKILL, name, first.skills[name].total, second.skills[name].total, dice
        )
    for name in sorted(first.skills.keys() ^ second.skills.keys()):
        one, other = (ego.skills.get(name, Skill(0)).total for ego in (first, second))
        die = dice.die(6)
        yield Line(
            EgoPart.SKILL,
            name,
            one,
            other,
            die,
            (0, half(one + other), one + other)[(die - 1) // 2],
        )


def _traits(first: Ego, second: Ego, dice: Dice, catalog: Catalog) -> Iterator[Line]:
    one, other = ({trait.identity: trait for trait in ego.traits} for ego in (first, second))
    shared = [identity for identity in one if identity in other]
    for identity in dict.fromkeys([*shared, *one, *other]):
        trait = one.get(identity) or other[identity]
        levels = [held[identity].level if identity in held else 0 for held in (one, other)]
        line = _low_or_high(EgoPart.TRAIT, _unlevelled(trait), *levels, dice=dice)
        yield replace(line, negative=is_negative(trait, catalog))


def _items(
    part: EgoPart, first: Iterable[str], second: Iterable[str], dice: Dice
) -> Iterator[Line]:
    # A motivation's sign is part of it, and `fold` keeps the plus.
    one, other = ({fold(name): name for name in names} for names in (first, second))
    for key in one | other:
        yield _low_or_high(
            part, one.get(key) or other[key], int(key in one), int(key in other), dice=dice
        )


def _low_or_high(part: EgoPart, name: str, *had: int, dice: Dice) -> Line:
    """Blend one line of two sheets.

    What both have alike is kept. Else 1-3 takes the lower, which for one alone is nothing.
    """
    first, second = had
    die = None if first == second else dice.die(6)
    return Line(part, name, first, second, die, min(had) if die and die <= 3 else max(had))


def _skill(first: Ego, second: Ego, name: str, total: int) -> Skill:
    had = [ego.skills[name] for ego in (first, second) if name in ego.skills]
    return replace(next((skill for skill in had if skill.specialization), had[0]), total=total)


def _unlevelled(trait: Trait) -> str:
    return replace(trait, level=1).label
