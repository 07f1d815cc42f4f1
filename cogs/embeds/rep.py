"""Cards for favors and rep."""

from rules.rep.favors import Favor, FavorSpent


def favor_line(spent: FavorSpent) -> str:
    """A favor that was used, and what is left."""
    favor = spent.favor
    if favor is Favor.TRIVIAL:
        return "Trivial favors have no limit."
    used = f"Used a {favor.label} {spent.network} favor"
    period = "story arc" if favor is Favor.MAJOR else "week"
    if spent.over_limit:
        return f"{used}, **over the limit** of {favor.limit} a {period}: the GM's call."
    return f"{used}: **{spent.left}** of {favor.limit} left this {period}."
