import pytest

from rules.play.checks.check import TestResult
from rules.play.checks.flow import TestAsked, TestRolled
from rules.play.checks.grading import Grade
from rules.play.checks.opposed import Opposed
from tests.support.fighting import parts, pools
from tests.support.moves import roll
from tests.support.tabletop import refused

MOXIE = {"model": "Flat", "pools": {"moxie": 1}}


def standing(told):
    """Which side leads, and who may yet spend a point."""
    opposed = told.one(Opposed)
    return opposed.winner, opposed.deciding and opposed.deciding.who.name


@pytest.fixture
async def rivals(alice, bob):
    await alice.bring("Ivo", skills={"Deceive": 60})
    await bob.bring("Una Kay", skills={"Kinesics": 50, "Deceive": 40})


@pytest.fixture
async def rivals_with_moxie(alice, bob):
    await alice.bring("Ivo", skills={"Deceive": 60}, morph=MOXIE)
    await bob.bring("Una", skills={"Kinesics": 60}, morph=MOXIE)


@pytest.mark.parametrize(
    ("dice", "winner"),
    [
        ((45, 30), 0),
        ((45, 70), 0),
        ((45, 11), 1),
        ((30, 30), None),
        ((70, 80), None),
    ],
)
async def test_a_number_opposes_at_once(rivals, alice, dice, winner):
    told = await alice(roll, "Deceive", dice=[*dice], against="50")
    assert told.one(Opposed).winner == winner


async def test_two_bare_numbers_need_no_character(cara):
    assert (await cara(roll, "50", dice=[40, 20], against="50")).one(Opposed).winner == 0


async def test_another_players_character_rolls_their_own_side(rivals, alice, bob, cara):
    asked = await alice(roll, "Deceive", dice=[30], against="Una Kay: Kinesics")
    assert asked.pinged == ["Bob"]
    target = asked.one(TestAsked).target
    assert (target.who.name, target.title) == ("Una Kay", "Kinesics")
    for other in (alice, cara):
        with refused("not yours to answer"):
            await asked.press("Roll", by=other)
    settled = await asked.press("Roll", by=bob, dice=[45])
    first = settled.one(Opposed).first
    assert standing(settled.public) == (1, None)
    assert (first.roll, first.target.value, first.grade) == (30, 60, Grade(True))


@pytest.mark.parametrize(
    ("against", "skill"), [("una kay", {"Deceive": 40}), ("Una Kay kinesics", {"Kinesics": 50})]
)
async def test_a_gm_rolls_both_sides_and_the_skill_defaults_to_the_same(rivals, gm, against, skill):
    told = await gm(roll, "Deceive", dice=[30, 20], character="Ivo", against=against)
    assert standing(told) == (0, None)
    assert parts(told.one(Opposed).second.target) == skill


async def test_the_gm_may_waive_the_second_roll(rivals, alice, gm):
    asked = await alice(roll, "Deceive", dice=[30], against="Una Kay")
    assert (await asked.press("Waive", by=gm)).one(TestRolled).result.grade == Grade(True)


async def test_the_loser_may_spend_and_then_the_new_loser(rivals_with_moxie, alice, bob):
    asked = await alice(roll, "Deceive", dice=[15], against="Una: Kinesics")
    behind = await asked.press("Roll", by=bob, dice=[25])
    assert standing(behind) == (1, "Ivo")
    assert behind.buttons == ["Flip to 51 (Moxie): wins", "Accept"]
    ahead = await behind.press("Flip", by=alice)
    assert standing(ahead) == (0, "Una")
    settled = await ahead.press("Flip to 52", by=bob)
    assert standing(settled) == (1, None)
    assert settled.buttons == []


async def test_a_winner_may_still_upgrade(rivals_with_moxie, alice):
    won = await alice(roll, "Deceive", dice=[21, 70], against="50")
    assert won.buttons == ["Upgrade (Moxie): 1 superior success"]
    assert (await won.press("Upgrade")).all(TestResult)[0].grade.superior_successes == 1


async def test_accepting_a_loss_spends_nothing(group, rivals_with_moxie, alice):
    behind = await alice(roll, "Deceive", dice=[71, 10], against="50")
    assert standing(await behind.press("Accept")) == (1, None)
    assert await pools(group, "Ivo") == {"moxie": 1}


async def test_the_next_roll_settles_a_contest_that_was_left_open(rivals_with_moxie, alice):
    await alice(roll, "Deceive", dice=[71, 10], against="50")
    told = await alice(roll, "Deceive", dice=[98])
    assert [type(event) for event in told.events] == [Opposed, TestRolled]
    assert (standing(told), told.one(TestRolled).result.grade) == ((1, None), Grade(False))


@pytest.mark.parametrize(
    ("skill", "against", "reason"),
    [
        ("Deceive", "Ivo", "oppose themself"),
        ("Deceive", "Una Kai: Kinesics", "Did you mean Una Kay"),
        ("Deceive", "Una Kay: Juggling", "not a skill"),
        ("50", "Una Kay", "Say what Una Kay tests"),
    ],
)
async def test_an_unclear_opponent_is_refused(rivals, alice, skill, against, reason):
    with refused(reason):
        await alice(roll, skill, against=against)
