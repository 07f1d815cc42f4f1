"""Dropping old history, which is most of a database. What play still needs stays."""

from datetime import datetime

from data.store import chores
from data.store.chores import Chore, chore
from data.store.database import Database, Row
from data.store.session import CLAIM
from rules.core.engine.prompts import Prompt

_DISCORD_EPOCH = 1_420_070_400  # An id counts milliseconds from here, above its lowest 22 bits.

# An open prompt goes on from its action's reports, and a live board is drawn from its own.
_OLD = """
    SELECT number, root IN (
        SELECT json_extract(body, '$.root') FROM documents WHERE campaign_id = ?1 AND kind = ?3
        UNION SELECT root FROM boards CROSS JOIN reports ON id = report_id
        WHERE boards.campaign_id = ?1 AND live)
    FROM journal WHERE campaign_id = ?1 AND abs(interaction_id) < ?2 ORDER BY number"""


async def prune(database: Database, before: datetime, *, rest: float = 0) -> int:
    """Drop every campaign's entries from before then, and count them."""
    first_kept = int((before.timestamp() - _DISCORD_EPOCH) * 1000) << 22
    async with database.reading() as sql:
        campaigns = await sql.execute_fetchall("SELECT id FROM campaigns")
    return sum([await _prune(database, at, max(0, first_kept), rest) for (at,) in campaigns])


async def _prune(database: Database, campaign_id: int, first_kept: int, rest: float) -> int:
    """Read with no lock, and start again if the bot has acted there meanwhile."""
    while True:
        async with database.reading() as sql:
            claim = await sql.execute_fetchall(
                "SELECT id, version FROM campaigns WHERE id = ?", (campaign_id,)
            )
            await chores.finish(database, campaign_id, rest=rest)
            old = await sql.execute_fetchall(_OLD, (campaign_id, first_kept, Prompt.stored_as))
        gone: list[Row] = [(campaign_id, number) for number, is_needed in old if not is_needed]
        if not gone:
            return 0
        # Undo could not tell any more what has come to depend on those that stay.
        kept: list[Row] = [(campaign_id, number) for number, is_needed in old if is_needed]
        async with database.transaction():
            if is_claimed := await database.write(CLAIM, claim):
                await database.write(*chore(campaign_id, Chore.SEAL, kept))
                await database.write(*chore(campaign_id, Chore.DROP_ENTRIES, gone))
                await database.write(*chore(campaign_id, Chore.DROP_PLACEMENTS, [(campaign_id,)]))
        if is_claimed:
            await chores.finish(database, campaign_id, rest=rest)
            return len(gone)
