"""What a system does with its turn, and a defender who is not asked with theirs."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.base.durations import MINUTE
from rules.core.characters.character import Character
from rules.core.characters.orders import Defends
from rules.play.checks.orders import Orders
from rules.table.mesh.countermeasures import COUNTERMEASURES, RESIST
from rules.table.mesh.hacks import Hack
from rules.table.mesh.records import Mark
from rules.table.mesh.sites import Site
from rules.table.mesh.terms import Ali, Countermeasure, IntruderStatus, Tactic

_MOVES = {move.key: move for move in COUNTERMEASURES}
_ONCE_SPOTTED = {
    Tactic.CRASH: ("crash",),
    Tactic.TRACE: ("trace", "crash"),
    Tactic.DISCONNECT: ("terminate", "crash"),
    Tactic.REBOOT: ("reboot", "crash"),
}
_AUTOMATIC = {Countermeasure.TRACE: "auto-trace", Countermeasure.TERMINATE: "auto-terminate"}


def reactions(hack: Hack) -> Iterator[str]:
    """The keys of the moves that the system makes by itself in one turn."""
    system, sniffing = hack.system, hack.intrusion.sniffing
    if sniffing and sniffing.until is not None and sniffing.checked_at + MINUTE <= hack.moment:
        hack.note(sniffing=replace(sniffing, checked_at=hack.moment))
        yield "detection"
    if not hack.is_inside:
        return
    if system.runs(Countermeasure.BACKUP) and hack.status is not IntruderStatus.HIDDEN:
        hack.mark(Mark.BACKED_UP)
    if _is_challenged(hack):
        yield "challenge"
    if hack.is_spotted:
        yield from (key for automatic, key in _AUTOMATIC.items() if system.runs(automatic))
    if hack.owner and is_unasked(hack.owner) and RESIST.when(hack):
        yield RESIST.key


def ordered_move(hack: Hack) -> str | None:
    """What the defender's standing orders come to now."""
    tactic = hack.system.tactic
    if not (acts_unasked(hack) and hack.is_defended and hack.system.alert):
        return None
    if hack.is_spotted:
        wanted = [k for k in _ONCE_SPOTTED[tactic] if k != "trace" or not hack.has(Mark.FOLLOWED)]
    else:
        wanted = ["zero"] if hack.is_inside else ["lockout", "restore"]
    return next((key for key in ("unblock", *wanted) if _MOVES[key].when(hack)), None)


def acts_unasked(site: Site) -> bool:
    defender = site.defender
    if defender is None or site.system.tactic not in _ONCE_SPOTTED:
        return False
    return isinstance(defender, Ali) or is_unasked(defender)


def is_unasked(character: Character) -> bool:
    return Orders(character.ego).defends is Defends.UNASKED


def _is_challenged(hack: Hack) -> bool:
    """Whether re-authentication has reached the intruder. Its d6 is rolled as it begins."""
    is_open = hack.status is IntruderStatus.COVERT and not hack.has(Mark.AUTHENTICATED)
    if not (is_open and hack.system.runs(Countermeasure.REAUTHENTICATE)):
        return False
    if (due := hack.foothold.challenged_at) is None:
        seconds = hack.table.dice.die(6) * hack.system.hardware.shutdown_die
        hack.hold(challenged_at=hack.moment + seconds)
        return False
    return due <= hack.moment
