"""Reading a pasted stat block. The Gatecrawler is our own."""

import random
import re
import textwrap

import pytest
from msgspec.structs import replace

from data.catalog import load_catalog
from rules.core.base.records import decode, encode
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.recruit import Recruit
from rules.core.characters.terms import Aptitude, MorphKind
from rules.core.gear.entries import Armor
from rules.play.npcs.block_reading import read_block
from rules.play.npcs.block_summary import summary_of
from rules.play.npcs.printed import recruit_from_block
from tests.support.tabletop import refused
from tests.tools.check_stat_blocks import BOOK, printed_blocks

CATALOG = load_catalog()
CRAWLER = """### Gatecrawler
- _Alien, Large Size_
- **Stress Test:** SV 1d6 + 1
---
- **Initiative:** 7 • **Fray:** 45 • **AV:** 9/11
- **WT:** 11 • **DUR:** 60 • **DR:** 120, ignore 2 wound effects
- **Threat Pool:** 4
- **Mandibles:** 65, DV 2d10 + 3, Armor-Piercing, Reach, injects twitch
- **Spine Laser:** 55, DV 3d10, SA/BF, Ammo 30 + 1, Range 80
- **Perceive:** 50
- **Move:** Walker (Fast 8/32)
- **COG:** 5&nbsp;<sup>15</sup> • **INT:** 20&nbsp;<sup>60</sup> • **REF:** 15&nbsp;<sup>45</sup>
- **SAV:** 5&nbsp;<sup>15</sup> • **SOM:** 30&nbsp;<sup>100</sup> • **WIL:** 10&nbsp;<sup>30</sup>
- **Skills:** Athletics 60, Exotic Skill: Burrowing 70, Melee 55 (Mandibles 65), Know: Gates 40
- **Ware:** Enhanced Hearing/Smell, Hardened Skeleton
- **Carapace:** It takes the minimum DV from kinetic weapons.
"""


def read(text):
    return read_block(text, CATALOG)


def as_from_a_pdf(markdown, width, check=" "):
    """With no markup, and wrapped to a column. `check` is what comes before a superscript."""
    text = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", markdown).replace("&nbsp;<sup>", check)
    text = re.sub(r"<.*?>|\*\*|_|^- |^#+ |^---$", "", text, flags=re.MULTILINE)
    lines = (line for line in text.splitlines() if line.strip())
    return "\n".join(line if " • " in line else textwrap.fill(line, width) for line in lines)


@pytest.mark.parametrize(
    ("rules", "effects"),
    [
        (
            "Slime: Immune to grappling.\nMind: Immune to psi.",
            {"never_grappled": 1, "psi_immunity": 1},
        ),
        ("Hide: Minimum damage from fire\nSpit: A kinetic attack", {}),
        ("Regrowth: It regenerates 3 damage\nper action turn.", {"regeneration": 3}),
        ("Nanobots: It repairs 1d10 damage per half hour.", {"self_repair_minutes": 30}),
        ("Nanobots: It repairs 1d10 damage per hour.", {"self_repair_minutes": 60}),
    ],
)
def test_each_special_rule_is_read_by_itself(rules, effects):
    assert read(f"Blob\nDUR: 40\n{rules}").block.effects == effects


def test_a_block_in_markdown_is_read_whole():
    reading = read(CRAWLER)
    block, (bite, laser) = reading.block, reading.block.attacks
    assert (reading.assumed, reading.unread) == ((), ())
    assert (block.name, block.size, block.stress) == ("Gatecrawler", "large", "1d6+1")
    assert (block.wound_threshold, block.durability, block.death_rating) == (11, 60, 120)
    assert (block.kind, block.armor, block.threat) == (MorphKind.SYNTH, Armor(9, 11), 4)
    assert list(block.aptitudes.values()) == [5, 20, 15, 5, 30, 10]
    assert (block.skills["Fray"], block.skills["Exotic Skill: Burrowing"]) == (45, 70)
    assert block.specializations == {"Melee": "Mandibles"}
    assert block.ware == ("Enhanced Hearing", "Enhanced Smell", "Hardened Skeleton")
    assert block.effects == {"wounds_ignored": 2, "minimum_kinetic_damage": 1}
    assert (bite.rating, bite.damage, bite.skill, bite.reach_bonus) == (65, "2d10+3", "Melee", 10)
    assert ("armor_piercing" in bite.traits, bite.fitted) == (True, ("Twitch",))
    assert (laser.modes, laser.ammo, laser.chambered, laser.range_m) == (("SA", "BF"), 30, 1, 80)
    assert (laser.skill, laser.armor_used) == ("Guns", "energy")


