"""The ego: a mind, whichever body it is in."""

from enum import IntEnum, StrEnum

from msgspec.structs import replace

from rules.core.base.names import fold, letters, numbered
from rules.core.base.people import Person, Who
from rules.core.base.records import Document, Record
from rules.core.base.refusal import Refusal
from rules.core.characters.control import Control
from rules.core.characters.effects import Condition
from rules.core.characters.orders import StandingOrders
from rules.core.characters.terms import Aptitude, ForkKind, Network, Pool, StressKind
from rules.core.gear.items import Item

PLAYING = "playing"
FORKS = "forks"
MET = "met"
TIMED = "timed"
UNDER_STRESS = "stressed"


class Trait(Record):
    """A trait as someone has it, such as Enhanced Behavior 2 (Curiosity)."""

    name: str
    level: int = 1
    detail: str = ""

    @property
    def identity(self) -> tuple[str, str]:
        """What two levels of one trait have in common."""
        return fold(self.name), fold(self.detail)

    @property
    def label(self) -> str:
        level = f" {self.level}" if self.level > 1 else ""
        return f"{self.name}{level}" + (f" ({self.detail})" if self.detail else "")


class Skill(Record):
    """A trained skill. The total counts its aptitude and no ware."""

    total: int
    specialization: str = ""
    aptitude: Aptitude | None = None  # Only where it differs from the catalog's.


class Psi(Record):
    """An async's infection. Their Psi level is a trait."""

    strain: str = ""
    sleights: tuple[str, ...] = ()
    infection: int = 0  # The rating is this or the base rating, whichever is higher.


class Loss(IntEnum):
    """How much memory a merge costs."""

    NONE = 0
    MINOR = 1
    MODERATE = 2
    MAJOR = 3

    @property
    def recall(self) -> int:
        """The modifier to COG Checks that recall what was hurt."""
        return -10 * self


class MemoryLoss(Record):
    """Memories that a merge hurt."""

    of: str
    loss: Loss


class Recharge(Record):
    """A rest that was taken, kept to count those of the last 24 hours."""

    at: int
    long: bool = False


class Snapshot(Record):
    """What a fork was like when it left, to tell what it has gained since."""

    aptitudes: dict[Aptitude, int]
    skills: dict[str, Skill] = {}
    traits: tuple[Trait, ...] = ()
    stress: int = 0
    traumas: int = 0


class Lineage(Record):
    """Where a fork came from."""

    family: str  # The id of the ego that they all descend from.
    parent: str
    left_at: int
    then: Snapshot
    secret: bool = False


class FakeId(Record):
    """A false identity, with a reputation of its own."""

    name: str
    rep: dict[Network, int] = {}
    is_blown: bool = False


class Printed(Record):
    """The numbers that a stat block gives outright. They count its traits and ware already."""

    initiative: int | None = None
    lucidity: int | None = None
    trauma_threshold: int | None = None
    insanity_rating: int | None = None


class State(StrEnum):
    """Whether an ego is in play. One that is not stays as a marker in its family."""

    ACTIVE = "active"
    STORED = "stored"
    PACKED = "packed"  # A drone that is only gear for now, and keeps its damage.
    MERGED = "merged"
    DELETED = "deleted"


IN_PLAY = (State.ACTIVE,)
KEPT = (State.ACTIVE, State.STORED)


class Listing(Record):
    """Just enough of an ego to list it and find it by name."""

    id: str
    name: str
    state: State = State.ACTIVE
    owner: Person | None = None
    alias: str = ""
    serves: str | None = None

    @property
    def who(self) -> Who:
        return Who(self.id, self.name, self.alias)

    @property
    def owner_id(self) -> int | None:
        return self.owner.id if self.owner else None

    @property
    def is_muse(self) -> bool:
        return self.serves is not None and self.id == muse_id(self.serves)

    @property
    def takes_room(self) -> bool:
        """Whether it holds its name, and a place among the campaign's characters."""
        return self.state in KEPT and not self.serves


