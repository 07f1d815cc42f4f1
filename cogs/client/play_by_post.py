"""Reminding a player whom the game waits on, and then rolling for them, by the wall clock."""

import logging
import secrets
from datetime import UTC, datetime, timedelta
from functools import partial

import discord

from cogs.client.runner import Runner
from cogs.client.timer import Due
from cogs.replies.illustrating import Illustrator
from cogs.replies.outlets import ChannelOutlet
from data.store import waits
from data.store.requests import Request
from data.store.unit_of_work import Outcome, Rule
from data.store.waits import WaitingPrompts
from rules.core.base.people import Person
from rules.core.base.refusal import Refusal
from rules.table.campaign.absence import RolledForAbsent, StillWaiting, remind, roll_for_absent

log = logging.getLogger(__name__)


class PlayByPost:
    """A `Duty`. It leaves alone the servers that are another process's, or out of reach."""

    def __init__(self, client: discord.Client, runner: Runner) -> None:
        self._client = client
        self._runner = runner
        self._database = runner.game.database

    async def agenda(self, now: datetime) -> list[Due]:
        stored = await waits.stored(self._database)
        return [self._next(wait) for wait in stored if self._client.get_guild(wait.guild_id)]

    def _next(self, wait: WaitingPrompts) -> Due:
        since = discord.utils.snowflake_time(wait.since)
        if wait.reminded:
            rolled_at = datetime.fromtimestamp(wait.reminded + _notice(wait), UTC)
            return Due(rolled_at, partial(self._roll, wait))
        if wait.remind_after:
            return Due(since + timedelta(seconds=wait.remind_after), partial(self._remind, wait))
        return Due(since + timedelta(seconds=wait.roll_after or 0), partial(self._roll, wait))

    async def _remind(self, wait: WaitingPrompts) -> None:
        """Remind those who are waited for.

        The roll is timed from here, so a player has their full notice even after an outage.
        """
        now = int(discord.utils.utcnow().timestamp())
        if wait.roll_after:
            await waits.note_reminder(self._database, wait, now)
        else:
            await waits.end(self._database, wait, wait.prompt_ids)
        rolled_at = now + _notice(wait) if wait.roll_after else 0
        await self._act(wait, "A reminder", lambda t: remind(t, wait.prompt_ids, rolled_at))

    async def _roll(self, wait: WaitingPrompts) -> None:
        """Roll for those who are absent.

        Each prompt is an action of its own, so one that is refused holds up no other.
        """
        for prompt_id in wait.prompt_ids:
            try:
                rule = partial(roll_for_absent, prompt_id=prompt_id)
                await self._act(wait, "Standing orders", rule)
            except Refusal:
                log.info("A roll for an absent player was refused, and is left to them")
            await waits.end(self._database, wait, [prompt_id])

    async def _act(self, wait: WaitingPrompts, command: str, rule: Rule[object]) -> None:
        assert self._client.user is not None
        # The journal takes an action's time from its id, as from an interaction's.
        action_id = discord.utils.time_snowflake(discord.utils.utcnow()) | secrets.randbits(22)
        bot = Person(self._client.user.id, self._client.user.name)
        where = wait.guild_id, (wait.channel_id,)
        request = Request(action_id, *where, bot, command, campaign_id=wait.campaign_id)
        outcome = await self._runner.game.act(request, rule)
        illustrator = Illustrator(partial(self._runner.game.look, request))
        outlet = ChannelOutlet(self._client, wait.channel_id, illustrator)
        await self._runner.announce(request, outlet, outcome)
        await outlet.call_the_unreached(outcome)
        for user_id, what in _hints(outcome).items():
            await outlet.hint(user_id, what)


def _notice(wait: WaitingPrompts) -> int:
    """The seconds from the reminder to the roll."""
    return (wait.roll_after or 0) - (wait.remind_after or 0)


def _hints(outcome: Outcome) -> dict[int, str]:
    """The players to whom the channel could say nothing, and why they should look."""
    hints = {}
    for report in (report for report in outcome.reports if not report.audience.is_public):
        for event in report.events:
            if isinstance(event, StillWaiting):
                hints[event.awaited[0].player.id] = "is waiting on you"
            elif isinstance(event, RolledForAbsent):
                hints[event.player.id] = "was rolled for you, by your standing orders,"
    return hints
