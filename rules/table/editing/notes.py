"""Clearing a sheet's notes, which lists them and asks first."""

from msgspec.structs import replace

from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.differences import between
from rules.core.engine.events import Button, Notice
from rules.core.engine.losses import Forewarned
from rules.core.engine.prompts import CANCEL, Question, ask
from rules.core.engine.table import Table
from rules.play.roster.finding import acting

_CLEAR = Button("clear", "Clear", "danger")


class ClearingNotes(Tagged, Question):
    """Whether every note of a character is to go."""

    ego_id: str

    @property
    def binding(self) -> bool:
        return True

    async def pose(self, table: Table) -> Posed:
        ego = (await acting(table, self.ego_id)).ego
        asked = Notice(f"Clear {ego.name}'s notes?", about=(ego.who,))
        lost = between(ego.name, ego, replace(ego, notes=""))
        return Posed(Forewarned(asked, (lost,)), (_CLEAR, CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        ego = await table.ego(self.ego_id)
        table.store.put(replace(ego, notes=""))
        title = f"{ego.name}'s notes are cleared"
        table.tell(Notice(title, ("/undo brings them back.",), about=(ego.who,)))


async def offer_to_clear_notes(table: Table, character: Character) -> None:
    if not character.ego.notes:
        raise Refusal(f"{character.name} has no notes.")
    table.answer_privately()
    await ask(table, ClearingNotes(character.id), user_id=table.actor.id, about=(character.id,))
