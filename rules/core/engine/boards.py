"""Boards: prompts that stay up, such as a tracker, in one message that follows the game."""

from msgspec.structs import replace

from rules.core.characters.ego import Ego
from rules.core.engine.events import Notice, Report
from rules.core.engine.prompts import Prompt, Question, offer_of, put_to
from rules.core.engine.table import Table


class Board(Question):
    """A question that anyone may answer, any number of times, each answer an action of its own.

    Its `answer` checks who is pressing. Its message is posed again after every action, until it
    is posed with no choices.
    """

    __slots__ = ()

    @property
    def standing(self) -> bool:
        return True

    @property
    def waits(self) -> bool:
        return False

    async def calls_on(self, table: Table) -> list[Ego]:
        """Those for whom play waits, and who have no prompt of their own to say so."""
        return []

    async def abandon(self, table: Table) -> None:
        """End whatever can't go on without the board's channel."""


async def put_up(table: Table, board_id: str, board: Board) -> None:
    """Post a board in the channel: a new one, or an old one in a fresh message."""
    await restate(table, board_id, board)
    prompt = await table.store.get(Prompt, board_id)
    assert prompt is not None
    with table.addressing(prompt.audience):
        await put_to(table, prompt, await board.pose(table))


async def restate(table: Table, board_id: str, board: Board) -> None:
    """Save a board's new state."""
    prompt = await table.store.get(Prompt, board_id) or Prompt(board_id, board, table.root)
    table.store.put(replace(prompt, question=board))


async def abandon(table: Table, board_id: str) -> None:
    """Let a board know that its channel has been deleted."""
    prompt = await table.store.get(Prompt, board_id)
    if prompt and isinstance(prompt.question, Board):
        await prompt.question.abandon(table)


async def redrawn(table: Table, report: Report) -> Report:
    """A report that posted a board, with the board as it is now."""
    assert report.offer is not None
    prompt, above = await table.store.get(Prompt, report.offer.prompt_id), report.events[:-1]
    if prompt is None:
        return replace(report, events=(*above, Notice("This was undone")), offer=None, pings=())
    posed = await prompt.question.pose(table)
    return replace(report, events=(*above, posed.event), offer=offer_of(prompt, posed), pings=())
