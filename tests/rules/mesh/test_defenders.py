"""Muses, drones, the catalog's ALIs and its mesh attacks, on either side of a hack."""

import pytest
from msgspec.structs import replace

from rules.core.base.durations import TURN
from rules.play.checks.check import Check
from rules.play.checks.preparing import forecast
from rules.play.clock import advance
from rules.play.health.conditions import Ailment, condition_named
from rules.play.npcs.printed import recruit_from_block
from rules.play.roster.finding import acting, named
from rules.play.sheets.membership import enrol
from rules.table.drones.deploying import deploy, recall
from rules.table.drones.fleet import DroneMode, used_drones
from rules.table.gear.keeping import give_gear, remove_gear, stash_gear
from rules.table.mesh.terms import Software, Tactic
from tests.support.hacking import ADMIN, USER, Run
from tests.support.tabletop import refused

ANGEL = "Guardian Angel"
VIRUS = "Exsurgent Virus AI"


async def bring_in(table, name):
    new = recruit_from_block(table.catalog.stat_blocks[name], table.catalog)
    await enrol(table, new.ego, new.morph)


async def as_npc(table, name):
    table.store.put(replace((await named(table, name)).ego, owner=None))


async def afflict(table, name, ailment):
    table.save((await named(table, name)).with_condition(condition_named(table, ailment)))


@pytest.fixture
async def drone(ivo, alice, bob):
    await bob.bring("Una", gear=[ANGEL])
    await bob.acts(deploy, ANGEL)
    return Run(alice, ANGEL)


async def test_a_drone_is_defended_by_its_own_ali(drone, alice):
    await drone.enter(USER)
    hack = await drone.state()
    assert (hack.defender.id, hack.defender.skill("Infosec")) == (hack.owner.id, 20)
    assert hack.sturdiness(Software.DEFENDER).durability == 20
    assert (await Run(alice, f"{ANGEL}'s ALI").state()).name.name == "ALI"


async def test_a_taken_drone_throws_out_its_jammer_and_ignores_a_recall(drone, group, gm, bob):
    await drone.set(tactic=Tactic.WAIT)
    await drone.enter(USER)
    group.rng.free = True
    await bob.acts(deploy, ANGEL, DroneMode.JAMMED)
    await drone.do("Puppeteer", 12, 98, 12, 2, 90, 30)
    ivo, una, angel = [await group.character(name) for name in ("Ivo", "Una", ANGEL)]
    assert (ivo.morph.id, una.ego.remote) == (angel.morph.id, None)
    assert "Puppeted" in (await gm.looks(forecast, Check(angel.id, "Guns"))).remarks[0]
    with refused("A hacker has"):
        await bob.acts(recall)
    with refused("A hacker has"):
        await bob.acts(remove_gear, ANGEL, None)
    with refused("A hacker has"):
        await bob.acts(give_gear, ANGEL, None, ivo)
    await bob.acts(stash_gear, ANGEL, None)
    (taken,) = await bob.looks(used_drones, una.id)
    assert taken.status == "taken by a hacker"
    await gm(lambda table: _recall_for(table, "Una"))
    assert (await group.character("Ivo")).ego.remote is None


async def _recall_for(table, name):
    await recall(table, await named(table, name))


async def test_a_recalled_drone_is_out_of_reach(drone, bob):
    await drone.set(tactic=Tactic.WAIT)
    card = await drone.enter(USER)
    await bob.acts(recall)
    with refused("packed away"):
        await card.choose("Operate")


@pytest.mark.parametrize("defender", [None, "muse"])
async def test_a_muse_in_play_defends_with_its_own_sheet(ivo, gm, alice, bob, defender):
    await bob.bring("Una")
    await bob(acting, "muse")
    await gm(afflict, "Una's muse", Ailment.IMPAIRED)
    pan = Run(alice, "Una")
    await pan.set(defender=defender)
    await pan.enter(USER, "brute force")
    await pan.do("Wait", 25)
    assert (await pan.state()).intrusion.steps[-1].system.target.value == 30 - 10


async def test_the_hackers_own_muse_shields_them(vault, gm, alice):
    await alice(acting, "muse")
    await gm(afflict, "Ivo's muse", Ailment.IMPAIRED)
    await vault.set(defender="60")
    await vault.enter(USER, "brute force")
    await vault.do("Have your muse")
    await vault.do("Wait", 10, 15)
    assert (await vault.last_roll()).target.value == 30 - 10


async def test_a_muse_is_no_system(ivo, alice):
    with refused("owner's PAN"):
        await Run(alice, "Ivo's muse").enter(())


async def test_any_ali_with_infosec_can_defend(vault):
    await vault.set(defender="kaos ali")
    defender = (await vault.state()).defender
    assert (defender.infosec, defender.interface, defender.research) == (60, 40, 30)
    with refused("no Infosec"):
        await vault.set(defender="Sentry ALI")


async def test_a_threat_defends_with_its_printed_attack_armor_and_durability(vault, gm):
    await gm(bring_in, VIRUS)
    await vault.set(defender=VIRUS)
    await vault.enter(USER, "brute force")
    await vault.do("Attack the defender", 12, 8, 8, 20, 1, 1, 2)
    hack = await vault.state()
    assert (hack.harm(Software.DEFENDER).points, hack.harm(Software.SHELL).points) == (16 - 5, 4)
    assert hack.sturdiness(Software.DEFENDER).durability == 60


async def test_a_threat_hacks_with_its_printed_attack(vault, gm):
    await gm(bring_in, VIRUS)
    run = Run(gm, hacker=VIRUS)
    await run.enter((), "look first")
    await run.do("Attack it remotely", 12, 98, 1, 2, 3)
    assert (await run.state()).harm(Software.OS).points == 6


async def test_a_mind_that_is_shut_down_makes_no_last_move(ivo, gm, alice, bob):
    await bob.bring("Una", morph={"model": "Synth"}, skills={"Infosec": 60})
    await gm(as_npc, "Una")
    brain = Run(alice, "Una's cyberbrain")
    await brain.enter(USER)
    await brain.do("Shut it down", *USER)
    assert (await brain.state()).intrusion.steps[-1].move == "Shut it down"


async def test_a_defender_clears_up_after_a_hacker_who_has_left(ivo, group, gm, alice, bob):
    await bob.bring("Una", gear=["Medium Pistol"])
    pan = Run(alice, "Una")
    await pan.enter(ADMIN)
    await pan.do("Jam a weapon", 90, 30)
    await pan.do("Log off")
    assert (await group.character("Una")).conditions
    await gm(advance, TURN)
    assert not (await group.character("Una")).conditions


async def test_a_helpless_hacker_begins_no_hack(vault, gm):
    await gm(afflict, "Ivo", Ailment.UNCONSCIOUS)
    with refused("can't act"):
        await vault.enter(())
