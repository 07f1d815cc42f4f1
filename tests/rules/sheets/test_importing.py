import json
from pathlib import Path

import pytest
import yaml

from rules.core.characters.terms import Aptitude, StressKind
from rules.core.engine.events import Notice
from rules.identity.group_minds import hypermesh
from rules.identity.psi import swarm
from rules.play.checks.check import Modifier
from rules.play.health.damage import injure
from rules.play.health.stress import add_stress
from rules.play.pools.uses import buy_ongoing_bonus
from rules.play.sheets.sheet import Sheet
from tests.support.moves import advance, fork, sample, set_field
from tests.support.real_sheets import needs_real_sheets, real_files
from tests.support.table_moves import bring_file, known_names, pools_of, rest, sheet_of, target_of
from tests.support.tabletop import refused

OURS = Path(__file__).parents[2] / "data" / "sheets" / "foundry"
REAL = [
    f.with_name(f.name.replace(".expected", "")) for f in real_files("foundry-*/*.expected.json")
]


def ivo(guns=45, items=(), **changes):
    actor = json.loads((OURS / "eclipsephase-current.json").read_bytes())
    actor["system"]["skillsVig"]["guns"]["value"] = guns
    actor["system"] |= changes
    actor["items"] += items
    return json.dumps(actor).encode()


def notes(told):
    return "\n".join(told.one(Notice).lines)


@pytest.mark.parametrize("file", sorted(OURS.iterdir()), ids=lambda file: file.stem)
async def test_a_foundry_actor_is_recognised_by_content_and_ready_to_roll(alice, file):
    told = await alice(bring_file, file.read_bytes())
    assert told.one(Sheet).who.name == "Ivo"
    assert not told.public.events
    assert (await pools_of(alice))["Insight"] == (1, 3)
    assert Modifier("Oracles", 10) in (await target_of(alice, "Perceive")).modifiers


@needs_real_sheets
@pytest.mark.parametrize("file", REAL, ids=lambda file: f"{file.parent.name}/{file.stem}")
async def test_a_real_actor_survives_export(alice, bob, file):
    assert Sheet in await alice(bring_file, file.read_bytes())
    exported = await alice.export()
    await bob(bring_file, yaml.safe_dump(exported).encode())
    assert await bob.export() == exported


async def test_a_character_in_play_survives_export_and_import(alice, bob, gm):
    await alice(sample, "Hex")
    await alice(set_field, "Quirk", "Hums")
    await alice.acts(rest, long=True)
    await alice.acts(buy_ongoing_bonus, Aptitude.SAV, 2)
    await alice.acts(add_stress, 9, StressKind.VIOLENCE)
    await alice.acts(injure, 8)
    await gm(advance, "3 hours")
    exported = await alice.export()
    await bob(bring_file, yaml.safe_dump(exported).encode())
    assert await bob.export() == exported
    assert exported["quirks"] == ["Hums"]


async def test_homebrew_is_accepted_with_a_note(alice):
    told = await alice.bring("Ivo", traits=["Moon-Touched"], morph="Rust Bucket")
    assert notes(told).count("homebrew") == 2


async def test_the_notes_list_what_looks_wrong(alice):
    file = ivo(health={"physical": {"value": 40}}, physical={}, mods={"luckMod": 3})
    told = await alice(bring_file, file)
    assert "40 damage, equal to Durability" in notes(told)
    assert "Not brought over: the modifier “mods.luckMod: 3”" in notes(told)


async def test_one_odd_field_is_named_and_the_old_character_stays(alice, group):
    await alice(bring_file, ivo())
    before = await group.state()
    with refused("0 to 100") as foundry:
        await alice(bring_file, ivo(guns="REF+30"))
    with refused("0 to 100") as ours:
        await alice.bring("Ivo", skills={"Guns": "REF+30"})
    assert "Guns" in str(foundry.value)
    assert "skills.Guns" in str(ours.value)
    assert await group.state() == before


@pytest.mark.parametrize(
    ("button", "stress"),
    [("Update", {"Ivo": 7}), ("Keep both", {"Ivo": 0, "Ivo 2": 7}), ("Cancel", {"Ivo": 0})],
)
async def test_importing_a_name_again_asks_what_to_do(alice, button, stress):
    await alice.bring("Ivo")
    await (await alice.bring("Ivo", stress=7)).press(button)
    names = await known_names(alice)
    assert {name: (await alice.export(name))["stress"] for name in names} == stress


@pytest.mark.parametrize("form", ["foundry", "yaml"])
async def test_an_update_keeps_forks_and_links(alice, gm, form):
    sheet = {
        "traits": ["Psi 2"],
        "psi": {"strain": "Swarm", "sleights": ["Swarm Mind"]},
        "morph": {"model": "Flat", "ware": ["Hypermesh Link"]},
    }
    await alice.bring("Pim", **sheet)
    await alice.bring("Ivo", **sheet)
    await alice(fork, "Echo")
    await gm.acts(hypermesh.join, "Choir", character="Ivo", dice=[10])
    await alice.acts(swarm.link, "Pim")
    if form == "yaml":
        asked = await alice.bring("Ivo", skills={"Guns": 70}, **sheet)
    else:
        items = [
            {"name": "Psi 2", "type": "traits"},
            {"name": "Swarm Mind", "type": "aspect"},
            {"name": "Hypermesh Link", "type": "ware"},
        ]
        asked = await alice(bring_file, ivo(55, items))
    updated = (await asked.press("Update")).one(Sheet)
    assert "Hypermesh" in [remark.heading for remark in updated.remarks]
    assert {skill.name: skill.base for skill in updated.skills}["Guns"] == 70
    assert (await sheet_of(alice, "Echo")).origins[0].parent == "Ivo"
    await alice.acts(swarm.unlink, "Pim")
    await alice.acts(hypermesh.leave)


async def test_an_update_keeps_what_foundry_knows_nothing_of(alice):
    await alice(bring_file, ivo(mods={"iniMod": 2}))
    await alice(set_field, "Quirk", "Hums")
    await alice.acts(buy_ongoing_bonus, Aptitude.SAV, 1)
    before = await alice.export()
    await (await alice(bring_file, ivo())).press("Update")
    after = await alice.export()
    assert after["quirks"] == ["Hums"]
    assert before["conditions"][0]["name"] == "Sheet modifiers"
    assert after["conditions"] == before["conditions"][1:] != []
    assert [morph["model"] for morph in after["stored_morphs"]] == ["Case"]
