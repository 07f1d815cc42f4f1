"""Countermeasures, defenders and mesh combat."""

import pytest
from msgspec.structs import replace

from rules.core.base.durations import MINUTE
from rules.play.clock import advance
from rules.play.roster.finding import find_ego
from rules.table.combat.last_attacks import has_acted
from rules.table.initiative import joining, tracker, turns
from rules.table.mesh.records import Mark
from rules.table.mesh.showing import IntrusionShown
from rules.table.mesh.terms import Alert, IntruderStatus, Software, Tactic
from tests.support.hacking import ADMIN, HIDDEN, USER, Run
from tests.support.tabletop import refused

NOTICED = (30, 20)


async def test_an_ali_zeroes_in_crashes_and_locks_out_unasked(vault):
    await vault.set(defender="Security ALI")
    await vault.enter(NOTICED)
    await vault.do("Wait", 70, 30)
    assert [step.move for step in (await vault.shown()).steps] == [
        "Subtle intrusion",
        "Wait a turn",
    ]
    await vault.do("Wait", 50, 30)
    assert (await vault.state()).is_spotted
    await vault.do("Wait", 20, 3, 4)
    await vault.do("Loop a sensor", 30, 90, 45, 3, 3, 2)
    assert (await vault.last_roll()).target.value == 80 - 10 - 20  # The alert, and 7 over WT 3.
    assert not (await vault.state()).is_inside
    await vault.do("Wait")
    with refused("locked out"):
        await vault.enter(())
    await vault.do("Take a new mesh ID")
    await vault.enter(USER)


async def test_a_lockout_comes_before_an_hour_of_subtle_intrusion(vault):
    await vault.set(defender="60")
    await vault.enter(USER, "brute force")
    await vault.do("Wait", 20, 8, 8)
    await vault.do("Subtle intrusion")
    hack = await vault.state()
    assert (hack.is_inside, hack.has(Mark.LOCKED_OUT)) == (False, True)
    assert hack.intrusion.spent < MINUTE


async def test_jamming_ends_when_the_hacker_gives_up(vault):
    await vault.enter((), "look first")
    await vault.do("Jam its signals", 12)
    assert (await vault.state()).system.has("jam")
    await vault.do("Give up")
    assert not (await vault.state()).system.tampering


async def test_a_task_in_a_fight_is_flagged(vault, gm):
    await gm(tracker.start)
    await gm(joining.add, "Ivo", 0, together=True, dice=[3])
    await gm(turns.next_turn)
    assert "longer than a round" in repr((await vault.enter(USER)).one(IntrusionShown))


async def test_a_hidden_intruder_is_found_at_minus_30(vault):
    await vault.set(defender="60", tactic=Tactic.WAIT)
    await vault.enter(HIDDEN)
    await vault.defend("Trigger a passive")
    await vault.defend("Zero in", 31, 90)
    hack = await vault.state()
    assert (hack.status, hack.intrusion.steps[-1].system.target.value) == (
        IntruderStatus.HIDDEN,
        30,
    )
    assert hack.intrusion.known["defender"][-1].system.target.value == 60


async def test_active_defense_stands_in_for_the_firewall(vault):
    await vault.set(defender="75", tactic=Tactic.GUARD)
    await vault.enter((60, 70))
    assert not (await vault.state()).is_inside


async def test_re_authentication_comes_in_1d6_turns(vault):
    await vault.set(countermeasures="re-authenticate")
    await vault.enter(NOTICED)
    await vault.do("Wait", 2)
    await vault.do("Wait")
    await vault.do("Wait", 20, 40)
    assert (await vault.state()).is_spotted


async def test_an_alert_filters_egress_and_reduces_privileges(vault):
    await vault.set(countermeasures="egress filtering")
    await vault.enter((67, 20))
    await vault.do("Download", 30, 90)
    await vault.do("Download")
    await vault.do("Log off")
    await vault.set(countermeasures="reduce privileges")
    await vault.enter(NOTICED)
    await vault.do("Operate", 30, 90)
    assert (await vault.last_roll()).target.title == "Operate a device"


@pytest.mark.parametrize(
    ("cover", "dice", "traced"),
    [
        ("none", [15], True),
        ("privacy mode", [15], False),
        ("false mesh IDs", [15, 40], False),
        ("an anonymizer", [15], False),
    ],
)
async def test_a_trace_is_kept_from_the_hacker(vault, cover, dice, traced):
    await vault.set(countermeasures="trace")
    await vault.enter(USER, "brute force")
    await (await vault.card()).fill("Set up", anonymity=cover)
    await vault.do("Wait", *dice)
    assert (await vault.state()).has(Mark.TRACED) is traced
    assert "trace" not in repr(await vault.shown()).lower()


async def test_cut_connections_dump_every_intruder(vault, bob):
    await bob.bring("Una", skills={"Infosec": 80})
    await vault.set(countermeasures="terminate connections")
    una = Run(bob, hacker="Una")
    await una.enter(HIDDEN)
    await vault.enter(USER, "brute force")
    await vault.do("Wait")
    assert [(await run.state()).is_inside for run in (vault, una)] == [False, False]
    with refused("offline"):
        await vault.enter(())
    await vault.do("Wait")
    assert (await vault.state()).is_online


