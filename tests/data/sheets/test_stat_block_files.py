"""A character that was made from a stat block, in a sheet file."""

import pytest
import yaml
from msgspec.structs import replace

from data.catalog import load_catalog
from data.sheets import read_sheet, write_sheet
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.play.health.shelter import armor_of
from rules.play.npcs.printed import recruit_from_block
from rules.table.combat.weapons import weapons_of

CATALOG = load_catalog()


def character_of(recruit):
    return Character(recruit.ego, recruit.morph, CATALOG)


def homemade(block):
    return character_of(recruit_from_block(replace(block, book="homebrew"), CATALOG))


def test_a_block_of_the_book_is_filed_by_its_name():
    made = recruit_from_block(CATALOG.stat_blocks["Headhunter"], CATALOG)
    file = write_sheet(character_of(made), 0)
    assert yaml.safe_load(file)["morph"]["stat_block"] == "Headhunter"
    back = read_sheet(file, CATALOG, 0)
    assert back.morph == made.morph
    assert not any("homebrew" in note for note in back.notes)


def test_every_block_keeps_its_attacks_armor_and_ware_when_it_is_written_out():
    for block in CATALOG.stat_blocks:
        made = homemade(block)
        back = character_of(read_sheet(write_sheet(made, 0), CATALOG, 0))
        assert (back.morph, back.ego.mindless) == (made.morph, made.ego.mindless)
        assert (weapons_of(back), armor_of(back)) == (weapons_of(made), armor_of(made))


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"size": "huge"}, "size is"),
        ({"wound_threshold": 0}, "1 or more"),
        ({"armor": {"energy": 10**12}}, "over 9999"),
        ({"effects": {"luck": 1}}, "no effect called"),
        ({"attacks": [{"name": "Saw", "book": "x", "category": "x", "damage": "lots"}]}, "a DV"),
    ],
)
def test_a_block_that_no_rule_could_run_is_refused(edit, cause):
    sheet = yaml.safe_load(write_sheet(homemade(CATALOG.stat_blocks["Headhunter"]), 0))
    sheet["morph"]["stat_block"] |= edit
    with pytest.raises(Refusal, match=f"morph.stat_block: .*{cause}"):
        read_sheet(yaml.safe_dump(sheet).encode(), CATALOG, 0)