@pytest.mark.parametrize("check", [" ", ""])
def test_any_column_of_a_pdf_reads_the_same(check):
    for width in range(30, 100):
        assert read(as_from_a_pdf(CRAWLER, width, check)) == read(CRAWLER), width


@pytest.mark.skipif(not BOOK.is_dir(), reason="../shared/rules/book is absent")
@pytest.mark.parametrize("width", [48, 55, 62, 70, 90])
def test_the_book_s_blocks_read_the_same_from_a_pdf(width):
    def figures(text):
        block = read(text).block
        attacks = tuple(replace(attack, summary="") for attack in block.attacks)
        return replace(block, rules=(), attacks=attacks)

    for markdown in printed_blocks(BOOK).values():
        assert figures(as_from_a_pdf(markdown, width)) == figures(markdown)


def test_what_is_missing_is_assumed_and_what_is_strange_is_listed():
    reading = read("Thug\ndur 35, armor 4\nKnife 50, DV 1d10\nskills: guns 40, Juggling 9\n\nhm?")
    block = reading.block
    assert (block.armor, block.skills, block.attacks[0].rating) == (Armor(4, 4), {"Guns": 40}, 50)
    assert reading.assumed == ("COG, INT, REF, SAV, SOM, WIL: 15", "WT: 7", "DR: 53")
    assert reading.unread == ("Juggling 9", "hm?")


def test_aptitudes_may_be_a_table():
    block = read("Cat\nCOG\tINT\tREF\tSAV\tSOM\tWIL\n5 15\t20 60\t25 75\t10 30\t5 15\t15 45").block
    assert list(block.aptitudes.values()) == [5, 20, 25, 10, 5, 15]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Once upon a time", "no figure of a stat block"),
        ("DUR: 40\nDUR: 50", "one stat block at a time"),
        ("DUR: 0", "DUR is a number from 5"),
        ("DUR: 40 DR: 20", "DR is a number from 40"),
        ("SOM: 45", "SOM is a number from 1 to 30"),
        ("Skills: Guns 400", "Guns is a number from 0 to 100"),
        ("Bite: 60, DV 2d8", "d10s, d6s and a number"),
        ("DUR: " + "9" * 5000, "DUR is a number"),
        ("x" * 20_001, "20,000 at most"),
        ("x\n" * 401, "400 at most"),
        ("".join(f"Bite {n}: 50, DV 1d6\n" for n in range(21)), "20 at most"),
    ],
    ids=lambda value: value[:24],
)
def test_a_refusal_names_its_cause(text, cause):
    with refused(cause):
        read(text)


@pytest.mark.parametrize("seed", range(5))
def test_numbers_come_back_whatever_their_order_case_and_separators(seed):
    rng = random.Random(seed)
    for _ in range(40):
        scores = {aptitude: rng.randint(1, 30) for aptitude in Aptitude}
        health = {"WT": rng.randint(1, 99), "DUR": (dur := rng.randint(5, 999)), "DR": dur + 7}
        parts = [
            rng.choice(["{}: {}", "**{}:** {}", "{} {}", "{}={}"]).format(label, number)
            for label, number in (scores | health).items()
        ]
        rng.shuffle(parts)
        text = "".join(part + rng.choice([" • ", ", ", "\n", "\r\n\r\n", "\t"]) for part in parts)
        block = read(rng.choice([str.upper, str.lower])(text)).block
        assert block.aptitudes == scores
        assert [block.wound_threshold, block.durability, block.death_rating] == [*health.values()]


@pytest.mark.parametrize("seed", range(5))
def test_mangled_text_is_refused_or_makes_a_character_that_can_be_stored(seed):
    rng, made = random.Random(seed), 0
    for _ in range(60):
        text = CRAWLER
        for _ in range(rng.randint(1, 8)):
            at = rng.randrange(len(text))
            noise = rng.choice(["", "\n", ":", "(", ")", ",", "0", "99999", "٣", "²", "\0", "DV "])
            text = text[:at] + noise + text[at + rng.randint(0, 12) :]
        try:
            block = read(text).block
        except Refusal:
            continue
        new, made = recruit_from_block(block, CATALOG), made + 1
        assert decode(Recruit, encode(new)) == new
        assert Character(new.ego, new.morph, CATALOG).durability == block.durability
        assert summary_of(block, CATALOG)
    assert made > 30
