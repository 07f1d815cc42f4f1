"""Adding portraits and pictures to a message as it is sent, from only what its viewer may see."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from cogs.pictures.drawing import png_of
from cogs.pictures.subjects import picture_of, sitter_of
from cogs.replies.layout import shorten
from cogs.replies.messages import Illustration, Message
from data.store.unit_of_work import Rule
from rules.core.characters.portrait import Portrait
from rules.core.engine.table import Table
from rules.play.sheets.portraits import face_of

_ALT = 500  # Of Discord's 1,024, which leaves room for characters that it counts as two.
_MOST_IMAGES = 8  # Of Discord's 10 attachments.


class Illustrator:
    """Illustrates one interaction's messages. Each has its own upload, as a link expires."""

    def __init__(self, look: Callable[[Rule[Portrait | None]], Awaitable[Portrait | None]]) -> None:
        self._look = look
        self._faces: dict[str, Portrait | None] = {}

    async def watch(self, rule: Rule[object], table: Table) -> None:
        """Run a rule, and note its faces while their egos are at hand, which spares a query."""
        await rule(table)
        sitters = (sitter_of(event) for report in table.reports for event in report.events)
        self._faces = {who.id: await face_of(table, who.id) for who in sitters if who}

    async def illustrated(self, message: Message) -> Message:
        images, shown = [], {""}  # A masked character has no id, and so no face.
        for at, event in message.heads.items():
            if (who := sitter_of(event)) and who.id not in shown:
                shown.add(who.id)
                if face := await self._face(who.id):
                    name, alt = f"portrait{at}.webp", f"Portrait of {who.name}"
                    images.append(Illustration(at, name, face.image, alt, is_portrait=True))
            if (picture := picture_of(event)) and (png := await png_of(picture)):
                name, alt = f"{picture.template}{at}.png", shorten(picture.alt, _ALT)
                images.append(Illustration(at, name, png, alt))
        return replace(message, images=tuple(images[:_MOST_IMAGES])) if images else message

    async def _face(self, ego_id: str) -> Portrait | None:
        if ego_id not in self._faces:
            self._faces[ego_id] = await self._look(partial(face_of, ego_id=ego_id))
        return self._faces[ego_id]
