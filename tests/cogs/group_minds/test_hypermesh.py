"""Joining and leaving, the clock, forks, and links that end by themselves."""

import pytest

from rules.core.base.durations import DAY
from rules.identity.forks.divergence import divergence_of
from rules.play.roster.finding import find_ego

PASS, FAIL = 20, 75  # Against a check of 45, and no flip would rescue the failure.


async def insight(player, character=None):
    return (await player.export(character))["derived"]["pools"]["insight"]


async def test_joining_needs_the_ware(alice):
    await alice.bring("Sava")
    seen = await alice("hypermesh join", mesh="Chorus")
    assert seen.refused
    assert "no Hypermesh Link" in seen


async def test_insight_is_one_higher_only_while_linked(alice, wired):
    await alice.bring("Sava", morph=wired)
    assert await insight(alice) == 0
    seen = await alice("hypermesh join", PASS, mesh="Chorus")
    assert seen.titles == ["Sava joins the hypermesh Chorus", "Sava · SAV Check passed: no stress"]
    assert await insight(alice) == 1
    assert "Linked to Chorus" in await alice("sheet")
    assert "Insight 1 → 0/0" in await alice("hypermesh leave")
    assert await insight(alice) == 0


async def test_a_failed_check_joins_all_the_same_and_falls_due_in_24_hours(gm, alice, wired):
    await alice.bring("Sava", morph=wired)
    seen = await alice("hypermesh join", FAIL, 4, mesh="Chorus")
    assert "Stress 0 → 4" in seen
    assert "Alienation" in seen
    assert "SAV Check again in 1 day" in await alice("hypermesh status")
    assert not (await gm("clock advance", by="23h 59m")).buttons
    due = await gm("clock advance", by="1 minute")
    assert "Stress 4 → 6" in await due.press("Roll", by=alice, dice=[FAIL, 2])
    due = await gm("clock advance", by="1 day")
    assert "no stress" in await due.press("Roll", by=alice, dice=[PASS])
    assert not (await gm("clock advance", by="2 days")).buttons


async def test_the_joining_check_waits_while_a_point_could_save_it(alice, wired):
    await alice.bring("Sava", morph=wired, ego_flex=1)
    rolled = await alice("hypermesh join", 72, mesh="Chorus")
    assert "passed: no stress" in await rolled.press("Flip")


async def test_rejoining_neither_repeats_nor_dodges_the_check(gm, alice, wired):
    await alice.bring("Sava", morph=wired)
    await alice("hypermesh join", FAIL, 1, mesh="Chorus")
    await alice("hypermesh leave")
    assert "again in 1 day" in await alice("hypermesh join", mesh="chorus")
    await alice("hypermesh leave")
    assert not (await gm("clock advance", by="5 days")).buttons
    owed = await alice("hypermesh join", mesh="Chorus")
    assert "again in 1 day" in await owed.press("Roll", dice=[FAIL, 1])


async def test_each_new_mesh_takes_its_own_check(chorus, alice):
    assert (await alice("hypermesh join", mesh="Choir")).refused
    await alice("hypermesh leave")
    await alice("hypermesh join", PASS, mesh="Choir")
    await alice("hypermesh leave")
    assert len((await alice("hypermesh join", mesh="Chorus")).titles) == 1
    assert await alice.suggest("hypermesh status", "mesh") == {"Chorus": "Chorus"}


async def test_one_hardened_to_alienation_makes_no_check(alice, wired):
    await alice.bring("Sava", morph=wired, traits=["Hardening (Alienation)"])
    assert "no SAV Check" in await alice("hypermesh join", mesh="Chorus")


async def test_only_the_linked_can_leave(chorus, cara):
    assert (await cara("hypermesh leave")).refused
    assert (await cara("hypermesh leave", character="Sava")).refused
    assert (await cara("hypermesh status")).refused
    assert "2 minds linked" in await cara("hypermesh status", mesh="Chorus")


@pytest.mark.parametrize(("linked", "target"), [("7 days", 30), ("7 days 1 minute", 20)])
async def test_dependency_takes_more_than_a_week(chorus, gm, alice, linked, target):
    await gm("clock advance", by=linked)
    await alice("hypermesh leave")
    await gm("clock advance", by="2 hours")
    assert f"against {target}" in await alice("test", 98, skill="Guns")


async def test_time_linked_adds_up_over_stays(chorus, gm, alice):
    await gm("clock advance", by="6 days")
    await alice("hypermesh leave")
    assert "Sava" not in await gm("clock advance", by="3 days")
    await alice("hypermesh join", mesh="Chorus")
    assert "Sava now depends on Chorus" in await gm("clock advance", by="25 hours")


async def test_withdrawal_starts_at_two_hours_and_ends_on_rejoining(chorus, gm, alice):
    await gm("clock advance", by="8 days")
    assert "Dependent" in await alice("hypermesh cut")
    assert "withdrawal" not in await gm("clock advance", by="119 minutes")
    assert "Sava is in withdrawal" in await gm("clock advance", by="1 minute")
    assert "Cut off for 2 hours · dependent" in await alice("hypermesh status")
    assert "out of it for 2 hours" in await alice("sheet")
    assert "Withdrawal and its -10 end" in await alice("hypermesh join", mesh="Chorus")
    assert "against 30" in await alice("test", 98, skill="Guns")
    assert not (await gm("clock advance", by="3 days")).buttons


