"""Moments that other rules hang on, so that damage need not know what a death breaks."""

from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from rules.engine.table import Table

T = TypeVar("T")


class Signal(Generic[T]):
    """A moment, and the rules that follow from it."""

    def __init__(self) -> None:
        self._followers: list[Callable[[Table, T], Awaitable[None]]] = []

    def follow(
        self, rule: Callable[[Table, T], Awaitable[None]]
    ) -> Callable[[Table, T], Awaitable[None]]:
        self._followers.append(rule)
        # A fixed order, whichever module was imported first: followers may roll dice.
        self._followers.sort(key=lambda follower: (follower.__module__, follower.__name__))
        return rule

    async def send(self, table: Table, subject: T) -> None:
        for rule in self._followers:
            await rule(table, subject)


ALTERED: Signal[str] = Signal()
"""The ego of that id has died, changed body, been edited or left play."""

CLOCK_MOVED: Signal[int] = Signal()
"""The clock has been advanced from that time."""
