"""Prints the tables of docs/performance.md. Name parts to run only those."""

import argparse
import asyncio
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import dice, fight, footprint, growth, isolation, latency, load
from tests.benchmarks.worlds import Size, build
from tests.standin.process import hosting
from tests.standin.server import StandIn

USUAL, TENFOLD = Size(1_000, 50, 10_000), Size(10_000, 500, 100_000)
LIMITS = Size(2, 1_000, 50_000)
TIMED = ("isolation", "latency", "load", "footprint", "storage", "dice", "growth")
PARTS = (*TIMED, "fight")  # The last counts messages, which is slow and the same on any machine.


def show(*rows):
    sys.stdout.writelines(f"| {' | '.join(row)} |\n" for row in rows)
    sys.stdout.flush()


async def world(stack, size):
    """A host with a database of that size, and a stand-in with servers to match."""
    folder = Path(stack.enter_context(TemporaryDirectory()))
    host = await stack.enter_async_context(hosting(StandIn(size.guilds), folder))
    host.configure("commands_per_minute: 1000000")  # Two people type every command here.
    await build(host.database, size)
    return host


async def connected(stack, size, script="bot.py"):
    host = await world(stack, size)
    run = await host.connect(script)
    if script == "bot.py":
        await run.line_with("Ready as")  # Until then it is still taking in its servers.
    return host


async def measure(part, stack, share):
    usual = USUAL.scaled(share)
    if part == "dice":
        return dice.rows()
    if part in ("fight", "growth"):
        return await (growth.rows(share) if part == "growth" else fight.rows())
    if part == "latency":
        bare = await connected(stack, usual, footprint.BARE)
        hosts = await connected(stack, usual), await connected(stack, TENFOLD.scaled(share))
        return await latency.rows(*hosts, bare, share)
    if part == "footprint":
        return await footprint.rows(await world(stack, usual), share)
    if part == "isolation":
        return await isolation.rows(await connected(stack, LIMITS.scaled(share)))
    if part == "load":
        bare = await connected(stack, usual, footprint.BARE)
        return await load.rows(await connected(stack, usual), bare, share)
    return [await load.storage_row(await connected(stack, usual), share)]


async def main(parts, share):
    show(("What", "ep2bot", "Beside", "Result", "Target"), ("---",) * 5)
    for part in parts:
        async with AsyncExitStack() as stack:
            show(*await measure(part, stack, share))


parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
parser.add_argument("parts", nargs="*", help=f"of: {', '.join(PARTS)}")
parser.add_argument("--trial", action="store_true", help="a twentieth of the size, to try it out")
options = parser.parse_args()
if set(options.parts) - set(PARTS):
    parser.error(f"the parts are: {', '.join(PARTS)}")
asyncio.run(main(options.parts or TIMED, 0.05 if options.trial else 1))
