"""What an ego that has egocast has left at home."""

from rules.core.base.records import Document
from rules.core.engine.table import Table
from rules.core.gear.items import Item


class Departure(Document):
    """What an ego that is away has left at home. Its id is the ego's."""

    morph_id: str | None = None  # None for a plain digimorph, which is to be had anywhere.
    gear: tuple[Item, ...] = ()  # As it was before it was stashed.
    mission: int = 0  # That of its latest egocast.
    stash: dict[str, int] = {}  # How many of each label were stashed there already.

    @property
    def caption(self) -> str:
        return "What was left at home"

    def has_left(self, label: str) -> bool:
        return label in self.stash or any(item.label == label for item in self.gear)


async def departure_of(table: Table, ego_id: str) -> Departure | None:
    return await table.store.get(Departure, ego_id)


async def morph_at_home(table: Table, ego_id: str) -> str | None:
    """The id of the morph in which an ego that is away would be home again."""
    departure = await departure_of(table, ego_id)
    return departure.morph_id if departure else None
