"""The Character Pack's pages, as a PDF reader copies them."""

import json

import pytest

from data.catalog import load_catalog
from data.sheets import read_sheet
from data.sheets.book_text import is_stat_block
from data.sheets.samples import load_sample
from rules.core.base.names import fold
from rules.core.characters.character import Character
from rules.core.characters.points import gauges
from tests.support.real_sheets import needs_real_sheets, real_files
from tests.support.sheet_files import sheet_file
from tests.support.tabletop import refused

CATALOG = load_catalog()
PAGES = real_files("book-text/*.txt")
STATS = ("initiative", "lucidity", "trauma_threshold", "insanity_rating")
HEALTH = ("durability", "wound_threshold", "death_rating")


@needs_real_sheets
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_page_of_the_pack_gives_the_numbers_that_it_prints(page):
    expected = json.loads(page.with_suffix(".expected.json").read_text("utf-8"))
    # Two pages misprint it: their REF and INT add up to 25 and to 30.
    expected["initiative"] = {"amaru-timoti": 5, "dante": 6}.get(page.stem, expected["initiative"])
    if page.stem == "dante":
        cut_off = expected["skills"].pop("Medicine: Pharmacolog")
        expected["skills"]["Medicine: Pharmacology"] = cut_off
    new = read_sheet(page.read_bytes(), CATALOG, 0)
    character = Character(new.ego, new.morph, CATALOG)
    assert (new.ego.name, new.morph.model) == (expected["name"], expected["morph"])
    assert new.ego.aptitudes == expected["aptitudes"]
    totals = {fold(name): skill.total for name, skill in new.ego.skills.items()}
    assert totals == {fold(name): total for name, total in expected["skills"].items()}
    for stat in (*STATS, *HEALTH):
        assert getattr(character, stat) == expected[stat], stat
    assert {gauge.pool: gauge.rating for gauge in gauges(character)} == expected["pools"]
    sample = load_sample(expected["name"]).ego
    assert (new.ego.rep, set(new.ego.psi.sleights)) == (sample.rep, set(sample.psi.sleights))
    assert {t.name for t in new.ego.traits} == {t.name for t in sample.traits}
    assert {item.name for item in new.ego.gear} == {item.name for item in sample.gear}


def test_half_a_page_is_refused_for_what_it_lacks():
    with refused("lacks its table of aptitudes"):
        read_sheet(b"APTITUDES & DERIVED STATS\nInitiative: 6", CATALOG, 0)


def test_a_sheet_that_speaks_of_a_stat_block_is_still_a_sheet():
    assert not is_stat_block(sheet_file("Ivo", notes="Met a thing of DUR 80 and DV 2d10"))
    assert is_stat_block(b"Name: Guard\nAptitudes: COG 10 INT 10\nDUR 30")
