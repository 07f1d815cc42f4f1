"""Every command, at a table where all that people can name is named with markdown and mentions."""

import re

import pytest
from discord import AppCommandOptionType

from tests.support.sweeping import FAMILIES, Sweep, World

TRICK = "[a](b) <@1> @everyone ||c||"
UNESCAPED = re.compile(r"(?<!\\)(\[a\]|<@1>)|@everyone|\|\|c")
ESCAPED = re.compile(r"\\\[a")
PSI = {
    "traits": ["Psi 2", f"Trait {TRICK}"],
    "psi": {"strain": "Swarm", "sleights": ["Swarm Mind"]},
}


@pytest.fixture
async def host(newcomers):
    """A GM whose own name is a trick too."""
    host = newcomers.seat(TRICK)
    await newcomers.gm("gm add", user=host)
    await newcomers.gm("campaign rename", name=f"Campaign {TRICK}")
    return host


@pytest.fixture
async def world(newcomers, host):
    newcomers.rng.free = True
    morph = {"model": f"Model {TRICK}", "kind": "bio", "durability": 30, "damage": 3}
    morph["ware"] = ["Hypermesh Link", f"Ware {TRICK}"]
    lists = {key: [f"Some {TRICK}"] for key in ("gear", "languages", "motivations")}
    for name in (f"Una {TRICK}", f"Ivo {TRICK}"):
        skills = {f"Know: {TRICK}": 60, "Guns": 60}
        await host.bring(name, skills=skills, notes=TRICK, morph=morph, **lists, **PSI)
    for command, options in {
        "fork create": {"name": f"Fork {TRICK}"},
        "fork store": {"name": f"Backup {TRICK}"},
        "swarm link": {"other": f"Una {TRICK}"},
        "hypermesh join": {"mesh": f"Mesh {TRICK}"},
        "npc create": {"name": f"NPC {TRICK}", "alias": f"Alias {TRICK}"},
        "gm effect": {"name": f"Effect {TRICK}", "modifier": -10, "who": f"Ivo {TRICK}"},
        "gm request": {"skill": "Perceive", "reason": TRICK},
        "saved add": {"name": f"Roll {TRICK}", "dice": "1d6"},
        "bank open": {"place": TRICK},
        "initiative start": {},
        "initiative join": {},
    }.items():
        seen = await host(command, **options)
        assert not seen.refused, seen
    return World(newcomers)


def _messages(group):
    for request in group.env.http_requests:
        if isinstance(request.json, dict):
            yield request.json.get("data") or request.json


def _texts(part):
    """Each text in a component, with its key."""
    for key, value in part.items() if isinstance(part, dict) else enumerate(part or ()):
        if isinstance(value, dict | list):
            yield from _texts(value)
        elif isinstance(value, str):
            yield key, value


def _marked_up(message):
    yield from (text for key, text in _texts(message.get("components")) if key == "content")
    for embed in message.get("embeds") or ():
        yield from (embed.get("title", ""), embed.get("description", ""))
        yield from (f[part] for f in embed.get("fields", ()) for part in ("name", "value"))


def _plain(message):
    """Discord shows these as they are, so an escape would show too."""
    yield from (embed.get("footer", {}).get("text", "") for embed in message.get("embeds") or ())
    yield from (text for key, text in _texts(message.get("components")) if key != "content")


@pytest.mark.parametrize("family", FAMILIES)
async def test_no_command_lets_typed_text_become_markup(newcomers, host, world, family):
    sweep = Sweep(host, newcomers.bob)
    for command in FAMILIES[family]:
        plain = await sweep.plain_options(world, command)
        await sweep.run(world, command, plain, depth=1)
        for option in command.parameters:
            if option.type is AppCommandOptionType.string and not option.choices:
                typed = {option.display_name: TRICK[: option.max_value]}
                await sweep.run(world, command, plain | typed, depth=1)

    messages = list(_messages(newcomers))
    assert any(ESCAPED.search(text) for message in messages for text in _marked_up(message))
    for message in messages:
        for text in _marked_up(message):
            assert not UNESCAPED.search(re.sub(r"```.*```", "", text, flags=re.DOTALL)), text
        for text in _plain(message):
            assert not ESCAPED.search(text), text
        assert re.fullmatch(r"(<@\d+> ?)*", message.get("content") or "")
        assert not message.get("allowed_mentions", {}).get("parse")
        for file in message.get("attachments") or ():
            assert re.fullmatch(r"[\w-]+\.\w+", file["filename"])
