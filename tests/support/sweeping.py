"""Trying every command as one person, and comparing what two campaigns show them.

The commands come from the bot's own tree, so a new one is tried without a change here.
"""

import asyncio
import re
import sqlite3
from contextlib import closing, contextmanager
from difflib import unified_diff
from functools import partial
from pathlib import Path

import discord
import yaml
from discord import AppCommandOptionType as Kind
from simcord.results import to_discord_message

from bot import create_bot
from data.store.session import UNSEEN
from tests.support.playing import components_of, text_of
from tests.support.sheet_files import PLAIN

_ID = re.compile(r"\b[0-9a-f]{16}t?\b|(?<=[._])[0-9a-f]{8}\b|(?<='id': )\d{4,}")
_WALL_CLOCK = re.compile(r"<t:\d+(:\w)?>|\d{4}-\d\d-\d\d[ T]\d\d:\d\d(:\d\d)?")
_SHEET = "a.yaml", yaml.safe_dump(PLAIN | {"name": "Newcomer"}).encode()


async def _all_commands():
    bot = create_bot(Path("never opened"))
    await bot.add_commands()
    return [c for c in bot.tree.walk_commands() if isinstance(c, discord.app_commands.Command)]


COMMANDS = asyncio.run(_all_commands())
FAMILIES = {}
for _command in COMMANDS:
    FAMILIES.setdefault(_command.qualified_name.split()[0], []).append(_command)


class World:
    """The database as it is now, to go back to before each try.

    Its messages are those in the channel, private ones too, that are newer than the id `since`.
    """

    def __init__(self, group, since=0):
        self._path, self._copy = group.path, sqlite3.connect(":memory:")
        self.messages = [m for m in _message_ids(group) if m > since]
        with closing(sqlite3.connect(self._path)) as live:
            live.backup(self._copy)
        # Or the bot could take one world for another that has had as many actions.
        self._copy.executescript(f"UPDATE campaigns SET version = {UNSEEN}")

    def restore(self):
        with closing(sqlite3.connect(self._path)) as live:
            live.execute("PRAGMA synchronous = OFF")
            self._copy.backup(live)

    @contextmanager
    def kept(self):
        """Gives a `restore` that does nothing while nothing is written, as after most tries."""
        versions = set()

        def mend():
            if live.execute("PRAGMA data_version").fetchone() not in versions:
                self.restore()
                versions.add(live.execute("PRAGMA data_version").fetchone())

        with closing(sqlite3.connect(self._path)) as live:
            yield mend


async def worlds_of(group, *stories):
    """A world for each story, all played from the campaign as it is now, with the same dice."""
    start, worlds = World(group), []
    for story in stories:
        start.restore()
        group.rng.free = True
        group.rng.seed(1)
        since = max(_message_ids(group), default=0)
        await story()
        worlds.append(World(group, since))
    return worlds


