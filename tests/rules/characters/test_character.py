import pytest
from msgspec.structs import replace

from data.catalog import load_catalog
from rules.core.base.refusal import Refusal
from rules.core.characters.terms import ForkKind, MorphKind


def mind(character):
    return character.lucidity, character.trauma_threshold, character.insanity_rating


def health(character):
    return character.durability, character.wound_threshold, character.death_rating


def test_hex_at_creation(build):
    made = build(cog=15, int=10, ref=15, sav=20, som=10, wil=20, traits=["Psi 2"])
    assert (made.initiative, *mind(made), made.infection) == (5, 40, 8, 80, 20)


def test_derived_stats_round_to_the_nearest(build):
    character = build(wil=12, ref=15, int=13)
    assert (*mind(character), character.initiative) == (24, 5, 48, 6)


@pytest.mark.parametrize(
    ("kind", "line"),
    [
        *(("bio", line) for line in [(25, 5, 38), (30, 6, 45), (35, 7, 53), (40, 8, 60)]),
        *(("bio", line) for line in [(45, 9, 68), (50, 10, 75)]),
        *(("synth", line) for line in [(25, 5, 50), (40, 8, 80), (55, 11, 110), (60, 12, 120)]),
        ("info", (25, 5, 50)),
    ],
)
def test_printed_morph_lines(build, kind, line):
    assert health(build("Homebrew").with_morph(kind=MorphKind(kind), durability=line[0])) == line


def test_every_stock_morph_has_its_printed_health(build):
    for model in load_catalog().morphs:
        printed = model.durability, model.wound_threshold, model.death_rating
        assert health(build(model.name)) == printed, model.name


@pytest.mark.parametrize(
    ("model", "ware", "traits", "line"),
    [
        ("Neo-Avian", [], ["Toughness"], (30, 6, 45)),
        ("Dragonfly", [], ["Toughness"], (30, 6, 60)),
        ("Flat", [], ["Toughness 2"], (40, 8, 60)),
        ("Flat", [], ["Frailty"], (25, 5, 38)),
        ("Exalt", ["Hardened Skeleton"], [], (40, 8, 60)),
        ("Synth", ["Hardened Skeleton"], [], (45, 9, 90)),
        ("Flat", ["Respirocytes"], [], (35, 7, 53)),
        ("Synth", ["Structural Enhancement"], [], (50, 10, 100)),
        ("Digimorph", ["Persistence"], [], (35, 7, 70)),
    ],
)
def test_thresholds_follow_the_final_durability(build, model, ware, traits, line):
    assert health(build(model, ware=ware, morph_traits=traits)) == line


@pytest.mark.parametrize(
    ("has", "line"),
    [
        ({"traits": ["Composure"]}, (35, 7, 70)),
        ({"traits": ["Instability"]}, (25, 5, 50)),
        ({"traits": ["Instability 2"]}, (20, 4, 40)),
        ({"ware": ["Stress Control"]}, (30, 7, 60)),
        ({"traits": ["Composure"], "ware": ["Stress Control"]}, (35, 8, 70)),
    ],
)
def test_thresholds_follow_the_final_lucidity(build, has, line):
    assert mind(build(**has)) == line


@pytest.mark.parametrize(
    ("has", "initiative"),
    [
        ({"ware": ["Reflex Boosters"]}, 9),
        ({"traits": ["Psi"], "sleights": ["Predictive Boost"]}, 8),
        ({"traits": ["Danger Instinct"]}, 8),
        ({"traits": ["Slow Reaction Time 2"]}, 4),
    ],
)
def test_initiative(build, has, initiative):
    assert build(**has).initiative == initiative


def test_each_wound_and_trauma_costs_a_point_of_initiative(build):
    assert build().with_morph(wounds=3).with_ego(traumas=2).current_initiative == 1


@pytest.mark.parametrize(
    ("has", "felt"),
    [
        ({"model": "Synth"}, 4),
        ({"ware": ["Medichines"]}, 4),
        ({"ware": ["Pain Regulator"]}, 4),
        ({"ware": ["Adrenal Surge"]}, 4),
        ({"traits": ["Psi"], "sleights": ["High Pain Threshold"]}, 4),
        ({"traits": ["Pain Tolerance 2"]}, 3),
        ({"model": "Synth", "ware": ["Medichines"], "traits": ["Pain Tolerance 2"]}, 2),
    ],
)
def test_of_five_wounds_at_most_three_are_ignored(build, has, felt):
    assert build(**has).with_morph(wounds=5).wounds_felt == felt


@pytest.mark.parametrize(
    ("traits", "effect", "bonus"),
    [
        (["Acumen 3", "Obtuseness"], "cog_check", 10),
        (["Adaptability 2"], "resleeving", 20),
        (["Morphing Disorder 3"], "resleeving", -30),
        (["Hardening (violence)", "Hardening (alienation)"], "wil_check", -20),
        (["Hardening (violence)"], "persuade", -10),
        (["Stalwart 3"], "fear", 30),
        (["Low Pain Tolerance"], "wound_penalty", -10),
        (["Psi Defense 2", "Psi Vulnerability"], "resist_psi", 10),
        (["Morph Aversion 2 (synthmorph)"], "resleeving_into", -20),
    ],
)
def test_trait_modifiers(build, traits, effect, bonus):
    assert build(traits=traits).bonus(effect) == bonus


def test_stock_traits_and_ware_have_their_effects(build):
    assert build("Novacrab").bonus("integration") == -30
    assert build("Synth").bonus("recall") == 20


@pytest.mark.parametrize(("infection", "bonus"), [(32, 10), (33, 20)])
def test_increased_effect_doubles_a_chi_modifier(build, infection, bonus):
    character = build(traits=["Psi"], sleights=["Heightened Awareness"])
    psi = replace(character.ego.psi, infection=infection)
    assert character.with_ego(psi=psi).bonus("perceive") == bonus


@pytest.mark.parametrize("has", [{"model": "Synth"}, {"model": None}, {"ware": ["Cyberbrain"]}])
def test_psi_needs_a_biological_brain(build, has):
    assert build(traits=["Psi"], sleights=["Self Control"], **has).bonus("wil_check") == 0


def test_a_beta_takes_minus_ten_on_checks(build):
    assert build().with_ego(kind=ForkKind.BETA).bonus("aptitude_checks") == -10


def test_an_ego_with_no_morph_has_no_durability(build):
    with pytest.raises(Refusal, match="Ivo has no morph"):
        health(build(None))
