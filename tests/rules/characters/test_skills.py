import pytest

from data.catalog import load_catalog
from rules.core.base.refusal import Refusal
from rules.core.characters.ego import Skill
from rules.core.characters.skills import (
    aptitude_named,
    is_active,
    linked_aptitude,
    network_named,
    skill_name,
    skill_total,
    untrained_total,
    with_aptitude,
)
from rules.core.characters.terms import Aptitude

CATALOG = load_catalog()
LINKED = {
    "cog": "Hardware: Armorer, Infosec, Interface, Medicine: Biotech, Program, Know: Chemistry",
    "int": "Perceive, Research, Survival, Know: Music, Exotic Skill: Disguise",
    "ref": "Fray, Guns, Infiltrate, Pilot: Air, Exotic Skill: Bow, Exotic Skill: Juggling",
    "sav": "Deceive, Kinesics, Persuade, Provoke, Exotic Skill: Animal Handling",
    "som": "Athletics, Free Fall, Melee",
    "wil": "Psi",
}


@pytest.mark.parametrize(("aptitude", "skills"), LINKED.items())
def test_linked_aptitudes(build, aptitude, skills):
    assert {linked_aptitude(build().ego, s, CATALOG) for s in skills.split(", ")} == {aptitude}


@pytest.mark.parametrize(
    ("skill", "points", "total"),
    [
        ("Deceive", 120, 140),
        ("Psi", 90, 110),
        ("Perceive", 40, 60),
        ("Fray", 20, 50),
        ("Athletics", 20, 30),
        ("Guns", 30, 45),
        ("Research", 25, 35),
        ("Know: Psychology", 60, 75),
    ],
)
def test_hex_adds_points_to_aptitudes(build, skill, points, total):
    ego = build(cog=15, int=10, ref=15, sav=20, som=10, wil=20).ego
    assert untrained_total(ego, skill, CATALOG) + points == total


def test_a_field_may_have_its_own_aptitude(build):
    ego = build().with_ego(skills={"Know: Haiku": Skill(50, aptitude=Aptitude.INT)}).ego
    assert linked_aptitude(ego, "Know: Haiku", CATALOG) is Aptitude.INT


def test_totals_move_with_their_aptitude(build):
    skills = {"Fray": Skill(60), "Guns": Skill(98), "Melee": Skill(40)}
    ego = with_aptitude(build().with_ego(skills=skills).ego, Aptitude.REF, 20, CATALOG)
    assert [skill_total(ego, s, CATALOG) for s in (*skills, "Infiltrate")] == [70, 100, 40, 20]


def test_all_skills_but_know_are_active():
    assert [skill.name for skill in CATALOG.skills if not is_active(skill.name, CATALOG)] == [
        "Know"
    ]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" guns ", "Guns"),
        ("medicine (psychosurgery)", "Medicine: Psychosurgery"),
        ("pilot:air", "Pilot: Air"),
        ("Exotic: Yo-Yo", "Exotic Skill: Yo-Yo"),
    ],
)
def test_skill_names(typed, name):
    assert skill_name(typed, CATALOG) == name


@pytest.mark.parametrize(
    ("typed", "message"),
    [("Pilot", "needs a field"), ("Guns: Pistols", "no fields"), ("Gunz", "Did you mean Guns")],
)
def test_bad_skill_names(typed, message):
    with pytest.raises(Refusal, match=message):
        skill_name(typed, CATALOG)


def test_aptitude_and_network_names():
    assert [aptitude_named(n) for n in ("WIL", "Willpower", "wil check")] == [Aptitude.WIL] * 3
    assert [network_named(n) for n in ("@rep", "G-Rep", "rep")] == ["@-rep", "g-rep", None]
