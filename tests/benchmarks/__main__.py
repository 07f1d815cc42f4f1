"""Prints the table of docs/performance.md. Name parts to run only those."""

import asyncio
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import dice, fight, footprint, latency, load
from tests.benchmarks.worlds import Size, build
from tests.standin.process import hosting
from tests.standin.server import StandIn

SMALL, LARGE = Size(1_000, 50, 10_000), Size(10_000, 500, 100_000)
PARTS = ("dice", "fight", "latency", "load", "footprint")


def show(*rows):
    sys.stdout.writelines(f"| {' | '.join(row)} |\n" for row in rows)
    sys.stdout.flush()


async def world(stack, size):
    """A host with a database of that size, and a stand-in with servers to match."""
    folder = Path(stack.enter_context(TemporaryDirectory()))
    host = await stack.enter_async_context(hosting(StandIn(size.guilds), folder))
    host.configure("commands_per_minute: 100000")  # Two people type every command here.
    await build(host.database, size)
    return host


async def connected(stack, size, script="bot.py"):
    host = await world(stack, size)
    await host.connect(script)
    await asyncio.sleep(5)  # It is still taking in its servers.
    return host.discord


async def measure(part, stack):
    if part == "dice":
        return dice.rows()
    if part == "fight":
        return await fight.rows()
    if part == "footprint":
        return await footprint.rows(await world(stack, SMALL))
    small = await connected(stack, SMALL)
    if part == "load":
        return [await load.row(small)]
    return await latency.rows(
        small, await connected(stack, LARGE), await connected(stack, SMALL, footprint.BARE)
    )


async def main():
    show(("What", "ep2bot", "Beside", "Result", "Target"), ("---",) * 5)
    for part in sys.argv[1:] or PARTS:
        if part not in PARTS:
            sys.exit(f"The parts are: {', '.join(PARTS)}")
        async with AsyncExitStack() as stack:
            show(*await measure(part, stack))


asyncio.run(main())
