"""Erasing the data of a server that the bot has been removed from, after a grace period."""

import logging
from datetime import datetime, timedelta
from functools import partial

import discord

from cogs.client.timer import Due
from data.store import removals
from data.store.database import Database
from rules.core.base.refusal import counted

log = logging.getLogger(__name__)


class Purge:
    """A `Duty`. It compares the stored servers with the bot's, so a missed event costs nothing.

    A server in an outage is still among the bot's, marked as unavailable.
    """

    def __init__(self, client: discord.Client, database: Database, grace_days: int) -> None:
        self._client = client
        self._database = database
        self._grace = timedelta(days=grace_days)

    async def agenda(self, now: datetime) -> list[Due]:
        return [
            Due(since + self._grace, partial(self._purge, server))
            for server, since in (await self._take_roll(now)).items()
        ]

    async def _take_roll(self, now: datetime) -> dict[int, datetime]:
        """Bring the stored removals up to date, and give them."""
        stored = await removals.stored_servers(self._database)
        noted = await removals.noted(self._database)
        absent = {
            server: noted.get(server, now)
            for server in stored
            if self._client.get_guild(server) is None
        }
        await removals.forget(self._database, noted.keys() - absent.keys())
        for server in absent.keys() - noted.keys():
            await removals.note(self._database, server, now)
            grace = counted(self._grace.days, "day")
            log.info("The bot is not in server %d. Its data is kept for %s", server, grace)
        return absent

    async def _purge(self, server: int) -> None:
        # A server can have the commands without the bot, and is in use while they are.
        played = discord.utils.snowflake_time(await removals.last_action(self._database, server))
        if discord.utils.utcnow() < played + self._grace:
            await removals.note(self._database, server, played)
        elif self._client.get_guild(server) is None:
            await removals.erase_server(self._database, server)
            log.info("Erased the data of server %d, which the bot was removed from", server)
