"""Mixed commands at a steady rate across many servers, sent without waiting for answers."""

import asyncio
import random
import time
from functools import partial
from itertools import cycle, islice

from tests.benchmarks.footprint import mebibytes
from tests.benchmarks.latency import cpu_seconds
from tests.benchmarks.worlds import GM, PLAYER, start_fight

RATE, SECONDS = 500, 20
LOWER_RATES = 100, 150, 200, 300, 400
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


async def _commands(discord, servers):
    """Start a fight on every tenth server, and draw commands without end."""
    chooser, fighting = random.Random(0), set(servers[1::10])
    for server in fighting:
        await start_fight(discord, server, 5)

    def draw():
        server = chooser.choice(servers)
        mix = IN_A_FIGHT if server in fighting else MIX
        ((user, path, options),) = chooser.choices([*mix], [*mix.values()])
        return partial(discord.command, server, user, path, **dict(options))

    return iter(draw, None)


async def storage_row(host, share):
    """The file's growth, indexes and all, for each action that the journal took."""

    def held():
        return host.sql(
            """SELECT (page_count - freelist_count) * page_size,
                      (SELECT count(*) FROM journal WHERE state != 'aside')
               FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        )[0]

    count = max(400, int(STORED * share))
    commands = await _commands(host.discord, host.discord.guilds[1:11])
    size, actions = held()
    for send in islice(commands, count):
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


async def _at(rate, host, commands, share):
    """Each command's wait for its first message, and the bot's CPU time for each, in ms."""
    start, cpu, waits = time.perf_counter(), cpu_seconds(host), []
    for number in range(int(rate * SECONDS * share)):
        await asyncio.sleep(start + number / rate - time.perf_counter())
        waits.append(asyncio.create_task(_wait_for(await next(commands)())))
    waited = await asyncio.gather(*waits)
    spent = cpu
    while cpu_seconds(host) - spent > 0.01:  # Until its follow-ups and edits have gone too.
        spent = cpu_seconds(host)
        await asyncio.sleep(0.2)
    return waited, (spent - cpu) / len(waited) * 1000


async def _wait_for(exchange):
    """A deferred command has been acknowledged, but its answer is later than that."""
    await exchange.until(lambda: exchange.text, 300)
    return (time.perf_counter() - exchange.sent_at) * 1000


async def _most_held(host, commands, share):
    held = "none"
    for rate in (*LOWER_RATES, RATE):
        waited, cpu = await _at(rate, host, commands, share / 2)
        if max(waited) > 1000:
            break
        held = f"{rate}, at {cpu:.1f} ms of CPU each, in {mebibytes(host):.0f} MiB"
    return held


async def rows(host, bare, share):
    servers = host.discord.guilds
    mixed = await _commands(host.discord, servers)
    counts = (partial(bare.discord.command, s, PLAYER.id, "count") for s in cycle(servers))
    held, bare_held = await _most_held(host, mixed, share), await _most_held(bare, counts, share)
    (ours, _), (others, _) = (
        await _at(RATE, host, mixed, share),
        await _at(RATE, bare, counts, share),
    )
    return [
        (
            f"{RATE} mixed commands a second, {len(servers):,} servers, a tenth in fights",
            f"slowest {max(ours) / 1000:.1f} s",
            f"bare: {max(others) / 1000:.1f} s",
            f"{sum(ms > 1000 for ms in ours):,} of {len(ours):,} over 1 s",
            "none",
        ),
        ("The most a second with none over 1 s", held, f"bare: {bare_held}", "", ""),
    ]
