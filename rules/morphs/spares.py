"""Morphs in storage: finding one, and handing them out, on and back."""

from msgspec.structs import replace

from rules.characters.character import Character
from rules.characters.homebrew import homebrew_note, spelled
from rules.characters.morph import Morph
from rules.engine.events import Notice
from rules.engine.names import clean, did_you_mean, fold
from rules.engine.refusal import Refusal
from rules.engine.table import Table
from rules.forks.bodies import spare_morphs
from rules.morphs.specs import specs_of


async def stored_morph(table: Table, character: Character, typed: str) -> Morph:
    """A stored morph, alive or dead, by its id or its model. Of two alike, the less damaged."""
    spares = await spare_morphs(table, character.ego)
    fitting = [m for m in spares if typed == m.id or fold(typed) == fold(m.model)]
    if not fitting:
        near = did_you_mean(typed, (morph.model for morph in spares))
        hint = near or " /morph list shows what they have."
        raise Refusal(f"{character.name} has no stored morph called “{typed}”.{hint}")
    return min(fitting, key=lambda morph: morph.damage)


async def take_spare(table: Table, character: Character, typed: str) -> Morph:
    """A living morph, out of storage."""
    morph = await stored_morph(table, character, typed)
    require_alive(table, morph)
    return replace(morph, keeper=None)


def require_alive(table: Table, morph: Morph) -> None:
    if specs_of(morph, table.catalog).is_dead:
        raise Refusal(f"That {morph.model} is dead.")


def shelve_new(table: Table, morph: Morph, keeper: str) -> Morph:
    """Put a morph that did not exist into an ego's storage."""
    morph = replace(morph, id=table.store.new_id(), keeper=keeper)
    table.store.put(morph)
    return morph


async def grant_morph(table: Table, character: Character, typed: str) -> None:
    table.require_gm("grant a morph")
    models = table.catalog.morphs
    model = spelled(clean(typed, "morph's name"), models)
    shelve_new(table, Morph("", model), character.id)
    notes = homebrew_note(model, models, "plain numbers until /character set changes them")
    lines = (*notes, "It is in storage. /morph resleeve moves into it.")
    table.tell(Notice(f"{character.name} gets a morph: {model}", lines, about=(character.who,)))


async def give_morph(table: Table, character: Character, typed: str, to: Character) -> None:
    morph = await stored_morph(table, character, typed)
    require_alive(table, morph)
    if morph.keeper == to.id:
        raise Refusal(f"{to.name} has that {morph.model} already.")
    table.store.put(replace(morph, keeper=to.id))
    title = f"{character.name} gives their {morph.model} to {to.name}"
    table.tell(Notice(title, about=(character.who, to.who)))


async def discard_morph(table: Table, character: Character, typed: str) -> None:
    morph = await stored_morph(table, character, typed)
    table.store.remove(morph)
    title = f"{character.name} gives up their {morph.model}"
    table.tell(Notice(title, ("/undo brings it back.",), about=(character.who,)))
