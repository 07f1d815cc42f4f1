"""Start-up, from launching the process to its first answer, and memory at that point. Linux only."""

import re
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.worlds import BUSY, PLAYER
from tests.standin.process import running

BARE = ("tests/benchmarks/bare_bot.py", ())
STARTS = 5


async def _start(discord, folder, script, command, **options):
    began = time.perf_counter()
    async with running(discord, folder, *script) as process:
        await (await discord.command(BUSY, PLAYER.id, command, **options)).wait()
        seconds = time.perf_counter() - began
        status = Path(f"/proc/{process.pid}/status").read_text()  # noqa: ASYNC240
    return seconds, int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


async def rows(discord, folder):
    ours, bare = [], []
    for _ in range(STARTS):
        ours.append(await _start(discord, folder, (), "test", skill="Guns"))
        bare.append(await _start(discord, folder, BARE, "count"))
    (seconds, memory), (bare_seconds, bare_memory) = (
        [*map(median, zip(*s, strict=True))] for s in (ours, bare)
    )
    return [
        (
            "Memory",
            f"{memory:.0f} MiB",
            f"bare: {bare_memory:.0f} MiB",
            f"{memory / bare_memory:.2f}×",
            "1.5×",
        ),
        (
            "Start-up",
            f"{seconds:.2f} s",
            f"bare: {bare_seconds:.2f} s",
            f"{seconds / bare_seconds:.2f}×",
            "2×",
        ),
    ]
