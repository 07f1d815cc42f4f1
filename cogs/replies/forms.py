"""Forms as Discord's modals. Each holds only an id and a key, so it outlives any restart."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import discord
from discord import ui

from cogs.replies.components import Subject, options_of
from cogs.replies.layout import shorten
from rules.core.engine.events import Blank, Form

LONGEST = 4000
_ID = re.compile(r"ep2:f(?P<subject>[pbvc]):(?P<id>[^:]+):(?P<key>.+)")
_PICKERS: dict[str, Callable[..., ui.Item[Any]]] = {
    "attachment": ui.FileUpload,
    "user": ui.UserSelect,
    "role": ui.RoleSelect,
    "channel": ui.ChannelSelect,
}


@dataclass(frozen=True)
class Submission:
    """A form as it was sent, with a value for each blank."""

    subject: Subject
    subject_id: str
    key: str
    values: tuple[str, ...]
    blanks: tuple[str, ...]  # Their keys.


def modal_of(subject: Subject, subject_id: str, form: Form) -> ui.Modal:
    """A modal that discord.py will not keep. `submission_of` reads what comes back."""
    custom_id = f"ep2:f{subject}:{subject_id}:{form.key}"
    modal = ui.Modal(title=shorten(form.label, 45), custom_id=custom_id)
    for blank in form.blanks:
        hint = shorten(blank.hint, 100) or None
        modal.add_item(
            ui.Label(text=shorten(blank.label, 45), description=hint, component=_control(blank))
        )
    modal.stop()
    return modal


def submission_of(interaction: discord.Interaction[Any]) -> Submission | None:
    data: Any = interaction.data
    if interaction.type is not discord.InteractionType.modal_submit:
        return None
    if (found := _ID.fullmatch(data["custom_id"])) is None:
        return None
    controls = [label["component"] for label in data["components"]]
    values = tuple(c.get("value") or "\n".join(c.get("values") or ()) for c in controls)
    blanks = tuple(control["custom_id"] for control in controls)
    return Submission(Subject(found["subject"]), found["id"], found["key"], values, blanks)


def _control(blank: Blank) -> ui.Item[ui.Modal]:
    if blank.takes != "text":
        picker: ui.Item[ui.Modal] = _PICKERS[blank.takes](
            custom_id=blank.key,
            required=blank.required,
            min_values=int(blank.required),
            max_values=blank.most,
        )
        return picker
    if blank.options:
        return ui.Select(
            custom_id=blank.key,
            options=options_of(blank.options),
            required=blank.required,
            min_values=int(blank.required),
            max_values=min(blank.most, len(blank.options)),
        )
    return ui.TextInput(
        custom_id=blank.key,
        style=discord.TextStyle.long if blank.long else discord.TextStyle.short,
        default=blank.filled[:LONGEST] or None,
        required=blank.required,
    )
