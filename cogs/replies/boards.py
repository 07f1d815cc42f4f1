"""Keeping a board's message in step with the game. Tokens die, so it is edited by its ids."""

import asyncio
import hashlib
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

import discord

from cogs.replies.delivery import FAILURES, body_of, cause_of, channel_is_gone, persist
from cogs.replies.messages import Message, message_of, messages_for, plain
from cogs.replies.sending import Reply
from data.store import boards
from data.store.boards import Placement
from data.store.requests import Request
from data.store.unit_of_work import Game
from rules.core.base.people import Person
from rules.core.base.records import encode
from rules.core.engine.boards import abandon
from rules.core.engine.events import Report
from rules.core.engine.recall import as_it_stands
from rules.core.engine.secrets import CHANNEL, Viewer, view
from rules.core.engine.table import Table

log = logging.getLogger(__name__)

# What a placement holds in place of a digest, when its message is out of the bot's reach.
_GONE, _ASKED = "channel deleted", "access asked for"
_NO_ACCESS = (
    "The bot can't see this channel, so a tracker or request here is brought up to date only "
    "when one of its buttons is pressed. Have the bot given **View Channel** here."
)


class Boards:
    """Redraws each board from the present state, one redrawing at a time."""

    def __init__(self, game: Game, client: discord.Client) -> None:
        self._game = game
        self._client = client
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def update(self, request: Request, reply: Reply, affected: Sequence[str]) -> None:
        """Remember where a reply has posted boards, and redraw those that an action affected.

        A new one is looked at too: an action that came while it was being posted passed it by.
        """
        posted = reply.take_boards()
        for board, channel_id, message_id in posted:
            async with self._lock(board.prompt_id):
                async with self._game.database.reading() as sql:
                    report = await boards.first_posted(sql, board.report_id)
                shown = _digest(view(report, CHANNEL) if report else None)
                await self._move(
                    Placement(board.prompt_id, board.report_id, channel_id, message_id, shown)
                )
        for prompt_id in dict.fromkeys([*affected, *(board.prompt_id for board, _, _ in posted)]):
            await self._redraw(request, reply, prompt_id)

    async def pressed(self, request: Request, reply: Reply, prompt_id: str) -> None:
        """Redraw a board as the answer to its own button, which takes no permission."""
        source = reply.source
        assert source is not None
        async with self._lock(prompt_id):
            if (placement := await self._placement(prompt_id)) is None:
                return
            report, viewer = await self._game.look(request, partial(_present, placement=placement))
            if source.flags.ephemeral:  # The copy that View gave.
                if own := view(report, viewer):
                    await reply.replace(message_of(own, viewer))
            elif seen := view(report, CHANNEL):
                here = replace(placement, channel_id=source.channel.id, message_id=source.id)
                drawn = _showing(here, seen)
                if drawn != placement and await reply.replace(message_of(seen, CHANNEL)):
                    await self._move(drawn)

    async def _redraw(self, request: Request, reply: Reply, prompt_id: str) -> None:
        """Edit a board's message, but only if it would differ: an edit shows, and secrets don't."""
        async with self._lock(prompt_id):
            placement = await self._placement(prompt_id)
            if placement is None or placement.shown == _GONE:
                return
            report, _ = await self._game.look(request, partial(_present, placement=placement))
            seen = view(report, CHANNEL)
            if seen is None or _digest(seen) == placement.shown:
                return
            drawn, message = _showing(placement, seen), message_of(seen, CHANNEL)
            try:
                await persist(lambda: self._message(placement).edit(**body_of(message)))
            except FAILURES as failure:
                log.info("A board's message could not be edited: %s", cause_of(failure))
                if channel_is_gone(failure):
                    await self._abandon(request, reply, placement)
                elif isinstance(failure, discord.Forbidden):
                    await self._ask_for_access(request, reply, replace(placement, live=drawn.live))
                elif isinstance(failure, discord.HTTPException) and failure.status < 500:
                    await self._post_again(request, reply, drawn, message)
            else:
                await self._place(drawn)

    async def _abandon(self, request: Request, reply: Reply, placement: Placement) -> None:
        """End a board whose channel was deleted, in an action of the bot's own."""
        assert self._client.user is not None
        bot = Person(self._client.user.id, self._client.user.name)
        own = Request(placement.message_id, request.guild_id, request.channels, bot, "Tidying up")
        outcome = await self._game.act(own, lambda table: abandon(table, placement.prompt_id))
        await self._place(replace(placement, shown=_GONE, live=False))
        await reply.send([replace(message, ephemeral=True) for message in messages_for(outcome)])

    async def _ask_for_access(self, request: Request, reply: Reply, placement: Placement) -> None:
        """Say once what to grant. A new message would not do: the old one can't be deleted."""
        if placement.shown != _ASKED and request.channels[0] == placement.channel_id:
            await reply.send([plain(_NO_ACCESS)])
            placement = replace(placement, shown=_ASKED)
        await self._place(placement)

    async def _post_again(
        self, request: Request, reply: Reply, drawn: Placement, message: Message
    ) -> None:
        """A reply stays in its own channel, so elsewhere the board waits for an action in its."""
        if not drawn.live:
            await self._place(drawn)
        elif request.channels[0] != drawn.channel_id:
            await self._place(replace(drawn, shown=""))
        else:
            await reply.send([message])
            for _, _, message_id in reply.take_boards():
                await self._move(replace(drawn, message_id=message_id))

    async def _move(self, placement: Placement) -> None:
        """A board has one message, so the one that it leaves is deleted."""
        left = await self._placement(placement.prompt_id)
        await self._place(placement)
        if left and left.message_id != placement.message_id:
            with suppress(*FAILURES):
                await persist(self._message(left).delete)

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


def _showing(placement: Placement, seen: Report) -> Placement:
    return replace(placement, shown=_digest(seen), live=bool(seen.offer and seen.offer.choices))


def _digest(seen: Report | None) -> str:
    return hashlib.sha256(encode(seen and (seen.events, seen.offer)).encode()).hexdigest()
