import random
import re
from pathlib import Path

import pytest
import yaml

from data.catalog import load_catalog
from data.sheets import read_sheet, write_sheet
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Psi, Skill, Trait
from rules.core.characters.morph import Morph

CATALOG = load_catalog()
APTITUDES = "aptitudes: {cog: 15, int: 15, ref: 20, sav: 10, som: 20, wil: 10}\n"
IVO = f"name: Ivo\n{APTITUDES}"
DOC = Path(__file__).parents[3] / "docs" / "sheet-format.md"
EXAMPLES = re.findall(r"```yaml\n(.*?)```", DOC.read_text("utf-8"), re.DOTALL)


def read(text):
    return read_sheet(text.encode(), CATALOG, 0)


def test_the_documented_sheet():
    imported = read(EXAMPLES[0])
    ego = imported.ego
    assert (ego.id, ego.name, ego.owner, ego.morph_id, imported.notes) == (
        "",
        "Sava",
        None,
        None,
        (),
    )
    assert ego.skills == {
        "Fray": Skill(60),
        "Guns": Skill(70),
        "Medicine: Psychosurgery": Skill(40),
    }
    assert (ego.rep, ego.traits) == ({"i-rep": 40}, (Trait("Resources", 2), Trait("Psi", 2)))
    assert ego.psi == Psi("Swarm", ("Swarm Mind", "Swarm Aid"))
    assert imported.morph == Morph("", "Fury", ware=("Neurachem",))


@pytest.mark.parametrize("example", EXAMPLES[1:])
def test_every_key_of_the_other_documented_examples_is_kept(example):
    imported = read(IVO + example)
    exported = write_sheet(Character(imported.ego, imported.morph, CATALOG), 0)
    assert yaml.safe_load(exported).keys() >= yaml.safe_load(example).keys()


@pytest.mark.parametrize(
    "rest", ["", "skills: null\nmorph:\nego_flex: ''", "morph: {model: , ware: []}\nrep: {c-rep: }"]
)
def test_missing_values_import_and_can_be_shown(rest):
    imported = read(IVO + rest)
    assert (imported.ego.skills, imported.ego.flex, imported.morph) == ({}, 1, None)
    assert b"lucidity: 20" in write_sheet(Character(imported.ego, None, CATALOG), 0)


@pytest.mark.parametrize("name", ["No", "007", "1.50", "Null", "Njál"])
def test_a_name_stays_as_typed(name):
    assert read(f"name: {name}\n{APTITUDES}").ego.name == name


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("Ego Flex: '2'", "ego_flex: 2"),
        ("MORPH: fury", "morph: {model: Fury}"),
        ("morph: octomorph", "morph: Neo-Octopus"),
        ("morph: {model: Heap, kind: Synthmorph}", "morph: {model: Heap, kind: synth}"),
        ("morph: {model: Agent, type: pod}", "morph: {model: Agent, kind: bio}"),
        ("rep: {I-Rep: 040}", "rep: {i-rep: 40}"),
        ("profile: {Muse: Olly}", "profile: {muse: Olly}"),
        ("skills: {freefall: 50}", "skills: {Free Fall: 50}"),
        ("skills: {medicine (psychosurgery): 40}", "skills: {'Medicine: Psychosurgery': 40}"),
        ("languages: Greek,Hindi", "languages: [Greek, Hindi]"),
        ("traits: psi 2, Addiction (Grin, Level 2)", "traits: [Psi 2, Addiction 2 (Grin)]"),
        ("traits: [Addiction (Grin, Level 2)]", "traits: [Addiction 2 (Grin)]"),
        ("traits:\n- Enemy: Cognite\n- Resources: 2", "traits: [Enemy (Cognite), Resources 2]"),
        ("traits: [{name: psi, level: 2}]", "traits: [Psi 2]"),
        ("derived: {initiative: 99, anything: [1]}", ""),
    ],
)
def test_other_ways_to_write_the_same(typed, plain):
    assert read(IVO + typed) == read(IVO + plain)


def test_aptitudes_by_their_full_names():
    assert read(IVO.replace("wil", "Willpower").replace("cog", "COG")) == read(IVO)


@pytest.mark.parametrize(
    ("typed", "name", "specialization"),
    [
        ("Guns (Pistols)", "Guns", "Pistols"),
        ("Know: Chemistry (Explosives)", "Know: Chemistry", "Explosives"),
        ("Know (Chemistry) (Explosives)", "Know: Chemistry", "Explosives"),
        ("Know (Chemistry)", "Know: Chemistry", ""),
    ],
)
def test_specializations(typed, name, specialization):
    assert read(f"{IVO}skills: {{'{typed}': 50}}").ego.skills == {name: Skill(50, specialization)}


def test_ware_is_spelled_as_in_the_catalog_and_keeps_its_detail():
    ware = read(IVO + "morph: {model: Flat, ware: [multitasking, weapon mount(Pistol)]}").morph.ware
    assert ware == ("Multi-Tasking", "Weapon Mount (Pistol)")


def test_stock_ware_is_counted_once_unless_marked():
    imported = read(IVO + "morph: {model: Fury, ware: [Bioweave Armor (+2/+3), Claws (extra)]}")
    assert imported.morph.ware == ("Claws",)
    assert "comes with Bioweave" in imported.notes[0]


