"""How long each prompt has waited in real time. Only a campaign that is played by post has any."""

from collections.abc import Iterable
from typing import NamedTuple

from data.store.database import Database, Row, Statement
from data.store.requests import Request
from rules.core.engine.campaign import CAMPAIGN_ID, Campaign
from rules.core.engine.prompts import OPEN, Prompt
from rules.core.engine.readers import Earlier
from rules.core.engine.table import Table

# A prompt is in the channel where its action began. An imported action's is on another server.
_BEGIN = """REPLACE INTO waits VALUES (?1, ?2, coalesce(
    (SELECT channel_id FROM journal INDEXED BY journal_by_root
     WHERE campaign_id = ?1 AND root = ?3 AND interaction_id > 0 ORDER BY number LIMIT 1),
    ?4), ?5, NULL)"""
_END = "DELETE FROM waits WHERE campaign_id = ? AND prompt_id = ?"
_END_ALL = "DELETE FROM waits WHERE campaign_id = ?"
_ALL = """SELECT waits.campaign_id, guild_id, channel_id, since, reminded,
        json_extract(body, '$.remind_after'), json_extract(body, '$.roll_after'),
        group_concat(prompt_id)
    FROM waits CROSS JOIN campaigns ON campaigns.id = waits.campaign_id
    CROSS JOIN documents
        ON (documents.campaign_id, kind, documents.id) = (waits.campaign_id, ?, ?)
    GROUP BY waits.campaign_id, channel_id, since, reminded"""


class WaitingPrompts(NamedTuple):
    """The prompts that one interaction left open in one channel, and their campaign's settings."""

    campaign_id: int
    guild_id: int
    channel_id: int
    since: int
    reminded: int | None
    remind_after: int | None
    roll_after: int | None
    prompt_ids: list[str]


async def changes(table: Table, request: Request, earlier: Earlier) -> list[Statement]:
    """What begins and ends the waits of an action. One that undo reopens begins afresh."""
    before, campaign_id = earlier.get(table.campaign.address, table.campaign), table.campaign_id
    was_by_post = isinstance(before, Campaign) and before.is_by_post
    with table.store.glancing():
        campaign = await table.store.get(Campaign, CAMPAIGN_ID) if earlier else None
        if not (campaign or table.campaign).is_by_post:
            return [(_END_ALL, [(campaign_id,)])] if was_by_post else []
        ids = [prompt_id for kind, prompt_id in earlier if kind == Prompt.stored_as]
        prompts = {prompt_id: await table.store.get(Prompt, prompt_id) for prompt_id in ids}
        begun = [prompt for prompt in prompts.values() if prompt and prompt.question.waits]
        if campaign and _settings(campaign) != _settings(before):
            begun = await table.store.find(Prompt, OPEN)
    roots = {prompt.id: prompt.root for prompt in begun}
    roots |= {r.offer.prompt_id: "" for r in table.reports if r.offer and r.offer.trails}
    here = request.channels[0], request.interaction_id
    ended: list[Row] = [(campaign_id, key) for key, prompt in prompts.items() if prompt is None]
    started: list[Row] = [(campaign_id, key, root, *here) for key, root in roots.items()]
    return [(sql, rows) for sql, rows in ((_END, ended), (_BEGIN, started)) if rows]


def _settings(campaign: object) -> tuple[int, ...]:
    return (campaign.remind_after, campaign.roll_after) if isinstance(campaign, Campaign) else ()


async def stored(database: Database) -> list[WaitingPrompts]:
    async with database.reading() as sql:
        rows = await sql.execute_fetchall(_ALL, Campaign.address_of(CAMPAIGN_ID))
    return [WaitingPrompts._make([*row, ids.split(",")]) for *row, ids in rows]


async def note_reminder(database: Database, wait: WaitingPrompts, at: int) -> None:
    await _update(database, f"UPDATE waits SET reminded = {at:d}", wait, wait.prompt_ids)


async def end(database: Database, wait: WaitingPrompts, prompt_ids: Iterable[str]) -> None:
    await _update(database, "DELETE FROM waits", wait, prompt_ids)


async def _update(
    database: Database, verb: str, wait: WaitingPrompts, prompt_ids: Iterable[str]
) -> None:
    """Change those of a wait's rows that have not begun afresh meanwhile."""
    async with database.transaction() as sql:
        await sql.executemany(
            f"{verb} WHERE campaign_id = ? AND prompt_id = ? AND since = ?",
            [(wait.campaign_id, prompt_id, wait.since) for prompt_id in prompt_ids],
        )
