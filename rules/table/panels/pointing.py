"""Acting on a message or a person that someone has pointed at, through a context menu."""

from rules.core.base.people import Person
from rules.core.base.refusal import Refusal
from rules.core.engine.events import Report, SecretRoll
from rules.core.engine.revealing import reveal
from rules.core.engine.table import Table
from rules.core.engine.undo import offer_undo
from rules.play.roster.finding import seat_of, visible
from rules.table.panels.skills import open_sheet


async def undo_message(table: Table, report_id: str, interaction_id: int) -> None:
    first, *_ = await _told(table, report_id, interaction_id)
    await offer_undo(table, first.root)


async def reveal_message(table: Table, report_id: str, interaction_id: int) -> None:
    table.require_gm("reveal a secret roll")
    for report in await _told(table, report_id, interaction_id):
        if report.audience.is_secret or any(isinstance(e, SecretRoll) for e in report.events):
            await reveal(table, report.id)
            return
    raise Refusal("That message holds no secret roll.")


async def show_sheet_of(table: Table, player: Person) -> None:
    """Show the sheet of someone's active character, or else of their first."""
    theirs = [c.id for c in await visible(table) if c.owner_id == player.id and not c.serves]
    if not theirs:
        raise Refusal(f"{player.name} has no character here.")
    active = (await seat_of(table, player.id)).active
    await open_sheet(table, active if active in theirs else theirs[0])


async def _told(table: Table, report_id: str, interaction_id: int) -> list[Report]:
    """What a message shows: the report that its buttons name, or all of its interaction's."""
    journal = table.store.journal
    named = await journal.report(report_id)
    if told := [named] if named else await journal.answered(interaction_id):
        return told
    raise Refusal("That message is not part of this campaign's record. /history lists what is.")
