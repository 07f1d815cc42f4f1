"""Morphs in storage: finding one, leaving one there, and handing them out, on and back."""

from msgspec.structs import replace

from rules.core.base.names import MAX_NAME, did_you_mean, fold
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego, sleeve_key
from rules.core.characters.homebrew import homebrew_note, meant
from rules.core.characters.morph import Morph
from rules.core.engine.consent import Proposal, with_warning
from rules.core.engine.events import Event, Notice
from rules.core.engine.losses import forewarned, keeper_of
from rules.core.engine.table import Table
from rules.identity.morphs.specs import specs_of
from rules.play.roster.lineage import known_kin, line_of
from rules.play.sheets.membership import stored_morphs


class Discarding(Tagged, Proposal):
    """A stored morph is given up."""

    ego_id: str
    morph_id: str

    async def describe(self, table: Table) -> Event:
        who, morph = await self._parties(table)
        asked = Notice(f"Should {who.name} give up their {morph.model}?", about=(who,))
        return await forewarned(table, asked, self.carry_out, morph.keeper or self.ego_id)

    async def carry_out(self, table: Table) -> None:
        who, morph = await self._parties(table)
        table.store.remove(morph)
        title = f"{who.name} gives up their {morph.model}"
        table.tell(Notice(title, ("/undo brings it back.",), about=(who,)))

    async def _parties(self, table: Table) -> tuple[Who, Morph]:
        character = await table.character(self.ego_id)
        spares = {morph.id: morph for morph in await spare_morphs(table, character.ego)}
        if self.morph_id not in spares:
            raise Refusal("That morph is no longer in storage.")
        return character.who, spares[self.morph_id]


async def spare_morphs(table: Table, ego: Ego) -> list[Morph]:
    """The stored morphs of an ego and of its ancestors, as far as the actor may use them."""
    keepers = [
        older
        for older in await line_of(table, ego)
        if table.controls(older) and await known_kin(table, ego, older, table.viewer)
    ]
    return [m for keeper in keepers for m in await stored_morphs(table, keeper.id)]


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


async def require_own(table: Table, morph: Morph) -> None:
    if (keeper := await keeper_of(table, morph)) and not table.controls(keeper):
        whose = f"That {morph.model} is {table.name_of(keeper)}'s"
        raise Refusal(f"{whose}. Only their player or a GM can alter it.")


def shelve_new(table: Table, morph: Morph, keeper: str) -> Morph:
    """Put a morph that did not exist into an ego's storage."""
    morph = replace(morph, id=table.store.new_id(), keeper=keeper)
    table.store.put(morph)
    return morph


async def vacate(table: Table, ego_id: str, keeper: str) -> str:
    """Take an ego out of its morph. Returns the model, if the morph goes into storage."""
    ego = await table.ego(ego_id)
    mental = tuple(c for c in ego.conditions if not c.bodily)  # Release 0.1 gave egos both kinds.
    table.store.put(replace(ego, morph_id=None, conditions=mental))
    for stored in await stored_morphs(table, ego_id):
        table.store.put(replace(stored, keeper=keeper))
    morph = await table.store.get(Morph, ego.morph_id) if ego.morph_id else None
    if morph is None or await table.store.find(Ego, sleeve_key(morph.id)):
        return ""
    if morph.is_free:
        table.store.remove(morph)
        return ""
    table.store.put(replace(morph, keeper=keeper))
    return morph.model


async def grant_morph(table: Table, character: Character, typed: str) -> None:
    table.require_gm("grant a morph")
    models = table.catalog.morphs
    model = meant(typed, models, MAX_NAME)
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
    await with_warning(table, Discarding(character.id, morph.id), character.id)
