"""Joining and leaving, the clock, forks, and links that end by themselves."""

import pytest

from rules.core.base.durations import DAY, HOUR
from rules.core.base.refusal import Refusal
from rules.core.characters.points import Gauge
from rules.core.characters.terms import Pool, StressKind
from rules.identity.forks.divergence import divergence_of
from rules.identity.group_minds.dependency import repeat_distress
from rules.identity.group_minds.hypermesh import LinkChanged, join, leave
from rules.identity.group_minds.mesh_rulings import jam, release, restore
from rules.identity.group_minds.meshes import Presence, known_meshes
from rules.play.checks.check import Target
from rules.play.health.stress import StressTaken, add_stress
from rules.play.roster.finding import find_ego
from rules.play.sheets.gm_effects import end_condition
from rules.play.sheets.sheet import Remark, show_sheet
from tests.support.minds import damage, merge, notices, pool, target, words
from tests.support.moves import advance, fork, set_field
from tests.support.table_moves import delete
from tests.support.tabletop import refused

PASS, FAIL = 20, 75  # Against a check of 45, and no flip would rescue the failure.


def stress(told):
    strain = told.one(StressTaken).strain
    return strain.before.points, strain.after.points


async def mesh_names(player):
    return [mesh.name for mesh in await player.looks(known_meshes)]


async def sheet_remarks(player):
    sheet = await player(show_sheet, None, share=False)
    return [remark.text for remark in sheet.all(Remark) if remark.heading == "Hypermesh"]


async def test_joining_needs_the_ware(alice):
    await alice.bring("Sava")
    with refused("no Hypermesh Link"):
        await alice.acts(join, "Chorus")


async def test_insight_is_one_higher_only_while_linked(alice, wired):
    await alice.bring("Sava", morph=wired)
    assert await pool(alice, "insight") == 0
    told = await alice.acts(join, "Chorus", dice=[PASS])
    assert (told.one(LinkChanged).presence, stress(told)) == (Presence.LINKED, (0, 0))
    assert told.one(Target).base.name.startswith("SAV")
    assert await pool(alice, "insight") == 1
    assert await sheet_remarks(alice) == ["Linked to Chorus"]
    left = (await alice.acts(leave)).one(LinkChanged)
    assert (left.before.left, left.after) == (1, Gauge(Pool.INSIGHT, 0, 0))
    assert await pool(alice, "insight") == 0


async def test_a_failed_check_joins_all_the_same_and_falls_due_in_24_hours(gm, alice, wired, minds):
    await alice.bring("Sava", morph=wired)
    told = await alice.acts(join, "Chorus", dice=[FAIL, 4])
    assert (stress(told), told.one(StressTaken).strain.kind) == ((0, 4), StressKind.ALIENATION)
    assert (await minds(alice))["Sava"].check_in == DAY
    assert not (await gm(advance, "23h 59m")).buttons
    due = await gm(advance, "1 minute")
    assert stress(await due.press("Roll", by=alice, dice=[FAIL, 2])) == (4, 6)
    due = await gm(advance, "1 day")
    assert stress(await due.press("Roll", by=alice, dice=[PASS])) == (6, 6)
    assert not (await gm(advance, "2 days")).buttons


async def test_the_joining_check_waits_while_a_point_could_save_it(alice, wired):
    await alice.bring("Sava", morph=wired, ego_flex=1)
    rolled = await alice.acts(join, "Chorus", dice=[72])
    assert stress(await rolled.press("Flip")) == (0, 0)


async def test_rejoining_neither_repeats_nor_dodges_the_check(gm, alice, wired, minds):
    await alice.bring("Sava", morph=wired)
    await alice.acts(join, "Chorus", dice=[FAIL, 1])
    await alice.acts(leave)
    await alice.acts(join, "chorus")
    assert (await minds(alice))["Sava"].check_in == DAY
    await alice.acts(leave)
    assert not (await gm(advance, "5 days")).buttons
    await (await alice.acts(join, "Chorus")).press("Roll", dice=[FAIL, 1])
    assert (await minds(alice))["Sava"].check_in == DAY


