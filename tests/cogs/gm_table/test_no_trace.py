"""Every command, run by a player at a table full of secrets.

Each try is made twice: before and after the GM does a batch of secret things. The player must be
shown exactly the same both times. The secrets that were there from the start, because they have
a public face, have names and numbers that must never be shown.
"""

import re

import pytest
from discord import AppCommandOptionType

from tests.support.sweeping import COMMANDS, FAMILIES, Sweep, World

ALIAS = "A stranger"
UNMET = "Zyxwell"
TELLING = re.compile(
    r"Lantern|Vorpal|Brainrot|Whisperdeep|\b(437|319|7001)\b|(against|Fray|Perceive|Kinesics) 73\b"
)
PSI = {"traits": ["Psi 2"], "psi": {"strain": "Swarm", "sleights": ["Swarm Mind", "Ego Sense"]}}


@pytest.fixture
async def worlds(newcomers):
    gm, alice, bob = newcomers.gm, newcomers.alice, newcomers.bob
    newcomers.rng.free = True

    async def do(person, command, **options):
        seen = await person(command, **options)
        assert not seen.refused, seen

    await do(gm, "gm add", user=gm)
    await bob.bring("Una", **PSI)
    morph = {"model": "Exalt", "ware": ["Hypermesh Link"], "damage": 3}
    await alice.bring("Ivo", skills={"Guns": 60}, gear=["Medium Pistol"], morph=morph, **PSI)
    await do(alice, "fork create", name="Echo")
    await do(alice, "hypermesh join", mesh="Chorus")

    stats = {"skill": 73, "durability": 437, "armor": "319", "gear": "Vorpal Spoon 2d10 melee"}
    await do(gm, "npc create", name="Lantern", alias=ALIAS, **stats)
    await do(gm, "npc introduce", npc="Lantern")
    await do(gm, "test", skill="Kinesics", character="Lantern", against="Una: Deceive")
    await do(gm, "initiative start")
    await do(gm, "initiative add", who="party, Lantern")
    await do(gm, "initiative next")
    await do(gm, "gm effect", name="Brainrot", modifier=-10, lasts="1 day", secret=True)
    await do(gm, "gm request", skill="Perceive", visibility="sealed")
    await do(gm, "gm request", skill="Fray")
    await do(alice, "roll", dice="1d1+7000", label="Whisperdeep", visibility="blind")
    await do(alice, "character set", field="Notes", value="Trust nobody")
    before = World(newcomers), alice.everything_seen()

    await do(gm, "npc sample", sample="Sava", name=UNMET, alias="A shadow")
    await do(gm, "npc create", name=f"{UNMET} Drone", count=2, hidden=True)
    await do(gm, "fork create", name=f"{UNMET} Junior", character=UNMET)
    await do(gm, "character set", field="Ware", value="Hypermesh Link", character=UNMET)
    await do(gm, "hypermesh join", mesh="Cabal", character=UNMET)
    await do(gm, "gm effect", name="Rage", modifier=10, who=UNMET, lasts="1 hour")
    await do(gm, "stress add", amount=7, character=UNMET)
    await do(gm, "damage take", amount=9, character=UNMET)
    await do(gm, "test", skill="Infiltrate", character=UNMET, visibility="private")
    await do(gm, "character set", field="Durability", value="+40", character="Lantern")
    await do(gm, "npc threat", npc="Lantern", rating=9)
    await do(gm, "roll", dice="3d6", visibility="blind")
    await do(gm, "test", skill="Perceive", character="Ivo", visibility="blind")
    await do(gm, "gm request", skill="Perceive", visibility="blind")
    assert alice.everything_seen() == before[1]
    return before[0], World(newcomers)


async def tries(sweep, worlds, command):
    """What was tried, and what it showed in each world."""
    plain = await sweep.plain_options(worlds[-1], command)
    switches = [p for p in command.parameters if p.type is AppCommandOptionType.boolean]
    variants = [plain, *(plain | {p.display_name: not p.default} for p in switches)]
    for option in command.parameters:
        if option.type is AppCommandOptionType.string and not option.choices:
            names = [UNMET, ALIAS] if option.autocomplete else [UNMET]
            variants += (plain | {option.display_name: name} for name in names)
        for typed in ("", "Lant", "Zyx") if option.autocomplete else ():
            shown = [await sweep.suggestions(w, command, option, typed, plain) for w in worlds]
            yield f"suggestions for {option.display_name}: {typed!r}", shown
    for options in variants:
        yield options, [await sweep.run(world, command, options, depth=1) for world in worlds]


@pytest.mark.parametrize("family", FAMILIES)
async def test_no_command_shows_a_player_a_trace(newcomers, worlds, family):
    sweep = Sweep(newcomers.alice, newcomers.bob)
    for command in FAMILIES[family]:
        async for tried, (before, after) in tries(sweep, worlds, command):
            assert after == before, (command.qualified_name, tried)
            assert not TELLING.search(after), (command.qualified_name, tried)


async def test_no_button_in_the_channel_shows_a_player_a_trace(newcomers, worlds):
    alice = newcomers.alice
    sweep = Sweep(alice, newcomers.bob)
    assert not TELLING.search(alice.everything_seen())
    shown = await sweep.press_all(worlds[-1])
    assert "Those results are for the GMs alone" in shown
    assert not TELLING.search(shown)


async def test_the_same_sweep_finds_the_secrets_for_a_gm(newcomers, worlds):
    sweep = Sweep(newcomers.gm, newcomers.bob)
    assert "Whisperdeep" in await sweep.press_all(worlds[-1])
    for name in ("sheet", "character list", "character export", "pending", "undo"):
        command = next(c for c in COMMANDS if c.qualified_name == name)
        shown = [both async for _, both in tries(sweep, worlds, command)]
        assert any(before != after for before, after in shown), name
        assert any(TELLING.search(after) for _, after in shown), name
