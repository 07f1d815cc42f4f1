"""Changing one thing on a sheet. A number may be relative, and a list takes "remove X"."""

import re
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from rules.cast.finding import acting
from rules.cast.roster import free_name
from rules.characters import points
from rules.characters.catalog import Entry, Shelf
from rules.characters.character import Character
from rules.characters.ego import Skill, Trait
from rules.characters.homebrew import homebrew_note, spelled
from rules.characters.morph import Morph
from rules.characters.skills import (
    MAX_APTITUDE,
    MAX_SKILL,
    all_skill_names,
    aptitude_named,
    skill_name,
    skill_total,
    with_aptitude,
)
from rules.characters.terms import Aptitude, MorphKind, Network, Pool
from rules.characters.traits import parse_trait, with_trait
from rules.engine.events import Change, Notice, Visibility
from rules.engine.names import clean, did_you_mean, fold, match, pick
from rules.engine.refusal import Refusal
from rules.engine.signals import ALTERED
from rules.engine.table import Table

MAX_NOTES = 4000
MAX_ITEMS = 200
MAX_SKILLS = 150
PROFILE = ("background", "career", "interest", "faction", "muse", "original morph")
_NUMBER = re.compile(r"([+-]?)\s*([0-9]{1,6})")
_REMOVAL = re.compile(r"(?:remove|drop|delete)\s+(.+)", re.IGNORECASE)
_SKILL = re.compile(r"([^()]*?)\s*(?:\((.*)\))?")
_NOTHING = ("none", "remove", "untrained")

Edited = tuple[Character, Change | str]
Editor = Callable[[Character, str], Edited]
E = TypeVar("E", bound=Entry)


async def edit(
    table: Table, typed: str | None, field: str, value: str, visibility: Visibility
) -> None:
    before = await acting(table, typed)
    name = field_name(before, field)
    outcome: Change | str
    if name == "Name":
        after = before.with_ego(name=await free_name(table, value, before.ego.owner, but=before.id))
        outcome = Change(name, before.name, after.name)
    elif name == "Quirk":  # Kept on the family's first ego, so that every fork shows it.
        first = await table.ego(before.ego.family)
        quirks, outcome = _edit_list(name, first.quirks, value)
        table.store.put(replace(first, quirks=quirks))
        after = await table.character(before.id)
    else:
        after, outcome = _EDITORS.get(name, partial(_skill, name))(before, value.strip())
        if after.morph and not after.morph.id:
            new_id = table.store.new_id()
            after = after.with_morph(id=new_id).with_ego(morph_id=new_id)
    table.save(after)
    table.set_visibility(visibility, after.ego)
    lines, changes = ((outcome,), ()) if isinstance(outcome, str) else ((), (outcome,))
    table.tell(Notice(f"{after.name}'s sheet is changed", lines, changes, about=(after.who,)))
    await ALTERED.send(table, after.id)


def field_names(character: Character) -> list[str]:
    names = ["Name", *_EDITORS, "Quirk", *character.ego.skills, *all_skill_names(character.catalog)]
    return list(dict.fromkeys(names))


def values_for(character: Character, field: str) -> list[str]:
    """What a field might be set to: things that the catalog has, and removing those held."""
    catalog, ego, morph = character.catalog, character.ego, character.morph or Morph("", "")
    added, held = {
        "Trait": ([t.name for t in catalog.traits if t.ego], [t.label for t in ego.traits]),
        "Morph trait": (
            [t.name for t in catalog.traits if t.morph],
            [t.label for t in morph.traits],
        ),
        "Ware": (catalog.ware.names, list(morph.ware)),
        "Sleight": (catalog.sleights.names, list(ego.psi.sleights)),
        "Gear": (catalog.weapons.names + catalog.armor.names, list(ego.gear)),
        "Motivation": ([], list(ego.motivations)),
        "Language": ([], list(ego.languages)),
        "Morph": (catalog.morphs.names, []),
        "Morph kind": ([kind.value for kind in MorphKind], []),
    }.get(field_name(character, field), ([], []))
    return [*added, *(f"remove {name}" for name in held)]


def field_name(character: Character, typed: str) -> str:
    if aptitude := aptitude_named(typed):
        return aptitude.name
    names = field_names(character)
    if found := match(typed, names) or match(typed.strip().removesuffix("s"), names):
        return found
    if character.catalog.skills.get(typed.partition(":")[0]):
        return skill_name(typed, character.catalog)
    raise Refusal(f"A sheet has no “{typed}”.{did_you_mean(typed, names)}")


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
) -> dict[str, Editor]:
    def editor(character: Character, typed: str) -> Edited:
        changed = write(character, _number(label, read(character), typed, low, high))
        return changed, Change(label, read(character), read(changed))

    return {label: editor}