class Ego(Document):
    """A mind. With no owner it is an NPC, and with an alias a hidden one."""

    name: str
    aptitudes: dict[Aptitude, int]
    skills: dict[str, Skill] = {}
    flex: int = 1
    rep: dict[Network, int] = {}
    traits: tuple[Trait, ...] = ()
    psi: Psi = Psi()
    motivations: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    gear: tuple[Item, ...] = ()
    profile: dict[str, str] = {}  # Background, career, muse and the like.
    notes: str = ""
    quirks: tuple[str, ...] = ()  # Read from a family's first ego, and shown on every fork.
    saved_rolls: dict[str, str] = {}  # Dice, by the name that its player gave them.
    rez: int = 0  # Below zero it is a debt.
    kind: ForkKind = ForkKind.ALPHA
    printed: Printed = Printed()
    orders: StandingOrders = StandingOrders()

    stress: int = 0
    traumas: int = 0
    hardening: dict[StressKind, int] = {}
    disordered_at: int | None = None
    memory_losses: tuple[MemoryLoss, ...] = ()
    conditions: tuple[Condition, ...] = ()  # Of the mind. The morph has those of the body.
    spent: dict[Pool, int] = {}
    spent_temporary: dict[Pool, int] = {}
    recharges: tuple[Recharge, ...] = ()

    owner: Person | None = None
    alias: str = ""
    met: bool = False  # Whether the players know the alias.
    threat_id: str | None = None
    mindless: bool = False  # An NPC with no Lucidity, which takes no stress.
    state: State = State.ACTIVE
    stored_at: int = 0
    morph_id: str | None = None
    remote: Control | None = None  # Of a morph that it runs for now in place of its own.
    lineage: Lineage | None = None
    merged_into: str | None = None
    swarm_links: tuple[str, ...] = ()
    has_run: bool = False  # Of a stored ego: its Rez is its own, and no copy of another's.
    serves: str | None = None  # Of an ALI: the ego whose drone or muse it is.
    fake_ids: tuple[FakeId, ...] = ()
    posing_as: str = ""  # The name of the fake ID that is in use.

    @property
    def who(self) -> Who:
        return Who(self.id, self.name, self.alias)

    @property
    def public_name(self) -> str:
        """What the players know it by."""
        return self.alias or self.name

    @property
    def owner_id(self) -> int | None:
        return self.owner.id if self.owner else None

    @property
    def is_secret_fork(self) -> bool:
        """Whether the GM keeps it secret whose fork this is."""
        return self.lineage is not None and self.lineage.secret

    @property
    def is_active(self) -> bool:
        return self.state is State.ACTIVE

    @property
    def listing(self) -> Listing:
        return Listing(self.id, self.name, self.state, self.owner, self.alias, self.serves)

    @property
    def family(self) -> str:
        return self.lineage.family if self.lineage else self.id

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.aptitudes, self.skills, self.traits, self.stress, self.traumas)

    @property
    def cover(self) -> FakeId | None:
        return next((fake for fake in self.fake_ids if fake.name == self.posing_as), None)

    @property
    def rep_in_use(self) -> dict[Network, int]:
        """The scores of the name that it goes by."""
        return self.cover.rep if self.cover else self.rep

    def with_rep_in_use(self, rep: dict[Network, int]) -> "Ego":
        cover = self.cover
        return self.with_fake_id(replace(cover, rep=rep)) if cover else replace(self, rep=rep)

    def with_fake_ids_of(self, other: "Ego") -> "Ego":
        """With another's fake IDs after their own. A name that they have is numbered."""
        fakes = self.fake_ids
        for fake in other.fake_ids:
            fakes += (replace(fake, name=numbered(fake.name, (held.name for held in fakes))),)
        return replace(self, fake_ids=fakes)

    def with_fake_id(self, fake: FakeId) -> "Ego":
        held = {other.name: other for other in self.fake_ids} | {fake.name: fake}
        return replace(self, fake_ids=tuple(held.values()))

    def require_independent(self, to: str) -> None:
        """Refuse a drone or a muse what only a character in their own right can do."""
        if self.serves:
            kind = "muse" if self.listing.is_muse else "drone"
            raise Refusal(f"{self.public_name} is someone's {kind}, and can't {to}.")

    def trait_level(self, name: str) -> int:
        return max((trait.level for trait in self.traits if trait.name == name), default=0)

    def with_item(self, old: Item, new: Item) -> "Ego":
        """With one item changed, and its twins left as they are."""
        at = self.gear.index(old)
        return replace(self, gear=(*self.gear[:at], new, *self.gear[at + 1 :]))

    def keys(self) -> frozenset[str]:
        keys = {family_key(self.family), name_key(self.name), name_key(self.id)}
        if self.lineage and self.state in KEPT:
            keys.add(parent_key(self.lineage.parent))
        if self.serves and self.state is not State.DELETED:
            keys |= {serving_key(self.serves), name_key(call_sign(self.name))}
        if self.is_active:
            if not self.serves:
                keys.add(PLAYING)
            if self.alias and self.met:
                keys.add(MET)
            if self.stress or self.traumas:
                keys.add(UNDER_STRESS)
            if self.lineage:
                keys.add(FORKS)
            if self.morph_id:
                keys.add(sleeve_key(self.morph_id))
            if any(condition.until is not None for condition in self.conditions):
                keys.add(TIMED)
        return frozenset(keys)


def as_known(ego: Ego) -> Ego:
    """An ego as its player knows it: with no secret condition, and an alpha if secretly a fork."""
    kind = ForkKind.ALPHA if ego.is_secret_fork else ego.kind
    return replace(ego, kind=kind, conditions=tuple(c for c in ego.conditions if not c.secret))


def family_key(family: str) -> str:
    return f"family:{family}"


def parent_key(ego_id: str) -> str:
    """The key that finds an ego's living forks."""
    return f"parent:{ego_id}"


def name_key(name: str) -> str:
    """The key that finds an ego by its id or its name, along with others of the same letters."""
    return f"name:{letters(name)}"


def serving_key(ego_id: str) -> str:
    """The key that finds an ego's muse and its drones, deployed or not."""
    return f"serving:{ego_id}"


def muse_id(ego_id: str) -> str:
    return f"{ego_id}m"


def call_sign(name: str) -> str:
    """A drone's name without the bracket that tells it from other people's: "Gnat (Hex)"."""
    return name.partition(" (")[0]


def sleeve_key(morph_id: str) -> str:
    return f"sleeve:{morph_id}"
