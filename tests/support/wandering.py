"""Seeded random play: any command, button, menu or form, by anyone at the table.

Commands come from the bot's own tree, and values from their own suggestions, so a new one is played
without a change here.
"""

import random
import re
from collections import Counter
from itertools import cycle, islice

import discord
from discord import AppCommandOptionType as Kind
from discord import ComponentType
from simcord.results import to_discord_message

from tests.support.playing import components_of, text_of
from tests.support.sheet_files import sheet_file

_RECENT = 8  # How many messages up the channel people mostly look.
_LIKELY = {
    "dice": ("1d100", "2d10+3", "4d6kh3"),
    "aptitudes": ("15 15 15 15 15 15",),
    "armor": ("4/10",),
    "ratings": ("Guns 70, WIL 20",),
    "value": ("Wren", "60", "+10", "none"),
    "objectives": ("unlock the door, loop the camera",),
}
_WORDS = ("Echo", "Wren", "Moth", "Lantern", "Vault", "2", "5", "30", "1d6", "2 hours", "Knife")
_SLIPS = ("0", "-1", "99999999999", "party", "muse", ",", '"', "@everyone **_", "ß²٣", "long " * 19)
# An error, an id, or a value as Python prints it.
_UNFIT = re.compile(r"Something went wrong|\b[0-9a-f]{16}\b|\b[A-Z]\w+\(\w+=|<\w+\.\w+: ")


def _is_for_gms(command):
    return command.description.endswith(("GM).", "Server)."))


def _kind_of(component):
    return component.label if isinstance(component, discord.Button) else component.placeholder


