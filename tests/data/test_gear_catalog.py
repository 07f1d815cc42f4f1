"""The gear of the catalog is the book's, and all that the book hands out is in it."""

import dataclasses
from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from data.catalog import load_catalog
from data.reference import load_manual
from rules.core.base.shelves import Shelf
from rules.play.items.gear_lines import read_item
from tests.tools.check_gear import BOOK, check

CATALOG = load_catalog()
SAMPLES = Path(__file__).parents[2] / "data" / "catalog" / "samples"
needs_the_book = pytest.mark.skipif(not BOOK.is_dir(), reason="../shared/rules/book is absent")


@needs_the_book
def test_every_row_of_the_books_tables_is_in_the_catalog_as_printed():
    entries, _, faults = check(BOOK, CATALOG)
    assert faults == []
    second_prices = {"Private Server (Managed)", "Specialized Hive (Moderate Swarm)"}
    venoms = {"Factor Toxin", "Jelly Slime"}
    unlisted = {e.name for e in CATALOG.gear if e.category != "missile" and e not in entries}
    assert unlisted == second_prices | venoms


def test_missiles_are_priced_as_their_warheads_by_the_five_or_the_three():
    lots = {"Micromissiles": 5, "Minimissiles": 3}
    missiles = [entry for entry in CATALOG.gear if entry.category == "missile"]
    assert len(missiles) == 8 * len(lots)
    for entry in missiles:
        kind, _, size = entry.name.rpartition(" ")
        warhead = CATALOG.weapons[kind]
        price = warhead.complexity, warhead.gp, warhead.restricted, lots[size]
        assert (entry.complexity, entry.gp, entry.restricted, entry.lot) == price


@needs_the_book
def test_the_check_finds_a_wrong_price_and_a_missing_entry():
    gear = (replace(e, gp=2) if e.name == "Grin" else e for e in CATALOG.gear if e.name != "Sled")
    _, _, faults = check(BOOK, dataclasses.replace(CATALOG, gear=Shelf("gear", gear)))
    assert faults == ["Grin: its GP is 1 in the book, and 2 here", "Sled is not in the catalog"]


def test_every_line_of_the_packs_and_the_samples_reaches_an_entry():
    sheets = [yaml.safe_load(file.read_text("utf-8")) for file in SAMPLES.glob("*.yaml")]
    lines = [line for sheet in sheets for line in sheet["gear"]]
    lines += (line for pack in CATALOG.gear_packs for line in (*pack.gear, *pack.synth_adds))
    shelves = (CATALOG.gear, CATALOG.weapons, CATALOG.armor, CATALOG.ware)
    names = {name for shelf in shelves for name in shelf.names}
    assert len(sheets) == 16
    lost = [line for line in lines if read_item(line, CATALOG).name not in names]
    assert [line for line in lost if not CATALOG.ware.get(line)] == []


def test_the_manual_finds_all_gear_and_says_what_it_does():
    search = load_manual().index.search
    for entry in (*CATALOG.gear, *CATALOG.weapons, *CATALOG.armor):
        found, sure = search(entry.name)
        assert entry.summary
        assert any(entry.summary in article.lines for article in found[:sure]), entry.name
