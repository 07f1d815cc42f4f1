"""The keys of a sheet file, and the bounds of their values."""

from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta

from rules.core.base.records import Record
from rules.core.characters import limits
from rules.core.characters.diary import EntryKind
from rules.core.characters.ego import Loss
from rules.core.characters.skills import MAX_APTITUDE, MAX_SKILL
from rules.core.characters.stat_block import StatBlockEntry
from rules.core.characters.terms import ForkKind, Pool, StressKind

FORMAT = 1
EXTRA_COPY = " (extra)"  # Marks a second copy of ware that the model already has.

T = TypeVar("T")
Items = Annotated[tuple[T, ...], Meta(max_length=limits.MAX_ITEMS)]
Named = Annotated[dict[str, T], Meta(max_length=limits.MAX_ITEMS)]
Counter = Annotated[int, Meta(ge=0, le=limits.MAX_COUNT)]
Rating = Annotated[int, Meta(ge=1, le=limits.MAX_COUNT)]
Signed = Annotated[int, Meta(ge=-limits.MAX_COUNT, le=limits.MAX_COUNT)]
Line = Annotated[str, Meta(max_length=limits.MAX_LINE)]
Flex = Annotated[int, Meta(ge=0, le=limits.MAX_FLEX)]
Points = dict[Pool, Annotated[int, Meta(ge=0, le=limits.MAX_POINTS)]]
Total = Annotated[int, Meta(ge=0, le=MAX_SKILL)]
Rep = Named[Annotated[int, Meta(ge=0, le=limits.MAX_REP)]]
KindWord = Literal["bio", "synth", "info", "biomorph", "synthmorph", "infomorph", "pod", "uplift"]


class SkillLine(Record):
    """A skill with more to say than its total."""

    total: Total
    specialization: str = ""
    aptitude: str = ""


class TraitLine(Record):
    """A trait in parts, for one that would be misread as a line of text."""

    name: str
    level: Annotated[int, Meta(ge=1, le=99)] = 1
    detail: str = ""


class PsiBlock(Record):
    """An async's infection."""

    strain: str = ""
    sleights: Items[str] = ()
    infection: Annotated[int, Meta(ge=0, le=limits.MAX_INFECTION)] = 0


class MemoryLossLine(Record):
    """Memories that a merge hurt."""

    of: str
    loss: Loss


class ConditionLine(Record):
    """A condition. Times are relative, since each campaign has its own clock."""

    name: str
    effects: Named[Signed] = {}
    time_left: str = ""
    by_turns: bool = False
    ends_at_recharge: bool = False
    discreet: bool = False
    key: Line = ""
    lends: Line = ""
    doubles: Line = ""


class RechargeLine(Record):
    """A recent rest."""

    ago: str
    long: bool = False


class JournalLine(Record):
    """A diary entry. `at` is the game time, in seconds."""

    text: str
    at: Annotated[int, Meta(ge=0, le=10**12)] = 0
    kind: EntryKind = EntryKind.NOTE
    lost: bool = False


class FakeIdLine(Record):
    """A false identity."""

    name: str
    rep: Rep = {}
    blown: bool = False


class MorphBlock(Record):
    """A model, and what differs from it."""

    model: str = ""
    stat_block: str | StatBlockEntry | None = None
    ware: Items[str] = ()
    traits: Items[str | TraitLine] = ()
    extra_flex: Flex = 0
    kind: KindWord | None = None
    type: KindWord | None = None  # The book's word for `kind`.
    durability: Rating | None = None
    wound_threshold: Rating | None = None
    death_rating: Rating | None = None
    pools: Points = {}
    damage: Counter = 0
    wounds: Counter = 0
    spent: Points = {}
    conditions: Items[ConditionLine] = ()


class PrintedBlock(Record):
    """The numbers that a stat block gives outright."""

    initiative: Counter | None = None
    lucidity: Rating | None = None
    trauma_threshold: Rating | None = None
    insanity_rating: Rating | None = None


class SheetFile(Record):
    """A whole file."""

    name: str
    aptitudes: Named[Annotated[int, Meta(ge=1, le=MAX_APTITUDE)]]
    skills: Annotated[dict[str, Total | SkillLine], Meta(max_length=limits.MAX_SKILLS)] = {}
    ego_flex: Flex = 1
    rep: Rep = {}
    traits: Items[str | TraitLine] = ()
    psi: PsiBlock = PsiBlock()
    stress: Counter = 0
    traumas: Counter = 0
    morph: str | MorphBlock | None = None
    stored_morphs: Items[str | MorphBlock] = ()
    drones: Annotated[tuple[Any, ...], Meta(max_length=limits.MAX_DRONES)] = ()  # Each a sheet.
    muse: Any = None

    motivations: Items[str] = ()
    languages: Items[str] = ()
    gear: Items[str] = ()
    profile: Named[str] = {}
    notes: Annotated[str, Meta(max_length=limits.MAX_NOTES)] = ""
    journal: tuple[str | JournalLine, ...] = ()
    quirks: Items[str] = ()
    saved_rolls: Annotated[dict[str, str], Meta(max_length=limits.MAX_SAVED_ROLLS)] = {}
    rez: Signed = 0
    kind: ForkKind = ForkKind.ALPHA
    printed: PrintedBlock = PrintedBlock()
    mindless: bool = False
    fake_ids: Items[FakeIdLine] = ()

    hardening: dict[StressKind, Counter] = {}
    last_disorder_ago: str = ""
    memory_losses: Items[MemoryLossLine] = ()
    conditions: Items[ConditionLine] = ()
    spent: Points = {}
    spent_temporary: Points = {}
    recharges: Items[RechargeLine] = ()

    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    derived: Any = None
