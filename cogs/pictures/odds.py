"""The odds of a merge, as bars."""

from collections.abc import Sequence

from cogs.embeds.merging import costs_of
from cogs.pictures.drawing import Picture
from rules.identity.forks.merge_table import Prospect


def picture(prospects: Sequence[Prospect]) -> Picture:
    bars = [
        {
            "outcome": prospect.grade.label.capitalize(),
            "chance": prospect.chance,
            "cost": ", ".join(filter(None, costs_of(prospect.toll))),
            "rank": prospect.grade.rank,
        }
        for prospect in prospects
    ]
    success = sum(prospect.chance for prospect in prospects if prospect.grade.success)
    chances = ", ".join(f"{prospect.grade.label} {prospect.chance}%" for prospect in prospects)
    return Picture("odds", {"success": success, "bars": bars}, f"The odds as bars: {chances}.")
