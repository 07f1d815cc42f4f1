"""The wording that stress and damage share."""

from cogs.embeds.wording import bar, moved
from rules.core.base.refusal import counted, listed
from rules.core.characters.tracks import Track


def track_lines(points: str, injuries: str, after: Track, before: Track | None = None) -> list[str]:
    """A track with its bar, such as "Stress 4 → 10 of 30"."""
    before = before or after
    lines = [
        f"{points} {moved(before.points, after.points)} of {after.capacity}",
        bar(after.points, after.capacity),
    ]
    if after.injuries or before.injuries:
        ignored = after.injuries - after.felt
        note = f" ({ignored} ignored)" if ignored else ""
        lines.append(f"{injuries} {moved(before.injuries, after.injuries)}{note}")
    return lines


def healed_summary(points: str, injury: str, before: Track, after: Track) -> str:
    parts = []
    if before.points > after.points:
        parts.append(f"{before.points - after.points} {points}")
    if before.injuries > after.injuries:
        parts.append(counted(before.injuries - after.injuries, injury))
    return listed(parts)
