"""Showing an action's messages, each in place of the prompt that it follows from."""

from collections.abc import Collection
from functools import partial

import discord
from msgspec.structs import replace

from cogs.replies.components import is_offered_by, reports_recalled
from cogs.replies.delivery import FAILURES, delete, edit, message_at
from cogs.replies.layout import off_the_loop_if_long, pages_of
from cogs.replies.messages import Message, message_of, messages_for, privately_first
from cogs.replies.outlets import Outlet
from cogs.replies.sending import Reply
from data.store import boards
from data.store.boards import Placement
from data.store.requests import Request
from data.store.unit_of_work import Game, Outcome
from rules.core.engine.events import Report
from rules.core.engine.secrets import CHANNEL, view
from rules.core.engine.sequels import SETTLED, closed, whole
from rules.core.engine.table import Table


class Sequels:
    """Keeps a prompt and all that follows from it in one message.

    A sequel that must ping, or hand over a file, is posted anew, and the old message deleted.
    """

    def __init__(self, game: Game, client: discord.Client) -> None:
        self._game = game
        self._client = client

    async def show(
        self,
        request: Request,
        reply: Reply,
        outcome: Outcome,
        used: str = "",
        *,
        is_panel: bool = False,
    ) -> None:
        """Answer with an outcome. `used` is the prompt or panel whose component was used."""
        messages = await off_the_loop_if_long(outcome.reports, lambda: list(messages_for(outcome)))
        if any(outcome.unkept & reports_recalled(message.items) for message in messages):
            await self._game.keep(outcome)
        places = await self._places(outcome)
        said = [message for message in messages if not (used and message.follows == used)]
        is_command = is_panel or not (used or reply.source)
        if is_command and len(said) == 1 and said[0].form and await reply.open(said[0].form):
            return
        if outcome.has_secret_options and not reply.source:
            messages = privately_first(messages)
        moves, source = False, reply.source
        is_put_away = is_panel and all(message.follows != used for message in messages)
        # A form that a shortcut opened is sent from the shortcut's panel, which stays.
        if used and source and (not is_put_away or is_offered_by(source, used)):
            if used in places and places[used].message_id == source.id:
                del places[used]
            moves = await _settle_source(reply, messages, used, outcome, elsewhere=used in places)
            moves |= is_put_away
        await self._post(request, reply, outcome, messages, places)
        if moves and not reply.fell_short:
            await reply.delete_source()

    async def announce(self, request: Request, outlet: Outlet, outcome: Outcome) -> None:
        """Show an outcome that answers no interaction."""
        places = await self._places(outcome)
        await self._post(request, outlet, outcome, list(messages_for(outcome)), places)

    async def _post(
        self,
        request: Request,
        reply: Outlet,
        outcome: Outcome,
        messages: list[Message],
        places: dict[str, Placement],
    ) -> None:
        sequels = {m.follows: m for m in messages if m.follows in places and not m.ephemeral}
        edits = {prompt_id: m for prompt_id, m in sequels.items() if m.can_be_an_edit}
        await reply.send([m for m in messages if m is not edits.get(m.follows)])
        placed = []
        for prompt_id, place in places.items():
            if prompt_id in edits:
                placed += await self._rewrite(reply, place, edits[prompt_id])
            elif prompt_id in sequels and not reply.fell_short:
                await delete(message_at(self._client, place))
            else:
                await self._close(request, reply, place)
        placed += (
            Placement(posted.prompt_id, posted.report_id, channel_id, message_id, live=False)
            for posted, channel_id, message_id in reply.take_boards(standing=False)
        )
        await self._record(outcome.closed, placed)

    async def _places(self, outcome: Outcome) -> dict[str, Placement]:
        """Where in the channel the prompts are that the action has closed."""
        if not outcome.closed:
            return {}
        async with self._game.database.reading() as sql:
            found = [await boards.placement_of(sql, prompt_id) for prompt_id in outcome.closed]
        return {place.prompt_id: place for place in found if place}

    async def _rewrite(self, reply: Outlet, place: Placement, sequel: Message) -> list[Placement]:
        """Put a sequel in its prompt's message or, if that is out of reach, in a new one."""
        if not await self._edit(reply, place, sequel):
            await reply.send([sequel])
        elif posted := sequel.board:
            where = place.channel_id, place.message_id
            return [Placement(posted.prompt_id, posted.report_id, *where, live=False)]
        return []

    async def _close(self, request: Request, reply: Outlet, place: Placement) -> None:
        """Take the buttons, and any word of waiting, off a prompt that led to nothing here."""
        seen = await self._game.look(request, partial(_as_closed, report_id=place.report_id))
        if seen and seen.events == (SETTLED,):
            await delete(message_at(self._client, place))
        elif seen:
            await self._edit(reply, place, message_of(seen, CHANNEL))

    async def _edit(self, reply: Outlet, place: Placement, message: Message) -> bool:
        message = await reply.illustrator.illustrated(message)
        try:
            await edit(message_at(self._client, place), message)
        except FAILURES:
            return False
        return True

    async def _record(self, places: Collection[str], placed: list[Placement]) -> None:
        if placed or places:
            await self._game.database.note(boards.remove(places), boards.place(*placed))


async def _settle_source(
    reply: Reply, messages: list[Message], used: str, outcome: Outcome, *, elsewhere: bool
) -> bool:
    """Turn the message that was used into its sequel, and take that out of `messages`.

    Returns whether the sequel has to be a new message instead, which leaves the source to delete.
    """
    source = reply.source
    assert source is not None
    sequels = [message for message in messages if message.follows == used]
    own = next((m for m in sequels if m.ephemeral == source.flags.ephemeral), None)
    if own and own.can_be_an_edit and await reply.rewrite_source(own):
        messages.remove(own)
        return False
    # A private copy shows the public result, which may be far up the channel.
    if own is None and sequels and elsewhere and source.flags.ephemeral:
        await reply.replace(sequels[0])
        return False
    kept = source.embeds[:-1] if outcome.closed.get(used) else source.embeds
    await reply.close_source(kept or pages_of([SETTLED])[0].embeds)
    return own is not None


async def _as_closed(table: Table, report_id: str) -> Report | None:
    report = await table.store.journal.report(report_id)
    if report is None:
        return None
    left = closed(await whole(table, report))
    return view(left, CHANNEL) if left.events else replace(left, events=(SETTLED,))
