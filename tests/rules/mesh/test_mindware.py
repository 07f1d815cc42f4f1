"""What a hack does to a character."""

import pytest

from rules.core.base.durations import DAY
from rules.core.characters.control import ControlMode
from rules.core.engine.events import Visibility
from rules.identity.forks.storage import Storage, list_stored
from rules.identity.morphs.waking import wakings
from rules.play.checks.preparing import standing_target
from rules.play.clock import advance
from rules.play.health.conditions import is_helpless
from rules.table.combat.declaring import AttackOrder, attack
from rules.table.mesh.terms import Tactic
from tests.support.hacking import ADMIN, Run
from tests.support.tabletop import refused

WIN = (12, 98)


@pytest.fixture
async def una(ivo, bob):
    await bob.bring("Una", morph={"model": "Synth"}, gear=["Medium Pistol"])


@pytest.fixture
async def brain(una, alice):
    run = Run(alice, "Una's cyberbrain")
    await run.set(tactic=Tactic.WAIT)
    await run.enter(WIN)
    return run


async def test_a_jammed_gun_and_impaired_senses_last_until_undone(una, group, alice, bob):
    pan = Run(alice, "Una")
    await pan.set(tactic=Tactic.WAIT)
    await pan.enter(ADMIN)
    await pan.do("Jam a weapon")
    await pan.do("Impair senses", 45)
    assert standing_target(await group.character("Una"), "Perceive").value == 30 - 20
    with refused("jammed by a hacker"):
        await bob(attack, None, AttackOrder("Ivo"), Visibility.PUBLIC)
    await pan.defend("Undo the tampering", by=bob)
    assert not (await group.character("Una")).conditions
    assert "Subtle intrusion" in (await pan.do("On to the mind")).buttons


async def test_a_biological_brain_is_no_system(una, bob):
    with refused("biological brain"):
        await Run(bob, "Ivo's cyberbrain", "Una").enter(())


async def test_a_copy_is_a_fork_that_its_owner_does_not_know_of(brain, group, gm, bob):
    told = await brain.do("Copy the ego", *WIN)
    assert (await brain.last_roll()).target.value == 50
    assert not told.seen_by(bob).events
    assert not (await bob(list_stored)).one(Storage).egos
    copy = (await group.character("Una (stolen copy)")).ego
    assert copy.lineage.parent == (await group.character("Una")).id


async def test_a_puppeteer_moves_the_morph_until_shaken_off(brain, group, bob):
    await brain.do("Puppeteer", *WIN, 12, 2)
    ivo, una = await group.character("Ivo"), await group.character("Una")
    assert (ivo.mode, ivo.morph.id, una.ego.stress) == (ControlMode.JAMMING, una.morph.id, 1)
    await brain.defend("Fight the puppeteer", 40, 90, by=bob)
    ivo, una = await group.character("Ivo"), await group.character("Una")
    assert (ivo.ego.remote, ivo.conditions, una.conditions) == (None, (), ())


async def test_logging_off_lets_the_puppet_go(brain, group):
    await brain.do("Puppeteer", *WIN, 12, 2)
    await brain.do("Log off")
    assert (await group.character("Ivo")).ego.remote is None


async def test_scorchers(brain, group, bob):
    await brain.do("Scorch: Bedlam", 45, 98, 2, 3)
    await brain.do("Scorch: Cauterizer", *WIN, 1)
    told = await brain.do("Scorch: Spasm", *WIN)
    await (await told.public.press("Roll", by=bob, dice=[90])).press("Accept")
    una = await group.character("Una")
    assert (una.ego.stress, una.morph.damage, is_helpless(una)) == (5, 6, True)


async def test_a_cut_feed_leaves_the_stack_behind(brain, group, gm):
    await brain.do("Cut the stack", *WIN)
    await gm(advance, 2 * DAY)
    await brain.do("Scorch: Bedlam", *WIN, 4)
    await brain.do("Delete the ego", *WIN)
    una = await group.character("Una")
    stack, *_ = await gm.looks(wakings, una)
    held = await gm.looks(lambda table: table.ego(stack.backup))
    assert (stack.label, stack.stress.source) == (
        "From the stack, which stops 2 days short",
        "Lack",
    )
    assert (una.ego.stress, held.stress) == (4, 0)


async def test_a_crashed_cyberbrain_reboots_in_1d6_turns(brain, group, gm):
    await brain.do("Attack the mind-state", 22, 10, 8, 2, 30, 98)
    assert is_helpless(await group.character("Una"))
    await brain.do("Wait")
    await brain.do("Wait")
    assert not (await group.character("Una")).conditions


async def test_a_puppet_sock_with_no_cyberbrain_is_taken_from_the_pan(ivo, group, alice, bob):
    await bob.bring("Una", morph={"model": "Flat", "ware": ["Puppet Sock"]})
    pan = Run(alice, "Una")
    await pan.set(tactic=Tactic.WAIT)
    await pan.enter(WIN)
    await pan.do("Puppeteer", *WIN, 12, 2)
    assert (await pan.last_roll()).target.value == 80
    assert (await group.character("Ivo")).morph.id == (await group.character("Una")).morph.id
