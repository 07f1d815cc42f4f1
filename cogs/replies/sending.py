"""Answering an interaction: in time, and by another way if Discord won't take the answer."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import discord

from cogs.replies.components import without_prompt
from cogs.replies.delivery import (
    FAILURES,
    body_of,
    cause_of,
    kept_of,
    or_as_text,
    persist,
    post_in,
    post_of,
)
from cogs.replies.illustrating import Illustrator
from cogs.replies.messages import Message, PostedBoard, plain

log = logging.getLogger(__name__)

_ALREADY_ANSWERED = 40060
_DEAD_TOKEN = {10015, 10062, 50027}
_QUICK_UPLOAD = 100_000  # Bytes. More might not arrive within Discord's 3 seconds.


class Reply:
    """The answer to one interaction. No failure of Discord's is raised: `fell_short` records it."""

    def __init__(self, interaction: discord.Interaction[Any], illustrator: Illustrator) -> None:
        self.illustrator = illustrator
        self.source = interaction.message  # The message whose component was used.
        self.fell_short = False
        self._interaction = interaction
        self._answered = interaction.response.is_done()
        self._thinking = False  # A deferred command, whose private placeholder is yet to be filled.
        self._dead = False
        self._turn = asyncio.Lock()  # A defer must not cross the response.
        self._boards: list[tuple[PostedBoard, int, int]] = []

    @asynccontextmanager
    async def within(self, seconds: float) -> AsyncIterator[None]:
        """Defer, if nothing has answered by then."""
        deferring: list[asyncio.Task[bool]] = []
        timer = asyncio.get_running_loop().call_later(
            seconds, lambda: deferring.append(asyncio.create_task(self.defer()))
        )
        try:
            yield
        finally:
            timer.cancel()
            await asyncio.gather(*deferring)

    async def defer(self) -> bool:
        """Buy time, and say if Discord gave it. A defer fixes visibility, so it is private."""
        async with self._turn:
            return self._answered or await self._attempt(self._defer)

    async def send(self, messages: list[Message]) -> None:
        """Post messages. With none, just see that the interaction is answered."""
        if messages and sum(len(file.content) for file in messages[0].files) > _QUICK_UPLOAD:
            await self.defer()
        if self.source and not messages:
            await self.defer()
            return
        messages = [await self.illustrator.illustrated(message) for message in messages]
        async with self._turn:
            if not messages and (self._thinking or not self._answered):
                await self._deliver(plain("Done."))
            for message in messages:
                if self._must_begin_privately and not message.ephemeral:
                    await self._deliver(plain("Done."))
                await self._deliver(message)

    async def replace(self, message: Message) -> bool:
        """Put a message in place of the source, and say whether Discord took it."""
        message = await self.illustrator.illustrated(message)
        body = partial(body_of, in_rows=bool(self.source and self.source.flags.components_v2))
        return await self._in_turn(
            lambda: or_as_text(lambda form: self._edit(lambda: body(form)), message)
        )

    async def rewrite_source(self, message: Message) -> bool:
        """As `replace`, for the source's sequel, which may put a prompt of its own."""
        assert self.source is not None
        if done := await self.replace(message):
            self._note(message, self.source.id)
        return done

    async def close_source(self, embeds: list[discord.Embed]) -> None:
        """Leave the source with those embeds, and without the components of its prompt."""
        assert self.source is not None
        if self.source.flags.components_v2:
            await self.replace(Message(embeds, ephemeral=True))
            return
        body = kept_of(self.source, embeds) | {"view": without_prompt(self.source)}
        await self._in_turn(lambda: self._edit(lambda: body))

    async def delete_source(self) -> None:
        """Remove a source that has been closed. Its token does that with no permission."""
        with suppress(*FAILURES):
            await persist(self._interaction.delete_original_response)

    async def open(self, form: discord.ui.Modal) -> bool:
        """Show a form, and say if that was possible: only as a first response, and to no form."""
        if self._interaction.type is discord.InteractionType.modal_submit:
            return False
        async with self._turn:
            response = self._interaction.response
            return not self._answered and await self._attempt(
                lambda: self._respond(lambda: response.send_modal(form))
            )

    async def get_word_to_user(self, message: Message) -> None:
        """Send a private message that must arrive: as a DM, if the interaction won't carry it."""
        async with self._turn:
            if await self._attempt(lambda: self._post(message)):
                return
        try:
            await post_in(self._interaction.user, message)
        except FAILURES as failure:
            log.warning("Discord refused a DM about a lost reply: %s", cause_of(failure))

    def take_boards(self, *, standing: bool = True) -> list[tuple[PostedBoard, int, int]]:
        """The boards, or prompts, posted since this was last asked, with channel and message."""
        taken = [posted for posted in self._boards if posted[0].standing is standing]
        self._boards = [posted for posted in self._boards if posted not in taken]
        return taken

    @property
    def _must_begin_privately(self) -> bool:
        """After a defer, or a refused first message, which may have been hiding the options."""
        return self._thinking or (self.fell_short and not self._answered and not self.source)

    async def _deliver(self, message: Message) -> None:
        """Post a message. A public one that the interaction can't carry goes to the channel."""
        is_barred = self._must_begin_privately and not message.ephemeral
        if not is_barred:
            await self._attempt(lambda: or_as_text(self._post, message))
        if is_barred or (self._dead and not message.ephemeral):
            interaction = self._interaction
            channel = interaction.client.get_partial_messageable(interaction.channel_id)
            try:
                self._note(message, (await or_as_text(partial(post_in, channel), message)).id)
            except FAILURES as failure:
                log.warning("Discord refused a reply in its channel too: %s", cause_of(failure))

    async def _attempt(self, step: Callable[[], Awaitable[object]]) -> bool:
        if self._dead:
            return False
        try:
            await step()
        except FAILURES as failure:
            log.warning("Discord refused a reply: %s", cause_of(failure))
            self.fell_short = True
            self._dead = isinstance(failure, discord.HTTPException) and failure.code in _DEAD_TOKEN
            return False
        return True

    async def _defer(self) -> None:
        thinking, response = self.source is None, self._interaction.response
        await self._respond(lambda: response.defer(ephemeral=True, thinking=thinking))
        self._thinking = thinking

    async def _in_turn(self, step: Callable[[], Awaitable[object]]) -> bool:
        async with self._turn:
            return await self._attempt(step)

    async def _edit(self, body: Callable[[], dict[str, Any]]) -> None:
        interaction = self._interaction
        if self._answered:
            await persist(lambda: interaction.edit_original_response(content=None, **body()))
        else:
            await self._respond(lambda: interaction.response.edit_message(content=None, **body()))

    async def _post(self, message: Message) -> None:
        interaction, private = self._interaction, message.ephemeral
        if self._thinking:
            fill = interaction.edit_original_response
            await persist(lambda: fill(**post_of(message, files_as="attachments")))
            self._thinking = False
        elif self._answered:
            follow = interaction.followup.send
            sent = await persist(lambda: follow(ephemeral=private, wait=True, **post_of(message)))
            self._note(message, sent.id)
        else:
            respond = interaction.response.send_message
            posted = await self._respond(lambda: respond(ephemeral=private, **post_of(message)))
            if message.board:
                self._note(message, posted or (await persist(interaction.original_response)).id)

    async def _respond(
        self, request: Callable[[], Awaitable[discord.InteractionCallbackResponse[Any] | None]]
    ) -> int | None:
        """Make the one first response, and give its message's id if Discord's answer came back."""
        tries = 0

        async def counted() -> int | None:
            nonlocal tries
            tries += 1
            callback = await request()
            return callback.message_id if callback else None

        try:
            posted = await persist(counted)
        except discord.HTTPException as error:
            self._answered = error.code == _ALREADY_ANSWERED
            if self._answered and tries > 1:  # The try whose connection dropped did arrive.
                return None
            raise
        self._answered = True
        return posted

    def _note(self, message: Message, message_id: int) -> None:
        if message.board:
            self._boards.append((message.board, self._interaction.channel_id or 0, message_id))
