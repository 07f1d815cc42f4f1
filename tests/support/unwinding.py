"""Undoing all that a test did, so that every kind of action is checked against undo."""

from rules.core.base.refusal import Refusal
from rules.core.engine.prompts import Answer, answer_prompt
from rules.core.engine.undo import REACH, offer_undo, undoable


async def unwind(group):
    """Undo action after action as the GM. Each state passed through must be the one it was."""

    async def undo(root):
        try:
            asked = await group.backstage(lambda t: offer_undo(t, root), keep=True)
        except Refusal:
            return False
        prompt = asked.reports[0].offer.prompt_id
        await group.backstage(lambda t: answer_prompt(t, prompt, Answer("undo")), keep=True)
        return True

    async def any_undone(limit):
        for deed in await group.backstage(lambda t: undoable(t, limit)):
            if await undo(deed.root):
                return True
        return False

    while await group.backstage(_is_gm):
        assert await any_undone(1) or await any_undone(REACH), "No action can be undone"
        if (expected := group.states.get(group.standing())) is not None:
            assert group.state() == expected


async def _is_gm(table):
    return table.is_gm
