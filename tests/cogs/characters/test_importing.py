import json
from pathlib import Path

import pytest
import yaml

from tests.support.real_sheets import needs_real_sheets, real_files

OURS = Path(__file__).parents[2] / "data" / "sheets" / "foundry"
REAL = [
    f.with_name(f.name.replace(".expected", "")) for f in real_files("foundry-*/*.expected.json")
]


def ivo(guns=45, **changes):
    actor = json.loads((OURS / "eclipsephase-current.json").read_bytes())
    actor["system"]["skillsVig"]["guns"]["value"] = guns
    actor["system"] |= changes
    return "fvtt-Actor-ivo.json", json.dumps(actor).encode()


@pytest.mark.parametrize("file", sorted(OURS.iterdir()), ids=lambda file: file.stem)
async def test_a_foundry_actor_is_recognised_by_content_and_ready_to_roll(alice, file):
    seen = await alice("character import", file=("sheet.txt", file.read_bytes()))
    assert seen.titles == ["Ivo is your active character", "Ivo"]
    assert "Insight 1/3" in seen
    assert not seen.public_text
    roll = await alice("test", 41, skill="Perceive")
    assert "Oracles +10" in roll


@needs_real_sheets
@pytest.mark.parametrize("file", REAL, ids=lambda file: f"{file.parent.name}/{file.stem}")
async def test_a_real_actor_shows_and_survives_export(newcomers, file):
    alice, bob = newcomers.alice, newcomers.bob
    seen = await alice("character import", file=(file.name, file.read_bytes()))
    assert seen.titles[0].endswith("is your active character")
    sheet = await alice("sheet")
    for tab in ("Skills", "Ego", "Morph", "Gear"):
        assert (await sheet.press(tab)).titles
    exported = await alice.export()
    await bob("character import", file=("again.yaml", yaml.safe_dump(exported).encode()))
    assert await bob.export() == exported


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("character sample", {"name": "sava"}),
        ("character import", {"file": ivo()}),
        ("new random", {}),
    ],
)
async def test_a_first_skill_test_is_two_steps_from_nothing(newcomers, command, options):
    newcomers.rng.free = True
    assert "Roll for them with /test" in await newcomers.alice(command, **options)
    assert "Guns: success" in (await newcomers.alice("test", 7, skill="guns")).public_text


async def test_the_reply_lists_what_looks_wrong(alice):
    file = ivo(health={"physical": {"value": 40}}, physical={}, mods={"luckMod": 3})
    seen = await alice("character import", file=file)
    assert "• The file has 40 damage, equal to Durability" in seen
    assert "• Not brought over: the modifier “mods.luckMod: 3”" in seen


async def test_one_odd_field_is_named_and_the_old_character_stays(alice, group):
    await alice("character import", file=ivo())
    before = await group.state()
    seen = await alice("character import", file=ivo(guns="REF+30"))
    assert seen.refused
    assert "Guns" in seen
    assert "0 to 100" in seen
    assert await group.state() == before


@pytest.mark.parametrize("form", ["foundry", "yaml"])
async def test_an_update_keeps_forks_and_links(alice, gm, form):
    sheet = {
        "traits": ["Psi 2"],
        "psi": {"strain": "Swarm", "sleights": ["Swarm Mind"]},
        "morph": {"model": "Flat", "ware": ["Hypermesh Link"]},
    }
    await alice.bring("Pim", **sheet)
    await alice.bring("Ivo", **sheet)
    await alice("fork create", name="Echo")
    await gm("hypermesh join", 10, mesh="Choir", character="Ivo")
    await alice("swarm link", other="Pim")
    if form == "yaml":
        asked = await alice.bring("Ivo", skills={"Guns": 70}, **sheet)
    else:
        name, content = ivo(guns=55)
        actor = json.loads(content)
        actor["items"] += [
            {"name": "Psi 2", "type": "traits"},
            {"name": "Swarm Mind", "type": "aspect"},
            {"name": "Hypermesh Link", "type": "ware"},
        ]
        asked = await alice("character import", file=(name, json.dumps(actor).encode()))
    updated = await asked.press("Update")
    assert "Ivo is updated" in updated.titles
    assert "Hypermesh" in updated
    assert "Guns" in await updated.press("Skills")
    assert "70" in str((await alice.export())["skills"]["Guns"])
    assert "fork of Ivo" in await alice("sheet", character="Echo")
    assert not (await alice("swarm unlink", other="Pim")).refused
    assert not (await alice("hypermesh leave")).refused


async def test_an_update_keeps_what_foundry_knows_nothing_of(alice):
    await alice("character import", file=ivo(mods={"iniMod": 2}))
    await alice("character set", field="Quirk", value="Hums")
    await alice("pool ongoing", aptitude="SAV", points=1)
    before = await alice.export()
    await (await alice("character import", file=ivo())).press("Update")
    after = await alice.export()
    assert after["quirks"] == ["Hums"]
    assert before["conditions"][0]["name"] == "Sheet modifiers"
    assert after["conditions"] == before["conditions"][1:] != []
    assert [morph["model"] for morph in after["stored_morphs"]] == ["Case"]
