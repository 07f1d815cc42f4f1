"""The whole command tree, against what simcord does not check and what must never change."""

import re

import discord
import pytest
from discord import app_commands

from cogs.embeds.cards import render
from rules.core.base.records import KINDS
from rules.core.engine.events import Event

# The public interface. A star marks a required option, and no other may become one.
FIXED = {
    "roll": "dice* label visibility",
    "test": "skill* modifier character visibility",
    "sheet": "character",
    "character import": "file*",
    "character export": "character",
    "character sample": "name*",
    "character use": "character*",
    "stress test": "sv* character visibility",
    "damage take": "amount* character",
    "fork create": "name* kind character",
    "merge fork": "fork* into surgeon_skill surgeon apart",
    "merge egos": "first* second* surgeon_skill surgeon",
    "hypermesh join": "mesh* character",
    "hypermesh leave": "character",
    "swarm link": "other* character",
    "swarm unlink": "other* character",
    "gm add": "user*",
    "clock advance": "by*",
    "pending": "",
    "undo": "",
    "history": "",
    "help": "",
    "rules": "topic*",
}


@pytest.fixture
def tree(simcord_env):
    return simcord_env.bot.tree


@pytest.fixture
def payloads(tree):
    return [
        command.to_dict(tree)
        for command in tree.get_commands(type=discord.AppCommandType.chat_input)
    ]


@pytest.fixture
def commands(tree):
    return {
        c.qualified_name: c for c in tree.walk_commands() if isinstance(c, app_commands.Command)
    }


def walk(nodes, parent=""):
    for node in nodes:
        path = f"{parent} {node['name']}".strip()
        yield path, node
        yield from walk(node.get("options", ()), path)


def size(node):
    own = sum(len(str(node.get(key, ""))) for key in ("name", "description", "value"))
    return own + sum(map(size, node.get("options", []) + node.get("choices", [])))


def test_commands_are_few_and_small_enough(payloads):
    assert len(payloads) <= 100
    assert not [command["name"] for command in payloads if size(command) > 8000]


def test_every_command_and_option_is_named_and_described(payloads):
    for path, node in walk(payloads):
        assert re.fullmatch(r"[a-z0-9_-]{1,32}", node["name"]), path
        # discord.py fills a missing description with an ellipsis, and cuts a long one with one.
        assert 0 < len(node["description"]) <= 100, path
        assert not node["description"].endswith(("…", "...")), path


def test_options_and_choices_fit(payloads):
    for path, node in walk(payloads):
        options, choices = node.get("options", []), node.get("choices", [])
        assert max(len(options), len(choices)) <= 25, path
        required = [option.get("required", False) for option in options]
        assert required == sorted(required, reverse=True), path
        assert not (choices and node.get("autocomplete")), path
        assert all(0 < len(str(c[key])) <= 100 for c in choices for key in ("name", "value")), path
        assert node.get("max_length", 0) <= 6000, path
        assert all(abs(node.get(key, 0)) < 2**53 for key in ("min_value", "max_value")), path


def test_the_public_interface_stands(commands):
    for name, fixed in FIXED.items():
        options = {p.display_name + "*" * p.required for p in commands[name].parameters}
        assert options >= set(fixed.split()), name
        assert {option for option in options if "*" in option} <= set(fixed.split()), name


def test_every_character_option_suggests_names(commands):
    for name, command in commands.items():
        option = command.get_parameter("character")
        assert not option or option.autocomplete, name


def test_every_kind_of_event_has_a_card(tree):
    kinds = [k for k in KINDS.values() if issubclass(k, Event) and k.__module__.startswith("rules")]
    assert kinds
    assert not [kind for kind in kinds if render.dispatch(kind) is render.dispatch(object)]


def test_no_privileged_intent_is_needed(simcord_env):
    assert simcord_env.bot.intents == discord.Intents(guilds=True)
