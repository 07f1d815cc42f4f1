"""Mixed commands at a steady rate across many servers, sent without waiting for answers."""

import asyncio
import random
import time
from functools import partial
from statistics import median

from tests.benchmarks.latency import cpu_seconds
from tests.benchmarks.worlds import GM, PLAYER, start_fight

RATE, SECONDS = 500, 20
STORED = 2_000  # Commands.
MIX = {
    (PLAYER.id, "test", (("skill", "Guns"),)): 40,
    (PLAYER.id, "roll", (("dice", "2d10+3"),)): 25,
    (PLAYER.id, "sheet", ()): 10,
    (PLAYER.id, "stress test", (("sv", "1d6"),)): 10,
    (PLAYER.id, "damage take", (("amount", 3),)): 5,
    (PLAYER.id, "recharge short", ()): 5,
    (GM.id, "clock advance", (("by", "1 hour"),)): 5,
}
IN_A_FIGHT = MIX | {
    (GM.id, "initiative next", ()): 30,
    (GM.id, "attack", (("target", "Guard 1"), ("weapon", "Medium Pistol"))): 20,
}


async def _commands(discord, servers, count):
    """Start a fight on every tenth server, and draw that many commands."""
    chooser, fighting, drawn = random.Random(0), set(servers[1::10]), []
    for server in fighting:
        await start_fight(discord, server, 5)
    for server in chooser.choices(servers, k=count):
        mix = IN_A_FIGHT if server in fighting else MIX
        ((user, path, options),) = chooser.choices([*mix], [*mix.values()])
        drawn.append(partial(discord.command, server, user, path, **dict(options)))
    return drawn


async def storage_row(host, share):
    """The file's growth, indexes and all, for each action that the journal took."""

    def held():
        return host.sql(
            """SELECT (page_count - freelist_count) * page_size,
                      (SELECT count(*) FROM journal WHERE state != 'aside')
               FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        )[0]

    count = max(400, int(STORED * share))
    commands = await _commands(host.discord, host.discord.guilds[1:11], count)
    size, actions = held()
    for send in commands:
        await (await send()).wait()
    size, actions = (now - then for now, then in zip(held(), (size, actions), strict=True))
    result = f"over {actions:,} actions"
    return (
        "Database growth for each action",
        f"{size / actions / 1000:.2f} KB",
        "",
        result,
        "1.5 KB",
    )


async def row(host, share):
    discord, exchanges = host.discord, []
    commands = await _commands(discord, discord.guilds, int(RATE * SECONDS * share))
    start, cpu = time.perf_counter(), cpu_seconds(host)
    for number, send in enumerate(commands):
        await asyncio.sleep(start + number / RATE - time.perf_counter())
        exchanges.append(await send())
    for exchange in exchanges:
        await exchange.wait(120)
    # A deferred command has been acknowledged, but its answer is later than that.
    late = sum(e.seconds > 1 or e.response["type"] != 4 for e in exchanges)
    seconds = [exchange.seconds for exchange in exchanges]
    return (
        f"{RATE} mixed commands a second, {len(discord.guilds):,} servers, a tenth in fights",
        f"median {median(seconds) * 1000:.0f} ms, slowest {max(seconds) * 1000:.0f} ms",
        f"CPU: {(cpu_seconds(host) - cpu) / len(exchanges) * 1000:.1f} ms each",
        f"{late} of {len(exchanges):,} over 1 s",
        "none",
    )
