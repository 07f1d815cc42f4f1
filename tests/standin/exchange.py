"""One interaction, and all that the bot did in answer to it."""

import asyncio
import json
import time
from dataclasses import dataclass, field

EPHEMERAL = 64
THINKING, DEFERRED_EDIT = 5, 6


@dataclass
class Watched:
    """Something that the bot's requests change."""

    changed: asyncio.Event = field(default_factory=asyncio.Event, init=False)

    async def until(self, holds, seconds=60):
        async with asyncio.timeout(seconds):
            while not holds():
                self.changed.clear()
                await self.changed.wait()
        return self


@dataclass
class Exchange(Watched):
    """The bot's response, how long that took, and every message that it posted or edited."""

    interaction: dict
    dead: bool = False  # Whether its token has expired.
    sent_at: float = field(default_factory=time.perf_counter)
    seconds: float = 0.0
    tries: int = 0
    response: dict = field(default_factory=dict)
    original: dict | None = None
    messages: list = field(default_factory=list)

    async def wait(self, seconds=60):
        """Wait for the response, which may be a defer."""
        return await self.until(lambda: self.response, seconds)

    async def shows(self, words):
        try:
            return await self.until(lambda: words in self.text, 20)
        except TimeoutError:
            raise AssertionError(f"No {words!r} in: {self.text}") from None

    @property
    def text(self):
        return text_of(self.messages)

    @property
    def public_text(self):
        return text_of(message for message in self.messages if not message["flags"] & EPHEMERAL)

    def button(self, label):
        """The message and the id of the first button whose label starts so, or None."""
        for message in self.messages:
            for item in _within(message["components"]):
                if item.get("label", "").startswith(label):
                    return message, item["custom_id"]
        return None


def _within(components):
    for component in filter(None, components):
        yield component
        yield from _within([*component.get("components", ()), component.get("accessory")])


def text_of(messages):
    embeds = [embed for message in messages for embed in message["embeds"]]
    return json.dumps(embeds, ensure_ascii=False) if embeds else ""
