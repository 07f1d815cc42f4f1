import pytest

from rules.core.base.refusal import Misread
from rules.core.dice import parse, parse_repeated


@pytest.mark.parametrize(
    ("text", "notation"),
    [
        ("d6", "1d6"),
        ("1D10", "1d10"),
        (" 2d10 + 3 ", "2d10+3"),
        ("2 d 10", "2d10"),
        ("+03", "3"),
        ("2d10−3", "2d10-3"),
        ("2d10 – 3", "2d10-3"),
        ("2×1d6÷3", "2×1d6÷3"),
        ("2*1d6/3", "2×1d6÷3"),
        ("（２Ｄ１０＋３）", "(2d10+3)"),
        ("2d10\u00a0+\u20093", "2d10+3"),
        ("DV 2d10+3", "2d10+3"),
        ("DV: 2d10", "2d10"),
        ("sv1d6", "1d6"),
        ("4d6k3", "4d6kh3"),
        ("2d20kh", "2d20kh1"),
        ("2d10 KL 1", "2d10kl1"),
        ("2x3", "2×3"),
        ("2x 3", "2×3"),
        ("1d6x2", "1d6×2"),
        ("2 x 1d6", "2×1d6"),
    ],
)
def test_what_people_type_is_one_roll(text, notation):
    assert parse(text).notation == notation
    assert parse_repeated(text) == (1, parse(notation))


@pytest.mark.parametrize(
    ("text", "times", "notation"),
    [
        ("3#1d6", 3, "1d6"),
        ("3 # DV 2d10+1", 3, "2d10+1"),
        ("6x 4d6kh3", 6, "4d6kh3"),
        ("6× 4D6", 6, "4d6"),
        ("20#5d6", 20, "5d6"),
    ],
)
def test_a_repeat_is_read_only_where_one_is_allowed(text, times, notation):
    assert parse_repeated(text) == (times, parse(notation))
    with pytest.raises(Misread, match="no repeat"):
        parse(text)


@pytest.mark.parametrize(
    "text",
    ["100d1000", "50d6+50d6", "(" * 10 + "1" + ")" * 10, "1000000*1000", "1+" * 99 + "10"],
)
def test_a_roll_may_reach_each_limit(text):
    assert parse(text).notation == text.replace("*", "×")


@pytest.mark.parametrize(
    ("text", "position", "words"),
    [
        ("", 0, "expected a number"),
        ("DV", 2, "expected a number"),
        ("2d10+", 5, "expected a number"),
        ("2**3", 2, "expected a number"),
        ("İ+1", 0, "expected a number"),
        ("2d", 2, "number of sides"),
        ("1d1!", 3, "explode"),
        ("2d6!>0", 3, "explode"),
        ("1d6 [@everyone]", 4, "can't read"),
        ("1d6 damage", 4, "can't read"),
        ("ＤＶ　２d6²", 6, "can't read"),
        ("1.5", 1, "whole numbers"),
        ("2*(1d6", 2, "never closed"),
        ("1d6)", 3, "never opened"),
        ("2(1d6)", 1, "before this bracket"),
        ("3 1d6", 2, "3#1d6"),
        ("2x1d6", 1, "2* to multiply, or 2#"),
        ("2#3#1d6", 3, "very start"),
        ("4d6kh3kh2", 6, "keep goes once"),
        ("4d6kh5", 3, "no more than you roll"),
        ("4d6kh0", 3, "at least one"),
        ("1d6/0", 3, "zero"),
        ("6/(1d2-1)", 1, "zero"),
        ("6/d%", 1, "zero"),
        ("1d0", 2, "1 to 1000 sides"),
        ("1d1001", 2, "1 to 1000 sides"),
        ("50d6+51d6", 5, "100 dice"),
        ("999d6" + "kh999" * 18, 0, "100 dice"),
        ("20#6d6", 3, "counting repeats"),
        ("21#1", 0, "1 to 20"),
        ("0#1d6", 0, "1 to 20"),
        ("1+1000001", 2, "1,000,000"),
        ("1000000*2d1000", 7, "1,000,000,000"),
        ("-1000000*1001", 8, "1,000,000,000"),
        ("(" * 11 + "1" + ")" * 11, 10, "10 deep"),
        ("1+" * 100 + "1", 200, "200 characters"),
    ],
)
def test_an_error_points_at_the_place(text, position, words):
    with pytest.raises(Misread) as caught:
        parse_repeated(text)
    assert words in str(caught.value)
    assert (caught.value.text, caught.value.position) == (text, position)
