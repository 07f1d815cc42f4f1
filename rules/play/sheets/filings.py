"""A character as a sheet file holds it, and the record of its last few files."""

from msgspec.structs import replace

from rules.core.base.records import Document
from rules.core.characters.character import Character
from rules.core.characters.copying import MIND
from rules.core.characters.ego import Ego, call_sign
from rules.core.characters.recruit import Recruit
from rules.core.engine.table import Table
from rules.play.roster.alis import alis_of, stock_muse
from rules.play.sheets.membership import stored_morphs

_FILED = (
    *MIND,
    *("name", "rep", "gear", "profile", "notes", "quirks", "saved_rolls", "fake_ids"),
    *("conditions", "spent", "spent_temporary", "recharges"),
)
FILINGS_KEPT = 4


class Filings(Document):
    """An ego's last few sheet files, in or out, newest first. Its id is the ego's."""

    sheets: tuple[Recruit, ...]

    @property
    def caption(self) -> str:
        return ""


async def as_filed(table: Table, ego: Ego) -> Character:
    """An ego as a sheet file holds it: no secrets, its family's quirks, and its own morph."""
    quirks = (await table.ego(ego.family)).quirks
    return (await table.at_home(ego)).without_secrets().with_ego(quirks=quirks)


async def filed_alis(table: Table, ego_id: str) -> list[Character]:
    """The drones that an ego has used, and its muse if that is not as the book has it."""
    stock, filed = stock_muse(table.catalog), []
    for ali in await alis_of(table, ego_id):
        sheet = await as_filed(table, ali)
        if not ali.listing.is_muse:
            filed.append(sheet.with_ego(name=call_sign(ali.name)))
        elif _untied(sheet.ego) != replace(stock, name=ali.name):
            filed.append(sheet)
    return filed


async def as_recruit(table: Table, ego: Ego) -> Recruit:
    """A sheet as reading its file would give it, with no ties to the campaign."""
    filed = await as_filed(table, ego)
    sheet = Recruit(_untied(filed.ego), filed.morph, (), tuple(await stored_morphs(table, ego.id)))
    for ali in await filed_alis(table, ego.id):
        own = Recruit(_untied(ali.ego), replace(ali.sleeve.morph, id=""))
        is_muse = ali.ego.listing.is_muse
        sheet = replace(sheet, muse=own) if is_muse else replace(sheet, drones=(*sheet.drones, own))
    return sheet


async def note_export(table: Table, ego: Ego) -> None:
    """Remember a sheet as it is handed out, to tell later what the file's holder changed."""
    ego.require_independent("be exported by itself")
    table.is_aside = True
    await note_filing(table, ego, await as_recruit(table, ego))


async def note_filing(table: Table, ego: Ego, sheet: Recruit) -> None:
    sheet = replace(sheet, ego=replace(sheet.ego, owner=ego.owner), notes=(), diary=())
    filings = await table.store.get(Filings, ego.id) or Filings(ego.id, ())
    earlier = (other for other in filings.sheets if other != sheet)
    table.store.put(Filings(ego.id, (sheet, *earlier)[:FILINGS_KEPT]))


def _untied(ego: Ego) -> Ego:
    return Ego("", **{field: getattr(ego, field) for field in _FILED})
