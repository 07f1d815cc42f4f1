import pytest

from rules.core.engine.events import Notice
from rules.core.engine.prompts import show_pending, waiting
from rules.play.checks.check import Target, TestResult
from rules.play.checks.flow import TestAsked
from rules.play.health.damage import WoundFelt, injure
from rules.play.health.stress import add_stress, heal_stress
from rules.play.sheets.membership import give
from tests.support.moves import advance, roll, spend
from tests.support.table_moves import delete, rest, stress_test
from tests.support.tabletop import refused

POOLS = {"model": "Flat", "pools": {"moxie": 1, "vigor": 1}}


@pytest.fixture
async def ivo(alice):
    await alice.bring("Ivo", skills={"Guns": 60}, morph=POOLS)
    return alice


async def test_pending_puts_open_prompts_again_to_those_who_may_answer(ivo, bob, gm):
    hurt = await ivo.acts(injure, 6)
    assert TestAsked not in await bob.pending()
    assert (await gm.pending()).one(Target).title == "Wound check"
    again = await ivo.pending()
    assert not again.public.events
    assert (await again.press("Roll", dice=[12])).public.one(WoundFelt).test.grade.success
    with refused("settled already"):
        await hurt.press("Roll")
    assert not await ivo.looks(waiting)


async def test_a_roll_that_nothing_hangs_on_is_not_pending(ivo):
    assert (await ivo(roll, "Guns", dice=[61])).buttons
    assert not await ivo.looks(waiting)


async def test_many_prompts_are_paged(ivo):
    for _ in range(5):
        await ivo.acts(add_stress, 6, None)
        await ivo.acts(heal_stress, 6, 0)
    first, second = await ivo.pending(), await ivo(show_pending, 2)
    assert (len(first.all(TestAsked)), first.one(Notice).title) == (4, "1 more")
    assert [type(event) for event in second.events] == [TestAsked]


@pytest.mark.parametrize(("button", "target"), [("+20 (Vigor)", 35), ("Ignore modifiers", 45)])
async def test_an_asked_test_offers_the_spends_before_the_roll(ivo, button, target):
    asked = await ivo.acts(injure, 18)
    assert (await asked.press(button, dice=[12])).one(Target).value == target


async def test_only_a_gm_waives_a_test(ivo, gm):
    asked = await ivo.acts(injure, 6)
    with refused("Only a GM"):
        await asked.press("Waive")
    assert [type(event) for event in (await asked.press("Waive", by=gm)).events] == [Notice]
    assert not await ivo.looks(waiting)


@pytest.mark.parametrize(
    "move_on",
    [
        lambda group: group.alice(roll, "Guns", dice=[5, 98]),
        lambda group: group.alice.acts(rest, long=True, dice=[5]),
        lambda group: group.gm(advance, "1 minute", dice=[5]),
    ],
    ids=["test", "recharge", "clock"],
)
async def test_nobody_dodges_a_result_by_ignoring_it(group, ivo, move_on):
    lying = await ivo.acts(stress_test, "1d6", dice=[81])
    taken = (await move_on(group)).events[0]
    assert (taken.test.grade.success, taken.strain.points) == (False, 5)
    with refused("settled already"):
        await lying.press("Flip")


async def test_the_next_roll_closes_older_pool_buttons_of_that_character_alone(ivo, bob):
    await bob.bring("Una", skills={"Guns": 60}, morph=POOLS)
    ivos, unas = await ivo(roll, "Guns", dice=[61]), await bob(roll, "Guns", dice=[61])
    await ivo(roll, "Guns", dice=[98])
    with refused("settled already"):
        await ivos.press("Flip")
    assert (await unas.press("Flip")).one(TestResult).grade.success


async def test_a_point_that_has_gone_since_cannot_be_spent(ivo):
    lying = await ivo.acts(stress_test, "1d6", dice=[81])
    await ivo(spend, "gaffe")
    afresh = await lying.press("Flip")
    assert Notice in afresh
    assert afresh.buttons == ["Accept"]


async def test_a_prompt_follows_its_character_to_a_new_player(ivo, bob):
    asked = await ivo.acts(injure, 6)
    await ivo(give, None, bob.person)
    with refused("not yours"):
        await asked.press("Roll")
    assert (await asked.press("Roll", by=bob, dice=[12])).one(WoundFelt).test.grade.success


async def test_deleting_a_character_closes_their_prompts(ivo, gm):
    await ivo.acts(injure, 6)
    await delete(ivo, "Ivo")
    assert not await gm.looks(waiting)
