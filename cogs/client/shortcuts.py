"""Running the command that a button stands for: at once, or through a form of its options."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

import discord
from discord import ui
from discord.app_commands import AppCommandError, Command, CommandTree, Namespace, Parameter

from cogs.client.command_forms import MOST_BLANKS, blanks_for, read_blanks, typed_in, value_of
from cogs.client.invocation import Invocation
from cogs.client.runner import Launch, Runner
from cogs.replies.components import Subject
from cogs.replies.forms import Submission, modal_of
from rules.core.base.refusal import Refusal, listed
from rules.core.engine.events import Form
from rules.core.engine.shortcuts import NO_PANEL, Shortcut
from rules.table.panels.directory import aim_of
from rules.table.panels.situation import unwanted_by

_TITLE = 45
_CHARACTER = "character"
_INCIDENTAL = {"visibility", "share", "page"}  # Options that are not worth a form of their own.

_Interaction = discord.Interaction[Any]
_Command = Command[Any, ..., Any]


class Shortcuts:
    """Runs a command just as if it had been typed, and so needs no code for any one of them."""

    def __init__(self, tree: CommandTree[Any], runner: Runner) -> None:
        self._tree = tree
        self._runner = runner

    async def press(self, interaction: _Interaction, panel: str, key: str) -> None:
        shortcut = Shortcut.read(key)
        if (command := await self._command(interaction, shortcut)) is None:
            return
        given = _given(command, shortcut)
        if asked := _asked(command, shortcut):
            _invocation(interaction, command, given).attach(interaction)
            draw = partial(self._form, interaction, command, asked, panel, shortcut)
            await self._runner.open(interaction, draw)
        else:
            await self._run(interaction, command, given, panel, {})

    async def submit(self, interaction: _Interaction, form: Submission) -> None:
        shortcut = Shortcut.read(form.key)
        if command := await self._command(interaction, shortcut):
            sent = dict(zip(form.blanks, form.values, strict=True))
            await self._run(interaction, command, _given(command, shortcut), form.subject_id, sent)

    async def _command(self, interaction: _Interaction, shortcut: Shortcut) -> _Command | None:
        for command in self._tree.walk_commands():
            if isinstance(command, Command) and command.qualified_name == shortcut.command:
                return command
        await self._runner.fail(interaction, Refusal("That no longer applies."))
        return None

    async def _form(
        self,
        interaction: _Interaction,
        command: _Command,
        asked: list[Parameter],
        panel: str,
        shortcut: Shortcut,
    ) -> ui.Modal:
        suggestions = {
            option.name: await Invocation.of(interaction).suggestions(interaction, option.name)
            for option in asked[:MOST_BLANKS]
        }
        names = {option.name for option in asked}
        others = [o for o in _open(command, shortcut) if o.name not in names]
        unwanted = await self._runner.look(interaction, lambda t: unwanted_by(t, shortcut.ego_id))
        blanks = blanks_for(asked, others, suggestions, unwanted)
        return modal_of(Subject.SHORTCUT, panel, Form(shortcut.key, _title(command), blanks))

    async def _run(
        self,
        interaction: _Interaction,
        command: _Command,
        given: Mapping[str, str],
        panel: str,
        sent: Mapping[str, str],
    ) -> None:
        options = command.parameters
        Launch("" if panel == NO_PANEL else panel, typed_in(options, sent)).attach(interaction)
        try:
            texts = {**given, **read_blanks(options, sent)}
            if missing := [
                o.display_name for o in options if o.required and o.display_name not in texts
            ]:
                raise Refusal(f"Pick or type the {listed(missing)}, and send the form again.")
            await _invocation(interaction, command, texts).run(interaction)
        except Refusal as refusal:
            await self._runner.fail(interaction, refusal)
        except AppCommandError as error:
            await self._tree.on_error(interaction, error)


def _given(command: _Command, shortcut: Shortcut) -> dict[str, str]:
    """A shortcut's options, with its character wherever the active one would be taken."""
    option = command.get_parameter(_CHARACTER)
    acts = shortcut.ego_id and option and "your active" in option.description.lower()
    return ({_CHARACTER: shortcut.ego_id} if acts else {}) | shortcut.given


def _open(command: _Command, shortcut: Shortcut) -> list[Parameter]:
    given = _given(command, shortcut)
    return [option for option in command.parameters if option.display_name not in given]


def _asked(command: _Command, shortcut: Shortcut) -> list[Parameter]:
    """The options to ask for, those that matter most first. With none, it runs at once."""
    options = _open(command, shortcut)
    if shortcut.asks == () and any(option.name not in _INCIDENTAL for option in options):
        return sorted(options, key=lambda option: (not option.required, option.name != _CHARACTER))
    wanted = (o for name in shortcut.asks or () for o in options if o.display_name == name)
    return [*(o for o in options if o.required), *(o for o in wanted if not o.required)]


def _title(command: _Command) -> str:
    """The opening words of a command's description or else help's, if a form's title holds them."""
    name = command.qualified_name
    opening = re.split(r"[.:]| \(", command.description)[0]
    titles = opening, aim_of(name), opening.partition(",")[0]
    return next((title for title in titles if 0 < len(title) <= _TITLE), f"/{name}")


def _invocation(
    interaction: _Interaction, command: _Command, texts: Mapping[str, str]
) -> Invocation:
    data: Any = interaction.data
    options: Any = [
        {"type": o.type.value, "name": o.display_name, "value": value_of(o, texts[o.display_name])}
        for o in command.parameters
        if o.display_name in texts
    ]
    return Invocation(command, Namespace(interaction, data.get("resolved", {}), options))