def _aptitude(aptitude: Aptitude) -> dict[str, Editor]:
    return _counter(
        aptitude.name,
        1,
        MAX_APTITUDE,
        lambda c: c.ego.aptitudes[aptitude],
        lambda c, n: Character(with_aptitude(c.ego, aptitude, n, c.catalog), c.morph, c.catalog),
    )


def _rep(network: Network) -> dict[str, Editor]:
    return _counter(
        network.value,
        0,
        100,
        lambda c: c.ego.rep.get(network, 0),
        lambda c, n: c.with_ego(rep=c.ego.rep | {network: n}),
    )


def _pool(pool: Pool) -> dict[str, Editor]:
    def left(character: Character) -> int:
        return points.gauge(character, pool).left

    def set_left(character: Character, wanted: int) -> Character:
        if wanted < left(character):
            return points.spend(character, pool, left(character) - wanted)
        return points.restore(character, pool, wanted - left(character))

    return _counter(f"{pool.label} left", 0, 30, left, set_left) | _counter(
        f"Morph {pool.label}",
        0,
        20,
        lambda c: c.sleeve.morph.pools.get(pool, c.sleeve.model.pools.get(pool, 0)),
        lambda c, n: c.with_morph(pools=c.sleeve.morph.pools | {pool: n}),
    )


def _skill(name: str, character: Character, typed: str) -> Edited:
    """Read "60", "+10", "60 (Pistols)", "(Pistols)", "()" or "none"."""
    ego = character.ego
    total = skill_total(ego, name, character.catalog)
    if typed.lower() in _NOTHING:
        skills = {other: skill for other, skill in ego.skills.items() if other != name}
        return character.with_ego(skills=skills), Change(name, total, "untrained")
    if name not in ego.skills and len(ego.skills) >= MAX_SKILLS:
        raise Refusal(f"A sheet holds {MAX_SKILLS} skills at most.")
    parts = _SKILL.fullmatch(typed)
    number, specialization = parts.groups() if parts else (typed, None)
    skill = ego.skills.get(name, Skill(total))
    if number or specialization is None:
        skill = replace(skill, total=_number(name, total, number, 0, MAX_SKILL))
    if specialization is not None:
        skill = replace(skill, specialization=specialization.strip() and clean(specialization))
    shown = f"{skill.total} ({skill.specialization})" if skill.specialization else skill.total
    return character.with_ego(skills=ego.skills | {name: skill}), Change(name, total, shown)


def _catalogued(typed: str, shelf: Shelf[E]) -> tuple[str, str]:
    """The name as the catalog spells it, or else as typed, with a note that it is homebrew."""
    name = clean(typed, shelf.noun, 100)
    return spelled(name, shelf), "".join(f" {note}" for note in homebrew_note(name, shelf))


def _edit_list(
    label: str, items: tuple[str, ...], typed: str, shelf: Shelf[E] | None = None
) -> tuple[tuple[str, ...], str]:
    if removal := _REMOVAL.fullmatch(typed.strip()):
        at = items.index(pick(removal[1], items, f"added {label.lower()}"))
        return items[:at] + items[at + 1 :], f"{label} removed: {items[at]}."
    if len(items) >= MAX_ITEMS:
        raise Refusal(f"That list is full: it holds {MAX_ITEMS} at most.")
    name, note = _catalogued(typed, shelf) if shelf else (clean(typed, label.lower(), 100), "")
    if name in items and label not in ("Gear", "Ware"):
        raise Refusal(f"{name} is on the sheet already.")
    return (*items, name), f"{label} added: {name}.{note}"


def _ego_list(label: str, field: str) -> dict[str, Editor]:
    def editor(character: Character, typed: str) -> Edited:
        items, said = _edit_list(label, getattr(character.ego, field), typed)
        return character.with_ego(**{field: items}), said

    return {label: editor}


def _ware(character: Character, typed: str) -> Edited:
    ware, said = _edit_list("Ware", character.sleeve.morph.ware, typed, character.catalog.ware)
    return character.with_morph(ware=ware), said


def _sleight(character: Character, typed: str) -> Edited:
    psi = character.ego.psi
    sleights, said = _edit_list("Sleight", psi.sleights, typed, character.catalog.sleights)
    return character.with_ego(psi=replace(psi, sleights=sleights)), said


