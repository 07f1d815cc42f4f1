"""A stat block that a GM pastes or attaches, shown as it was read before anything is saved."""

from rules.core.base.records import Tagged
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Blank, Button, Event, Form, Notice
from rules.core.engine.prompts import CANCEL, Question, ask
from rules.core.engine.table import Table
from rules.play.npcs.block_reading import read_block
from rules.play.npcs.block_summary import summary_of
from rules.play.npcs.mustering import Muster
from rules.play.npcs.printed import recruit_from_block
from rules.table.opposition.meeting import bring_on

_SAVE = Button("save", "Save", "main")
_FORM_HOLDS = 4000


class BlockPreview(Tagged, Event):
    """What was made of a stat block. Each of `understood` is a line of labels and figures."""

    name: str
    understood: tuple[dict[str, str], ...]
    assumed: tuple[str, ...]
    unread: tuple[str, ...]


class PastedBlock(Tagged, Question):
    """Asks for a block's text or, once it has that, whether it was read right."""

    text: str
    order: Muster
    name: str | None = None

    @property
    def waits(self) -> bool:
        return bool(self.text)

    async def pose(self, table: Table) -> Posed:
        hint = "As the book prints it. Whatever is missing gets a usual number."
        blank = Blank("text", "Stat block", hint, self.text, required=True, long=True)
        if not self.text:
            form = Form("paste", "Paste a stat block", (blank,), "main", opens=True)
            return Posed(Notice("Paste a stat block"), (form,))
        reading = read_block(self.text, table.catalog, self.name)
        lines = (
            {label: str(value) for label, value in line.items() if value not in (None, "")}
            for line in summary_of(reading.block, table.catalog)
        )
        preview = BlockPreview(
            reading.block.name, tuple(filter(None, lines)), reading.assumed, reading.unread
        )
        correct = [Form("paste", "Correct it", (blank,))] * (len(self.text) <= _FORM_HOLDS)
        return Posed(preview, (_SAVE, *correct, CANCEL))

    async def answer(self, table: Table, answer: Answer) -> None:
        if answer.key == _SAVE.key:
            block = read_block(self.text, table.catalog, self.name).block
            await bring_on(table, recruit_from_block(block, table.catalog), self.order)
        else:
            await offer_block(table, answer.values[0], self.order, self.name)


async def offer_block(table: Table, text: str, order: Muster, name: str | None = None) -> None:
    """Show a GM how a stat block reads, to save or correct. With no text, ask for it."""
    table.require_gm("make an NPC")
    table.answer_privately()
    await ask(table, PastedBlock(text.strip(), order, name))