class Wander:
    """People who do whatever the dice say. `trail` has each step, and `done` what got through."""

    def __init__(self, group, seed):
        self.group, self.chance = group, random.Random(seed)
        self.players = [group.alice, group.bob, group.cara]
        self.trail, self.done, self.forms = [], set(), 0
        self._refusals, self._tried = Counter(), set()
        group.rng.free = True
        group.rng.seed(seed)

    async def through(self, commands, *, presses=2, remember=True):
        """Run each command once, in any order, and after each use up to so many components."""
        for command in self.chance.sample(commands, len(commands)):
            by_gm = self._odds(0.95 if _is_for_gms(command) else 0.3)
            person = self.group.gm if by_gm else self.chance.choice(self.players)
            if not await self._run(person, command, remember):
                await self._run(person, command, remember)
            for _ in range(presses):
                if self._odds(0.25):
                    person = self.chance.choice([self.group.gm] * 3 + self.players)
                await self._use_something(person, remember)

    async def insist(self, command, *, tries=20, presses=3):
        """Have everyone try a command in turn until it gets through, and use what it offers."""
        people = cycle([self.group.gm] if _is_for_gms(command) else [*self.players, self.group.gm])
        for person in islice(people, tries):
            if await self._run(person, command, remember=True):
                for _ in range(presses):
                    await self._use_something(self.chance.choice([person, self.group.gm]), True)
                return

    async def _run(self, person, command, remember):
        """Says whether it was not refused."""
        options = await self._options(person, command)
        slash = person.member.slash(self.group.channel, command.qualified_name, **options)
        if is_done := await self._take(
            person, f"/{command.qualified_name} {options}", slash, remember
        ):
            self.done.add(command.qualified_name)
        return is_done

    def _odds(self, share):
        return self.chance.random() < share

    async def _take(self, person, step, action, remember):
        """Take a step, and send any form that it opens. Says whether it was not refused."""
        self.trail.append(f"{person.member.name}: {step}")
        result = await action
        assert result.acknowledged, self.trail[-1]
        if result.modal:
            controls = [label["component"] for label in result.modal["components"]]
            blanks = {c["custom_id"]: value for c in controls if (value := self._filling(c))}
            self.forms += 1
            sending = person.member.submit_modal(result, blanks)
            return await self._take(person, f"form {blanks}", sending, remember)
        if remember:
            await self.group.remember()
        shown = result.response and self._message(person, result.response.id)
        if not shown:
            return True
        self.trail[-1] += f" → {text_of(shown)[:200]!r}"
        assert not _UNFIT.search(text_of(shown)), "\n".join([*self.trail[-10:], text_of(shown)])
        if text_of(shown).startswith("Done."):
            return True
        return not shown.flags.ephemeral or any(e.title for e in shown.embeds) or not shown.embeds

    def _message(self, person, message_id):
        message = self.group.env.backend.messages[self.group.channel.id].get(message_id)
        is_seen = message and message.visible_to(person.member.id)
        return to_discord_message(self.group.env, message) if is_seen else None

    async def _use_something(self, person, remember):
        """Mostly on the newest message that has anything, and now and then on a stale one."""
        ids = sorted(self.group.env.backend.messages[self.group.channel.id], reverse=True)
        ids = self.chance.sample(ids, min(len(ids), 30)) if self._odds(0.2) else ids[:_RECENT]
        for message in filter(None, (self._message(person, each) for each in ids)):
            found = components_of(message, discord.Button | discord.SelectMenu)
            live = [c for c in found if c.custom_id and not c.disabled]
            live = [c for c in live if self._refusals[message.id, c.custom_id] < 2]
            if live and self._odds(0.9):
                fresh = [c for c in live if _kind_of(c) not in self._tried] or live
                await self._press(person, message, self.chance.choice(fresh), remember)
                return

    async def _press(self, person, message, component, remember):
        """One that is refused twice, or to the GM, is let be. An untried kind is preferred."""
        step, action = self._use(person.member, message, component)
        if not await self._take(person, f"{step} on {text_of(message)[:40]!r}", action, remember):
            self._refusals[message.id, component.custom_id] += 1 + (person is self.group.gm)
        else:
            self._tried.add(_kind_of(component))

    def _use(self, member, message, component):
        if isinstance(component, discord.Button):
            return f"[{component.label}]", member.click(message, custom_id=component.custom_id)
        picked = self._some(component.options, component.min_values, component.max_values)
        values = [option.value for option in picked]
        step = str([option.label for option in picked])
        return step, member.select(message, values, custom_id=component.custom_id)

    def _some(self, options, least, most):
        least = max(least, 1)
        return self.chance.sample(options, self.chance.randint(least, max(least, min(most, 3))))

    async def _options(self, person, command):
        filled = {}
        for option in command.parameters:
            is_actor = option.name == "character" and person is self.group.gm
            if option.required or is_actor or self._odds(0.2):
                value = await self._value(person, command, option, filled)
                if value is not None:
                    filled[option.display_name] = value
        return filled

    async def _value(self, person, command, option, filled):
        if option.choices:
            return self.chance.choice(option.choices).value
        if option.autocomplete and self._odds(0.92):
            texts = {name: value for name, value in filled.items() if type(value) is str}
            typed = self.chance.choice("aeiorst") if self._odds(0.25) else ""
            found = await person.member.autocomplete(
                self.group.channel, command.qualified_name, option.display_name, typed, **texts
            )
            assert len(found) <= 25
            assert all(0 < len(str(c[part])) <= 100 for c in found for part in ("name", "value"))
            if found:
                return self.chance.choice(found)["value"]
        match option.type:
            case Kind.string:
                text = self._text(option.name).ljust(option.min_value or 0, "x")
                return text[: option.max_value]
            case Kind.integer | Kind.number:
                least = -99 if option.min_value is None else option.min_value
                most = 999 if option.max_value is None else option.max_value
                usual = min(max(self.chance.choice((1, 2, 3, 10, 30)), least), most)
                return usual if self._odds(0.85) else self.chance.choice((least, most))
            case Kind.boolean:
                return self._odds(0.5)
        return self._thing(option.type.name)

    def _text(self, name):
        return self.chance.choice(_SLIPS if self._odds(0.15) else _LIKELY.get(name, _WORDS))

    def _thing(self, kind):
        return {
            "user": self.chance.choice(self.players).member,
            "role": self.group.guild.create_role("Referees") if kind == "role" else None,
            "channel": self.group.channel,
            "attachment": ("a.yaml", sheet_file(self.chance.choice(_WORDS[:4]))),
        }[kind]

    def _filling(self, control):
        """What goes in a blank of a form, which mostly keeps what it had."""
        options = control.get("options", ())
        held = control.get("value") or [each["value"] for each in options if each["default"]]
        if self._odds(0.8) and (held or not control.get("required", True)):
            return held
        match kind := ComponentType(control["type"]):
            case ComponentType.text_input:
                return self._text(control["custom_id"])
            case ComponentType.select:
                return [each["value"] for each in self._some(options, 1, control["max_values"])]
            case ComponentType.file_upload:
                return self._thing("attachment")
        return [self._thing(kind.name.removesuffix("_select"))]
