"""/character print."""

import pytest

from cogs.pictures import drawing
from data.sheets.samples import SAMPLES
from rules.core.base.durations import WEEK
from rules.core.characters.continuity import Continuity, Crossing, Passage
from rules.core.characters.effects import Condition
from rules.play.roster.finding import find_ego
from tests.support.printing import longest_sheet, pages_in


async def printed(player, **options):
    seen = await player("character print", **options)
    assert not seen.public_text
    return pages_in(await seen.messages[0].attachments[0].read())


@pytest.mark.beyond_undo
async def test_every_sample_fits_on_a_page(group):
    for name in SAMPLES:
        player = group.seat(name)
        await player("character sample", name=name)
        (page,) = await printed(player)
        assert "".join(name.split()) in page


async def test_it_has_the_record_by_game_date_and_text_as_it_was_typed(gm, alice):
    await alice.bring("Ivo", skills={"Guns": 55}, notes="#panic() *x* $y$ @z")
    await gm("clock advance", by="2 days")
    await alice("fork create", name="Twin")
    (page,) = await printed(alice, character="Ivo")
    assert all(part in page for part in ("Guns55", "Day3,00:00ForkedoffTwin", "#panic()*x*$y$@z"))


async def test_the_same_sheet_is_the_same_file_whenever_it_is_printed(alice):
    await alice.bring("Ivo")
    prints = [await alice("character print") for _ in range(2)]
    first, second = [await seen.messages[0].attachments[0].read() for seen in prints]
    assert first == second
    assert b"CreationDate" not in first
    assert b"ModifyDate" not in first


async def test_a_backup_is_printed_with_no_morph(alice):
    await alice.bring("Ivo")
    await alice("fork store", name="Spring")
    (page,) = await printed(alice, character="Spring")
    assert "MORPHNone" in page


async def test_a_gms_copy_of_a_players_sheet_has_no_secret(gm, alice, bob, group):
    await alice.bring("Ivo")
    await group.alter("Ivo", conditions=(Condition("Dazed"), Condition("Sleeper", secret=True)))
    (page,) = await printed(gm, character="Ivo")
    assert "Dazed" in page
    assert "Sleeper" not in page
    assert (await bob("character print", character="Ivo")).refused


@pytest.mark.parametrize("lines", [40, 100])
async def test_a_character_of_many_years_play_fits_two_pages(alice, group, lines):
    async def live(table):
        ego, turns = await find_ego(table, "Ivo"), (Passage.BODY, Passage.DEATH, Passage.RESTORE)
        crossings = [Crossing(n * WEEK, turns[n % 3], morph=f"Fury {n}") for n in range(1, lines)]
        await table.store.get(Continuity, ego.id)
        table.store.put(Continuity(ego.id, (Crossing(0, Passage.BEGINNING), *crossings)))

    arms = ["Medium Pistol", "Assault Rifle", "Sniper Rifle", "Shredder", "Knife", "Club"]
    await alice.bring(
        "Ivo",
        skills={f"Know: Field of Study {n}": 50 for n in range(36)},
        gear=[*arms, *(f"Piece of equipment {n}" for n in range(80))],
        traits=[f"Hard-won trait {letter}" for letter in "ABCDEFGHJK"],
        morph={"model": "Fury", "ware": [f"Costly implant {n}" for n in range(20)]},
        notes="Something that happened on a mission. " * 40,
    )
    await group.backstage(live, keep=True)
    first, second = await printed(alice)
    assert all(f"Fury{n}" in first + second for n in range(1, lines))
    assert "Ivo2/2" in second


async def test_the_longest_sheet_runs_on_and_loses_nothing(alice):
    await alice.bring("Ivo", **longest_sheet())
    text = "".join(await printed(alice))
    marks = ("Mot", "Lan", "Kit", "Tra", "War", "Mor")
    assert all(f"{mark}199" in text for mark in marks)
    assert "Field149" in text
    assert "nLast" in text


@pytest.mark.logs_errors
async def test_the_text_form_is_sent_if_drawing_fails(alice, monkeypatch, tmp_path):
    await alice.bring("Ivo")
    monkeypatch.setattr(drawing, "_TEMPLATES", tmp_path)
    sheet, tree = await alice("character print"), await alice("fork tree")
    assert "could not be drawn" in sheet
    assert "Initiative" in sheet
    assert "1 ego running" in tree
    assert not [file for seen in (sheet, tree) for m in seen.messages for file in m.attachments]


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Zoë/../O'Hara", "zoeohara"),
        ("Søren Łuk", "sørenłuk"),
        ("Андрей", "character-андрей"),
        ("민수", "character-민수"),
        ("मीरा", "character-मीरा"),
        ("🦑", "character"),
    ],
)
async def test_a_files_name_keeps_the_letters_of_any_script(alice, name, stem):
    await alice.bring(name)
    for command, suffix in [("character print", "pdf"), ("character export", "yaml")]:
        (file,) = (await alice(command)).messages[0].attachments
        assert file.filename == f"{stem}.{suffix}"
