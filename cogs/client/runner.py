"""The one path for every action: interaction, unit of work, commit, view, reply."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import discord
from discord import AppCommandOptionType as OptionType
from discord.app_commands import Command, TransformerError

from cogs.client.invocation import Invocation
from cogs.client.lateness import Lateness
from cogs.client.presses import Used, open_form, show_only
from cogs.client.rate_limit import RateLimit
from cogs.replies.boards import Boards
from cogs.replies.components import Subject
from cogs.replies.forms import Submission
from cogs.replies.gm_copies import GmCopies
from cogs.replies.illustrating import Illustrator
from cogs.replies.messages import (
    Message,
    kept_for_retyping,
    plain,
    refused,
)
from cogs.replies.outlets import ChannelOutlet, Outlet
from cogs.replies.sending import Reply
from cogs.replies.sequels import Sequels
from data.store.database import DatabaseUnusable
from data.store.requests import Request
from data.store.unit_of_work import Game, Outcome, Rule
from rules.core.base.people import Person
from rules.core.base.refusal import Refusal
from rules.core.engine.answers import Answer
from rules.core.engine.panels import redraw_panel
from rules.core.engine.table import Table

log = logging.getLogger(__name__)

T = TypeVar("T")
DEFER_AFTER = 2.0  # Seconds, of the 3 that Discord allows.
NEEDS_SERVER = "That needs a server that the bot has joined: characters are kept by server."
_NOT_A_MEMBER = (
    "The bot has not joined this server, so it can't look at that channel. "
    "Ask its host for the invite link that it logs."
)
_COUNTED = (
    "{} went through, so don't repeat it, but not all of its reply could be shown. "
    "`/history` has any result, and `/pending` any buttons."
)


def person(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name)


def player(user: discord.User | discord.Member) -> Person:
    """Someone who is to take a seat at the table."""
    if user.bot:
        raise Refusal(f"{user.display_name} is a bot, and can't play.")
    return person(user)


@dataclass(frozen=True)
class Launch:
    """How a command that nobody typed was started: from which panel, with what in its form."""

    panel: str = ""
    typed: tuple[str, ...] = ()

    @classmethod
    def of(cls, interaction: discord.Interaction[Any]) -> "Launch":
        launch: Launch = interaction.extras.get(cls, cls())
        return launch

    def attach(self, interaction: discord.Interaction[Any]) -> None:
        interaction.extras[type(self)] = self

    async def run(self, rule: Rule[object], table: Table) -> None:
        await rule(table)
        if self.panel and not table.off_the_record:
            await redraw_panel(table, self.panel)


class Runner:
    """Answers every interaction. An action counts once or not at all, and its user knows which."""

    def __init__(
        self,
        game: Game,
        client: discord.Client,
        rate_limit: RateLimit,
        wake_timer: Callable[[], None],
    ) -> None:
        self.game = game
        self._wake_timer = wake_timer
        self._rate_limit = rate_limit
        self._client = client
        self._boards = Boards(game, client)
        self._sequels = Sequels(game, client)
        self._gm_copies = GmCopies(client)
        self._lateness = Lateness()
        self._under_way: set[asyncio.Future[None]] = set()
        self._stopping = False

    async def play(
        self,
        interaction: discord.Interaction[Any],
        rule: Rule[object] | Awaitable[Rule[object]],
        *,
        anywhere: bool = False,
    ) -> None:
        """Run a command's rule. One that needs a download first is passed as an awaitable."""

        async def respond(request: Request, reply: Reply) -> None:
            ready = await rule if isinstance(rule, Awaitable) else rule
            if request.guild_id is None and not anywhere:
                raise Refusal(NEEDS_SERVER)
            launch = Launch.of(interaction)
            async with self._acting(request, reply, partial(launch.run, ready)) as outcome:
                is_redrawn = any(report.follows == launch.panel for report in outcome.reports)
                panel = launch.panel if is_redrawn else ""
                await self._sequels.show(request, reply, outcome, panel, is_panel=True)

        await self._answer(interaction, respond)
        if isinstance(rule, Coroutine):
            rule.close()  # It was never started, if the interaction was turned away.

    async def press(
        self,
        interaction: discord.Interaction[Any],
        subject: Subject,
        subject_id: str,
        key: str,
        values: tuple[str, ...] = (),
    ) -> None:
        """Act on a button or a menu."""
        used = Used(subject, subject_id, Answer(key, values))
        await self._answer(interaction, partial(self._use, used))

    async def submit(self, interaction: discord.Interaction[Any], form: Submission) -> None:
        """Act on a form. If nothing comes of it, hand back what was typed."""
        Launch(typed=form.values).attach(interaction)
        await self.press(interaction, form.subject, form.subject_id, form.key, form.values)

    async def open(
        self,
        interaction: discord.Interaction[Any],
        draw: Callable[[], Awaitable[discord.ui.Modal]],
    ) -> None:
        """Answer with a form."""

        async def respond(_: Request, reply: Reply) -> None:
            await open_form(reply, await draw())

        await self._answer(interaction, respond)

    async def announce(self, request: Request, outlet: Outlet, outcome: Outcome) -> None:
        """Show what an action of the timer's has done."""
        await self._sequels.announce(request, outlet, await self._boards.unmoved(outcome))
        await self._boards.update(request, outlet, outcome.boards)
        await self._gm_copies.post(outlet, outcome)

    async def look(self, interaction: discord.Interaction[Any], rule: Rule[T]) -> T:
        return await self.game.look(_request(interaction), rule)

    async def read_option(self, interaction: discord.Interaction[Any], rule: Rule[T]) -> T:
        """`look`, before a command has begun. Its 3 seconds are running, so this may defer it."""
        reply = interaction.extras[Reply] = self._reply_to(interaction)
        late = self._lateness.of(interaction.id)
        async with reply.within(0 if late is None else DEFER_AFTER - late):
            return await self.look(interaction, rule)

    async def fail(self, interaction: discord.Interaction[Any], error: Exception) -> None:
        """Answer for an error that came before any rule ran."""
        unresolved = isinstance(error, TransformerError) and error.type is OptionType.channel
        problem = Refusal(_NOT_A_MEMBER) if unresolved else error
        await self._reply_to(interaction).send(_turned_away(interaction, problem))

    async def finish(self) -> None:
        """Take on no more actions, and wait for the answers that are under way."""
        self._stopping = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=10)

    async def _answer(
        self,
        interaction: discord.Interaction[Any],
        respond: Callable[[Request, Reply], Awaitable[None]],
    ) -> None:
        """Respond in time, or say why nothing was done. An expired interaction does nothing."""
        reply, done = self._reply_to(interaction), asyncio.get_running_loop().create_future()
        self._under_way.add(done)
        try:
            late = 0 if interaction.response.is_done() else self._lateness.of(interaction.id)
            if late is None:
                if not await reply.defer():
                    log.info("%s came too late to answer, so it was not run", _command(interaction))
                    return
                self._lateness.proved_fresh(interaction.id)
            async with reply.within(DEFER_AFTER - (late or 0)):
                await respond(self._admit(interaction), reply)
        except Exception as error:
            await reply.send(_turned_away(interaction, error))
        finally:
            self._under_way.remove(done)
            done.set_result(None)

    async def _use(self, used: Used, request: Request, reply: Reply) -> None:
        if await show_only(used, partial(self.game.look, request), reply):
            return
        async with self._acting(request, reply, used.rule) as outcome:
            left, is_panel = outcome, used.subject is Subject.PANEL
            if used.subject is Subject.BOARD and used.id in outcome.boards and reply.source:
                left = await self._boards.pressed(request, reply, used.id, outcome)
            replaced = used.id if is_panel or used.subject is Subject.PROMPT else ""
            await self._sequels.show(request, reply, left, replaced, is_panel=is_panel)

    def _reply_to(self, interaction: discord.Interaction[Any]) -> Reply:
        begun: Reply | None = interaction.extras.get(Reply)
        return begun or Reply(interaction, Illustrator(partial(self.look, interaction)))

    def _admit(self, interaction: discord.Interaction[Any]) -> Request:
        if self._stopping:
            raise Refusal("The bot is restarting, so nothing was done. Try again in a minute.")
        self._rate_limit.admit(interaction.user.id, interaction.created_at.timestamp())
        return _request(interaction)

    @asynccontextmanager
    async def _acting(
        self, request: Request, reply: Reply, rule: Rule[object]
    ) -> AsyncIterator[Outcome]:
        """Commit an action for the block to show, then see to the boards and the GMs' copies.

        Whatever fails after the commit, the actor is told that the action counted.
        """
        outcome = await self.game.act(request, partial(reply.illustrator.watch, rule))
        if outcome.moves_timer:
            self._wake_timer()
        counted = _COUNTED.format(request.command)
        try:
            yield await self._boards.unmoved(outcome)
            await self._boards.update(request, reply, outcome.boards)
            await self._gm_copies.post(reply, outcome)
            channel = ChannelOutlet(self._client, request.channels[0], reply.illustrator)
            await channel.call_the_unreached(outcome)
        except Exception as error:
            await reply.get_word_to_user(plain(f"{counted} {_logged(request.command, error)}"))
        else:
            if reply.fell_short:
                await reply.get_word_to_user(plain(counted))


