"""A message as Discord's Components V2, in which a button can stand beside a row of text."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

import discord
from discord import ui

from cogs.replies.components import Pick, Press
from cogs.replies.messages import Illustration, Message

_ROW = 5  # Buttons.


def rows_of(message: Message) -> ui.LayoutView:
    """Each embed as a container, over the message's other components. See `view_of` on stopping."""
    view, beside = ui.LayoutView(timeout=None), iter(message.items[: message.beside])
    for at, embed in enumerate(message.embeds):
        parts = list(_parts(embed, beside))
        for image in message.images:
            if image.at == at:
                parts = _showing(image, parts)
        view.add_item(ui.Container(*parts, accent_colour=embed.colour))
    rest = message.items[message.beside :]
    presses = [item for item in rest if isinstance(item, Press)]
    rows = [ui.ActionRow[Any](*presses[at : at + _ROW]) for at in range(0, len(presses), _ROW)]
    menus = [ui.ActionRow[Any](item) for item in rest if isinstance(item, Pick)]
    for row in rows + menus if rest and isinstance(rest[0], Press) else menus + rows:
        view.add_item(row)
    view.stop()
    return view


def _showing(image: Illustration, parts: list[ui.Item[Any]]) -> list[ui.Item[Any]]:
    """A card's parts, with a portrait beside its heading or a picture under them all."""
    if image.is_portrait:
        face = ui.Thumbnail[Any](image.url, description=image.alt)
        return [ui.Section(parts[0], accessory=face), *parts[1:]]
    return [*parts, ui.MediaGallery(discord.MediaGalleryItem(image.url, description=image.alt))]


def _parts(embed: discord.Embed, beside: Iterator[Press | Pick]) -> Iterator[ui.Item[Any]]:
    if opening := "\n".join(
        filter(None, [embed.title and f"### {embed.title}", embed.description])
    ):
        yield ui.TextDisplay(opening)
    # A long field comes in pieces, under one name.
    for name, pieces in groupby(embed.fields, lambda field: field.name):
        text = "\n".join([f"**{name}**", *(str(piece.value) for piece in pieces)])
        button = next(beside, None)
        yield ui.Section(text, accessory=button) if button else ui.TextDisplay(text)
    if embed.footer.text:
        yield ui.TextDisplay(f"-# {embed.footer.text}")
