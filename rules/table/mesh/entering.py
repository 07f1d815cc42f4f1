"""Getting in, and what can be done to a system from outside it."""

from enum import StrEnum
from functools import partial

from rules.core.base.durations import HOUR, MINUTE, TURN
from rules.core.base.records import Record
from rules.table.mesh.contests import (
    HARD,
    detection_test,
    hacking_test,
    intrusion_test,
    no_test,
    skill_test,
    spoofing_test,
)
from rules.table.mesh.hacks import Hack
from rules.table.mesh.moves import Move, Repertoire, Trial, by_degree
from rules.table.mesh.records import Foothold, Mark, Sniffing
from rules.table.mesh.terms import Alert, IntruderStatus, Privilege, Software, Vantage

JAMMED = "jam"


class Method(StrEnum):
    """The two ways of breaking in. Each is the key of its move."""

    SUBTLE = "subtle"
    BRUTE_FORCE = "brute force"


class Entrance(Record):
    """What an intrusion comes to. With no status, the hacker is kept out."""

    status: IntruderStatus | None
    alert: Alert


_HIDDEN, _COVERT, _SPOTTED = IntruderStatus.HIDDEN, IntruderStatus.COVERT, IntruderStatus.SPOTTED
_OUTCOMES = {
    # The row: the entrance if the firewall's roll failed, and if it succeeded.
    Method.SUBTLE: {
        "critical": (Entrance(_HIDDEN, Alert.NONE), Entrance(_HIDDEN, Alert.NONE)),
        "win": (Entrance(_COVERT, Alert.NONE), Entrance(_COVERT, Alert.PASSIVE)),
        "no win": (Entrance(None, Alert.NONE), Entrance(None, Alert.PASSIVE)),
    },
    Method.BRUTE_FORCE: {
        "critical": (Entrance(_COVERT, Alert.PASSIVE), Entrance(_COVERT, Alert.PASSIVE)),
        "win": (Entrance(_SPOTTED, Alert.ACTIVE), Entrance(_SPOTTED, Alert.ACTIVE)),
        "no win": (Entrance(None, Alert.PASSIVE), Entrance(None, Alert.PASSIVE)),
    },
}


def entrance(method: Method, trial: Trial) -> Entrance:
    row = ("critical" if trial.is_critical else "win") if trial.won else "no win"
    return _OUTCOMES[method][row][trial.is_noticed]


def _merit(method: Method, trial: Trial) -> tuple[int, ...]:
    came_to = entrance(method, trial)
    steps = trial.superiors_with_critical if trial.won else 0
    return (steps + (came_to.status or 0), -came_to.alert)


async def _break_in(method: Method, hack: Hack, trial: Trial) -> None:
    came_to = entrance(method, trial)
    if came_to.status is not None:
        hack.mark(Mark.EXPLOIT)
        _enter(hack, Privilege.USER.raised(trial.superiors_with_critical), came_to.status)
    if came_to.alert:
        hack.raise_alert(came_to.alert)


def _enter(hack: Hack, privileges: Privilege, status: IntruderStatus) -> None:
    """Let the hacker in. The system has its first turn after the hacker's first move inside."""
    hack.note(foothold=Foothold(privileges, status), answered_at=hack.moment)
    if not hack.has_defender_in_fight:
        hack.note(defended_at=hack.moment)
    hack.unmark(Mark.CLEAN, Mark.CRASHED_OUT, Mark.FOLLOWED, Mark.SPOOFING)
    hack.say(
        f"In with {privileges.name.lower()} privileges, {status.name.lower()}.", Vantage.HACKER
    )


async def _use_backdoor(hack: Hack, _: Trial) -> None:
    assert hack.intrusion.backdoor is not None
    _enter(hack, hack.intrusion.backdoor.privileges, hack.intrusion.backdoor.status)


async def _log_in(hack: Hack, _: Trial) -> None:
    _enter(hack, Privilege.USER, _COVERT)


async def _change_id(hack: Hack, _: Trial) -> None:
    hack.unmark(Mark.LOCKED_OUT, Mark.CRASHED_OUT, Mark.IDENTIFIED)


async def _sniff(hack: Hack, _: Trial) -> None:
    hack.note(sniffing=Sniffing())


async def _sniff_vpn(hack: Hack, trial: Trial) -> None:
    minutes = hack.table.dice.die(6)
    until = hack.moment + minutes * MINUTE
    hack.note(sniffing=Sniffing(until, hack.moment, -10 * trial.superiors))
    hack.say(f"Its keys are good for 1d6 minutes: {minutes}.", Vantage.HACKER)


async def _arouse_doubt(hack: Hack, trial: Trial) -> None:
    if trial.is_noticed:
        hack.then("investigation")


async def _be_found_out(hack: Hack, _: Trial) -> None:
    hack.unmark(Mark.SPOOFING)
    hack.say("The forged signals are found out.", *Vantage)
    hack.raise_alert(Alert.PASSIVE)


