"""Making a portrait of an upload."""

import io

import pytest
from PIL import Image

from data.portrait_files import is_portrait, read_portrait
from rules.core.base.refusal import Refusal


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def made_of(content):
    portrait = read_portrait(content)
    assert is_portrait(portrait)
    return Image.open(io.BytesIO(portrait))


@pytest.mark.parametrize(
    ("mode", "kind"), [("RGBA", "PNG"), ("CMYK", "JPEG"), ("P", "GIF"), ("RGB", "WEBP")]
)
def test_each_format_is_scaled_down_in_proportion(mode, kind):
    upload = saved(Image.new(mode, (1024, 512)), kind)
    assert not is_portrait(upload)
    assert made_of(upload).size == (256, 128)


def test_a_phones_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Maker"  # On its side; and the camera.
    portrait = made_of(saved(Image.new("L", (8000, 6000)), "JPEG", exif=exif))
    assert portrait.size == (192, 256)
    assert not portrait.getexif()


def test_16_bit_grey_stays_grey():
    portrait = made_of(saved(Image.new("I;16", (8, 8), 0x8000), "PNG"))
    assert portrait.convert("L").getpixel((4, 4)) == pytest.approx(128, abs=3)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a PNG"),
        (b"<svg/>", "not a PNG"),
        (saved(Image.effect_noise((64, 64), 50), "PNG")[:500], "cut short"),
        (saved(Image.new("1", (6000, 6000)), "PNG"), "25 million pixels"),
    ],
    ids=["empty", "svg", "cut", "huge"],
)
def test_a_bad_file_is_refused_by_its_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        read_portrait(content)
