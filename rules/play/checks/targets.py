"""Adding up a test's target, from its own modifiers and its roller's sheet."""

from collections.abc import Iterator

from rules.core.base.arithmetic import half
from rules.core.base.names import fold
from rules.core.base.refusal import counted
from rules.core.characters.character import Character, Source
from rules.core.characters.effects import Stat
from rules.core.characters.skills import (
    aptitude_named,
    family_of,
    network_named,
)
from rules.core.characters.terms import Pool
from rules.core.characters.tracks import BREAKDOWN
from rules.play.checks.check import (
    BOOST,
    DISTRACTED,
    PENALTY,
    Check,
    Modifier,
    Spend,
    Target,
    Use,
    capped,
)
from rules.play.checks.subjects import aptitude_of, is_skill_test, subject_of


def target_of(check: Check, character: Character | None, spend: Spend | None = None) -> Target:
    base = _base(check, character)
    modifiers = [*check.modifiers, *(_own_modifiers(check, character) if character else ())]
    if spend and spend.use is Use.IGNORE:
        modifiers = []
    elif spend and spend.use is Use.BOOST and spend.pool:
        modifiers.append(Modifier(spend.pool.label, BOOST))
    defaulting = character is not None and _defaults(check, character)
    is_beyond = character is not None and defaulting and character.ego.serves is not None
    return Target(
        character.who if character else None,
        check.label or subject_of(check),
        base,
        capped(modifiers),
        defaulting=defaulting,
        remarks=(
            *check.remarks,
            *(_incapacity(character) if character else ()),
            *(["⚠ An ALI can't use a skill that it lacks."] if is_beyond else ()),
        ),
    )


def _incapacity(character: Character) -> tuple[str, ...]:
    """The warning for a roller who can't act.

    The GM has the last word, so a test by someone who can't act is flagged and not refused.
    """
    if character.is_lost:
        return ("⚠ This ego is lost to stress.",)
    if character.is_dead:
        return ("⚠ This morph is dead.",)
    if character.is_down:
        return ("⚠ This morph is out of action.",)
    if character.condition(BREAKDOWN):
        return ("⚠ This ego is in a breakdown.",)
    return ()


def _defaults(check: Check, character: Character) -> bool:
    return check.base is None and is_skill_test(check) and check.skill not in character.ego.skills


def _base(check: Check, character: Character | None) -> Modifier:
    name = subject_of(check) if check.skill else "Target"
    if check.base is not None or character is None:
        value = check.base or 0
    elif aptitude := aptitude_named(check.skill):
        value = 3 * character.aptitudes[aptitude]
    elif network := network_named(check.skill):
        value = character.ego.rep_in_use.get(network, 0)
    else:
        value = character.skill(check.skill)
    return Modifier(f"Half {name}", half(value)) if check.halved else Modifier(name, value)


def _own_modifiers(check: Check, character: Character) -> Iterator[Modifier]:
    relevant = set() if check.wounds_only else set(_effects_on(check, character))
    traumas = 0 if check.wounds_only else character.traumas_felt
    summed = relevant - {Stat.DISTRACTION}
    for source in character.sources if relevant else ():
        if effects := summed.intersection(source.effects):
            yield Modifier(source.name, sum(source.effects[e] for e in effects), source.secret)
        elif source.detail and (value := _for_named_skill(source, check, character)):
            yield Modifier(source.name, value, source.secret)
    if Stat.DISTRACTION in relevant:
        yield from _distraction(character)
    if wounds := character.wounds_felt:
        each_wound = PENALTY + character.bonus(Stat.WOUND_PENALTY)
        yield Modifier(counted(wounds, "wound"), each_wound * wounds)
    if traumas:
        yield Modifier(counted(traumas, "trauma"), PENALTY * traumas)


def _for_named_skill(source: Source, check: Check, character: Character) -> int:
    """The effect of a trait whose detail names a skill, and for some the morph too."""
    attuned = source.effects.get(Stat.ATTUNED_SKILL, 0)
    value = source.effects.get(Stat.NAMED_SKILL, attuned)
    if not (value and is_skill_test(check)):
        return 0
    named = {fold(part) for part in (source.detail, *source.detail.split(","))}
    skills = {fold(check.skill), fold(check.skill.partition(":")[0])}
    model = fold(character.body.model.name) if character.body else ""
    return value if named & skills and (model in named or not attuned) else 0


def _distraction(character: Character) -> Iterator[Modifier]:
    """What worsens the penalty, and then the first thing that lifts all of it."""
    effect, penalty = Stat.DISTRACTION, DISTRACTED
    for source in sorted(character.having(effect), key=lambda source: source.effects[effect]):
        if source.effects[effect] > 0:
            yield Modifier(source.name, -penalty, source.secret)
            return
        penalty += source.effects[effect]
        yield Modifier(source.name, source.effects[effect], source.secret)


def _effects_on(check: Check, character: Character) -> Iterator[str]:
    yield Stat.ALL_TESTS
    yield from check.situations
    aptitude = aptitude_of(check, character)
    if aptitude is None:
        yield check.skill
    elif is_skill_test(check):
        yield from (
            Stat.SKILL_TESTS,
            aptitude.skills,
            family_of(check.skill, character.catalog).effect,
        )
    else:
        yield from (Stat.APTITUDE_CHECKS, aptitude.check)
    if aptitude and aptitude.pool is Pool.VIGOR:
        yield Stat.PHYSICAL_ACTIONS
