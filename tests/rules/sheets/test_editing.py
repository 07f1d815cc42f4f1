import random

import pytest
import yaml

from data.catalog import load_catalog
from data.sheets import read_sheet, write_sheet
from data.sheets.samples import load_sample
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.events import Change, Notice, Visibility
from rules.table.editing import editor_of, field_names
from tests.support.moves import fork, set_field
from tests.support.table_moves import bring_file, pools_of, sheet_of
from tests.support.tabletop import refused


@pytest.fixture
async def change(alice):
    await alice.bring(
        "Ivo",
        skills={"Guns": 50, "Fray": 50},
        traits=["Enemy (Cognite)", "Enemy (Ozma)", "Psi"],
        gear=["Rope"],
        psi={"sleights": ["Mind Moth"]},
        morph={"model": "Exalt", "ware": ["Neurachem"]},
    )
    return lambda field, value, **more: alice(set_field, field, value, **more)


@pytest.mark.parametrize(
    ("field", "value", "path", "expected"),
    [
        ("name", "Una", "name", "Una"),
        ("guns", "60", "skills/Guns", 60),
        ("Guns", "−5", "skills/Guns", 45),
        ("Guns", "60 (Pistols)", "skills/Guns", {"total": 60, "specialization": "Pistols"}),
        ("Guns", "none", "skills", {"Fray": 50}),
        ("Deceive", "+30", "skills/Deceive", 45),
        ("Know (Opera)", "40", "skills/Know: Opera", 40),
        ("Reflexes", "20", "skills", {"Fray": 60, "Guns": 55}),
        ("@-rep", "40", "rep", {"@-rep": 40}),
        ("Ego Flex", "2", "derived/pools/flex", 2),
        ("Stress", "7", "stress", 7),
        ("Traumas", "+1", "traumas", 1),
        ("Damage", "9", "morph/damage", 9),
        ("Wounds", "2", "morph/wounds", 2),
        ("Durability", "40", "derived/death_rating", 60),
        ("Infection Rating", "+5", "psi/infection", 15),
        ("Vigor left", "1", "morph/spent", {"vigor": 2}),
        ("Morph Vigor", "2", "derived/pools/vigor", 4),
        ("Morph", "fury", "derived/durability", 50),
        ("Morph kind", "synthmorph", "derived/death_rating", 70),
        ("Strain", "beast", "psi/strain", "Beast"),
        ("Trait", "psi 2", "traits", ["Enemy (Cognite)", "Enemy (Ozma)", "Psi 2"]),
        ("TRAITS", "remove Enemy (Ozma)", "traits", ["Enemy (Cognite)", "Psi"]),
        ("Morph trait", "Toughness 2", "derived/durability", 45),
        ("Ware", "medichines", "morph/ware", ["Neurachem", "Medichines"]),
        ("Ware", "remove neurachem", "derived/pools/vigor", 1),
        ("Sleight", "qualia", "psi/sleights", ["Mind Moth", "Qualia"]),
        ("Gear", "Rope", "gear", ["Rope", "Rope"]),
        ("Motivation", "-TITANs", "motivations", ["-TITANs"]),
        ("Language", "Greek", "languages", ["Greek"]),
        ("Quirk", "Hums", "quirks", ["Hums"]),
        ("Muse", "Olly", "profile", {"muse": "Olly"}),
        ("Notes", "Owes Una.", "notes", "Owes Una."),
    ],
)
async def test_each_kind_of_field_can_be_set(change, alice, field, value, path, expected):
    assert Notice in (await change(field, value)).public
    found = await alice.export()
    for key in path.split("/"):
        found = found[key]
    assert found == expected


@pytest.mark.parametrize(
    ("field", "value", "reason"),
    [
        ("Gnus", "60", "Did you mean Guns"),
        ("Guns", "101", "from 0 to 100"),
        ("Guns", "REF+30", "from 0 to 100"),
        ("WIL", "+16", "from 1 to 30"),
        ("Ego Flex", "4", "from 0 to 3"),
        ("Vigor left", "4", "from 0 to 3"),
        ("Trait", "Psi 3", "levels 1 to 2"),
        ("Trait", "Toughness", "field Morph trait"),
        ("Morph trait", "Composure", "field Trait"),
        ("Trait", "remove Enemy", "Enemy (Cognite) or Enemy (Ozma)"),
        ("Ware", "remove Biomods", "no added ware"),
        ("Sleight", "mind moth", "on the sheet already"),
        ("Morph", "x" * 61, "the limit is 60"),
        ("Morph kind", "gas", "bio, synth or info"),
    ],
)
async def test_a_bad_value_says_what_is_accepted(change, field, value, reason):
    with refused(reason):
        await change(field, value)


