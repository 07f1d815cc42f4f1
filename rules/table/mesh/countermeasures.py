"""The defender's moves, the system's own, and the GM's rulings."""

from functools import partial

from rules.core.base.durations import HOUR, MINUTE, TURN, spoken
from rules.table.mesh import contests
from rules.table.mesh.contests import hacking_test, no_test, skill_test
from rules.table.mesh.defenders import mesh_dv
from rules.table.mesh.entering import JAMMED
from rules.table.mesh.fighting import strike
from rules.table.mesh.hacks import Hack
from rules.table.mesh.moves import Move, Repertoire, Trial, by_degree
from rules.table.mesh.records import Mark
from rules.table.mesh.sites import BOTH, TRAPPED, Site
from rules.table.mesh.terms import (
    APPS,
    Alert,
    Anonymity,
    Countermeasure,
    IntruderStatus,
    Posture,
    Software,
    Vantage,
)
from rules.table.mesh.upkeep import begin_reboot, put_right

OFFLINE_FOR = MINUTE
_DEFENDER = Vantage.DEFENDER
_PASSIVE = {
    Countermeasure.BACKUP: "Back up the logs",
    Countermeasure.EGRESS: "Filter egress",
    Countermeasure.REAUTHENTICATE: "Re-authenticate all users",
    Countermeasure.REDUCE: "Reduce privileges",
}


def is_out_of_order(site: Site) -> bool:
    """Whether the defender can see that something needs putting right."""
    is_felt = any(left.is_felt and left.key != JAMMED for left in site.system.tampering)
    return is_felt or any(site.harm(app).points for app in APPS)


async def _zero_in(hack: Hack, _: Trial) -> None:
    hack.spot("The defender zeroes in: the intruder is spotted.")


async def _attack(hack: Hack, trial: Trial) -> None:
    if hack.is_inside:
        await strike(Software.SHELL, hack, trial, mesh_dv(hack.defender))


async def _miss(hack: Hack, _: Trial) -> None:
    hack.say("An attack on the account shell fails.", Vantage.HACKER)


async def _lock_out(hack: Hack, _: Trial) -> None:
    hack.mark(Mark.LOCKED_OUT)
    hack.unmark(Mark.CRASHED_OUT, Mark.CREDENTIALS)
    hack.say("The intruder's mesh ID is locked out, and the account quarantined.", *BOTH)


async def _trace(hack: Hack, trial: Trial) -> None:
    hack.mark(Mark.FOLLOWED)
    if not trial.won:
        return
    if hack.intrusion.anonymity is Anonymity.ANONYMIZER:
        hack.say("The trail ends at an anonymizer.", _DEFENDER)
        return
    hack.mark(Mark.TRACED)
    is_slow = hack.intrusion.anonymity is Anonymity.FALSE_IDS
    after = f" The answer takes {spoken(HOUR)}." if is_slow else ""
    hack.say(f"The intruder is traced to where they are.{after}", _DEFENDER)


async def _terminate(hack: Hack, _: Trial) -> None:
    if hack.system.down_at is None:
        hack.change(up_at=hack.moment + OFFLINE_FOR)
    hack.say(f"The system cuts every connection for {spoken(OFFLINE_FOR)}.", *BOTH)
    await hack.drop_everyone("The intruder is dumped.")


async def _reboot(hack: Hack, _: Trial, *, hard: bool = False) -> None:
    begin_reboot(hack, hard=hard)


async def _take_posture(posture: Posture, hack: Hack, _: Trial) -> None:
    hack.change(posture=posture)


async def _launch(countermeasure: Countermeasure, hack: Hack, _: Trial) -> None:
    hack.change(launched=(*hack.system.launched, countermeasure))


async def _set_alert(alert: Alert, hack: Hack, _: Trial) -> None:
    if alert > hack.system.alert:
        hack.raise_alert(alert)
    else:
        hack.set_alert(alert)
        hack.say("The alert is off.", *BOTH)


