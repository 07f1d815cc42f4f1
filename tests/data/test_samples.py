import json
from pathlib import Path

import pytest
import yaml

from data.catalog import load_catalog
from data.sheets import read_sheet, write_sheet
from data.sheets.samples import SAMPLES, load_sample
from rules.core.base.names import fold
from rules.core.base.records import walk
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.points import gauges
from tests.support.real_sheets import needs_real_sheets, real_files

ROOT = Path(__file__).parents[2]
# The book prints 5 for Dante's (15 + 15) / 5, and 6 for Amaru's (10 + 15) / 5.
MISPRINTED_INITIATIVE = {"Dante": 6, "Amaru Timoti": 5}


def sample(name):
    imported = load_sample(name)
    return Character(imported.ego, imported.morph, load_catalog())


def test_every_sample_file_is_listed():
    stems = {fold(file.stem) for file in (ROOT / "data/catalog/samples").glob("*.yaml")}
    assert stems == {fold(name) for name in SAMPLES}
    assert len(stems) == 16


@pytest.mark.parametrize("name", list(SAMPLES))
def test_a_sample_needs_no_remark_and_survives_export(name):
    imported = load_sample(name)
    assert (imported.ego.name, imported.notes) == (name, ())
    assert all(part.isprintable() for part in walk(imported.ego) if isinstance(part, str))
    assert read_sheet(write_sheet(sample(name), 0), load_catalog(), 0) == imported


@needs_real_sheets
@pytest.mark.parametrize("name", list(SAMPLES))
def test_a_sample_matches_its_printed_sheet(name):
    stem = "-".join(map(fold, name.split()))
    (file,) = real_files(f"book-text/{stem}.expected.json")
    text = file.read_text("utf-8")
    printed = json.loads(text.replace('Pharmacolog"', 'Pharmacology"'))  # Cut short for Dante.
    printed["initiative"] = MISPRINTED_INITIATIVE.get(name, printed["initiative"])
    character = sample(name)
    skills = {fold(skill): total for skill, total in printed.pop("skills").items()}
    assert {fold(skill): s.total for skill, s in character.ego.skills.items()} == skills
    assert character.ego.aptitudes == printed.pop("aptitudes")
    assert character.morph.model == printed.pop("morph")
    assert {gauge.pool: gauge.rating for gauge in gauges(character)} == printed.pop("pools")
    assert {stat: getattr(character, stat) for stat in printed} == printed


def test_a_name_is_found_without_its_accent_and_a_near_miss_is_offered():
    assert load_sample("njal").ego.name == "Njál"
    with pytest.raises(Refusal, match="Did you mean Zahiri"):
        load_sample("Zahir")


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_is_offered_by_its_morph_and_by_skills_that_it_is_good_at(name):
    sheet = yaml.safe_load(write_sheet(sample(name), 0))
    model, skills = SAMPLES[name].split(" · ")
    assert model == sheet["morph"]["model"]
    good = " ".join(skill for skill, total in sheet["skills"].items() if total >= 55)
    assert all(skill in good for skill in skills.split(", "))
