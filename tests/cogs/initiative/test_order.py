import pytest

from tests.support.trackers import Tracker

ASYNC = {"traits": ["Psi"], "psi": {"strain": "Swarm", "sleights": ["Swarm Mind", "Synchroneity"]}}


async def test_a_count_is_1d6_plus_initiative(tracker, alice):
    await alice.bring("Ivo", aptitudes={"ref": 25, "int": 20})
    joined = await tracker.press("Join", alice, 4)
    assert "Ivo joins the fight on 13\n1d6 = 4 · Initiative +9" in joined.public_text
    assert tracker.lines == ["○ 13 Ivo"]


async def test_three_wounds_and_two_traumas_cost_five(tracker, alice):
    await alice.bring("Ivo", stress=12, traumas=2, morph={"model": "Flat", "wounds": 3})
    joined = await alice("initiative join", 6, modifier=2)
    assert "on 9\n1d6 = 6 · Initiative +6 · Wounds -3 · Traumas -2 · Modifier +2" in joined


async def test_the_highest_goes_first(lined_up):
    assert lined_up.lines == ["○ 11 Ivo", "○ 10 Una", "○ 7 Kit"]


async def test_a_tie_goes_to_the_higher_ref_then_to_who_joined_first(tracker, alice):
    for name, ref in [("Slow", 15), ("Late", 15), ("Quick", 20)]:
        await alice.bring(name, aptitudes={"ref": ref, "int": 30 - ref})
        await tracker.press("Join", alice, 3)
    assert tracker.lines == ["○ 9 Quick", "○ 9 Slow", "○ 9 Late"]


async def test_wounds_reorder_those_who_have_yet_to_act(fight, bob):
    await bob("damage take", amount=24)
    assert fight.lines == ["▶ 11 Ivo", "○ 7 Kit", "○ 6 Una"]


async def test_nobody_acts_twice_because_their_count_fell(fight, alice):
    await fight.next()
    await alice("damage take", amount=12)
    await fight.next()
    assert fight.lines == ["✓ 9 Ivo", "✓ 10 Una", "▶ 7 Kit"]
    await fight.next()
    assert fight.title == "Round 2: Una to act"


async def test_the_fallen_are_passed_over(fight, bob):
    await bob("damage take", amount=45)
    await fight.next()
    assert fight.lines == ["✓ 11 Ivo", "▶ 7 Kit", "– 3 Una · dead"]


async def test_rounds_still_pass_with_everyone_down(tracker, alice):
    await alice.bring("Ivo")
    await tracker.press("Join", alice, 1)
    await tracker.press("Begin")
    await alice("damage take", amount=45)
    assert "Round 3: nobody can act" in await tracker.next(2)
    assert tracker.time == 6


async def test_a_latecomer_acts_in_the_round_that_they_join(fight, alice):
    await alice.bring("Zed")
    await fight.press("Join", alice, 6)
    assert fight.lines[:2] == ["▶ 11 Ivo", "○ 12 Zed"]


async def test_leaving_and_returning_is_no_way_to_roll_again(fight, cara):
    await cara("initiative leave")
    assert fight.lines == ["▶ 11 Ivo", "○ 10 Una"]
    assert "on 7\n1d6 = 1 (rolled earlier)" in await fight.press("Join", cara)
    assert "in this fight already" in await cara("initiative join")


async def test_leaving_on_your_own_turn_hands_it_on(fight, alice):
    assert "Round 1: Una's turn" in await alice("initiative leave")


async def test_a_deleted_character_drops_out(fight, alice):
    await (await alice("character delete", character="Ivo")).press("Delete")
    assert fight.lines == ["○ 10 Una", "○ 7 Kit"]
    assert "Una's turn" in await fight.next()


async def test_the_gm_sets_a_count(lined_up, gm, cara):
    assert "Only a GM" in await cara("initiative set", who="Kit", count=20)
    await gm("initiative set", who="Kit", count=20)
    await cara("damage take", amount=6)
    assert lined_up.lines[0] == "○ 19 Kit"


async def test_the_gm_rolls_in_the_party(party, tracker, gm, alice):
    assert "Only a GM" in await alice("initiative add", who="party")
    assert "3 join the fight" in await gm("initiative add", 1, 2, 3, who="party")
    assert tracker.lines == ["○ 9 Kit", "○ 8 Una", "○ 7 Ivo"]


async def test_a_player_is_asked_only_when_it_is_not_clear_who_joins(tracker, alice):
    assert "no character here yet" in await tracker.press("Join", alice)
    for name in ("Ivo", "Una", "Kit"):
        await alice.bring(name)
    assert "Kit joins" in await tracker.press("Join", alice, 1)
    asked = await tracker.press("Join", alice)
    assert (asked.options, asked.public_text) == (["Ivo", "Una"], "")
    await asked.choose("Ivo", "Una", dice=[2, 3])
    assert tracker.lines == ["○ 9 Una", "○ 8 Ivo", "○ 7 Kit"]
    assert "in this fight already" in await tracker.press("Join", alice)