def _turned_away(interaction: discord.Interaction[Any], error: Exception) -> list[Message]:
    typed = Launch.of(interaction).typed
    return [_not_done(error, _command(interaction)), *kept_for_retyping(typed)]


def _not_done(error: Exception, command: str) -> Message:
    """Why an action was not applied."""
    if isinstance(error, Refusal):
        return refused(error)
    if isinstance(error, DatabaseUnusable):
        log.error("%s", error)
        return plain(error.for_players)
    return plain(f"Something went wrong, and nothing was done. {_logged(command, error)}")


def _logged(command: str, error: Exception) -> str:
    """Log an unexpected error, and give the words that lead the host to it."""
    reference = secrets.token_hex(4)
    log.error("Error %s in %s", reference, command, exc_info=error)
    return f"Give the bot's host this reference: `{reference}`."


def _request(interaction: discord.Interaction[Any]) -> Request:
    channel = interaction.channel
    places = [interaction.channel_id or 0]
    if isinstance(channel, discord.Thread):
        places.append(channel.parent_id)
        channel = channel.parent
    if isinstance(channel, discord.abc.GuildChannel) and channel.category_id:
        places.append(channel.category_id)
    only_for_user = interaction.is_user_integration() and not interaction.is_guild_integration()
    options = Invocation.of(interaction).options
    return Request(
        interaction.id,
        None if only_for_user else interaction.guild_id,
        tuple(places),
        person(interaction.user),
        _command(interaction),
        _roles(interaction.user),
        interaction.permissions.manage_guild,
        " ".join(str(value) for _, value in options if isinstance(value, str | int)),
    )


def _roles(user: discord.User | discord.Member) -> frozenset[int]:
    """The roles that the interaction lists. `Member.roles` is empty in an uncached server."""
    if isinstance(user, discord.Member):
        return frozenset({user.guild.id, *user._roles})  # @everyone has its server's id.
    return frozenset()


def _command(interaction: discord.Interaction[Any]) -> str:
    if isinstance(command := Invocation.of(interaction).command, Command):
        return f"/{command.qualified_name}"
    return command.name if command else "A button"
