"""Mixed commands at a steady rate across many servers, sent without waiting for answers."""

import asyncio
import random
import time
from statistics import median

from tests.benchmarks.worlds import GM, PLAYER

RATE, SECONDS = 200, 60
MIX = {
    (PLAYER.id, "test", (("skill", "Guns"),)): 40,
    (PLAYER.id, "roll", (("dice", "2d10+3"),)): 25,
    (PLAYER.id, "sheet", ()): 10,
    (PLAYER.id, "stress test", (("sv", "1d6"),)): 10,
    (PLAYER.id, "damage take", (("amount", 3),)): 5,
    (PLAYER.id, "recharge short", ()): 5,
    (GM.id, "clock advance", (("by", "1 hour"),)): 5,
}


async def row(discord):
    chooser, start, exchanges = random.Random(0), time.perf_counter(), []
    for number, (user, path, options) in enumerate(
        chooser.choices([*MIX], [*MIX.values()], k=RATE * SECONDS)
    ):
        await asyncio.sleep(start + number / RATE - time.perf_counter())
        exchanges.append(
            await discord.command(chooser.choice(discord.guilds), user, path, **dict(options))
        )
    for exchange in exchanges:
        await exchange.wait(120)
    # A deferred command has been acknowledged, but its answer is later than that.
    late = sum(e.seconds > 1 or e.response["type"] != 4 for e in exchanges)
    seconds = [exchange.seconds for exchange in exchanges]
    return (
        f"{RATE} mixed commands a second, {len(discord.guilds):,} servers, {SECONDS} s",
        f"median {median(seconds) * 1000:.0f} ms, slowest {max(seconds) * 1000:.0f} ms",
        "",
        f"{late} of {len(exchanges):,} over 1 s",
        "none",
    )
