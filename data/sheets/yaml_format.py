"""The keys of a sheet file, and the bounds of their values."""

from typing import Annotated, Any, TypeVar

from msgspec import Meta

from rules.characters.ego import Loss
from rules.characters.skills import MAX_APTITUDE, MAX_SKILL
from rules.characters.terms import ForkKind, MorphKind, Pool, StressKind
from rules.engine.records import Record

FORMAT = 1
EXTRA_COPY = " (extra)"  # Marks a second copy of ware that the model already has.
MAX_LINE = 200

T = TypeVar("T")
Items = Annotated[tuple[T, ...], Meta(max_length=200)]
Named = Annotated[dict[str, T], Meta(max_length=200)]
Counter = Annotated[int, Meta(ge=0, le=9999)]
Signed = Annotated[int, Meta(ge=-9999, le=9999)]
Flex = Annotated[int, Meta(ge=0, le=3)]
Points = dict[Pool, Annotated[int, Meta(ge=0, le=99)]]
Total = Annotated[int, Meta(ge=0, le=MAX_SKILL)]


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
    infection: Annotated[int, Meta(ge=0, le=99)] = 0


class MemoryLossLine(Record):
    """Memories that a merge hurt."""

    of: str
    loss: Loss


class ConditionLine(Record):
    """A condition. Times are relative, since each campaign has its own clock."""

    name: str
    effects: Named[Signed] = {}
    time_left: str = ""
    ends_at_recharge: bool = False
    key: Annotated[str, Meta(max_length=MAX_LINE)] = ""


class RechargeLine(Record):
    """A recent rest."""

    ago: str
    long: bool = False


class MorphBlock(Record):
    """A model, and what differs from it."""

    model: str = ""
    ware: Items[str] = ()
    traits: Items[str | TraitLine] = ()
    extra_flex: Flex = 0
    kind: MorphKind | None = None
    durability: Annotated[int, Meta(ge=1, le=9999)] | None = None
    pools: Points = {}
    damage: Counter = 0
    wounds: Counter = 0
    spent: Points = {}


class Sheet(Record):
    """A whole file."""

    name: str
    aptitudes: Named[Annotated[int, Meta(ge=1, le=MAX_APTITUDE)]]
    skills: Annotated[dict[str, Total | SkillLine], Meta(max_length=150)] = {}
    ego_flex: Flex = 1
    rep: Named[Annotated[int, Meta(ge=0, le=100)]] = {}
    traits: Items[str | TraitLine] = ()
    psi: PsiBlock = PsiBlock()
    stress: Counter = 0
    traumas: Counter = 0
    morph: str | MorphBlock | None = None

    motivations: Items[str] = ()
    languages: Items[str] = ()
    gear: Items[str] = ()
    profile: Named[str] = {}
    notes: Annotated[str, Meta(max_length=4000)] = ""
    rez: Signed = 0
    kind: ForkKind = ForkKind.ALPHA

    hardening: dict[StressKind, Counter] = {}
    last_disorder_ago: str = ""
    memory_losses: Items[MemoryLossLine] = ()
    conditions: Items[ConditionLine] = ()
    spent: Points = {}
    spent_temporary: Points = {}
    recharges: Items[RechargeLine] = ()

    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    derived: Any = None
