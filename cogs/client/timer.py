"""The one place where real time enters: work that falls due by the wall clock."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import NamedTuple, Protocol

import discord
from discord.ext import tasks

from data.store.database import DatabaseUnusable

log = logging.getLogger(__name__)

SOON = timedelta(minutes=1)  # The next look, after work has been done or has failed.
_LONGEST_SLEEP = timedelta(days=1)


class Due(NamedTuple):
    """A piece of work, and its time."""

    at: datetime
    work: Callable[[], Awaitable[None]]


class Duty(Protocol):
    """A kind of work that falls due. Its times are stored, so a restart loses none."""

    async def agenda(self, now: datetime) -> Iterable[Due]:
        """What is overdue, and at least the next thing to come. Work that is done drops off it."""


class Timer:
    """Does all that is due, then sleeps until the next thing is, or until it is woken."""

    def __init__(self, *duties: Duty) -> None:
        self._duties = duties
        self._woken = False
        self._sleep: asyncio.Task[None] | None = None

    def wake(self) -> None:
        """Start, or look again. Call it when an agenda may have changed."""
        self._woken = True
        self._end_sleep()
        if not self._round.is_running():
            self._round.start()

    def stop(self) -> None:
        self._round.cancel()
        self._end_sleep()

    def _end_sleep(self) -> None:
        if self._sleep:
            self._sleep.cancel()

    @tasks.loop()
    async def _round(self) -> None:
        self._woken = False
        now = discord.utils.utcnow()
        next_looks = [await _attend(duty, now) for duty in self._duties]
        if not self._woken:
            left = min(next_looks) - discord.utils.utcnow()
            self._sleep = asyncio.create_task(asyncio.sleep(left.total_seconds()))
            await asyncio.wait([self._sleep])


async def _attend(duty: Duty, now: datetime) -> datetime:
    """Do a duty's overdue work, and say when to look again."""
    with _contained(duty):
        agenda = sorted(await duty.agenda(now), key=lambda due: due.at)
        for due in (due for due in agenda if due.at <= now):
            with _contained(duty):
                await due.work()
        coming = (due.at if due.at > now else now + SOON for due in agenda)
        return min([*coming, now + _LONGEST_SLEEP])
    return now + SOON


@contextmanager
def _contained(duty: Duty) -> Iterator[None]:
    """Log a failure, which would otherwise end the loop for good."""
    try:
        yield
    except DatabaseUnusable as problem:
        log.error("%s", problem)
    except Exception:
        log.exception("Error in the timer's %s", type(duty).__name__)
