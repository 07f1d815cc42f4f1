"""The documents that a campaign has before it has any characters."""

from rules.core.base.people import Person
from rules.core.base.records import Document

CAMPAIGN_ID = "campaign"


class Campaign(Document):
    """The GMs, the game clock and the options."""

    gms: tuple[Person, ...] = ()
    now: int = 0
    story_arc: int = 1
    clinic_skill: int = 60
    frequent_merging: bool = False
    gm_role: int | None = None
    gm_channel: int | None = None
    remind_after: int = 0  # Real seconds that a player's prompt waits. 0 is for ever.
    roll_after: int = 0

    @property
    def is_by_post(self) -> bool:
        return bool(self.remind_after or self.roll_after)

    @property
    def has_gms(self) -> bool:
        return bool(self.gms or self.gm_role)

    def has_gm(self, user_id: int) -> bool:
        return any(gm.id == user_id for gm in self.gms)


class Seat(Document):
    """Which character a user plays. Its id is the user's."""

    active: str | None = None
    pinned: dict[int, str] = {}  # By channel.
