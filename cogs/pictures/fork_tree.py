"""A family on a time axis: a line for each living ego, from the moment that it left."""

import math
from collections import Counter
from dataclasses import dataclass

from cogs.embeds.wording import dotted, signed
from cogs.pictures.drawing import Picture
from rules.core.base.durations import DAY, HOUR, MONTH, WEEK, YEAR
from rules.core.base.refusal import counted
from rules.core.characters.ego import KEPT, State
from rules.identity.forks.merge_table import ROWS, Row
from rules.identity.forks.tree import Branch, FamilyTree

# The merging table's limits come first, so that the other marks give way to them.
_MARKS = {
    0: "now",
    2 * DAY: "48 h",
    WEEK: "1 wk",
    MONTH: "1 mo",
    6 * MONTH: "6 mo",
    HOUR: "1 h",
    12 * HOUR: "12 h",
    2 * YEAR: "2 yr",
    10 * YEAR: "10 yr",
}
_MARK_WIDTH = 0.16  # Of the axis.
_STRETCH = 150  # About how many times wider an hour is at the axis's right end than at its left.


@dataclass
class _Strand:
    """An ego that is drawn, the strand that it leaves, and how many of its forks are folded in."""

    branch: Branch
    parent: int | None
    folded: int = 0


def picture(tree: FamilyTree) -> Picture:
    strands, now = _strands(tree.branches), tree.now
    first = min((s.branch.left_at for s in strands if s.parent is not None), default=0)
    span = max(now - first, HOUR) * 3 // 2  # With some room from before the first fork.

    lines = [
        {
            "name": strand.branch.who.name,
            "parent": strand.parent,
            "start": 0 if strand.parent is None else _place(now - strand.branch.left_at, span),
            "stored": strand.branch.state is not State.ACTIVE,
            "folded": strand.folded,
            "row": ROWS.index(distance.row) if (distance := strand.branch.distance) else None,
        }
        for strand in strands
    ]
    counts = Counter(line["row"] for line in lines)
    rows = [
        {
            "span": row.span,
            "modifier": signed(row.modifier),
            "loss": _loss(row),
            "forks": counts[at],
        }
        for at, row in enumerate(ROWS)
    ]
    states = Counter(branch.state for branch in tree.branches)
    tally = dotted(f"{states[state]} {state}" for state in State if states[state])
    name = tree.branches[0].who.name
    facts = {"name": name, "tally": tally, "lines": lines, "rows": rows, "marks": _marks(span)}
    merges = (
        f" {counted(counts[at], 'fork')} apart {row.span}: merge {signed(row.modifier)}."
        for at, row in enumerate(ROWS)
        if counts[at]
    )
    return Picture("forks", facts, f"{name}'s family on a time axis: {tally}.{''.join(merges)}")


def _strands(branches: tuple[Branch, ...]) -> list[_Strand]:
    """The egos to draw.

    A merged or deleted ego is counted on its nearest ancestor, which takes on its forks.
    """
    strands: list[_Strand] = []
    holders: dict[int, int] = {}  # The strand that stands for the latest branch of each depth.
    for branch in branches:
        parent = holders.get(branch.depth - 1)
        if parent is None or branch.state in KEPT:
            holders[branch.depth] = len(strands)
            strands.append(_Strand(branch, parent))
        else:
            holders[branch.depth] = parent
            strands[parent].folded += 1
    return strands


def _place(ago: int, span: int) -> float:
    """From 0 to 1 along a logarithmic axis, on which hours and months can both be told apart."""
    return 1 - math.log1p(_STRETCH * max(0, ago) / span) / math.log1p(_STRETCH)


def _marks(span: int) -> list[tuple[float, str]]:
    marks: list[tuple[float, str]] = []
    for ago, label in _MARKS.items():
        place = _place(ago, span)
        if place >= 0 and all(abs(place - other) >= _MARK_WIDTH for other, _ in marks):
            marks.append((place, label))
    return marks


def _loss(row: Row) -> str:
    return f"{row.loss.name.lower()} loss" if row.loss else ""
