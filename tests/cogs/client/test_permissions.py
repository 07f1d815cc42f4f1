"""A description ends by saying who may use the command, if not everyone may."""

import re

import pytest

from tests.support.sweeping import FAMILIES, Sweep, World

REFUSALS = {
    "(GM).": "Only a GM can",
    "(Manage Server).": "That takes the Manage Server permission",
    "(GM or Manage Server).": "Manage Server",
}
ANY_REFUSAL = re.compile("Only a GM can|That takes the Manage Server")


@pytest.mark.parametrize("family", FAMILIES)
async def test_a_player_is_refused_exactly_the_marked_commands(newcomers, family):
    gm, alice = newcomers.gm, newcomers.alice
    await gm("gm add", user=gm)
    await alice.bring("Ivo")
    sweep, world = Sweep(alice, newcomers.bob), World(newcomers)
    for command in FAMILIES[family]:
        shown = await sweep.run(world, command, await sweep.plain_options(world, command), depth=0)
        mark = next((mark for mark in REFUSALS if command.description.endswith(mark)), None)
        assert REFUSALS[mark] in shown if mark else not ANY_REFUSAL.search(shown), (
            f"/{command.qualified_name}: {shown}"
        )
