"""Start-up, from the launch to the first answer, and memory at that point. Linux only."""

import re
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.worlds import BUSY, PLAYER

BARE = "tests/benchmarks/bare_bot.py"
STARTS = 7


def mebibytes(host):
    status = Path(f"/proc/{host.processes[-1].process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


async def _start(host, script, command, **options):
    began = time.perf_counter()
    run = await host.connect(script)
    await host.discord.answer(BUSY, PLAYER.id, command, **options)
    seconds = time.perf_counter() - began
    memory = mebibytes(host)
    await run.kill()
    return seconds, memory


async def rows(host, share):
    ours, bare = [], []
    for _ in range(max(3, int(STARTS * share))):
        ours.append(await _start(host, "bot.py", "test", skill="Guns"))
        bare.append(await _start(host, BARE, "count"))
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
