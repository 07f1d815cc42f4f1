"""A group at a table in simcord, for tests that play as people do."""

import itertools
import re
import sqlite3
from contextlib import closing

import discord
import yaml
from msgspec.structs import replace

from bot import create_bot
from data.store.requests import Request
from rules.core.base.people import Person
from rules.play.roster.finding import find_ego
from tests.support.sheet_files import sheet_file
from tests.support.unwinding import Undoable

_REQUEST_NUMBERS = itertools.count(1)


def text_of(message):
    """All the words of a message, without bold marks or escapes and with plain minus signs."""
    parts = [message.content or ""]
    parts += (part.content for part in components_of(message, discord.TextDisplay))
    for embed in message.embeds:
        parts += [embed.title, embed.description]
        parts += [text for field in embed.fields for text in (field.name, field.value)]
        parts.append(embed.footer.text)
    text = re.sub(r"(?<!\\)\*\*", "", "\n".join(filter(None, parts)))
    return re.sub(r"\\(.)", r"\1", text).replace("−", "-")


def components_of(message, kind):
    return [part for part in _within(message.components) if isinstance(part, kind)]


def _within(parts):
    for part in filter(None, parts):
        yield part
        yield from _within([*getattr(part, "children", ()), getattr(part, "accessory", None)])


class Seen:
    """The messages that one action posted or edited, as the person who took it sees them."""

    def __init__(self, person, channel, messages, public):
        self.person, self.channel, self.messages = person, channel, messages
        self.result = None  # The interaction's, which has any form that it opened.
        self.text = "\n".join(map(text_of, messages))
        self.public_text = "\n".join(map(text_of, public))
        self.titles = [embed.title for message in messages for embed in message.embeds]
        self.buttons = [b.label for m in messages for b in components_of(m, discord.Button)]
        self.options = [
            option.label
            for message in messages
            for menu in components_of(message, discord.SelectMenu)
            for option in menu.options
        ]

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"{self.text}\n{self.buttons}"

    @property
    def refused(self):
        """Whether the answer was one private message with no title."""
        return self.titles == [None] and not self.public_text

    @property
    def pinged(self):
        return sorted(user.name for message in self.messages for user in message.mentions)

    async def press(self, label, *, by=None, dice=()):
        """Press the first button whose label starts so."""
        person = by or self.person
        for message in self.messages:
            for button in components_of(message, discord.Button):
                if button.label.startswith(label):
                    click = person.member.click(message, custom_id=button.custom_id)
                    return await person.act(click, self.channel, dice)
        raise AssertionError(f"No button {label!r} on:\n{self!r}")

    async def fill(self, *, dice=(), **blanks):
        """Send the form that this opened. A blank that is left out keeps what it had."""
        assert self.result.modal, f"No form was opened by:\n{self!r}"
        controls = [label["component"] for label in self.result.modal["components"]]
        for control in controls:
            picked = [option["value"] for option in control.get("options", ()) if option["default"]]
            if held := control.get("value") or picked:
                blanks.setdefault(control["custom_id"], held)
        sending = self.person.member.submit_modal(self.result, blanks)
        return await self.person.act(sending, self.channel, dice)

    async def choose(self, *labels, menu="", by=None, dice=()):
        """Pick the options whose labels start so, in the first menu that has them all."""
        person = by or self.person
        for message in self.messages:
            for found in components_of(message, discord.SelectMenu):
                values = [
                    next((o.value for o in found.options if o.label.startswith(label)), None)
                    for label in labels
                ]
                if found.placeholder.startswith(menu) and None not in values:
                    pick = person.select(message, found, values, self.channel)
                    return await person.act(pick, self.channel, dice)
        raise AssertionError(f"No menu with {labels} among {self.options} on:\n{self!r}")