async def test_a_second_press_of_join_does_not_roll_in_a_fork_unasked(tracker, alice):
    await alice.bring("Ivo")
    await alice("fork create", name="Echo")
    await tracker.press("Join", alice, 1)
    assert (await tracker.press("Join", alice)).options == ["Echo"]
    assert tracker.lines == ["○ 7 Ivo"]


async def test_a_group_is_moved_and_withdrawn_as_one(fight, gm, alice):
    await gm("npc create", name="Guard", count=5, initiative=3)
    await gm("initiative add", 1, who="party, Guard")
    await gm("initiative set", who="Guard", count=10)
    assert fight.lines[1:3] == ["○ 10 Una", "○ 10 Guard 1–5"]
    assert "Round 1: the turn of Guard 1–5" in await fight.next(2)
    await gm("initiative leave", character="Guard 2")
    assert fight.lines[2] == "▶ 10 Guard 1 and Guard 3–5"
    assert "not your character" in await alice("initiative leave", character="Guard")
    assert "Guard" in await gm.suggest("initiative leave", "character")
    left = await gm("initiative leave", character="Guard")
    assert "Guard 1 and Guard 3–5 leave the fight" in left
    assert fight.title == "Round 1: Kit to act"
    assert "are not in this fight" in await gm("initiative leave", character="Guard")


@pytest.mark.parametrize("threat", [{}, {"threat": 2}])
async def test_a_group_of_npcs_shares_a_roll_until_one_is_wounded(tracker, gm, threat):
    await gm("npc create", name="Guard", count=3, initiative=7, durability=30, **threat)
    await (await tracker.press("Join")).choose("Guard 1 and 2 more", dice=[2])
    assert tracker.lines == ["○ 9 Guard 1–3"]
    await gm("damage take", 2, amount=6, character="Guard 2")
    assert tracker.lines == ["○ 9 Guard 1 and Guard 3", "○ 8 Guard 2"]


async def test_a_group_can_roll_one_by_one(tracker, gm):
    await gm("npc create", name="Guard", count=2, initiative=7)
    await gm("initiative add", 3, 3, who="Guard", together=False)
    assert tracker.lines == ["○ 10 Guard 1", "○ 10 Guard 2"]


async def test_each_ego_of_a_shared_body_has_its_own_place_and_all_feel_its_wounds(
    tracker, alice, bob
):
    await alice.bring("Sava", morph={"model": "Fenrir"})
    await bob.bring("Hex", aptitudes={"ref": 25})
    await (await bob("body join", host="Sava")).press("Agree", by=alice)
    await tracker.press("Join", alice, 1)
    await tracker.press("Join", bob, 1)
    assert tracker.lines == ["○ 9 Hex", "○ 7 Sava"]
    await alice("damage take", amount=40)  # Two wounds, of which a synthmorph ignores one.
    assert tracker.lines == ["○ 8 Hex", "○ 6 Sava"]


async def test_synchronized_asyncs_share_the_higher_place_while_linked(tracker, alice, bob, cara):
    await alice.bring("Ivo", **ASYNC)
    await bob.bring("Una", **ASYNC)
    await cara.bring("Kit")
    for player, die in [(alice, 6), (bob, 1), (cara, 3)]:
        await tracker.press("Join", player, die)
    await (await alice("swarm link", other="Una")).press("Agree", by=bob)
    assert tracker.lines == ["○ 12 Ivo and Una", "○ 9 Kit"]
    called = (await tracker.press("Begin")).messages[-1]
    assert {user.id for user in called.mentions} == {alice.member.id, bob.member.id}
    await alice("swarm unlink", other="Una")
    await tracker.next(2)
    assert tracker.lines == ["▶ 12 Ivo", "○ 9 Kit", "○ 7 Una"]


async def test_the_largest_fight_fits_and_one_more_is_refused(group, tracker, gm):
    group.rng.free = True
    for letter in "ABCDE":
        await gm("npc create", name=letter * 55, count=10)
        await gm("initiative add", who=letter * 55, together=False)
    assert len(tracker.lines) == 50
    await gm.bring("Ivo")
    assert "50 at most" in await gm("initiative join", character="Ivo")


async def test_each_channel_has_its_own_fight(group, tracker, gm, alice):
    await alice.bring("Ivo")
    mars = group.guild.create_text_channel("mars")
    assert "tracker already" in await gm("initiative start")
    assert "no tracker" in await alice("initiative join", channel=mars)
    assert "Only a GM" in await alice("initiative start", channel=mars)
    await gm("initiative start", channel=mars)
    await alice("initiative join", 2, channel=mars)
    assert (tracker.lines, Tracker(group, mars).lines) == ([], ["○ 8 Ivo"])
