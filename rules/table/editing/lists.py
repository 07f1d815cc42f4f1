"""The fields that hold a list. What is typed is added, unless it is "remove X"."""

import re
from collections.abc import Callable, Iterable, Sized

from msgspec.structs import replace

from rules.core.base.lists import items_in
from rules.core.base.names import clean, fold, match, pick, unquoted
from rules.core.base.refusal import Refusal, listed
from rules.core.base.shelves import E, Shelf
from rules.core.characters.catalog import Catalog
from rules.core.characters.character import Character
from rules.core.characters.ego import Trait
from rules.core.characters.homebrew import homebrew_note, meant, sleight_notes
from rules.core.characters.languages import LANGUAGES, language_meant
from rules.core.characters.limits import MAX_ITEMS, MAX_LINE
from rules.core.characters.traits import parse_trait, with_trait
from rules.core.gear.items import lines_of
from rules.identity.psi.sleights import is_strain
from rules.play.items.gear_lines import read_item
from rules.play.items.gear_lists import gear_in
from rules.table.editing.editor import Edited, Editor, means_nothing

QUIRK = "Quirk"
_REMOVAL = re.compile(r"(?:remove|drop|delete)\s+(.+)", re.IGNORECASE)
_LEVEL_APART = re.compile(r",\s*(?=level \w+\s*(?:,|$))", re.IGNORECASE)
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
    name = meant(typed, shelf) if shelf else clean(unquoted(typed), label.lower(), MAX_LINE)
    if label not in _REPEATABLE and (held := match(name, items)):
        raise Refusal(f"{held} is on the sheet already.")
    notes = homebrew_note(name, shelf) if shelf else ()
    return (*items, name), " ".join([f"{label} added: {name}.", *notes])


def _require_room(items: Sized) -> None:
    if len(items) >= MAX_ITEMS:
        raise Refusal(f"That list is full: it holds {MAX_ITEMS} at most.")


def _list_editor(
    change: Callable[[Character, str], Edited],
    held: Callable[[Character], Iterable[str]],
    known: Callable[[Catalog], Iterable[str]] = lambda _: (),
    split: Callable[[str, Catalog], list[str]] = lambda typed, _: items_in(typed),
) -> Editor:
    """An editor that makes a `change` for each item of a typed list."""

    def change_each(character: Character, typed: str) -> Edited:
        if means_nothing(typed):
            raise Refusal(
                "To take something off that list, type remove and its name. "
                f'To add the word itself, put it in quotes: "{typed}".'
            )
        if removal := _REMOVAL.fullmatch(typed):
            names = [removal[1]] if match(removal[1], held(character)) else items_in(removal[1])
            steps = [f"remove {name}" for name in names]
        else:
            steps = split(typed, character.catalog)
        said = []
        for step in steps or [""]:
            character, words = change(character, step)
            said.append(str(words))
        return character, " ".join(said)

    return Editor(change_each, lambda c: [*(f"remove {n}" for n in held(c)), *known(c.catalog)])


def _traits_in(typed: str, _: Catalog) -> list[str]:
    return items_in(_LEVEL_APART.sub(" ", typed))


def _gear_in(typed: str, catalog: Catalog) -> list[str]:
    return [f'"{line}"' for line in gear_in(typed, catalog)]  # Each is to be taken as it is.


def _ego_list(label: str, field: str) -> Editor:
    def change(character: Character, typed: str) -> Edited:
        items, said = _edit_list(label, getattr(character.ego, field), typed)
        return character.with_ego(**{field: items}), said

    if label == QUIRK:  # A sentence, which may well have commas.
        return _list_editor(change, lambda c: c.ego.quirks, split=lambda typed, _: [typed])
    return _list_editor(change, lambda c: getattr(c.ego, field))


def _language(character: Character, typed: str) -> Edited:
    typed = typed if _REMOVAL.fullmatch(typed) else f'"{language_meant(typed)}"'
    languages, said = _edit_list("Language", character.ego.languages, typed)
    return character.with_ego(languages=languages), said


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
    trait = parse_trait(unquoted(typed), catalog)
    if unquoted(typed) == typed:
        meant(trait.name, catalog.traits)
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
    "Trait": _list_editor(
        _ego_trait,
        lambda c: (trait.label for trait in c.ego.traits),
        lambda catalog: (trait.name for trait in catalog.traits if trait.ego),
        _traits_in,
    ),
    "Ware": _list_editor(_ware, lambda c: c.sleeve.morph.ware, lambda catalog: catalog.ware.names),
    "Morph trait": _list_editor(
        _morph_trait,
        lambda c: (trait.label for trait in c.sleeve.morph.traits),
        lambda catalog: (trait.name for trait in catalog.traits if trait.morph),
        _traits_in,
    ),
    "Sleight": _list_editor(
        _sleight, lambda c: c.ego.psi.sleights, lambda catalog: catalog.sleights.names
    ),
    "Gear": _list_editor(
        _gear,
        lambda c: lines_of(c.ego.gear),
        lambda catalog: catalog.weapons.names + catalog.armor.names,
        _gear_in,
    ),
    "Motivation": _ego_list("Motivation", "motivations"),
    "Language": _list_editor(_language, lambda c: c.ego.languages, lambda _: LANGUAGES),
    QUIRK: _ego_list(QUIRK, "quirks"),
}