async def _restore(hack: Hack, _: Trial) -> None:
    if any(left.intrusion_id == hack.intrusion.id for left in hack.system.tampering):
        hack.say("All that was tampered with has been put right.", Vantage.HACKER)
    await put_right(hack)


async def _unblock(hack: Hack, _: Trial) -> None:
    kept = (left for left in hack.system.tampering if not left.key.startswith("block-"))
    hack.change(tampering=tuple(kept))
    hack.unmark(Mark.BLOCKER_MET)
    hack.say("The blockers are found and deleted.", *BOTH)


async def _shake_off(hack: Hack, _: Trial) -> None:
    await hack.release()
    hack.say("The ego takes its morph back.", *BOTH)


async def _get_through(hack: Hack, trial: Trial) -> None:
    hack.say(f"{spoken(TURN * (1 + trial.superiors))} of signal get through the jamming.", *BOTH)


async def _fail_challenge(hack: Hack, _: Trial) -> None:
    hack.mark(Mark.AUTHENTICATED)
    hack.spot("Re-authentication shows up the intruder, who is spotted.")


async def _seem_odd(hack: Hack, _: Trial) -> None:
    if hack.status is IntruderStatus.HIDDEN:
        hack.hold(status=IntruderStatus.COVERT)
        hack.say("No longer hidden, but covert.", Vantage.HACKER)
        hack.raise_alert(Alert.PASSIVE)
    else:
        hack.spot("The firewall picks out the intruder, who is spotted.")


async def _throw_out(hack: Hack, _: Trial) -> None:
    await hack.leave()
    hack.say("The connection is lost.", Vantage.HACKER)


def _is_known(hack: Hack) -> bool:
    return hack.is_spotted or hack.has(Mark.IDENTIFIED) or hack.has(Mark.CRASHED_OUT)


def _can_trace(hack: Hack) -> bool:
    return _is_known(hack) and not hack.has(Mark.TRACED)


def _is_up(hack: Hack) -> bool:
    return hack.is_online and hack.system.down_at is None


def _can_launch(countermeasure: Countermeasure, hack: Hack) -> bool:
    return bool(hack.system.alert) and not hack.system.runs(countermeasure)


_defend = partial(Move, among=Repertoire.DEFEND, by=_DEFENDER, tests=no_test)
_button = partial(_defend, among=Repertoire.BUTTON)
_automatic = partial(_defend, among=Repertoire.NOWHERE, takes=0)
_rule = partial(_defend, among=Repertoire.RULE, takes=0)

RESIST = _button(
    key="resist",
    label="Fight the puppeteer",
    tests=contests.will_test,
    takes=0,
    when=lambda hack: hack.has(Mark.PUPPETEER) and not hack.system.has(TRAPPED),
    on_win=_shake_off,
)