async def test_each_new_mesh_takes_its_own_check(chorus, alice):
    with refused("linked to Chorus already"):
        await alice.acts(join, "Choir")
    await alice.acts(leave)
    await alice.acts(join, "Choir", dice=[PASS])
    await alice.acts(leave)
    assert len((await alice.acts(join, "Chorus")).events) == 1
    assert await mesh_names(alice) == ["Chorus"]


async def test_one_hardened_to_alienation_makes_no_check(alice, wired):
    await alice.bring("Sava", morph=wired, traits=["Hardening (Alienation)"])
    assert "no SAV Check" in notices(await alice.acts(join, "Chorus"))


async def test_only_the_linked_can_leave(chorus, cara, minds):
    with refused("not linked"):
        await cara.acts(leave)
    with pytest.raises(Refusal):
        await cara.acts(leave, character="Sava")
    with refused("in no hypermesh"):
        await minds(cara)
    assert [mind.presence for mind in (await minds(cara, "Chorus")).values()] == [
        Presence.LINKED
    ] * 2


@pytest.mark.parametrize(("linked", "guns"), [("7 days", 30), ("7 days 1 minute", 20)])
async def test_dependency_takes_more_than_a_week(chorus, gm, alice, linked, guns):
    await gm(advance, linked)
    await alice.acts(leave)
    await gm(advance, "2 hours")
    assert (await target(alice, "Guns")).value == guns


async def test_time_linked_adds_up_over_stays(chorus, gm, alice):
    await gm(advance, "6 days")
    await alice.acts(leave)
    assert "sava" not in words(await gm(advance, "3 days"))
    await alice.acts(join, "Chorus")
    assert "Sava now depends on Chorus" in notices(await gm(advance, "25 hours"))


async def test_withdrawal_starts_at_two_hours_and_ends_on_rejoining(chorus, gm, alice, minds):
    await gm(advance, "8 days")
    assert (await alice.acts(leave, Presence.CUT_OFF)).one(LinkChanged).dependent
    assert "withdrawal" not in words(await gm(advance, "119 minutes"))
    assert "Sava is in withdrawal" in notices(await gm(advance, "1 minute"))
    sava = (await minds(alice))["Sava"]
    assert (sava.presence, sava.lasted, sava.dependent) == (Presence.CUT_OFF, 2 * HOUR, True)
    assert "out of it for 2 hours" in (await sheet_remarks(alice))[0]
    assert (await alice.acts(join, "Chorus")).one(LinkChanged).relieved
    assert (await target(alice, "Guns")).value == 30
    assert not (await gm(advance, "3 days")).buttons


async def test_past_a_day_the_wil_check_falls_due_once_and_the_gm_can_repeat_it(chorus, gm, alice):
    await gm(advance, "8 days")
    with refused("not in withdrawal"):
        await gm.acts(repeat_distress, character="Sava")
    await alice.acts(leave)
    assert not (await gm(advance, "24 hours")).buttons
    due = await gm(advance, "1 minute")
    assert due.one(Target).value == 35
    assert stress(await due.press("Roll", by=alice, dice=[PASS, 7])) == (0, 4)
    assert not (await gm(advance, "4 weeks")).buttons
    with refused("Only a GM"):
        await alice.acts(repeat_distress)
    again = await gm.acts(repeat_distress, character="Sava")
    assert stress(await again.press("Roll", by=alice, dice=[FAIL, 5])) == (4, 9)


@pytest.mark.parametrize(
    ("linked", "apart"),
    [(["192h"], ["30h"]), (["12h"] * 16, ["1h"] * 3 + ["9h"] * 3)],
    ids=["one jump", "small steps"],
)
async def test_the_timeline_is_the_same_in_one_jump_as_in_small_steps(
    gm, alice, wired, minds, linked, apart
):
    dice = iter([[FAIL, 2], [FAIL, 3], [PASS], [PASS, 8]])

    async def live_through(steps):
        for step in steps:
            await gm(advance, step)
            while (pending := await alice.pending()).buttons:
                await pending.press("Roll", dice=next(dice))

    await alice.bring("Sava", morph=wired)
    await alice.acts(join, "Chorus", dice=[FAIL, 1])
    await live_through(linked)
    await alice.acts(leave)
    await live_through(apart)
    assert next(dice, None) is None
    assert (await alice.export())["stress"] == 1 + 2 + 3 + 8 // 2
    sava = (await minds(alice))["Sava"]
    assert (sava.presence, sava.lasted) == (Presence.AWAY, 30 * HOUR)
    assert (sava.dependent, sava.in_withdrawal) == (True, True)


