"""Makes the bot's own pictures for docs/images, by playing in the simulator."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
import simcord

from bot import create_bot
from tests.support.asyncs import awaken
from tests.support.playing import Group
from tests.support.scripted import ScriptedRng

IMAGES = Path(__file__).parents[2] / "docs" / "images"
FORKS = (
    ("Archivist", "Sava", "5 months"),
    ("Courier", "Sava", "3 weeks"),
    ("Night Shift", "Courier", "10 days"),
    ("Scout", "Sava", "4 days"),
    ("Decoy", "Scout", "9 hours"),
)
LINKS = ("Hex Whisper", "Hex Moth", "Whisper Moth", "Moth Vesper", "Vesper Ash", "Hex Lumen")


async def scenes(group):
    """Each picture's name, and the message that it is attached to."""
    gm, alice = group.gm, group.alice
    await gm("gm add", user=gm)
    await alice("character sample", name="Sava")
    await alice("fork store", name="Spring")
    for name, parent, wait in FORKS:
        await alice("fork create", name=name, character=parent)
        await gm("clock advance", by=wait)
    yield "fork-tree", await alice("fork tree", character="Sava")
    yield "merge-odds", await alice("merge fork", fork="Scout", surgeon_skill=80)
    await alice("morph kill", character="Sava")
    await gm("morph grant", character="Sava", morph="Fury")
    waking = await alice("morph resleeve", morph="Fury", character="Sava")
    await (await waking.choose("From Spring")).press("Resleeve", dice=[10, 10])
    yield "printed", await alice("character print", character="Sava")

    for name in dict.fromkeys(" ".join(LINKS).split()):
        await awaken(gm, name, "Swarm Mind", "Swarm Aid")
    for one, other in map(str.split, LINKS):
        await gm("swarm link", character=one, other=other)
    yield "swarm-web", await gm("swarm status", character="Hex")


async def main(scratch):
    rng = ScriptedRng()
    bot = create_bot(scratch / "game.db", rng=rng)
    try:
        async with simcord.run(bot, shard_count=1) as env:
            async for name, seen in scenes(Group(env, bot.database_file, rng)):
                (file,), path = seen.messages[-1].attachments, IMAGES / f"{name}.png"
                if file.filename.endswith(".pdf"):
                    page = pypdfium2.PdfDocument(await file.read())[0]
                    page.render(scale=1.5).to_pil().quantize(96, method=1).save(path, optimize=True)
                else:
                    path.write_bytes(await file.read())
    finally:
        await bot.close()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
