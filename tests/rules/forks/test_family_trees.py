import json
import random
from contextlib import suppress

import pytest

from rules.core.base.refusal import Refusal
from rules.identity.forks.tree import Branch
from rules.identity.forks.uniting import Merged
from tests.support.moves import activate, advance, back_up, fork


async def documents(group, kind):
    rows = await group.fetch("SELECT kind, id, body FROM documents")
    return {key: json.loads(body) for found, key, body in rows if found == kind}


def assert_valid(egos, morphs):
    (root,) = (ego_id for ego_id, ego in egos.items() if "lineage" not in ego)
    for ego in egos.values():
        state, line = ego.get("state", "active"), [ego]
        while "lineage" in line[-1]:
            assert line[-1]["lineage"]["family"] == root
            line.append(egos[line[-1]["lineage"]["parent"]])
            assert len(line) <= len(egos), "a cycle"
        if state in ("active", "stored") and len(line) > 1:
            assert line[1].get("state") != "merged"
        if state != "deleted":
            assert (ego.get("morph_id") in morphs) == (state == "active")
        if state == "merged":
            assert ego["merged_into"] in egos
    sleeves = [ego["morph_id"] for ego in egos.values() if "morph_id" in ego]
    assert len(sleeves) == len(set(sleeves))


@pytest.mark.parametrize("seed", range(6))
async def test_any_run_of_fork_store_activate_and_merge_leaves_a_valid_tree(
    group, gm, alice, merge, put_away, tree, seed
):
    chooser, group.rng.free = random.Random(seed), True
    await alice.bring("Ivo", aptitudes={"wil": 30})
    merges, egos = 0, await documents(group, "Ego")
    for step in range(40):
        running = sorted(ego["name"] for ego in egos.values() if "state" not in ego)
        one, other = chooser.choice(running), chooser.choice(running)
        anyone = chooser.choice(sorted(ego["name"] for ego in egos.values()))
        name = f"Fork {step}"
        with suppress(Refusal):
            match chooser.randrange(8):
                case 0 | 1:
                    await alice(fork, name, anyone)
                case 2 if chooser.choice([True, False]):
                    await alice.acts(put_away, character=one)
                case 2:
                    await alice(back_up, name, one)
                case 3:
                    await alice(activate, anyone, name)
                case 4:
                    await gm(advance, f"{chooser.randint(1, 60)} hours")
                case _:
                    merges += Merged in await merge(fork=one, into=chooser.choice([None, other]))
        egos = await documents(group, "Ego")
        assert_valid(egos, await documents(group, "Morph"))
    assert merges
    shown = {branch.who.name for branch in (await tree(alice, "Ivo")).all(Branch)}
    assert shown == {ego["name"] for ego in egos.values()}