COUNTERMEASURES = (
    RESIST,
    _button(
        key="zero",
        label="Zero in",
        tests=contests.zeroing_test,
        when=lambda hack: hack.system.alert and not hack.is_spotted,
        on_win=_zero_in,
    ),
    _button(
        key="crash",
        label="Attack the intruder",
        tests=contests.defenders_attack,
        when=lambda hack: hack.is_spotted,
        on_win=_attack,
        otherwise=_miss,
        degree=by_degree,
    ),
    _button(
        key="lockout",
        label="Lock them out",
        when=lambda hack: hack.has(Mark.CRASHED_OUT),
        on_win=_lock_out,
    ),
    _defend(
        key="guard",
        label="Active defense",
        hint="your Infosec stands in for the firewall until your next move",
        on_win=partial(_take_posture, Posture.ACTIVE_DEFENSE),
    ),
    _defend(
        key="cover",
        label="Shield software",
        hint="attacks on it are opposed until your next move",
        on_win=partial(_take_posture, Posture.SHIELDING),
    ),
    _defend(
        key="trace",
        label="Trace the intruder",
        tests=contests.trace_test,
        when=_can_trace,
        on_win=_trace,
        otherwise=_trace,
    ),
    _defend(
        key="identify",
        label="Identify the attacker",
        tests=skill_test,
        when=lambda hack: hack.has(Mark.FLOODING) and not hack.has(Mark.IDENTIFIED),
        done="The flood has a mesh ID, which can be traced.",
        marks=(Mark.IDENTIFIED,),
    ),
    *(
        _defend(
            key=countermeasure.name.lower(),
            label=label,
            when=partial(_can_launch, countermeasure),
            on_win=partial(_launch, countermeasure),
        )
        for countermeasure, label in _PASSIVE.items()
    ),
    _defend(
        key="restore",
        label="Undo the tampering",
        tests=contests.restoring_test,
        when=is_out_of_order,
        hint="and restart crashed apps",
        on_win=_restore,
    ),
    _defend(
        key="unblock",
        label="Find the blockers",
        tests=skill_test,
        skill="Research",
        when=lambda hack: hack.has(Mark.BLOCKER_MET),
        on_win=_unblock,
    ),
    _defend(
        key="bypass",
        label="Bypass the jamming",
        tests=contests.jamming_test,
        when=lambda hack: hack.system.has(JAMMED),
        on_win=_get_through,
        degree=by_degree,
    ),
    _defend(key="terminate", label="Terminate connections", when=_is_up, on_win=_terminate),
    _defend(key="reboot", label="Reboot", when=_is_up, hint="undoes tampering too", on_win=_reboot),
    _defend(
        key="hard-shutdown",
        label="Hard shutdown",
        tests=skill_test,
        skill="Interface",
        when=_is_up,
        hint="at once, but twice as long to come back",
        on_win=partial(_reboot, hard=True),
    ),
    _defend(
        key="alert",
        label="Go on active alert",
        when=lambda hack: hack.system.alert is not Alert.ACTIVE,
        on_win=partial(_set_alert, Alert.ACTIVE),
    ),
    _defend(
        key="calm",
        label="End the alert",
        takes=0,
        when=lambda hack: hack.system.alert and not hack.is_spotted,
        on_win=partial(_set_alert, Alert.NONE),
    ),
    _automatic(
        key="auto-trace",
        label="Automatic trace",
        tests=contests.trace_test,
        when=lambda hack: hack.is_spotted and _can_trace(hack) and not hack.has(Mark.FOLLOWED),
        on_win=_trace,
        otherwise=_trace,
    ),
    _automatic(
        key="auto-terminate",
        label="Automatic disconnection",
        when=lambda hack: hack.is_spotted and _is_up(hack),
        on_win=_terminate,
    ),
    Move(
        key="challenge",
        label="Pass re-authentication",
        among=Repertoire.NOWHERE,
        tests=hacking_test,
        takes=0,
        when=lambda hack: hack.status is IntruderStatus.COVERT and not hack.has(Mark.CREDENTIALS),
        marks=(Mark.AUTHENTICATED,),
        is_forced=True,
        otherwise=_fail_challenge,
    ),
)

RULINGS = (
    _rule(
        key="threat-model",
        label="Pass for a normal user",
        by=Vantage.HACKER,
        tests=hacking_test,
        when=lambda hack: hack.is_inside and not hack.is_spotted,
        hint="the firewall's threat model: losing costs a level of status",
        is_forced=True,
        otherwise=_seem_odd,
    ),
    _rule(
        key="rule-alert",
        label="Trigger a passive alert",
        when=lambda hack: not hack.system.alert,
        on_win=partial(_set_alert, Alert.PASSIVE),
    ),
    _rule(
        key="rule-credentials",
        label="Give the hacker credentials",
        when=lambda hack: not hack.has(Mark.CREDENTIALS),
        hint="stolen or forged in the story",
        marks=(Mark.CREDENTIALS,),
    ),
    _rule(
        key="rule-out",
        label="Cut the hacker's connection",
        when=lambda hack: hack.is_inside,
        on_win=_throw_out,
    ),
)
