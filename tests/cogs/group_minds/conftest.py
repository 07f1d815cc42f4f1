import itertools

import pytest
from msgspec.structs import replace

from data.store.unit_of_work import Request
from rules.cast.finding import find_ego
from rules.engine.people import Person


@pytest.fixture
def backstage(group):
    """Runs a rule as the GM, for what no command sets up or shows."""
    numbers = itertools.count(10**6)

    async def run(rule, *, keep=False):
        gm = Person(group.gm.member.id, "GM")
        request = Request(next(numbers), group.guild.id, (group.channel.id,), gm, "/backstage")
        game = group.env.bot.runner.game
        return await (game.act if keep else game.look)(request, rule)

    return run


@pytest.fixture
def npc(gm, backstage):
    """Brings an NPC, which is hidden if it has an alias."""

    async def bring(name, alias="", **sheet):
        async def disown(table):
            table.store.put(replace(await find_ego(table, name), owner=None, alias=alias))

        await gm.bring(name, **sheet)
        await backstage(disown, keep=True)

    return bring


@pytest.fixture
def wired():
    """A flat, which has no pools of its own, with the ware."""
    return {"model": "Flat", "ware": ["Hypermesh Link"]}


@pytest.fixture
async def chorus(alice, bob, cara, wired):
    """Sava and Hex are at ease in the mesh Chorus. Io is outside it."""
    await alice.bring("Sava", morph=wired, skills={"Guns": 30, "Deceive": 40})
    await bob.bring("Hex", morph=wired, skills={"Guns": 70, "Kinesics": 50})
    await cara.bring("Io", morph=wired, skills={"Guns": 60, "Kinesics": 60})
    for player in (alice, bob):
        await player("hypermesh join", 20, mesh="Chorus")
