"""Where the message of each board or prompt is. Undo leaves that alone."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass

import aiosqlite

from data.store.reading import Readable
from rules.core.base.records import decode, encode
from rules.core.engine.events import Report


@dataclass(frozen=True)
class Placement:
    """A board's message, and a digest of what it shows. One that is not `live` has ended.

    An ordinary prompt's message has no digest and is never live: it changes once, as it closes.
    """

    prompt_id: str
    report_id: str
    channel_id: int
    message_id: int
    shown: str = ""
    live: bool = True


async def place(sql: aiosqlite.Connection, placement: Placement) -> None:
    await sql.execute(
        """REPLACE INTO boards
           SELECT campaign_id, ?1, ?2, ?3, ?4, ?5, ?6 FROM reports WHERE id = ?2""",
        astuple(placement),
    )


async def placement_of(sql: Readable, prompt_id: str) -> Placement | None:
    rows = await sql.execute_fetchall(
        """SELECT prompt_id, report_id, channel_id, message_id, shown, live
           FROM boards WHERE prompt_id = ?""",
        (prompt_id,),
    )
    return next((Placement(*row) for row in rows), None)


async def remove(sql: aiosqlite.Connection, prompt_ids: Iterable[str]) -> None:
    await sql.execute(
        "DELETE FROM boards WHERE prompt_id IN (SELECT value FROM json_each(?))",
        (encode(list(prompt_ids)),),
    )


async def first_posted(sql: Readable, report_id: str) -> Report | None:
    """The report that put a board up, with the board as it then was."""
    rows = await sql.execute_fetchall("SELECT body FROM reports WHERE id = ?", (report_id,))
    return next((decode(Report, body) for (body,) in rows), None)


async def affected(sql: Readable, campaign_id: int, changed: Iterable[str]) -> list[str]:
    """The boards that an action may have altered: the live ones, and any that it changed."""
    rows = await sql.execute_fetchall(
        """SELECT prompt_id FROM boards WHERE campaign_id = ?1 AND live = 1
           UNION SELECT prompt_id FROM boards
           WHERE prompt_id IN (SELECT value FROM json_each(?2)) AND +campaign_id = ?1
               AND (live OR shown != '')""",
        (campaign_id, encode(list(changed))),
    )
    return [prompt_id for (prompt_id,) in rows]
