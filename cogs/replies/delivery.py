"""Requests to Discord: what one carries, how it can fail, and trying it again."""

import asyncio
import io
import secrets
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import aiohttp
import discord

from cogs.replies.components import view_of
from cogs.replies.messages import Message

T = TypeVar("T")

_DROPS = (aiohttp.ClientError, OSError)
FAILURES = (discord.HTTPException, *_DROPS)
_PAUSES = (0, 0.25, 1)  # Seconds before each further try: all fit inside Discord's 3.
_UNKNOWN_CHANNEL = 10003


def body_of(message: Message) -> dict[str, Any]:
    """What a message shows, as the arguments of any call that edits one."""
    return {"embeds": message.embeds, "view": view_of(message.items)}


def post_of(message: Message, files_as: str = "files") -> dict[str, Any]:
    """A new message: its body, files and pings. Each try needs its own, as it reads the files."""
    post = body_of(message)
    post[files_as] = [discord.File(io.BytesIO(f.content), f.filename) for f in message.files]
    if message.pings:
        users = [discord.Object(user_id) for user_id in message.pings]
        post["content"] = " ".join(f"<@{user_id}>" for user_id in message.pings)
        post["allowed_mentions"] = discord.AllowedMentions(everyone=False, roles=False, users=users)
    return post


async def persist(request: Callable[[], Awaitable[T]]) -> T:
    """Make a request, and again if the connection drops. discord.py retries a 429 or a 5xx."""
    for pause in _PAUSES:
        try:
            return await request()
        except _DROPS:
            await asyncio.sleep(pause)
    return await request()


async def post_in(channel: discord.abc.Messageable, message: Message) -> discord.Message:
    """Post with the bot's own permissions. The nonce keeps a second try from posting twice."""
    nonce = secrets.randbits(63)
    return await persist(lambda: channel.send(nonce=nonce, **post_of(message)))


def channel_is_gone(failure: Exception) -> bool:
    return isinstance(failure, discord.NotFound) and failure.code == _UNKNOWN_CHANNEL


def cause_of(failure: Exception) -> str:
    """A failure, for the log. A connection's own words can quote an address, with its token."""
    return str(failure) if isinstance(failure, discord.HTTPException) else type(failure).__name__
