"""The fields that hold one name or one piece of text."""

from functools import partial

from msgspec.structs import replace

from rules.core.base.names import MAX_NAME, clean, match, pick_or_new
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.homebrew import homebrew_note, meant, sleight_notes
from rules.core.characters.limits import MAX_ITEMS, MAX_NOTES, MAX_PROFILE_TEXT, PROFILE
from rules.core.characters.morph import Morph
from rules.core.characters.terms import MorphKind
from rules.core.engine.events import Change
from rules.identity.psi.strains import STRAINS, strain_named
from rules.table.editing.editor import Edited, Editor, means_nothing

NAME = "Name"
NOTES = "Notes"
_SUGGESTED = 100  # The characters that a suggestion holds.


def _name(character: Character, typed: str) -> Edited:
    renamed = character.with_ego(name=clean(typed))
    return renamed, Change(NAME, character.name, renamed.name)


def _morph(character: Character, typed: str) -> Edited:
    """Correct the model on the sheet. A move into another body is a resleeve."""
    models = character.catalog.morphs
    model = meant(typed, models, MAX_NAME)
    morph = replace(character.morph, model=model) if character.morph else Morph("", model)
    morph = replace(morph, block=None) if morph.block and morph.block.name != model else morph
    if models.get(model):
        morph = replace(morph, kind=None, durability=None, pools={})
    numbers = "the numbers that you set in Morph kind, Durability, Morph Vigor and so on"
    said = " ".join([f"Morph: {model}.", *homebrew_note(model, models, numbers)])
    return Character(character.ego, morph, character.catalog), said


def _morph_kind(character: Character, typed: str) -> Edited:
    kind = match(typed.lower().removesuffix("morph"), MorphKind)
    if kind is None:
        raise Refusal("A morph's kind is bio, synth or info.")
    change = Change("Morph kind", character.sleeve.kind.label, MorphKind(kind).label)
    return character.with_morph(kind=MorphKind(kind)), change


def _strain(character: Character, typed: str) -> Edited:
    psi = character.ego.psi
    names = [known.name for known in STRAINS]
    strain = "" if means_nothing(typed) else pick_or_new(typed, names, "sub-strain").title()
    strain = known.name if (known := strain_named(strain)) else strain
    character = character.with_ego(psi=replace(psi, strain=strain))
    if notes := list(sleight_notes(character.ego, character.catalog)):
        return character, " ".join([f"Strain: {strain or 'none'}.", *notes])
    return character, Change("Strain", psi.strain or "none", strain or "none")


def _profile(key: str, character: Character, typed: str) -> Edited:
    before = character.ego.profile
    if means_nothing(typed):
        after = {other: text for other, text in before.items() if other != key}
    elif packages := _packages(key, character):
        after = before | {key: pick_or_new(typed, packages, key, MAX_PROFILE_TEXT)}
    else:
        after = before | {key: clean(typed, key, MAX_PROFILE_TEXT)}
    if len(after) > MAX_ITEMS:
        raise Refusal(f"A profile holds {MAX_ITEMS} entries at most.")
    change = Change(key.capitalize(), before.get(key, "none"), after.get(key, "none"))
    return character.with_ego(profile=after), change


def _packages(key: str, character: Character) -> list[str]:
    """The book's choices for an entry of the profile, where it has any."""
    catalog = character.catalog
    choices = {
        "background": catalog.backgrounds.names,
        "career": catalog.careers.names,
        "interest": catalog.interests.names,
        "faction": catalog.factions.names,
    }
    return choices.get(key, [])


def _notes(character: Character, typed: str) -> Edited:
    """Add a line, or take off the one that "remove" names."""
    lines = character.ego.notes.splitlines()
    removals = _note_removals(character)
    if removal := match(typed, removals):
        del lines[removals.index(removal)]
        return character.with_ego(notes="\n".join(lines)), "Note removed."
    if len(notes := "\n".join([*lines, typed])) > MAX_NOTES:
        raise Refusal(f"The notes would have {len(notes)} characters; the limit is {MAX_NOTES}.")
    return character.with_ego(notes=notes), "Note added."


def _note_removals(character: Character) -> list[str]:
    return [f"remove {line}"[:_SUGGESTED].strip() for line in character.ego.notes.splitlines()]


WORDS = {
    NAME: Editor(_name),
    "Morph": Editor(_morph, lambda c: c.catalog.morphs.names),
    NOTES: Editor(_notes, _note_removals),
    "Strain": Editor(_strain, lambda _: (strain.name for strain in STRAINS)),
    "Morph kind": Editor(_morph_kind, lambda _: (kind.value for kind in MorphKind)),
    **{
        key.capitalize(): Editor(partial(_profile, key), partial(_packages, key)) for key in PROFILE
    },
}
