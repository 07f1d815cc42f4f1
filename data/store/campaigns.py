"""A server's campaigns, and which of them a channel belongs to."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from data.store import boards, chores
from data.store.caches import Cache
from data.store.documents import Documents
from data.store.session import CHANGED, UNSEEN, Session
from rules.core.engine.campaign import Campaign
from rules.core.engine.store import Venue


class SqlServer:
    """The `Server` that rules use."""

    def __init__(self, sql: Session, guild_id: int | None) -> None:
        self._sql = sql
        self._guild_id = guild_id

    async def venues(self) -> list[Venue]:
        rows = await self._sql.execute_fetchall(
            """SELECT id, name, (SELECT group_concat(place_id) FROM places WHERE campaign_id = id)
               FROM campaigns WHERE guild_id = ? ORDER BY id""",
            (self._guild_id,),
        )
        return [
            Venue(campaign_id, name, tuple(map(int, places.split(","))) if places else ())
            for campaign_id, name, places in rows
        ]

    async def create_campaign(self, name: str, campaign: Campaign) -> int:
        writer = await self._sql.writer()
        # After a restore its id may be a lost campaign's, whose cache must not pass for its own.
        ((campaign_id,),) = await writer.execute_fetchall(
            f"INSERT INTO campaigns (guild_id, name, version) VALUES (?, ?, {UNSEEN}) RETURNING id",
            (self._guild_id, name),
        )
        # Stored from the start, so that undo can compare it with a later version.
        documents = Documents(self._sql, Cache(campaign_id))
        documents.put(campaign)
        await documents.save(await documents.earlier())
        return int(campaign_id)

    async def rename(self, campaign_id: int, name: str) -> None:
        writer = await self._sql.writer()
        await writer.execute("UPDATE campaigns SET name = ? WHERE id = ?", (name, campaign_id))

    async def tie(self, place_id: int, campaign_id: int | None) -> None:
        writer = await self._sql.writer()
        await writer.execute(
            "DELETE FROM places WHERE guild_id = ? AND place_id = ?", (self._guild_id, place_id)
        )
        if campaign_id is not None:
            await writer.execute(
                "INSERT INTO places VALUES (?, ?, ?)", (self._guild_id, place_id, campaign_id)
            )

    async def erase(self, campaign_id: int) -> None:
        self._sql.leave(*await chores.erasing(self._sql, campaign_id))

    @asynccontextmanager
    async def visiting(self, campaign_id: int) -> AsyncIterator[Documents]:
        for (version,) in await self._sql.execute_fetchall(
            "SELECT version FROM campaigns WHERE id = ?", (campaign_id,)
        ):
            self._sql.rely_on(campaign_id, version)
        await self._sql.finish_chores(campaign_id)
        documents = Documents(self._sql, Cache(campaign_id))
        yield documents
        await documents.save(await documents.earlier())
        self._sql.queue(boards.outdate(campaign_id), (CHANGED, [(campaign_id,)]))
