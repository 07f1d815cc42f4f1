"""Mesh combat: attacks on software, its wounds and glitches, and its crashing."""

from functools import partial

from msgspec.structs import replace

from rules.core.base.durations import TURN, spoken
from rules.core.base.refusal import counted
from rules.core.characters.effects import Condition
from rules.core.dice import roll
from rules.core.engine.signals import ALTERED
from rules.table.mesh.contests import hacking_test, local_attack, no_test
from rules.table.mesh.defenders import mesh_dv
from rules.table.mesh.entering import is_reachable
from rules.table.mesh.hacks import Hack
from rules.table.mesh.moves import Move, Repertoire, Trial, by_degree
from rules.table.mesh.records import Harm, Mark
from rules.table.mesh.sites import BOTH
from rules.table.mesh.terms import APPS, Alert, Anonymity, Posture, Software, Vantage
from rules.table.mesh.upkeep import begin_reboot, turns

GLITCH_PER_WOUND = 10
GLITCHES = (
    "lost connectivity",
    "lost connectivity",
    "an encoding error",
    "memory loss",
    "a hung process",
    "an overload",
)


def damage_dice(base: str, trial: Trial) -> str:
    if trial.is_critical:
        return f"({base})*2"
    return f"{base}+{trial.superiors}d6" if trial.superiors else base


async def strike(software: Software, hack: Hack, trial: Trial, base: str) -> None:
    """Roll a hit's damage, and apply its wounds, any glitch and any crash."""
    damage, armor = roll(damage_dice(base, trial), hack.table.dice), hack.armor(software)
    before, limits = hack.harm(software), hack.sturdiness(software)
    was_crashed, points = hack.is_crashed(software), max(0, damage.total - armor)
    wounds = points // limits.wound_threshold
    after = Harm(
        before.points + points,
        before.wounds + wounds,
        hack.moment,
        before.back_at,
        before.after_crash + points * was_crashed,
    )
    hack.set_harm(software, after)
    past, wounded = f" past {armor} armor", f" and {counted(wounds, 'wound')}"
    hit = f"The {software} takes {points} damage{past * bool(armor)}{wounded * bool(wounds)}."
    hack.say(hit, *BOTH, roll=damage)
    if not hack.is_crashed(software):
        await _risk_a_glitch(hack, software, wounds)
    elif not was_crashed or hack.is_corrupted(software):
        await _crash(hack, software)


async def _crash(hack: Hack, software: Software) -> None:
    if software is Software.SHELL:
        hack.say("It crashes, and the intruder is thrown out.", *BOTH)
        await hack.leave()
        hack.mark(Mark.CRASHED_OUT)
        return
    if hack.is_corrupted(software):
        hack.say("It is corrupted for good.", *BOTH)
    elif software in APPS:
        hack.say("It crashes, until it is restarted.", *BOTH)
    else:
        is_shell = hack.sturdiness(software).death_rating is None
        away = 2 * TURN if is_shell else turns(hack)  # Logging back in takes their next action.
        hack.set_harm(software, replace(hack.harm(software), back_at=hack.moment + away))
        hack.say(f"It crashes, and is back in {spoken(away)}.", *BOTH)
    if software is Software.DEFENDER:
        hack.change(posture=Posture.NONE)
    if software is Software.OS:
        await hack.drop_everyone("The connection goes down with it.")
    if software is Software.MIND and hack.owner:
        await hack.release()
        await ALTERED.send(hack.table, hack.owner.id)
        await hack.reread()


async def _risk_a_glitch(hack: Hack, software: Software, new_wounds: int) -> None:
    if not (hack.system.glitches and new_wounds):
        return
    if hack.table.dice.d100() >= GLITCH_PER_WOUND * hack.harm(software).wounds:
        return
    die = hack.table.dice.die(6)
    hack.say(f"It glitches ({die}): {GLITCHES[die - 1]}.", *BOTH)
    await (_glitch_shell if software is Software.SHELL else _glitch_system)(hack, software, die)


async def _glitch_shell(hack: Hack, _: Software, die: int) -> None:
    match die:
        case 1 | 2:
            await hack.leave()
        case 3:
            hack.note(anonymity=Anonymity.NONE)
            hack.spot("The intruder is spotted.")
            hack.say("Their real mesh ID is logged.", *BOTH)
        case 4:
            hack.unmark(Mark.AUTHENTICATED)
            hack.then("relogin")
        case 5:
            hack.say(f"An app of the GM's choice hangs for {spoken(turns(hack))}.", *BOTH)
        case _:
            seconds = turns(hack)
            hack.hold(overloaded_until=hack.moment + seconds)
            hack.say(f"No pool can be spent here for {spoken(seconds)}.", *BOTH)