async def test_past_a_day_the_wil_check_falls_due_once_and_the_gm_can_repeat_it(chorus, gm, alice):
    await gm("clock advance", by="8 days")
    assert (await gm("hypermesh withdrawal", character="Sava")).refused
    await alice("hypermesh leave")
    assert not (await gm("clock advance", by="24 hours")).buttons
    due = await gm("clock advance", by="1 minute")
    assert "Target 35" in due
    assert "halved to 4" in await due.press("Roll", by=alice, dice=[PASS, 7])
    assert not (await gm("clock advance", by="4 weeks")).buttons
    assert (await alice("hypermesh withdrawal", character="Sava")).refused
    again = await gm("hypermesh withdrawal", character="Sava")
    assert "Stress 4 → 9" in await again.press("Roll", by=alice, dice=[FAIL, 5])


@pytest.mark.parametrize(
    ("linked", "apart"),
    [(["192h"], ["30h"]), (["12h"] * 16, ["1h"] * 3 + ["9h"] * 3)],
    ids=["one jump", "small steps"],
)
async def test_the_timeline_is_the_same_in_one_jump_as_in_small_steps(
    gm, alice, wired, linked, apart
):
    dice = iter([[FAIL, 2], [FAIL, 3], [PASS], [PASS, 8]])

    async def live_through(steps):
        for step in steps:
            await gm("clock advance", by=step)
            while (pending := await alice("pending")).buttons:
                await pending.press("Roll", dice=next(dice))

    await alice.bring("Sava", morph=wired)
    await alice("hypermesh join", FAIL, 1, mesh="Chorus")
    await live_through(linked)
    await alice("hypermesh leave")
    await live_through(apart)
    assert next(dice, None) is None
    assert (await alice.export())["stress"] == 1 + 2 + 3 + 8 // 2
    status = await alice("hypermesh status")
    assert "Away for 1 day 6 hours · dependent\nWithdrawal: -10" in status


async def test_a_jammed_mesh_is_restored_without_those_who_left(chorus, gm, alice, bob, cara):
    await cara("hypermesh join", PASS, mesh="Chorus")
    await cara("hypermesh leave")
    for command in ("hypermesh jam", "hypermesh restore"):
        assert (await alice(command, mesh="Chorus")).refused
    assert (await gm("hypermesh restore", mesh="Chorus")).refused
    assert len((await gm("hypermesh jam", mesh="Chorus")).titles) == 2
    assert (await gm("hypermesh jam", mesh="Chorus")).refused
    await gm("hypermesh restore", mesh="Chorus")
    assert [await insight(player) for player in (alice, bob, cara)] == [1, 1, 0]


async def test_the_gm_can_end_a_dependency(chorus, gm, alice):
    await gm("clock advance", by="8 days")
    await alice("hypermesh leave")
    await gm("clock advance", by="3 hours")
    assert (await alice("hypermesh release", character="Sava")).refused
    for name in ("Sava", "Hex"):
        assert "Dependent" not in await gm("hypermesh release", character=name)
    assert "against 30" in await alice("test", 98, skill="Guns")
    assert len((await gm("clock advance", by="2 days")).titles) == 1
    assert not await gm.suggest("hypermesh status", "mesh")


async def test_losing_the_ware_cuts_the_link(chorus, alice):
    seen = await alice("character set", field="Ware", value="remove Hypermesh Link")
    assert "Sava is cut off from the hypermesh Chorus\nCause: they have no Hypermesh Link" in seen
    assert await insight(alice) == 0


async def test_death_ends_the_link_and_withdrawal_waits_for_waking(chorus, gm, alice):
    await gm("clock advance", by="8 days")
    assert "Cause: their morph is dead" in await alice("damage take", amount=45)
    assert len((await gm("clock advance", by="2 days")).titles) == 1
    await alice("character set", field="Damage", value="0")
    assert "Sava is in withdrawal" in await gm("clock advance", by="2 hours")


async def test_deletion_ends_the_link(chorus, alice, bob):
    seen = await (await alice("character delete", character="Sava")).press("Delete")
    assert "Cause: they have left play" in seen
    assert "Sava" not in await bob("hypermesh status")


async def test_the_insight_cannot_be_ended_apart_from_the_link(chorus, gm, alice):
    assert "still linked" in await gm("gm end-effect", who="Sava", effect="Hypermesh")
    assert await insight(alice) == 1


async def test_a_copy_of_the_sheet_has_no_link(chorus, alice, cara):
    await cara.bring(**await alice.export() | {"name": "Copy"})
    assert await insight(cara) == 0


@pytest.fixture
async def twin(chorus, gm, alice):
    await alice("fork create", name="Twin")
    await alice("character set", character="Twin", field="Ware", value="Hypermesh Link")
    await gm("clock advance", by="2 days")
    return await alice("hypermesh join", PASS, mesh="Chorus", character="Twin")


async def test_forks_in_one_mesh_do_not_diverge(twin, gm, alice, group):
    async def apart(table):
        forks = await find_ego(table, "Twin"), await find_ego(table, "Sava")
        return (await divergence_of(table, *forks)).seconds

    assert "In sync with Sava" in twin
    await gm("clock advance", by="3 days")
    assert await group.backstage(apart) == 0
    await alice("stress add", amount=2, character="Twin")
    assert not (await alice.export("Sava")).get("stress")
    assert "Out of sync with Twin" in await alice("hypermesh leave")
    await gm("clock advance", by="1 day")
    assert await group.backstage(apart) == DAY


async def test_a_merge_ends_the_forks_link(twin, alice):
    forecast = await alice("merge fork", fork="Twin", surgeon_skill=60)
    merged = await forecast.press("Merge", dice=[11])
    assert "Twin is cut off from the hypermesh Chorus" in merged
    assert "Twin" not in await alice("hypermesh status")
