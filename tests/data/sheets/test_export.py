import random

import pytest
import yaml
from msgspec.structs import replace

from data.catalog import effect_names, load_catalog
from data.sheets import read_sheet, write_sheet
from rules.core.base.durations import DAY, HOUR
from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.characters.ego import Ego, Loss, MemoryLoss, Psi, Recharge, Skill, Trait
from rules.core.characters.morph import Morph
from rules.core.characters.skills import all_skill_names
from rules.core.characters.terms import Aptitude, ForkKind, MorphKind, Network, Pool, StressKind
from rules.play.items.gear_lines import read_gear

CATALOG = load_catalog()
IVO = Ego("", "Ivo", dict.fromkeys(Aptitude, 15))
NOW = 40 * DAY
AWKWARD = [
    *("No", "null", "~", "007", "12:30", "a: b", "a, b", "# c", "*d", "&e", "- f", "[g]", "{h}"),
    *(
        "i (",
        "j)",
        "k (l)",
        "Level 2",
        "Mark 7",
        "3",
        "'m\"",
        "Njál",
        "気",
        "👨‍🔬",
        "```",
        "=",
        "<<",
    ),
]


def exported(ego, morph=None):
    return yaml.safe_load(write_sheet(Character(ego, morph, CATALOG), NOW))


def round_trip(ego, morph=None, later=0):
    imported = read_sheet(write_sheet(Character(ego, morph, CATALOG), NOW), CATALOG, NOW + later)
    return imported.ego, imported.morph


def test_a_plain_export_has_the_documented_keys_and_no_more():
    assert exported(IVO, Morph("", "Fury")) == {
        "format": 1,
        "name": "Ivo",
        "aptitudes": {"cog": 15, "int": 15, "ref": 15, "sav": 15, "som": 15, "wil": 15},
        "skills": {},
        "ego_flex": 1,
        "rep": {},
        "traits": [],
        "psi": {"strain": "", "sleights": []},
        "stress": 0,
        "traumas": 0,
        "morph": {"model": "Fury", "ware": [], "damage": 0, "wounds": 0},
        "derived": {
            "initiative": 6,
            "lucidity": 30,
            "trauma_threshold": 6,
            "insanity_rating": 60,
            "durability": 50,
            "wound_threshold": 10,
            "death_rating": 75,
            "pools": {"insight": 1, "moxie": 1, "vigor": 4, "flex": 3},
        },
    }


def test_a_secret_condition_leaves_no_trace_even_in_derived_stats():
    secret = Condition("Virus", {"lucidity": -10, "vigor": 1}, secret=True)
    assert exported(replace(IVO, conditions=(secret,))) == exported(IVO)


def test_campaign_ties_stay_behind():
    tied = replace(IVO, id="e", alias="Stranger", morph_id="m", swarm_links=("f",))
    assert round_trip(tied, Morph("m", "Flat", keeper="e")) == (IVO, Morph("", "Flat"))


def test_times_follow_the_new_clock():
    def at(now):
        conditions = (Condition("Ill", until=now + 2 * DAY), Condition("Ending", until=now))
        return replace(
            IVO, conditions=conditions, recharges=(Recharge(now - HOUR),), disordered_at=now
        )

    assert round_trip(at(NOW), later=-NOW)[0] == at(0)


@pytest.mark.parametrize("notes", ["a\nb", " a \n\n b\n\n", "a\r\nb\tc\x85\u2028", "```\nx\n```"])
def test_notes_keep_their_layout(notes):
    assert round_trip(replace(IVO, notes=notes))[0].notes == notes


def test_every_model_and_ware_survives():
    for model in CATALOG.morphs:
        morph = Morph("", model.name, ware=model.ware, traits=model.traits)
        assert round_trip(IVO, morph)[1] == morph
    morph = Morph("", "Fury", ware=tuple(CATALOG.ware.names))
    assert round_trip(IVO, morph)[1] == morph


@pytest.mark.parametrize("seed", range(150))
def test_export_then_import_loses_nothing(seed):
    rng = random.Random(seed)

    def some(things):
        return tuple(rng.sample(list(things), rng.randint(0, 3)))

    def numbers(keys, top):
        return {key: rng.randint(0, top) for key in some(keys)}

    def word():
        return rng.choice(AWKWARD)

    def traits():
        known = [
            Trait(t.name, rng.randint(1, len(t.points)), rng.choice(["", word()]))
            for t in some(CATALOG.traits)
        ]
        return (*known, *(Trait(name, rng.randint(1, 3), word()) for name in some(AWKWARD)))

    skills = (*some(all_skill_names(CATALOG)), f"Know: {word()}")
    ego = Ego(
        id="",
        name=word(),
        aptitudes={aptitude: rng.randint(1, 30) for aptitude in Aptitude},
        skills={
            name: Skill(
                rng.randint(0, 100), rng.choice(["", word()]), rng.choice([None, Aptitude.INT])
            )
            for name in skills
        },
        flex=rng.randint(0, 3),
        rep=numbers(Network, 100),
        traits=traits(),
        psi=Psi(word(), (*some(CATALOG.sleights.names), word()), rng.randint(0, 99)),
        motivations=some(AWKWARD),
        languages=some(AWKWARD),
        gear=read_gear(some(AWKWARD), CATALOG),
        profile={"muse": word(), word(): word()},
        notes="\n".join(some(AWKWARD)),
        quirks=some(AWKWARD),
        rez=rng.randint(-5, 5),
        kind=rng.choice(list(ForkKind)),
        stress=rng.randint(0, 80),
        traumas=rng.randint(0, 5),
        hardening=numbers(StressKind, 5),
        disordered_at=rng.choice([None, rng.randint(0, NOW)]),
        memory_losses=tuple(MemoryLoss(word(), loss) for loss in some(Loss)),
        conditions=tuple(
            Condition(
                name,
                {effect: rng.randint(-30, 30) for effect in some(sorted(effect_names(CATALOG)))},
                until=rng.choice([None, NOW + rng.randint(0, 500 * DAY)]),
                ends_at_recharge=rng.random() < 0.5,
                discreet=rng.random() < 0.5,
                key=rng.choice(["", word()]),
            )
            for name in some(AWKWARD)
        ),
        spent=numbers(Pool, 3),
        spent_temporary=numbers(Pool, 3),
        recharges=tuple(Recharge(NOW - ago, ago % 2 == 0) for ago in some(range(0, DAY, 997))),
    )
    morph = Morph(
        id="",
        model=rng.choice([word(), rng.choice(CATALOG.morphs.names)]),
        ware=some(CATALOG.ware.names) + some(AWKWARD),
        traits=traits(),
        extra_flex=rng.randint(0, 3),
        kind=rng.choice([None, *MorphKind]),
        durability=rng.choice([None, 45]),
        pools=numbers(Pool, 6),
        damage=rng.randint(0, 90),
        wounds=rng.randint(0, 5),
        spent=numbers(Pool, 3),
    )
    morph = rng.choice([morph, morph, None])
    assert round_trip(ego, morph) == (ego, morph)