async def _glitch_system(hack: Hack, software: Software, die: int) -> None:
    if die <= 2 and software is Software.OS:
        await hack.drop_everyone("Every connection drops.")
    elif die <= 2 and software is Software.MIND:
        frozen = Condition("Immobilized", key="glitch", bodily=True)
        hack.tamper("glitch", "the mind has lost its link to the morph", frozen, felt=True)
    elif die == 3 and software in (Software.FIREWALL, Software.OS):
        begin_reboot(hack)
    else:
        hack.say("What that costs it is the GM's call.", *BOTH)


async def _attack(software: Software, hack: Hack, trial: Trial) -> None:
    hack.then("unnoticed")
    if trial.won:
        await strike(software, hack, trial, mesh_dv(hack.hacker))


async def _flood(hack: Hack, trial: Trial) -> None:
    hack.mark(Mark.FLOODING)
    if trial.won:
        await strike(Software.OS, hack, trial, mesh_dv(hack.hacker))
    if trial.won or trial.is_noticed:
        hack.raise_alert(Alert.PASSIVE)


async def _be_noticed(hack: Hack, _: Trial) -> None:
    hack.raise_alert(Alert.PASSIVE)


async def _be_logged_out(hack: Hack, _: Trial) -> None:
    hack.say("The account shell can't log in again.", Vantage.HACKER)
    await hack.leave()


def _can_be_hit(software: Software, hack: Hack) -> bool:
    is_absent = {
        Software.DEFENDER: hack.defender is None,
        Software.OS: hack.system.is_mind,
        Software.MIND: not hack.system.is_mind,
    }
    is_gone = hack.sturdiness(software).death_rating is None and hack.is_crashed(software)
    return hack.is_inside and not (
        is_absent.get(software) or is_gone or hack.is_corrupted(software)
    )


_TARGETS = {
    Software.DEFENDER: ("Attack the defender", "its ALI, or a person's account shell"),
    Software.FIREWALL: ("Attack the firewall", "once it crashes, Hacking Tests are unopposed"),
    Software.APP: ("Attack an app", ""),
    Software.OS: ("Attack the operating system", "a crash throws everyone out"),
    Software.MIND: ("Attack the mind-state", "a crash puts it out of action"),
}

ATTACKS = (
    *(
        Move(
            key=f"attack-{software.name.lower()}",
            label=label,
            among=Repertoire.FIGHT,
            tests=local_attack,
            when=partial(_can_be_hit, software),
            hint=hint,
            on_win=partial(_attack, software),
            otherwise=partial(_attack, software),
            degree=by_degree,
        )
        for software, (label, hint) in _TARGETS.items()
    ),
    Move(
        key="flood",
        label="Attack it remotely",
        among=Repertoire.APPROACH,
        tests=hacking_test,
        when=lambda hack: is_reachable(hack) and not hack.system.is_mind,
        hint="floods its operating system",
        on_win=_flood,
        otherwise=_flood,
        degree=by_degree,
    ),
    Move(
        key="shield",
        label="Shield your account shell",
        among=Repertoire.FIGHT,
        tests=no_test,
        when=lambda hack: hack.is_inside,
        hint="attacks on it are opposed until your next move",
        marks=(Mark.SHIELDING,),
    ),
    Move(
        key="muse",
        label="Have your muse shield it",
        among=Repertoire.FIGHT,
        tests=no_test,
        takes=0,
        when=lambda hack: hack.is_inside and hack.muse and not hack.has(Mark.MUSE_SHIELDS),
        hint="with its own Infosec, from here on",
        marks=(Mark.MUSE_SHIELDS,),
    ),
    Move(
        key="unnoticed",
        label="Keep the attack quiet",
        among=Repertoire.NOWHERE,
        tests=hacking_test,
        takes=0,
        when=lambda hack: hack.is_inside and not hack.system.alert,
        is_forced=True,
        otherwise=_be_noticed,
    ),
    Move(
        key="relogin",
        label="Log in again",
        among=Repertoire.NOWHERE,
        tests=hacking_test,
        takes=0,
        when=lambda hack: hack.is_inside and not hack.has(Mark.CREDENTIALS),
        is_forced=True,
        otherwise=_be_logged_out,
    ),
)
