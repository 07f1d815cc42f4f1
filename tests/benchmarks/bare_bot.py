"""The yardstick: a discord.py command that does one aiosqlite transaction and sends one embed."""

import asyncio
import os

import aiosqlite
import discord

client = discord.AutoShardedClient(intents=discord.Intents(guilds=True))
tree = discord.app_commands.CommandTree(client)
lock = asyncio.Lock()


@tree.command()
async def count(interaction: discord.Interaction):
    sql, server = client.sql, (interaction.guild_id,)
    async with lock:
        await sql.execute("BEGIN IMMEDIATE")
        rows = await sql.execute_fetchall("SELECT total FROM counts WHERE server = ?", server)
        total = next((total for (total,) in rows), 0) + 1
        await sql.execute("REPLACE INTO counts VALUES (?, ?)", (*server, total))
        await sql.commit()
    await interaction.response.send_message(embed=discord.Embed(title=f"Count: {total}"))


async def main():
    async with aiosqlite.connect("bare.db", isolation_level=None) as client.sql, client:
        await client.sql.executescript(
            """PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
               CREATE TABLE IF NOT EXISTS counts (server INTEGER PRIMARY KEY, total INTEGER)"""
        )
        await client.start(os.environ["DISCORD_TOKEN"])


asyncio.run(main())
