"""Shortcuts: buttons and menu lines that stand for a command, on any prompt, board or panel.

Using one is the same as typing the command, so the command's own rule says who may.
"""

from collections.abc import Iterable
from typing import Literal, Self

from rules.core.base.records import Record
from rules.core.engine.events import Button, Menu, Offer, Option

NO_PANEL = "-"
_MARK, _APART, _AS, _ASKS = "/", "|", "@", "?"


class Shortcut(Record):
    """A command with some of its options. It opens a form for any that it needs or `asks` for.

    Its words are the bot's own, or ids: with a panel's address they must fit 90 characters.
    """

    command: str
    given: dict[str, str] = {}
    asks: tuple[str, ...] | None = None  # With no names, all that a form holds.
    ego_id: str = ""  # Who takes the place of the active character.

    @property
    def key(self) -> str:
        parts = [_MARK + self.command, *(f"{name}={value}" for name, value in self.given.items())]
        parts += [_AS + self.ego_id] if self.ego_id else []
        parts += [] if self.asks is None else [_ASKS + ",".join(self.asks)]
        return _APART.join(parts)

    @classmethod
    def read(cls, key: str) -> Self:
        command, *parts = key.removeprefix(_MARK).split(_APART)
        marked = {part[0]: part[1:] for part in parts if part[0] in (_AS, _ASKS)}
        given = dict(part.split("=", 1) for part in parts if part[0] not in marked)
        asks = tuple(filter(None, marked[_ASKS].split(","))) if _ASKS in marked else None
        return cls(command, given, asks, marked.get(_AS, ""))

    def button(self, label: str, style: Literal["plain", "main", "danger"] = "plain") -> Button:
        return Button(self.key, label, style)

    def option(self, label: str, detail: str = "") -> Option:
        return Option(self.key, label, detail)


def shortcut_menu(name: str, label: str, options: Iterable[Option]) -> Menu:
    """A menu whose every line is a `Shortcut.option`."""
    return Menu(_MARK + name, label, tuple(options))


OPEN_ME = Shortcut("me").button("Open my panel", "main")


def offer_shortcuts(*buttons: Button) -> Offer:
    """Shortcuts under a message that is no prompt or panel. They stay for anyone to use."""
    return Offer(NO_PANEL, buttons, panel=True)


def is_shortcut(key: str) -> bool:
    return key.startswith(_MARK)
