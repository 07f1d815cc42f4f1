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


@pytest.fixture
async def _in_the_thick_of_it(group, gm, alice, bob, cara):
    """Asyncs, forks, a hypermesh, drones, drugs, a hack and a fight, for commands to work on."""
    group.rng.free = True
    sheet = {
        "ego_flex": 2,
        "skills": {"Guns": 60, "Fray": 50, "Infosec": 70, "Psi": 60},
        "rep": {"i-rep": 60},
        "gear": ["Medium Pistol", "Knife", "Guardian Angel", "MRDR x5", "Fake Ego ID"],
        "morph": {"model": "Exalt", "ware": ["Hypermesh Link", "Ghostrider Module"]},
    }
    psi = {"strain": "Swarm", "sleights": ["Psychic Stab", "Swarm Mind"]}
    await alice.bring("Ivo", traits=["Psi 2", "Resources 2"], psi=psi, **sheet)
    await bob.bring("Una", **sheet)
    steps = [
        (cara, "character sample", {"name": "Qi"}),
        (alice, "fork create", {"name": "Ivo Two"}),
        (alice, "hypermesh join", {"mesh": "Choir", "character": "Ivo"}),
        (bob, "hypermesh join", {"mesh": "Choir"}),
        (bob, "backup", {}),
        (bob, "drone deploy", {"name": "Guardian Angel"}),
        (gm, "npc sample", {"sample": "Headhunter", "count": 2}),
        (gm, "npc create", {"name": "Shade", "hidden": True, "alias": "A stranger"}),
        (gm, "hack system", {"name": "Vault"}),
        (bob, "hack intrude", {"system": "Vault"}),
        (gm, "initiative start", {}),
        (gm, "initiative add", {"who": "everyone"}),
    ]
    for person, command, options in steps:
        seen = await person(command, **options)
        assert not seen.refused, seen
    await seen.press("Begin")


@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
@pytest.mark.usefixtures("_in_the_thick_of_it")
async def test_random_play_breaks_nothing_and_undoes_to_the_start(group, seed, tmp_path):
    wander = Wander(group, seed)
    try:
        for _ in range(ROUNDS):
            await wander.through(UNDOABLE)
        played = World(group)
        await wander.through(FINAL, remember=False)
        played.restore()
    finally:
        (tmp_path / "trail.txt").write_text("\n".join(wander.trail))
    assert len(wander.done) > len(COMMANDS) / 2, "Too much was refused for this to prove anything"
    assert wander.forms