async def test_a_blocker_stops_a_reboot_until_it_is_found(vault):
    await vault.set(defender="60", tactic=Tactic.WAIT)
    await vault.enter(USER)
    await vault.do("Install a blocker against shut", 30, 90)
    await vault.do("Loop a sensor", 30, 90)
    await vault.defend("Reboot")
    await vault.defend("Find the blockers", 10)
    await vault.defend("Reboot", 2)
    await vault.do("Wait")
    assert (await vault.state()).is_inside
    await vault.do("Wait")
    hack = await vault.state()
    assert (hack.is_inside, hack.is_online, hack.system.tampering) == (False, False, ())


async def test_a_crashed_firewall_leaves_tests_unopposed(vault):
    await vault.set(armor=2)
    await vault.enter(ADMIN)
    await vault.do("Attack the firewall", 22, 8, 8, 30)  # 16 doubled, less 2; no firewall to fool.
    hack = await vault.state()
    assert (hack.harm(Software.FIREWALL).points, hack.system.alert) == (30, Alert.NONE)
    await vault.do("Loop a sensor", 30)


async def test_an_attack_without_admin_is_minus_30_and_can_be_noticed(vault):
    await vault.enter(USER)
    await vault.do("Attack an app", 51, 20, 40)
    hack = await vault.state()
    assert (hack.intrusion.steps[1].hacker.target.value, hack.system.alert) == (50, Alert.PASSIVE)


async def test_software_mends_1d10_a_minute_and_then_a_wound(vault, gm):
    await vault.enter((), "look first")
    await vault.do("Attack it remotely", 30, 90, 5, 4)
    await gm(advance, 2 * MINUTE + 3, dice=[6, 3])
    harm = (await vault.state()).harm(Software.OS)
    assert (harm.points, harm.wounds) == (0, 1)
    await gm(advance, MINUTE)
    assert not (await vault.state()).system.harm


async def test_a_wound_can_glitch(vault):
    await vault.set(defender="60", glitches=True)
    await vault.enter(USER, "brute force")
    await vault.do("Wait", 20, 3, 3, 19, 1)  # Two wounds are a chance of 20%.
    assert not (await vault.state()).is_inside


async def test_a_player_hears_of_a_hack_only_by_its_alert_and_defends(ivo, alice, bob):
    await bob.bring("Una", skills={"Infosec": 60})
    pan = Run(alice, "Una")
    assert not (await pan.enter(USER)).seen_by(bob).events
    told = await pan.do("Disable safety", 60, 90)
    assert told.pinged == ["Bob"]
    assert "Ivo" not in repr(told.seen_by(bob))
    assert told.public.one(IntrusionShown).system.alert is Alert.PASSIVE
    with refused("Only the system's owner"):
        await told.public.press("Defend", by=alice)
    await (await told.public.press("Defend", by=bob)).press("Zero in", dice=[50, 90])
    await pan.defend("Trace", 10, by=bob)
    assert (await pan.shown("defender", bob)).hacker.name == "Ivo"
    assert "Brute force" in (await pan.defend("Hack them back", by=bob)).buttons


async def test_in_a_fight_the_system_answers_once_a_round(vault, gm, alice):
    await vault.set(defender="60")
    await gm(tracker.start)
    await gm(joining.add, "Ivo", 0, together=True, dice=[3])
    await gm(turns.next_turn)
    await vault.enter(USER, "brute force")
    await vault.do("Operate")
    told = await alice(turns.next_turn, dice=[20, 1, 1])
    assert (await vault.state()).harm(Software.SHELL).points == 2
    assert IntrusionShown in await told.press("Hack")


async def test_a_secret_move_is_flagged_but_leaves_the_turns_card_alone(vault, gm):
    await vault.enter(USER, secretly=True)
    await gm(tracker.start)
    await gm(joining.add, "Ivo", 0, together=True, dice=[3])
    await gm(turns.next_turn)
    assert "second complex" not in repr((await vault.do("Operate")).one(IntrusionShown))
    assert "second complex" in repr((await vault.do("Operate")).one(IntrusionShown))
    hack = await vault.state()
    assert not await vault.group.backstage(lambda t: has_acted(t, hack.fight, hack.hacker.id))


async def test_a_defender_on_the_tracker_acts_in_their_own_turn(vault, gm, alice, bob):
    await bob.bring("Una", skills={"Infosec": 60})
    await gm(lambda table: _as_npc(table, "Una"))
    await vault.set(defender="Una")
    await gm(tracker.start)
    await gm(joining.add, "Ivo, Una", 0, together=True, dice=[6, 1])
    await gm(turns.next_turn)
    await vault.enter(USER, "brute force")
    await alice(turns.next_turn, dice=[20, 1, 1])
    await gm(turns.next_turn)
    await alice(turns.next_turn, dice=[20, 1, 1])
    assert (await vault.state()).harm(Software.SHELL).points == 4


async def _as_npc(table, name):
    table.store.put(replace(await find_ego(table, name), owner=None))
