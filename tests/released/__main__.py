"""Stores what this release makes, for every later one to open: python -m tests.released NAME."""

import asyncio
import gzip
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot import create_bot
from tests.released.interface import interface
from tests.released.stored_names import record
from tests.support.playing import Group, components_of
from tests.support.publishing import fix_ids
from tests.support.scripted import ScriptedRng
from tests.support.sweeping import COMMANDS, Sweep, World

# These would take away what the others have made.
_LEFT_OUT = ("erase", "campaign", "undo", "gm remove", "character give", "initiative end")
_PSI = {
    "traits": ["Psi 2"],
    "psi": {"strain": "Swarm", "sleights": ["Swarm Mind", "Swarm Aid", "Psychic Stab"]},
}


class Onward(World):
    """A world that keeps what is done in it."""

    def restore(self):
        pass


async def play(group):
    """An evening that touches every command. It ends on a missed shot that Ivo can flip."""
    gm, alice, bob = group.gm, group.alice, group.bob
    group.rng.free = True
    await gm("gm add", user=gm)
    await bob.bring("Una", **_PSI)
    await gm("character sample", name="Sava")
    await gm("fork create", name="Sava Two")
    await gm.bring("Kit", morph={"model": "Exalt", "ware": ["Hypermesh Link"]}, **_PSI)
    await gm("npc create", name="Lantern", alias="A stranger")
    sweep, world = Sweep(gm, bob), Onward(group)
    for command in COMMANDS:
        if not (command.qualified_name.startswith(_LEFT_OUT) or command.name == "delete"):
            await gm("character use", character="Kit")
            options = await sweep.plain_options(world, command)
            assert "Something went wrong" not in await sweep.run(world, command, options, depth=1)
    await gm("roll", 17, dice="1d20", label="A secret", visibility="blind")
    await alice.bring("Ivo", skills={"Guns": 60}, morph={"model": "Flat", "pools": {"vigor": 1}})
    missed = await alice("test", 61, skill="Guns")
    return components_of(missed.messages[0], discord.Button)[0].custom_id


async def attached(seen):
    return await seen.messages[0].attachments[0].read()


async def store(folder, scratch):
    rng = ScriptedRng()
    bot = create_bot(scratch / "game.db", rng=rng)
    try:
        async with simcord.run(bot, shard_count=1) as env:
            fix_ids(env)
            group = Group(env, bot.database_file, rng)
            flip = await play(group)
            sheets = {
                name: (await attached(await group.gm("character export", character=name))).decode()
                for name in ("Ivo", "Kit", "Sava", "Sava Two", "Una")
            }
            campaign = await attached(await group.gm("campaign export"))
            group.sql(f"VACUUM INTO '{scratch / 'copy.db'}'")
    finally:
        await bot.close()
    kept = {"flip": flip, "sheets": sheets, "interface": interface()}
    folder.mkdir()
    for name, content in {
        "ep2bot.db": (scratch / "copy.db").read_bytes(),
        "campaign.json": campaign,
        "kept.json": json.dumps(kept).encode(),
    }.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))
    record(folder)


with TemporaryDirectory() as temporary:
    asyncio.run(store(Path(__file__).with_name(sys.argv[1]), Path(temporary)))
