"""All aptitudes are 15: a check is 45, and Initiative 6."""

import pytest

from rules.core.engine.events import Notice, Visibility
from rules.play.checks.check import Target
from rules.play.clock import Expired, advance
from rules.play.health.confusion import Impulse, WitsGathered
from rules.play.health.damage import hurt
from rules.play.health.marking import ConditionGiven, stand_up
from tests.support.ailing import give, held, lift
from tests.support.fighting import Board, attack, called, parts, words
from tests.support.moves import npc, roll
from tests.support.tabletop import refused

SKILLS = {"Guns": 60, "Melee": 60, "Fray": 50, "Perceive": 50, "Infosec": 50}
BODY = {"model": "Flat", "durability": 200}


@pytest.fixture(autouse=True)
async def pair(alice, bob):
    await alice.bring("Ivo", skills=SKILLS, gear=["Medium Pistol", "Shock Glove"], morph=BODY)
    await bob.bring("Una", skills=SKILLS, gear=["Medium Pistol", "Shock Glove"], morph=BODY)


@pytest.fixture
async def fight(gm, alice, bob):
    """It is Ivo's turn, and Una acts last."""
    board = await Board.start(gm)
    await board.press("Join", alice, 6)
    await board.press("Join", bob, 1)
    await board.press("Begin")
    return board


async def target(player, skill):
    return (await player(roll, skill, dice=[98])).one(Target)


@pytest.mark.parametrize(
    ("name", "guns", "perceive", "infosec"),
    [
        ("Blinded", 30, 50, 50),
        ("deafened", 60, 20, 50),
        ("Stunned", 30, 40, 40),
        ("Impaired", 50, 40, 40),
        ("Impaired -20", 40, 30, 30),
        ("Impaired (−30)", 30, 20, 20),
    ],
)
async def test_a_condition_changes_the_tests_that_the_book_says(
    alice, name, guns, perceive, infosec
):
    await alice(give, name)
    found = [(await target(alice, skill)).value for skill in ("Guns", "Perceive", "Infosec")]
    assert found == [guns, perceive, infosec]
    await alice(lift, name.split()[0])
    assert (await target(alice, "Guns")).value == 60


async def test_the_deafened_lose_3_initiative(alice, group):
    await alice(give, "Deafened")
    assert (await group.character("Ivo")).current_initiative == 3


@pytest.mark.parametrize(
    ("name", "flagged"),
    [
        ("Dazed", ["Guns", "Infosec"]),
        ("Grappled", ["Guns"]),
        ("Immobilized", ["Guns", "Fray"]),
        ("Incapacitated", ["Guns", "Fray", "Infosec"]),
        ("Unconscious", ["Guns", "Fray", "Infosec"]),
    ],
)
async def test_what_a_condition_prevents_is_flagged(alice, bob, name, flagged):
    await alice(give, name)
    assert [s for s in ("Guns", "Fray", "Infosec") if (await target(alice, s)).remarks] == flagged
    defends = "Fray" not in flagged
    told = await bob(attack, "Ivo", dice=[10] if defends else [10, 1, 1])
    assert ("Defend" in told.buttons) == defends


async def test_bad_names_and_other_peoples_characters_are_refused(alice):
    for typed, cause in [("Stuned", "Did you mean Stunned"), ("Impaired 15", "Impaired (−10),")]:
        with refused(cause):
            await alice(give, typed)
    with refused("not prone"):
        await alice(lift, "Prone")
    with refused("Una"):
        await alice(give, "Prone", who="Una")


async def test_a_blind_condition_is_the_gms_secret(gm, alice):
    told = await gm(give, "Dazed", who="Ivo", visibility=Visibility.BLIND)
    assert ConditionGiven not in told.seen_by(alice)
    assert "Dazed" not in words((await alice(roll, "Guns", dice=[98])).public)
    with refused("not dazed"):
        await alice(lift, "Dazed")
    assert Notice not in (await gm(lift, "Dazed", who="Ivo")).seen_by(alice)


