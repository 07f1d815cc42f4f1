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
from msgspec import structs

from cogs.replies.delivery import (
    FAILURES,
    cause_of,
    channel_is_gone,
    delete,
    edit,
    message_at,
)
from cogs.replies.illustrating import Illustrator
from cogs.replies.messages import Message, message_of, messages_for, plain
from cogs.replies.outlets import Outlet
from cogs.replies.sending import Reply
from data.store import boards
from data.store.boards import Placement
from data.store.requests import Request
from data.store.unit_of_work import Game, Outcome
from rules.core.base.people import Person
from rules.core.base.records import encode
from rules.core.engine.boards import abandon
from rules.core.engine.events import Report
from rules.core.engine.recall import as_it_stands
from rules.core.engine.secrets import CHANNEL, Viewer, view
from rules.core.engine.table import Table

log = logging.getLogger(__name__)

# What a placement holds in place of a digest, when its message is out of the bot's reach.
_GONE, _ASKED, _LEFT = "channel deleted", "access asked for", "moved on"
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

    async def update(self, request: Request, reply: Outlet, affected: Sequence[str]) -> None:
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
                    request,
                    Placement(board.prompt_id, board.report_id, channel_id, message_id, shown),
                )
        for prompt_id in dict.fromkeys([*affected, *(board.prompt_id for board, _, _ in posted)]):
            await self._redraw(request, reply, prompt_id)

    async def unmoved(self, outcome: Outcome) -> Outcome:
        """The outcome, less a board that moves of itself where its old message can't be deleted."""
        reports = list(outcome.reports)
        for report in outcome.reports[:-1]:
            if report.offer and report.offer.standing and not report.offer.trails:
                placement = await self._placement(report.offer.prompt_id)
                if placement and placement.shown == _ASKED:
                    reports.remove(report)
        return replace(outcome, reports=reports)

    async def pressed(
        self, request: Request, reply: Reply, prompt_id: str, outcome: Outcome
    ) -> Outcome:
        """Answer a board's own button in its message, which takes no permission.

        Returns what is left to show.
        """
        source = reply.source
        assert source is not None
        async with self._lock(prompt_id):
            if (placement := await self._placement(prompt_id)) is None:
                return outcome
            moves = any(r.offer and r.offer.prompt_id == prompt_id for r in outcome.reports)
            if moves and source.id == placement.message_id:
                return await self._move_on(request, reply, placement, outcome)
            present = partial(_present, placement=placement)
            (report, viewer), footprint = await self._game.trace(request, present)
            if source.flags.ephemeral:  # The copy that View gave.
                if own := view(report, viewer):
                    await reply.replace(message_of(own, viewer))
            elif seen := view(report, CHANNEL):
                here = replace(placement, channel_id=source.channel.id, message_id=source.id)
                drawn = _showing(here, seen)
                if drawn != placement and await reply.replace(message_of(seen, CHANNEL)):
                    await self._move(request, drawn)
                    await self._game.database.note(boards.drawn_from(prompt_id, footprint))
        return outcome

    async def _move_on(
        self, request: Request, reply: Reply, placement: Placement, outcome: Outcome
    ) -> Outcome:
        """Clear a board's message for the next. One that holds only the board can be the next."""
        left, (report, *more) = await self._left_behind(request, placement), outcome.reports
        seen = view(report, CHANNEL)
        if seen and seen.events[1:] and not (left or more or seen.pings):
            if await reply.replace(message_of(seen, CHANNEL)):
                await self._place(_showing(replace(placement, report_id=report.id), seen))
                return replace(outcome, reports=[])
        elif left:
            await reply.replace(left)
        elif await reply.defer():
            await reply.delete_source()
        await self._place(replace(placement, shown=_LEFT))
        return outcome

    async def _redraw(self, request: Request, reply: Outlet, prompt_id: str) -> None:
        """Edit a board's message, but only if it would differ: an edit shows, and secrets don't."""
        async with self._lock(prompt_id):
            async with self._game.database.reading() as sql:
                placement = await boards.placement_of(sql, prompt_id)
                if (
                    not placement
                    or placement.shown == _GONE
                    or await boards.is_current(sql, prompt_id)
                ):
                    return
            present = partial(_present, placement=placement)
            (report, _), footprint = await self._game.trace(request, present)
            seen, current = view(report, CHANNEL), boards.drawn_from(prompt_id, footprint)
            if seen is None or _digest(seen) == placement.shown:
                await self._game.database.note(current)
                return
            drawn, message = _showing(placement, seen), message_of(seen, CHANNEL)
            if seen.offer and seen.offer.trails and not drawn.live:
                await self._leave(request, placement)
                await self._place(drawn)
                return
            try:
                illustrated = await reply.illustrator.illustrated(message)
                await edit(message_at(self._client, placement), illustrated, unping=False)
            except FAILURES as failure:
                log.info("A board's message could not be edited: %s", cause_of(failure))
                if channel_is_gone(failure):
                    await self._abandon(request, reply, placement)
                elif isinstance(failure, discord.Forbidden):
                    await self._ask_for_access(request, reply, replace(placement, live=drawn.live))
                elif isinstance(failure, discord.HTTPException) and failure.status < 500:
                    await self._post_again(request, reply, drawn, message)
            else:
                await self._game.database.note(boards.place(drawn), current)

    async def _abandon(self, request: Request, reply: Outlet, placement: Placement) -> None:
        """End a board whose channel was deleted, in an action of the bot's own."""
        assert self._client.user is not None
        bot = Person(self._client.user.id, self._client.user.name)
        own = Request(placement.message_id, request.guild_id, request.channels, bot, "Tidying up")
        outcome = await self._game.act(own, lambda table: abandon(table, placement.prompt_id))
        await self._place(replace(placement, shown=_GONE, live=False))
        await reply.send([replace(message, ephemeral=True) for message in messages_for(outcome)])

    async def _ask_for_access(self, request: Request, reply: Outlet, placement: Placement) -> None:
        """Say once what to grant. A new message would not do: the old one can't be deleted."""
        if placement.shown != _ASKED and request.channels[0] == placement.channel_id:
            await reply.send([plain(_NO_ACCESS)])
            placement = replace(placement, shown=_ASKED)
        await self._place(placement)

    async def _post_again(
        self, request: Request, reply: Outlet, drawn: Placement, message: Message
    ) -> None:
        """Post a board anew.

        A reply stays in its own channel, so elsewhere the board waits for an action in its.
        """
        if not drawn.live:
            await self._place(drawn)
        elif request.channels[0] != drawn.channel_id:
            await self._place(replace(drawn, shown=""))
        else:
            await reply.send([message])
            for _, _, message_id in reply.take_boards():
                await self._move(request, replace(drawn, message_id=message_id))

    async def _move(self, request: Request, placement: Placement) -> None:
        """Note a board's new message, and take it out of the one before."""
        left = await self._placement(placement.prompt_id)
        await self._place(placement)
        if left and left.message_id != placement.message_id and left.shown != _LEFT:
            await self._leave(request, left)

    async def _leave(self, request: Request, placement: Placement) -> None:
        """Delete a board's message or, if it tells of more, cut it down to that."""
        message, left = (
            message_at(self._client, placement),
            await self._left_behind(request, placement),
        )
        if left:
            illustrator = Illustrator(partial(self._game.look, request))
            with suppress(*FAILURES):
                await edit(message, await illustrator.illustrated(left))
        else:
            await delete(message)

    async def _left_behind(self, request: Request, placement: Placement) -> Message | None:
        report = await self._game.look(request, partial(_above, report_id=placement.report_id))
        seen = view(report, CHANNEL) if report and report.events else None
        return message_of(seen, CHANNEL) if seen else None

    def _lock(self, prompt_id: str) -> asyncio.Lock:
        return self._locks.setdefault(prompt_id, asyncio.Lock())

    async def _placement(self, prompt_id: str) -> Placement | None:
        async with self._game.database.reading() as sql:
            return await boards.placement_of(sql, prompt_id)

    async def _place(self, placement: Placement) -> None:
        await self._game.database.note(boards.place(placement))


async def _present(table: Table, placement: Placement) -> tuple[Report, Viewer]:
    return await as_it_stands(table, placement.report_id), table.viewer


async def _above(table: Table, report_id: str) -> Report | None:
    report = await table.store.journal.report(report_id)
    return report and structs.replace(report, events=report.events[:-1], offer=None, pings=())


def _showing(placement: Placement, seen: Report) -> Placement:
    return replace(placement, shown=_digest(seen), live=bool(seen.offer and seen.offer.choices))


def _digest(seen: Report | None) -> str:
    return hashlib.sha256(encode(seen and (seen.events, seen.offer)).encode()).hexdigest()
