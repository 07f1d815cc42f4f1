"""A character that is not yet part of a campaign."""

from rules.core.base.records import Record
from rules.core.characters.diary import DiaryEntry
from rules.core.characters.ego import Ego
from rules.core.characters.morph import Morph


class Recruit(Record):
    """What a file or a sample holds, with no ids and no owner, and notes on how it was read."""

    ego: Ego
    morph: Morph | None
    notes: tuple[str, ...] = ()
    stored: tuple[Morph, ...] = ()
    diary: tuple[DiaryEntry, ...] = ()
    drones: tuple["Recruit", ...] = ()
    muse: "Recruit | None" = None
