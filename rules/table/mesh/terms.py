"""The mesh's closed vocabularies, and the book's tables of them."""

from enum import IntEnum, StrEnum, auto

from rules.core.base.durations import MINUTE, TURN
from rules.core.base.records import Record


class Device(StrEnum):
    """The three sizes of hardware."""

    MOTE = auto()
    HOST = auto()
    SERVER = auto()


class Privilege(IntEnum):
    """What an account may do."""

    PUBLIC = 0
    USER = 1
    SECURITY = 2
    ADMIN = 3

    def raised(self, steps: int) -> "Privilege":
        return Privilege(min(self + steps, Privilege.ADMIN))


class IntruderStatus(IntEnum):
    """How well an intruder has escaped the system's notice."""

    SPOTTED = 0
    COVERT = 1
    HIDDEN = 2


class Alert(IntEnum):
    """How alarmed a system is."""

    NONE = 0
    PASSIVE = 1
    ACTIVE = 2


class Countermeasure(StrEnum):
    """What a system can be set to do by itself. The last two wait for a spotted intruder."""

    BACKUP = "backup"
    EGRESS = "egress filtering"
    REAUTHENTICATE = "re-authenticate"
    REDUCE = "reduce privileges"
    TRACE = "trace"
    TERMINATE = "terminate connections"


class Tactic(StrEnum):
    """What a defender who is not asked does about an intruder."""

    CRASH = "crash and lock out"
    TRACE = "trace, then crash"
    DISCONNECT = "terminate connections"
    REBOOT = "reboot"
    GUARD = "active defense only"
    WAIT = "wait to be told"


class Posture(StrEnum):
    """What a defender keeps up until their next move."""

    NONE = ""
    ACTIVE_DEFENSE = "on active defense"
    SHIELDING = "shielding its software"


class Anonymity(StrEnum):
    """What stands between a hacker and a trace."""

    NONE = "none"
    PRIVACY = "privacy mode"
    FALSE_IDS = "false mesh IDs"
    ANONYMIZER = "an anonymizer"


class Vantage(StrEnum):
    """The two sides of an intrusion."""

    HACKER = auto()
    DEFENDER = auto()


class Software(StrEnum):
    """What mesh combat can crash."""

    SHELL = "account shell"
    DEFENDER = "defender"
    FIREWALL = "firewall"
    APP = "app"
    OS = "operating system"
    MIND = "mind-state"


class Sturdiness(Record):
    """A row of the Mesh Durability table."""

    wound_threshold: int
    durability: int
    death_rating: int | None = None


class Ali(Record):
    """A limited AI, by the skills that defend a system."""

    name: str
    infosec: int
    interface: int
    research: int


class Hardware(Record):
    """What a device of one size has, unless the GM says otherwise."""

    firewall: int
    os: Sturdiness
    defender: str  # An ALI of the catalog.
    countermeasures: tuple[Countermeasure, ...]
    shutdown_die: int  # The seconds in each pip of the d6.
    wipe: int
    consolidated: int


ACCOUNT_SHELL = Sturdiness(3, 15)
RESIDENT_ALI = Sturdiness(4, 20, 40)
CYBERBRAIN = Sturdiness(7, 35, 70)
APPS = {Software.APP: Sturdiness(2, 10, 20), Software.FIREWALL: Sturdiness(6, 30, 60)}

INFOSEC = "Infosec"
ALI = "ALI"
DEVICE_ALI = "Device ALI"
SECURITY_ALI = "Security ALI"
MUSE = "Muse"

_WATCHFUL = (
    Countermeasure.BACKUP,
    Countermeasure.EGRESS,
    Countermeasure.REAUTHENTICATE,
    Countermeasure.TRACE,
)
HARDWARE = {
    Device.MOTE: Hardware(30, Sturdiness(4, 20, 40), DEVICE_ALI, (), TURN, MINUTE, 10),
    Device.HOST: Hardware(50, Sturdiness(8, 40, 80), DEVICE_ALI, (), TURN, 3 * MINUTE, 0),
    Device.SERVER: Hardware(
        70, Sturdiness(12, 60, 120), SECURITY_ALI, _WATCHFUL, MINUTE, 10 * MINUTE, -10
    ),
}