class Player:
    """Someone at the table. Calling them runs a slash command."""

    def __init__(self, group, member):
        self.group, self.member = group, member

    async def __call__(self, command, *dice, channel=None, **options):
        """The arguments after the command are its dice, which must all be used."""
        channel = channel or self.group.channel
        options = {k: v.member if isinstance(v, Player) else v for k, v in options.items()}
        return await self.act(self.member.slash(channel, command, **options), channel, dice)

    async def act(self, action, channel, dice=()):
        group = self.group
        group.rng.script(*dice)
        before = {m.id: (text_of(m), _ids(m)) for m in channel.history(viewer=self.member)}
        result = await action
        assert result.acknowledged
        changed = [
            message
            for message in channel.history(viewer=self.member)
            if message.id not in before
            or before[message.id][0] != text_of(message)
            or not _ids(message) <= before[message.id][1]
        ]
        seen = Seen(self, channel, changed, [m for m in changed if not m.flags.ephemeral])
        seen.result = result
        assert not group.rng.left, f"Dice were left unrolled by:\n{seen!r}"
        await group.remember()
        return seen

    def select(self, message, menu, values, channel):
        """Pick from a menu that may have been redrawn since, with a new stamp on its values."""
        drawn = {
            option.value.rpartition("~")[0]: option.value
            for current in channel.history(viewer=self.member)
            if current.id == message.id
            for each in components_of(current, discord.SelectMenu)
            if each.custom_id == menu.custom_id
            for option in each.options
        }
        values = [drawn.get(value.rpartition("~")[0] or None, value) for value in values]
        return self.member.select(message, values, custom_id=menu.custom_id)

    async def suggest(self, command, option, typed="", **filled):
        """The autocomplete's choices, as a dict from label to value."""
        choices = await self.member.autocomplete(
            self.group.channel, command, option, typed, **filled
        )
        assert len(choices) <= 25
        assert all(0 < len(c[part]) <= 100 for c in choices for part in ("name", "value"))
        return {choice["name"]: choice["value"] for choice in choices}

    async def bring(self, name, **sheet):
        """Import a character: all aptitudes 15, no Flex and a flat, unless the sheet says so."""
        seen = await self("character import", file=("a.yaml", sheet_file(name, **sheet)))
        assert not seen.refused, seen
        return seen

    async def export(self, character=None):
        """A character's sheet file, parsed."""
        seen = await self("character export", **({"character": character} if character else {}))
        assert not seen.refused, seen
        return yaml.safe_load(await seen.messages[0].attachments[0].read())

    async def pools(self):
        """The pools on the active character's sheet."""
        lines = (await self("sheet")).text.splitlines()
        return " · ".join(lines[lines.index("Pools") + 1 : lines.index("Mind")])

    def everything_seen(self):
        return "\n".join(map(text_of, self.group.channel.history(viewer=self.member)))


class Group(Undoable):
    """A server with a GM, who also manages it, and three players."""

    def __init__(self, env, path, rng):
        super().__init__()
        self.env, self.path, self.rng = env, path, rng
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        manager = self.guild.create_role(
            "Admin", permissions=discord.Permissions(manage_guild=True)
        )
        self.gm = self.seat("GM", manager)
        self.alice, self.bob, self.cara = map(self.seat, ["Alice", "Bob", "Cara"])

    def seat(self, name, *roles):
        return Player(self, self.guild.add_member(self.env.create_user(name), roles=roles))

    async def restart(self):
        old, new = self.env.bot, create_bot(self.path, rng=self.rng)
        new.shard_count = 1
        await self.env.restart_bot(new)
        await old.close()

    async def backstage(self, rule, *, keep=False):
        """Run a rule as the GM, for what no command sets up or shows."""
        game, gm = self.env.bot.runner.game, Person(self.gm.member.id, "GM")
        request = Request(
            next(_REQUEST_NUMBERS), self.guild.id, (self.channel.id,), gm, "/backstage"
        )
        return await (game.act if keep else game.look)(request, rule)

    async def alter(self, name, **changes):
        """Change an ego in the store."""

        async def rule(table):
            table.store.put(replace(await find_ego(table, name), **changes))

        await self.backstage(rule, keep=True)

    def sql(self, query):
        with closing(sqlite3.connect(self.path)) as connection:
            return connection.execute(query).fetchall()

    async def fetch(self, query):
        return self.sql(query)


def _ids(message):
    return {c.custom_id for c in components_of(message, discord.Button | discord.SelectMenu)}