async def _detect_sniffer(hack: Hack, _: Trial) -> None:
    hack.raise_alert(Alert.PASSIVE)


async def _jam(hack: Hack, _: Trial) -> None:
    hack.tamper(JAMMED, "its radio is jammed", felt=True)


def is_reachable(hack: Hack) -> bool:
    return not hack.is_inside and hack.is_online and not hack.has(Mark.LOCKED_OUT)


def _time_to_wait(hack: Hack) -> int:
    system = hack.system
    is_down = system.up_at is not None and system.down_at is None
    backs = (system.up_at if is_down else None, hack.harm(hack.core).back_at)
    return max([TURN, *(back - hack.moment for back in backs if back)])


def _intrusion(method: Method, label: str, modifier: int, takes: int, hint: str) -> Move:
    return Move(
        key=method.value,
        label=label,
        among=Repertoire.BUTTON,
        tests=intrusion_test,
        modifier=modifier,
        app="Exploit App" if method is Method.BRUTE_FORCE else "",
        takes=takes,
        when=is_reachable,
        hint=hint,
        on_win=partial(_break_in, method),
        otherwise=partial(_break_in, method),
        degree=partial(_merit, method),
    )


_outside = partial(Move, among=Repertoire.APPROACH, when=is_reachable)

INTRUSIONS = {
    Method.SUBTLE: _intrusion(Method.SUBTLE, "Subtle intrusion", 0, HOUR, "quiet"),
    Method.BRUTE_FORCE: _intrusion(Method.BRUTE_FORCE, "Brute force", HARD, TURN, "loud"),
}

APPROACHES = (
    *INTRUSIONS.values(),
    Move(
        key="backdoor",
        label="Use the backdoor",
        among=Repertoire.BUTTON,
        tests=no_test,
        when=lambda hack: is_reachable(hack) and hack.intrusion.backdoor,
        on_win=_use_backdoor,
    ),
    _outside(
        key="login",
        label="Log in with credentials",
        tests=no_test,
        when=lambda hack: is_reachable(hack) and hack.has(Mark.CREDENTIALS),
        on_win=_log_in,
    ),
    Move(
        key="burner",
        label="Take a new mesh ID",
        among=Repertoire.BUTTON,
        tests=no_test,
        when=lambda hack: hack.has(Mark.LOCKED_OUT),
        on_win=_change_id,
    ),
    _outside(
        key="sniff",
        label="Sniff its traffic",
        tests=hacking_test,
        app="Sniffer App",
        when=lambda hack: is_reachable(hack) and not hack.intrusion.sniffing,
        hint="opens the way to spoofing and to credentials",
        done="All that passes on one connection is captured.",
        on_win=_sniff,
    ),
    _outside(
        key="sniff-vpn",
        label="Sniff a VPN",
        tests=hacking_test,
        modifier=HARD,
        app="Sniffer App",
        when=lambda hack: is_reachable(hack) and not hack.intrusion.sniffing,
        on_win=_sniff_vpn,
        degree=by_degree,
    ),
    _outside(
        key="capture",
        label="Force re-authentication",
        tests=hacking_test,
        when=lambda hack: is_reachable(hack) and hack.intrusion.sniffing,
        done="A user logs in again, and their credentials are captured.",
        marks=(Mark.CREDENTIALS,),
    ),
    _outside(
        key="spoof",
        label="Spoof a user",
        tests=spoofing_test,
        app="Spoofer App",
        when=lambda h: is_reachable(h) and h.intrusion.sniffing and not h.has(Mark.SPOOFING),
        done="The system takes these commands for a user's.",
        marks=(Mark.SPOOFING,),
        on_win=_arouse_doubt,
    ),
    _outside(
        key=JAMMED,
        label="Jam its signals",
        tests=skill_test,
        skill="Interface",
        when=lambda hack: not (hack.is_inside or hack.system.has(JAMMED)),
        done="It is cut off from the wireless mesh while it stays in range.",
        on_win=_jam,
    ),
    _outside(
        key="stand-by",
        label="Wait",
        tests=no_test,
        takes=_time_to_wait,
        when=lambda hack: not hack.is_inside,
        hint="a turn, or until it is back online",
    ),
    Move(
        key="investigation",
        label="Keep up the spoof",
        among=Repertoire.NOWHERE,
        tests=spoofing_test,
        takes=0,
        is_forced=True,
        otherwise=_be_found_out,
    ),
    Move(
        key="detection",
        label="Look for a sniffer",
        among=Repertoire.NOWHERE,
        by=Vantage.DEFENDER,
        tests=detection_test,
        takes=0,
        when=lambda hack: hack.intrusion.sniffing and not hack.is_crashed(Software.FIREWALL),
        done="The VPN's traffic is being intercepted.",
        on_win=_detect_sniffer,
    ),
)
