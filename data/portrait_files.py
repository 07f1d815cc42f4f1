"""An uploaded image, made into a portrait. Pillow is loaded on first use."""

import io

from rules.core.base.refusal import Refusal

MAX_BYTES = 10 * 2**20
MAX_PIXELS = 25_000_000  # To decode. A JPEG is decoded at down to an eighth of its width.
SIDE = 256
_MAX_STORED = 4 * SIDE * SIDE
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_TOO_LARGE = f"That image has over {MAX_PIXELS // 10**6} million pixels. Scale it down first."


def read_portrait(content: bytes) -> bytes:
    """The first frame as a WebP: upright, within `SIDE` pixels each way, and with no metadata."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        with Image.open(io.BytesIO(content), formats=_FORMATS) as image:
            image.draft(None, (2 * SIDE, 2 * SIDE))
            if image.width * image.height > MAX_PIXELS:
                raise Refusal(_TOO_LARGE)
            upright = ImageOps.exif_transpose(image)
            if upright.mode == "I;16":  # Converting it would clip its greys to white.
                upright = upright.point(lambda grey: grey / 256)
            portrait = upright.convert("RGBA")
    except UnidentifiedImageError:
        raise Refusal("That is not a PNG, JPEG, WebP or GIF image. Save it as one.") from None
    except Image.DecompressionBombError:
        raise Refusal(_TOO_LARGE) from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal("That image is damaged or cut short. Save it again.") from None
    portrait.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
    portrait.save(stored := io.BytesIO(), "WEBP", quality=82)
    return stored.getvalue()


def is_portrait(content: bytes) -> bool:
    """Whether it has the format and the size of what `read_portrait` gives."""
    from PIL import Image

    try:
        with Image.open(io.BytesIO(content), formats=["WEBP"]) as image:
            return max(image.size) <= SIDE and len(content) <= _MAX_STORED
    except (OSError, Image.DecompressionBombError):
        return False
