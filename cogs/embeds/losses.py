"""Cards for what an action would change or lose."""

from collections.abc import Iterable
from dataclasses import replace

from cogs.embeds.cards import Card, Field, Tone, cards_of, render
from cogs.embeds.wording import changed, dotted
from rules.core.base.refusal import listed
from rules.core.engine.differences import Difference
from rules.core.engine.losses import Forewarned
from rules.play.sheets.importing import ReimportOffered


def difference_line(difference: Difference, otherwise: str = "changed") -> str:
    """Word a difference. `otherwise` is said of the parts that have no numbers or names."""
    parts = [
        *map(changed, difference.changes),
        f"loses {listed(difference.gone)}" if difference.gone else "",
        f"gains {listed(difference.gained)}" if difference.gained else "",
        f"{listed(difference.parts).lower()} {otherwise}" if difference.parts else "",
        difference.fate,
    ]
    return f"**{difference.subject}**: {dotted(parts)}"


def lost_field(lost: Iterable[Difference]) -> Field:
    return Field("⚠ What would be lost", [difference_line(loss) for loss in lost])


@render.register
def forewarned(event: Forewarned) -> list[Card]:
    first, *rest = cards_of(event.proposal)
    fields = [lost_field(event.lost), *first.fields]
    return [replace(first, fields=fields, tone=Tone.WAITING), *rest]


@render.register
def reimport_offered(event: ReimportOffered) -> Card:
    update = [difference_line(change) for change in event.update] or ["Nothing."]
    fields = [
        Field("Update changes", update),
        Field("Replace would also undo play", [difference_line(kept) for kept in event.kept]),
    ]
    footer = "Update keeps what happened in play, and Replace takes the file as it is."
    footer = footer if event.kept else "Their forks and links stay."
    return Card(f"You already have {event.who.name}", (), fields, Tone.WAITING, footer)
