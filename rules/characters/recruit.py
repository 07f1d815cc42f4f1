"""A character that is not yet part of a campaign."""

from rules.characters.ego import Ego
from rules.characters.morph import Morph
from rules.engine.records import Record


class Recruit(Record):
    """What a file or a sample holds, with no ids and no owner, and notes on how it was read."""

    ego: Ego
    morph: Morph | None
    notes: tuple[str, ...] = ()
    stored: tuple[Morph, ...] = ()
