"""Changing one thing on a sheet."""

from operator import attrgetter

from msgspec.structs import replace

from rules.core.base.names import did_you_mean, match
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.requirements import OVERRULE, bars
from rules.core.characters.skills import all_skill_names, aptitude_named, skill_meant
from rules.core.engine.events import Notice, Visibility
from rules.core.engine.signals import ALTERED
from rules.core.engine.table import Table
from rules.identity.morphs.spares import require_own
from rules.play.roster.finding import acting
from rules.play.sheets.gm_effects import conceal_trait, is_behind_their_back
from rules.play.sheets.membership import free_name
from rules.table.editing.advice import advice_on
from rules.table.editing.editor import Editor, means_nothing
from rules.table.editing.lists import LISTS, QUIRK
from rules.table.editing.notes import offer_to_clear_notes
from rules.table.editing.numbers import NUMBERS, skill_editor
from rules.table.editing.words import NAME, NOTES, WORDS

_EDITORS = LISTS | NUMBERS | WORDS
_TRAITS = {"Trait": attrgetter("ego.traits"), "Morph trait": attrgetter("morph.traits")}


async def edit(
    table: Table, typed: str | None, field: str, value: str, visibility: Visibility
) -> None:
    character = await acting(table, typed)
    name = field_name(character, field)
    if name == NAME:
        await free_name(table, value, character.ego.owner, but=character.id)
    if name == NOTES and means_nothing(value.strip()):
        await offer_to_clear_notes(table, character)
        return
    holder = await _holder(table, character, name)
    edited, outcome = editor_of(name).change(holder, value.strip())
    overruled = _overruled(table, holder, edited)
    table.set_visibility(visibility, character.ego)
    is_unseen = is_behind_their_back(table, character)
    if is_unseen and name in _TRAITS:
        traits_of = _TRAITS[name]
        for trait in set(traits_of(edited)) - set(traits_of(character)):
            conceal_trait(table, character, trait, bodily=name != "Trait")
            return
    if character.morph and edited.id == character.id and _is_rebuilt(character, edited):
        await require_own(table, character.morph)
    if edited.morph and not edited.morph.id:
        morph_id = table.store.new_id()
        edited = edited.with_morph(id=morph_id).with_ego(morph_id=morph_id)
    table.save(edited)
    ego = await table.ego(character.id)
    lines, changes = ((outcome,), ()) if isinstance(outcome, str) else ((), (outcome,))
    warning = ("Its player can see this on their sheet.",) if is_unseen else ()
    title = f"{ego.name}'s sheet is changed"
    table.tell(Notice(title, (*lines, *overruled, *warning), changes, about=(ego.who,)))
    await ALTERED.send(table, ego.id)


def field_names(character: Character) -> list[str]:
    names = [*_EDITORS, *character.ego.skills, *all_skill_names(character.catalog)]
    return list(dict.fromkeys(names))


async def values_for(table: Table, character: Character, field: str) -> list[str]:
    """What a field might be set to: removing what it holds, and things that the catalog has."""
    name = field_name(character, field)
    return list(editor_of(name).values(await _holder(table, character, name)))


def field_name(character: Character, typed: str) -> str:
    if aptitude := aptitude_named(typed):
        return aptitude.name
    names = field_names(character)
    if found := match(typed, names) or match(typed.strip().lower().removesuffix("s"), names):
        return found
    if character.catalog.skills.get(typed.partition(":")[0]):
        return skill_meant(typed, character.catalog, character.ego.skills)
    raise Refusal(advice_on(typed) or f"A sheet has no “{typed}”.{did_you_mean(typed, names)}")


def editor_of(name: str) -> Editor:
    return _EDITORS.get(name) or skill_editor(name)


def _overruled(table: Table, before: Character, after: Character) -> list[str]:
    """Mark what a change brings that the book bars. Where there is a GM, nobody else may."""
    new = [bar for bar in bars(after) if bar not in bars(before)]
    if new and table.campaign.has_gms and not table.is_gm:
        raise Refusal(" ".join([*new, OVERRULE]))
    return [f"⚠ {bar} That is overruled." for bar in new]


def _is_rebuilt(before: Character, after: Character) -> bool:
    """Whether more of the morph changes than the harm and spending that all in it share."""
    old, new = before.sleeve.morph, after.sleeve.morph
    return old != replace(new, damage=old.damage, wounds=old.wounds, spent=old.spent)


async def _holder(table: Table, character: Character, name: str) -> Character:
    """The character whose sheet holds a field.

    Quirks are kept on a family's first ego, so that every fork shows them.
    """
    if name == QUIRK:
        return await table.sleeved(await table.ego(character.ego.family))
    return character
