"""Turning a list of offered buttons into those of one page."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from rules.core.engine.answers import Answer
from rules.core.engine.events import Button
from rules.core.engine.shortcuts import Shortcut
from rules.table.panels.buttons import Offered
from rules.table.panels.directory import GO

S = TypeVar("S")
MOST_BUTTONS = 9  # With Refresh, two rows.
REFRESH = Button("refresh", "Refresh")


def fitting(offered: Iterable[Offered[S]], now: S, ego_id: str = "") -> list[Button]:
    """The buttons that fit the moment."""
    buttons = [
        Button(
            _key(it, now, ego_id),
            it.label,
            "main" if it.when and not it.routine else "plain",
        )
        for it in offered
        if it.when is None or it.when(now)
    ]
    return buttons[:MOST_BUTTONS]


def _key(offered: Offered[S], now: S, ego_id: str) -> str:
    does = offered.does if isinstance(offered.does, Shortcut | str) else offered.does(now)
    return f"{GO} {does}" if isinstance(does, str) else replace(does, ego_id=ego_id).key


def page_asked(answer: Answer) -> str:
    """The subject that a button or a menu turns to. With none it is the first page."""
    verb, _, page = answer.key.partition(" ")
    return (page or answer.values[0]) if verb == GO else ""
