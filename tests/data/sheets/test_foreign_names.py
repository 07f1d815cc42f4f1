"""Other tools' names and files: what reaches the catalog, and what is named for what it is."""

import gzip
import io
import json
import re
import zipfile
from pathlib import Path

import pytest

from data.campaign_files import read_campaign
from data.catalog import load_catalog
from data.sheets import read_sheet
from rules.core.base.names import match
from rules.core.characters.ego import Trait
from rules.core.characters.skills import untrained_total
from rules.core.characters.traits import parse_trait
from tests.support.real_sheets import needs_real_sheets, real_files
from tests.support.sheet_files import sheet_file
from tests.support.tabletop import refused

CATALOG = load_catalog()
ACTOR = Path(__file__).with_name("foundry") / "eclipsephase-current.json"
ROOT = Path(__file__).parents[3]
SAMPLES = sorted(ROOT.glob("data/catalog/samples/*.yaml"))
UNREACHED = []  # The names of the compendium that come in as homebrew, or at a wrong level.
# The catalog's trait for each of the compendium's names that does not start with it.
OTHERWISE = {
    "Anomalus": "Anomalous Mind",
    "Async Familarity": "Async Familiarity",
    "Blacklisted": "Blocklisted Rep",
    "Emotional Susceptibility": "Emotion Susceptibility",
    "Iproved": "Improved Beta",
    "Mesh Naiv": "Mesh Naiveté",
    "Minion": "Minion/Partner",
    "Submissivness": "Submissiveness",
    r"\w+morph Aversion": "Morph Aversion",
    "(?!Morphing).*Disorder|Anxiety|Atavism|Autophagie|Body Dysmorphia|Depression|Fugue|Insomnia"
    "|Paramnesia|Paranoia|Phobia|Reiterative": "Mental Disorder",
}


def zipped(name):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(name, "")
    return content.getvalue()


def expected(name):
    stem, numeral = re.fullmatch(r"(.+?)(?: (I+)| \(.*|: .*|\x08)?", name).groups()
    other = next((trait for sign, trait in OTHERWISE.items() if re.match(sign, name)), None)
    return other or stem, len(numeral or "I")


@needs_real_sheets
def test_the_compendium_s_traits_reach_their_catalog_trait_and_level():
    (file,) = real_files("foundry-compendium/eclipsephase-trait-names.json")
    names, actor = json.loads(file.read_bytes()), json.loads(ACTOR.read_bytes())
    unreached = []
    for name in names:
        actor["items"] = [{"name": name, "type": "traits", "system": {"ego": True}}]
        traits = read_sheet(json.dumps(actor).encode(), CATALOG, 0).ego.traits
        found = [(t.name, t.level) for t in traits if t.name in CATALOG.traits.names]
        if found != [expected(name)]:
            unreached.append(name)
    assert (len(names), unreached) == (280, UNREACHED)


@pytest.mark.parametrize(
    ("typed", "trait"),
    [
        ("Psi II", Trait("Psi", 2)),
        ("resources iv", Trait("Resources", 4)),
        ("Enhanced Behavior (Patience II)", Trait("Enhanced Behavior", 2, "Patience")),
        ("Enhanced Behavior III (Patience)", Trait("Enhanced Behavior", 3, "Patience")),
        ("Addiction (Grin, Level II)", Trait("Addiction", 2, "Grin")),
        ("Acumen (II)", Trait("Acumen", 2)),
        ("Synthmorph Aversion II", Trait("Morph Aversion", 2, "Synthmorphs")),
        ("Enemy (Henry II)", Trait("Enemy", 1, "Henry II")),
        ("Prototype Mark II", Trait("Prototype Mark II")),
    ],
)
def test_a_level_may_be_a_roman_numeral_in_any_format(typed, trait):
    assert parse_trait(typed, CATALOG) == trait
    actor = json.loads(ACTOR.read_bytes())
    actor["items"] = [{"name": typed, "type": "traits", "system": {"ego": True}}]
    assert read_sheet(json.dumps(actor).encode(), CATALOG, 0).ego.traits == (trait,)


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b"%PDF-1.7\n%\xe2\xe3", "a PDF"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (zipped("word/document.xml"), "a word processor's document"),
        (zipped("xl/workbook.xml"), "a spreadsheet"),
        (zipped("sava.json"), "an archive"),
        (rb"{\rtf1\ansi name: Sava}", "rich text"),
        (b"\xef\xbb\xbf<!DOCTYPE html>", "a web page"),
        (b"Name,COG,INT,REF\nSava,15,15,20", "CSV"),
        (b"Guard\nInitiative: 5 WT: 6\nCOG 10 INT 10 REF 15\nSkills: Fray 40", "a stat block"),
        (b'{"ep2bot": "campaign", "format": 2}', "/campaign import"),
    ],
)
def test_a_file_that_is_not_read_is_named(content, kind):
    with refused(kind):
        read_sheet(content, CATALOG, 0)


@pytest.mark.parametrize(
    ("content", "kind"), [(b"%PDF-1.7", "a PDF"), (sheet_file("Ivo"), "/character import")]
)
def test_a_file_that_is_no_campaign_is_named(content, kind):
    with refused(kind):
        read_campaign(content)


@pytest.mark.parametrize("file", SAMPLES, ids=lambda file: file.stem)
def test_a_sample_with_its_aptitudes_counted_twice_is_warned_of(file):
    def is_warned(content):
        return any("counted twice" in note for note in read_sheet(content, CATALOG, 0).notes)

    ego = read_sheet(file.read_bytes(), CATALOG, 0).ego
    twice = {n: min(100, s.total + untrained_total(ego, n, CATALOG)) for n, s in ego.skills.items()}
    aptitudes = {str(aptitude): score for aptitude, score in ego.aptitudes.items()}
    assert not is_warned(file.read_bytes())
    assert is_warned(sheet_file("Twice", aptitudes=aptitudes, skills=twice))


def test_packages_spell_each_field_as_its_skill_does():
    shelves = (CATALOG.backgrounds, CATALOG.careers, CATALOG.interests, CATALOG.factions)
    for line in (line for shelf in shelves for package in shelf for line in package.skills):
        for field in filter(None, (line.field, *line.suggested_fields)):
            assert match(field, CATALOG.skills[line.skill].fields) in (field, None)


def test_an_export_with_a_field_hyphenated_two_ways_keeps_the_higher():
    skills = {"Know: Xeno-archeology": 45, "Know: Xenoarcheology": 60}
    new = read_sheet(sheet_file("Ivo", skills=skills), CATALOG, 0)
    assert {n: skill.total for n, skill in new.ego.skills.items()} == {"Know: Xeno-archeology": 60}
    assert any("45 is left out" in note for note in new.notes)


def test_a_slip_in_a_file_s_field_is_kept_and_pointed_out():
    new = read_sheet(sheet_file("Ivo", skills={"Pilot: Natical": 40}), CATALOG, 0)
    assert list(new.ego.skills) == ["Pilot: Natical"]
    assert any("Did you mean Nautical?" in note for note in new.notes)


def test_json_that_was_copied_with_its_code_fence_is_read_the_same():
    campaign = gzip.decompress((ROOT / "tests/released/0.1/campaign.json.gz").read_bytes())
    assert read_campaign(b"```json\n%s\n```" % campaign) == read_campaign(campaign)
    fenced = b"```json\n%s\n```" % ACTOR.read_bytes()
    assert read_sheet(fenced, CATALOG, 0) == read_sheet(ACTOR.read_bytes(), CATALOG, 0)
