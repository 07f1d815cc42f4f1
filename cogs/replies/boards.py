"""Keeping a board's message in step with the game. Tokens die, so it is edited by its ids."""

import asyncio
import hashlib
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

import discord

from cogs.replies.components import view_of
from cogs.replies.messages import Message, message_of
from cogs.replies.sending import Reply
from data.store import boards
from data.store.boards import Placement
from data.store.requests import Request
from data.store.unit_of_work import Game
from rules.core.base.records import encode
from rules.core.engine.events import Report
from rules.core.engine.recall import as_it_stands
from rules.core.engine.secrets import CHANNEL, Viewer, view
from rules.core.engine.table import Table

log = logging.getLogger(__name__)


class Boards:
    """Redraws each board from the present state, one redrawing at a time."""

    def __init__(self, game: Game, client: discord.Client) -> None:
        self._game = game
        self._client = client
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def note(self, reply: Reply) -> None:
        """Remember where a reply has posted boards."""
        for board, channel_id, message_id in reply.take_boards():
            async with self._lock(board.prompt_id):
                async with self._game.database.reading() as sql:
                    report = await boards.first_posted(sql, board.report_id)
                shown = _digest(view(report, CHANNEL) if report else None)
                await self._move(
                    Placement(board.prompt_id, board.report_id, channel_id, message_id, shown)
                )

    async def redraw(self, request: Request, reply: Reply, prompt_id: str) -> None:
        """Edit a board's message, but only if it would differ: an edit shows, and secrets don't."""
        async with self._lock(prompt_id):
            if (placement := await self._placement(prompt_id)) is None:
                return
            report, viewer = await self._game.look(request, partial(_present, placement=placement))
            if reply.source_id and reply.source_is_private and (own := view(report, viewer)):
                await reply.replace(message_of(own, viewer))  # The copy that View gave.
            seen = view(report, CHANNEL)
            if seen is None or _digest(seen) == placement.shown:
                return
            live = bool(seen.offer and seen.offer.choices)
            drawn = replace(placement, shown=_digest(seen), live=live)
            message = message_of(seen, CHANNEL)
            if reply.source_id == placement.message_id:
                await reply.replace(message)
            elif not await self._edit(placement, message) and live:
                await self._post_again(request, reply, drawn, message)
                return
            await self._place(drawn)

    async def _edit(self, placement: Placement, message: Message) -> bool:
        try:
            await self._message(placement).edit(embeds=message.embeds, view=view_of(message.items))
        except discord.HTTPException as error:
            log.info("A board's message could not be edited: %s", error)
            return False
        return True

    async def _post_again(
        self, request: Request, reply: Reply, drawn: Placement, message: Message
    ) -> None:
        """A reply stays in its own channel, so elsewhere the board waits for an action in its."""
        if request.channels[0] != drawn.channel_id:
            await self._place(replace(drawn, shown=""))
            return
        await reply.send([message])
        for _, _, message_id in reply.take_boards():
            await self._move(replace(drawn, message_id=message_id))

    async def _move(self, placement: Placement) -> None:
        """A board has one message, so the one that it leaves is deleted."""
        left = await self._placement(placement.prompt_id)
        await self._place(placement)
        if left and left.message_id != placement.message_id:
            with suppress(discord.HTTPException):
                await self._message(left).delete()

    def _lock(self, prompt_id: str) -> asyncio.Lock:
        return self._locks.setdefault(prompt_id, asyncio.Lock())

    def _message(self, placement: Placement) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(placement.channel_id)
        return channel.get_partial_message(placement.message_id)

    async def _placement(self, prompt_id: str) -> Placement | None:
        async with self._game.database.reading() as sql:
            return await boards.placement_of(sql, prompt_id)

    async def _place(self, placement: Placement) -> None:
        async with self._game.database.transaction() as sql:
            await boards.place(sql, placement)


async def _present(table: Table, placement: Placement) -> tuple[Report, Viewer]:
    return await as_it_stands(table, placement.report_id), table.viewer


def _digest(seen: Report | None) -> str:
    return hashlib.sha256(encode(seen and (seen.events, seen.offer)).encode()).hexdigest()
