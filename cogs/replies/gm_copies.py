"""Copying secret results to the GMs' channel."""

import logging
from contextlib import suppress

import discord

from cogs.replies.delivery import FAILURES, cause_of, channel_is_gone, post_in
from cogs.replies.layout import escape
from cogs.replies.messages import copies_for_gms, plain
from cogs.replies.outlets import Outlet
from cogs.replies.readers import exposure
from data.store.unit_of_work import Outcome
from rules.core.engine.campaign import Campaign

log = logging.getLogger(__name__)

_GONE = "The GM channel has been deleted. Choose another, or none, with `/campaign gm-channel`."
_SHUT = "The bot can't copy that to <#{}>. Give it View Channel, Send Messages and Embed Links."


class GmCopies:
    """Posts the copies, and tells the GMs what to mend when it can't."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._gone: set[int] = set()
        self._exposures: dict[int, str] = {}  # By channel, as last found.

    async def post(self, reply: Outlet, outcome: Outcome) -> None:
        campaign = outcome.campaign
        if not (campaign and campaign.gm_channel and (copies := list(copies_for_gms(outcome)))):
            return
        channel = self._client.get_partial_messageable(campaign.gm_channel)
        advice = await self._exposure(channel.id, campaign)
        try:
            for copy in () if advice or channel.id in self._gone else copies:
                await post_in(channel, copy)
        except FAILURES as failure:
            log.warning("A secret was not copied to the GMs' channel: %s", cause_of(failure))
            if channel_is_gone(failure):
                self._gone.add(channel.id)
            elif isinstance(failure, discord.Forbidden):
                advice = _SHUT.format(channel.id)
        advice = _GONE if channel.id in self._gone else advice
        if advice and outcome.viewer.is_gm:
            await reply.send([plain(advice)])

    async def _exposure(self, channel_id: int, campaign: Campaign) -> str:
        """A channel's readers, and the GMs, can change after it was chosen.

        The channel is told once, since a player's roll has no reply that a GM reads.
        """
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            return ""
        why = await exposure(channel, campaign)
        is_news, self._exposures[channel_id] = why != self._exposures.get(channel_id), why
        if why and is_news:
            with suppress(*FAILURES):
                await post_in(channel, plain(escape(f"Secret rolls are not copied here. {why}")))
        return why and escape(f"That was not copied to the GM channel. {why}")
