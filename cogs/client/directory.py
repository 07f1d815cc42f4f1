"""The panels' menus by subject, made from the pages of help and the commands that they name."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from discord.app_commands import Command

from rules.core.engine.shortcuts import Shortcut
from rules.table.panels.directory import Department, DirectoryEntry, Rank
from rules.table.reference.articles import CommandCall
from rules.table.reference.guidance import HelpPage, HelpTask
from rules.table.reference.leads import Lead

_RANKS = {
    "(GM).": Rank.GM,
    "(Manage Server).": Rank.MANAGER,
    "(GM or Manage Server).": Rank.GM | Rank.MANAGER,
}

Commands = Mapping[str, Command[Any, ..., Any]]


def directory_of(pages: Iterable[HelpPage], commands: Commands) -> list[Department]:
    return [
        Department(
            page.name,
            page.about,
            tuple(
                _entry(section, task, call, commands)
                for section, tasks in page.sections.items()
                for task in tasks
                for call in task.calls
            ),
        )
        for page in pages
    ]


def leads_of(pages: Iterable[HelpPage], commands: Commands) -> Iterator[tuple[Lead, str]]:
    """The same entries for `/help` to search, each with the words of its section and options."""
    for page in pages:
        for section, tasks in page.sections.items():
            for task in tasks:
                for call in task.calls:
                    command = commands[call.command]
                    entry = _entry(section, task, call, commands)
                    about = page.name, task.aim, command.description
                    lead = Lead(*about, call, entry.shortcut, entry.open_to is not Rank.PLAYER)
                    yield lead, " ".join([section, *(o.description for o in command.parameters)])


def _entry(section: str, task: HelpTask, call: CommandCall, commands: Commands) -> DirectoryEntry:
    command = commands[call.command]
    ending = next((mark for mark in _RANKS if command.description.endswith(mark)), "")
    does = command.description.removesuffix(ending).rstrip(". ")
    # An aim that several commands share would not tell their lines apart.
    aim, detail = (does.partition(". ")[0], "") if task.calls[1:] else (task.aim, f" · {does}")
    shortcut = _shortcut(call, command)
    return DirectoryEntry(
        section, aim, f"/{call.command}{detail}", shortcut, _RANKS.get(ending, Rank.PLAYER)
    )


def _shortcut(call: CommandCall, command: Command[Any, ..., Any]) -> Shortcut:
    """Help's fixed choices are taken as they stand, and its examples are asked for."""
    examples = dict(word.split(":", 1) for word in call.options.split() if ":" in word)
    fixed = {option.display_name for option in command.parameters if option.choices}
    given = {name: value for name, value in examples.items() if name in fixed}
    return Shortcut(call.command, given, tuple(name for name in examples if name not in given))
