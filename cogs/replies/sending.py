"""Getting messages to Discord, whether or not the interaction had to be deferred."""

import io
import logging
from typing import Any

import discord

from cogs.replies.components import view_of, without_prompt
from cogs.replies.messages import Message, PostedBoard, plain

log = logging.getLogger(__name__)


class Reply:
    """The answer to one interaction."""

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self._interaction = interaction
        self._thinking = False
        self._boards: list[tuple[PostedBoard, int, int]] = []

    @property
    def source_id(self) -> int | None:
        """The message whose button was pressed, while the response can still replace it."""
        interaction = self._interaction
        return (
            interaction.message.id
            if interaction.message and not interaction.response.is_done()
            else None
        )

    @property
    def source_is_private(self) -> bool:
        source = self._interaction.message
        return source is not None and source.flags.ephemeral

    def take_boards(self) -> list[tuple[PostedBoard, int, int]]:
        """The boards posted since this was last asked, each with its channel and message."""
        boards, self._boards = self._boards, []
        return boards

    async def acknowledge(self) -> None:
        """Let a press be, if nothing has answered it."""
        if self.source_id:
            await self.defer()

    async def defer(self) -> None:
        """Buy time. Visibility is fixed by a defer, so it is always private."""
        try:
            await self._interaction.response.defer(ephemeral=True)
        except discord.HTTPException as error:
            log.warning("Discord refused a defer: %s", error)
        else:
            self._thinking = self._interaction.message is None

    async def send(self, messages: list[Message]) -> None:
        """Post messages, the first of them as the response."""
        if self._thinking and not (messages and messages[0].ephemeral):
            messages = [plain("Done."), *messages]
        elif not messages and not self._interaction.response.is_done():
            messages = [plain("Done.")]
        for message in messages:
            try:
                await self._post(message)
            except discord.HTTPException as error:
                log.warning("Discord refused a reply, which stays in the journal: %s", error)

    async def answer_prompt(self, messages: list[Message]) -> None:
        """A message that only asked becomes its answer. Any other just loses its buttons."""
        source = self._interaction.message
        assert source is not None
        first = next((m for m in messages if m.ephemeral == source.flags.ephemeral), None)
        # Only a new message pings, or carries a file.
        if first and len(source.embeds) == 1 and not (first.pings or first.board or first.files):
            await self.replace(first)
            messages = [message for message in messages if message is not first]
        else:
            await self._edit(view=without_prompt(source))
        await self.send(messages)

    async def replace(self, message: Message) -> None:
        """Put a message in place of the one whose button was pressed."""
        await self._edit(content=None, embeds=message.embeds, view=view_of(message.items))

    async def _edit(self, **changes: Any) -> None:  # noqa: ANN401
        interaction = self._interaction
        try:
            if interaction.response.is_done():
                await interaction.edit_original_response(**changes)
            else:
                await interaction.response.edit_message(**changes)
        except discord.HTTPException as error:
            log.warning("Discord refused an edit, which stays in the journal: %s", error)

    async def _post(self, message: Message) -> None:
        interaction = self._interaction
        files = [discord.File(io.BytesIO(file.content), file.filename) for file in message.files]
        parts: dict[str, Any] = {"embeds": message.embeds}
        if message.items:
            parts["view"] = view_of(message.items)
        if message.pings:
            users = [discord.Object(user_id) for user_id in message.pings]
            parts["content"] = " ".join(f"<@{user_id}>" for user_id in message.pings)
            parts["allowed_mentions"] = discord.AllowedMentions(
                everyone=False, roles=False, users=users
            )
        posted = None
        if self._thinking:
            self._thinking = False
            await interaction.edit_original_response(attachments=files, **parts)
        elif interaction.response.is_done():
            sent = await interaction.followup.send(
                ephemeral=message.ephemeral, files=files, wait=True, **parts
            )
            posted = sent.id
        else:
            answer = await interaction.response.send_message(
                ephemeral=message.ephemeral, files=files, **parts
            )
            posted = answer.message_id
        if message.board and posted:
            self._boards.append((message.board, interaction.channel_id or 0, posted))
