"""Writes too long for one transaction, which would keep every other campaign from the writer.

An action stores them in batches, in its own transaction, so they are as durable as it is. Each
batch then has a transaction of its own. A campaign's next action first finishes any that are left.
"""

import asyncio
from collections.abc import Sequence
from enum import StrEnum, auto

import msgspec

from data.store.database import Database, Row, Statement
from data.store.reading import Readable
from rules.core.base.records import decode

BATCH = 200  # Rows.
NO_SERVER = 0  # Where an erased campaign is, until its last row has gone.

SAVED_DOCUMENT = """INSERT INTO saved_documents
    SELECT id, ?2, ?3, ?4, ?5, ?6 FROM campaigns WHERE id = ?1"""
NEW_ENTRY = f"INSERT INTO journal VALUES (NULL{', ?' * 14})"
NEW_REPORT = "INSERT INTO reports VALUES (NULL, ?, ?, ?, ?, ?)"
_ROW = "campaign_id = ? AND number = ?"  # SQLite may give a deleted row's number to another.


class Chore(StrEnum):
    """A kind of long write. Its name is stored."""

    SAVE_DOCUMENTS = auto()
    ADD_ENTRIES = auto()
    ADD_REPORTS = auto()
    SEAL = auto()
    DROP_ENTRIES = auto()
    DROP_DOCUMENTS = auto()
    DROP_PLACEMENTS = auto()
    DROP_CAMPAIGN = auto()


_STATEMENTS = {
    Chore.SAVE_DOCUMENTS: (SAVED_DOCUMENT,),
    Chore.ADD_ENTRIES: (NEW_ENTRY,),
    Chore.ADD_REPORTS: (NEW_REPORT,),
    Chore.SEAL: (
        f"""UPDATE journal SET changed = '[]', read = '[]', earlier = '[]',
                state = CASE state WHEN 'standing' THEN 'sealed' ELSE state END
            WHERE {_ROW} AND (state = 'standing' OR earlier != '[]' OR read != '[]')""",
    ),
    Chore.DROP_ENTRIES: (
        f"""DELETE FROM reports
            WHERE interaction_id = (SELECT interaction_id FROM journal WHERE {_ROW})""",
        f"DELETE FROM journal WHERE {_ROW}",
    ),
    Chore.DROP_DOCUMENTS: (f"DELETE FROM documents WHERE {_ROW}",),
    Chore.DROP_PLACEMENTS: (
        """DELETE FROM boards
           WHERE campaign_id = ? AND NOT EXISTS (SELECT 1 FROM reports WHERE id = report_id)""",
    ),
    Chore.DROP_CAMPAIGN: ("DELETE FROM campaigns WHERE id = ?",),
}
_NEXT = "SELECT min(number) FROM chores WHERE ?1 IS NULL OR campaign_id = ?1"


def chore(campaign_id: int, kind: Chore, rows: Sequence[Row]) -> Statement:
    """What stores a chore, to be done for each of those rows."""
    batches = (rows[start : start + BATCH] for start in range(0, len(rows), BATCH))
    return "INSERT INTO chores VALUES (NULL, ?, ?, ?)", [
        (campaign_id, kind.value, msgspec.msgpack.encode(batch)) for batch in batches
    ]


async def numbered_rows(sql: Readable, table: str, campaign_id: int) -> list[Row]:
    """A campaign's rows of a table, as a chore names them. Only an index is read."""
    ((numbers,),) = await sql.execute_fetchall(
        f"SELECT json_group_array(number) FROM {table} WHERE campaign_id = ?", (campaign_id,)
    )
    return [(campaign_id, number) for number in sorted(decode(list[int], numbers))]


async def erasing(sql: Readable, campaign_id: int) -> list[Statement]:
    """What takes a campaign from its server at once, and then deletes all that it holds."""
    entries = await numbered_rows(sql, "journal", campaign_id)
    documents = await numbered_rows(sql, "documents", campaign_id)
    it: list[Row] = [(campaign_id,)]
    detach = f"UPDATE campaigns SET guild_id = {NO_SERVER}, version = version + 1 WHERE id = ?"
    return [
        (detach, it),
        ("DELETE FROM places WHERE campaign_id = ?", it),
        ("DELETE FROM waits WHERE campaign_id = ?", it),
        chore(campaign_id, Chore.DROP_ENTRIES, entries),
        chore(campaign_id, Chore.DROP_DOCUMENTS, documents),
        chore(campaign_id, Chore.DROP_CAMPAIGN, it),
    ]


async def finish(database: Database, campaign_id: int | None = None, *, rest: float = 0) -> None:
    """Do one campaign's chores, or all, in order. A `rest` after each lets another process in."""
    while await _any_left(database, campaign_id):
        async with database.transaction() as sql:
            for kind, batch in await sql.execute_fetchall(
                f"DELETE FROM chores WHERE number = ({_NEXT}) RETURNING kind, batch", (campaign_id,)
            ):
                for statement in _STATEMENTS[Chore(kind)]:
                    await sql.executemany(statement, msgspec.msgpack.decode(batch))
        await asyncio.sleep(rest)


async def _any_left(database: Database, campaign_id: int | None) -> bool:
    async with database.reading() as sql:
        return await sql.execute_fetchall(_NEXT, (campaign_id,)) != [(None,)]
