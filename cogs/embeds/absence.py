"""The cards of play by post."""

from cogs.embeds.cards import Card, Tone, render
from cogs.embeds.wording import roll_call
from rules.table.campaign.absence import RolledForAbsent, StillWaiting


@render.register
def still_waiting(event: StillWaiting) -> Card:
    rolled = [awaited for awaited in event.awaited if awaited.rolled_at]
    lines = []
    if rolled:
        whom, when = roll_call(tuple(a.who for a in rolled)), f"<t:{rolled[0].rolled_at}:R>"
        lines.append(f"With no answer, standing orders roll for {whom} {when}.")
    return Card(f"Still waiting on {roll_call(tuple(a.who for a in event.awaited))}", lines)


@render.register
def rolled_for_absent(event: RolledForAbsent) -> Card:
    title = f"{event.player.name} is away, so standing orders answer for {event.who.name}"
    return Card(title, tone=Tone.QUIET)