async def test_a_group_takes_a_condition_together(gm, group):
    await gm(npc, "Guard", count=2)
    await gm(give, "Prone", who="Guard")
    assert [await held(group, f"Guard {n}") for n in (1, 2)] == [["Prone"], ["Prone"]]


async def test_a_wound_that_knocks_down_gives_a_standing_foe_20_in_melee(alice, bob, group):
    await (await bob(hurt, (await group.character("Una")).id, 40)).press("Roll", dice=[90])
    swung = await alice(attack, "Una", weapon="Unarmed", dice=[98])
    assert parts(swung.one(Target))["Prone target"] == 20
    shot = await alice(attack, "Una", weapon="pistol", distance=11, dice=[98])
    assert parts(shot.one(Target))["Prone target"] == -10
    await bob.acts(stand_up)
    assert (await alice(attack, "Una", weapon="Unarmed", dice=[98])).one(Target).value == 60


async def test_the_prone_get_up_when_the_fight_ends_or_a_minute_passes(fight, gm, alice, group):
    await alice(give, "Prone")
    await fight.next(4)
    assert await held(group, "Ivo") == ["Prone"]
    await fight.press("End")
    assert await held(group, "Ivo") == []
    await alice(give, "Prone")
    await gm(advance, 60)
    assert await held(group, "Ivo") == []


async def test_the_grappled_cannot_get_up(alice):
    await alice(give, "Prone")
    await alice(give, "Grappled")
    with refused("no state to get up"):
        await alice.acts(stand_up)


async def test_half_of_the_blindeds_attacks_miss_unless_they_find_the_target(alice):
    await alice(give, "Blinded")
    assert "50% chance" in words(await alice(attack, "Una", dice=[10, 49]))
    found = await alice(attack, "Una", extras="blind", dice=[10])
    assert (found.all(Target)[0].value, "Defend" in found.buttons) == (30, True)


@pytest.mark.parametrize(
    ("dice", "impulse"), [([15], None), ([16, 24], Impulse.MUTTERS), ([16, 75], Impulse.ATTACKS)]
)
async def test_a_confused_turn_starts_with_a_cog_check_at_minus_30(fight, bob, dice, impulse):
    await bob(give, "Confused")
    assert (await fight.press("Next", None, *dice)).one(WitsGathered).impulse is impulse


async def test_a_shock_from_the_last_to_act_costs_its_victim_a_turn(fight, bob, alice, group):
    await fight.next()
    asked = await bob(attack, "Ivo", weapon="Shock Glove", extras="touch", dice=[10])
    await asked.press("No defense", by=alice, dice=[70])
    assert called(await fight.next()) == (2, "Una")
    assert await held(group, "Ivo") == ["Stunned", "Prone"]
    assert called(await fight.next()) == (3, "Ivo")


async def test_a_turn_lost_at_the_foot_of_the_order_is_not_given_back(fight, bob):
    await bob(give, "Incapacitated", "1 turn")
    assert called(await fight.next()) == (2, "Ivo")
    assert called(await fight.next()) == (2, "Una")


async def test_turns_are_the_bearers_own_and_the_one_under_way_is_not_among_them(
    fight, alice, group
):
    await alice(give, "Stunned", "2 turns")
    assert called(await fight.next(4)) == (3, "Ivo")
    assert await held(group, "Ivo") == ["Stunned"]
    assert Expired in await fight.next()
    assert await held(group, "Ivo") == []


async def test_stepping_back_counts_no_turn_twice(fight, bob, group):
    await bob(give, "Stunned", "2 turns")
    await fight.next()
    await fight.press("Back")
    await fight.next(3)
    assert await held(group, "Una") == ["Stunned"]


async def test_outside_a_fight_a_turn_is_three_seconds(gm, alice, group):
    await alice(give, "Stunned", "2 turns")
    await gm(advance, 5)
    assert await held(group, "Ivo") == ["Stunned"]
    await gm(advance, 1)
    assert await held(group, "Ivo") == []