def _edit_traits(
    character: Character, held: tuple[Trait, ...], typed: str
) -> tuple[tuple[Trait, ...], str]:
    removal = _REMOVAL.fullmatch(typed)
    trait = parse_trait(removal[1] if removal else typed, character.catalog)
    if removal:
        fitting = [t for t in held if t.identity == trait.identity] or [
            t for t in held if fold(t.name) == fold(trait.name) and not trait.detail
        ]
        if len(fitting) != 1:
            labels = ", ".join(t.label for t in fitting or held) or "none"
            raise Refusal(f"Name one trait to remove. There are: {labels}.")
        return tuple(t for t in held if t != fitting[0]), f"Trait removed: {fitting[0].label}."
    if len(held) >= MAX_ITEMS:
        raise Refusal(f"That list is full: it holds {MAX_ITEMS} at most.")
    _, note = _catalogued(trait.name, character.catalog.traits)
    return with_trait(held, trait), f"Trait added: {trait.label}.{note}"


def _ego_trait(character: Character, typed: str) -> Edited:
    traits, said = _edit_traits(character, character.ego.traits, typed)
    entry = character.catalog.traits.get(parse_trait(typed, character.catalog).name)
    if entry and not entry.ego:
        raise Refusal(f"{entry.name} belongs to a morph. Set it with the field Morph trait.")
    return character.with_ego(traits=traits), said


def _morph_trait(character: Character, typed: str) -> Edited:
    traits, said = _edit_traits(character, character.sleeve.morph.traits, typed)
    return character.with_morph(traits=traits), said


def _morph(character: Character, typed: str) -> Edited:
    """Corrects the model on the sheet. A move into another body is a resleeve."""
    model, note = _catalogued(typed, character.catalog.morphs)
    morph = replace(character.morph, model=model) if character.morph else Morph("", model)
    if note:
        note += " Give it numbers with the fields Morph kind, Durability, Morph Vigor and so on."
    else:
        morph = replace(morph, kind=None, durability=None, pools={})
    return Character(character.ego, morph, character.catalog), f"Morph: {model}.{note}"


def _morph_kind(character: Character, typed: str) -> Edited:
    kind = match(typed.lower().removesuffix("morph"), MorphKind)
    if kind is None:
        raise Refusal("A morph's kind is bio, synth or info.")
    change = Change("Morph kind", character.sleeve.kind.label, MorphKind(kind).label)
    return character.with_morph(kind=MorphKind(kind)), change


def _strain(character: Character, typed: str) -> Edited:
    psi = character.ego.psi
    strain = "" if typed.lower() in _NOTHING else clean(typed, "strain").title()
    change = Change("Strain", psi.strain or "none", strain or "none")
    return character.with_ego(psi=replace(psi, strain=strain)), change


def _profile(key: str, character: Character, typed: str) -> Edited:
    profile = {k: v for k, v in character.ego.profile.items() if k != key}
    if typed.lower() not in _NOTHING:
        profile[key] = clean(typed, key, 100)
    change = Change(key.title(), character.ego.profile.get(key, "none"), profile.get(key, "none"))
    return character.with_ego(profile=profile), change


def _notes(character: Character, typed: str) -> Edited:
    if len(typed) > MAX_NOTES:
        raise Refusal(f"The notes have {len(typed)} characters; the limit is {MAX_NOTES}.")
    return character.with_ego(notes="" if typed.lower() in _NOTHING else typed), "Notes replaced."


_EDITORS: dict[str, Editor] = {
    "Trait": _ego_trait,
    "Morph": _morph,
    "Ware": _ware,
    "Morph trait": _morph_trait,
    "Sleight": _sleight,
    **_ego_list("Gear", "gear"),
    **_ego_list("Motivation", "motivations"),
    **_ego_list("Language", "languages"),
    "Notes": _notes,
    **{name: editor for a in Aptitude for name, editor in _aptitude(a).items()},
    **_counter("Ego Flex", 0, 3, lambda c: c.ego.flex, lambda c, n: c.with_ego(flex=n)),
    **_counter("Stress", 0, 999, lambda c: c.ego.stress, lambda c, n: c.with_ego(stress=n)),
    **_counter("Traumas", 0, 99, lambda c: c.ego.traumas, lambda c, n: c.with_ego(traumas=n)),
    **_counter(
        "Damage", 0, 9999, lambda c: c.sleeve.morph.damage, lambda c, n: c.with_morph(damage=n)
    ),
    **_counter(
        "Wounds", 0, 99, lambda c: c.sleeve.morph.wounds, lambda c, n: c.with_morph(wounds=n)
    ),
    **_counter(
        "Durability", 1, 999, lambda c: c.sleeve.durability, lambda c, n: c.with_morph(durability=n)
    ),
    **_counter(
        "Infection Rating",
        0,
        99,
        lambda c: c.infection,
        lambda c, n: c.with_ego(psi=replace(c.ego.psi, infection=n)),
    ),
    "Strain": _strain,
    "Morph kind": _morph_kind,
    **{name: editor for n in Network for name, editor in _rep(n).items()},
    **{name: editor for p in Pool for name, editor in _pool(p).items()},
    **{key.title(): partial(_profile, key) for key in PROFILE},
}