async def test_a_jammed_mesh_is_restored_without_those_who_left(chorus, gm, alice, bob, cara):
    await cara.acts(join, "Chorus", dice=[PASS])
    await cara.acts(leave)
    for rule in (jam, restore):
        with refused("Only a GM"):
            await alice(rule, "Chorus")
    with refused("Nobody who could link"):
        await gm(restore, "Chorus")
    assert len((await gm(jam, "Chorus")).all(LinkChanged)) == 2
    with refused("Nobody is linked"):
        await gm(jam, "Chorus")
    await gm(restore, "Chorus")
    assert [await pool(player, "insight") for player in (alice, bob, cara)] == [1, 1, 0]


async def test_the_gm_can_end_a_dependency(chorus, gm, alice):
    await gm(advance, "8 days")
    await alice.acts(leave)
    await gm(advance, "3 hours")
    with refused("Only a GM"):
        await alice.acts(release)
    assert LinkChanged not in await gm.acts(release, character="Sava")
    assert not (await gm.acts(release, character="Hex")).one(LinkChanged).dependent
    assert (await target(alice, "Guns")).value == 30
    assert len((await gm(advance, "2 days")).events) == 1
    assert not await mesh_names(gm)


async def test_losing_the_ware_cuts_the_link(chorus, alice):
    cut = (await alice(set_field, "Ware", "remove Hypermesh Link")).one(LinkChanged)
    assert (cut.presence, cut.cause) == (Presence.CUT_OFF, "they have no Hypermesh Link")
    assert await pool(alice, "insight") == 0


async def test_death_ends_the_link_and_withdrawal_waits_for_waking(chorus, gm, alice):
    await gm(advance, "8 days")
    assert (await alice.acts(damage, 45)).one(LinkChanged).cause == "their morph is dead"
    assert len((await gm(advance, "2 days")).events) == 1
    await alice(set_field, "Damage", "0")
    assert "Sava is in withdrawal" in notices(await gm(advance, "2 hours"))


async def test_deletion_ends_the_link(chorus, alice, bob, minds):
    assert (await delete(alice, "Sava")).one(LinkChanged).cause == "they have left play"
    assert list(await minds(bob)) == ["Hex"]


async def test_the_insight_cannot_be_ended_apart_from_the_link(chorus, gm, alice):
    assert "still linked" in notices(await gm(end_condition, "Sava", "Hypermesh"))
    assert await pool(alice, "insight") == 1


async def test_a_copy_of_the_sheet_has_no_link(chorus, alice, cara):
    await cara.bring(**await alice.export() | {"name": "Copy"})
    assert await pool(cara, "insight") == 0


@pytest.fixture
async def twin(chorus, gm, alice):
    await alice(fork, "Twin")
    await alice(set_field, "Ware", "Hypermesh Link", "Twin")
    await gm(advance, "2 days")
    return await alice.acts(join, "Chorus", character="Twin", dice=[PASS])


async def test_forks_in_one_mesh_do_not_diverge(twin, gm, alice):
    async def apart(table):
        forks = await find_ego(table, "Twin"), await find_ego(table, "Sava")
        return (await divergence_of(table, *forks)).seconds

    assert [peer.who.name for peer in twin.one(LinkChanged).forks] == ["Sava"]
    await gm(advance, "3 days")
    assert await gm.looks(apart) == 0
    await alice.acts(add_stress, 2, None, character="Twin")
    assert not (await alice.export("Sava")).get("stress")
    assert [peer.who.name for peer in (await alice.acts(leave)).one(LinkChanged).forks] == ["Twin"]
    await gm(advance, "1 day")
    assert await gm.looks(apart) == DAY


async def test_a_merge_ends_the_forks_link(twin, alice, minds):
    cut = (await merge(alice, "Twin", die=11)).one(LinkChanged)
    assert (cut.who.name, cut.presence) == ("Twin", Presence.CUT_OFF)
    assert "Twin" not in await minds(alice)
