"""The CPU time of every command in the tree, in a campaign and in one ten times its size."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot import create_bot
from rules.play.checks.calling import make_test, read_test
from tests.support import crowds
from tests.support.playing import Group
from tests.support.scripted import ScriptedRng
from tests.support.sweeping import COMMANDS, Sweep, World

WORST, TRIES, TARGET = 8, 3, 12
# Where the first suggestion would not reach all that has grown.
WHOLE = {
    "clock advance": {"by": "1 year"},
    "npc delete": {"npc": "Async"},
    "swarm status": {"character": "Async 1"},
}


async def _crowd(table, times):
    await crowds.swarm(table, 3 * times)
    await crowds.mesh(table, 5 * times)
    await crowds.train(table, await crowds.npcs(table, "Cadet", 15 * times), 12)
    await crowds.npcs(table, "Guard", 4 * times)


async def _test(table):
    await make_test(table, await read_test(table, "Guns"))


async def _campaign(group, times):
    gm = group.gm
    await gm("gm add", user=gm)
    await group.alice("character sample", name="Hex")
    await gm("character sample", name="Sava")
    await group.backstage(lambda table: _crowd(table, times), keep=True)
    for _ in range(50 * times):
        await group.backstage(_test, keep=True)
    await gm("initiative start")
    await gm("initiative add", who="party, Guard")
    await gm("initiative next")
    return World(group)


def _time_answers(runner):
    """A list that gains the CPU time of each answer, without simcord's wait for it."""
    answer, spent = runner._answer, []

    async def timed(*arguments):
        began = time.process_time()
        await answer(*arguments)
        spent.append(time.process_time() - began)

    runner._answer = timed
    return spent


async def _costs(times, commands):
    rng, costs = ScriptedRng(), {}
    rng.free = True
    with TemporaryDirectory() as folder:
        bot = create_bot(Path(folder) / "game.db", rng=rng)
        async with simcord.run(bot, shard_count=1, settle_timeout=120) as env:
            group = Group(env, bot.database_file, rng)
            world, sweep = await _campaign(group, times), Sweep(group.gm, group.bob)
            spent = _time_answers(bot.runner)
            for command in commands:
                name = command.qualified_name
                options = await sweep.plain_options(world, command) | WHOLE.get(name, {})
                spent.clear()
                for _ in range(TRIES):
                    world.restore()
                    rng.seed(1)
                    await group.gm.member.slash(group.channel, name, **options)
                costs[name] = min(spent) * 1000
        await bot.close()
    return costs


async def rows(share):
    every = round(1 / share)
    commands = [c for n, c in enumerate(COMMANDS) if n % every == 0 or c.qualified_name in WHOLE]
    usual, tenfold = await _costs(1, commands), await _costs(10, commands)
    growth = {name: tenfold[name] / usual[name] for name in usual}
    worst = sorted(growth, key=growth.get, reverse=True)[:WORST]
    over = f"{sum(ratio > TARGET for ratio in growth.values())} of {len(growth)} over"
    most = f"at most {growth[worst[0]]:.1f}×"
    return [
        ("Any command at 10× its input, CPU", most, "", over, f"{TARGET}×"),
        *(
            (
                f"`/{n}` at 10×",
                f"{tenfold[n]:.0f} ms",
                f"1×: {usual[n]:.1f} ms",
                f"{growth[n]:.1f}×",
                "",
            )
            for n in worst
        ),
    ]
