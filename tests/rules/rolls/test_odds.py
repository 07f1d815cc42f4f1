import re
from fractions import Fraction

import pytest

from rules.play.checks.check import Use
from rules.play.npcs.hiding import introduce
from rules.play.rolls.check_odds import OpposedOdds, TestOdds
from rules.play.rolls.dice_odds import DiceOdds
from rules.play.rolls.odds import show_odds
from rules.play.sheets.gm_effects import Imposition, impose
from tests.support.fighting import parts
from tests.support.moves import npc, set_field
from tests.support.tabletop import refused


async def test_a_test_shows_each_grade_and_what_a_point_would_do(alice, group):
    await alice.bring("Ivo", skills={"Guns": 45}, ego_flex=1)
    before = await group.state()
    told = await alice(show_odds, "guns", modifier=-10)
    odds = told.one(TestOdds)
    assert (parts(odds.target), odds.successes) == ({"Guns": 45, "Modifier": -10}, 36)
    assert [(count.grade.label, count.rolls) for count in odds.grades] == [
        # 00, 11, 22 and 33; 34 and 35; the rest up to 32.
        *(("critical success", 4), ("1 superior success", 2), ("success", 30)),
        # 67 to 98 and 36 to 65, less their doubles; 44 to 99.
        *(("failure", 30), ("1 superior failure", 28), ("critical failure", 6)),
    ]
    # A flip fails if both digits are 4 or more (36 rolls), or one is 3 and one over 5 (8).
    assert odds.with_point == {Use.BOOST: 56, Use.IGNORE: 46, Use.FLIP: 56}
    assert not told.public.events
    assert await group.state() == before


async def test_wounds_extras_and_empty_pools_count(alice):
    await alice.bring("Ivo", skills={"Guns": 45}, morph={"model": "Flat", "wounds": 1})
    odds = (await alice(show_odds, "Guns", extras="2 helpers", share=True)).public.one(TestOdds)
    assert (odds.successes, odds.with_point) == (56, {})


async def test_an_opposed_test_between_equals(alice):
    # Of 10,000 pairs, 50 x 50 both fail and 50 tie. The rest fall evenly.
    odds = (await alice(show_odds, "49", against="49")).one(OpposedOdds)
    assert (odds.wins, odds.deadlocks, odds.losses) == (3725, 2550, 3725)


async def test_dice_show_every_total_and_the_chance_of_enough(alice):
    odds = (await alice(show_odds, "2d2+1", at_least=4)).one(DiceOdds)
    assert (odds.mean.value, odds.enough.chance.value) == (4, 0.75)
    assert [(b.low, b.high, b.chance.value) for b in odds.bands] == [
        (3, 3, 0.25),
        (4, 4, 0.5),
        (5, 5, 0.25),
    ]


async def test_many_dice_come_in_few_bands_and_none_is_negligible(alice):
    odds = (await alice(show_odds, "100d6")).one(DiceOdds)
    assert odds.mean.value == 350
    assert len(odds.bands) <= 20
    assert min(band.chance.value for band in odds.bands) >= Fraction(1, 2000)


@pytest.mark.parametrize(
    ("typed", "notation", "mean"),
    [("axe", "1d6+2", 5.5), ("Axe+1d6", "1d6+2+1d6", 9), ("Volley", "1d10", 5.5)],
)
async def test_a_saved_roll_has_odds(alice, typed, notation, mean):
    await alice.bring("Ivo", saved_rolls={"Axe": "1d6+2", "Volley": "3#1d10"})
    odds = (await alice(show_odds, typed)).one(DiceOdds)
    assert (odds.notation, odds.mean.value) == (notation, mean)


@pytest.mark.parametrize(
    ("typed", "options", "cause"),
    [
        ("2d10", {"modifier": 10}, "Dice take no modifier"),
        ("60", {"at_least": 10}, "at_least is for dice"),
        ("100d1000", {}, "too many outcomes"),
        ("Gunz", {}, "Did you mean Guns"),
        ("Guns", {"against": "Pim"}, "You can't see Pim's skills"),
        ("Guns", {"character": "Pim"}, "Pim"),
    ],
)
async def test_refusals(alice, bob, typed, options, cause):
    await alice.bring("Ivo")
    await bob.bring("Pim")
    with refused(cause):
        await alice(show_odds, typed, **options)


async def test_a_secret_modifier_counts_for_the_gm_alone(alice, gm):
    await alice.bring("Ivo", skills={"Guns": 45})
    await gm(impose, "Ivo", Imposition("Poison", -20, "all tests", None, secret=True))
    assert (await gm(show_odds, "Guns", character="Ivo")).one(TestOdds).successes == 26
    assert (await alice(show_odds, "Guns")).one(TestOdds).successes == 46
    shared = await gm(show_odds, "Guns", character="Ivo", share=True)
    assert shared.public.one(TestOdds).successes == 46


async def test_a_hidden_npc_gives_nothing_away(alice, gm):
    await alice.bring("Ivo")
    await gm(npc, "Vex", alias="Stranger")
    await gm(set_field, "Know: Treason", "60", "Vex")
    await gm(introduce, "Vex")
    assert not (await gm(show_odds, "Guns", character="Vex", share=True)).public.events
    for typed, against, cause in [
        ("Guns", "Stranger", "You can't see Stranger's skills"),
        ("50", "Stranger", "Say what Stranger tests"),
        ("Guns", "Stranger: Guns (Pistols)", "no such specialization"),
        ("Guns", "Stranger: Treeson", "not a skill"),
        ("Guns", "Stranger: Know: Treeson", "You can't see Stranger's skills"),
    ]:
        with refused(cause) as refusal:
            await alice(show_odds, typed, against=against)
        assert not re.search("Vex|Treason", str(refusal.value))