@pytest.mark.parametrize(
    ("rest", "note"),
    [
        ("morph: Furry", "“Furry” .* homebrew, with Durability 30.* Did you mean Fury"),
        ("morph: {model: Flat, ware: [Neurochem]}", "homebrew.* Did you mean Neurachem"),
        ("traits: [Zyzzyva 3]", "“Zyzzyva” .* homebrew"),
        ("traits: [Psi]\npsi: {sleights: [Grokk]}", "homebrew.* Did you mean Grok"),
        ("psi: {sleights: [Grok]}", "without the Psi trait"),
        ("traits: [Psi]\npsi: {strain: beast, sleights: [Swarm Aid]}", "only for the Swarm"),
        ("traits: [Toughness]", "is a morph trait"),
        ("skills: {Fray: 30}", "below the 40"),
    ],
)
def test_accepted_with_a_note(rest, note):
    (only,) = read(IVO + rest).notes
    assert re.search(note, only)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The sheet is empty"),
        (APTITUDES, "name is missing"),
        ("name: Ivo", "aptitudes is missing"),
        (IVO.replace("Ivo", "x" * 61), "name has 61 characters; the limit is 60"),
        (IVO.replace(", wil: 10", ""), "aptitudes has no wil"),
        (IVO.replace("wil: 10", "wil: 0"), "aptitudes.wil is “0”, .* from 1 to 30"),
        (IVO.replace("wil: 10", "wil: 31"), "aptitudes.wil is “31”"),
        (IVO.replace("wil: 10", "wil: 10, Willpower: 9"), "“wil” and “Willpower”"),
        (IVO.replace("som", "str"), "“str” is not an aptitude"),
    ],
)
def test_a_bad_name_or_aptitude(text, message):
    with pytest.raises(Refusal, match=message):
        read(text)


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("skills: {Guns: REF+30}", r"skills.Guns is “REF\+30”, .* whole number from 0 to 100"),
        ("skills: {Guns: 101}", "skills.Guns is “101”"),
        ("skills: {Guns:60}", "skills.Guns:60 has no value"),
        ("skills: {Gunz: 60}", "skills.Gunz: .* Did you mean Guns"),
        ("skills: {Medicine: 60}", "skills.Medicine: Medicine needs a field"),
        ("skills: {Guns: 60, guns (Pistols): 60}", "skills.Guns is given twice"),
        ("skills: {Know (Cats): 60, 'Know: cats': 60}", "is given twice"),
        ("skills: [Guns]", "skills is a list"),
        ("skils: {}", "skils is not a known key. Did you mean skills"),
        ("ego_flex: 4", "ego_flex is “4”, .* from 0 to 3"),
        ("rep: {c-rep: 101}", "rep.c-rep is “101”"),
        ("rep: {z-rep: 10}", "not a rep network. They are @-rep"),
        ("stress: -1", "stress is “-1”"),
        ("stress: 1.000", "stress is “1.000”"),
        ("traits: [Psi 3]", r"traits\[1\]: Psi has levels 1 to 2"),
        ("traits: [{name: Psi, level: 3}]", "Psi has levels 1 to 2"),
        ("traits: [Composure, composure]", "traits.Composure is given twice"),
        ("psi: {sleights: [Grok, grok]}", "lists Grok twice"),
        ("morph: {model: Heap, kind: bio, type: pod}", "given twice"),
        ("kind: delta", "must be alpha, beta or gamma"),
        ("morph: {damage: 3}", "morph.model is missing"),
        ("morph: {model: Flat, wounds: 99999}", "morph.wounds is “99999”"),
        ("spent: {vigour: 1}", "spent.vigour is not a known key. Did you mean vigor"),
        ("conditions: [{name: Ill, effects: {luck: 1}}]", "There is no effect called “luck”"),
        ("conditions: [{name: Ill, time_left: soon}]", "time_left is “soon”: Give a number"),
        ("format: 2\nnew_key: 1", "in format 2, and this bot reads format 1"),
        pytest.param(f"notes: {'x' * 4001}", "notes has 4001 characters", id="notes"),
        pytest.param(f"gear: {'x, ' * 201}", "gear has 201 items", id="gear"),
        pytest.param(
            f"skills: { ({f'Know: {n}': 50 for n in range(151)}) }", "limit is 150", id="skills"
        ),
    ],
)
def test_a_bad_field_is_named(rest, message):
    with pytest.raises(Refusal, match=message):
        read(IVO + rest)


def test_a_damaged_file_is_refused_briefly_or_imports_whole():
    rng = random.Random(1)
    pieces = [*"{}[](),:-'\"\n#&!?", ": ", "- ", "0", "99", "null", "é"]
    for _ in range(1500):
        text = rng.choice([EXAMPLES[0], IVO + rng.choice(EXAMPLES[1:])])
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(pieces) + text[at + rng.randint(0, 6) :]
        try:
            first = read(text)
        except Refusal as refusal:
            message = str(refusal)
        else:
            message = ""
            again = read_sheet(
                write_sheet(Character(first.ego, first.morph, CATALOG), 0), CATALOG, 0
            )
            assert (again.ego, again.morph) == (first.ego, first.morph), text
        assert len(message) < 500, text
