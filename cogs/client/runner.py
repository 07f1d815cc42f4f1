"""The one path for every action: interaction, unit of work, commit, view, reply."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import discord

from cogs.client.rate_limit import RateLimit
from cogs.replies.boards import Boards
from cogs.replies.components import Subject
from cogs.replies.messages import Action, copies_for_gms, message_of, messages_for, plain, refused
from cogs.replies.sending import Reply
from data.store.database import DatabaseUnusable
from data.store.requests import Request
from data.store.unit_of_work import Game, Outcome, Rule
from rules.core.base.people import Person
from rules.core.base.refusal import Refusal
from rules.core.engine import recall
from rules.core.engine.events import Report
from rules.core.engine.prompts import Answer, answer_prompt
from rules.core.engine.secrets import CHANNEL, Viewer, view
from rules.core.engine.table import Table
from rules.play import clock

log = logging.getLogger(__name__)

T = TypeVar("T")
DEFER_AFTER = 2.0  # Seconds, of the 3 that Discord allows.
NEEDS_SERVER = "That needs a server that the bot has joined: characters are kept by server."

_REPORT_RULES = {
    Action.VIEW: recall.view_secret,
    Action.REVEAL: recall.reveal,
    Action.ADVANCE: clock.advance_past,
}


def person(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name)


def player(user: discord.User | discord.Member) -> Person:
    """Someone who is to take a seat at the table."""
    if user.bot:
        raise Refusal(f"{user.display_name} is a bot, and can't play.")
    return person(user)


class Runner:
    """Answers every interaction, whatever goes wrong."""

    def __init__(self, game: Game, client: discord.Client, rate_limit: RateLimit) -> None:
        self.game = game
        self._rate_limit = rate_limit
        self._client = client
        self._boards = Boards(game, client)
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

        async def act() -> Outcome:
            ready = await rule if isinstance(rule, Awaitable) else rule
            if request.guild_id is None and not anywhere:
                raise Refusal(NEEDS_SERVER)
            return await self.game.act(request, ready)

        async with self._answering(interaction) as reply:
            request = self._admit(interaction)
            outcome = await _in_time(reply, act())
            await reply.send(list(messages_for(outcome)))
            await self._spread(request, reply, outcome)

    async def press(
        self,
        interaction: discord.Interaction[Any],
        subject: Subject,
        subject_id: str,
        key: str,
        values: tuple[str, ...] = (),
    ) -> None:
        """Act on a button or a menu."""
        async with self._answering(interaction) as reply:
            request = self._admit(interaction)
            action, *page = key.split(":")
            if subject is Subject.REPORT and action == Action.PAGE:
                public = not (interaction.message and interaction.message.flags.ephemeral)
                looking = self.game.look(request, lambda t: _seen(t, subject_id, public=public))
                await reply.replace(message_of(*await _in_time(reply, looking), int(page[0])))
                return
            rule = _rule_for(subject, subject_id, Answer(key, values))
            outcome = await _in_time(reply, self.game.act(request, rule))
            messages = list(messages_for(outcome))
            if subject is Subject.PROMPT:
                await reply.answer_prompt(messages)
            else:
                if subject is Subject.BOARD and subject_id in outcome.boards:
                    await self._boards.redraw(request, reply, subject_id)
                await (reply.send(messages) if messages else reply.acknowledge())
            await self._spread(request, reply, outcome)

    async def look(self, interaction: discord.Interaction[Any], rule: Rule[T]) -> T:
        return await self.game.look(_request(interaction), rule)

    async def fail(self, interaction: discord.Interaction[Any], error: Exception) -> None:
        """Answer for an error that came before any rule ran."""
        async with self._answering(interaction):
            raise error

    async def finish(self) -> None:
        """Take on no more actions, and wait for the answers that are under way."""
        self._stopping = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=10)

    def _admit(self, interaction: discord.Interaction[Any]) -> Request:
        if self._stopping:
            raise Refusal("The bot is restarting, so nothing was done. Try again in a minute.")
        self._rate_limit.admit(interaction.user.id, interaction.created_at.timestamp())
        return _request(interaction)

    async def _spread(self, request: Request, reply: Reply, outcome: Outcome) -> None:
        """Once the actor has their answer: bring boards up to date, and copy secrets to the GMs."""
        try:
            await self._boards.note(reply)
            for prompt_id in outcome.boards:
                await self._boards.redraw(request, reply, prompt_id)
        except DatabaseUnusable as problem:  # The action itself is saved, and has been answered.
            log.error("A board is out of date. %s", problem)
        if outcome.gm_channel:
            channel = self._client.get_partial_messageable(outcome.gm_channel)
            try:
                for embeds in copies_for_gms(outcome):
                    await channel.send(embeds=embeds)
            except discord.HTTPException as error:
                log.warning("A secret roll stays behind View, not copied to the GMs: %s", error)

    @asynccontextmanager
    async def _answering(self, interaction: discord.Interaction[Any]) -> AsyncIterator[Reply]:
        reply, done = Reply(interaction), asyncio.get_running_loop().create_future()
        self._under_way.add(done)
        try:
            yield reply
        except Refusal as refusal:
            await reply.send([refused(refusal)])
        except DatabaseUnusable as problem:
            log.error("%s", problem)
            await reply.send([plain(problem.for_players)])
        except Exception:
            reference = secrets.token_hex(4)
            log.exception("Error %s in %s", reference, _command(interaction))
            sorry = f"Something went wrong. Give the bot's host this reference: `{reference}`."
            await reply.send([plain(sorry)])
        finally:
            self._under_way.remove(done)
            done.set_result(None)


def _rule_for(subject: Subject, subject_id: str, answer: Answer) -> Rule[None]:
    if subject is Subject.REPORT:
        return lambda table: _REPORT_RULES[Action(answer.key)](table, subject_id)
    return lambda table: answer_prompt(table, subject_id, answer)


async def _in_time(reply: Reply, work: Awaitable[T]) -> T:
    """The result of the work, with the interaction deferred if it comes close to expiring."""
    deferring: list[asyncio.Task[None]] = []
    timer = asyncio.get_running_loop().call_later(
        DEFER_AFTER, lambda: deferring.append(asyncio.create_task(reply.defer()))
    )
    try:
        return await work
    finally:
        timer.cancel()
        await asyncio.gather(*deferring)


async def _seen(table: Table, report_id: str, *, public: bool) -> tuple[Report, Viewer]:
    viewer = CHANNEL if public else table.viewer
    seen = view(await recall.as_it_stands(table, report_id), viewer)
    if seen is None:
        raise Refusal("That is not yours to see.")
    return seen, viewer


def _request(interaction: discord.Interaction[Any]) -> Request:
    channel, user = interaction.channel, interaction.user
    places = [interaction.channel_id or 0]
    if isinstance(channel, discord.Thread):
        places.append(channel.parent_id)
        channel = channel.parent
    if isinstance(channel, discord.abc.GuildChannel) and channel.category_id:
        places.append(channel.category_id)
    only_for_user = interaction.is_user_integration() and not interaction.is_guild_integration()
    return Request(
        interaction.id,
        None if only_for_user else interaction.guild_id,
        tuple(places),
        person(interaction.user),
        _command(interaction),
        frozenset(role.id for role in user.roles)
        if isinstance(user, discord.Member)
        else frozenset(),
        interaction.permissions.manage_guild,
    )


def _command(interaction: discord.Interaction[Any]) -> str:
    return f"/{interaction.command.qualified_name}" if interaction.command else "A button"
