"""Keeping a board's message in step with the game. Tokens die, so it is edited by its ids."""

import asyncio
import hashlib
import logging
from dataclasses import replace
from weakref import WeakValueDictionary

import discord

from cogs.replies.components import view_of
from cogs.replies.messages import Message, message_of
from cogs.replies.sending import Reply
from data.store import boards
from data.store.boards import Placement
from data.store.unit_of_work import Game, Request
from rules.engine.recall import as_it_stands
from rules.engine.records import encode
from rules.engine.secrets import CHANNEL, view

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
            await self._place(Placement(board.prompt_id, board.report_id, channel_id, message_id))

    async def redraw(self, request: Request, reply: Reply, prompt_id: str) -> None:
        async with self._locks.setdefault(prompt_id, asyncio.Lock()):
            async with self._game.database.reading() as sql:
                placement = await boards.placement_of(sql, prompt_id)
            report = await self._game.look(request, lambda t: as_it_stands(t, placement.report_id))
            seen = view(report, CHANNEL)
            shown = hashlib.sha256(encode(seen).encode()).hexdigest()
            if seen is None or shown == placement.shown:
                return
            live = bool(seen.offer and seen.offer.choices)
            await self._place(replace(placement, shown=shown, live=live))
            message = message_of(seen, CHANNEL)
            if reply.source_id == placement.message_id:
                await reply.replace(message)
            elif not await self._edit(placement, message) and live:
                await self._post_again(request, reply, placement, message)

    async def _edit(self, placement: Placement, message: Message) -> bool:
        channel = self._client.get_partial_messageable(placement.channel_id)
        try:
            await channel.get_partial_message(placement.message_id).edit(
                embeds=message.embeds, view=view_of(message.items)
            )
        except discord.HTTPException as error:
            log.info("A board's message could not be edited: %s", error)
            return False
        return True

    async def _post_again(
        self, request: Request, reply: Reply, placement: Placement, message: Message
    ) -> None:
        if request.channels[0] == placement.channel_id:
            await reply.send([message])
            await self.note(reply)
        else:  # It goes up again with the next action in its own channel.
            await self._place(placement)

    async def _place(self, placement: Placement) -> None:
        async with self._game.database.transaction() as sql:
            await boards.place(sql, placement)
