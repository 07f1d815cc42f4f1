"""What is kept of a system, and of each hacker's dealings with it."""

from enum import StrEnum, auto

from msgspec.structs import replace

from rules.core.base.records import Document, Record
from rules.core.dice import Roll
from rules.core.engine.events import Audience, Visibility
from rules.core.engine.table import Table
from rules.play.checks.check import Modifier, Spend, TestResult
from rules.table.mesh.terms import (
    HARDWARE,
    Alert,
    Ali,
    Anonymity,
    Countermeasure,
    Device,
    Hardware,
    IntruderStatus,
    Posture,
    Privilege,
    Software,
    Tactic,
    Vantage,
)

MADE = "made"
UNSETTLED = "unsettled"
UNDER_WAY = "under way"
USUAL = ""
STEPS_KEPT = 4
HIDDEN_INTRUDER = "Hidden intruder"


class Harm(Record):
    """Mesh damage to one piece of software."""

    points: int = 0
    wounds: int = 0
    since: int = 0  # When it was last hit, or last mended itself.
    back_at: int | None = None  # When it will have rebooted, if it has crashed and can.
    after_crash: int = 0  # The points that a reboot won't clear.


class Tampering(Record):
    """What a subversion has left running on a system."""

    key: str
    label: str
    intrusion_id: str
    condition: str = ""  # The key of what it does to the system's owner.
    is_felt: bool = False


class _Backstage:
    """A document of which undo tells only the GMs."""

    __slots__ = ()

    @property
    def audience(self) -> Audience:
        return Audience(Visibility.BLIND)


class System(Document, _Backstage):
    """A device that a GM made, or with a `morph_id` the PAN or the mind in that morph."""

    name: str = ""
    morph_id: str | None = None
    is_mind: bool = False
    device: Device = Device.HOST
    firewall: int | None = None
    armor: int = 0
    defender: Ali | str | None = USUAL  # A string is an ego's id.
    automatic: tuple[Countermeasure, ...] | None = None
    tactic: Tactic = Tactic.CRASH
    glitches: bool = False
    hidden: bool = False

    alert: Alert = Alert.NONE
    alert_until: int = 0
    launched: tuple[Countermeasure, ...] = ()  # By its defender, for this alert.
    posture: Posture = Posture.NONE
    harm: dict[Software, Harm] = {}
    tampering: tuple[Tampering, ...] = ()
    down_at: int | None = None  # When a shutdown that has begun is complete.
    up_at: int | None = None

    @property
    def caption(self) -> str:
        return "A system on the mesh"

    @property
    def hardware(self) -> Hardware:
        return HARDWARE[self.device]

    @property
    def rating(self) -> int:
        return self.hardware.firewall if self.firewall is None else self.firewall

    @property
    def countermeasures(self) -> tuple[Countermeasure, ...]:
        return self.hardware.countermeasures if self.automatic is None else self.automatic

    def runs(self, countermeasure: Countermeasure) -> bool:
        return bool(self.alert) and countermeasure in (*self.countermeasures, *self.launched)

    def has(self, tampering: str) -> bool:
        return any(left.key == tampering for left in self.tampering)

    def keys(self) -> frozenset[str]:
        is_timed = self.alert or self.harm or self.up_at is not None
        return frozenset({MADE} if self.name else ()) | ({UNSETTLED} if is_timed else set())


class Mark(StrEnum):
    """One fact about an intrusion."""

    # These outlast a connection.
    EXPLOIT = auto()
    CREDENTIALS = auto()
    LOCKED_OUT = auto()
    TRACED = auto()
    FOLLOWED = auto()  # A trace has been tried, whatever came of it.
    CLEAN = auto()
    BACKED_UP = auto()
    SPOOFING = auto()
    FLOODING = auto()
    IDENTIFIED = auto()
    CRASHED_OUT = auto()
    BLOCKER_MET = auto()
    MUSE_SHIELDS = auto()
    # These don't.
    SHIELDING = auto()
    AUTHENTICATED = auto()
    PAST_FILTER = auto()
    PUPPETEER = auto()


OF_ONE_CONNECTION = (Mark.SHIELDING, Mark.AUTHENTICATED, Mark.PAST_FILTER, Mark.PUPPETEER)


class Foothold(Record):
    """An intruder's account shell."""

    privileges: Privilege
    status: IntruderStatus
    shell: Harm = Harm()
    challenged_at: int | None = None  # When re-authentication will reach it.
    overloaded_until: int = 0


