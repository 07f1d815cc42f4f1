"""Two campaigns that differ only in their secrets show a player exactly the same."""

import re
from functools import partial

import pytest

from tests.support.sweeping import COMMANDS, Sweep, differences, worlds_of

ALIAS = "A stranger"
TELLING = re.compile(r"Vorpal|Brainrot|Whisperdeep|\b(437|7001)\b")
PSI = {"traits": ["Psi 2"], "psi": {"strain": "Swarm", "sleights": ["Swarm Mind", "Ego Sense"]}}


async def do(person, command, **options):
    seen = await person(command, **options)
    assert not seen.refused, seen


async def evening(group, name, more, *, plots):
    """The hidden NPC has that name, and `more` on each of its numbers.

    Those are close, since a player may learn whether its test succeeded.
    """
    gm, alice = group.gm, group.alice
    numbers = {"skill": 73 + more, "durability": 437 + more, "armor": str(2 + more)}
    gear = f"Vorpal Spoon 2d10+{1 + more} melee"
    await do(gm, "npc create", name=name, alias=ALIAS, gear=gear, threat=2 + more, **numbers)
    npc = next(id_ for (id_,) in group.sql(f"SELECT id FROM documents WHERE body LIKE '%{ALIAS}%'"))
    await do(gm, "npc introduce", npc=npc)
    await do(gm, "test", skill="Kinesics", character=npc, against="Una: Deceive")
    await do(gm, "initiative start")
    await do(gm, "initiative add", who=f"party, {npc}")
    await do(gm, "initiative next")
    await do(gm, "gm effect", name="Brainrot", modifier=-10, lasts="1 day", secret=True)
    await do(gm, "gm request", skill="Perceive", visibility="sealed")
    await do(gm, "gm request", skill="Fray")
    await do(alice, "roll", dice="1d1+7000", label="Whisperdeep", visibility="blind")
    if plots:
        await plot(group)
    await do(alice, "character set", field="Notes", value="Trust nobody")


async def plot(group):
    """Secrets that have no public face at all."""
    gm, unmet = group.gm, "Lantern Prime"
    await do(gm, "npc sample", sample="Sava", name=unmet, alias="A shadow")
    await do(gm, "npc create", name="Lantern Drone", count=2, hidden=True)
    await do(gm, "fork create", name="Lantern Junior", character=unmet)
    await do(gm, "character set", field="Ware", value="Hypermesh Link", character=unmet)
    await do(gm, "hypermesh join", mesh="Lantern", character=unmet)
    await do(gm, "gm effect", name="Rage", modifier=10, who=unmet, lasts="1 hour")
    await do(gm, "stress add", amount=7, character=unmet)
    await do(gm, "damage take", amount=9, character=unmet)
    await do(gm, "roll", dice="3d6", visibility="blind")
    await do(gm, "gm request", skill="Perceive", visibility="blind")
    for visibility in ("private", "blind"):
        await do(gm, "test", skill="Perceive", character="Echo", visibility=visibility)
    for name in ("Ivo (Alice)", "Echo"):
        blind = {"character": name, "visibility": "blind"}
        await do(gm, "psi infect", strain="Architect", **blind)
        await do(gm, "character set", field="Trait", value="Enemy (Cognite)", **blind)
        await do(
            gm, "gm expose", who=name, strain="Haunting Virus", vector="basilisk hack", certain=True
        )
        assert "The mind is infected" in await (await gm("gm infections", who=name)).press(
            "Next stage"
        )
    await do(gm, "gm expose", who="Ivo (Alice)", strain="Xenomorph", vector="nanoplague")


@pytest.fixture
async def worlds(newcomers):
    """In one, the player types the hidden NPC's name. In the other, their character shares it."""
    gm, alice, bob = newcomers.gm, newcomers.alice, newcomers.bob
    newcomers.rng.free = True
    await do(gm, "gm add", user=gm)
    await bob.bring("Una", **PSI)
    morph = {"model": "Exalt", "ware": ["Hypermesh Link"], "damage": 3}
    await alice.bring("Ivo", skills={"Guns": 60}, gear=["Medium Pistol"], morph=morph, **PSI)
    await do(alice, "fork create", name="Echo")
    await do(alice, "hypermesh join", mesh="Chorus")
    return await worlds_of(
        newcomers,
        partial(evening, newcomers, "Lantern", 0, plots=False),
        partial(evening, newcomers, "Ivo", 1, plots=True),
    )


async def test_no_command_button_or_suggestion_tells_a_player_the_two_apart(newcomers, worlds):
    sweep = Sweep(newcomers.alice, newcomers.bob)
    one, other = [await sweep.survey(world, "Lantern", ALIAS) for world in worlds]
    found = differences(one, other)
    assert not found, "\n\n".join(f"{tried}\n{lines}" for tried, lines in found.items())
    assert [tried for tried, shown in one.items() if TELLING.search(shown)] == []
    assert "Those results are for the GMs alone" in one["its buttons"]
    assert ALIAS in one[f"/attack {{'target': '{ALIAS}'}}"]


async def test_the_same_comparison_tells_a_gm_the_two_apart(newcomers, worlds):
    names = {"sheet", "character list", "character export", "history"}
    commands = [command for command in COMMANDS if command.qualified_name in names]
    sweep = Sweep(newcomers.gm, newcomers.bob)
    one, other = [await sweep.survey(world, "Lantern", ALIAS, commands) for world in worlds]
    found = differences(one, other)
    assert all(any(tried.startswith(f"/{name} ") for tried in found) for name in names)
    assert {"the channel", "its buttons"} <= found.keys()
    assert any(tried.endswith(":Lant…") for tried in found)
    assert "Whisperdeep" in one["its buttons"]
