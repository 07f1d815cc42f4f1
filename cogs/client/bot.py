"""The Discord client."""

import asyncio
import importlib
import inspect
import logging
import pkgutil
import random
from collections.abc import Awaitable, Callable, Iterator
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.client.directory import directory_of
from cogs.client.hosting import claim_shards, invite_link
from cogs.client.play_by_post import PlayByPost
from cogs.client.purge import Purge
from cogs.client.rate_limit import RateLimit
from cogs.client.runner import Runner
from cogs.client.shortcuts import Shortcuts
from cogs.client.sync import sync_commands
from cogs.client.timer import Timer
from cogs.replies.components import Pick, Press, Subject
from cogs.replies.forms import submission_of
from data.catalog import load_catalog
from data.config import Shards
from data.reference import load_help
from data.store import chores
from data.store.database import Database
from data.store.unit_of_work import Game, Rule
from rules.core.base.refusal import Refusal, counted
from rules.core.characters.character import Character
from rules.core.engine.events import Visibility
from rules.core.engine.table import Table
from rules.play.roster.finding import acting
from rules.play.roster.gathering import for_each
from rules.table.panels.directory import DIRECTORY
from rules.wiring import wire

log = logging.getLogger(__name__)

T = TypeVar("T")

# Options that mean the same in every command are described once.
_COMMON_OPTIONS = {
    "character": "Who. Your active character, if left out",
    "visibility": "Who sees it: everyone, you and the GMs, or the GMs alone",
    "modifier": "Difficulty, and anything else that the GM calls for",
    "spend": "A pool point to spend before the roll",
}
_UNDESCRIBED = "…"


class Tree(app_commands.CommandTree["Ep2Bot"]):
    """Answers the errors that come before a command's own code runs."""

    async def on_error(
        self, interaction: "Interaction", error: app_commands.AppCommandError, /
    ) -> None:
        cause: Exception = error
        if isinstance(error, app_commands.CommandInvokeError):
            cause = error.original
        elif isinstance(
            error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
        ):
            cause = Refusal("That command has changed. Reload Discord, and try it again.")
        await self.client.runner.fail(interaction, cause)


class Ep2Bot(commands.AutoShardedBot):
    """The bot. It opens its database on login, and closes it with itself."""

    runner: Runner
    _shortcuts: Shortcuts
    _timer: Timer

    def __init__(
        self,
        database: Path,
        rng: random.Random,
        dev_guild: int | None,
        shards: Shards,
        commands_per_minute: int | None,
        purge_after_days: int,
    ) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=shards.count,
        )
        self.shard_ids = list(shards.ids) or None
        self.database_file = database
        self._dev_guild = dev_guild
        self._served = shards
        self._rng = rng
        self._rate_limit = RateLimit(commands_per_minute)
        self._purge_after_days = purge_after_days
        self._database: Database | None = None

    async def setup_hook(self) -> None:
        catalog = load_catalog()
        self._database = await Database.open(self.database_file)
        await chores.finish(self._database)
        game = Game(self._database, catalog, self._rng)
        self.runner = Runner(game, self, self._rate_limit, self._wake_timer)
        purge = Purge(self, self._database, self._purge_after_days)
        self._timer = Timer(purge, PlayByPost(self, self.runner))
        await claim_shards(self._database, self._served)
        self._shortcuts = Shortcuts(self.tree, self.runner)
        self.add_dynamic_items(Press, Pick)
        await self.add_commands()
        assert self.application_id
        log.info("Invite the bot with %s", invite_link(self.application_id))
        await sync_commands(self.tree, self._database, self._dev_guild)

    async def launch_shard(self, *args: Any, **kwargs: Any) -> None:  # noqa: ANN401
        """Python 3.11's `wait_for` drops a request to stop that comes just as a shard connects."""
        await super().launch_shard(*args, **kwargs)
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError

    async def on_ready(self) -> None:
        log.info("Ready as %s, in %s", self.user, counted(len(self.guilds), "server"))
        self._wake_timer()

    async def on_interaction(self, interaction: "Interaction") -> None:
        if form := submission_of(interaction):
            is_shortcut = form.subject is Subject.SHORTCUT
            await (self._shortcuts if is_shortcut else self.runner).submit(interaction, form)

    async def press(
        self,
        interaction: "Interaction",
        subject: Subject,
        subject_id: str,
        key: str,
        values: tuple[str, ...] = (),
    ) -> None:
        """Act on a button or a menu."""
        if subject is Subject.SHORTCUT:
            await self._shortcuts.press(interaction, subject_id, values[0] if values else key)
        else:
            await self.runner.press(interaction, subject, subject_id, key, values)

    async def on_guild_join(self, _: discord.Guild) -> None:
        self._wake_timer()

    on_guild_available = on_guild_remove = on_guild_join

    def _wake_timer(self) -> None:
        # Until every shard has listed its servers, some seem gone.
        if self._database and self.is_ready():
            self._timer.wake()

    async def add_commands(self) -> None:
        for cog in load_cogs():
            await self.add_cog(cog)
        for module in _modules("cogs.commands"):
            for member in vars(module).values():
                if isinstance(member, app_commands.ContextMenu):
                    self.tree.add_command(member)

    async def close(self) -> None:
        database, self._database = self._database, None
        try:
            if database:
                log.info("Stopping, once the actions under way have finished")
                self._timer.stop()
                await self.runner.finish()
            await super().close()
        finally:
            if database:
                await database.close()


