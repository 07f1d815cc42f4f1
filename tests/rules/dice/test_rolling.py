import pytest

from rules.core.base.records import decode, encode
from rules.core.dice import Dice, Roll, Throw, parse, roll
from tests.support.scripted import ScriptedRng


def rolled(text, *faces):
    rng = ScriptedRng()
    rng.script(*faces)
    dice = Dice(rng)
    result = roll(text, dice)
    assert rng.left == []
    assert dice.rolled == len(faces)
    return result


def test_the_books_damage_roll():
    assert rolled("2d10+3", 5, 3) == Roll("2d10+3", 11, (Throw(10, (5, 3)), " + ", "3"))


@pytest.mark.parametrize("text", ["d%", "d00", "1d00", "d100", "1D100"])
@pytest.mark.parametrize("face", [0, 53, 99])
def test_percentile_dice_read_00_to_99(text, face):
    assert rolled(text, face) == Roll("1d100", face, (Throw(100, (face,), percentile=True),))


def test_a_modifier_of_zero_is_zero():
    assert rolled("1d10+0", 4).total == 4


def test_no_dice_roll_nothing():
    assert rolled("0d6") == Roll("0d6", 0, (Throw(6, ()),))


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("3/2", 2),
        ("5/2", 3),
        ("4/3", 1),
        ("-3/2", -1),
        ("7/-2", -3),
        ("2+3*4", 14),
        ("(2+3)*4", 20),
        ("10-3-2", 5),
        ("24/4/2", 3),
        ("1--2", 3),
    ],
)
def test_arithmetic_follows_the_usual_order_and_rounds_halves_up(text, total):
    assert rolled(text).total == total


@pytest.mark.parametrize(
    ("text", "faces", "total", "dropped"),
    [
        ("4d6kh3", (4, 1, 6, 2), 12, (1,)),
        ("2d10kl1", (7, 3), 3, (0,)),
        ("3d6kh1", (5, 5, 5), 5, (1, 2)),
        ("2d6kh2", (1, 2), 3, ()),
        ("2d%kl", (40, 0), 0, (0,)),
    ],
)
def test_keeping_dice_marks_the_rest_as_dropped(text, faces, total, dropped):
    result = rolled(text, *faces)
    (throw,) = result.working
    assert (result.total, throw.faces, throw.dropped) == (total, faces, dropped)


def test_dice_are_rolled_and_shown_in_reading_order():
    result = rolled("1d4+-(1d20-2)*1d6", 3, 12, 5)
    first, second, third = Throw(4, (3,)), Throw(20, (12,)), Throw(6, (5,))
    assert result.working == (first, " + ", "-", "(", second, " - ", "2", ")", " × ", third)
    assert result.total == -47


def test_a_roll_survives_storage():
    result = rolled("(2d%kh+0d6)*2", 0, 42)
    assert decode(Roll, encode(result)) == result


@pytest.mark.parametrize(
    ("text", "average"),
    [("1d6", 4), ("1d10", 6), ("2d6", 7), ("2d10", 11), ("3d10", 17), ("2d10+5", 16)],
)
def test_the_books_static_values(text, average):
    assert parse(text).average == average


@pytest.mark.parametrize(
    ("text", "average"), [("1d6+1d10", 9), ("1d6*2", 7), ("1d10/2", 3), ("1/2*4", 4), ("d%", 50)]
)
def test_an_average_is_rounded_only_at_the_end_and_at_a_division(text, average):
    assert parse(text).average == average
