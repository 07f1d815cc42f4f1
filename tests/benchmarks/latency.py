"""From the interaction leaving the stand-in to the response reaching it. The sides take turns."""

import asyncio
from collections import defaultdict
from pathlib import Path
from statistics import median

from tests.benchmarks.worlds import BUSY, GM, PLAYER, start_fight

ROUNDS = 150
FIGHTING, QUIET, HACKED = BUSY + 1, BUSY + 2, BUSY + 3  # Servers with the same two characters.
_PAUSE = 0.01  # So that one bot's follow-ups are not timed as part of the next command.
_TEST = "`/test`"
_SUGGESTED = {
    "Autocomplete, 500 characters": ("sheet", "character", "sa"),
    "Autocomplete, all gear": ("gear add", "item", "me"),
    "Autocomplete, the gear shop": ("gear shop", "item", "me"),
}


async def timed(sending):
    exchange = await (await sending).wait()
    await asyncio.sleep(_PAUSE)
    return exchange


async def _run(discord, person, path, server=BUSY, /, **options):
    exchange = await timed(discord.command(server, person.id, path, **options))
    assert not exchange.text or '"title"' in exchange.text, f"/{path}: {exchange.text}"
    return exchange


async def _round(discord, number):
    """One of each command, with whatever it takes to make the next round the same."""
    yield _TEST, await _run(discord, PLAYER, "test", skill="Guns")
    yield "`/me`", await _run(discord, PLAYER, "me")
    for name, asked in _SUGGESTED.items():
        suggested = await timed(discord.autocomplete(BUSY, GM.id, *asked))
        assert suggested.response["data"]["choices"]
        yield name, suggested
    if number % 5:
        return
    await _run(discord, GM, "fork create", name=f"Fork {number}")
    forecast = await _run(discord, GM, "merge fork", fork=f"Fork {number}")
    yield "The Merge button", await timed(discord.press(forecast, "Merge"))
    yield "`/attack`", await _run(discord, GM, "attack", target="Dummy", weapon="Medium Pistol")
    await _run(discord, GM, "reload")
    for who, fields in (("Dummy", ("Damage", "Wounds")), ("Shrike", ("Stress", "Traumas"))):
        for field in fields:
            await _run(discord, GM, "character set", field=field, value="0", character=who)
    server = HACKED + number // 5  # Or each move would redraw the cards of all the earlier hacks.
    await _run(discord, GM, "character sample", server, name="Whisper")
    await _run(discord, GM, "hack system", server, name="Vault", firewall=10)
    card = await _run(discord, GM, "hack intrude", server, system="Vault")
    if move := await discord.choose(card):
        yield "A hacking move", await move.wait()
        await asyncio.sleep(_PAUSE)


def cpu_seconds(host):
    """The time that the bot's threads have spent on a core. Linux only."""
    threads = Path(f"/proc/{host.processes[-1].process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


async def _beside_a_tracker(host, rounds):
    """By CPU time, since a tracker is redrawn after the response."""
    spent = defaultdict(float)
    await start_fight(host.discord, FIGHTING, 20)
    for server in (FIGHTING, QUIET) * rounds:
        before = cpu_seconds(host)
        await _run(host.discord, PLAYER, "test", server, skill="Guns")
        await asyncio.sleep(2 * _PAUSE)
        spent[server] += (cpu_seconds(host) - before) * 1000 / rounds
    return _row("`/test` beside a tracker of 22, CPU", spent[FIGHTING], "none", spent[QUIET], 1.3)


def _row(name, ours, what, other, target):
    return name, f"{ours:.1f} ms", f"{what}: {other:.1f} ms", f"{ours / other:.2f}×", f"{target}×"


async def rows(small, large, bare, share):
    times, rounds = defaultdict(list), max(10, int(ROUNDS * share))
    for discord in (small.discord, large.discord):
        await _run(discord, GM, "npc create", name="Dummy", durability=80, threat=0)
    for number in range(rounds):
        for host in (small, large):
            async for name, exchange in _round(host.discord, number):
                times[host, name].append(exchange.seconds)
        counted = await timed(bare.discord.command(BUSY, PLAYER.id, "count"))
        times[bare, ""].append(counted.seconds)
    ms = {key: median(seconds) * 1000 for key, seconds in times.items()}
    commands = [name for host, name in ms if host is small and name not in _SUGGESTED]
    return [
        await _beside_a_tracker(small, rounds),
        *(_row(n, ms[small, n], "bare", ms[bare, ""], 1.5 if n == _TEST else 3) for n in commands),
        *(_row(n, ms[large, n], "bare", ms[bare, ""], 1) for n in _SUGGESTED),
        *(
            _row(f"{n}, 10× the data", ms[large, n], "1×", ms[small, n], 1.2)
            for n in commands
            if (large, n) in ms
        ),
    ]
