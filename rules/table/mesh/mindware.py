"""Mindware hacking: what an intruder in a cyberbrain or an infomorph can do to its ego."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from msgspec.structs import replace

from rules.core.characters.character import Character
from rules.core.characters.effects import Condition
from rules.core.dice import roll
from rules.core.engine.events import Audience
from rules.core.engine.signals import ALTERED
from rules.identity.forks.stale_stacks import cut_feed, hidden_copy
from rules.identity.morphs.waking import ERASED, STACK
from rules.play.health.conditions import condition_named
from rules.play.health.damage import DamageTaken, injure
from rules.play.health.stress import stress_check, stress_test, take_stress
from rules.play.health.stress_values import SOURCES, StressValue
from rules.table.mesh.contests import hacking_test, no_test
from rules.table.mesh.fighting import damage_dice, strike
from rules.table.mesh.hacks import Hack
from rules.table.mesh.moves import Move, Repertoire, Trial, by_degree
from rules.table.mesh.puppets import is_puppeted, take_hold
from rules.table.mesh.records import Mark
from rules.table.mesh.scorchers import Scorcher, scorch
from rules.table.mesh.sites import BOTH, TRAPPED
from rules.table.mesh.systems import mindware_of
from rules.table.mesh.terms import Alert, Software, Vantage

_SHUT_DOWN = "shutdown"


def _victim(hack: Hack) -> Character:
    assert hack.owner is not None
    return hack.owner


@asynccontextmanager
async def _in_the_open(hack: Hack) -> AsyncIterator[Character]:
    """Have another rule act on the victim, who feels it, and tell the table as it always does."""
    hack.raise_alert(Alert.PASSIVE)
    with hack.table.addressing(Audience()):
        yield _victim(hack)
    await hack.reread()


async def _copy(hack: Hack, _: Trial) -> None:
    await hidden_copy(hack.table, _victim(hack), "stolen copy")
    hack.say("The copy is in /fork list, and /fork activate runs it.")


async def _cut_feed(hack: Hack, _: Trial) -> None:
    cut = await cut_feed(hack.table, _victim(hack))
    hack.tamper("feed", "the stack's feed is cut", cut)


async def _delete(hack: Hack, _: Trial) -> None:
    """The sheet stays, since the stack and any backups do."""
    await hack.release()
    hack.afflict(Condition("Ego erased", key=ERASED, bodily=True))
    hack.afflict(Condition("Unconscious", key=f"{ERASED}-mind", bodily=True))
    hack.say("The ego is erased. /morph resleeve brings it back from a stack or a backup.", *BOTH)
    hack.raise_alert(Alert.ACTIVE)


async def _freeze(hack: Hack, _: Trial) -> None:
    frozen = replace(condition_named(hack.table, "Immobilized"), key="frozen")
    hack.tamper("freeze", "the morph is frozen", frozen, felt=True)


async def _scramble(hack: Hack, _: Trial) -> None:
    impaired = replace(condition_named(hack.table, "Impaired 30"), key="scrambled")
    hack.tamper("scramble", "the senses are scrambled, for −30", impaired, felt=True)


async def _blind(hack: Hack, _: Trial) -> None:
    blinded = replace(condition_named(hack.table, "Blinded"), key="sight-blocked")
    hack.tamper("blind", "sight is blocked", blinded, felt=True)


async def _shut_down(hack: Hack, _: Trial) -> None:
    await hack.release()
    off = replace(condition_named(hack.table, "Incapacitated"), key=_SHUT_DOWN)
    hack.tamper(_SHUT_DOWN, "the mind is shut down", off, felt=True)


async def _trap(hack: Hack, _: Trial) -> None:
    hack.tamper(TRAPPED, "the ego is in a lockbox", felt=True)


async def _puppeteer(hack: Hack, _: Trial) -> None:
    if not _can_be_puppeted(hack):
        return
    take_hold(hack.table, hack.hacker, _victim(hack))
    hack.mark(Mark.PUPPETEER)
    hack.say("An intruder is moving the morph.", Vantage.DEFENDER)
    hack.save()
    await ALTERED.send(hack.table, _victim(hack).id)  # Whoever was jamming it is thrown out.
    await hack.reread()
    async with _in_the_open(hack) as victim:
        if not victim.ego.mindless:
            await stress_test(hack.table, stress_check(victim.id), SOURCES["Puppeted"])


async def _release(hack: Hack, _: Trial) -> None:
    await hack.release()
    hack.say("The morph is its ego's again.", *BOTH)


async def _bedlam(hack: Hack, trial: Trial) -> None:
    dice = f"1d10+{trial.superiors}d6" if trial.superiors else "1d10"
    async with _in_the_open(hack) as victim:
        await take_stress(hack.table, victim.id, StressValue(dice, source="Bedlam"))


async def _cauterize(hack: Hack, trial: Trial) -> None:
    if hack.infomorph:
        hack.raise_alert(Alert.PASSIVE)
        await strike(Software.MIND, hack, trial, "3d10")
        return
    damage = roll(damage_dice("1d10+5", trial), hack.table.dice)
    async with _in_the_open(hack) as victim:
        await injure(hack.table, victim, damage.total, told_as=partial(DamageTaken, roll=damage))


async def _scorch(scorcher: Scorcher, hack: Hack, _: Trial) -> None:
    async with _in_the_open(hack) as victim:
        await scorch(hack.table, victim, scorcher)


def _is_in_a_mind(hack: Hack) -> bool:
    return hack.is_inside and hack.system.is_mind and not _victim(hack).condition(ERASED)


def _is_running(hack: Hack) -> bool:
    return _is_in_a_mind(hack) and not (hack.system.has(_SHUT_DOWN) or hack.is_crashed(hack.core))


def _has_a_body(hack: Hack) -> bool:
    return _is_running(hack) and not hack.infomorph


def _has_a_feed(hack: Hack) -> bool:
    has_stack = _is_in_a_mind(hack) and _victim(hack).sleeve.has(STACK)
    return bool(has_stack) and not hack.system.has("feed")


def _can_be_puppeted(hack: Hack) -> bool:
    """Through its cyberbrain or, where a morph has none, as a drone is: through its PAN."""
    puppet = hack.owner
    if not (puppet and hack.is_inside and puppet.sleeve.has("Puppet Sock")):
        return False
    is_reached = _is_running(hack) or not (puppet.sleeve.has("Cyberbrain") or hack.system.is_mind)
    return is_reached and not (hack.hacker.ego.remote or puppet.is_down or is_puppeted(puppet))


def can_reach_the_mind(hack: Hack) -> bool:
    is_in_a_pan = hack.is_inside and not hack.system.is_mind
    return is_in_a_pan and hack.owner is not None and bool(mindware_of(hack.owner))


_mind = partial(Move, among=Repertoire.MIND, tests=hacking_test, when=_is_running)

MINDWARE = (
    _mind(
        key=TRAPPED,
        label="Trap the ego",
        app="Lockbox App",
        hint="it can't flee, defend itself or fight a puppeteer",
        on_win=_trap,
    ),
    _mind(
        key="copy",
        label="Copy the ego",
        when=_is_in_a_mind,
        done="The copy is made, and the GM holds it.",
        on_win=_copy,
    ),
    _mind(
        key="puppeteer",
        label="Puppeteer the morph",
        when=_can_be_puppeted,
        done="Tests and attacks are made through that morph, at −10.",
        on_win=_puppeteer,
    ),
    Move(
        key="release",
        label="Let go",
        among=Repertoire.BUTTON,
        tests=no_test,
        takes=0,
        when=lambda hack: hack.has(Mark.PUPPETEER),
        on_win=_release,
    ),
    _mind(key="freeze", label="Freeze the morph", when=_has_a_body, on_win=_freeze),
    _mind(key="scramble", label="Scramble its senses", when=_has_a_body, on_win=_scramble),
    _mind(key="blind", label="Block its sight", when=_has_a_body, on_win=_blind),
    _mind(
        key="inject",
        label="Feed it false senses",
        when=_has_a_body,
        done="Unless they were recorded in this morph, Perceive at +30 sees through them.",
        leaves="its senses are false",
    ),
    _mind(key="mind-tap", label="Tap its senses", leaves="its senses are tapped"),
    _mind(key="mind-ware", label="Control ware", when=_has_a_body, leaves="its ware is controlled"),
    _mind(
        key="meshware",
        label="Modify its meshware",
        hint="turns off Enhanced Security, Copylock and Fault Tolerance",
        leaves="its meshware is off",
    ),
    _mind(key="feed", label="Cut the stack's feed", when=_has_a_feed, on_win=_cut_feed),
    _mind(
        key="mindhack",
        label="Mindhack the ego",
        app="Psychosurgery App",
        done="Any psychosurgery can begin, and takes its own test and time.",
        leaves="the ego is open to psychosurgery",
    ),
    _mind(key="bedlam", label="Scorch: Bedlam", app="Bedlam", on_win=_bedlam, degree=by_degree),
    _mind(
        key="cauterizer",
        label="Scorch: Cauterizer",
        app="Cauterizer",
        on_win=_cauterize,
        degree=by_degree,
    ),
    *(
        _mind(
            key=scorcher.lower(),
            label=f"Scorch: {scorcher}",
            app=scorcher.value,
            on_win=partial(_scorch, scorcher),
        )
        for scorcher in Scorcher
    ),
    _mind(key=_SHUT_DOWN, label="Shut it down", on_win=_shut_down),
    _mind(
        key="delete",
        label="Delete the ego",
        when=_is_in_a_mind,
        hint="its stack and backups stay",
        on_win=_delete,
    ),
)
