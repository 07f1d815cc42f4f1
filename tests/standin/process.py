"""The real `ep2bot run`, as a process of its own, connected to the stand-in."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
TOKEN = "stand-in.token.not-a-real-one"


async def start(discord, folder, script="bot.py", arguments=("run",)):
    """Start the bot in a folder, which gets its database and, in log.txt, all that it prints."""
    discord.connected.clear()
    with (folder / "log.txt").open("ab") as log:
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.standin.launch", discord.url, ROOT / script, *arguments),
            cwd=folder,
            env=os.environ | {"DISCORD_TOKEN": TOKEN, "PYTHONPATH": str(ROOT)},
            stdout=log,
            stderr=log,
        )


@asynccontextmanager
async def running(discord, folder, *script):
    """The bot's process, once it has connected. It is stopped afterwards, if it still runs."""
    process = await start(discord, folder, *script)
    try:
        async with asyncio.timeout(60):
            await discord.connected.wait()
        yield process
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()
