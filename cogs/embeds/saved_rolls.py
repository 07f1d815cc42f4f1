"""The card that lists saved rolls."""

from cogs.embeds.cards import Card, render
from rules.play.rolls.saved_rolls import RollsListed


@render.register
def rolls_listed(event: RollsListed) -> Card:
    if not event.rolls:
        return Card(f"{event.who.name} has no saved rolls", ["Save one with /saved add."])
    names = sorted(event.rolls, key=str.casefold)
    return Card(
        f"{event.who.name} · Saved rolls",
        [f"**{name}** {event.rolls[name]}" for name in names],
        footer="Give /roll a name in place of dice.",
    )