Interaction = discord.Interaction[Ep2Bot]


def offered_anywhere(command: T) -> T:
    """Offer a command in DMs and as a user-installed app too. It must `play` with `anywhere`."""
    contexts = app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    return contexts(app_commands.allowed_installs(guilds=True, users=True)(command))


async def play(
    interaction: Interaction,
    rule: Rule[object] | Awaitable[Rule[object]],
    *,
    anywhere: bool = False,
) -> None:
    """Run a rule and answer with what it says. With `anywhere` it runs outside a server too."""
    await interaction.client.runner.play(interaction, rule, anywhere=anywhere)


async def play_as(
    interaction: Interaction,
    character: str | None,
    visibility: Visibility,
    rule: Callable[[Table, Character], Awaitable[object]],
) -> None:
    """`play`, for a command with the usual `character` and `visibility` options."""
    await play(interaction, lambda t: _act_as(visibility, rule, t, character))


async def play_each(
    interaction: Interaction,
    characters: str | None,
    visibility: Visibility,
    rule: Callable[[Table, Character], Awaitable[object]],
) -> None:
    """`play_as`, for an option that also takes the party, a group or a list of names."""
    await play(interaction, lambda t: for_each(t, characters, partial(_act_as, visibility, rule)))


async def _act_as(
    visibility: Visibility,
    rule: Callable[[Table, Character], Awaitable[object]],
    table: Table,
    character: str | None,
) -> None:
    actor = await acting(table, character)
    table.set_visibility(visibility, actor.ego)
    await rule(table, actor)


@cache
def load_cogs() -> list[commands.Cog]:
    """Every cog in `cogs.commands`, with the rules and cards that they need. None holds state."""
    wire()
    list(_modules("cogs.embeds"))
    found = [
        cog()
        for module in _modules("cogs.commands")
        for _, cog in inspect.getmembers(module, inspect.isclass)
        if issubclass(cog, commands.Cog) and cog.__module__ == module.__name__
    ]
    nodes = (node for cog in found for node in cog.walk_app_commands())
    by_name = {c.qualified_name: c for c in nodes if isinstance(c, app_commands.Command)}
    for command in by_name.values():
        _describe_common_options(command)
    DIRECTORY[:] = directory_of(load_help(), by_name)
    return found


def _describe_common_options(command: app_commands.Command[Any, ..., Any]) -> None:
    # `describe` blanks every option that it is not given.
    own = {p.name: p.description for p in command.parameters if p.description != _UNDESCRIBED}
    common = {p.name: _COMMON_OPTIONS.get(p.name, _UNDESCRIBED) for p in command.parameters}
    app_commands.describe(**common | own)(command)


def _modules(package: str) -> Iterator[ModuleType]:
    for found in pkgutil.iter_modules(importlib.import_module(package).__path__, f"{package}."):
        if not found.ispkg:
            yield importlib.import_module(found.name)
