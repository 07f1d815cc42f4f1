"""Where the message of each board or prompt is. Undo leaves that alone."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from typing import NamedTuple

from data.store.database import Statement
from data.store.reading import Readable
from data.store.session import Session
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


class Footprint(NamedTuple):
    """What was looked at or for in drawing a board, at that version of its campaign."""

    marks: set[str]
    version: int


def place(*placements: Placement) -> Statement:
    return (
        """REPLACE INTO boards
           SELECT campaign_id, ?1, ?2, ?3, ?4, ?5, ?6, NULL FROM reports WHERE id = ?2""",
        [astuple(placement) for placement in placements],
    )


def drawn_from(prompt_id: str, footprint: Footprint) -> Statement:
    """Note what a board shows the state of, unless an action may have changed that meanwhile."""
    return (
        """UPDATE boards SET footprint = ? WHERE prompt_id = ?
           AND ? = (SELECT version FROM campaigns WHERE id = campaign_id)""",
        [(encode(footprint.marks), prompt_id, footprint.version)],
    )


def outdate(campaign_id: int) -> Statement:
    """Have every live board of a campaign redrawn after its next change."""
    return "UPDATE boards SET footprint = NULL WHERE campaign_id = ? AND live = 1", [(campaign_id,)]


async def placement_of(sql: Readable, prompt_id: str) -> Placement | None:
    rows = await sql.execute_fetchall(
        """SELECT prompt_id, report_id, channel_id, message_id, shown, live
           FROM boards WHERE prompt_id = ?""",
        (prompt_id,),
    )
    return next((Placement(*row) for row in rows), None)


async def is_current(sql: Readable, prompt_id: str) -> bool:
    """Whether a board has been drawn since the last action that affected it."""
    query = "SELECT 1 FROM boards WHERE prompt_id = ? AND footprint NOT NULL"
    return bool(await sql.execute_fetchall(query, (prompt_id,)))


def remove(prompt_ids: Iterable[str]) -> Statement:
    return "DELETE FROM boards WHERE prompt_id = ?", [(prompt_id,) for prompt_id in prompt_ids]


async def first_posted(sql: Readable, report_id: str) -> Report | None:
    """The report that put a board up, with the board as it then was."""
    rows = await sql.execute_fetchall("SELECT body FROM reports WHERE id = ?", (report_id,))
    return next((decode(Report, body) for (body,) in rows), None)


async def affected(
    sql: Session, campaign_id: int, changed: Iterable[str], marks: set[str]
) -> list[str]:
    """The boards that an action may have altered, which count as out of date until redrawn.

    They are the live ones whose footprint it has met, and any that it changed.
    """
    rows = await sql.execute_fetchall(
        """SELECT prompt_id, footprint FROM boards WHERE campaign_id = ?1 AND live = 1
           UNION ALL SELECT prompt_id, NULL FROM boards
           WHERE prompt_id IN (SELECT value FROM json_each(?2)) AND +campaign_id = ?1
               AND NOT live AND shown != '' ORDER BY 1""",
        (campaign_id, encode(list(changed))),
    )
    met = [at for at, seen in rows if not (seen and marks.isdisjoint(decode(list[str], seen)))]
    outdated = "UPDATE boards SET footprint = NULL WHERE prompt_id = ? AND footprint NOT NULL"
    sql.queue((outdated, [(prompt_id,) for prompt_id in met]))
    return met
