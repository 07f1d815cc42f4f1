"""The command tree is published to simcord once, since that takes longer than most tests do."""


class Publisher:
    """Lets the first bot publish its commands, and gives later ones the same answer."""

    def __init__(self):
        self._answer = None
        self._registered = None

    def spare(self, bot):
        """Call before the bot starts. Only its first sync is spared."""
        publish = bot.tree.sync

        async def publish_once(*, guild=None):
            del bot.tree.sync
            if self._registered is None:
                self._answer = await publish(guild=guild)
            return self._answer

        bot.tree.sync = publish_once

    def supply(self, env):
        """Call once the bot has started."""
        self._registered = self._registered or dict(env.backend.commands[None])
        env.backend.commands[None] = dict(self._registered)


def fix_ids(env):
    """Give the next server and its people the ids that they have in `tests/released`.

    simcord counts its ids up, so each new command would otherwise shift them.
    """
    moment = env.backend.snowflake() >> 22
    env.backend._reserved_ids.clear()
    env.backend._sequences[moment] = 39
