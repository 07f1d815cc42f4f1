"""Writes docs/rules.md and docs/commands.md: python -m tests.tools.write_docs"""

import asyncio
from pathlib import Path

from discord import AppCommandOptionType, AppCommandType
from discord.app_commands import Command

from bot import create_bot
from data.reference import load_manual
from rules.core.base.refusal import listed
from rules.table.reference.articles import BOOKS

DOCS = Path(__file__).parents[2] / "docs"
REMEDY = "python -m tests.tools.write_docs"

_RULES = f"""\
<!-- Written by `{REMEDY}`. Edit data/reference/topics instead. -->

# Rules coverage

Every mechanic that the bot runs, as `/rules` tells it. A reading is how the bot settles what the
books leave open, and is ours, not the publisher's. `/rules` also has every entry of the catalog,
with its page where that is known.

Eclipse Phase is by [Posthuman Studios](https://eclipsephase.com). This page adapts it under
[CC BY-NC-SA 4.0](https://creativecommons.org/licenses/by-nc-sa/4.0/)."""

_COMMANDS = f"""\
<!-- Written by `{REMEDY}`. Edit the commands' docstrings instead. -->

# Commands

Every command, as Discord describes it. A required option is in bold. `/help` has the same commands
by task."""


async def command_tree():
    """The commands of a bot that is never started, and so never opens its database."""
    bot = create_bot(Path("unopened.db"))
    await bot.add_commands()
    return bot.tree


def commands_of(tree):
    found = {c.qualified_name: c for c in tree.walk_commands() if isinstance(c, Command)}
    return dict(sorted(found.items()))


def rules_page(manual):
    contents = [
        (title, ", ".join(_link(article.name) for article in articles))
        for title, articles in manual.chapters.items()
    ]
    parts = [_RULES, _table(("Chapter", "Mechanics"), contents)]
    for title, articles in manual.chapters.items():
        parts.append(f"## {title}")
        parts += (part for article in articles for part in _mechanic(article))
    return "\n\n".join(parts) + "\n"


def _mechanic(article):
    book = article.heading.book
    yield f"### {article.name}"
    calls = ", ".join(f"`{call}`" for call in article.calls)
    yield f"*{BOOKS[book]}*. {calls}" if book else calls
    yield _bullets(article.lines)
    for grid in article.grids:
        yield f"**{grid.title}**"
        yield _table(grid.columns, grid.rows)
    for title, lines in (("Our reading", article.readings), ("Left to the GM", article.left_to_gm)):
        if lines:
            yield f"**{title}**"
            yield _bullets(lines)


def commands_page(tree):
    commands = commands_of(tree)
    roots = sorted(tree.get_commands(type=AppCommandType.chat_input), key=lambda root: root.name)
    anywhere = [f"`/{r.name}`" for r in roots if r.allowed_installs and r.allowed_installs.user]
    parts = [
        _COMMANDS,
        f"{listed(anywhere)} also work in DMs and as a user-installed app.",
        " · ".join(_link(f"/{root.name}") for root in roots),
    ]
    for root in roots:
        parts += [f"## /{root.name}", root.description]
        for name, command in commands.items():
            if command.root_parent is root:
                parts += [f"### /{name}", command.description]
            if root in (command, command.root_parent) and command.parameters:
                parts.append(_table(("Option", "Takes", "Means"), map(_option, command.parameters)))
    return "\n\n".join(parts) + "\n"


def _option(option):
    name = f"`{option.display_name}`"
    return f"**{name}**" if option.required else name, _takes(option), option.description


def _takes(option):
    if option.choices:
        return "; ".join(choice.name for choice in option.choices)
    match option.type:
        case AppCommandOptionType.integer if None not in (option.min_value, option.max_value):
            return f"{option.min_value:,} to {option.max_value:,}"
        case AppCommandOptionType.string:
            return "text, with suggestions" if option.autocomplete else "text"
        case AppCommandOptionType.boolean:
            return "True or False"
    return option.type.name


def _link(heading):
    return f"[{heading}](#{heading.lower().lstrip('/').replace(' ', '-')})"


def _bullets(lines):
    return "\n".join(f"- {line}" for line in lines)


def _table(columns, rows):
    lines = [columns, ["---"] * len(columns), *rows]
    cells = ([cell.replace("|", r"\|").replace("<", r"\<") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


async def pages():
    return {
        "rules.md": rules_page(load_manual()),
        "commands.md": commands_page(await command_tree()),
    }


if __name__ == "__main__":
    for name, text in asyncio.run(pages()).items():
        (DOCS / name).write_text(text, encoding="utf-8")
