import random
from fractions import Fraction
from math import floor

import pytest

from rules.core.base.records import decode, encode
from rules.core.base.refusal import Misread
from rules.core.dice import MAX_DICE, MAX_TOTAL, Dice, Roll, parse, parse_repeated, roll
from tests.support.scripted import ScriptedRng

SCRAPS = [
    *"0123456789dD%+-*/xX()#!.:k −×÷２²٣İß\n\0\u200b🎲",
    *("1d6", "2d10", "d00", "kh", "kl", "DV", "3#", "2x ", "999", "9" * 60, "(" * 12),
]


def made_up_term(rng, faces, depth):
    """Some text and the total it must give, with the dice for it added to `faces`."""
    kind = rng.choice(["number", "dice", "dice", "brackets"] if depth else ["number", "dice"])
    if kind == "number":
        number = rng.randint(0, 9)
        return str(number), number
    if kind == "brackets":
        text, total = made_up_sum(rng, faces, depth - 1)
        return (f"({text})", total) if rng.random() < 0.5 else (f"-({text})", -total)
    count, sides = rng.randint(1, 4), rng.choice([1, 6, 10, 100])
    fallen = rng.choices(range(100) if sides == 100 else range(1, sides + 1), k=count)
    faces.extend(fallen)
    keep, ranked = rng.randint(1, count), sorted(fallen)
    end, kept = rng.choice(
        [("", ranked), (f"kh{keep}", ranked[-keep:]), (f"kl{keep}", ranked[:keep])]
    )
    return f"{count}d{sides}{end}", sum(kept)


def made_up_product(rng, faces, depth):
    text, total = made_up_term(rng, faces, depth)
    for sign in rng.choices("*/", k=rng.randint(0, 2)):
        by = rng.choice([-2, 2, 3, 4])
        text += f"{sign}{by}"
        total = total * by if sign == "*" else floor(Fraction(total, by) + Fraction(1, 2))
    return text, total


def made_up_sum(rng, faces, depth):
    text, total = made_up_product(rng, faces, depth)
    for sign in rng.choices(["+", " + ", "-", " − "], k=rng.randint(0, 2)):
        more, value = made_up_product(rng, faces, depth)
        text += sign + more
        total += value if "+" in sign else -value
    return text, total


@pytest.mark.parametrize("seed", range(5))
def test_totals_agree_with_an_independent_evaluation(seed):
    rng = random.Random(seed)
    for _ in range(300):
        faces = []
        text, total = made_up_sum(rng, faces, depth=1)
        script = ScriptedRng()
        script.script(*faces)
        expression = parse(text)
        result = expression.roll(Dice(script))
        assert (result.total, script.left) == (total, []), text
        assert expression.low <= total <= expression.high
        assert parse(result.notation) == expression
        assert decode(Roll, encode(result)) == result


def mangled(rng):
    text = made_up_sum(rng, [], depth=1)[0] if rng.random() < 0.5 else ""
    for _ in range(rng.randint(1, 4)):
        at = rng.randint(0, len(text))
        text = text[:at] + rng.choice(SCRAPS) + text[at + rng.randint(0, 1) :]
    return text


def misreading(read, *arguments):
    try:
        read(*arguments)
    except Misread as misread:
        return misread
    return None


@pytest.mark.parametrize("seed", range(5))
def test_any_text_is_rolled_or_refused_before_a_die_falls(seed):
    rng = random.Random(seed)
    refused = 0
    for _ in range(2000):
        text, dice = mangled(rng), Dice(rng)
        if misread := misreading(roll, text, dice):
            refused += 1
            assert dice.rolled == 0
            assert misread.text == text
            assert 0 <= misread.position <= len(text)
    assert 0 < refused < 2000


@pytest.mark.parametrize("seed", range(5))
def test_whatever_is_accepted_stays_within_the_limits(seed):
    rng = random.Random(seed)
    for _ in range(2000):
        text, dice = rng.choice(["", "3#", "20x "]) + mangled(rng), Dice(rng)
        if not misreading(parse_repeated, text):
            times, expression = parse_repeated(text)
            totals = [expression.roll(dice).total for _ in range(times)]
            assert dice.rolled <= MAX_DICE
            assert all(abs(total) <= MAX_TOTAL for total in [*totals, expression.average])
