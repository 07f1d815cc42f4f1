import re

import pytest

from rules.core.engine.events import Visibility
from rules.play.health.stress import add_stress
from rules.table.initiative.joining import Entrant, leave
from tests.support.fighting import add, join, words
from tests.support.moves import npc


@pytest.fixture
async def lantern(fight, gm):
    """On 4 + 5 = 9, between Una and Kit."""
    await gm(npc, "Lantern", alias="A stranger", initiative=5, threat=3)
    return await gm(add, "Lantern", dice=[4])


async def test_players_get_an_alias_and_no_numbers(fight, lantern, alice):
    assert sum(part.value for part in lantern.one(Entrant).parts) == 9
    entrant = lantern.seen_by(alice).one(Entrant)
    assert (entrant.who.name, entrant.parts, entrant.roll) == ("A stranger", (), None)
    assert await fight.lines() == ["▶ 11 Ivo", "○ 10 Una", "○ ? A stranger", "○ 7 Kit"]
    asked = await fight.press("Extra action")
    told = [lantern, asked, await asked.choose("Lantern"), await fight.next(), await fight.next()]
    assert await fight.turn() == (1, "A stranger")
    told += [await fight.press("Act first", alice), await fight.told()]
    assert not re.search("(?i)Lantern|Threat", words(*(each.seen_by(alice) for each in told)))


async def test_the_gm_sees_its_name_and_count(fight, lantern, gm):
    assert (await fight.lines(gm))[2] == "○ 9 Lantern"
    await fight.next(2)
    assert await fight.turn(gm) == (1, "Lantern")


async def test_a_secret_trauma_does_not_stir_the_tracker(fight, lantern, gm, alice):
    before = (await fight.told()).public.events
    blind = {"character": "Lantern", "visibility": Visibility.BLIND}
    told = await gm.acts(add_stress, 18, None, dice=[0], **blind)
    assert (told.seen_by(alice).events, (await fight.told()).public.events) == ([], before)
    await fight.next()
    assert (await fight.lines())[2:] == ["○ 7 Kit", "○ ? A stranger"]


async def test_a_count_taken_from_a_hidden_npc_stays_hidden(fight, lantern, alice):
    await fight.press("Delay", alice)
    await fight.next()
    await fight.press("Act now", alice)
    assert (await fight.lines())[1:3] == ["▶ ? Ivo", "○ ? A stranger"]
    await alice(leave, None)
    assert (await alice(join)).one(Entrant).parts == ()


async def test_a_hidden_group_is_told_apart_by_number(tracker, gm):
    await gm(npc, "Guard", count=2, alias="A shape", threat=1)
    await gm(add, "Guard", dice=[2])
    assert await tracker.lines() == ["○ ? A shape, A shape 2"]
