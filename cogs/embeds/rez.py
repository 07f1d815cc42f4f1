"""Cards for Rez: awards, purchases and training."""

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.wording import changed, dotted, moved, names
from rules.core.base.durations import spoken
from rules.core.base.refusal import counted
from rules.play.training.downtime import TrainingProgress
from rules.table.rez.awards import RezAwarded, Share
from rules.table.rez.spending import DebtAsked, RezShown, RezSpent

_DEBT = "New Rez pays the debt first."


@render.register
def rez_awarded(event: RezAwarded) -> Card:
    first, *others = event.shares
    earner = "The party" if others else first.who.name
    shares = [f"**{s.who.name}**: {_share(s)}" if others else _share(s) for s in event.shares]
    forks = f"Left out: {names(event.passed_over)}." if event.passed_over else ""
    return Card(
        f"{earner} earns {event.amount} Rez",
        [event.reason, *shares, forks],
        tone=Tone.GOOD,
        footer="Spend it with /rez spend.",
    )


def _share(share: Share) -> str:
    repaid = f"\n{share.repaid} Rez went to the debt first." if share.repaid else ""
    return _balance(share.before, share.after) + repaid


def _balance(before: int, after: int) -> str:
    """Rez and debt, each only where there is or was some."""
    rez = f"Rez {moved(max(0, before), max(0, after))}" if max(before, after) > 0 else ""
    debt = f"Debt {moved(max(0, -before), max(0, -after))}" if min(before, after) < 0 else ""
    return dotted([rez, debt])


@render.register
def rez_spent(event: RezSpent) -> Card:
    in_all = " in all" if event.backlog else ""
    lines = [
        *map(changed, event.changes),
        *map(_course, event.courses),
        _balance(event.before, event.after),
        f"Downtime: {spoken(event.takes)}{in_all}" if event.takes else "",
        _DEBT if event.after < 0 else "",
    ]
    if event.backlog:
        lines.append(
            f"**Over the limit** of 1 Rez a week: earlier spending still needs "
            f"{spoken(event.backlog)}. The GM's call."
        )
    return Card(
        f"{event.who.name} spends {event.before - event.after} Rez: {event.what}",
        lines,
        tone=Tone.GOOD,
        footer="A GM can skip the wait with /rez finish." if event.courses or event.backlog else "",
    )


def _course(course: TrainingProgress) -> str:
    return (
        f"{course.skill}: **{counted(course.points, 'point')}** to come, one a week, "
        f"the next in {spoken(course.next_in)}"
    )


@render.register
def debt_asked(event: DebtAsked) -> Card:
    return Card(
        f"{event.who.name} asks the GM for {event.what}",
        [
            f"Gained in play, it would cost {event.before - event.after} Rez and no downtime.",
            _balance(event.before, event.after),
        ],
        tone=Tone.WAITING,
    )


@render.register
def rez_shown(event: RezShown) -> Card:
    in_debt = event.rez < 0
    return Card(
        f"{event.who.name} {'owes' if in_debt else 'has'} {abs(event.rez)} Rez",
        [
            _DEBT if in_debt else "",
            f"Downtime still needed: {spoken(event.downtime)}" if event.downtime else "",
        ],
        [Field("Training", [*map(_course, event.courses)])],
        footer="/rez spend lists what it buys." if event.rez > 0 else "",
    )
