"""The fields that hold a number, which is typed outright or as a change such as +5."""

import re
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from rules.core.base.refusal import Refusal
from rules.core.characters import points
from rules.core.characters.character import Character
from rules.core.characters.ego import Skill
from rules.core.characters.limits import (
    MAX_COUNT,
    MAX_FLEX,
    MAX_INFECTION,
    MAX_POINTS,
    MAX_REP,
    MAX_SKILLS,
)
from rules.core.characters.skills import (
    MAX_APTITUDE,
    MAX_SKILL,
    skill_total,
    specialization_meant,
    with_aptitude,
)
from rules.core.characters.terms import POOLS, Aptitude, Network, Pool
from rules.core.engine.events import Change
from rules.table.editing.editor import Edited, Editor, means_nothing

_NUMBER = re.compile(r"([+-]?)\s*([0-9]{1,6})")
_SKILL = re.compile(r"([^()]*?)\s*(?:\((.*)\))?")


def skill_editor(name: str) -> Editor:
    return Editor(partial(_skill, name))


def _skill(name: str, character: Character, typed: str) -> Edited:
    """Read "60", "+10", "60 (Pistols)", "(Pistols)", "()" or "none"."""
    skills = character.ego.skills
    before = skill = skills.get(name, Skill(skill_total(character.ego, name, character.catalog)))
    if means_nothing(typed):
        rest = {other: kept for other, kept in skills.items() if other != name}
        return character.with_ego(skills=rest), Change(name, _shown(before), "untrained")
    if name not in skills and len(skills) >= MAX_SKILLS:
        raise Refusal(f"A sheet holds {MAX_SKILLS} skills at most.")
    parts = _SKILL.fullmatch(typed)
    number, specialization = parts.groups() if parts else (typed, None)
    if number or specialization is None:
        skill = replace(skill, total=_number(name, before.total, number, 0, MAX_SKILL))
    if specialization is not None:
        named = specialization.strip()
        named = named and specialization_meant(named, name, character.catalog)
        skill = replace(skill, specialization=named)
    change = Change(name, _shown(before), _shown(skill))
    return character.with_ego(skills=skills | {name: skill}), change


def _shown(skill: Skill) -> int | str:
    return f"{skill.total} ({skill.specialization})" if skill.specialization else skill.total


def _number(label: str, current: int, typed: str, low: int, high: int) -> int:
    found = _NUMBER.fullmatch(typed.replace("−", "-"))
    value = found and (current + int(found[1] + found[2]) if found[1] else int(found[2]))
    if value is None or not low <= value <= high:
        raise Refusal(
            f"{label} is a whole number from {low} to {high}, or a change such as +5 or -1. "
            f"It is {current} now, so “{typed}” won't do."
        )
    return value


def _counter(
    label: str,
    low: int,
    high: int,
    read: Callable[[Character], int],
    write: Callable[[Character, int], Character],
) -> tuple[str, Editor]:
    def change(character: Character, typed: str) -> Edited:
        changed = write(character, _number(label, read(character), typed, low, high))
        return changed, Change(label, read(character), read(changed))

    return label, Editor(change)


def _of_ego(label: str, field: str, high: int) -> tuple[str, Editor]:
    return _counter(
        label, 0, high, lambda c: getattr(c.ego, field), lambda c, n: c.with_ego(**{field: n})
    )


def _of_morph(label: str, field: str) -> tuple[str, Editor]:
    return _counter(
        label,
        0,
        MAX_COUNT,
        lambda c: getattr(c.sleeve.morph, field),
        lambda c, n: c.with_morph(**{field: n}),
    )


def _aptitude(aptitude: Aptitude) -> tuple[str, Editor]:
    return _counter(
        aptitude.name,
        1,
        MAX_APTITUDE,
        lambda c: c.ego.aptitudes[aptitude],
        lambda c, n: Character(with_aptitude(c.ego, aptitude, n, c.catalog), c.morph, c.catalog),
    )


def _rep(network: Network) -> tuple[str, Editor]:
    return _counter(
        network.value,
        0,
        MAX_REP,
        lambda c: c.ego.rep.get(network, 0),
        lambda c, n: c.with_ego(rep=c.ego.rep | {network: n}),
    )


def _morph_pool(pool: Pool) -> tuple[str, Editor]:
    return _counter(
        f"Morph {pool.label}",
        0,
        MAX_POINTS - MAX_FLEX - points.MAX_BONUS,  # So that a file can say that all are spent.
        lambda c: c.sleeve.morph.pools.get(pool, c.sleeve.model.pools.get(pool, 0)),
        lambda c, n: c.with_morph(pools=c.sleeve.morph.pools | {pool: n}),
    )


def _points_left(pool: Pool) -> tuple[str, Editor]:
    label = f"{pool.label} left"

    def change(character: Character, typed: str) -> Edited:
        gauge = points.gauge(character, pool)
        wanted = _number(label, gauge.left, typed, 0, gauge.rating)
        move = points.spend if wanted < gauge.left else points.restore
        changed = move(character, pool, abs(wanted - gauge.left))
        return changed, Change(label, gauge.left, wanted, of=gauge.rating)

    return label, Editor(change)


NUMBERS = dict(
    [
        *map(_aptitude, Aptitude),
        _of_ego("Ego Flex", "flex", MAX_FLEX),
        _of_ego("Stress", "stress", MAX_COUNT),
        _of_ego("Traumas", "traumas", MAX_COUNT),
        _of_morph("Damage", "damage"),
        _of_morph("Wounds", "wounds"),
        _counter(
            "Durability",
            1,
            MAX_COUNT,
            lambda c: c.sleeve.durability,
            lambda c, n: c.with_morph(durability=n),
        ),
        _counter(
            "Infection Rating",
            0,
            MAX_INFECTION,
            lambda c: c.infection,
            lambda c, n: c.with_ego(psi=replace(c.ego.psi, infection=n)),
        ),
        *map(_rep, Network),
        *map(_points_left, Pool),
        *map(_morph_pool, POOLS),
    ]
)
