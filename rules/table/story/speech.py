"""Speaking in character, and a line of narration over a roll."""

from msgspec.structs import replace

from rules.core.base.names import clean
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.engine.events import Event, Visibility
from rules.core.engine.losses import Action
from rules.core.engine.table import Table
from rules.play.roster.aliases import meet
from rules.play.roster.finding import acting

MAX_SPEECH = 2000
MAX_NARRATION = 200


class Said(Tagged, Event):
    """A character's words."""

    who: Who
    text: str

    @property
    def survives_masking(self) -> bool:
        return True


class Narrated(Tagged, Event):
    """How an action looks, in its player's words."""

    text: str


async def say(table: Table, character: str | None, text: str) -> None:
    """Speak to the channel. A hidden NPC who speaks has been met, under its alias."""
    speaker, words = await acting(table, character), clean(text, "speech", MAX_SPEECH)
    await meet(table, speaker.id)
    table.tell(Said((await table.ego(speaker.id)).who, words))


def narrating(text: str, action: Action) -> Action:
    """That action, with any narration above its result."""

    async def rule(table: Table) -> None:
        await action(table)
        _narrate(table, text)

    return rule if text.strip() else action


def _narrate(table: Table, text: str) -> None:
    """Put a line into the first result that has been told, so that it has the same audience."""
    narrated, reports = Narrated(clean(text, "narration", MAX_NARRATION)), table.reports
    for at, report in enumerate(reports):
        audience, offer = report.audience, report.offer
        is_board = offer and offer.standing and not offer.trails
        if audience.visibility is not Visibility.PERSONAL and not (is_board or audience.unsent):
            told = replace(report, events=(narrated, *report.events))
            table.retell([*reports[:at], told, *reports[at + 1 :]])
            return
    table.tell(narrated)
