"""When the bot was found to be gone from a server, and erasing that server."""

from collections.abc import Collection
from datetime import datetime

from data.store.database import Database

_SETTING = "removed from server "


async def stored_servers(database: Database) -> list[int]:
    async with database.reading() as sql:
        rows = await sql.execute_fetchall("SELECT DISTINCT guild_id FROM campaigns")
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
    """The id of a server's latest interaction, which holds its time. With none, 0."""
    async with database.reading() as sql:
        ((latest,),) = await sql.execute_fetchall(
            """SELECT coalesce(max(interaction_id), 0) FROM journal WHERE interaction_id > 0
               AND campaign_id IN (SELECT id FROM campaigns WHERE guild_id = ?)""",
            (server,),
        )
    return int(latest)


async def erase_server(database: Database, server: int) -> int:
    """Erase all that is kept for a server, and count its campaigns."""
    async with database.transaction() as sql:
        erased = await sql.execute("DELETE FROM campaigns WHERE guild_id = ?", (server,))
        await sql.execute("DELETE FROM settings WHERE name = ?", (f"{_SETTING}{server}",))
    await database.empty_log()
    return erased.rowcount
