"""An order for something that Rez buys, and the quote that answers it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from rules.core.base.arithmetic import divide_up
from rules.core.base.records import Record
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.engine.events import Change
from rules.play.training.downtime import TrainingProgress

POINTS_PER_REZ = 5


class Goods(StrEnum):
    """The kinds of thing that Rez buys."""

    SKILL = auto()
    REP = auto()
    APTITUDE = auto()
    SPECIALIZATION = auto()
    SLEIGHT = auto()
    LANGUAGE = auto()
    FLEX = auto()
    TRAIT = auto()
    SHED = auto()


class PurchaseOrder(Record):
    """A purchase, as it was typed."""

    goods: Goods
    name: str = ""
    times: int = 1


@dataclass(frozen=True)
class Quote:
    """A purchase that the rules allow. `after` has not paid yet, and `courses` are to come."""

    what: str
    cost: int
    after: Character
    changes: tuple[Change, ...] = ()
    courses: tuple[TrainingProgress, ...] = ()


def gain_from(label: str, held: int, cap: int, times: int, each: int = 1) -> int:
    """The points that so many purchases add. The last may be cut short, but none is wasted."""
    room = cap - held
    if room <= 0:
        raise Refusal(f"{label} can go no higher than {cap}.")
    if times > (most := divide_up(room, each)):
        raise Refusal(f"{label} stops at {cap}, so times can be {most} at most.")
    return min(room, times * each)
