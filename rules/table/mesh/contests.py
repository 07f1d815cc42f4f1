"""The tests that moves are made with, and every modifier that the mesh puts on them."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.base.refusal import counted
from rules.core.characters.character import Character
from rules.core.characters.terms import Aptitude
from rules.play.checks.check import Check, Modifier, Spending
from rules.play.checks.drafts import task_of
from rules.play.checks.extras import MAX_HELPERS
from rules.play.checks.tasks import Task
from rules.table.mesh.defenders import check_by
from rules.table.mesh.hacks import Hack
from rules.table.mesh.moves import Move, Repertoire
from rules.table.mesh.records import HIDDEN_INTRUDER, Mark
from rules.table.mesh.terms import (
    INFOSEC,
    Alert,
    Anonymity,
    Countermeasure,
    IntruderStatus,
    Posture,
    Privilege,
    Software,
    Tactic,
    Vantage,
)

HARD = -30
SUPPRESSED = "suppress"
_WARDS = {
    "Enhanced Security": ("", -10),
    "Copylock": ("copy", HARD),
    "App-Lock": ("meshware", HARD),
}
"""Meshware that hinders a hacker: on which move, or on all, and by how much."""


def mesh_task(character: Character, timeframe: int, change: int = 0) -> Task:
    return task_of(character, timeframe, change, on_mesh=True)


def no_test(hack: Hack, move: Move) -> tuple[Check, ...]:
    return ()


def skill_test(hack: Hack, move: Move) -> tuple[Check, ...]:
    if move.by is Vantage.DEFENDER:
        return (hack.defenders_check(move.skill, Modifier(move.label, move.modifier)),)
    return (_hackers(hack, move, _unseen(hack, move.among is Repertoire.SUBVERT)),)


def hacking_test(hack: Hack, move: Move) -> tuple[Check, ...]:
    """The hacker's Infosec against the firewall, unless their privileges allow the move."""
    if move.needs is not None and hack.privileges >= move.needs:
        return ()
    hidden = _unseen(hack, not move.is_forced)
    return (_hackers(hack, move, hidden, *_encoded_security(hack, move)), *_firewall(hack))


def intrusion_test(hack: Hack, move: Move) -> tuple[Check, ...]:
    again = Modifier("Hacking again", 30 * hack.has(Mark.EXPLOIT))
    return (_hackers(hack, move, again, *_encoded_security(hack, move)), *_firewall(hack))


def spoofing_test(hack: Hack, move: Move) -> tuple[Check, ...]:
    sniffing = hack.intrusion.sniffing
    vpn = Modifier("VPN", HARD * bool(sniffing and sniffing.until is not None))
    return (_hackers(hack, move, vpn), *_firewall(hack))


def download_test(hack: Hack, move: Move) -> tuple[Check, ...]:
    """Egress filtering stops any account, until it has been beaten once."""
    if hack.system.runs(Countermeasure.EGRESS) and not hack.has(Mark.PAST_FILTER):
        return (_hackers(hack, move, _unseen(hack, True)), *_firewall(hack))
    return hacking_test(hack, move)


def local_attack(hack: Hack, move: Move) -> tuple[Check, ...]:
    lowly = Modifier("Not an admin", HARD * (hack.privileges < Privilege.ADMIN))
    is_shielded = hack.is_defended and hack.system.posture is Posture.SHIELDING
    return (_hackers(hack, move, lowly), *[hack.defenders_check(INFOSEC)] * is_shielded)


def defenders_attack(hack: Hack, move: Move) -> tuple[Check, ...]:
    attack = hack.defenders_check(INFOSEC)
    if hack.has(Mark.SHIELDING):
        return attack, _resisting(hack)
    if hack.muse and hack.has(Mark.MUSE_SHIELDS):
        return attack, check_by(hack.muse, INFOSEC)
    return (attack,)


def zeroing_test(hack: Hack, move: Move) -> tuple[Check, ...]:
    """The defender isn't told that the hacker is hidden, or that there is nobody to find."""
    if not hack.is_inside:
        return (hack.defenders_check(INFOSEC),)
    return hack.defenders_check(INFOSEC, *_if_hidden(hack)), _resisting(hack)


