"""A turn at the table as plain text."""

import re
from collections.abc import Iterator

import discord

from cogs.demo.group import Exchange, buttons_of

_MARKDOWN = re.compile(r"\\(.)|\*+|__|`+|^-# ", re.MULTILINE)
_STRUCK = re.compile(r"~~(.+?)~~")


def written(turn: Exchange) -> str:
    answers = ("\n".join(f"  | {line}" for line in _lines(message)) for message in turn.messages)
    return f"{turn.who} {turn.did}\n" + "\n\n".join(answers)


def _lines(message: discord.Message) -> Iterator[str]:
    if message.flags.ephemeral:
        yield "(only they see this)"
    for embed in message.embeds:
        yield from _plain(embed.title)
        yield from (f"  {line}" for line in _body(embed))
    if buttons := buttons_of(message):
        yield " ".join(f"[{button.label}]" for button in buttons)


def _body(embed: discord.Embed) -> Iterator[str]:
    yield from _plain(embed.description)
    for field in embed.fields:
        yield from _plain(f"{field.name}:")
        yield from (f"  {line}" for line in _plain(field.value))
    yield from _plain(embed.footer.text)


def _plain(markdown: str | None) -> list[str]:
    text = _MARKDOWN.sub(lambda mark: mark[1] or "", _STRUCK.sub(r"(\1)", markdown or ""))
    return [line for line in text.splitlines() if line]
