"""A family on a time axis: a line for each living ego, from the moment that it left."""

from collections import Counter
from dataclasses import dataclass

from cogs.embeds.wording import signed
from cogs.pictures.drawing import Picture
from rules.core.base.durations import DAY, HOUR, MINUTE, clock_face
from rules.core.base.refusal import counted
from rules.core.characters.ego import KEPT, State
from rules.identity.forks.merge_table import ROWS, Row
from rules.identity.forks.tree import Branch, FamilyTree

_STEPS = (15 * MINUTE, HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY)
_LONG_STEPS = tuple(n * 10**power * DAY for power in range(9) for n in (2, 5, 10))
_MOST_TICKS = 4


@dataclass
class _Strand:
    """An ego that is drawn, the strand that it leaves, and how many of its forks are folded in."""

    branch: Branch
    parent: int | None
    folded: int = 0


def picture(tree: FamilyTree) -> Picture:
    strands, now = _strands(tree.branches), tree.now
    first = min((s.branch.left_at for s in strands if s.parent is not None), default=0)
    span = max(now - first, HOUR) * 9 // 8  # With a stretch from before the first fork.

    def place(moment: int) -> float:
        return min(1, max(0, 1 - (now - moment) / span))

    lines = [
        {
            "name": strand.branch.who.name,
            "parent": strand.parent,
            "start": 0 if strand.parent is None else place(strand.branch.left_at),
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
    tally = " · ".join(f"{states[state]} {state}" for state in State if states[state])
    ticks = [(place(moment), label) for moment, label in _ticks(max(0, now - span), now, span)]
    name = tree.branches[0].who.name
    facts = {"name": name, "tally": tally, "lines": lines, "rows": rows, "ticks": ticks}
    merges = (
        f" {counted(counts[at], 'fork')} apart {row.span}: merge {signed(row.modifier)}."
        for at, row in enumerate(ROWS)
        if counts[at]
    )
    return Picture("forks", facts, f"{name}'s family on a time axis: {tally}.{''.join(merges)}")


def _strands(branches: tuple[Branch, ...]) -> list[_Strand]:
    """A merged or deleted ego is counted on its nearest ancestor, which takes on its forks."""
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


def _ticks(start: int, end: int, span: int) -> list[tuple[int, str]]:
    step = next((s for s in (*_STEPS, *_LONG_STEPS) if span <= s * _MOST_TICKS), span)
    moments = range(start + -start % step, end + 1, step)
    faces = {moment: clock_face(moment).split(", ") for moment in moments}
    return [(moment, time if moment % DAY else day) for moment, (day, time) in faces.items()]


def _loss(row: Row) -> str:
    return f"{row.loss.name.lower()} loss" if row.loss else ""
