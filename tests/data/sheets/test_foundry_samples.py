"""Real actors, which are not ours to distribute, against values computed apart from this code."""

import json

import pytest

from data.catalog import load_catalog
from data.sheets import read_sheet, write_sheet
from rules.core.characters.character import Character
from rules.core.characters.points import gauges
from rules.core.characters.skills import family_of, skill_name, skill_total
from tests.support.real_sheets import needs_real_sheets, real_files

CATALOG = load_catalog()
EXPECTED = real_files("foundry-*/*.expected.json")
DERIVED = (
    "initiative",
    "lucidity",
    "trauma_threshold",
    "insanity_rating",
    "durability",
    "wound_threshold",
    "death_rating",
)
# Where the book, and so the bot, differs from what Foundry shows.
BY_THE_BOOK = {
    # Its Mind Amp and Stress Control were never added to the sheet's numbers.
    "eclipsephase/kill-joy": {"insight": 2, "trauma_threshold": 5},
    "eclipsephase/zahiri": {"Athletics": 70},  # Nor were the arachnoid's Pneumatics.
    # Foundry rounds 36 / 5 up, and its Persistence leaves Death Rating alone.
    "ep2e/player-egr-2-71828": {"trauma_threshold": 8, "death_rating": 100},
    "ep2e/player-sysrig-exe": {"death_rating": 90},
    "ep2e/player-keith-void": {"death_rating": 68},  # Its Respirocytes add too little.
}

pytestmark = needs_real_sheets


def label(file):
    return f"{file.parent.name.removeprefix('foundry-')}/{file.name.partition('.')[0]}"


@pytest.mark.parametrize("file", EXPECTED, ids=label)
def test_a_real_actor_has_the_expected_numbers_and_survives_export(file):
    expected = json.loads(file.read_bytes())
    new = read_sheet(file.with_name(file.name.replace(".expected", "")).read_bytes(), CATALOG, 0)
    character = Character(new.ego, new.morph, CATALOG)
    found = {"name": character.name, "aptitudes": new.ego.aptitudes, "morph": new.morph.model}
    found |= {stat: getattr(character, stat) for stat in DERIVED}
    found |= {gauge.pool: gauge.rating for gauge in gauges(character)}
    pools, skills = expected.pop("pools"), expected.pop("skills")
    for skill in skills:
        found[skill] = skill_total(new.ego, skill_name(skill, CATALOG), CATALOG)
        if "eclipsephase" in label(file):  # That system's totals count modifiers.
            found[skill] += character.bonus(family_of(skill, CATALOG).effect)
    assert found == expected | pools | skills | BY_THE_BOOK.get(label(file), {})
    assert set(new.ego.skills) <= {skill_name(skill, CATALOG) for skill in skills}
    assert character.morph.damage < character.durability
    again = read_sheet(write_sheet(character, 0), CATALOG, 0)
    assert (again.ego, again.morph) == (new.ego, new.morph)


def test_real_items_of_the_current_layout():
    items = {f.stem: json.loads(f.read_bytes()) for f in real_files("foundry-*-items/*.json")}
    (file,) = real_files("foundry-eclipsephase/hex.json")
    actor = json.loads(file.read_bytes())
    actor["items"] = [*items.values(), {"name": "Psi 1", "type": "traits"}]
    actor["system"]["activeMorph"] = items["exalt"]["_id"]
    new = read_sheet(json.dumps(actor).encode(), CATALOG, 0)
    hex_ = Character(new.ego, new.morph, CATALOG)
    assert [morph.model for morph in (new.morph, *new.stored)] == ["Exalt", "Synth"]
    assert (new.morph.durability, new.morph.pools) == (None, {})
    assert [item.name for item in new.ego.gear] == ["Medium Pistol"]
    assert (hex_.durability, hex_.lucidity, hex_.initiative) == (35 + 5, 40 + 5, 5 + 2)
    assert (gauges(hex_)[0].rating, hex_.bonus("som_check")) == (1 + 2, 10)
