import shutil
from pathlib import Path

import pytest
import yaml

from data.catalog import CatalogError, load_catalog
from data.yaml_files import read_bundled
from tests.support.catalog_checks import checked_catalog

CATALOG = load_catalog()
FOLDER = Path(__file__).parents[2] / "data" / "catalog"


@pytest.mark.parametrize(
    ("shelf", "count"),
    {
        "morphs": 140,
        "traits": 176,
        "ware": 162,
        "sleights": 75,
        "skills": 22,
        "weapons": 91,
        "armor": 40,
        "templates": 7,
        "backgrounds": 10,
        "careers": 14,
        "interests": 16,
        "factions": 16,
    }.items(),
)
def test_each_shelf_is_complete_and_finds_every_name(shelf, count):
    entries = getattr(CATALOG, shelf)
    assert len(entries.names) == count
    for entry in entries:
        assert all(entries.get(name.upper()) is entry for name in (entry.name, *entry.aliases))


@pytest.mark.parametrize(
    ("shelf", "points"),
    [("backgrounds", 260), ("careers", 220), ("interests", 140), ("factions", 30)],
)
def test_packages_of_a_kind_are_worth_the_same(shelf, points):
    assert {sum(line.points for line in p.skills) for p in getattr(CATALOG, shelf)} == {points}


@pytest.mark.parametrize(
    ("shelf", "typed", "name"),
    [
        ("ware", "360-Degree Vision", "360° Vision"),
        ("ware", "Bioweave Armor (+2/+3)", "Bioweave"),
        ("traits", "Blacklisted Rep", "Blocklisted Rep"),
        ("traits", "Good Instinct", "Good Instincts"),
        ("skills", "Freefall", "Free Fall"),
        ("skills", "Knowledge", "Know"),
        ("morphs", "Octomorph", "Neo-Octopus"),
        ("morphs", "Neo-Bonobo", "Neo-Bonobo/Neo-Chimpanzee"),
        ("weapons", "Medium Pistol Firearm", "Medium Pistol"),
        ("weapons", "Seeker Rifle (Minimissile)", "Seeker Rifle (Minimissile)"),
    ],
)
def test_common_spellings(shelf, typed, name):
    assert getattr(CATALOG, shelf)[typed].name == name


def test_five_sleights_are_for_the_swarm_alone():
    swarm = {sleight.name for sleight in CATALOG.sleights if sleight.strain == "Swarm"}
    assert swarm == {"Possess", "Remote Targeting", "Swarm Aid", "Swarm Mind", "Swarm Power"}


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("ware", "{vigor: 2}", "{vigour: 2}", "Neurachem: there is no effect called vigour"),
        ("traits", "{fear: 10}", "{dread: 10}", "Stalwart: there is no effect called dread"),
        ("morphs", "name: Limberness", "name: Bendy", "Bouncer: there is no trait called Bendy"),
        ("morphs", "durability: 30", "durability: lots", "morphs.yaml: Flat: .*durability"),
        ("ware", "category:", "categry:", "ware.yaml: Access Jacks: .*categry"),
        ("ware", "name: Radar\n", "name: lidar\n", "ware.yaml: the name lidar is used twice"),
        ("careers", "skill: Research", "skill: Lore", "Academic: there is no skill called Lore"),
        ("armor", "- name:", "- name: [", "armor.yaml: "),
    ],
)
def test_a_faulty_file_is_named_on_load(tmp_path, file, old, new, message):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    path = tmp_path / f"{file}.yaml"
    path.write_bytes(path.read_text("utf-8").replace(old, new, 1).encode())
    with pytest.raises(CatalogError, match=message):
        checked_catalog(tmp_path)


def test_the_bots_own_catalog_passes_every_check():
    assert checked_catalog(FOLDER).morphs.names == load_catalog().morphs.names


def test_bundled_files_read_as_any_yaml_library_reads_them():
    found = list(FOLDER.parent.rglob("*.yaml"))
    assert len(found) > 30
    for file in found:
        assert read_bundled(file, object, ValueError) == yaml.load(
            file.read_bytes(), yaml.CSafeLoader
        )
