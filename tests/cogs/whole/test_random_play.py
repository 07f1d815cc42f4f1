"""Every feature at once, at random. `SEEDS=5-9` plays other games, and `ROUNDS=4` longer ones.

Each step is written to trail.txt, in the test's temporary folder.
"""

import os

import pytest

from tests.support.sweeping import COMMANDS, FAMILIES, World
from tests.support.wandering import Wander

FIRST, _, LAST = os.environ.get("SEEDS", "1").partition("-")
ROUNDS = int(os.environ.get("ROUNDS", "1"))
# These come last: undo does not reach them, or they change who is the GM.
FINAL = [*FAMILIES["erase"], *FAMILIES["campaign"]]
FINAL += [command for command in COMMANDS if command.qualified_name in ("gm add", "gm remove")]
UNDOABLE = [command for command in COMMANDS if command not in FINAL]


@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
@pytest.mark.usefixtures("in_the_thick_of_it")
async def test_random_play_breaks_nothing_and_undoes_to_the_start(group, seed, tmp_path):
    wander, opening = Wander(group, seed), World(group)
    states, standing = dict(group.states), await group.standing()
    try:
        for _ in range(ROUNDS):
            await wander.through(UNDOABLE)
        played, later_states = World(group), group.states
        await wander.through(FINAL, remember=False)
        # Play uses up what some commands need, so those get another chance from the opening.
        for command in UNDOABLE:
            if command.qualified_name not in wander.done:
                opening.restore()
                group.states = dict(states)
                await wander.insist(command)
                await group.unwind(until=standing)
        played.restore()
        group.states = later_states
    finally:
        (tmp_path / "trail.txt").write_text("\n".join(wander.trail))
    refused = {command.qualified_name for command in UNDOABLE} - wander.done
    assert len(refused) < len(UNDOABLE) / 10, "Too much was refused for this to prove anything"
    assert wander.forms
