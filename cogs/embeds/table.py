"""Cards for the table itself: notices, consent, secret rolls, undo and the clock."""

from collections import Counter
from dataclasses import replace

from cogs.embeds.cards import Card, Field, Tone, cards_of, render
from cogs.embeds.losses import difference_line
from cogs.embeds.wording import GM_CHOOSES, changed, dotted, lasting, signed
from rules.core.base.durations import clock_face, spoken
from rules.core.base.refusal import counted
from rules.core.engine.consent import ConsentAsked
from rules.core.engine.events import Attachment, LeftToGm, Notice, SecretRoll
from rules.core.engine.summaries import FellDue, Recurred
from rules.core.engine.undo import Deed, Undoing
from rules.play.clock import ClockMoved, ClockShown, Expired
from rules.play.sheets.sheet import Ongoing


@render.register
def notice(event: Notice) -> Card:
    return Card(event.title, [*map(changed, event.changes), *event.lines])


@render.register
def attachment(event: Attachment) -> Card:
    return Card(event.title)


@render.register
def secret_roll(event: SecretRoll) -> Card:
    if event.blind:
        return Card(f"{event.roller.name} rolls blind", ["Only a GM can view it."], tone=Tone.QUIET)
    return Card(
        f"{event.roller.name} acts in private", ["They and the GMs can view it."], tone=Tone.QUIET
    )


@render.register
def left_to_gm(event: LeftToGm) -> Card | list[Card]:
    if event.question:
        return cards_of(event.question)
    return Card(f"{event.who.name}: waiting for the GM", [GM_CHOOSES], tone=Tone.WAITING)


@render.register
def consent_asked(event: ConsentAsked) -> list[Card]:
    first, *rest = cards_of(event.proposal)
    asking = f"**{event.asker.name} asks: does {event.who.name} agree?**"
    return [replace(first, lines=[asking, *first.lines], tone=Tone.WAITING), *rest]


@render.register
def undoing(event: Undoing) -> Card:
    lines = [deed_line(deed) for deed in event.deeds]
    if len(lines) > 1:
        lines.insert(1, "**These later actions depend on it, and go with it:**")
    restores = [difference_line(difference, "as before") for difference in event.restores]
    if event.done:
        return Card("Undone", lines, [Field("Restored", restores)], Tone.QUIET)
    nothing = "Nothing: it changed no sheet. The roll is marked as undone."
    return Card(
        "Undo this?", lines, [Field("It will restore", restores or [nothing])], Tone.WAITING
    )


def deed_line(deed: Deed) -> str:
    outcome = cards_of(deed.outcome)[0].title if deed.outcome else ""
    if outcome and not deed.command.startswith("/"):
        return f"{outcome} ({deed.actor.name})"
    return f"{deed.command} by {deed.actor.name}" + (f": {outcome}" if outcome else "")


@render.register
def clock_shown(event: ClockShown) -> Card:
    timers = [f"**{timer.who.name}**: {ongoing_line(timer.ongoing)}" for timer in event.timers]
    return Card(clock_face(event.now), fields=[Field("Running", timers)])


@render.register
def clock_moved(event: ClockMoved) -> Card:
    passed = f"Time passed: {spoken(event.now - event.before)}, since {clock_face(event.before)}."
    return Card(f"It is now {clock_face(event.now)}", [passed])


@render.register
def expired(event: Expired) -> Card:
    lines = [f"**{timer.who.name}**: {timer.ongoing.name}" for timer in event.timers]
    return Card("Effects that have ended", lines, tone=Tone.QUIET)


@render.register
def recurred(event: Recurred) -> list[Card]:
    """Show the last in full, since it says how things stand, and the others by their titles."""
    *earlier, last = event.events
    if isinstance(last, Expired):
        timers = (timer for e in event.events if isinstance(e, Expired) for timer in e.timers)
        return cards_of(Expired(tuple(timers)))
    card, *more = cards_of(last)
    titles = Counter(cards_of(each)[0].title for each in earlier)
    lines = [title if times == 1 else f"{title} ×{times}" for title, times in titles.items()]
    before = Field(f"Before that, {counted(len(earlier), 'time')}", lines)
    return [replace(card, fields=[*card.fields, before], rider=""), *more]


@render.register
def fell_due(event: FellDue) -> Card:
    title = cards_of(event.question)[0].title.removesuffix(": waiting for the roll")
    return Card(f"Due: {title}", tone=Tone.WAITING, rider=f"**Due**: {title}")


def ongoing_line(ongoing: Ongoing) -> str:
    effects = ", ".join(f"{signed(effect.value)} {effect.name}" for effect in ongoing.effects)
    left = "" if ongoing.left is None else f"{lasting(ongoing.left)} left"
    if ongoing.by_turns and (ongoing.left or 0) <= 0:
        left = "to the end of this turn"
    if ongoing.ends_at_recharge:
        left = f"{left}, or until a recharge" if left else "until a recharge"
    name = f"{ongoing.name} ({effects})" if effects else ongoing.name
    return dotted([name, left, "secret" if ongoing.secret else ""])
