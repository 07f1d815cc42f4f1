"""Undoing all that a test did, so that every kind of action is checked against undo."""

from rules.core.base.refusal import Refusal
from rules.core.engine.answers import Answer
from rules.core.engine.prompts import answer_prompt
from rules.core.engine.undo import REACH, offer_undo, undoable


class Undoable:
    """A game that remembers each state it passes through. It needs `backstage` and `fetch`."""

    def __init__(self):
        self.states = {}

    async def state(self):
        """All that is stored about the game, less what undo passes over."""
        documents = await self.fetch("SELECT campaign_id, kind, id, listing, body FROM documents")
        asides = {row[2] for row in documents if '"ConfirmUndo"' in row[4]}
        keys = await self.fetch("SELECT campaign_id, kind, id, key FROM document_keys")
        rows = (row for row in (*documents, *keys) if row[1] not in ("Filings", "Portrait"))
        return {row for row in rows if row[2] not in asides}

    async def standing(self):
        """The journal entries that have not been undone, and the campaigns, which never are."""
        return frozenset(
            await self.fetch(
                """SELECT 'entry', number FROM journal WHERE state = 'standing'
                   UNION ALL SELECT 'campaign', id FROM campaigns"""
            )
        )

    async def remember(self):
        if (standing := await self.standing()) not in self.states:
            self.states[standing] = await self.state()

    async def unwind(self, until=None):
        """Undo action after action as the GM. Each state passed through must be the one it was."""
        while await self.backstage(_is_gm) and await self.standing() != until:
            undone = await self._undo_any(1) or await self._undo_any(REACH)
            assert undone, "No action can be undone"
            if (expected := self.states.get(await self.standing())) is not None:
                assert await self.state() == expected

    async def _undo_any(self, limit):
        for deed in await self.backstage(lambda t: undoable(t, limit)):
            if await self._undo(deed.root):
                return True
        return False

    async def _undo(self, root):
        try:
            asked = await self.backstage(lambda t: offer_undo(t, root), keep=True)
        except Refusal:
            return False
        prompt = asked.reports[0].offer.prompt_id
        await self.backstage(lambda t: answer_prompt(t, prompt, Answer("undo")), keep=True)
        return True


async def _is_gm(table):
    return table.is_gm
