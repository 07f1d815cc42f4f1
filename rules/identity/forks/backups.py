"""Backing up and coming back, in one step each, on the rules for storage and resleeving."""

from msgspec.structs import replace

from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Button, Menu, Option
from rules.core.engine.menus import on_page
from rules.core.engine.prompts import ask
from rules.core.engine.table import Table
from rules.identity.forks.forking import ForkOrder
from rules.identity.forks.storage import store_copy
from rules.identity.morphs.acquiring import Wishes, acquire
from rules.identity.morphs.departures import morph_at_home
from rules.identity.morphs.resleeving import ResleevingOffer, in_own_morph
from rules.identity.morphs.spares import spare_morphs
from rules.identity.morphs.specs import specs_of
from rules.identity.morphs.waking import ERASED, known_backups

_MORPH, _NONE = "morph", "none"
_BUY = Button("buy", "Buy a morph instead")


class Restoring(ResleevingOffer):
    """A resleeving in which the morph too is still to be chosen."""

    async def pose(self, table: Table) -> Posed:
        posed = await super().pose(table)
        spares = await _living_spares(table, await table.character(self.ego_id))
        home = await morph_at_home(table, self.ego_id)
        options = [Option(_NONE, "Digimorph", "Free, and always to be had", not self.morph_id)]
        options += (
            Option(i, model, "At home" if i == home else "In storage", i == self.morph_id)
            for i, model in spares.items()
        )
        menus = [Menu(_MORPH, "Into which morph", on_page(options, 0))] if spares else []
        *choices, cancel = posed.choices
        return Posed(posed.event, (*menus, *choices, _BUY, cancel))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == _MORPH:
            morph_id = None if answer.values[0] == _NONE else answer.values[0]
            await ask(table, replace(self, morph_id=morph_id), ego_id=self.ego_id)
        elif answer.key == _BUY.key:
            await acquire(table, await table.character(self.ego_id), Wishes())
        else:
            await super().answer(table, answer)


async def back_up(table: Table, character: Character) -> None:
    await store_copy(table, character.ego, None, ForkOrder())


async def restore(table: Table, character: Character) -> None:
    """Offer the dead their likeliest way back, and the living their newest backup.

    One who has egocast stays in the field, unless they pick the morph that they left at home.
    """
    character, way = await in_own_morph(table, character.id), ""
    if not is_gone(character):
        backups = await known_backups(table, character.ego)
        if not backups:
            raise Refusal(
                f"{character.name} is alive, and has no backup to go back to. /backup makes one."
            )
        way = backups[0].id
    home = await morph_at_home(table, character.id)
    morph_id = next((i for i in await _living_spares(table, character) if i != home), None)
    await ask(table, Restoring(character.id, morph_id, waking=way), ego_id=character.id)


def is_gone(character: Character) -> bool:
    """Whether a character must be restored to play on."""
    return character.is_dead or character.is_lost or bool(character.condition(ERASED))


async def _living_spares(table: Table, character: Character) -> dict[str, str]:
    """Their models, by id."""
    spares = await spare_morphs(table, character.ego)
    return {m.id: m.model for m in spares if m.damage < specs_of(m, table.catalog).death_rating}