def trace_test(hack: Hack, move: Move) -> tuple[Check, ...]:
    anonymity = hack.intrusion.anonymity
    private = Modifier("Privacy mode", HARD * (anonymity is Anonymity.PRIVACY))
    search = hack.defenders_check("Research", private)
    return (search, _resisting(hack)) if anonymity is Anonymity.FALSE_IDS else (search,)


def restoring_test(hack: Hack, move: Move) -> tuple[Check, ...]:
    if hack.is_inside and hack.system.has(SUPPRESSED):
        return hack.defenders_check(INFOSEC), _resisting(hack)
    return ()


def jamming_test(hack: Hack, move: Move) -> tuple[Check, ...]:
    return hack.defenders_check("Interface"), _resisting(hack, "Interface")


def will_test(hack: Hack, move: Move) -> tuple[Check, ...]:
    assert hack.owner is not None
    return Check(hack.owner.id, Aptitude.WIL, at_home=True), _resisting(hack, "Interface")


def detection_test(hack: Hack, move: Move) -> tuple[Check, ...]:
    assert hack.intrusion.sniffing is not None
    quiet = Modifier("A quiet sniffer", hack.intrusion.sniffing.concealment, secret=True)
    return tuple(replace(c, modifiers=(*c.modifiers, quiet)) for c in _firewall(hack))


def is_actively_defended(hack: Hack) -> bool:
    system = hack.system
    return hack.is_defended and (
        system.posture is Posture.ACTIVE_DEFENSE or system.tactic is Tactic.GUARD
    )


def _firewall(hack: Hack) -> tuple[Check, ...]:
    """What opposes a Hacking Test. With the firewall crashed, that may be nothing."""
    if is_actively_defended(hack):
        return (hack.defenders_check(INFOSEC),)
    if hack.is_crashed(Software.FIREWALL):
        return ()
    wounds = hack.wounds_of(Software.FIREWALL, Software.OS)
    return (Check(None, "Firewall", hack.system.rating, "Firewall", wounds),)


def _hackers(hack: Hack, move: Move, *modifiers: Modifier) -> Check:
    """The hacker's test for a move of their own."""
    check, intrusion = _resisting(hack, move.skill), hack.intrusion
    modifiers = (Modifier(move.label, move.modifier), *modifiers, *check.modifiers)
    if not move.is_forced:
        team = f"Teamwork ({counted(intrusion.helpers, 'helper')})"
        teamwork = Modifier(team, 10 * min(MAX_HELPERS, intrusion.helpers))
        modifiers += (teamwork, *intrusion.prepared.modifiers)
    lacks_app = move.app and not _runs(hack.hacker, move.app)
    remarks = (f"⚠ No {move.app} on the sheet.",) if lacks_app else ()
    label = ("" if move.is_forced else intrusion.prepared.label) or move.label
    return replace(check, label=label, modifiers=modifiers, remarks=remarks)


def _resisting(hack: Hack, skill: str = INFOSEC) -> Check:
    """The hacker's test, with what bears on all that they do on this system."""
    is_alarmed = hack.system.alert is Alert.ACTIVE and skill == INFOSEC
    modifiers = (Modifier("Active alert", -10 * is_alarmed), *hack.wounds_of(Software.SHELL))
    is_overloaded = hack.is_inside and hack.foothold.overloaded_until > hack.moment
    spending = Spending.NONE if is_overloaded else Spending.ANY
    return Check(hack.hacker.id, skill, modifiers=modifiers, spending=spending, at_home=True)


def _unseen(hack: Hack, subverts: bool) -> Modifier:
    return Modifier("Hidden", 10 * (subverts and hack.status is IntruderStatus.HIDDEN))


def _if_hidden(hack: Hack) -> tuple[Modifier, ...]:
    return (Modifier(HIDDEN_INTRUDER, HARD * (hack.status is IntruderStatus.HIDDEN), True),)


def _encoded_security(hack: Hack, move: Move) -> Iterator[Modifier]:
    if not (hack.system.is_mind and hack.owner):
        return
    yield Modifier("Encoded security", HARD)
    for ware, (key, value) in _WARDS.items():
        if hack.has_meshware and key in ("", move.key) and hack.owner.sleeve.has(ware):
            yield Modifier(ware, value, secret=bool(hack.owner.ego.alias))


def _runs(hacker: Character, app: str) -> bool:
    gear = hacker.catalog.gear
    return any(gear.get(item.name) is gear[app] for item in hacker.gear)
