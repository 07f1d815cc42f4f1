"""The official sample characters, kept as ordinary sheet files."""

from importlib.resources import files

from data.catalog import load_catalog
from data.sheets import read_sheet
from rules.core.base.names import fold, pick
from rules.core.characters.recruit import Recruit

_NAMES = (
    "Amaru Timoti",
    "Astika",
    "Berk",
    "Chi",
    "Dante",
    "Elis",
    "Hex",
    "Jinx",
    "Killjoy",
    "Njál",
    "Pivo",
    "Qi",
    "Sava",
    "Shrike",
    "Whisper",
    "Zahiri",
)


def sample_names() -> list[str]:
    return list(_NAMES)


def load_sample(name: str) -> Recruit:
    stem = "-".join(fold(word) for word in pick(name, _NAMES, "sample character").split())
    file = files("data.catalog") / "samples" / f"{stem}.yaml"
    return read_sheet(file.read_bytes(), load_catalog(), now=0)