async def test_a_change_tells_before_and_after(change):
    for typed, shown in [("+10 (Pistols)", "Guns 50 60 (Pistols)"), ("()", "Guns 60 (Pistols) 60")]:
        told = (await change("Guns", typed)).one(Change)
        assert f"{told.label} {told.before} {told.after}" == shown


async def test_homebrew_is_set_with_a_note(change):
    for field in ("Trait", "Ware", "Sleight", "Morph"):
        assert "homebrew" in repr(await change(field, "Moonglass"))


async def test_a_name_must_be_free_among_its_players_characters(change, alice):
    await alice.bring("Una")
    with refused("already has a character"):
        await change("Name", "una", character="Ivo")
    renamed = (await change("Name", "IVO", character="Ivo")).one(Change)
    assert (renamed.before, renamed.after) == ("Ivo", "IVO")


async def test_only_its_player_or_a_gm_changes_a_sheet(change, alice, bob, gm):
    with refused("not your character"):
        await bob(set_field, "Guns", "0", "Ivo")
    await gm(set_field, "Guns", "0", "Ivo")
    await gm(set_field, "Fray", "+5", "Ivo")
    assert (await alice.export())["skills"] == {"Guns": 0, "Fray": 55}


async def test_a_private_change_keeps_its_value_from_the_channel(change):
    told = await change("Motivation", "+Ozma", visibility=Visibility.PRIVATE)
    assert ("Ozma" in repr(told), "Ozma" in repr(told.public)) == (True, False)


async def test_an_ego_with_no_morph_can_be_given_one(alice):
    await alice.bring("Ivo", ego_flex=1, morph=None)
    with refused("has no morph"):
        await alice(set_field, "Ware", "Claws")
    await alice(set_field, "Morph", "Fury")
    assert (await pools_of(alice))["Flex"] == (3, 3)
    await alice(set_field, "Morph", "Splicer")
    assert (await pools_of(alice))["Flex"] == (2, 2)


async def test_one_of_two_equal_traits_can_be_removed(alice):
    await alice.bring("Ivo", traits=["Contact", "Contact"])
    await alice(set_field, "Trait", "remove Contact")
    assert (await alice.export())["traits"] == ["Contact"]


async def test_a_forks_quirk_is_its_whole_familys(change, alice):
    await alice(fork, "Echo")
    await change("Quirk", "Hums", character="Echo")
    assert (await sheet_of(alice, "Ivo")).quirks == ("Hums",)
    exported = await alice.export("Echo")
    assert exported["quirks"] == ["Hums"]
    again = yaml.safe_dump(exported | {"quirks": ["Whistles"]}).encode()
    await (await alice(bring_file, again)).press("Replace")
    assert (await alice.export("Ivo"))["quirks"] == ["Whistles"]


@pytest.mark.parametrize("seed", range(5))
def test_whatever_is_set_survives_export_and_import(seed):
    rng, catalog, hex_ = random.Random(seed), load_catalog(), load_sample("Hex")
    character = Character(hex_.ego, hex_.morph, catalog)
    typed = ["0", "3", "30", "91", "100", "9999", "+5", "-1", "none", "50 (a (b))", "moth", "MOTH"]
    typed += ["x" * length for length in (60, 61, 150, 200, 201, 1000)]
    for _ in range(600):
        editor = editor_of(rng.choice(field_names(character)[:70]))
        try:
            character, _ = editor.change(
                character, rng.choice(rng.choice([typed, [*editor.values(character), "1"]]))
            )
        except Refusal:
            continue
    imported = read_sheet(write_sheet(character, 0), catalog, 0)
    assert (imported.ego, imported.morph) == (character.ego, character.morph)
