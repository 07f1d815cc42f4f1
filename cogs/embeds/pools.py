"""Cards for pool points spent and regained."""

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.wording import pool
from rules.core.base.durations import spoken
from rules.core.base.refusal import counted, listed
from rules.play.pools.recharge import Recharged
from rules.play.pools.uses import PointsSpent


@render.register
def points_spent(event: PointsSpent) -> Card:
    lasts = "Lasts 24 hours, or until the next recharge." if event.lasting else ""
    title = f"{event.who.name} spends {event.points} {event.gauge.pool.label}: {event.bought}"
    return Card(title, [pool(event.gauge), lasts])


@render.register
def recharged(event: Recharged) -> Card:
    rest = event.rest
    kind = "long" if rest.long else "short"
    pairs = [(b, a) for b, a in zip(event.before, event.after, strict=True) if a.rating]
    regained = sum(after.left - before.left for before, after in pairs)
    if event.unplaced:
        outcome = f"{counted(event.unplaced, 'point')} to place"
    else:
        outcome = "all pools full" if rest.long else f"{counted(regained, 'point')} back"
    bonus = f", and {rest.bonus} more from ware or sleights" if rest.bonus else ""
    count = f"{kind.title()} recharge {rest.number} of {rest.allowed} in 24 hours"
    if rest.number > rest.allowed:
        count = f"⚠ {count}: over the limit, unless the GM allows it"
    lines = [
        "" if rest.long else f"Rolled 1d6 = **{rest.die}**{bonus}",
        f"{count}.",
        f"It takes {spoken(rest.time)}.",
        f"It ends: {listed(rest.ended)}." if rest.ended else "",
    ]
    pools = Field("Pools", [pool(after, before) for before, after in pairs])
    tone = Tone.WAITING if event.unplaced else Tone.GOOD
    return Card(f"{event.who.name} · {kind.title()} recharge: {outcome}", lines, [pools], tone)
