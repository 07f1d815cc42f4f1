import json
import random

import pytest


def egos_of(group):
    rows = group.sql("SELECT id, body FROM documents WHERE kind = 'Ego'")
    return {ego_id: json.loads(body) for ego_id, body in rows}


def assert_valid(group):
    egos = egos_of(group)
    morphs = dict(group.sql("SELECT id, body FROM documents WHERE kind = 'Morph'"))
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
async def test_any_run_of_fork_store_activate_and_merge_leaves_a_valid_tree(group, gm, alice, seed):
    chooser, group.rng.free = random.Random(seed), True
    await alice.bring("Ivo", aptitudes={"wil": 30})
    merges = 0
    for step in range(40):
        egos = egos_of(group)
        running = sorted(ego["name"] for ego in egos.values() if "state" not in ego)
        one, other = chooser.choice(running), chooser.choice(running)
        anyone = chooser.choice(sorted(ego["name"] for ego in egos.values()))
        name = f"Fork {step}"
        match chooser.randrange(8):
            case 0 | 1:
                await alice("fork create", name=name, character=anyone)
            case 2:
                await alice(
                    "fork store",
                    **chooser.choice([{"fork": one}, {"character": one, "name": name}]),
                )
            case 3:
                await alice("fork activate", fork=anyone, name=name)
            case 4:
                await gm("clock advance", by=f"{chooser.randint(1, 60)} hours")
            case _:
                seen = await alice("merge fork", fork=one, **chooser.choice([{}, {"into": other}]))
                if not seen.refused:
                    merges += "merges into" in await seen.press("Merge")
        assert_valid(group)
    assert merges
    tree = await alice("fork tree", character="Ivo")
    assert all(ego["name"] in tree for ego in egos_of(group).values())
