"""Buttons and menus. Each holds only an id and an action, so it outlives any restart."""

import hashlib
import re
import secrets
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, Protocol, Self, cast

import discord
from discord import ui

from cogs.replies.layout import shorten
from rules.core.engine.events import Button, Choice, Form, Menu, Offer, Option
from rules.core.engine.shortcuts import NO_PANEL, is_shortcut

OPEN_FORM = "form"
_STAMP = re.compile(r"~[0-9a-f]{16}$")
_LONGEST_VALUE = 100
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "main": discord.ButtonStyle.primary,
    "danger": discord.ButtonStyle.danger,
}


class Subject(StrEnum):
    """What a component's id is the id of."""

    PROMPT = "p"
    BOARD = "b"
    REPORT = "r"
    PANEL = "v"
    SHORTCUT = "c"  # Its id is the address of the panel that it is on, or `NO_PANEL`.


class Listener(Protocol):
    """What acts on a button or a menu."""

    async def press(
        self,
        interaction: discord.Interaction[Any],
        subject: Subject,
        subject_id: str,
        key: str,
        values: tuple[str, ...] = (),
    ) -> None: ...


def _listener(interaction: discord.Interaction[Any]) -> Listener:
    return cast("Listener", interaction.client)


class Press(
    ui.DynamicItem[ui.Button[ui.View]],
    template=r"ep2:(?P<subject>[pbrvc]):(?P<id>[^:]+):(?P<key>.+)",
):
    """Any button."""

    @classmethod
    def of(
        cls, subject: Subject, subject_id: str, button: Button, *, disabled: bool = False
    ) -> Self:
        return cls(
            ui.Button(
                label=shorten(button.label, 80),
                style=_STYLES[button.style],
                custom_id=f"ep2:{subject}:{subject_id}:{button.key}",
                disabled=disabled,
            )
        )

    @classmethod
    async def from_custom_id(
        cls, _: discord.Interaction[Any], item: ui.Item[Any], __: re.Match[str], /
    ) -> Self:
        return cls(cast("ui.Button[ui.View]", item))

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        _, subject, subject_id, key = self.custom_id.split(":", 3)
        await _listener(interaction).press(interaction, Subject(subject), subject_id, key)


class Pick(
    ui.DynamicItem[ui.Select[ui.View]],
    template=r"ep2:m(?P<subject>[pbrvc]):(?P<id>[^:]+):(?P<key>.+)",
):
    """Any menu."""

    @classmethod
    def of(cls, subject: Subject, prompt_id: str, menu: Menu) -> Self:
        options, stamp = options_of(menu.options), _stamp(subject, menu)
        for option in options:
            option.value += stamp if len(option.value + stamp) <= _LONGEST_VALUE else ""
        return cls(
            ui.Select(
                custom_id=f"ep2:m{subject}:{prompt_id}:{menu.key}",
                placeholder=shorten(menu.label, 150),
                options=options,
                min_values=menu.least,
                required=menu.least > 0,  # Discord refuses a required menu that may be left empty.
                max_values=min(menu.most, len(options)),
            )
        )

    @classmethod
    async def from_custom_id(
        cls, _: discord.Interaction[Any], item: ui.Item[Any], __: re.Match[str], /
    ) -> Self:
        return cls(cast("ui.Select[ui.View]", item))

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        _, kind, prompt_id, key = self.custom_id.split(":", 3)
        values = tuple(_STAMP.sub("", value) for value in self.item.values)
        await _listener(interaction).press(interaction, Subject(kind[1]), prompt_id, key, values)


def _stamp(subject: Subject, menu: Menu) -> str:
    """An ending for a menu's values, as the demo's page carries a pick over to the same value.

    A menu that holds a choice keeps its stamp. One that only acts has a new one at each drawing.
    """
    if subject is Subject.PROMPT or any(option.chosen for option in menu.options):
        labels = repr([menu.label, *(option.label for option in menu.options)])
        return f"~{hashlib.blake2s(labels.encode(), digest_size=8).hexdigest()}"
    return f"~{secrets.token_hex(8)}"


def options_of(options: Iterable[Option]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=shorten(option.label, 100),
            value=option.value,
            description=shorten(option.detail, 100) or None,
            default=option.chosen,
        )
        for option in options
    ]


def subject_of(offer: Offer) -> Subject:
    if offer.panel:
        return Subject.PANEL
    return Subject.BOARD if offer.standing else Subject.PROMPT


def offered(offer: Offer) -> list[Press | Pick]:
    return [_component(offer, choice) for choice in offer.choices]


def _component(offer: Offer, choice: Choice) -> Press | Pick:
    subject, subject_id = subject_of(offer), offer.prompt_id
    if is_shortcut(choice.key):
        subject, subject_id = Subject.SHORTCUT, subject_id if offer.panel else NO_PANEL
    if isinstance(choice, Menu):
        return Pick.of(subject, subject_id, choice)
    if isinstance(choice, Form):
        choice = Button(f"{OPEN_FORM}:{choice.key}", choice.label, choice.style)
    return Press.of(subject, subject_id, choice)


def view_of(items: Iterable[Press | Pick]) -> ui.View:
    """A view that discord.py will not keep.

    Were it kept, its timing out or losing an item would make discord.py 2.7.1 forget `Press` or
    `Pick` everywhere.
    """
    view = ui.View(timeout=None)
    for item in items:
        view.add_item(item)
    view.stop()
    return view


def without_prompt(message: discord.Message) -> ui.View:
    """A message's components, less those that answer its prompt."""
    items = ui.View.from_message(message, timeout=None).children
    kept = f"ep2:{Subject.REPORT}:"
    return view_of(
        Press(i) for i in items if isinstance(i, ui.Button) and str(i.custom_id).startswith(kept)
    )


def report_shown_by(message: discord.Message) -> str:
    """The id of the report that a message's own buttons act on, if it has any."""
    return next((ids[2] for ids in _ids_in(message) if ids[:2] == ["ep2", Subject.REPORT]), "")


def is_offered_by(message: discord.Message, subject_id: str) -> bool:
    """Whether a message has a component of that prompt or panel."""
    return any(ids[2:3] == [subject_id] for ids in _ids_in(message))


def _ids_in(message: discord.Message) -> list[list[str]]:
    items = ui.LayoutView.from_message(message, timeout=None).walk_children()
    return [str(i.custom_id).split(":") for i in items if isinstance(i, ui.Button | ui.Select)]


def reports_recalled(items: Iterable[Press | Pick]) -> set[str]:
    """The reports that those components will read back."""
    parts = (item.custom_id.split(":") for item in items)
    return {at for _, subject, at, *_ in parts if subject.removeprefix("m") == Subject.REPORT}
