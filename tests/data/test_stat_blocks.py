"""The catalog's stat blocks are the book's, and each makes a character with its numbers."""

import dataclasses

import pytest
from msgspec.structs import replace

from data.catalog import load_catalog
from data.reference import load_manual
from rules.core.base.shelves import Shelf
from rules.core.characters.character import Character
from rules.core.characters.skills import skill_name
from rules.core.gear.dv import read_dv
from rules.play.health.shelter import armor_of
from rules.play.health.stress_values import stress_value
from rules.play.npcs.printed import recruit_from_block
from rules.table.combat.weapons import weapon_named
from tests.tools.check_stat_blocks import BOOK, check, printed_blocks

CATALOG = load_catalog()
BLOCKS = CATALOG.stat_blocks
needs_the_book = pytest.mark.skipif(not BOOK.is_dir(), reason="../shared/rules/book is absent")


def character_of(name, **changes):
    new = recruit_from_block(replace(BLOCKS[name], **changes), CATALOG)
    return Character(new.ego, new.morph, CATALOG)


@needs_the_book
def test_every_block_of_the_book_is_in_the_catalog_as_printed():
    names, _, faults = check(BOOK, CATALOG)
    assert faults == []
    marked = sum(file.read_text("utf-8").count("ep-stats") for file in BOOK.glob("18/*"))
    assert len(printed_blocks(BOOK)) == marked + 1  # The lockbot's has no such mark.
    assert set(names) == {block.name for block in BLOCKS if block.book != "ep2bot"}


@needs_the_book
def test_the_check_finds_a_wrong_number_and_a_missing_block():
    wrong = (replace(b, death_rating=68) if b.name in ("Headhunter", "Gnat") else b for b in BLOCKS)
    shelf = Shelf("stat block", (block for block in wrong if block.name != "Muse"))
    assert check(BOOK, dataclasses.replace(CATALOG, stat_blocks=shelf))[2] == [
        "Headhunter: its death_rating is 90 in the book, and 68 here",
        "Muse is not in the catalog",
        "Gnat: its DR is 40 in the book, and 68 here",
    ]


def test_no_ware_is_counted_twice():
    for block in BLOCKS:
        npc = character_of(block.name)
        printed = block.wound_threshold, block.durability, block.death_rating, block.armor
        assert (npc.wound_threshold, npc.durability, npc.death_rating, armor_of(npc)) == printed
        assert block.initiative in (None, npc.initiative)


def test_every_skill_attack_and_stress_value_can_be_used():
    for block in BLOCKS:
        npc = character_of(block.name)
        assert len(npc.aptitudes) == 6
        for skill in (*npc.ego.skills, *(attack.skill for attack in block.attacks)):
            assert skill_name(skill, CATALOG).lower() == skill.lower()
        for attack in block.weapons:
            assert weapon_named(npc, attack.name) == attack
            assert not attack.damage or str(read_dv(attack.damage)) == attack.damage
            assert all(CATALOG.gear[dose].substance for dose in attack.fitted)
        assert not block.stress or stress_value(block.stress).notation == block.stress


def test_a_bot_is_run_by_an_ali_whose_fields_suit_it():
    skills = character_of("Gnat").ego.skills
    assert (skills["Pilot: Air"].total, skills["Pilot: Air"].specialization) == (60, "Gnat")
    assert skills["Know: Gnat Specs"].total == 80
    assert character_of("Sentry", mind="Sentry ALI").skill("Guns") == 60


def test_the_manual_finds_every_block_and_says_what_it_is():
    for block in BLOCKS:
        found, sure = load_manual().index.search(block.name)
        shown = [article for article in found[:sure] if article.heading.kind == "stat block"]
        assert any(article.lines == (block.summary,) for article in shown), block.name


def test_a_threat_is_of_one_of_the_books_types():
    types = {block.category for block in BLOCKS if block.level and block.book == "EP2"}
    assert types <= {"alien", "exhuman", "exsurgent", "tech", "TITAN", "transhuman"}
