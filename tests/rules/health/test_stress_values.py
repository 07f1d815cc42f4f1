from collections import Counter

import pytest

from rules.core.base.refusal import Misread, Refusal
from rules.core.dice import Dice
from rules.play.health.stress_values import SOURCES, stress_value
from tests.support.scripted import ScriptedRng


@pytest.mark.parametrize(
    ("typed", "success", "dice", "points"),
    [
        ("1d6+2/half", False, [4], 6),
        ("1d6+2/half", True, [4], 3),
        ("1d10/half", True, [5], 3),
        ("SV 1D10 / Half", True, [1], 1),
        ("1d10/1", True, [], 1),
        ("1d10/1d6", True, [6], 6),
        ("1d10/1d6", False, [9], 9),
        ("1d6", True, [], 0),
        ("1d6/-", True, [], 0),
        ("1d6/—", True, [], 0),
        ("1d6-2", False, [1], 0),
        ("3", False, [], 3),
        ("killing in self-defense", False, [2], 3),
    ],
)
def test_a_stress_value_is_a_on_failure_and_b_on_success(typed, success, dice, points):
    rng = ScriptedRng()
    rng.script(*dice)
    assert stress_value(typed).dose(Dice(rng), success=success).points == points
    assert not rng.left


def test_every_named_source_reads_as_its_own_notation():
    for source in SOURCES.values():
        assert stress_value(source.notation).notation == source.notation


def test_the_named_sources_cover_the_four_categories():
    kinds = Counter(source.kind.value for source in SOURCES.values())
    assert kinds == {"alienation": 9, "helplessness": 11, "the unknown": 8, "violence": 11}


def test_an_error_after_the_slash_points_into_the_whole_text():
    with pytest.raises(Misread) as error:
        stress_value("1d10/1d6+?")
    assert error.value.text[error.value.position] == "?"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("betrayl", "Did you mean Betrayal"), ("100d100", "the limit is 999"), ("half", "neither")],
)
def test_what_is_no_stress_value_is_refused(typed, reason):
    with pytest.raises(Refusal, match=reason):
        stress_value(typed)
