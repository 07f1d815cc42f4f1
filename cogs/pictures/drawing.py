"""Drawing with Typst: loaded on first use, and run in a thread, one picture at a time."""

import asyncio
import io
import logging
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from rules.core.base.records import encode

if TYPE_CHECKING:
    import typst

log = logging.getLogger(__name__)

_TEMPLATES = Path(__file__).with_name("templates")
_PPI = 144
_PATIENCE = {"png": 5, "pdf": 30}  # Seconds, the wait for the thread included.
_THREAD = ThreadPoolExecutor(1, "drawing")


@dataclass(frozen=True)
class Picture:
    """A template and its facts. They reach it as JSON, so users' text is never read as markup."""

    template: str
    facts: Mapping[str, object]
    alt: str = ""


async def png_of(picture: Picture) -> bytes | None:
    return await _drawn(picture, "png")


async def pdf_of(picture: Picture) -> bytes | None:
    return await _drawn(picture, "pdf")


async def _drawn(picture: Picture, kind: Literal["png", "pdf"]) -> bytes | None:
    """The file or, if drawing fails in any way, None: the text form is then sent alone."""
    try:
        async with asyncio.timeout(_PATIENCE[kind]):
            return await asyncio.get_running_loop().run_in_executor(_THREAD, _draw, picture, kind)
    except Exception as failure:
        log.warning("A %s could not be drawn: %r", picture.template, failure)
        return None


def _draw(picture: Picture, kind: Literal["png", "pdf"]) -> bytes:
    template, facts = _TEMPLATES / f"{picture.template}.typ", {"facts": encode(picture.facts)}
    drawn = _compiler().compile(template, format=kind, ppi=_PPI, sys_inputs=facts)
    assert isinstance(drawn, bytes)  # A picture is one page.
    return _in_a_palette(drawn) if kind == "png" else drawn


def _in_a_palette(png: bytes) -> bytes:
    """At a third of the size, since the upload has to arrive within Discord's 3 seconds."""
    from PIL import Image

    image = Image.open(io.BytesIO(png)).convert("RGB").quantize(method=Image.Quantize.FASTOCTREE)
    image.save(smaller := io.BytesIO(), "PNG")
    return smaller.getvalue()


@cache
def _compiler() -> "typst.Compiler":
    import typst

    return typst.Compiler(root=_TEMPLATES)
