"""A fake ID is a possession: it travels in a file, and is never dropped in silence."""

import yaml

from rules.core.characters.ego import FakeId

SMITH = {"name": "Jo Smith", "rep": {"c-rep": 25}}
BLOWN = {"name": "Al Jones", "blown": True}


async def test_fake_ids_travel_in_a_sheet_file(alice, bob):
    await alice.bring("Ivo", fake_ids=[SMITH, BLOWN])
    file = yaml.safe_dump(await alice.export()).encode()
    await bob("character import", file=("ivo.yaml", file))
    assert (await bob.export())["fake_ids"] == [SMITH, BLOWN]


async def test_an_update_keeps_the_id_in_use_and_adds_the_files(alice):
    await alice.bring("Ivo", fake_ids=[SMITH])
    await (await alice("identity")).choose("Jo Smith")
    offered = await alice.bring("Ivo", fake_ids=[SMITH, BLOWN])
    assert "gains the fake ID Al Jones" in offered
    await offered.press("Update")
    assert "Jo Smith, with c-rep 25" in await alice("sheet")


async def test_deleting_a_character_names_their_fake_ids(alice):
    await alice.bring("Ivo", fake_ids=[SMITH])
    assert "the fake ID Jo Smith" in await alice("character delete", character="Ivo")


async def test_a_merge_brings_the_forks_fake_ids_home(group, alice):
    await alice.bring("Ivo", fake_ids=[SMITH])
    await alice("fork create", name="Twin", resleeving_tests=False)
    await group.alter("Twin", fake_ids=(FakeId("Jo Smith"), FakeId("Max")))
    group.rng.free = True
    offered = await alice("merge fork", fork="Twin", into="Ivo", surgeon_skill=100)
    await offered.press("Merge", dice=[10])
    held = (await alice.export("Ivo"))["fake_ids"]
    assert [fake["name"] for fake in held] == ["Jo Smith", "Jo Smith 2", "Max"]


async def test_a_stored_forks_fake_ids_wake_with_it(group, alice):
    await alice.bring("Ivo")
    await alice("fork create", name="Twin", resleeving_tests=False)
    await group.alter("Twin", fake_ids=(FakeId("Max"),))
    await alice("fork store", fork="Twin")
    await alice("fork activate", fork="Twin", name="Again", resleeving_tests=False)
    assert (await alice.export("Again"))["fake_ids"] == [{"name": "Max"}]
