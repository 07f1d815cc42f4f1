"""Cards for favors and rep."""

from dataclasses import replace

from cogs.embeds.cards import Card, Field, render
from cogs.embeds.rolls import settled_card, tone_of
from cogs.embeds.wording import changed, graded_lines, signed
from rules.core.base.durations import spoken
from rules.play.rep.asking import FavorAnswered
from rules.play.rep.favors import Allowance, Favor, FavorSpent
from rules.play.rep.scores import RepCultivated
from rules.play.rep.standing import RepShown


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


@render.register
def favor_answered(event: FavorAnswered) -> Card:
    card, request = settled_card(event.test), event.request
    snooping = f"Anyone who snoops takes {signed(-request.quiet)}." if request.quiet else ""
    rep = changed(event.rep) if request.burn or event.bought else ""
    return replace(card, lines=[*card.lines, _price(event), rep, snooping])


def _price(event: FavorAnswered) -> str:
    if event.bought:
        return f"Burned {event.request.extra_cost} rep for an extra favor."
    return favor_line(event.spent) if event.spent else "No favor is used up."


@render.register
def rep_cultivated(event: RepCultivated) -> Card:
    return Card(
        f"{event.who.name} gains {event.gained or 'no'} {event.change.label}",
        [*graded_lines(event.test), changed(event.change), f"Downtime: {spoken(event.takes)}"],
        tone=tone_of(event.test.grade),
    )


@render.register
def rep_shown(event: RepShown) -> Card:
    if not event.standings:
        return Card(f"{event.who.name} has no rep", ["Add a score with /character set."])
    return Card(
        f"{event.who.name}'s rep and favors left",
        fields=[
            Field(f"{standing.network} {standing.score}", [*map(_left, standing.favors)])
            for standing in event.standings
        ],
        footer=f"Story arc {event.story_arc} · Trivial favors have no limit",
    )


def _left(allowance: Allowance) -> str:
    favor = allowance.favor
    left = f"{favor.label} **{allowance.left}** of {favor.limit}"
    if allowance.back_in:
        return f"{left} · next in {spoken(allowance.back_in)}"
    return left if allowance.left else f"{left} · back next story arc"
