"""When the bot was found to be gone from a server, and erasing that server."""

from collections.abc import Collection
from datetime import datetime

from data.store import chores
from data.store.database import Database

_SETTING = "removed from server "


async def stored_servers(database: Database) -> list[int]:
    async with database.reading() as sql:
        rows = await sql.execute_fetchall(
            "SELECT DISTINCT guild_id FROM campaigns WHERE guild_id != ?", (chores.NO_SERVER,)
        )
    return [server for (server,) in rows]


async def noted(database: Database) -> dict[int, datetime]:
    async with database.reading() as sql:
        rows = await sql.execute_fetchall(
            "SELECT name, value FROM settings WHERE name GLOB ?", (f"{_SETTING}*",)
        )
    return {int(name.removeprefix(_SETTING)): datetime.fromisoformat(at) for name, at in rows}


async def note(database: Database, server: int, at: datetime) -> None:
    await database.set_setting(f"{_SETTING}{server}", at.isoformat())


async def forget(database: Database, servers: Collection[int]) -> None:
    if servers:
        async with database.transaction() as sql:
            names = [(f"{_SETTING}{server}",) for server in servers]
            await sql.executemany("DELETE FROM settings WHERE name = ?", names)


async def last_action(database: Database, server: int) -> int:
    """The id, and so the time, of a server's latest interaction, to within an hour. Or else 0."""
    async with database.reading() as sql:
        ((latest,),) = await sql.execute_fetchall(
            "SELECT coalesce(max(used), 0) FROM campaigns WHERE guild_id = ?", (server,)
        )
    return int(latest)


async def erase_server(database: Database, server: int, *, rest: float = 0) -> int:
    """Erase all that is kept for a server, and count its campaigns."""
    async with database.transaction() as sql:
        found = await sql.execute_fetchall("SELECT id FROM campaigns WHERE guild_id = ?", (server,))
        erased = [campaign_id for (campaign_id,) in found]
        for campaign_id in erased:
            for statement in await chores.erasing(sql, campaign_id):
                await database.write(*statement)
        await sql.execute("DELETE FROM settings WHERE name = ?", (f"{_SETTING}{server}",))
    await chores.finish(database, rest=rest)
    await database.empty_log()
    return len(erased)
