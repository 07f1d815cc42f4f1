"""The fields that hold a list. What is typed is added, unless it is "remove X"."""

import re
from collections.abc import Iterable, Sized

from msgspec.structs import replace

from rules.core.base.names import clean, fold, match, pick
from rules.core.base.refusal import Refusal, listed
from rules.core.base.shelves import E, Shelf
from rules.core.characters.catalog import Catalog
from rules.core.characters.character import Character
from rules.core.characters.ego import Trait
from rules.core.characters.homebrew import homebrew_note, sleight_notes, spelled
from rules.core.characters.limits import MAX_ITEMS, MAX_LINE
from rules.core.characters.traits import parse_trait, with_trait
from rules.core.gear.items import lines_of
from rules.identity.psi.sleights import is_strain
from rules.play.items.gear_lines import read_item
from rules.table.editing.editor import Edited, Editor

QUIRK = "Quirk"
_REMOVAL = re.compile(r"(?:remove|drop|delete)\s+(.+)", re.IGNORECASE)
_REPEATABLE = ("Gear", "Ware")


def _edit_list(
    label: str, items: tuple[str, ...], typed: str, shelf: Shelf[E] | None = None
) -> tuple[tuple[str, ...], str]:
    if removal := _REMOVAL.fullmatch(typed):
        wanted = removal[1]
        at = items.index(
            wanted if wanted in items else pick(wanted, items, f"added {label.lower()}")
        )
        return items[:at] + items[at + 1 :], f"{label} removed: {items[at]}."
    _require_room(items)
    name = clean(typed, label.lower(), MAX_LINE)
    if shelf:
        name = clean(spelled(name, shelf), label.lower(), MAX_LINE)
    if label not in _REPEATABLE and (held := match(name, items)):
        raise Refusal(f"{held} is on the sheet already.")
    notes = homebrew_note(name, shelf) if shelf else ()
    return (*items, name), " ".join([f"{label} added: {name}.", *notes])


def _require_room(items: Sized) -> None:
    if len(items) >= MAX_ITEMS:
        raise Refusal(f"That list is full: it holds {MAX_ITEMS} at most.")


def _offers(known: Iterable[str], held: Iterable[str]) -> list[str]:
    return [*(f"remove {name}" for name in held), *known]


def _ego_list(label: str, field: str) -> Editor:
    def change(character: Character, typed: str) -> Edited:
        items, said = _edit_list(label, getattr(character.ego, field), typed)
        return character.with_ego(**{field: items}), said

    return Editor(change, lambda c: _offers((), getattr(c.ego, field)))


def _gear(character: Character, typed: str) -> Edited:
    gear = character.ego.gear
    lines, said = _edit_list("Gear", lines_of(gear), typed)
    if len(lines) > len(gear):
        return character.with_ego(gear=(*gear, read_item(lines[-1], character.catalog))), said
    gone = next((at for at, line in enumerate(lines) if line != gear[at].line), len(lines))
    return character.with_ego(gear=gear[:gone] + gear[gone + 1 :]), said


def _ware(character: Character, typed: str) -> Edited:
    ware, said = _edit_list("Ware", character.sleeve.morph.ware, typed, character.catalog.ware)
    return character.with_morph(ware=ware), said


def _sleight(character: Character, typed: str) -> Edited:
    psi = character.ego.psi
    sleights, said = _edit_list("Sleight", psi.sleights, typed, character.catalog.sleights)
    for entry in filter(None, map(character.catalog.sleights.get, {*sleights} - {*psi.sleights})):
        if entry.strain and not is_strain(psi.strain, entry.strain):
            raise Refusal(
                f"{entry.name} is only for the {entry.strain} sub-strain. /psi infect gives that."
            )
    character = character.with_ego(psi=replace(psi, sleights=sleights))
    return character, " ".join([said, *sleight_notes(character.ego, character.catalog)])


def _ego_trait(character: Character, typed: str) -> Edited:
    traits, said = _edit_traits(character.ego.traits, typed, character.catalog, of_ego=True)
    return character.with_ego(traits=traits), said


def _morph_trait(character: Character, typed: str) -> Edited:
    held = character.sleeve.morph.traits
    traits, said = _edit_traits(held, typed, character.catalog, of_ego=False)
    return character.with_morph(traits=traits), said


def _edit_traits(
    held: tuple[Trait, ...], typed: str, catalog: Catalog, *, of_ego: bool
) -> tuple[tuple[Trait, ...], str]:
    if removal := _REMOVAL.fullmatch(typed):
        at = held.index(_held_trait(held, removal[1], catalog))
        return held[:at] + held[at + 1 :], f"Trait removed: {held[at].label}."
    _require_room(held)
    trait = parse_trait(typed, catalog)
    entry = catalog.traits.get(trait.name)
    if entry and not (entry.ego if of_ego else entry.morph):
        holder, field = ("a morph", "Morph trait") if of_ego else ("an ego", "Trait")
        raise Refusal(f"{entry.name} belongs to {holder}. Set it with the field {field}.")
    notes = homebrew_note(trait.name, catalog.traits)
    return with_trait(held, trait), " ".join([f"Trait added: {trait.label}.", *notes])


def _held_trait(held: tuple[Trait, ...], typed: str, catalog: Catalog) -> Trait:
    """The trait with that label, or else the only one that the words can mean."""
    labelled = {trait.label: trait for trait in held}
    if label := match(typed, labelled):
        return labelled[label]
    wanted = parse_trait(typed, catalog)
    fitting = [
        label
        for label, trait in labelled.items()
        if trait.identity == wanted.identity
        or (fold(trait.name) == fold(wanted.name) and not wanted.detail)
    ]
    if len(fitting) != 1:
        choices = listed(fitting or labelled, "or") or "none has been added"
        raise Refusal(f"Name one trait to remove: {choices}.")
    return labelled[fitting[0]]


LISTS = {
    "Trait": Editor(
        _ego_trait,
        lambda c: _offers(
            (t.name for t in c.catalog.traits if t.ego), (t.label for t in c.ego.traits)
        ),
    ),
    "Ware": Editor(_ware, lambda c: _offers(c.catalog.ware.names, c.sleeve.morph.ware)),
    "Morph trait": Editor(
        _morph_trait,
        lambda c: _offers(
            (t.name for t in c.catalog.traits if t.morph), (t.label for t in c.sleeve.morph.traits)
        ),
    ),
    "Sleight": Editor(_sleight, lambda c: _offers(c.catalog.sleights.names, c.ego.psi.sleights)),
    "Gear": Editor(
        _gear,
        lambda c: _offers(c.catalog.weapons.names + c.catalog.armor.names, lines_of(c.ego.gear)),
    ),
    "Motivation": _ego_list("Motivation", "motivations"),
    "Language": _ego_list("Language", "languages"),
    QUIRK: _ego_list(QUIRK, "quirks"),
}
