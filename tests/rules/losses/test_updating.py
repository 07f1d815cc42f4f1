"""Importing over a character: Update keeps what play has brought, and Replace lists it."""

import pytest
import yaml

from rules.core.engine.events import Change
from rules.identity.morphs.resleeving import offer_resleeving
from rules.identity.morphs.spares import grant_morph
from rules.play.health.damage import injure
from rules.play.health.stress import add_stress, call_stress_test
from rules.play.sheets.filings import Filings, note_export
from rules.play.sheets.importing import ReimportOffered
from rules.table.campaign.erasure import erase_actor
from tests.support.moves import award, sample, set_field
from tests.support.table_moves import bring_file


async def export(player):
    await player.acts(lambda table, character: note_export(table, character.ego))
    return await player.export()


async def send(player, sheet):
    return await player(bring_file, yaml.safe_dump(sheet).encode())


@pytest.fixture
async def file(alice, gm):
    """Ivo's export at 5 Rez. Since then he has gained 3 Rez, a rope, a note, stress and damage."""
    await alice.bring("Ivo", skills={"Guns": 40}, gear=["Knife", "Torch"], notes="Owes Hex")
    await gm(award, 5, "Ivo")
    exported = await export(alice)
    await gm(award, 3, "Ivo")
    await alice(set_field, "Gear", "Rope")
    await alice(set_field, "Gear", "remove Torch")
    await alice(set_field, "Notes", "Met Sava")
    await alice.acts(add_stress, 4, None)
    await alice.acts(injure, 3)
    return exported


async def test_an_unchanged_file_changes_nothing(file, alice):
    before, asked = await alice.export(), await send(alice, file)
    assert asked.one(ReimportOffered).update == ()
    await asked.press("Update")
    assert await alice.export() == before


async def test_update_joins_the_files_changes_with_plays(file, alice):
    edited = file | {"rez": 3, "skills": {"Guns": 50}, "gear": ["Torch", "Lamp"]}
    asked = await send(alice, edited)
    (shown,) = asked.one(ReimportOffered).update
    assert set(shown.changes) == {Change("Skills: Guns", 40, 50), Change("Rez", 8, 6)}
    assert (shown.gone, shown.gained) == (("Knife",), ("Lamp",))
    await asked.press("Update")
    sheet = await alice.export()
    assert (sheet["rez"], sheet["skills"], sheet["gear"]) == (6, {"Guns": 50}, ["Rope", "Lamp"])
    assert (sheet["notes"], sheet["stress"], sheet["morph"]["damage"]) == (
        "Owes Hex\nMet Sava",
        4,
        3,
    )
    assert (await send(alice, edited)).one(ReimportOffered).update == ()


async def test_replace_lists_all_that_it_drops(file, alice):
    asked = await send(alice, file)
    ego, morph = asked.one(ReimportOffered).kept
    assert set(ego.changes) == {Change("Rez", 8, 5), Change("Stress", 4, 0)}
    assert (ego.gone, morph.changes) == (("Rope", "the note “Met Sava”"), (Change("Damage", 3, 0),))
    await asked.press("Replace")
    assert await alice.export() == file


async def test_an_older_export_is_told_from_the_newest(file, alice):
    await export(alice)
    assert (await send(alice, file)).one(ReimportOffered).update == ()


async def test_update_leaves_them_in_the_morph_that_they_moved_to(file, alice, gm):
    await gm.acts(grant_morph, "Fury", character="Ivo")
    await (await alice.acts(offer_resleeving, "Fury", 0)).press("Resleeve", dice=[10, 10])
    await (await send(alice, file | {"morph": {"model": "Flat", "ware": ["Claws"]}})).press(
        "Update"
    )
    sheet = await alice.export()
    assert sheet["morph"]["model"] == "Fury"
    assert [(m["model"], m["ware"], m["damage"]) for m in sheet["stored_morphs"]] == [
        ("Flat", ["Claws"], 3)
    ]


async def test_with_no_file_on_record_update_drops_nothing(alice, gm):
    await alice(sample, "Sava")
    file = await alice.export()
    await gm(award, 3, "Sava")
    await alice(set_field, "Gear", "Rope")
    before = await alice.export()
    await (await send(alice, file)).press("Update")
    assert await alice.export() == before


@pytest.mark.parametrize("button", ["Update", "Replace"])
async def test_a_trauma_that_the_press_settles_is_not_erased_unasked(alice, gm, button):
    await alice.bring("Ivo", ego_flex=1)
    await gm(award, 1, "Ivo")
    await alice.acts(call_stress_test, "6", None, 0, None, fear=False, dice=[71])
    told = await (await alice.bring("Ivo", ego_flex=1)).press(button)
    assert (await alice.export())["traumas"] == 1
    assert (Change("Traumas", 1, 0) in told.all(Change)) is (button == "Replace")


@pytest.mark.beyond_undo
async def test_erasure_takes_the_files_on_record(file, alice, group):
    ivo = await group.character("Ivo")
    await alice(erase_actor)
    assert await group.backstage(lambda table: table.store.get(Filings, ivo.id)) is None


async def test_one_note_is_removed_by_its_words(file, alice):
    await alice(set_field, "Notes", "remove the mole")
    await alice(set_field, "Notes", "remove Owes Hex")
    assert (await alice.export())["notes"] == "Met Sava\nremove the mole"
