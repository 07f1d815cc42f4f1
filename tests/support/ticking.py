"""The least that an action can be, for the tests of the store."""

import asyncio
import itertools

from data.store.requests import Request
from rules.core.base.people import Person
from rules.core.engine.events import Notice

NUMBERS = itertools.count(1)


def request(guild=1):
    return Request(next(NUMBERS), guild, (1,), Person(1, "Mara"), "/tick")


async def tick(table):
    now = table.now
    await asyncio.sleep(0)
    table.change_campaign(now=now + 1)
    table.tell(Notice(f"Tick {now + 1}"))


async def clock(table):
    return table.now
