import pytest

from rules.identity.group_minds import shared_bodies
from rules.identity.psi import swarm
from rules.play.health.damage import injure
from rules.play.sheets import membership
from rules.table.initiative.joining import Entrant, LeftFight, leave, set_count
from rules.table.initiative.tracker import start
from rules.table.initiative.turn_card import TurnBegun
from tests.support.fighting import Board, add, called, join, names
from tests.support.moves import fork, npc
from tests.support.tabletop import refused

ASYNC = {"traits": ["Psi"], "psi": {"strain": "Swarm", "sleights": ["Swarm Mind", "Synchroneity"]}}
MARS = 11


def working(told):
    return {part.name: part.value for part in told.one(Entrant).parts}


async def test_a_count_is_1d6_plus_initiative(tracker, alice):
    await alice.bring("Ivo", aptitudes={"ref": 25, "int": 20})
    joined = await tracker.press("Join", alice, 4)
    assert working(joined.public) == {"1d6": 4, "Initiative": 9}
    assert await tracker.lines() == ["○ 13 Ivo"]


async def test_three_wounds_and_two_traumas_cost_five(tracker, alice):
    await alice.bring("Ivo", stress=12, traumas=2, morph={"model": "Flat", "wounds": 3})
    joined = await alice(join, dice=[6], modifier=2)
    assert working(joined) == {
        "1d6": 6,
        "Initiative": 6,
        "Wounds": -3,
        "Traumas": -2,
        "Modifier": 2,
    }
    assert await tracker.lines() == ["○ 9 Ivo"]


async def test_the_highest_goes_first(lined_up):
    assert await lined_up.lines() == ["○ 11 Ivo", "○ 10 Una", "○ 7 Kit"]


async def test_a_tie_goes_to_the_higher_ref_then_to_who_joined_first(tracker, alice):
    for name, ref in [("Slow", 15), ("Late", 15), ("Quick", 20)]:
        await alice.bring(name, aptitudes={"ref": ref, "int": 30 - ref})
        await tracker.press("Join", alice, 3)
    assert await tracker.lines() == ["○ 9 Quick", "○ 9 Slow", "○ 9 Late"]


async def test_wounds_reorder_those_who_have_yet_to_act(fight, bob):
    await bob.acts(injure, 24, dice=[0])
    assert await fight.lines() == ["▶ 11 Ivo", "○ 7 Kit", "○ 6 Una"]


async def test_nobody_acts_twice_because_their_count_fell(fight, alice):
    await fight.next()
    await alice.acts(injure, 12, dice=[0])
    await fight.next()
    assert await fight.lines() == ["✓ 9 Ivo", "✓ 10 Una", "▶ 7 Kit"]
    await fight.next()
    assert await fight.turn() == (2, "Una")


async def test_the_fallen_are_passed_over(fight, bob):
    await bob.acts(injure, 45)
    await fight.next()
    assert await fight.lines() == ["✓ 11 Ivo", "▶ 7 Kit", "– 3 Una · dead"]


async def test_rounds_still_pass_with_everyone_down(tracker, alice):
    await alice.bring("Ivo")
    await tracker.press("Join", alice, 1)
    await tracker.press("Begin")
    await alice.acts(injure, 45)
    begun = (await tracker.next(2)).one(TurnBegun)
    assert (begun.round, begun.who) == (3, ())
    assert await tracker.time() == 6


async def test_a_latecomer_acts_in_the_round_that_they_join(fight, alice):
    await alice.bring("Zed")
    await fight.press("Join", alice, 6)
    assert (await fight.lines())[:2] == ["▶ 11 Ivo", "○ 12 Zed"]


async def test_leaving_and_returning_is_no_way_to_roll_again(fight, cara):
    await cara(leave, None)
    assert await fight.lines() == ["▶ 11 Ivo", "○ 10 Una"]
    back = await fight.press("Join", cara)
    assert (working(back), back.one(Entrant).roll) == ({"1d6": 1, "Initiative": 6}, None)
    with refused("in this fight already"):
        await cara(join)


async def test_leaving_on_your_own_turn_hands_it_on(fight, alice):
    assert called(await alice(leave, None)) == (1, "Una")


async def test_a_deleted_character_drops_out(fight, alice):
    deleted = await (await alice(membership.offer_deletion, "Ivo")).press("Delete")
    assert await fight.lines() == ["▶ 10 Una", "○ 7 Kit"]
    assert called(deleted.public) == (1, "Una")


async def test_the_gm_sets_a_count(lined_up, gm, cara):
    with refused("Only a GM"):
        await cara(set_count, "Kit", 20)
    await gm(set_count, "Kit", 20)
    await cara.acts(injure, 6, dice=[0])
    assert (await lined_up.lines())[0] == "○ 19 Kit"


async def test_the_gm_rolls_in_the_party(party, tracker, gm, alice):
    with refused("Only a GM"):
        await alice(add, "party")
    assert len((await gm(add, "party", dice=[1, 2, 3])).all(Entrant)) == 3
    assert await tracker.lines() == ["○ 9 Kit", "○ 8 Una", "○ 7 Ivo"]