class Sweep:
    """One person's tries. Each starts from a given world, and with the same dice."""

    def __init__(self, person, other):
        self.member, self.group, self._other = person.member, person.group, other

    async def plain_options(self, world, command):
        """Values for the required options, as a person would pick them from the suggestions."""
        world.restore()
        return await self._plain(command)

    async def run(self, world, command, options, depth):
        """What a command shows, and what each of its buttons and menus does, so many deep."""
        self._start(world)
        slash = self.member.slash(self.group.channel, command.qualified_name, **options)
        return await self._follow(slash, depth)

    async def press_all(self, world):
        """What each button and menu does that is up in the channel."""
        shown = []
        for message_id in world.messages:
            for current, component in _still_there(partial(self._current, message_id)):
                self._start(world)
                shown.append(await self._follow(self._use(current, component), depth=1))
        return "\n".join(shown)

    async def read(self, world):
        """All that a world's messages show."""
        seen = filter(None, map(self._current, world.messages))
        return _comparable("\n".join([await _all_of(message) for message in seen]))

    async def survey(self, world, secret, known, commands=COMMANDS):
        """What the channel, its buttons, and every command and autocomplete show, try by try.

        The `secret` word is typed into every option that takes text. The `known` one, such as an
        alias, is typed wherever a player can name someone besides their own character.
        """
        shown = {"the channel": await self.read(world), "its buttons": await self.press_all(world)}
        self._start(world)
        plain = {command: await self._plain(command) for command in commands}
        shown |= await self._survey_suggestions(plain, secret)
        with world.kept() as mend:
            for command, options in plain.items():
                name = command.qualified_name
                for change in _variations(command, secret, known):
                    mend()
                    self.group.rng.seed(1)
                    slash = self.member.slash(self.group.channel, name, **options | change)
                    shown[f"/{name} {change}"] = await self._follow(slash, depth=1)
        return shown

    async def _survey_suggestions(self, plain, secret):
        shown, asked = {}, set()
        for command, options in plain.items():
            for option in (p for p in command.parameters if p.autocomplete):
                # Commands share kinds of option, which suggest alike from like options.
                kind = command._params[option.name]._annotation, str(_texts(options, option))
                for typed in ("", secret[:4]) if kind not in asked else ():
                    found = _comparable(str(await self._suggest(command, option, typed, options)))
                    shown[f"/{command.qualified_name} {option.name}:{typed}…"] = found
                asked.add(kind)
        return shown

    async def _plain(self, command):
        filled = {}
        for option in (p for p in command.parameters if p.required):
            filled[option.display_name] = await self._value(command, option, filled)
        return filled

    def _start(self, world):
        world.restore()
        self.group.rng.free = True
        self.group.rng.seed(1)

    async def _follow(self, action, depth):
        requests = self.group.env.http_requests
        before = len(requests)
        result = await action
        assert result.acknowledged
        replies = [reply for reply in (result.response, *result.followups) if reply]
        shown = [await _all_of(reply.message) for reply in replies]
        shown += [str(result.modal)] if result.modal else []
        # Boards are edited outside the interaction, in the order of their random ids.
        edits = (str(r.json) for r in requests[before:] if r.path.startswith("/channels"))
        shown += sorted(map(_comparable, edits))
        for reply in replies if depth else ():
            for current, component in _still_there(partial(self._current, reply.id)):
                shown.append(await self._follow(self._use(current, component), depth - 1))
        return _comparable("\n".join(shown))

    def _current(self, message_id):
        """One message, without the cost of the channel's whole history."""
        env = self.group.env
        message = env.backend.messages[self.group.channel.id].get(message_id)
        is_seen = message and message.visible_to(self.member.id)
        return to_discord_message(env, message) if is_seen else None

    def _use(self, message, component):
        if isinstance(component, discord.Button):
            return self.member.click(message, custom_id=component.custom_id)
        values = [option.value for option in component.options[: max(1, component.min_values)]]
        return self.member.select(message, values, custom_id=component.custom_id)

    async def _value(self, command, option, filled):
        if option.choices:
            return option.choices[0].value
        if option.autocomplete and (found := await self._suggest(command, option, "", filled)):
            return found[0]["value"]
        return {
            Kind.string: "1d6" if option.name == "dice" else "Something",
            Kind.integer: option.min_value or 1,
            Kind.boolean: True,
            Kind.user: self._other.member,
            Kind.number: option.min_value or 1,
            Kind.attachment: _SHEET,
        }[option.type]

    async def _suggest(self, command, option, typed, filled):
        others = _texts(filled, option)
        return await self.member.autocomplete(
            self.group.channel, command.qualified_name, option.display_name, typed, **others
        )


def differences(one, other):
    """The tries that two surveys answer differently, each with the lines that differ."""
    found = {}
    for tried in dict.fromkeys([*one, *other]):
        if one.get(tried) != other.get(tried):
            lines = (survey.get(tried, "").splitlines() for survey in (one, other))
            found[tried] = "\n".join(unified_diff(*lines, n=0, lineterm=""))
    return found


def _message_ids(group):
    return sorted(group.env.backend.messages.get(group.channel.id, ()))


def _variations(command, secret, known):
    yield {}
    for_gms = "(GM" in command.description
    for option in command.parameters:
        if option.type is Kind.boolean:
            yield {option.display_name: not option.default}
        elif option.type is Kind.string and not option.choices:
            yield {option.display_name: secret}
            if option.autocomplete and option.name != "character" and not for_gms:
                yield {option.display_name: known}


def _texts(filled, option):
    return {k: v for k, v in filled.items() if k != option.display_name and type(v) is str}


def _still_there(fetch):
    """A message's components in turn, less any that using an earlier one has taken away."""
    for component in _live_components(fetch()):
        current = fetch()
        if redrawn := {c.custom_id: c for c in _live_components(current)}.get(component.custom_id):
            yield current, redrawn


def _live_components(message):
    """A board that has moved leaves no message behind."""
    found = components_of(message, discord.Button | discord.SelectMenu) if message else []
    return [component for component in found if component.custom_id and not component.disabled]


async def _all_of(message):
    parts = [text_of(message)]
    parts += [str(row.to_dict()) for row in message.components]
    for file in message.attachments:
        parts += [file.filename, (await file.read()).decode(errors="replace")]
    return "\n".join(parts)


def _comparable(text):
    """Less what differs between any two runs."""
    return _WALL_CLOCK.sub("<time>", _ID.sub("<id>", text))
