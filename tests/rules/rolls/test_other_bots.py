"""What people bring from Avrae, Dice Maiden and Rollem."""

import pytest

from rules.core.dice.lines import read_order
from rules.play.checks.check import Target, TestResult
from rules.play.rolls.rolling import DiceRolled
from tests.support.moves import roll
from tests.support.table_moves import dice_roll
from tests.support.tabletop import refused


@pytest.mark.parametrize(
    ("typed", "notation", "label"),
    [
        ("2d10+3 pistol damage", "2d10+3", "pistol damage"),
        ("1d6 damage", "1d6", "damage"),
        ("2d10 kinetic", "2d10", "kinetic"),
        ("1d6 x 2 Guard-2", "1d6×2", "Guard-2"),
        ("3d6 [fire] + 1d6 [acid]", "3d6+1d6", "fire acid"),
        ("4d6 ! Hello + 2", "4d6", "Hello + 2"),
        ("2d10 # 3 shots", "2d10", "3 shots"),
        ("2d10 // pistol", "2d10", "pistol"),
        ("2d10 (pistol)", "2d10", "(pistol)"),
        ("!r 2d10", "2d10", ""),
        ("/roll d100 Sneak", "1d100", "Sneak"),
        ("[2d6+5 fire]", "2d6+5", "fire"),
        ("6#4d6d1", "4d6kh3", ""),
        ("3d10 d1", "3d10kh2", ""),
        ("4d6pl1", "4d6kh3", ""),
        ("4d6 dh1 low", "4d6kl3", "low"),
        ("3d10 k2", "3d10kh2", ""),
    ],
)
def test_words_around_the_dice_are_their_label(typed, notation, label):
    order = read_order(typed)
    assert (order.expression.notation, order.label) == (notation, label)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("2d10 pistol + 3", "sum first"),
        ("2d10 plus 3", "sum first"),
        ("1d20 adv", "sum first"),
        ("2d10 d6", "before this"),
        ("3d6 e6", "no exploding"),
        ("4d6ro<3", "no exploding"),
        ("6d10 t7", "no exploding"),
        ("1d6!", "explode"),
        ("2d10 vs 12", "<= or >="),
        ("1d100<=", "one number"),
        ("2d10>=Fray", "no number"),
        ("1;" * 11, "at most 10 rolls"),
    ],
)
async def test_what_has_no_one_meaning_is_refused_with_a_hint(alice, typed, advice):
    with refused(advice):
        await alice(dice_roll, typed)


async def test_a_line_may_hold_several_rolls(alice):
    told = await alice(dice_roll, "1d100 hit; 2d10+1>=12 harm, 1d6", dice=[47, 5, 5, 2])
    rolls = [(e.label, e.rolls[0].total, e.reached) for e in told.all(DiceRolled)]
    assert rolls == [("hit", 47, ()), ("harm", 11, (False,)), ("", 2, ())]


@pytest.mark.parametrize(
    ("typed", "die", "target", "success"),
    [
        ("1d100<=55", 55, 55, True),
        ("d100 < 55", 55, 54, False),
        ("d% vs 40+10 sneaking", 50, 50, True),
        ("1d100<=120", 99, 120, False),
        ("1d100<=Fray/2", 33, 33, True),
    ],
)
async def test_a_d100_under_a_target_is_a_test(alice, typed, die, target, success):
    await alice.bring("Ivo", skills={"Fray": 65})
    result = (await alice(dice_roll, typed, dice=[die])).one(TestResult)
    assert (result.target.value, result.grade.success) == (target, success)


@pytest.mark.parametrize(
    ("typed", "target"),
    [
        ("Fray/2", 33),
        ("half Fray", 33),
        ("½ fray", 33),
        ("Fray ÷ 2 + 10", 43),
        ("Fray -20 +5", 50),
        ("Fray # from cover", 65),
        ("WIL x3", 45),
        ("WIL*2", 30),
        ("c-rep+10", 30),
        ("Know: Catch-22", 40),
        ("55+10", 65),
        ("half 61", 31),
        ("d100<=55", 55),
    ],
)
async def test_a_target_may_hold_arithmetic(alice, typed, target):
    await alice.bring("Ivo", skills={"Fray": 65, "Know: Catch-22": 40}, rep={"c-rep": 20})
    assert (await alice(roll, typed, dice=[12])).one(Target).value == target