class Backdoor(Record):
    """A way back in, and the modifier to the audit that could find it."""

    privileges: Privilege
    status: IntruderStatus = IntruderStatus.COVERT
    concealment: int = 0


class Sniffing(Record):
    """A connection that is being listened to. Only a VPN's ends by itself, and looks for spies."""

    until: int | None = None
    checked_at: int = 0
    concealment: int = 0


class Preparation(Record):
    """What the hacker's next move is made with."""

    modifiers: tuple[Modifier, ...] = ()
    spend: Spend | None = None
    timeframe: int | None = None
    time_change: int = 0
    label: str = ""  # In their own words.


class Finding(Record):
    """One thing that came of a move, and which sides know of it. The GM knows of all."""

    text: str
    known_to: tuple[Vantage, ...]
    roll: Roll | None = None


class Step(Record):
    """One move, with each side's roll. One that time alone has made is `by` nobody."""

    by: Vantage | None
    move: str = ""
    won: bool = True
    hacker: TestResult | None = None
    system: TestResult | None = None
    findings: tuple[Finding, ...] = ()

    def seen_from(self, side: Vantage) -> "Step | None":
        """A side knows its own moves and dice, and of the other's only what it finds."""
        findings = tuple(finding for finding in self.findings if side in finding.known_to)
        if self.by is side is Vantage.HACKER:
            return replace(self, findings=findings, system=None)
        if self.by is side:
            return replace(self, findings=findings, hacker=None, system=unbiased(self.system))
        resisted = self.hacker if side is Vantage.HACKER else None
        return Step(None, hacker=resisted, findings=findings) if findings else None


def unbiased(result: TestResult | None) -> TestResult | None:
    """A defender's roll without the penalty that would tell them of a hidden intruder."""
    if result is None or not any(m.name == HIDDEN_INTRUDER for m in result.target.modifiers):
        return result
    known = tuple(m for m in result.target.modifiers if m.name != HIDDEN_INTRUDER)
    return TestResult.of(replace(result.target, modifiers=known), result.roll, result.spent)


class Intrusion(Document, _Backstage):
    """One hacker and one system. It is kept between visits, for what they have left there."""

    system_id: str
    hacker_id: str
    channel: int = 0
    is_open: bool = True
    is_secret: bool = False
    at: int = 0  # How far its moves have run ahead of the clock.
    spent: int = 0
    answered_at: int = 0  # When the system last had its turn.
    defended_at: int = 0  # And its defender theirs.
    foothold: Foothold | None = None
    backdoor: Backdoor | None = None
    sniffing: Sniffing | None = None
    marks: tuple[Mark, ...] = ()
    helpers: int = 0
    anonymity: Anonymity = Anonymity.NONE
    prepared: Preparation = Preparation()
    coming: tuple[str, ...] = ()  # The keys of the moves that follow unasked.
    steps: tuple[Step, ...] = ()
    known: dict[Vantage, tuple[Step, ...]] = {}  # Apart, so that no secret pushes one off a card.
    moved_in: str = ""  # The turn of a fight that last went on a move.

    @property
    def caption(self) -> str:
        return "An intrusion"

    def with_step(self, step: Step) -> "Intrusion":
        known = self.known | {
            side: (*self.known.get(side, ()), seen)[-STEPS_KEPT:]
            for side in Vantage
            if (seen := step.seen_from(side))
        }
        return replace(self, steps=(*self.steps, step)[-STEPS_KEPT:], known=known)

    def keys(self) -> frozenset[str]:
        keys = {f"into:{self.system_id}", f"by:{self.hacker_id}"}
        return frozenset(keys | {UNDER_WAY} if self.is_open else keys)


async def intrusions_into(table: Table, system_id: str) -> list[Intrusion]:
    return await table.store.find(Intrusion, f"into:{system_id}")


async def intrusions_by(table: Table, ego_id: str) -> list[Intrusion]:
    return await table.store.find(Intrusion, f"by:{ego_id}")


async def intrusion_of(table: Table, ego_id: str, system_id: str) -> Intrusion:
    """The one that is kept, or else a new one, which is not open and not yet saved."""
    kept = (i for i in await intrusions_by(table, ego_id) if i.system_id == system_id)
    return next(kept, None) or Intrusion(table.store.new_id(), system_id, ego_id, is_open=False)
