import pytest
import yaml

from tests.support.sheet_files import PLAIN


def file(**sheet):
    return "ivo.yaml", yaml.safe_dump(PLAIN | {"name": "Ivo"} | sheet).encode()


async def every_page(seen):
    text = seen.text
    while any(b.label == "Next" and not b.disabled for b in buttons(seen)):
        seen = await seen.press("Next")
        text += f"\n{seen.text}"
    return text


def buttons(seen):
    return [button for row in seen.messages[0].components for button in row.children]


async def test_a_sheet_is_private_and_opens_on_the_numbers_needed_in_play(alice):
    await alice("character sample", name="hex")
    sheet = await alice("sheet")
    assert not sheet.public_text
    for line in (
        "Futura (biomorph) · played by Alice",
        "COG 15 · INT 10 · REF 15",
        "Initiative 5 · Infection 20",
        "Insight 2/2 · Moxie 5/5 · Vigor 1/1 · Flex 1/1",
        "TT 8 · LUC 40 · IR 80",
        "WT 7 · DUR 35 · DR 53",
    ):
        assert line in sheet.text.splitlines()


@pytest.mark.parametrize(
    ("tab", "words"),
    [
        ("Skills", ["Deceive 80", "Psychology 75", "COG 45 · INT 30 · REF 45"]),
        ("Ego", ["c-rep 60", "x-rep 0", "Psi 2 · Stranger", "+Independence", "Korean", "Muse"]),
        ("Morph", ["Neuromodulation", "Cortical Stack"]),
        ("Gear", ["Medium Pistol"]),
    ],
)
async def test_the_rest_of_a_sheet_is_behind_buttons(alice, tab, words):
    page = await (await alice("character sample", name="Hex")).press(tab)
    assert all(word in page for word in words), page


async def test_a_private_sheet_is_up_to_date_on_each_page(alice):
    sheet = await alice.bring("Ivo", skills={"Guns": 60})
    await alice("character set", field="Wounds", value="1")
    assert "Guns 60 → 50" in await sheet.press("Skills")


async def test_others_see_a_sheet_only_if_it_is_shared(alice, bob, gm):
    await alice.bring("Ivo", skills={"Guns": 60})
    assert "not your character" in await bob("sheet", character="Ivo")
    assert "not your character" in await bob("character export", character="Ivo")
    assert "LUC 30" in await gm("sheet", character="Ivo")
    shared = await alice("sheet", share=True)
    assert "Guns 60" in (await shared.press("Skills", by=bob)).public_text


async def test_derived_stats_round_half_up(alice):
    sheet = await alice.bring("Ivo", aptitudes={"wil": 12, "int": 13})
    assert "TT 5 · LUC 24 · IR 48" in sheet
    assert "Initiative 6" in sheet


async def test_a_sheet_with_60_skills_and_long_notes_shows_all_of_them(alice):
    skills = {f"Know: *Topic_{n:02}* {'x' * 40}": 50 for n in range(60)}
    notes = " ".join(f"*{n:03}*" for n in range(660))
    sheet = await alice.bring("Ivo", skills=skills, notes=notes)
    text = await every_page(sheet)
    assert all(name.removeprefix("Know: ") in text for name in skills)
    assert all(word in text for word in notes.split())


async def test_every_sample_can_be_taken_and_shown(alice):
    names = await alice.suggest("character sample", "name")
    assert len(names) == 16
    for name in names:
        assert f"{name} is your active character" in await alice("character sample", name=name)
    assert "Did you mean Sava" in await alice("character sample", name="Savva")


async def test_two_players_may_take_the_same_sample(alice, bob, gm):
    await alice("character sample", name="Sava")
    await bob("character sample", name="Sava")
    assert "played by Bob" in await bob("sheet", character="Sava")
    assert "Several characters" in await gm("sheet", character="Sava")
    choices = await gm.suggest("sheet", "character", "sa")
    assert "played by Bob" in await gm("sheet", character=choices["Sava (Bob)"])
    assert "Sava 2 is your active character" in await bob("character sample", name="Sava")


async def test_a_new_character_has_a_template_and_a_morph(alice):
    plain = await alice("character create", name="Ivo")
    assert "Splicer" in plain
    assert "COG 15 · INT 15 · REF 15" in plain
    chosen = await alice("character create", name="Una", aptitudes="actioneer", morph="fury")
    assert "COG 10 · INT 15 · REF 20" in chosen
    assert "Flex 3/3" in chosen
    assert "already has a character called" in await alice("character create", name="IVO")
    assert "Did you mean Fury" in await alice("character create", name="Pim", morph="Furry")
    assert "Fury" in await alice.suggest("character create", "morph", "fur")
    assert len(await alice.suggest("character create", "aptitudes")) == 7


