"""A server of its own in a running bot, so that many tests can share one process."""

import itertools
import json
import sqlite3
from contextlib import closing, contextmanager
from functools import partial

from tests.standin.exchange import text_of
from tests.standin.payloads import User

_IDS = itertools.count(1000, 10)


class Server:
    """An uncached server, with a GM and a player whose ids follow its own."""

    def __init__(self, host):
        self.host, self.discord, self.id = host, host.discord, next(_IDS)
        self.gm_id, self.player_id = self.id + 1, self.id + 2
        self.gm = partial(self.discord.answer, self.id, self.gm_id)
        self.player = partial(self.discord.answer, self.id, self.player_id)
        self.send = partial(self.discord.command, self.id, self.player_id)  # Waits for nothing.

    async def seated(self):
        """The GM is named, and the player has Sava."""
        await self.gm("gm add", user=User(self.gm_id))
        await self.player("character sample", name="Sava")
        return self

    async def fight(self):
        """Put Sava in a fight, and give the exchange that posted its tracker."""
        started = await self.gm("initiative start")
        await self.gm("initiative add", who="party")
        await self.discord.rest.until(lambda: "Sava" in str(self.trackers), 20)
        return started

    async def press(self, exchange, label, by=None):
        """Press a button once it is there, and wait for the first message that answers it."""
        await exchange.until(lambda: exchange.button(label), 20)
        pressed = await self.discord.press(exchange, label, user_id=by)
        return await pressed.until(lambda: pressed.messages, 20)

    @property
    def messages(self):
        return list(self.discord.rest.channels[self.id].values())

    @property
    def trackers(self):
        return [
            message for message in self.messages if '"title": "Initiative' in text_of([message])
        ]

    def documents(self, kind):
        rows = self.host.sql(
            f"""SELECT body FROM documents JOIN campaigns ON campaigns.id = campaign_id
                WHERE guild_id = {self.id} AND kind = '{kind}' ORDER BY number"""
        )
        return [json.loads(body) for (body,) in rows]

    @property
    def damage(self):
        return self.documents("Morph")[0].get("damage", 0)

    @contextmanager
    def locked(self):
        with closing(sqlite3.connect(self.host.database)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            yield
