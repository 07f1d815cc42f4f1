"""Makes docs/images by playing in the simulator. It needs Chromium on the PATH."""

import asyncio
import functools
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import simcord
from playwright.async_api import BrowserType

from bot import create_bot
from tests.support.playing import Group
from tests.support.scripted import ScriptedRng

IMAGES = Path(__file__).parents[2] / "docs" / "images"
PHONE = (420, 1600)
TERMS = ["backups", "resources", "favors", "sharing"]


async def scenes(group):
    """Each picture's name, and the messages of which it shows the last."""
    gm, alice, bob, cara = group.gm, group.alice, group.bob, group.cara
    await gm("gm add", user=gm)
    for player, name in ((alice, "Sava"), (bob, "Hex"), (cara, "Whisper")):
        await player("character sample", name=name)
    yield "me", await alice("me")
    yield "sheet", await alice("sheet")
    yield "test", await alice("test", 71, skill="Infiltrate", modifier=-10)
    yield "stress", await cara("stress test", 98, 6, sv="1d6+2/half")

    await alice("fork create", name="Sava Two")
    await gm("clock advance", by="2 weeks")
    forecast = await alice("merge fork", fork="Sava Two")
    yield "forecast", forecast
    yield "merge", await forecast.press("Merge", dice=[21, 4])

    for player in (bob, cara):
        await player("character set", field="Strain", value="Swarm")
        for sleight in ("Swarm Mind", "Swarm Aid"):
            await player("character set", field="Sleight", value=sleight)
    yield "swarm", await (await bob("swarm link", other="Whisper")).press("Agree", by=cara)

    await gm("npc create", name="Guard", count=2, threat=0)
    yield "screen", await gm("gm screen")
    await gm("initiative start")
    await gm("initiative add", 5, 2, 4, who="party")
    await gm("initiative add", 3, who="Guard")
    await gm("initiative next")
    yield "attack", await alice("attack", 68, 45, 7, 9, 3, 5, 80, target="Guard 1", distance=8)
    yield "tracker", await gm("initiative show")

    await alice("gear add", item="MRDR, RAP Ammo, Silencer, Gas Grenades (CR Gas), Specs, Twitch")
    await alice("gear stash", item="Twitch", quantity=2)
    await alice("gear use", item="RAP Ammo")
    yield "inventory", await alice("gear list")

    await gm("initiative end")
    await alice("character sample", name="Qi")
    await gm("hack system", name="Vault", device="server", countermeasures="backup, trace")
    hack = await alice("hack intrude", 67, 23, system="Vault")
    hack = await hack.choose("Loop a sensor", dice=[31, 85, 47, 98])
    hack = await hack.choose("Open a secured door", dice=[12, 51, 4, 3, 1])
    yield "hack", hack
    yield "hack-truth", await hack.press("GM", by=gm)
    form = await gm("mission start")
    board = await form.fill(place="Titan", limits="Railguns, Reaper", provisos=TERMS)
    await board.press("Ready as I am", by=cara)
    shop = await (await bob("gear shop")).choose("Firearms")
    yield "shop", await (await shop.press("Type")).fill(items="Soldier pack, Specs blueprint")
    yield "mission", await board.press("Ready as I am", by=alice)


async def main(scratch):
    rng = ScriptedRng()
    bot = create_bot(scratch / "game.db", rng=rng)
    try:
        async with simcord.run(bot, shard_count=1) as env:
            env.backend.bot_user.name = "ep2bot"
            async for name, seen in scenes(Group(env, bot.database_file, rng)):
                assert not seen.refused, seen
                viewer = seen.person.member
                async with env.preview(seen.channel, viewers=[viewer]) as preview:
                    await preview.screenshot(
                        IMAGES / f"{name}.png",
                        viewer=viewer,
                        target=seen.messages[-1],
                        viewport=PHONE,
                        allow_incomplete=True,
                    )
    finally:
        await bot.close()


if __name__ == "__main__":
    chromium = shutil.which("chromium") or sys.exit("Install Chromium, and put it on the PATH.")
    # The simulator has no setting for the browser's path.
    launch = functools.partialmethod(BrowserType.launch, executable_path=chromium)
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as temporary, mock.patch.object(BrowserType, "launch", launch):
        asyncio.run(main(Path(temporary)))
