"""Requests to Discord: what one carries, how it can fail, and trying it again."""

import asyncio
import io
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath
from typing import Any, TypeVar
from urllib.parse import urlsplit

import aiohttp
import discord

from cogs.replies.components import view_of
from cogs.replies.messages import Message
from cogs.replies.rows import rows_of
from data.store.boards import Placement

T = TypeVar("T")

_DROPS = (aiohttp.ClientError, OSError)
FAILURES = (discord.HTTPException, *_DROPS)
_PAUSES = (0, 0.25, 1)  # Seconds before each further try: all fit inside Discord's 3.
_UNKNOWN_CHANNEL = 10003
_IMAGES_REFUSED = (400, 403, 413)  # Filtered, not permitted, too large.


def body_of(message: Message, *, in_rows: bool = False) -> dict[str, Any]:
    """What a message shows, as the arguments of any call that edits one.

    Its images take the place of the last ones. Each try needs its own, as it reads them.
    A message that has once been `in_rows` must stay so: Discord lets it hold no embed again.
    """
    body: dict[str, Any]
    if in_rows or message.beside:
        body = {"embeds": [], "view": rows_of(message)}
    else:
        body = {"embeds": _illustrated_embeds(message), "view": view_of(message.items)}
    images = [
        discord.File(io.BytesIO(image.content), image.filename, description=image.alt)
        for image in message.images
    ]
    return body if message.files and not images else body | {"attachments": images}


def _illustrated_embeds(message: Message) -> list[discord.Embed]:
    embeds = list(message.embeds)
    for image in message.images:
        embed = embeds[image.at] = embeds[image.at].copy()
        show = embed.set_thumbnail if image.is_portrait else embed.set_image
        show(url=image.url)
    return embeds


def kept_of(source: discord.Message, embeds: list[discord.Embed]) -> dict[str, Any]:
    """What leaves a posted message with just those embeds. An image in none would hang loose."""

    def images_in(shown: list[discord.Embed]) -> list[str]:
        return [url for embed in shown for url in (embed.thumbnail.url, embed.image.url) if url]

    keeps_all = images_in(embeds) == images_in(source.embeds)

    def by_name(url: str | None) -> str | None:
        return f"attachment://{PurePath(urlsplit(url).path).name}" if url and keeps_all else None

    kept = [
        embed.copy()
        .set_thumbnail(url=by_name(embed.thumbnail.url))
        .set_image(url=by_name(embed.image.url))
        for embed in embeds
    ]
    return {"embeds": kept} if keeps_all else {"embeds": kept, "attachments": []}


def post_of(message: Message, files_as: str = "files") -> dict[str, Any]:
    """A new message: its body, files and pings. Each try needs its own, as it reads the files."""
    post = body_of(message)
    files = [discord.File(io.BytesIO(file.content), file.filename) for file in message.files]
    post[files_as] = [*post.pop("attachments", ()), *files]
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


async def or_as_text(request: Callable[[Message], Awaitable[T]], message: Message) -> T:
    """Make a request of a message and, if Discord won't take its images, again without them."""
    try:
        return await request(message)
    except discord.HTTPException as failure:
        if not (message.images and failure.status in _IMAGES_REFUSED):
            raise
    return await request(replace(message, images=()))


async def edit(posted: discord.PartialMessage, message: Message, *, unping: bool = True) -> None:
    """Edit with the bot's own permissions, and take off the mentions that it was posted with."""
    text: dict[str, Any] = {"content": None} if unping else {}
    await or_as_text(lambda form: persist(lambda: posted.edit(**text, **body_of(form))), message)


async def delete(posted: discord.PartialMessage) -> None:
    """Delete with the bot's own permissions, if Discord allows it."""
    with suppress(*FAILURES):
        await persist(posted.delete)


async def post_in(channel: discord.abc.Messageable, message: Message) -> discord.Message:
    """Post with the bot's own permissions. The nonce keeps a second try from posting twice."""
    nonce = secrets.randbits(63)
    return await persist(lambda: channel.send(nonce=nonce, **post_of(message)))


def channel_is_gone(failure: Exception) -> bool:
    return isinstance(failure, discord.NotFound) and failure.code == _UNKNOWN_CHANNEL


def cause_of(failure: Exception) -> str:
    """A failure, for the log. A connection's own words can quote an address, with its token."""
    return str(failure) if isinstance(failure, discord.HTTPException) else type(failure).__name__


def message_at(client: discord.Client, place: Placement) -> discord.PartialMessage:
    """A handle on a prompt's message, which takes no request to make."""
    return client.get_partial_messageable(place.channel_id).get_partial_message(place.message_id)
