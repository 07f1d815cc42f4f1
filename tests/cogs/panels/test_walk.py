"""Walking both panels to every command: a subject, a line of its menu, and at most one form."""

from unittest import mock

import discord
import pytest
from discord import ComponentType

from cogs.client.invocation import Invocation
from tests.support.playing import components_of
from tests.support.sheet_files import sheet_file
from tests.support.sweeping import COMMANDS, World

pytestmark = pytest.mark.beyond_undo

FOR_GMS = {c.qualified_name for c in COMMANDS if c.description.endswith(("GM).", "Server)."))}
FOR_PLAYERS = {command.qualified_name for command in COMMANDS} - FOR_GMS
INCIDENTAL = {"visibility", "share", "page"}


class Walk:
    """One person's way through a panel. It notes each command that runs, and what could be set."""

    def __init__(self, person, other):
        self.person, self.group, self.other = person, person.group, other
        self.reached, self.settable = set(), {}

    async def through(self, panel, wanted):
        world, subjects = World(self.group), components_of(panel.messages[0], discord.SelectMenu)
        self.group.rng.free = True
        for subject in next(m for m in subjects if m.custom_id.endswith(":go")).options:
            world.restore()
            panel = await panel.choose(subject.label, menu=("Everything", "Another"))
            (page,) = panel.messages
            for menu in components_of(page, discord.SelectMenu)[:-1]:
                for line in menu.options:
                    if line.value.split("|")[0].removeprefix("/") in wanted:
                        world.restore()
                        await self._use(page, menu, line)
        world.restore()

    async def _use(self, page, menu, line):
        member, runner = self.person.member, self.group.env.bot.runner
        with mock.patch.object(runner, "play", wraps=runner.play) as play:
            result = await self.person.select(page, menu, [line.value], self.group.channel)
            labels = result.modal["components"] if result.modal else []
            if labels and not play.called:  # Else the form is the command's own answer.
                result = await member.submit_modal(result, self._filled(line, labels))
        assert result.acknowledged, line
        for call in play.call_args_list:
            invocation = Invocation.of(call.args[0])
            name = invocation.command.qualified_name
            self.reached.add(name)
            settable = self.settable.setdefault(name, set())
            settable |= {option for option, _ in invocation.options}
            settable |= {label["component"]["custom_id"] for label in labels}
            for picker in (label["component"] for label in labels):
                stem, most = picker["custom_id"].removesuffix("1"), picker.get("max_values", 0)
                settable |= {f"{stem}{number + 1}" for number in range(most)}
            more = (label["description"] for label in labels if label["label"] == "More options")
            settable |= {word.strip(",") for hint in more for word in hint.split()}

    def _filled(self, line, labels):
        name = line.value.split("|")[0].removeprefix("/")
        command = next(command for command in COMMANDS if command.qualified_name == name)
        needed = {option.display_name: option for option in command.parameters if option.required}
        controls = (label["component"] for label in labels)
        return {
            key: self._value(control, needed[key])
            for control in controls
            if (key := control["custom_id"]) in needed
        }

    def _value(self, control, option):
        match ComponentType(control["type"]):
            case ComponentType.select:
                return [control["options"][0]["value"]]
            case ComponentType.user_select:
                return [self.other.member]
            case ComponentType.file_upload:
                return "a.yaml", sheet_file("Newcomer")
        return str(max(1, option.min_value or 1))

    def options_out_of_reach(self):
        """Those of each command that opens a form. Without one, who sees it is the default."""
        left = {
            c.qualified_name: {o.display_name for o in c.parameters} - settable
            for c in COMMANDS
            if (settable := self.settable.get(c.qualified_name)) is not None
        }
        return {name: rest for name, options in left.items() if (rest := options - INCIDENTAL)}


@pytest.fixture
async def cast(alice, bob, gm):
    await alice.bring("Ivo", traits=["Psi 2"], morph={"model": "Flat", "ware": ["Hypermesh Link"]})
    await bob.bring("Una")
    await gm("npc create", name="Guard")


async def test_a_player_reaches_all_that_they_can_do_in_three_presses(cast, alice, bob):
    walk = Walk(alice, bob)
    await walk.through(await alice("me", character="Ivo"), FOR_PLAYERS | FOR_GMS)
    assert sorted(FOR_PLAYERS - walk.reached) == []
    assert sorted(FOR_GMS & walk.reached) == []
    assert walk.options_out_of_reach() == {}


async def test_a_gm_reaches_all_that_only_they_can_do_in_three_presses(cast, gm, bob):
    walk = Walk(gm, bob)
    await walk.through(await gm("gm screen"), FOR_GMS)
    assert sorted(FOR_GMS - walk.reached) == []
    assert walk.options_out_of_reach() == {}
