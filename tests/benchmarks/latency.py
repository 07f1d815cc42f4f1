"""From the interaction leaving the stand-in to the response reaching it. The sides take turns."""

import asyncio
from collections import defaultdict
from statistics import median

from tests.benchmarks.worlds import BUSY, GM, PLAYER

ROUNDS = 300
_PAUSE = 0.01  # So that one bot's follow-ups are not timed as part of the next command.


async def timed(sending):
    exchange = await (await sending).wait()
    await asyncio.sleep(_PAUSE)
    return exchange


async def _round(discord, number):
    """One of each command, with whatever it takes to make the next round the same."""

    async def run(person, path, **options):
        exchange = await timed(discord.command(BUSY, person.id, path, **options))
        assert '"title"' in exchange.text, f"/{path} was refused: {exchange.text}"
        return exchange

    yield "`/test`", await run(PLAYER, "test", skill="Guns")
    suggested = await timed(discord.autocomplete(BUSY, GM.id, "sheet", "character", "sa"))
    assert suggested.response["data"]["choices"]
    yield "Autocomplete", suggested
    if number % 5 == 0:
        await run(GM, "fork create", name=f"Fork {number}")
        forecast = await run(GM, "merge fork", fork=f"Fork {number}")
        yield "`/merge fork`, its forecast", forecast
        yield "`/merge fork`, its Merge button", await timed(discord.press(forecast, "Merge"))
        yield "`/attack`", await run(GM, "attack", target="Guard", weapon="Medium Pistol")
        await run(GM, "reload")
        for who, fields in (("Guard", ("Damage", "Wounds")), ("Shrike", ("Stress", "Traumas"))):
            for field in fields:
                await run(GM, "character set", field=field, value="0", character=who)


async def rows(small, large, bare):
    times = defaultdict(list)
    for discord in (small, large):
        await discord.answer(BUSY, GM.id, "npc create", name="Guard", durability=80, threat=0)
    for number in range(ROUNDS):
        for discord in (small, large):
            async for name, exchange in _round(discord, number):
                times[discord, name].append(exchange.seconds)
        times[bare, ""].append((await timed(bare.command(BUSY, PLAYER.id, "count"))).seconds)
    ms = {key: median(seconds) * 1000 for key, seconds in times.items()}

    def row(name, ours, what, other, target):
        return (
            name,
            f"{ours:.1f} ms",
            f"{what}: {other:.1f} ms",
            f"{ours / other:.2f}×",
            f"{target}×",
        )

    commands = [name for discord, name in ms if discord is small and name != "Autocomplete"]
    return [
        *(
            row(n, ms[small, n], "bare", ms[bare, ""], 1.5 if n == "`/test`" else 3)
            for n in commands
        ),
        *(row(f"{n}, 10× the data", ms[large, n], "1×", ms[small, n], 1.2) for n in commands),
        row("Autocomplete, 500 characters", ms[large, "Autocomplete"], "bare", ms[bare, ""], 1),
    ]
