"""What any account can do on a system. Beyond its privileges, each takes a Hacking Test."""

from functools import partial

from rules.core.base.durations import MINUTE, TURN, spoken
from rules.table.mesh.contests import download_test, hacking_test, no_test, skill_test
from rules.table.mesh.entering import JAMMED
from rules.table.mesh.hacks import Hack
from rules.table.mesh.moves import Move, Repertoire, Trial, by_degree
from rules.table.mesh.records import Harm, Mark
from rules.table.mesh.sites import BOTH
from rules.table.mesh.terms import Ali, Countermeasure, Device, Privilege, Software, Vantage
from rules.table.mesh.upkeep import begin_reboot, turns

_USER, _SECURITY, _ADMIN = Privilege.USER, Privilege.SECURITY, Privilege.ADMIN


def is_inside(hack: Hack) -> bool:
    return hack.is_inside


def is_on_a_device(hack: Hack) -> bool:
    return hack.is_inside and not hack.system.is_mind


def _can_command(hack: Hack) -> bool:
    return is_on_a_device(hack) or (hack.has(Mark.SPOOFING) and hack.is_online)


async def _get_past_filter(hack: Hack, _: Trial) -> None:
    if hack.system.runs(Countermeasure.EGRESS) and hack.is_inside:
        hack.mark(Mark.PAST_FILTER)


async def _search(hack: Hack, trial: Trial) -> None:
    if hack.system.device is Device.SERVER:
        hack.take(hack.table.dice.die(6) * MINUTE)


async def _view_users(hack: Hack, _: Trial) -> None:
    defender = hack.defender
    who = "An ALI" if hack.has_ali else "A person"
    who = f"Its {defender.name}" if isinstance(defender, Ali) else who
    hack.say(f"{who if defender else 'Nobody'} is defending it.", Vantage.HACKER)


async def _view_settings(hack: Hack, _: Trial) -> None:
    automatic = ", ".join(hack.system.countermeasures) or "none"
    hack.say(f"Firewall {hack.system.rating}. Countermeasures: {automatic}.", Vantage.HACKER)


async def _promote(hack: Hack, _: Trial) -> None:
    hack.hold(privileges=hack.foothold.privileges.raised(1))


async def _reboot(hack: Hack, _: Trial) -> None:
    begin_reboot(hack)


async def _prolong(hack: Hack, _: Trial) -> None:
    system, seconds = hack.system, turns(hack)
    if system.down_at is not None and system.up_at is not None:
        hack.change(down_at=system.down_at + seconds, up_at=system.up_at + seconds)
        hack.say(f"The shutdown is put off by {spoken(seconds)}.", *BOTH)


async def _wipe(hack: Hack, _: Trial) -> None:
    hack.take(hack.system.hardware.wipe - TURN)
    hack.set_harm(Software.OS, Harm(hack.system.hardware.os.death_rating or 0))
    hack.say("The system is wiped, until it is installed afresh.", *BOTH)
    await hack.drop_everyone("There is nothing left to be connected to.")


async def log_off(hack: Hack, _: Trial | None = None) -> None:
    await hack.leave()
    hack.unmark(Mark.SPOOFING, Mark.FLOODING)
    own_jamming = (JAMMED, hack.intrusion.id)
    kept = (left for left in hack.system.tampering if (left.key, left.intrusion_id) != own_jamming)
    hack.change(tampering=tuple(kept))
    hack.note(is_open=False, sniffing=None, coming=())


_use = partial(Move, among=Repertoire.USE, tests=hacking_test, when=is_on_a_device)

IMPROVISED = {
    needs: Move(
        key=f"other-{needs.name.lower() if needs else 'hack'}",
        label="Something else",
        among=Repertoire.NOWHERE,
        tests=hacking_test,
        needs=needs,
        when=is_inside,
    )
    for needs in (_USER, _SECURITY, _ADMIN, None)
}

USES = (
    _use(key="operate", label="Operate a device", needs=_USER, when=_can_command),
    _use(key="door", label="Open a secured door", needs=_SECURITY),
    _use(key="sensors", label="View security sensors", needs=_SECURITY),
    _use(
        key="search",
        label="Search its files",
        tests=skill_test,
        skill="Research",
        on_win=_search,
        otherwise=_search,
        degree=by_degree,
    ),
    _use(
        key="download",
        label="Download files",
        tests=download_test,
        needs=_USER,
        when=_can_command,
        on_win=_get_past_filter,
    ),
    _use(key="files", label="Change or delete files", needs=_USER, when=_can_command),
    _use(key="apps", label="Use an app, or run a script", needs=_USER, when=_can_command),
    _use(key="users", label="View its users", needs=_SECURITY, on_win=_view_users),
    _use(key="logs", label="View its logs and settings", needs=_SECURITY, on_win=_view_settings),
    _use(key="monitor", label="Monitor a user", needs=_SECURITY, leaves="a user is monitored"),
    _use(
        key="disable",
        label="Disable a sensor or a function",
        needs=_ADMIN,
        leaves="a function is disabled",
    ),
    _use(
        key="promote",
        label="Raise your privileges",
        needs=_ADMIN,
        when=lambda hack: is_on_a_device(hack) and hack.foothold.privileges < _ADMIN,
        hint="by one step",
        on_win=_promote,
    ),
    _use(
        key="account",
        label="Add an account",
        needs=_SECURITY,
        done="Its credentials are good until an audit.",
        marks=(Mark.CREDENTIALS,),
    ),
    _use(key="software", label="Install or remove software", needs=_ADMIN),
    _use(
        key="restart",
        label="Reboot it",
        needs=_ADMIN,
        when=lambda hack: is_on_a_device(hack) and hack.system.down_at is None,
        on_win=_reboot,
    ),
    _use(key="wipe", label="Wipe it", needs=_ADMIN, on_win=_wipe),
    Move(
        key="prolong",
        label="Prolong the shutdown",
        among=Repertoire.FIGHT,
        tests=lambda hack, move: () if hack.privileges >= _SECURITY else skill_test(hack, move),
        when=lambda hack: hack.is_inside and hack.system.down_at is not None,
        on_win=_prolong,
    ),
    Move(key="wait", label="Wait a turn", among=Repertoire.FIGHT, tests=no_test, when=is_inside),
    *IMPROVISED.values(),
)

EXITS = (
    Move(
        key="logoff",
        label="Log off",
        among=Repertoire.BUTTON,
        tests=no_test,
        when=is_inside,
        on_win=log_off,
    ),
    Move(
        key="close",
        label="Give up",
        among=Repertoire.BUTTON,
        tests=no_test,
        takes=0,
        when=lambda hack: not hack.is_inside,
        on_win=log_off,
    ),
)
