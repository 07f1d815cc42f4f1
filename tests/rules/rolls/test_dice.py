"""Dice as they are typed, or saved under a name."""

import pytest

from rules.core.base.refusal import Misread, Refusal
from rules.core.engine.events import Visibility
from rules.play.rolls.rolling import DiceRolled, roll_dice
from rules.play.rolls.saved_rolls import RollsListed, delete_roll, list_rolls, save_roll
from tests.support.fighting import (
    words,
)
from tests.support.tabletop import refused


async def throw(table, typed, character=None):
    await roll_dice(table, typed, "", Visibility.PUBLIC, character)


def totals(told):
    return [rolled.total for rolled in told.one(DiceRolled).rolls]


async def saved(player, **options):
    return (await player.acts(list_rolls, **options)).one(RollsListed).rolls


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", saved_rolls={"Pistol": "2d10+3", "Pistol 2": "1d6", "Volley": "2#1d6"})
    return alice


@pytest.mark.parametrize(
    ("typed", "dice", "total"),
    [
        ("2d10+3", [5, 3], 11),
        ("2D10 + 3", [5, 3], 11),
        ("DV 2d10+3", [5, 3], 11),
        ("1d6 − 4", [1], -3),
        ("(1d6+1)×2", [3], 8),
        ("3/2", [], 2),
        ("4d6kh3", [1, 6, 5, 4], 15),
        ("2d10kl1", [9, 2], 2),
        ("d100", [53], 53),
        ("d%", [0], 0),
        ("1d00", [7], 7),
        ("1d10+0", [4], 4),
        ("0d6", [], 0),
    ],
)
async def test_a_roll_is_read_as_people_type_it(alice, typed, dice, total):
    assert totals((await alice(throw, typed, dice=dice)).public) == [total]


@pytest.mark.parametrize("typed", ["1d1!", "2d6!>0", "101d6", "60d6+60d6", "2#51d6", "1d6+1d0"])
async def test_a_bad_roll_is_refused_before_any_die_and_the_next_one_works(alice, typed):
    with pytest.raises(Refusal):
        await alice(throw, typed)
    assert totals(await alice(throw, "1d6", dice=[4])) == [4]


async def test_a_repeat_has_each_total(alice):
    assert totals(await alice(throw, "3#1d6+1", dice=[2, 4, 6])) == [3, 5, 7]


async def test_a_roll_is_saved_privately_listed_rolled_and_deleted(alice):
    await alice.bring("Ivo")
    assert await saved(alice) == {}
    assert not (await alice.acts(save_roll, "Épée", "DV 1D10 + 2")).public.events
    assert await saved(alice) == {"Épée": "1d10+2"}
    assert totals((await alice(throw, "epee", dice=[7])).public) == [9]
    assert "1d10+2" in words(await alice.acts(delete_roll, "EPEE"))
    with pytest.raises(Refusal):
        await alice(throw, "epee")


@pytest.mark.parametrize(
    ("typed", "dice", "label", "expected"),
    [
        ("Pistol + 1d6", [5, 3, 6], "Pistol", [17]),
        ("Pistol-2", [5, 3], "Pistol", [9]),
        ("Pistol*2", [5, 3], "Pistol", [22]),
        ("Pistol / 2", [5, 3], "Pistol", [6]),
        ("pistol2", [4], "Pistol 2", [4]),
        ("Pistol 2+1", [4], "Pistol 2", [5]),
        ("Volley*2", [2, 5], "Volley", [4, 10]),
    ],
)
async def test_a_saved_roll_takes_arithmetic(ivo, typed, dice, label, expected):
    told = await ivo(throw, typed, dice=dice)
    rolled = told.one(DiceRolled)
    assert (rolled.who.name, rolled.label, totals(told)) == ("Ivo", label, expected)


async def test_a_name_that_is_taken_gets_the_new_dice(ivo):
    assert "2d10+3" in words(await ivo.acts(save_roll, "PISTOL", "3d10"))
    assert (await ivo.export())["saved_rolls"] == {
        "PISTOL": "3d10",
        "Pistol 2": "1d6",
        "Volley": "2#1d6",
    }


async def test_a_near_miss_is_offered_and_never_guessed(ivo):
    with refused("Did you mean Volley?"):
        await ivo(throw, "Voley")
    with refused("Did you mean Volley?"):
        await ivo.acts(delete_roll, "Voley")
    assert "Volley" in await saved(ivo)


async def test_a_bad_name_or_bad_dice_are_refused(ivo):
    with refused("reads as dice"):
        await ivo.acts(save_roll, "d6", "2d6")
    with pytest.raises(Misread):
        await ivo.acts(save_roll, "Axe", "2d")


async def test_each_character_has_their_own(ivo, bob):
    await ivo.bring("Pim")
    with pytest.raises(Refusal):
        await ivo(throw, "Pistol")
    assert totals(await ivo(throw, "Pistol", "Ivo", dice=[1, 1])) == [5]
    with refused("not your character"):
        await saved(bob, character="Ivo")


async def test_a_full_list_takes_no_new_name(alice):
    await alice.bring("Ivo", saved_rolls={f"Roll {n}": "1d6" for n in range(50)})
    with refused("the limit"):
        await alice.acts(save_roll, "Axe", "1d6")
    await alice.acts(save_roll, "Roll 0", "2d6")
    assert (await saved(alice))["Roll 0"] == "2d6"
