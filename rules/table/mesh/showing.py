"""An intrusion as each side knows it, and as it is."""

from collections.abc import Iterator

from rules.core.base.people import Who
from rules.core.base.records import Record, Tagged
from rules.core.characters.character import Character
from rules.core.engine.events import Event
from rules.play.checks.check import Modifier, Target
from rules.play.checks.preparing import forecast
from rules.table.mesh.entering import INTRUSIONS, is_reachable
from rules.table.mesh.hacks import Hack
from rules.table.mesh.odds import IntrusionOdds, prospect
from rules.table.mesh.records import Backdoor, Mark, Preparation, Step
from rules.table.mesh.sites import Site, SystemName
from rules.table.mesh.terms import (
    INFOSEC,
    Alert,
    Anonymity,
    Countermeasure,
    Device,
    IntruderStatus,
    Posture,
    Privilege,
    Software,
    Tactic,
    Vantage,
)

_HELD = {
    Mark.EXPLOIT: "an exploit (+30 to get in)",
    Mark.CREDENTIALS: "credentials",
    Mark.SPOOFING: "a spoofed user",
    Mark.PUPPETEER: "the morph",
    Mark.CLEAN: "clean logs",
    Mark.SHIELDING: "a shielded shell",
    Mark.MUSE_SHIELDS: "a muse on guard",
}
_UNKNOWN_TO_HACKER = {Mark.TRACED: "traced", Mark.BACKED_UP: "logged in a backup"}


class Battered(Record):
    """Software that has taken mesh damage."""

    software: Software
    points: int
    durability: int
    wounds: int


class Defenses(Record):
    """How a system is guarded."""

    device: Device
    firewall: int
    armor: int
    defender: Who | str | None
    infosec: int
    posture: Posture
    tactic: Tactic
    automatic: tuple[Countermeasure, ...]
    launched: tuple[Countermeasure, ...]


class SystemState(Record):
    """What anyone who is connected can see of a system."""

    name: SystemName
    alert: Alert
    battered: tuple[Battered, ...]
    shuts_down_in: int | None
    is_online: bool


class HackerStanding(Record):
    """Where a hacker stands. Outside the system they have no privileges and no status."""

    privileges: Privilege | None
    status: IntruderStatus | None
    spent: int
    is_locked_out: bool
    holds: tuple[str, ...]
    unknown_to_them: tuple[str, ...]
    backdoor: Backdoor | None
    helpers: int
    anonymity: Anonymity
    prepared: Preparation
    prospects: tuple[IntrusionOdds, ...]
    as_if_unharmed: bool = False  # The prospects, which the whole channel reads.


class IntrusionShown(Tagged, Event):
    """The card of an intrusion. It holds nothing that its reader may not know."""

    system: SystemState
    hacker: Who | None
    is_spotted: bool
    is_over: bool
    in_effect: tuple[str, ...]
    steps: tuple[Step, ...]
    standing: HackerStanding | None = None
    defenses: Defenses | None = None
    is_truth: bool = False
    undecided: Event | None = None
    is_waiting: bool = False

    @property
    def survives_masking(self) -> bool:
        return True


async def shown(
    hack: Hack, side: Vantage, *, truth: bool, in_public: bool = False
) -> IntrusionShown:
    intrusion, is_hacker = hack.intrusion, side is Vantage.HACKER
    left = tuple(
        each
        for each in hack.system.tampering
        if truth or (each.intrusion_id == intrusion.id if is_hacker else each.is_felt)
    )
    knows_hacker = truth or is_hacker
    return IntrusionShown(
        state_of(hack),
        hack.hacker.who if knows_hacker or hack.has(Mark.TRACED) else None,
        hack.is_spotted,
        knows_hacker and not intrusion.is_open,
        tuple(each.label for each in left),
        intrusion.steps if truth else intrusion.known.get(side, ()),
        await _standing(hack, truth=truth, in_public=in_public) if knows_hacker else None,
        defenses_of(hack) if truth or not is_hacker else None,
        truth,
    )


def alarm_of(hack: Hack) -> IntrusionShown:
    """What both sides know, for a card that anyone can read."""
    felt = tuple(each.label for each in hack.system.tampering if each.is_felt)
    return IntrusionShown(state_of(hack), None, hack.is_spotted, False, felt, ())


def state_of(site: Site) -> SystemState:
    system = site.system
    battered = tuple(
        Battered(software, harm.points, site.sturdiness(software).durability, harm.wounds)
        for software in (Software.SHELL, *system.harm)
        if (harm := site.harm(software)).points or harm.wounds
    )
    closing = None if system.down_at is None else max(0, system.down_at - site.moment)
    return SystemState(site.name, system.alert, battered, closing, site.is_online)


def defenses_of(site: Site) -> Defenses:
    system, defender = site.system, site.defender
    name: Who | str | None = None
    infosec = 0
    if isinstance(defender, Character):
        name = defender.who
        infosec = 0 if defender.incognito else defender.skill(INFOSEC)
    elif defender:
        name, infosec = defender.name, defender.infosec
    return Defenses(
        system.device,
        system.rating,
        system.armor,
        name,
        infosec,
        system.posture,
        system.tactic,
        system.countermeasures,
        system.launched,
    )


async def _standing(hack: Hack, *, truth: bool, in_public: bool) -> HackerStanding:
    intrusion = hack.intrusion
    roller = _unharmed(hack.hacker) if in_public else None
    has_prospects = intrusion.is_open and is_reachable(hack)
    return HackerStanding(
        hack.privileges if hack.is_inside else None,
        hack.status,
        intrusion.spent,
        hack.has(Mark.LOCKED_OUT),
        tuple(_holds(hack)),
        tuple(words for mark, words in _UNKNOWN_TO_HACKER.items() if truth and hack.has(mark)),
        intrusion.backdoor,
        intrusion.helpers,
        intrusion.anonymity,
        intrusion.prepared,
        await _prospects(hack, roller, truth=truth) if has_prospects else (),
        in_public,
    )


def _unharmed(hacker: Character) -> Character:
    """The hacker without what can befall them in private, which a shift in the odds would tell."""
    hacker = hacker.without_conditions(lambda _: True).with_ego(traumas=0)
    return hacker.with_morph(wounds=0) if hacker.morph else hacker


def _holds(hack: Hack) -> Iterator[str]:
    for mark, words in _HELD.items():
        if hack.has(mark) and not (mark is Mark.EXPLOIT and hack.is_inside):
            yield words
    if hack.intrusion.sniffing:
        yield "a sniffer running"


async def _prospects(
    hack: Hack, roller: Character | None, *, truth: bool
) -> tuple[IntrusionOdds, ...]:
    """The chances of getting in. The hacker's are against the usual firewall for the device."""
    usual = Target(None, "", Modifier("", hack.system.hardware.firewall))
    found = []
    for method, move in INTRUSIONS.items():
        own, *opposing = move.tests(hack, move)
        real = await forecast(hack.table, opposing[0]) if opposing and truth else None
        hackers = await forecast(hack.table, own, hack.intrusion.prepared.spend, roller=roller)
        found.append(prospect(method, hackers, real if truth else usual))
    return tuple(found)
