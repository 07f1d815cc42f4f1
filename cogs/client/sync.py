"""Telling Discord the commands, on every start: only new ones count against its daily limit."""

import logging
from contextlib import suppress
from typing import Any

import discord
from discord.app_commands import AppCommand, CommandTree

from data.store.database import Database
from rules.core.base.refusal import Refusal

log = logging.getLogger(__name__)

_ID = "id"


async def sync_commands(tree: CommandTree[Any], database: Database, dev_guild: int | None) -> None:
    """Publish the commands to every server, or to the development server alone."""
    await _leave_former_dev_guild(tree, database, dev_guild)
    if dev_guild is None:
        await _sync(tree, None)
        return
    guild = discord.Object(dev_guild)
    tree.copy_global_to(guild=guild)
    try:
        await _sync(tree, guild)
    except (discord.Forbidden, discord.NotFound):
        raise Refusal(
            f"The bot is not in the dev_guild server, {dev_guild}. Invite it there, or fix the id."
        ) from None


def command_ids(tree: CommandTree[Any]) -> dict[str, int]:
    """Discord's id for each top-level command that it has published. A mention needs one."""
    return {c.name: c.extras[_ID] for c in tree.get_commands() if c.extras.get(_ID)}


def forget_command_ids(tree: CommandTree[Any]) -> None:
    _note_ids(tree, [])


async def _sync(tree: CommandTree[Any], guild: discord.Object | None) -> None:
    published = await tree.sync(guild=guild)
    _note_ids(tree, published)
    scope = f"server {guild.id}" if guild else "every server"
    log.info("Published %d commands to %s", len(published), scope)


def _note_ids(tree: CommandTree[Any], published: list[AppCommand]) -> None:
    ids = {command.name: command.id for command in published}
    for command in tree.get_commands():
        command.extras[_ID] = ids.get(command.name)


async def _leave_former_dev_guild(
    tree: CommandTree[Any], database: Database, dev_guild: int | None
) -> None:
    """Take the commands out of the last dev server, where each would be seen twice."""
    setting = f"dev guild of {tree.client.application_id}"
    former, current = await database.setting(setting) or "", str(dev_guild or "")
    if former == current:
        return
    if former:
        with suppress(discord.Forbidden, discord.NotFound):
            await tree.sync(guild=discord.Object(former))
    await database.set_setting(setting, current)
