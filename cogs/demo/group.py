"""A GM and three players in a simulated server, who type commands and press buttons."""

from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

import discord
import simcord

from cogs.client.bot import Ep2Bot
from cogs.client.sync import forget_command_ids
from data.store.foreign_files import has_setting
from data.store.removals import last_action
from rules.core.base.refusal import Refusal

_BOT_NAME = "ep2bot"
_MARK = "made by the demo"
_SEATING = datetime(2026, 1, 1, 19, tzinfo=UTC)


@dataclass(frozen=True)
class Exchange:
    """One thing that someone did, and the messages that it posted or changed, as they then were."""

    who: str
    did: str
    messages: list[discord.Message]


class Group:
    """The people, their channel, and what they have done."""

    def __init__(self, env: simcord.Env, *, is_back: bool) -> None:
        self.env = env
        self.is_back = is_back  # They have played in this database before.
        guild = self.guild = env.create_guild("Firewall")
        self.channel = guild.create_text_channel("table")
        manager = guild.create_role("GM", permissions=discord.Permissions(manage_guild=True))
        self.gm = guild.add_member(env.create_user("GM"), roles=[manager])
        self.alice, self.bob, self.cara = (
            guild.add_member(env.create_user(name)) for name in ("Alice", "Bob", "Cara")
        )
        self.turns: list[Exchange] = []

    async def command(self, who: simcord.MemberActor, command: str, /, **options: object) -> None:
        typed = (
            f"{name}:{value.name if isinstance(value, simcord.MemberActor) else value}"
            for name, value in options.items()
        )
        line = " ".join([f"/{command}", *typed])
        await self._take(who, f"types {line}", who.slash(self.channel, command, **options))

    async def press(self, who: simcord.MemberActor, label: str) -> None:
        """Press the newest button whose label starts so."""
        offer = self._offer(who, label)
        if offer is None:
            raise LookupError(f"{who.name} is offered no {label} button")
        message, button = offer
        click = who.click(message, custom_id=button.custom_id)
        await self._take(who, f"presses {button.label}", click)

    async def see_through(self, who: simcord.MemberActor) -> None:
        """Roll and accept whatever the dice have led to, such as a trauma's check."""
        while label := next((x for x in ("Accept", "Roll") if self._offer(who, x)), None):
            await self.press(who, label)

    def _offer(
        self, who: simcord.MemberActor, label: str
    ) -> tuple[discord.Message, discord.Button] | None:
        offers = (
            (message, button)
            for message in reversed(self.channel.history(viewer=who))
            for button in buttons_of(message)
            if (button.label or "").startswith(label)
        )
        return next(offers, None)

    async def _take(self, who: simcord.MemberActor, did: str, action: Awaitable[object]) -> None:
        before = {m.id: _cards(m) for m in self.channel.history(viewer=who)}
        await action
        changed = [m for m in self.channel.history(viewer=who) if before.get(m.id) != _cards(m)]
        self.turns.append(Exchange(who.name, did, changed))


@asynccontextmanager
async def seated(bot: Ep2Bot) -> AsyncIterator[Group]:
    """Run the bot in a simulated Discord, and close it afterwards, which simcord does not."""
    is_back = _has_been_used(bot.database_file)
    try:
        async with simcord.run(bot, shard_count=1, check_errors=False) as env:
            env.backend.bot_user.name = _BOT_NAME
            forget_command_ids(bot.tree)  # Its page shows a mention in an embed as raw markup.
            database = bot.runner.game.database
            await database.set_setting(_MARK, "yes")
            # The simulator makes ids from its clock, which starts anew on every run. The people
            # must get the same ones each time, and their actions new ones.
            _set_clock(env, _SEATING)
            group = Group(env, is_back=is_back)
            played = discord.utils.snowflake_time(await last_action(database, group.guild.id))
            _set_clock(env, max(played, _SEATING) + timedelta(minutes=1))
            yield group
    finally:
        await bot.close()


def _has_been_used(file: Path) -> bool:
    """Whether a demo has used that file. Any other is refused, as it may hold real games."""
    if not (file.is_file() and file.stat().st_size):
        return False
    if not has_setting(file, _MARK):
        raise Refusal(f"{file} exists already, and is not a demo's. Give --database a new file.")
    return True


def _set_clock(env: simcord.Env, to: datetime) -> None:
    env.backend.advance_clock((to - env.backend.clock.now()).total_seconds())


def buttons_of(message: discord.Message) -> list[discord.Button]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return [part for row in rows for part in row.children if isinstance(part, discord.Button)]


def _cards(message: discord.Message) -> list[object]:
    return [embed.to_dict() for embed in message.embeds]
