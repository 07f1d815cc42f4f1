"""A channel's initiative tracker, as the people at the table find it."""

import re

from tests.support.playing import Seen, text_of

_HEALTH = re.compile(r" · \d+/\d+( \(.*?\))?| ⏳")
_TITLES = ("Initiative", "This was undone")


class Tracker:
    """Always reads and presses the message as it now is."""

    def __init__(self, group, channel=None):
        self.group, self.channel = group, channel or group.channel

    @property
    def messages(self):
        return [
            message
            for message in self.channel.history(viewer=self.group.alice.member)
            if message.embeds and (message.embeds[0].title or "").startswith(_TITLES)
        ]

    @property
    def message(self):
        (message,) = self.messages
        return message

    @property
    def seen(self):
        return Seen(self.group.gm, self.channel, [self.message], [self.message])

    @property
    def title(self):
        return self.message.embeds[0].title.removeprefix("Initiative · ")

    @property
    def lines(self):
        """Each place, such as "▶ 11 Ivo · first"."""
        return [_HEALTH.sub("", row) for row in self.rows]

    @property
    def rows(self):
        """The same with each one's health."""
        places = [line for line in text_of(self.message).splitlines() if "`" in line]
        return [" ".join(re.sub("[`*]", "", line).split()) for line in places]

    async def press(self, label, by=None, *dice):
        return await self.seen.press(label, by=by, dice=dice)

    async def next(self, times=1):
        for _ in range(times):
            seen = await self.press("Next")
        return seen

    @property
    def time(self):
        """The game clock, in seconds."""
        query = "SELECT json_extract(body, '$.now') FROM documents WHERE kind = 'Campaign'"
        return self.group.sql(query)[0][0] or 0
