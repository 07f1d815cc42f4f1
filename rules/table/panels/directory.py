"""Every command by subject, as the menus through which both panels reach what has no button."""

from collections.abc import Collection
from enum import Flag, auto

from msgspec.structs import replace

from rules.core.base.records import Record, Tagged
from rules.core.base.refusal import Refusal
from rules.core.engine.answers import Posed
from rules.core.engine.events import Button, Choice, Event, Menu, Option
from rules.core.engine.menus import MENU_SIZE
from rules.core.engine.shortcuts import Shortcut, shortcut_menu
from rules.core.engine.table import Table

GO = "go"
HOME = Button("home", "Back")


class Rank(Flag):
    """What a command can ask of its user. Any one that it names will do."""

    PLAYER = auto()
    GM = auto()
    MANAGER = auto()


class DirectoryEntry(Record):
    """One line of a subject's menu."""

    section: str
    aim: str
    detail: str
    shortcut: Shortcut
    open_to: Rank


class Department(Record):
    """The entries of one subject."""

    name: str
    about: str
    entries: tuple[DirectoryEntry, ...]


class DepartmentShown(Tagged, Event):
    """What can be done under one subject, by section."""

    name: str
    whose: str
    sections: dict[str, tuple[str, ...]]


DIRECTORY: list[Department] = []
"""Filled as the commands are loaded, from them and the pages of help."""


def departments(table: Table, unwanted: Collection[str] = ()) -> list[Department]:
    """What the actor may do, less the subjects and sections of those names."""
    rank = Rank.PLAYER
    rank |= Rank.GM if table.is_gm else rank
    rank |= Rank.MANAGER if table.manages_server else rank
    found = []
    for whole in (each for each in DIRECTORY if each.name not in unwanted):
        entries = tuple(e for e in whole.entries if e.open_to & rank and e.section not in unwanted)
        is_cut = any(entry.section in unwanted for entry in whole.entries)
        about = ", ".join(dict.fromkeys(e.section for e in entries)) if is_cut else whole.about
        found += [Department(whole.name, about, entries)] * bool(entries)
    return found


def with_word(offered: list[Department], word: str, name: str) -> Department:
    """A subject of its own for the commands that have that word in their name."""
    entries = (entry for department in offered for entry in department.entries)
    return Department(name, "", tuple(e for e in entries if word in e.shortcut.command.split()))


def aim_of(command: str) -> str:
    """The first words in which help offers a command."""
    entries = (entry for department in DIRECTORY for entry in department.entries)
    return next((entry.aim for entry in entries if entry.shortcut.command == command), "")


def go_menu(offered: list[Department], label: str = "Everything else…") -> Menu:
    return Menu(GO, label, tuple(Option(each.name, each.name, each.about) for each in offered))


def department_page(
    offered: list[Department], name: str, whose: str = "", ego_id: str = ""
) -> Posed:
    """One subject's entries, to be done as that character."""
    department = next((each for each in offered if each.name == name), None)
    if department is None:
        raise Refusal("That no longer applies.")
    sections: dict[str, tuple[str, ...]] = {}
    for entry in department.entries:
        sections[entry.section] = (*sections.get(entry.section, ()), entry.aim)
    lines = (replace(e.shortcut, ego_id=ego_id).option(e.aim, e.detail) for e in department.entries)
    options = list({line.value: line for line in lines}.values())
    menus = [
        shortcut_menu(str(at), "More…" if at else "Choose one…", options[at : at + MENU_SIZE])
        for at in range(0, len(options), MENU_SIZE)
    ]
    choices: tuple[Choice, ...] = (*menus, go_menu(offered, "Another subject…"), HOME)
    return Posed(DepartmentShown(name, whose, sections), choices)