async def test_a_player_is_asked_only_when_it_is_not_clear_who_joins(tracker, alice):
    with refused("no character here yet"):
        await tracker.press("Join", alice)
    for name in ("Ivo", "Una", "Kit"):
        await alice.bring(name)
    assert (await tracker.press("Join", alice, 1)).one(Entrant).who.name == "Kit"
    asked = await tracker.press("Join", alice)
    assert (asked.options, asked.public.events) == (["Ivo", "Una"], [])
    await asked.choose("Ivo", "Una", by=alice, dice=[2, 3])
    assert await tracker.lines() == ["○ 9 Una", "○ 8 Ivo", "○ 7 Kit"]
    with refused("in this fight already"):
        await tracker.press("Join", alice)


async def test_a_second_press_of_join_does_not_roll_in_a_fork_unasked(tracker, alice):
    await alice.bring("Ivo")
    await alice(fork, "Echo")
    await tracker.press("Join", alice, 1)
    assert (await tracker.press("Join", alice)).options == ["Echo"]
    assert await tracker.lines() == ["○ 7 Ivo"]


async def test_a_group_is_moved_and_withdrawn_as_one(fight, gm, alice):
    await gm(npc, "Guard", count=5, initiative=3)
    await gm(add, "party, Guard", dice=[1])
    await gm(set_count, "Guard", 10)
    assert (await fight.lines())[1:3] == [
        "○ 10 Una",
        "○ 10 Guard 1, Guard 2, Guard 3, Guard 4, Guard 5",
    ]
    assert called(await fight.next(2)) == (1, *(f"Guard {n}" for n in range(1, 6)))
    await gm(leave, "Guard 2")
    assert (await fight.lines())[2] == "▶ 10 Guard 1, Guard 3, Guard 4, Guard 5"
    with refused("not your character"):
        await alice(leave, "Guard")
    left = await gm(leave, "Guard")
    assert names(left.one(LeftFight).who) == ["Guard 1", "Guard 3", "Guard 4", "Guard 5"]
    assert await fight.turn() == (1, "Kit")
    with refused("are not in this fight"):
        await gm(leave, "Guard")


@pytest.mark.parametrize("threat", [{}, {"threat": 2}])
async def test_a_group_of_npcs_shares_a_roll_until_one_is_wounded(tracker, gm, threat):
    await gm(npc, "Guard", count=3, initiative=7, durability=30, **threat)
    await (await tracker.press("Join")).choose("Guard 1 and 2 more", dice=[2])
    assert await tracker.lines() == ["○ 9 Guard 1, Guard 2, Guard 3"]
    await gm.acts(injure, 6, character="Guard 2", dice=[2])
    assert await tracker.lines() == ["○ 9 Guard 1, Guard 3", "○ 8 Guard 2"]


async def test_a_group_can_roll_one_by_one(tracker, gm):
    await gm(npc, "Guard", count=2, initiative=7)
    await gm(add, "Guard", dice=[3, 3], together=False)
    assert await tracker.lines() == ["○ 10 Guard 1", "○ 10 Guard 2"]


async def test_each_ego_of_a_shared_body_has_its_own_place_and_all_feel_its_wounds(
    tracker, alice, bob
):
    await alice.bring("Sava", morph={"model": "Fenrir"})
    await bob.bring("Hex", aptitudes={"ref": 25})
    await (await bob.acts(shared_bodies.board, "Sava", tests=False)).press("Agree", by=alice)
    await tracker.press("Join", alice, 1)
    await tracker.press("Join", bob, 1)
    assert await tracker.lines() == ["○ 9 Hex", "○ 7 Sava"]
    await alice.acts(injure, 40, dice=[0])  # Two wounds, of which a synthmorph ignores one.
    assert await tracker.lines() == ["○ 8 Hex", "○ 6 Sava"]


async def test_synchronized_asyncs_share_the_higher_place_while_linked(tracker, alice, bob, cara):
    await alice.bring("Ivo", **ASYNC)
    await bob.bring("Una", **ASYNC)
    await cara.bring("Kit")
    for player, die in [(alice, 6), (bob, 1), (cara, 3)]:
        await tracker.press("Join", player, die)
    await (await alice.acts(swarm.link, "Una")).press("Agree", by=bob)
    assert await tracker.lines() == ["○ 12 Ivo, Una", "○ 9 Kit"]
    assert (await tracker.press("Begin")).pinged == ["Alice", "Bob"]
    await alice.acts(swarm.unlink, "Una")
    await tracker.next(2)
    assert await tracker.lines() == ["▶ 12 Ivo", "○ 9 Kit", "○ 7 Una"]


async def test_the_largest_fight_is_50_and_one_more_is_refused(group, tracker, gm):
    group.rng.free = True
    for letter in "ABCDE":
        await gm(npc, letter * 55, count=10)
        await gm(add, letter * 55, together=False)
    assert len(await tracker.lines()) == 50
    await gm.bring("Ivo")
    with refused("50 at most"):
        await gm(join, character="Ivo")


async def test_each_channel_has_its_own_fight(tracker, gm, alice):
    await alice.bring("Ivo")
    with refused("tracker already"):
        await gm(start)
    with refused("no tracker"):
        await alice(join, channel=MARS)
    with refused("Only a GM"):
        await alice(start, channel=MARS)
    mars = await Board.start(gm, MARS)
    await alice(join, dice=[2], channel=MARS)
    assert (await tracker.lines(), await mars.lines()) == ([], ["○ 8 Ivo"])
