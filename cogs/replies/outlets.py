"""Where an action's messages go: to an interaction or, for the timer's, straight to a channel."""

import logging
from typing import Protocol

import discord

from cogs.replies.delivery import FAILURES, cause_of, post_in
from cogs.replies.illustrating import Illustrator
from cogs.replies.messages import Message, PostedBoard, plain
from data.store.unit_of_work import Outcome

log = logging.getLogger(__name__)

_IN_SECRET = "Something private {} in <#{}>. Use `/me` there to see it."


class Outlet(Protocol):
    """What posts messages. It raises no failure of Discord's: `fell_short` records one."""

    fell_short: bool
    illustrator: Illustrator

    async def send(self, messages: list[Message]) -> None: ...

    def take_boards(self, *, standing: bool = True) -> list[tuple[PostedBoard, int, int]]:
        """The boards, or prompts, posted since this was last asked, with channel and message."""


class ChannelOutlet:
    """Posts with the bot's own permissions. With no interaction, nothing can be private."""

    def __init__(self, client: discord.Client, channel_id: int, illustrator: Illustrator) -> None:
        self.fell_short = False
        self.illustrator = illustrator
        self._client = client
        self._channel = client.get_partial_messageable(channel_id)
        self._boards: list[tuple[PostedBoard, int, int]] = []

    async def send(self, messages: list[Message]) -> None:
        for message in (message for message in messages if not message.ephemeral):
            try:
                posted = await post_in(self._channel, await self.illustrator.illustrated(message))
            except FAILURES as failure:
                log.warning("Discord refused a message of the timer's: %s", cause_of(failure))
                self.fell_short = True
            else:
                if message.board:
                    self._boards.append((message.board, self._channel.id, posted.id))

    async def hint(self, user_id: int, what: str) -> None:
        """Send a player to `/me` by DM, since a ping would tell the channel of a secret."""
        message = plain(_IN_SECRET.format(what, self._channel.id))
        try:
            await post_in(await self._client.create_dm(discord.Object(user_id)), message)
        except FAILURES as failure:
            log.info("Discord refused a reminder by DM: %s", cause_of(failure))

    async def call_the_unreached(self, outcome: Outcome) -> None:
        """Tell players of a new prompt of theirs that only a card shows, such as a hack's."""
        pinged = {user for r in outcome.reports if r.audience.is_public for user in r.pings}
        awaited = {
            user
            for report in outcome.reports
            if report.audience.unsent and report.offer and report.offer.prompt_id in outcome.opened
            for user in report.pings
            if user in report.audience.users
        }
        for user_id in sorted(awaited - pinged):
            await self.hint(user_id, "is waiting on you")

    def take_boards(self, *, standing: bool = True) -> list[tuple[PostedBoard, int, int]]:
        taken = [posted for posted in self._boards if posted[0].standing is standing]
        self._boards = [posted for posted in self._boards if posted not in taken]
        return taken
