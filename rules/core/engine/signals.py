"""Moments that other rules hang on, so that damage need not know what a death breaks."""

from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from rules.core.base.records import Record
from rules.core.characters.ego import Loss
from rules.core.engine.table import Table

T = TypeVar("T")


class Signal(Generic[T]):
    """A moment, and the rules that follow from it."""

    def __init__(self) -> None:
        self._followers: list[Callable[[Table, T], Awaitable[None]]] = []

    def connect(self, *followers: Callable[[Table, T], Awaitable[None]]) -> None:
        """Add followers, in order. Only `rules.wiring` does this."""
        self._followers += followers

    async def send(self, table: Table, subject: T) -> None:
        for rule in self._followers:
            await rule(table, subject)


ALTERED: Signal[str] = Signal()
"""The ego of that id has died, changed body, been edited or left play."""

CLOCK_MOVED: Signal[int] = Signal()
"""The clock has been advanced from that time."""


class Awakening(Record):
    """An ego in a new morph. Unless `continuous` it woke from a backup: that stored ego, if any."""

    ego_id: str
    continuous: bool
    backup: str | None
    least_lack: int  # How old a backup that is not on file is known to be.


class Union(Record):
    """A merge, and how much of each side's memory it cost."""

    survivor: str
    other: str
    survivor_loss: Loss = Loss.NONE
    other_loss: Loss = Loss.NONE


ENROLLED: Signal[str] = Signal()
"""The ego of that id has joined the campaign. If it has a lineage, it is a fork or a backup."""

RESLEEVED: Signal[Awakening] = Signal()
"""An ego has been resleeved."""

MERGED: Signal[Union] = Signal()
"""Two egos have become one."""


class MindCopy(Record):
    """One mind going into another ego: a new copy, a merge, or a restore, which `replaces` it."""

    source_id: str
    into_id: str
    replaces: bool = False


MIND_COPIED: Signal[MindCopy] = Signal()
"""A mind has been forked, backed up, restored or merged."""

GEAR_GIVEN: Signal[tuple[str, str]] = Signal()
"""Gear has passed from the ego of the first id to that of the second."""

LEAVING: Signal[tuple[str, ...]] = Signal()
"""The egos of those ids are about to leave play together, so their ties can be cut at once."""

STACK_HARMED: Signal[str] = Signal()
"""The cortical stack of the ego of that id has been cut off from its brain, or destroyed."""
