"""Every trait, ware and sleight is applied, offered or left to judgment, and says what it does."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

from data.catalog import load_catalog
from rules.core.characters.catalog import SleightUse
from rules.core.characters.effects import Stat

CATALOG = load_catalog()
ENTRIES = [*CATALOG.traits, *CATALOG.ware, *CATALOG.sleights]
BOOK = Path(__file__).parents[3] / "shared" / "rules" / "book"
RULES = Path(__file__).parents[2] / "rules"
CHAPTERS = {
    "traits": ("04/28*", "CO/06*", "CO/07*"),
    "ware": ("16/0[5689]*", "16/1[0-2]*", "CO/0[1-4]*"),
    "sleights": ("14/06*", "18/12*"),
}
# Modifiers in an entry's text that are not its own: each is a penalty that it lifts, a sum of
# what it has, or one that its rule applies.
NOT_ITS_OWN = {
    "Drone Rig": {-10},
    "Edge Runner": {-10},
    "Emotive": {-30},
    "Hypermesh Link": {-30, -10, 30},
    "Improved Beta": {-10},
    "Low Pain Tolerance": {-20, -40, -60},
    "Mimicry Module": {30},
    "Mind Flayer": {-30},
    "Obliviousness": {-30},
    "Pain Tolerance": {-10},
    "Sharpshooter": {-10},
    "Synth Kinesics": {-30},
    "Uncooperative Tendencies": {-10, 10},
}


def bonuses(entry):
    return [*getattr(entry, "bonuses", ()), *filter(None, [getattr(entry, "bonus", None)])]


def effects(entry):
    use = getattr(entry, "use", SleightUse())
    return entry.effects | getattr(entry, "per_level", {}) | use.effects


def has_numbers(entry):
    in_use = getattr(entry, "use", SleightUse()) != SleightUse()
    return bool(effects(entry) or bonuses(entry) or getattr(entry, "caps", None) or in_use)


def chapters(*patterns):
    if not BOOK.is_dir():
        pytest.skip("The rulebook is not beside the project.")
    return [file.read_text() for pattern in patterns for file in sorted(BOOK.glob(pattern))]


def passage(name, texts):
    """What the book says under a heading, or in a paragraph that opens with a bold name."""
    name = re.escape(name)
    pattern = rf"^### {name}\n(.*?)(?=^#|^<|\Z)|^\*\*{name}:\*\*(.*?)(?=^\*\*|^#|^<|\Z)"
    found = (re.search(pattern, text, re.MULTILINE | re.DOTALL) for text in texts)
    return next((each[1] or each[2] for each in found if each), "")


def test_every_entry_has_numbers_or_says_who_runs_it():
    assert [e.name for e in ENTRIES if has_numbers(e) == bool(e.handled_by)] == []


def test_an_entry_that_a_rule_runs_is_known_to_one():
    source = "".join(file.read_text() for file in RULES.rglob("*.py"))
    by_name = [entry.name for entry in ENTRIES if entry.handled_by == "rule"]
    unknown = [n for n in by_name if not (CATALOG.weapons.get(n) or CATALOG.armor.get(n))]
    assert [name for name in unknown if f'"{name}"' not in source] == []


def test_a_rule_reads_every_effect_that_an_entry_has():
    files = (file for file in RULES.rglob("*.py") if file.name != "effect_words.py")
    read = set(re.findall(r"Stat\.(\w+)", "".join(file.read_text() for file in files)))
    used = {Stat(effect).name for e in ENTRIES for effect in effects(e) if effect in list(Stat)}
    read |= {sleight.use.hindered_by.upper() for sleight in CATALOG.sleights}
    assert used - read <= {"MESH_ARMOR"}  # No rule makes mesh attacks.


@pytest.mark.parametrize("shelf", CHAPTERS)
def test_every_modifier_that_the_book_prints_is_in_the_data(shelf):
    texts, missing, found = chapters(*CHAPTERS[shelf]), {}, 0
    for entry in getattr(CATALOG, shelf):
        text = passage(entry.name, texts).replace("−", "-")
        printed = {int(n) for n in re.findall(r"(?<![\w/])[+-][1-6]0\b(?![ /]?[°/,]\S)", text)}
        held = {*effects(entry).values(), *(bonus.value for bonus in bonuses(entry))}
        found += bool(printed)
        if lacking := printed - held - NOT_ITS_OWN.get(entry.name, set()):
            missing[entry.name] = lacking
    assert found > 10
    assert not missing, str(missing)


@pytest.mark.parametrize("shelf", [field.name for field in fields(CATALOG)])
def test_every_entry_says_what_it_does(shelf):
    assert [e.name for e in getattr(CATALOG, shelf) if not e.summary] == []


def test_no_summary_shares_seven_words_running_with_the_book():
    def runs(text):
        words = re.findall(r"[a-z]+", text.lower())
        return set(zip(*(words[at:] for at in range(7)), strict=False))

    printed = runs(" ".join(chapters("04/2*", "14/*", "16/*", "18/12*", "CO/*")))
    assert [e.name for e in (*ENTRIES, *CATALOG.morphs) if runs(e.summary) & printed] == []