async def test_a_character_in_play_survives_export_and_import(alice, bob, gm):
    await alice("character sample", name="Hex")
    await alice("character set", field="Quirk", value="Hums")
    await alice("recharge long")
    await alice("pool ongoing", aptitude="SAV", points=2)
    await alice("stress add", amount=9, category="violence")
    await alice("damage take", amount=8)
    await gm("clock advance", by="3 hours")
    exported = await alice.export()
    await bob("character import", file=("hex.yaml", yaml.safe_dump(exported).encode()))
    assert await bob.export() == exported
    assert exported["quirks"] == ["Hums"]


async def test_a_sheet_with_empty_values_and_no_morph_can_be_shown(alice):
    sheet = await alice("character import", file=file(skills=None))
    assert "No morph" in sheet
    for tab in ("Skills", "Ego", "Morph"):
        assert (await sheet.press(tab)).titles == [f"Ivo · {tab}"]


async def test_a_bad_file_names_the_field_and_changes_nothing(alice, group):
    await alice.bring("Ivo", skills={"Guns": 60})
    before = await group.state()
    seen = await alice("character import", file=file(skills={"Guns": "REF+30"}))
    assert seen.refused
    assert "skills.Guns" in seen
    assert "0 to 100" in seen
    assert await group.state() == before


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n\xff", b"#" * (2 * 2**20 + 1)], ids=len)
async def test_a_file_that_is_no_sheet_is_refused(alice, content):
    assert (await alice("character import", file=("ivo.yaml", content))).refused


async def test_homebrew_is_accepted_with_a_note(alice):
    seen = await alice.bring("Ivo", traits=["Moon-Touched"], morph="Rust Bucket")
    assert seen.text.count("homebrew") == 2


@pytest.mark.parametrize(
    ("button", "stress"),
    [("Update", {"Ivo": 7}), ("Keep both", {"Ivo": 0, "Ivo 2": 7}), ("Cancel", {"Ivo": 0})],
)
async def test_importing_a_name_again_asks_what_to_do(alice, button, stress):
    await alice.bring("Ivo")
    await (await alice.bring("Ivo", stress=7)).press(button)
    names = await alice.suggest("sheet", "character")
    assert {name: (await alice.export(name))["stress"] for name in names} == stress


async def test_the_active_character_is_the_newest_or_the_one_chosen(alice, bob):
    await alice.bring("Ivo")
    await alice.bring("Una")
    assert (await alice("sheet")).titles == ["Una"]
    assert "You are playing Ivo" in await alice("character use", character="ivo")
    assert (await alice("sheet")).titles == ["Ivo"]
    assert (await bob("character use", character="Ivo")).refused


async def test_the_list_shows_every_character_and_their_player(alice, bob):
    assert "/character sample" in await alice("character list")
    await bob.bring("Una")
    await alice.bring("Ivo")
    assert (await alice("character list")).text.splitlines() == [
        "Characters",
        "Ivo · Alice · your active character",
        "Una · Bob",
    ]


async def test_80_characters_are_all_in_the_list_and_autocomplete_stays_in_bounds(newcomers):
    alice, names = newcomers.alice, [f"Agent {n:02} {'x' * 51}" for n in range(80)]
    assert await alice.suggest("sheet", "character") == {}
    for name in names:
        await alice.member.slash(newcomers.channel, "character create", name=name)
    listed = await every_page(await alice("character list"))
    assert all(name in listed for name in names)
    assert len(await alice.suggest("sheet", "character", "agent")) == 25
    (value,) = (await alice.suggest("sheet", "character", "agent 79")).values()
    assert (await alice("sheet", character=value)).titles == [names[79]]


async def test_giving_a_character_hands_over_control(alice, bob, cara):
    await alice.bring("Ivo")
    assert (await cara("character give", user=cara, character="Ivo")).refused
    assert "Alice's already" in await alice("character give", user=alice)
    assert "Ivo now belongs to Bob" in (await alice("character give", user=bob)).public_text
    assert (await alice("sheet")).refused
    assert "played by Bob" in await bob("sheet")


async def test_a_gift_is_numbered_if_its_name_is_taken(alice, bob):
    await alice.bring("Ivo")
    await bob.bring("Ivo")
    assert "Ivo 2 now belongs to Bob" in await alice("character give", user=bob)


async def test_deleting_asks_first_and_frees_the_name(alice, bob):
    await alice.bring("Ivo")
    assert (await bob("character delete", character="Ivo")).refused
    await (await alice("character delete", character="Ivo")).press("Cancel")
    asked = await alice("character delete", character="Ivo")
    assert "Ivo is deleted" in (await asked.press("Delete")).public_text
    assert "has been deleted" in await alice("sheet", character="Ivo")
    assert "Ivo is your active character" in await alice.bring("Ivo")
